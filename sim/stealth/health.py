"""Hearts, invincibility and going down."""

import numpy as np

from ..arrays import first_in_group, points_at
from ..events import EventLog
from ..pairs import Pairs
from . import baby, items, outcome
from .codes import Event, Item, Outcome
from .senses import log_encounter
from .state import State


def vulnerable(state: State, pairs: Pairs) -> Pairs:
    """The pairs whose player (second) stands, and is not invincible."""
    if not len(pairs):
        return pairs
    is_open = state.tick[pairs.game] >= state.players.safe_until.take(pairs.second)
    return pairs.where(is_open & (state.players.hearts.take(pairs.second) > 0))


def hurt(state: State, blows: Pairs, log: EventLog) -> None:
    """Robots (first) hit players (second), who are then invincible for a moment.

    A hit on the holder makes the baby cry.
    """
    players, rules = state.players, state.rules
    blows = vulnerable(state, blows)
    if not len(blows):
        return
    blows = blows.where(first_in_group(blows.second, blows.first))
    hearts = players.hearts.take(blows.second)
    lost = np.minimum(rules.robot_damage[state.robots.kind.take(blows.first), blows.game], hearts)
    players.hearts.put(blows.second, hearts - lost)
    players.safe_until.put(blows.second, (state.tick + rules.invincible_time)[blows.game])
    log_encounter(state, Event.HURT, blows, lost, log)
    baby.cry(state, blows.game[players.item.take(blows.second) == Item.BABY], log)
    _knock_down(state, blows.where(hearts == lost), log)


def _knock_down(state: State, blows: Pairs, log: EventLog) -> None:
    """A downed player drops its item. The game is lost if that is the baby, or nobody stands."""
    if not len(blows):
        return
    players = state.players
    held = players.item.take(blows.second)
    log_encounter(state, Event.DOWNED, blows, held, log)
    items.put_down(state, blows.second, points_at(players.place, blows.second))
    players.is_still.put(blows.second, False)
    outcome.lose(state, blows.first[held == Item.BABY], Outcome.HOLDER_DOWN, log)
    nobody_stands = ~players.hearts[:, blows.game].any(axis=0)
    outcome.lose(state, blows.first[nobody_stands], Outcome.ALL_DOWN, log)
