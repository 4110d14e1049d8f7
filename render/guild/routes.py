"""Ways round walls. A set of tiles is the bits of one integer, so a search is a few shifts."""

from collections.abc import Iterable
from typing import TypeAlias

import numpy as np
from pygame import Rect, Vector2

from ...sim.arrays import Bools
from ...sim.geometry import UNITS_PER_PIXEL
from ...sim.guild.codes import BODY, TILE_PIXELS
from ..keyboard import Steer

Cell: TypeAlias = tuple[int, int]

_SLACK = TILE_PIXELS / 2 - BODY / UNITS_PER_PIXEL  # from a tile's middle, until a body sticks out
_STEPS = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]


def cell_of(place: Vector2) -> Cell:
    return int(place.x // TILE_PIXELS), int(place.y // TILE_PIXELS)


def middle_of(cell: Cell) -> Vector2:
    return (Vector2(cell) + Vector2(0.5)) * TILE_PIXELS


class Floor:
    """The tiles that can be walked to from `start`."""

    def __init__(self, walls: Bools, start: Cell) -> None:
        is_open = np.pad(~walls, 1)
        self.stride: int = is_open.shape[1]
        everything = int.from_bytes(np.packbits(is_open, bitorder="little").tobytes(), "little")
        self.tiles = front = self.bit(start)
        while front := self.around(front) & everything & ~self.tiles:
            self.tiles |= front
        packed = np.frombuffer(self.tiles.to_bytes(is_open.size // 8 + 1, "little"), np.uint8)
        numbers = np.unpackbits(packed, bitorder="little").nonzero()[0]
        self._cells = np.array([numbers % self.stride, numbers // self.stride]) - 1
        self._members = {*zip(*self._cells.tolist(), strict=True)}

    @property
    def bounds(self) -> Rect:
        low, high = self._cells.min(axis=1), self._cells.max(axis=1)
        return Rect(low.tolist(), (high - low + 1).tolist())

    def bit(self, cell: Cell) -> int:
        return 1 << max((cell[1] + 1) * self.stride + cell[0] + 1, 0)

    def around(self, tiles: int) -> int:
        return tiles << 1 | tiles >> 1 | tiles << self.stride | tiles >> self.stride

    def has(self, cell: Cell) -> bool:
        return cell in self._members

    def nearest(self, place: Vector2) -> Vector2:
        """The place itself if it can be walked to, or else the middle of the nearest such tile."""
        x, y = self._cells
        best = (
            (x + 0.5 - place.x / TILE_PIXELS) ** 2 + (y + 0.5 - place.y / TILE_PIXELS) ** 2
        ).argmin()
        cell = int(x[best]), int(y[best])
        return place if cell == cell_of(place) else middle_of(cell)


class Route:
    """To the nearest of some tiles, from anywhere. It searches only as far as it is asked."""

    def __init__(self, floor: Floor, goals: Iterable[Cell]) -> None:
        self.floor, self.goals = floor, frozenset(goals)
        self._rings = [sum(map(floor.bit, self.goals)) & floor.tiles]  # by distance
        self._unseen = floor.tiles ^ self._rings[0]

    def ahead(self, cell: Cell, steps: int) -> Cell:
        """Where some steps lead. It is the same tile at a goal, and without a route."""
        distance = self._distance(cell)
        goal = min(self.goals, key=Vector2(cell).distance_squared_to)
        for _ in range(steps):
            if distance:
                x, y = self._step(cell, distance, Vector2(goal) - cell)
                cell, distance = (cell[0] + x, cell[1] + y), distance - abs(x) - abs(y)
        return cell

    def steer(self, place: Vector2) -> Steer:
        """Towards the next tile, and away from a corner that a body would catch on."""
        x, y = here = cell_of(place)
        onward = self.ahead(here, 1)
        across, down = onward[0] - x, onward[1] - y
        aside = place - middle_of(here)
        side_x, side_y = ((part > _SLACK) - (part < -_SLACK) for part in aside)
        if across and not down and not self.floor.has((x + across, y + side_y)):
            return across, -side_y
        if down and not across and not self.floor.has((x + side_x, y + down)):
            return -side_x, down
        return across, down

    def _distance(self, cell: Cell) -> int:
        bit, rings = self.floor.bit(cell), self._rings
        while self._unseen & bit and rings[-1]:
            rings.append(self.floor.around(rings[-1]) & self._unseen)
            self._unseen ^= rings[-1]
        return next((steps for steps, ring in enumerate(rings) if ring & bit), 0)

    def _step(self, cell: Cell, distance: int, bearing: Vector2) -> Steer:
        """Of the steps that lead nearer and cut no corner, the one most like `bearing`."""
        floor, (x, y) = self.floor, cell
        steps = [
            (across, down)
            for across, down in _STEPS
            if (left := distance - abs(across) - abs(down)) >= 0
            and self._rings[left] & floor.bit((x + across, y + down))
            and floor.has((x + across, y))
            and floor.has((x, y + down))
        ]
        return max(steps, key=lambda step: Vector2(step).normalize().dot(bearing))
