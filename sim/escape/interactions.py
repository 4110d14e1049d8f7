"""What is on offer here and beside here, and doing it."""

import numpy as np

from ..arrays import Bools, Indices, Ints, some, which
from ..events import EventLog
from . import bag, hooks, missions, terrain
from .board import flood
from .codes import CHOICES, NO_ITEM, SIDES, Event
from .state import State
from .tables import NONE
from .theme import Interaction
from .world import World


def on_offer(world: World, state: State) -> Ints:
    """(CHOICES, sides, games): the interactions at each side in the theme's order, then NONE."""
    tables = world.tables
    spots = state.spots(state.cell + state.board.sides)
    kinds = state.tiles.take(spots).astype(np.intp)
    kinds[0] += len(tables.is_walkable)  # underfoot
    offers = np.full((CHOICES, len(SIDES), state.games), NONE, np.int16)
    if len(near := which(tables.has_candidates.take(kinds))):
        candidates = tables.candidates.take(kinds.take(near), axis=1)
        is_met = is_possible(world, state, candidates, spots.take(near), near % state.games)
        choice = is_met.cumsum(axis=0) - 1
        candidate, position = np.nonzero(is_met & (choice < CHOICES))
        flat = offers.reshape(CHOICES, -1)
        flat[choice[candidate, position], near[position]] = candidates[candidate, position]
    return offers


def interact(world: World, state: State, games: Indices, offers: Ints, log: EventLog) -> Ints:
    """`offers` are positions among each game's choices and sides. Gives each one's duration.

    One that is not on offer does nothing, and has none.
    """
    chosen = on_offer(world, state).reshape(-1, state.games)[offers, games]
    sides = offers % len(SIDES)
    cells = state.cell[games] + state.board.sides.take(sides)
    turns = (chosen != NONE) & (sides > 0)
    state.heading[games[turns]] = sides[turns] - 1
    for number in np.unique(chosen[chosen != NONE]).tolist():
        own, own_cells = games[chosen == number], cells[chosen == number]
        tiles = state.tiles.take(state.spots(own_cells, own))
        log.add(Event.INTERACTED, own, state.places(own_cells), actor=tiles, target=number)
        _apply(world, state, world.tables.interactions[number], own, own_cells, log)
    durations: Ints = world.tables.duration.take(chosen) * (chosen != NONE)
    return durations


def is_possible(
    world: World, state: State, candidates: Ints, spots: Indices, games: Indices
) -> Bools:
    """It needs its items, room in the bag for what it gives, and a bare cell for what it leaves."""
    tables, carried = world.tables, state.carried.take(games)
    is_met: Bools = tables.net_gain.take(candidates) <= (state.capacity - state.load).take(games)
    for needs in tables.offer_needs:
        is_met &= (needs.take(candidates) & carried) != 0
    is_met &= (tables.leaves.take(candidates) == NO_ITEM) | (state.items.take(spots) == NO_ITEM)
    for row, name in enumerate(world.theme.about.variables):
        values = state.variables[row].take(games)
        for number, own in enumerate(tables.interactions):
            if name in own.at_least:
                is_met &= (candidates != number) | (values >= own.at_least[name])
            if name in own.at_most:
                is_met &= (candidates != number) | (values <= own.at_most[name])
    return is_met


def _apply(
    world: World, state: State, own: Interaction, games: Indices, cells: Indices, log: EventLog
) -> None:
    theme, tables, spots = world.theme, world.tables, state.spots(cells, games)
    for name in own.uses:
        bag.remove(world, state, games, theme.item_set(name))
    for name in own.gives:
        bag.add(world, state, games, tables.item(name))
    for row, name in enumerate(theme.about.variables):
        state.variables[row, games] = own.sets.get(name, state.variables[row, games])
        state.variables[row, games] += own.adds.get(name, 0)
    if own.heals:
        state.lives[games] = np.minimum(state.lives[games] + own.heals, state.full_lives[games])
    if own.leaves:
        state.items.put(spots, tables.item(own.leaves))
    if own.becomes:
        if some(is_friend := state.tiles.take(spots) == tables.friend):
            missions.note_rescued(world, state, games[is_friend], cells[is_friend])
        changed = _connected(state, games, cells) if own.spreads else spots
        terrain.lay_tiles(world, state, changed, tables.tile(own.becomes))
        missions.note_fires(world, state, games)
    hooks.run(world, state, own.effect, games, log, cells=cells)


def _connected(state: State, games: Indices, cells: Indices) -> Indices:
    """The spots of all that is connected to each game's cell, and has the same tile."""
    tiles = state.tiles.take(games, axis=2)
    start = np.zeros(tiles.shape, np.bool_)
    own_spots = cells * len(games) + np.arange(len(games))
    start.put(own_spots, True)
    region, position = np.divmod(which(flood(start, tiles == tiles.take(own_spots))), len(games))
    return state.spots(region, games[position])
