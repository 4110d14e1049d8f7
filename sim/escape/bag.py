"""Carrying, picking up and dropping."""

import numpy as np

from ..arrays import Indices, Ints, some
from ..events import EventLog
from . import missions
from .codes import NO_ITEM, Event
from .state import State
from .tables import ALWAYS
from .world import World


def pick_up(world: World, state: State, games: Indices, log: EventLog) -> None:
    """The item underfoot goes into the bag, if there is room."""
    spots = state.spots(state.cell[games], games)
    items = state.items.take(spots)
    can = (items != NO_ITEM) & (state.load[games] < state.capacity[games])
    if not some(can):
        return
    games, items = games[can], items[can]
    state.items.put(spots[can], NO_ITEM)
    add(world, state, games, items)
    log.add(Event.PICKED_UP, games, state.places(state.cell[games]), target=items)


def drop(world: World, state: State, games: Indices, slots: Ints, log: EventLog) -> None:
    """A cell holds one item. Some change their state when they are dropped."""
    if not some(can := slots < state.load[games]):
        return
    spots = state.spots(state.cell[games], games)
    can &= state.items.take(spots) == NO_ITEM
    games = games[can]
    items = (state.bag[:, games].cumsum(axis=0) > slots[can]).argmax(axis=0)
    _change(world, state, games, items, -1)
    lying = world.tables.as_dropped.take(items)
    state.items.put(spots[can], lying)
    log.add(Event.DROPPED, games, state.places(state.cell[games]), target=lying)


def add(world: World, state: State, games: Indices, items: Ints | int) -> None:
    """One item for each game, which has room for it."""
    _change(world, state, games, items, 1)
    state.found[games] |= state.carried[games]
    missions.note_collected(world, state, games, world.tables.item_bits.take(items))


def remove(world: World, state: State, games: Indices, item_set: int) -> None:
    """Each game carries one of the set at least, and loses the first."""
    _change(world, state, games, first_of(state.carried[games] & np.uint32(item_set)), -1)


def first_of(sets: Ints) -> Ints:
    """The position of the lowest bit of each."""
    positions: Ints = np.bitwise_count(~sets & (sets - 1))
    return positions


def _change(world: World, state: State, games: Indices, items: Ints | int, step: int) -> None:
    state.bag[items, games] += step
    state.load[games] += step
    bits = world.tables.item_bits.take(items)
    others = state.carried[games] & ~bits
    state.carried[games] = others | bits * (state.bag[items, games] > 0) | ALWAYS
