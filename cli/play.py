"""`tabula-rasa play`."""

from pathlib import Path
from typing import Annotated

import typer

from .options import Difficulty, bot_list
from .output import say

FIRST_CAMPAIGN = "stealth/campaign"
DEFAULT_TEAMMATE = "expert"


def play(
    level: Annotated[
        str | None,
        typer.Argument(
            metavar="[LEVEL]",
            help="A shipped name or a file. With a campaign, or without one, the menu opens.",
        ),
    ] = None,
    players: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, help="Seats in play, people and bots together."),
    ] = None,
    bots: Annotated[
        str | None,
        typer.Option(
            metavar="B",
            help="Bots take the last seats. One name or policy file fills all seats but the first, "
            f"`a,b` gives one seat each, and a number gives that many of `{DEFAULT_TEAMMATE}`.",
        ),
    ] = None,
    difficulty: Difficulty = "classic",
    seed: Annotated[
        int | None, typer.Option(metavar="S", min=0, help="By default, a new one each game.")
    ] = None,
    record: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Where replays go. By default, your data folder."),
    ] = None,
) -> None:
    """Play in a window, with up to four people on one keyboard."""
    from platformdirs import user_data_path

    from .. import levels, render, sim

    title, start = None, None
    if level is None or levels.is_campaign(level):
        chosen = levels.load_campaign(level or FIRST_CAMPAIGN)
        campaign, first, title = chosen.levels, chosen.levels[0], chosen.name
    else:
        first = levels.load(level)
        campaign = [levels.load(name) for name in levels.shipped(first.game)]
        campaign = campaign if first in campaign else [first]
        start = campaign.index(first)
    choices = sorted(
        sim.bot_names(sim.games[first.game]), key=lambda name: name != DEFAULT_TEAMMATE
    )
    folder = record or user_data_path("tabula-rasa", appauthor=False) / "replays"
    before = set(folder.glob("*"))
    render.play(
        campaign,
        start=start,
        title=title,
        seats=_seats(players, bots, choices[0]),
        bot_choices=choices,
        difficulty=difficulty.strip().lower(),
        seed=seed,
        record_dir=folder,
    )
    for path in sorted(set(folder.glob("*")) - before):
        say(f"Recorded {path}")


def _seats(players: int | None, bots: str | None, default: str) -> list[str | None]:
    """None for each person, then the bots."""
    if bots is None:
        names = []
    elif bots.strip().isdecimal():
        names = [default] * min(int(bots), 99)
    else:
        names = bot_list(bots)
        if len(names) == 1 and players:
            names *= min(max(players - 1, 1), 99)
    people = 1 if players is None else min(players, 99) - len(names)
    if people < 0:
        raise typer.BadParameter(
            f"{len(names)} bots do not fit {players} seats.", param_hint="--bots"
        )
    return [*[None] * people, *names]
