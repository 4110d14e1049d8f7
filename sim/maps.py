"""A bank of tile maps, and what walls do to movement and sight."""

from collections.abc import Sequence

import numpy as np

from .arrays import Bools, Ints, Points, select, which
from .random import below


class Maps:
    """The walls of many levels in one flat table, so that one batch can mix them.

    A *tile* is an index into that table. Every level has the same row length and is ringed by
    wall, so a tile's neighbours are at fixed distances. A level's *origin* is its tile (0, 0).
    """

    def __init__(self, grids: Sequence[Bools], tile_size: int) -> None:
        """`grids` are (height, width), true for wall. `tile_size` is in units."""
        self.tile_size = tile_size
        self._one = np.ones((), np.int32)
        self.shapes = [grid.shape for grid in grids]
        self.stride = max(grid.shape[1] for grid in grids) + 2
        ringed = [
            np.pad(grid, ((1, 1), (1, self.stride - 1 - grid.shape[1])), constant_values=True)
            for grid in grids
        ]
        self.is_wall: Bools = np.concatenate(ringed).ravel()
        self.bounds = np.cumsum([0, *(grid.size for grid in ringed)])  # each level's share
        self.origins = (self.bounds[:-1] + self.stride + 1).astype(np.int32)
        self.sides = np.array([-self.stride, 1, self.stride, -1], np.int32)  # clockwise from up
        tiles = np.arange(len(self.is_wall))
        local = tiles - np.repeat(self.bounds[:-1], np.diff(self.bounds))
        cells = np.stack([local % self.stride, local // self.stride]) - 1
        self._centres = (cells * tile_size + tile_size // 2).astype(np.int32)
        # Each floor tile's floor neighbours come first in its row; then the tile itself.
        around = self.neighbours(tiles).T.clip(0, len(tiles) - 1)
        is_open = ~self.is_wall[around]
        order = np.argsort(~is_open, axis=1, kind="stable")
        self.open_neighbours = np.take_along_axis(
            np.where(is_open, around, tiles[:, None]), order, 1
        )
        self.open_count = is_open.sum(axis=1)
        self._floor = np.flatnonzero(~self.is_wall).astype(np.int32)
        self._floor_bounds = np.searchsorted(self._floor, self.bounds)

    def grid(self, level: int) -> Bools:
        """One level's walls, (height, width)."""
        height, width = self.shapes[level]
        rows = self.is_wall[self.bounds[level] : self.bounds[level + 1]].reshape(-1, self.stride)
        return rows[1 : height + 1, 1 : width + 1]

    def tile_at(self, origin: Ints, place: Points) -> Ints:
        cell = place // self.tile_size
        tile: Ints = origin + cell[1] * self.stride + cell[0]
        return tile

    def centre_of(self, tile: Ints) -> Points:
        centres: Points = self._centres.take(tile, axis=1)
        return centres

    def any_floor(self, level: Ints, draws: Ints) -> Ints:
        """Turn random draws into floor tiles of each level, all equally likely."""
        first, end = self._floor_bounds[level], self._floor_bounds[level + 1]
        tiles: Ints = self._floor[first + below(draws, end - first)]
        return tiles

    def neighbours(self, tile: Ints) -> Ints:
        """(4, ...): the tiles above, right of, below and left of each."""
        around: Ints = np.add.outer(self.sides, tile)
        return around

    def slide(self, origin: Ints, place: Points, move: Points, radius: Ints) -> Points:
        """Where square bodies end up: each axis in turn, stopping flush against a wall.

        A move is shorter than a tile, and a body narrower than one.
        """
        moved = place + move
        last = radius - 1  # a body covers -radius to radius - 1
        lead = select(move > 0, last, -radius)
        line = (moved + lead) // self.tile_size
        past_the_wall = (
            moved + lead - line * self.tile_size + select(move > 0, self._one, -self.tile_size)
        )
        rows = (place[1] - radius) // self.tile_size, (place[1] + last) // self.tile_size
        column = origin + line[0]
        moved[0] -= past_the_wall[0] * (
            self.is_wall.take(column + rows[0] * self.stride)
            | self.is_wall.take(column + rows[1] * self.stride)
        )
        row = origin + line[1] * self.stride
        moved[1] -= past_the_wall[1] * (
            self.is_wall.take(row + (moved[0] - radius) // self.tile_size)
            | self.is_wall.take(row + (moved[0] + last) // self.tile_size)
        )
        return moved

    def in_sight(self, origin: Ints, start: Points, end: Points) -> Bools:
        """Whether no wall touches the line between two places on the floor, each (2, lines).

        It is exact and the same both ways. A wall's very corner blocks too, so that nothing is
        seen through the point where two walls meet.
        """
        corner = np.minimum(start, end) // self.tile_size
        span = np.maximum(start, end) // self.tile_size - corner
        clear = np.ones(len(origin), np.bool_)
        far = which(span[0] + span[1] > 1)  # a line within two adjoining floor tiles is clear
        if not len(far):
            return clear
        corner, span, start = corner[:, far], span[:, far], start[:, far]
        line = end[:, far].astype(np.int64) - start
        # (2, steps, lines): the columns and rows that the line's bounding box covers
        cells = corner[:, None] + np.minimum(np.arange(span.max() + 1)[:, None], span[:, None])
        is_wall = self.is_wall.take((origin[far] + cells[1] * self.stride)[:, None] + cells[0])
        to_centre = cells * self.tile_size + (self.tile_size // 2 - start)[:, None]
        aside = (to_centre[1] * line[0])[:, None] - to_centre[0] * line[1]
        touches = np.abs(aside) <= np.abs(line).sum(axis=0) * (self.tile_size // 2)
        clear[far] = ~(is_wall & touches).any(axis=(0, 1))
        return clear
