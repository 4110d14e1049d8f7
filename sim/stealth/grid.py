"""The `grid` observation: planes of cells around a seat that show only what is lit.

Light falls on few cells, so everything is first a short list of marks on the map, and each mark
is then copied into the windows that hold it.
"""

from dataclasses import dataclass

import numpy as np

from ..arrays import Bools, Codes, Indices, Ints, Points, flat_index, points_at, which
from ..geometry import MOVE_SIGNS, dot, in_cone
from .codes import Kind, Mode
from .rules import TILE
from .state import State
from .world import World

CELL = TILE // 6  # 16 pixels
REACH = 18  # cells from the observer to the window's edge
SIDE = 2 * REACH + 1
FULL = 255

_BRIGHTNESS = np.array([128, 192, FULL, FULL, 48, 96, 0, 0], np.uint8)  # of a robot, by mode


class Plane(Codes):
    FLOOR = 0
    WALL = 1
    CONE = 2
    EXIT = 3
    LIGHTNING = 4
    MATE = 5
    DOWNED = 6
    GOO = 7  # then the other items, in the order of their codes
    EMP = 8
    WATER = 9
    BABY = 10
    SPIDER = 11  # then the other robots, likewise
    SHOCK = 12
    FLAME = 13
    STATUS = 14


@dataclass(frozen=True, eq=False)
class _Cells:
    game: Indices
    cell: Points  # (2, cells): column and row on the map


def observe_grid(world: World, state: State, seats: Ints) -> Ints:
    """(games, observers, SIDE, SIDE, planes), uint8, for `seats`, which is (observers, games)."""
    windows = _Windows(state, seats)
    _light(world, state, windows)
    _bodies(state, windows)
    hearts = state.players.hearts.take(windows.me) / state.rules.hearts
    calm = np.broadcast_to(state.calm / state.rules.calm_max, hearts.shape)
    for row, share in enumerate([hearts, calm]):
        windows.planes[:, :, row, :, Plane.STATUS] = (
            np.arange(SIDE) < share.T[..., None] * SIDE
        ) * FULL
    return windows.planes


