"""What cells mean to a player as they now stand, and changing their tiles."""

import numpy as np

from ..arrays import Bools, Indices, Ints, some, which
from ..grids import beside
from .state import State
from .world import World


def can_enter(world: World, state: State, spots: Indices) -> Bools:
    """A tile may need items, and the exit opens only once the other missions are done."""
    tiles = state.tiles.take(spots)
    can: Bools = world.tables.is_walkable.take(tiles)
    if some(has_terms := world.tables.has_terms.take(tiles)):
        asked = which(has_terms)
        can.put(asked, _meets_terms(world, state, tiles.take(asked), spots.take(asked)))
    return can


def _meets_terms(world: World, state: State, tiles: Ints, spots: Indices) -> Bools:
    tables, games = world.tables, spots % state.games
    needs = tables.tile_needs.take(tiles, axis=1)
    is_met: Bools = np.logical_and.reduce(needs & state.carried.take(games))
    if tables.has_optional_needs:
        is_met |= ~state.flags(tables.needs_when.take(tiles), spots)
    level = state.level.take(games)
    is_due = (state.done.take(games) | world.escapes.take(level)) == world.all_missions.take(level)
    is_met &= is_due | (tiles != tables.exit)
    return is_met


def threatens(world: World, state: State, spots: Indices, games: Indices | slice) -> Bools:
    """Whether each spot has a hazard that is on, and against which nothing carried protects."""
    tables, tiles = world.tables, state.tiles.take(spots)
    is_live: Bools = tables.is_hazard.take(tiles)
    if some(is_live):
        is_live &= (tables.unless.take(tiles) & state.carried[games]) == 0
        live = which(is_live)
        is_live.put(live, state.flags(tables.hazard_when.take(tiles.take(live)), spots.take(live)))
    return is_live


def zones(world: World, state: State) -> Bools:
    """A grid of the cells that a hazard beside them reaches."""
    sources = which(world.tables.reaches_beside.take(state.tiles))
    grid = np.zeros(state.tiles.shape, np.bool_)
    grid.put(sources, threatens(world, state, sources, sources % state.games))
    return beside(grid)


def lay_tiles(world: World, state: State, spots: Indices, tile: int | Ints) -> None:
    """A new tile has its usual config. The theme's layers stay as they are."""
    state.tiles.put(spots, tile)
    usual = world.tables.usual_config
    for field in range(len(usual) - len(world.theme.about.layers)):
        state.config[field].put(spots, usual[field].take(tile))
