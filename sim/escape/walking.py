"""Moves, the hazards that they meet, and the fog that they lift."""

import numpy as np

from ..arrays import Indices, Ints, some, which
from ..events import EventLog
from . import bag, hooks, missions, terrain
from .codes import NO_ITEM, Event
from .state import State
from .tables import NONE
from .world import World


def move(world: World, state: State, games: Indices, sides: Ints, log: EventLog) -> None:
    """A step onto the next cell, unless that blocks, or a hazard there stops it."""
    state.heading[games] = sides - 1
    cells = state.cell[games] + state.board.sides.take(sides)
    if "before_move" in world.hooks:
        games, cells = hooks.before_move(world, state, games, cells, log)
    spots = state.spots(cells, games)
    goes = terrain.can_enter(world, state, spots)
    if len(blocked := which(~goes)):
        tiles = state.tiles.take(spots[blocked])
        log.add(Event.BLOCKED, games[blocked], state.places(cells[blocked]), actor=tiles)
    if len(met := which(goes & terrain.threatens(world, state, spots, games))):
        goes[met] = _meet_hazards(world, state, games[met], cells[met], log)
    games, cells = games[goes], cells[goes]
    state.cell[games] = cells
    if some(is_out := state.tiles.take(spots[goes]) == world.tables.exit):
        missions.note_escaped(world, state, games[is_out])
    if world.tables.has_zones:
        _pass_hazards(world, state, games, log)
    hooks.run(world, state, "after_move", games, log)


def look_around(world: World, state: State, games: Indices) -> None:
    """Cells within the sight's number of steps are revealed for good. Darkness shortens it."""
    sight, here = state.sight[games], state.cell[games]
    if world.tables.has_darkness:
        spots = state.spots(here, games)
        dimmed = world.tables.sight.take(state.tiles.take(spots))
        is_dark = terrain.threatens(world, state, spots, games) & (dimmed != NONE)
        sight = np.where(is_dark, np.minimum(dimmed, sight), sight)
    around, steps = state.board.diamond(int(sight.max()))
    cells = around.take(here, axis=1)
    is_inside = (state.places(cells).view(np.uint32) < state.size[:, None, games]).all(axis=0)
    state.seen.put(state.spots(cells, games)[is_inside & (steps <= sight)], True)


def hurt(
    state: State, games: Indices, cells: Indices, lives: Ints, log: EventLog, **cause: Ints | int
) -> None:
    """`cause` is the event's actor or target."""
    games, cells, lives = games[lives > 0], cells[lives > 0], lives[lives > 0]
    state.lives[games] = np.maximum(state.lives[games] - lives, 0)
    log.add(Event.HURT, games, state.places(cells), amount=lives, **cause)


def _meet_hazards(
    world: World, state: State, games: Indices, cells: Indices, log: EventLog
) -> Ints:
    """The right item defeats a hazard, which takes the move. Gives who still gets there."""
    tables, spots = world.tables, state.spots(cells, games)
    tiles = state.tiles.take(spots)
    weapons = tables.defeated_by.take(tiles) & state.carried[games]
    for tile in np.unique(tiles).tolist():
        wins = (tiles == tile) & (weapons != 0)
        loses = (tiles == tile) & ~wins
        damage = tables.damage.take(tiles[loses])
        hurt(state, games[loses], cells[loses], damage, log, actor=tile)
        if (defeat := tables.defeats[tile]) and some(wins):
            places, used = state.places(cells[wins]), bag.first_of(weapons[wins])
            log.add(Event.DEFEATED, games[wins], places, actor=tile, target=used)
            if not defeat.keeps:
                bag.remove(world, state, games[wins], tables.defeated_by[tile])
            remains = tables.tile(defeat.becomes) if defeat.becomes else tables.ground
            terrain.lay_tiles(world, state, spots[wins], remains)
            bare = wins & (state.items.take(spots) == NO_ITEM)
            state.items.put(spots[bare], tables.item(defeat.leaves))
            missions.note_fires(world, state, games[wins])
    goes: Ints = (weapons == 0) & ~tables.stops.take(tiles)
    return goes


def _pass_hazards(world: World, state: State, games: Indices, log: EventLog) -> None:
    """Arriving beside hazards that reach there costs the damage of the worst."""
    cells = state.cell[games] + state.board.sides[1:]
    spots = state.spots(cells, games)
    tiles = state.tiles.take(spots)
    reaches = world.tables.reaches_beside.take(tiles) & terrain.threatens(
        world, state, spots, games
    )
    damage = world.tables.damage.take(tiles) * reaches
    side, hit = damage.argmax(axis=0), which(damage.any(axis=0))
    worst = side[hit], hit
    hurt(state, games[hit], cells[worst], damage[worst], log, actor=tiles[worst])