class _Windows:
    def __init__(self, state: State, seats: Ints) -> None:
        self.me = flat_index(seats.astype(np.intp), state.games)
        self._centre = points_at(state.players.place, self.me) // CELL  # (2, observers, games)
        self.planes = np.zeros((state.games, len(seats), SIDE, SIDE, len(Plane.names())), np.uint8)

    def may_reach(self, game: Indices, place: Points, radius: Ints) -> Bools:
        """Whether a light can fall in any window of its game."""
        apart = np.abs((place // CELL)[:, None] - self._centre.take(game, axis=2)).max(axis=0)
        reaches: Bools = apart.min(axis=0) <= REACH + radius // CELL + 2
        return reaches

    def mark(
        self, cells: _Cells, plane: Ints | int, value: Ints | int = FULL, *, if_lit: bool = False
    ) -> None:
        """Where two marks meet, the higher value stays."""
        x, y = cells.cell[:, None] - self._centre.take(cells.game, axis=2) + REACH
        observer, mark = np.nonzero((x >= 0) & (x < SIDE) & (y >= 0) & (y < SIDE))
        _, observers, _, _, depth = self.planes.shape
        spot = ((cells.game[mark] * observers + observer) * SIDE + y[observer, mark]) * SIDE
        spot = (spot + x[observer, mark]) * depth
        flat = self.planes.reshape(-1)
        values = np.broadcast_to(np.asarray(value, np.uint8), cells.game.shape)[mark]
        if if_lit:
            values = np.minimum(values, flat[spot + Plane.FLOOR])
        np.maximum.at(flat, spot + np.broadcast_to(plane, cells.game.shape)[mark], values)


def _light(world: World, state: State, windows: _Windows) -> None:
    """The floor that light falls on, and the walls beside that floor."""
    players, robots, rules, maps = state.players, state.robots, state.rules, world.maps
    exit_tile = world.exit_tile[state.level]
    is_lantern = (robots.mode == Mode.DEAD) & (robots.kind == Kind.SPIDER)
    lamps = [
        (players.place, players.is_standing, rules.player_light_radius),
        (robots.place, is_lantern, rules.lantern_light_radius),
        (maps.centre_of(exit_tile), np.ones(state.games, np.bool_), rules.exit_light_radius),
    ]
    lit = [_shine(world, state, windows, *lamp) for lamp in lamps]
    reach = np.take_along_axis(rules.robot_sight_range, robots.kind, axis=0)
    spread = np.take_along_axis(rules.robot_sight_angle, robots.kind, axis=0)
    lit.append(_shine(world, state, windows, robots.place, robots.is_working, reach, spread))
    windows.mark(lit[-1], Plane.CONE)

    game = np.concatenate([cells.game for cells in lit])
    cell = np.concatenate([cells.cell for cells in lit], axis=1)
    windows.mark(_Cells(game, cell), Plane.FLOOR)
    origin = maps.origins[state.level[game]]
    at_exit = which(maps.tile_at(origin, cell * CELL) == exit_tile[game])
    windows.mark(_Cells(game[at_exit], cell[:, at_exit]), Plane.EXIT)
    beside = cell[:, None] + MOVE_SIGNS[:, 1::2, None]
    side, wall = np.nonzero(maps.is_wall.take(maps.tile_at(origin, beside * CELL)))
    windows.mark(_Cells(game[wall], beside[:, side, wall]), Plane.WALL)


def _shine(
    world: World,
    state: State,
    windows: _Windows,
    places: Points,
    is_on: Bools,
    radius: Ints,
    spread: Ints | None = None,
) -> _Cells:
    """Each light's own cell, and those whose centres it reaches. Robots' cones have a `spread`."""
    who = which(is_on)
    radius = np.broadcast_to(radius, is_on.shape).take(who)
    kept = windows.may_reach(who % state.games, points_at(places, who), radius)
    who, radius = who[kept], radius[kept]
    place, game = points_at(places, who), who % state.games

    half = radius.max(initial=0) // CELL + 1
    steps = np.indices((2 * half + 1,) * 2, np.int32).reshape(2, -1, 1) - half
    offset = steps * CELL + (place // CELL * CELL + CELL // 2 - place)[:, None]
    is_lit = dot(offset, offset) <= radius * radius
    if spread is not None:
        facing = points_at(state.robots.facing, who)[:, None]
        is_lit &= in_cone(offset, facing, spread.take(who))
    is_lit[len(is_lit) // 2] = True
    step, light = np.nonzero(is_lit)

    maps, start = world.maps, points_at(place, light)
    end = start + offset[:, step, light]
    origin = maps.origins[state.level[game[light]]]
    is_inside = (end > 0).all(axis=0) & (end < maps.extents[:, state.level[game[light]]]).all(
        axis=0
    )
    floor = which(is_inside & ~maps.is_wall.take(maps.tile_at(origin, end), mode="clip"))
    seen = floor[maps.in_sight(origin[floor], points_at(start, floor), points_at(end, floor))]
    return _Cells(game[light[seen]], points_at(end, seen) // CELL)


def _bodies(state: State, windows: _Windows) -> None:
    """What has no light of its own shows only where other light falls."""
    players, items, robots = state.players, state.items, state.robots

    def cells(places: Points, who: Indices) -> _Cells:
        return _Cells(who % state.games, points_at(places, who) // CELL)

    in_play = np.arange(len(players.hearts))[:, None] < state.team_size
    windows.mark(cells(players.place, which(players.is_standing)), Plane.MATE)
    windows.mark(
        cells(players.place, which(in_play & ~players.is_standing)), Plane.DOWNED, if_lit=True
    )
    holders, lying = which(players.item >= 0), which(items.is_on_ground)
    windows.mark(cells(players.place, holders), Plane.GOO + players.item.take(holders))
    windows.mark(cells(items.place, lying), Plane.GOO + lying // state.games, if_lit=True)

    alive = which(robots.mode < Mode.DEAD)
    plane, value = Plane.SPIDER + robots.kind.take(alive), _BRIGHTNESS[robots.mode.take(alive)]
    windows.mark(cells(robots.place, alive), plane, value, if_lit=True)
    charging = which(robots.is_charging)
    windows.mark(cells(robots.mark, charging), Plane.LIGHTNING)
