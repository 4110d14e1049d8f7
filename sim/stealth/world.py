"""What play never changes: the maps, routes and landmarks of a bank of levels."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..arrays import Bools, Floats, Ints, Points
from ..geometry import UNITS_PER_PIXEL, dot
from ..maps import Maps
from ..routes import Routes
from .codes import GUN_NAMES, ROBOT_NAMES, ROBOTS_SHOWN, SEATS
from .level import Cell, Level
from .rules import TILE

GUN_OFFSET = 30 * UNITS_PER_PIXEL  # out of reach of the middle of a corridor


@dataclass(frozen=True, eq=False)
class WayOut:
    """From each floor tile to its level's exit. Arrays end in the tiles axis."""

    steps: Ints
    is_nearer: Bools  # (4, tiles): which neighbours are, clockwise from up
    # (3, tiles): within a tile, progress is [0] * x + [1] * y + [2]. It is 1 at the exit and a
    # half at the start, which leaves room to tell wrong ways apart.
    progress: Floats


class World:
    """Per-level arrays end in the levels axis."""

    def __init__(self, levels: Sequence[Level]) -> None:
        self.levels = tuple(levels)
        self.maps = Maps([level.walls for level in levels], TILE)
        self.routes = Routes(self.maps)
        self.start_tile = self._tiles([level.start for level in levels])
        self.exit_tile = self._tiles([level.exit for level in levels])
        gun_tiles = [self._tiles([level.guns[gun] for level in levels]) for gun in GUN_NAMES]
        self.gun_places = self._beside_a_wall(np.stack(gun_tiles))  # (2, guns, levels)
        self.robot_slots = max(ROBOTS_SHOWN, *(_most_robots(level) for level in levels))
        self.spawn_tiles = self._spawn_tiles()  # (kinds, robot slots, levels)
        self.way_out = self._way_out()

    def _way_out(self) -> WayOut:
        maps, steps = self.maps, self.routes.steps
        floor = maps.floor
        level = np.searchsorted(maps.bounds, floor, side="right") - 1
        exit_tile = self.exit_tile[level]
        way = WayOut(
            steps=np.zeros(len(maps.is_wall), np.int16),
            is_nearer=np.zeros((len(maps.sides), len(maps.is_wall)), np.bool_),
            progress=np.zeros((3, len(maps.is_wall))),
        )
        way.steps[floor] = steps(floor, exit_tile)
        way.is_nearer[:, floor] = steps(maps.neighbours(floor), exit_tile) < way.steps[floor]
        centre = maps.centre_of(floor)
        onward = np.sign(maps.centre_of(self.routes.next_tile(floor, exit_tile)) - centre) / TILE
        scale = 2.0 * steps(self.start_tile, self.exit_tile)[level]
        way.progress[:2, floor] = onward / scale
        way.progress[2, floor] = 1 - (way.steps[floor] + dot(centre, onward)) / scale
        return way

    def _tiles(self, cells: Sequence[Cell]) -> Ints:
        """The tiles of one cell from each level."""
        return self.maps.tile_at(self.maps.origins, np.array(cells, np.int32).T * TILE)

    def _beside_a_wall(self, tiles: Ints) -> Points:
        """Off the centre on each axis: left and up, unless only the other side has a wall."""
        above, right, below, left = self.maps.is_wall[self.maps.neighbours(tiles)]
        signs = np.stack([right & ~left, below & ~above]) * np.int32(2) - 1
        places: Points = self.maps.centre_of(tiles) + signs * GUN_OFFSET
        return places

    def _spawn_tiles(self) -> Ints:
        tiles = np.tile(self.start_tile, (len(ROBOT_NAMES), self.robot_slots, 1))
        for number, level in enumerate(self.levels):
            for kind, name in enumerate(ROBOT_NAMES):
                for spawn, (x, y) in enumerate(level.spawns.get(name, ())[: self.robot_slots]):
                    tiles[kind, spawn, number] = (
                        self.maps.origins[number] + y * self.maps.stride + x
                    )
        return tiles


def _most_robots(level: Level) -> int:
    return max(
        sum(math.ceil(level.robot_count(difficulty, kind, players)) for kind in ROBOT_NAMES)
        for difficulty in level.difficulty
        for players in range(1, SEATS + 1)
    )
