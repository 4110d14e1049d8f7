"""What is on offer here and beside here, and doing it."""

import numpy as np

from ..arrays import Bools, Indices, Ints, some, which
from ..events import EventLog
from ..grids import flood
from . import bag, hooks, missions, terrain
from .codes import CHOICES, MAX_TILES, NO_ITEM, SIDES, Event
from .state import State
from .tables import NONE
from .theme import Interaction
from .world import World

_UNDERFOOT = np.array([[MAX_TILES], [0], [0], [0], [0]], np.uint8)  # as `Tables.candidates` has it


def on_offer(world: World, state: State) -> Ints:
    """(CHOICES, sides, games): the interactions at each side in the theme's order, then NONE."""
    spots = state.spots(state.cell + state.board.sides)
    offers = np.full((CHOICES, spots.size), NONE, np.int16)
    kinds = state.tiles.take(spots) + _UNDERFOOT
    if len(near := which(world.tables.has_candidates.take(kinds))):
        candidates, choice = _offers(world, state, kinds.take(near), spots.take(near))
        candidate, position = np.nonzero((choice >= 0) & (choice < CHOICES))
        offers[choice[candidate, position], near[position]] = candidates[candidate, position]
    return offers.reshape(CHOICES, len(SIDES), state.games)


def interact(
    world: World, state: State, games: Indices, offers: Ints, durations: Ints, log: EventLog
) -> None:
    """`offers` are positions among each game's choices and sides. One that is not on offer does
    nothing. The others set their game's entry of `durations`.
    """
    choices, sides = np.divmod(offers, len(SIDES))
    cells = state.cell[games] + state.board.sides.take(sides)
    spots = state.spots(cells, games)
    kinds = state.tiles.take(spots) + _UNDERFOOT.take(sides)
    if not len(near := which(world.tables.has_candidates.take(kinds))):
        return
    candidates, choice = _offers(world, state, kinds[near], spots[near])
    candidate, position = np.nonzero(choice == choices[near])
    chosen = candidates[candidate, position]
    for number in sorted({*chosen.tolist()}):
        at = near[position[chosen == number]]
        own, turns = games[at], at[sides[at] > 0]
        state.heading[games[turns]] = sides[turns] - 1
        durations[own] = world.tables.duration[number]
        tiles = state.tiles.take(spots[at])
        log.add(Event.INTERACTED, own, state.places(cells[at]), actor=tiles, target=number)
        _apply(world, state, world.tables.interactions[number], own, cells[at], log)


def _offers(world: World, state: State, kinds: Ints, spots: Indices) -> tuple[Ints, Ints]:
    """(candidates, spots): interactions, and which choice each is, or -1 if it is not possible."""
    candidates = world.tables.candidates.take(kinds, axis=1)
    is_met = is_possible(world, state, candidates, spots, spots % state.games)
    return candidates, is_met.cumsum(axis=0) * is_met - 1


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
