"""The baby: where it is, its calm and its cry."""

import numpy as np

from ..arrays import Bools, Indices, constant, select, some, which
from ..events import EventLog
from .codes import Event, Item
from .state import State

_EMPTY = constant(0)


def carry(state: State, log: EventLog) -> None:
    """The baby goes with its holder. It is jolted if that moves, and lies still otherwise."""
    players, place = state.players, state.baby_place
    has_baby = players.has_baby
    carried_to = np.add.reduce(players.place * has_baby, axis=1, dtype=np.int32)
    is_on_ground = state.items.is_on_ground[Item.BABY]
    place[...] = select(is_on_ground, place, carried_to) if some(is_on_ground) else carried_to
    _soothe_or_cry(state, np.logical_or.reduce(has_baby & ~players.is_still), log)


def _soothe_or_cry(state: State, is_jolted: Bools, log: EventLog) -> None:
    """Calm drains while the baby is jolted and fills otherwise. At zero the baby cries.

    The meter is frozen during a cry, and starts again from `calm_after_cry`.
    """
    rules, is_crying = state.rules, state.cry_ticks.astype(np.bool_)
    calm = state.calm + select(is_jolted, -rules.calm_drain, rules.calm_fill)
    if some(is_crying):
        calm = select(
            is_crying, select(state.cry_ticks == 1, rules.calm_after_cry, state.calm), calm
        )
        state.cry_ticks -= is_crying
    state.calm = np.minimum(calm, rules.calm_max)
    is_upset = (state.calm <= _EMPTY) & ~is_crying
    if some(is_upset):
        upset = which(is_upset)
        state.calm[upset] = 0
        cry(state, upset, log)


def cry(state: State, games: Indices, log: EventLog) -> None:
    """Start a cry, or start the one under way again."""
    state.cry_ticks[games] = state.rules.cry_time[games]
    log.add(Event.CRIED, games, state.baby_place[:, games])
