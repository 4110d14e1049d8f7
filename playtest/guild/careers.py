"""Plays careers side by side, tick by tick, from a new profile to the last boss."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from typing import Any

import numpy as np

from ... import levels
from ...agents.guild import CAUTIOUS
from ...sim import BotSpec, Match, Setup, UserError, find_bot
from ...sim.arrays import which
from ...sim.bots import name_of
from ...sim.errors import is_list, whole_number
from ...sim.guild import GAME, Style, quests
from ...sim.guild.profile import Profile
from ...sim.guild.tables import KIND_CODES, ROSTER
from ...sim.random import checked_seed
from ..jobs import TICKS_BETWEEN_SWEEPS, episode_seeds
from ..runner import DEFAULT_BOT, OnProgress
from .career import PLANS, Career
from .economy import Economy

CAREERS, HOURS = 6, 6.0


def careers(
    bots: BotSpec | Sequence[BotSpec] = DEFAULT_BOT,
    *,
    count: int = CAREERS,
    hours: float = HOURS,
    seed: int = 0,
    on_progress: OnProgress | None = None,
) -> Economy:
    """`count` careers for each bot and plan, which take the weapon styles in turn.

    A career ends when the last boss falls, or after the floor that passes `hours` in dungeons.
    `on_progress` is told the minutes of the longest so far, and the most.
    """
    team: Sequence[Any] = bots if is_list(bots) else [bots]
    if not (isinstance(hours, int | float) and 0 < hours <= 1000):
        raise UserError(f"hours must be a number above 0, up to 1000, not {hours!r}")
    seeds = episode_seeds(checked_seed(seed), range(whole_number("count", count, 1))).tolist()
    tempers = [getattr(find_bot(GAME, bot), "temper", CAUTIOUS) for bot in team]
    places = [*product(range(len(team)), PLANS, range(count))]
    everyone = [
        Career(name_of(team[bot]), tempers[bot], plan, n % len(Style.names()), Profile(seeds[n]))
        for bot, plan, n in places
    ]
    seating = np.array([[bot for bot, _, _ in places]])
    pool = [levels.load(kind.level_name) for kind in ROSTER]
    match = Match(pool, *_entries(everyone), team, seating=seating)
    playing = [*everyone]
    try:
        while playing:
            match.advance(ticks=TICKS_BETWEEN_SWEEPS)
            if not len(over := which(match.is_over)):
                continue
            for game in over.tolist():
                playing[game].go_on(quests.haul_of(match.state, game))
            match.restart(over, *_entries([playing[game] for game in over]), seating[:, over])
            seconds = np.array([career.profile.ledger.seconds for career in playing])
            going_on = which((seconds < hours * 3600) & [not own.finish for own in playing])
            if len(going_on) < len(playing):
                match.keep(going_on)
                playing, seating = [playing[game] for game in going_on], seating[:, going_on]
            if on_progress:
                on_progress(round(min(seconds.max(), hours * 3600) / 60), round(hours * 60))
    except KeyboardInterrupt:
        return Economy(everyone, seed, was_interrupted=True)
    return Economy(everyone, seed, was_interrupted=False)


def _entries(own: Sequence[Career]) -> tuple[list[Setup], list[int]]:
    setups, seeds = [], []
    for career in own:
        setup, seed = quests.entry(career.profile, career.run)
        setups.append(replace(setup, level=KIND_CODES[quests.dweller(career.run).id]))
        seeds.append(seed)
    return setups, seeds
