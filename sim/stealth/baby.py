"""The baby: where it is, its calm and its cry."""

import numpy as np

from ..arrays import Indices, select, some, which
from ..events import EventLog
from .codes import Event, Item
from .state import State


def follow_holder(state: State) -> None:
    players = state.players
    carried_to = (players.place * players.has_baby).sum(axis=1, dtype=np.int32)
    place = state.baby_place
    place *= state.items.is_on_ground[Item.BABY]
    place += carried_to


def soothe_or_cry(state: State, log: EventLog) -> None:
    """Calm drains while the holder moves and fills otherwise. At zero the baby cries.

    The meter is frozen during a cry, and starts again from `calm_after_cry`.
    """
    players, rules = state.players, state.rules
    is_jolted = np.logical_or.reduce(players.has_baby & ~players.is_still)
    is_quiet = state.cry_ticks == 0
    state.calm += select(is_jolted, -rules.calm_drain, rules.calm_fill) * is_quiet
    if some(state.cry_ticks):
        state.calm = select(state.cry_ticks == 1, rules.calm_after_cry, state.calm)
        state.cry_ticks -= ~is_quiet
    np.minimum(state.calm, rules.calm_max, out=state.calm)
    upset = which(is_quiet & (state.calm <= 0))
    if len(upset):
        state.calm[upset] = 0
        cry(state, upset, log)


def cry(state: State, games: Indices, log: EventLog) -> None:
    """Start a cry, or start the one under way again."""
    state.cry_ticks[games] = state.rules.cry_time[games]
    log.add(Event.CRIED, games, state.baby_place[:, games])
