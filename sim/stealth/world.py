"""What play never changes: the maps, routes and landmarks of a bank of levels."""

import math
from collections.abc import Sequence

import numpy as np

from ..arrays import Ints, Points
from ..geometry import UNITS_PER_PIXEL
from ..maps import Maps
from ..routes import Routes
from .codes import GUN_NAMES, ROBOT_NAMES, SEATS
from .level import Cell, Level
from .rules import TILE

GUN_OFFSET = 30 * UNITS_PER_PIXEL  # out of reach of the middle of a corridor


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
        self.robot_slots = max(1, *(_most_robots(level) for level in levels))
        self.spawn_tiles = self._spawn_tiles()  # (kinds, robot slots, levels)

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
