"""A bank of tile maps, and what walls do to movement and sight."""

from collections.abc import Sequence

import numpy as np

from .arrays import Bools, Ints, Points, constant, which
from .geometry import MOVE_SIGNS
from .random import below

_ONE = constant(1)


class Maps:
    """The walls of many levels in one flat table, so that one batch can mix them.

    A *tile* is an index into that table. Every level has the same row length and is ringed by
    wall, so a tile's neighbours are at fixed distances. A level's *origin* is its tile (0, 0).
    """

    def __init__(self, grids: Sequence[Bools], tile_size: int) -> None:
        """`grids` are (height, width), true for wall. `tile_size` is in units."""
        self.tile_size = tile_size
        self.shapes = [grid.shape for grid in grids]
        self.extents: Points = np.array(self.shapes).T[::-1] * tile_size  # (2, levels)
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
        eight = MOVE_SIGNS[1, 1:] * self.stride + MOVE_SIGNS[0, 1:]
        self.walls_around = self.is_wall.take(
            eight[:, None] + tiles, mode="clip"
        )  # as the moves go
        self._size, self._stride = constant(tile_size), constant(self.stride)
        walls = self.is_wall.reshape(-1, self.stride)
        x, y = self._centres.reshape(2, *walls.shape) - tile_size // 2
        # Both are indexed from twice the origin, so the first is shifted by its one column.
        self._x_spans = np.roll(_spans(walls, x, tile_size).reshape(2, -1), 1, axis=1)
        self._y_spans = _spans(walls.T, y.T, tile_size).transpose(0, 2, 1).reshape(2, -1)
        self.floor = np.flatnonzero(~self.is_wall)
        self._floor_bounds = np.searchsorted(self.floor, self.bounds)

    def grid(self, level: int) -> Bools:
        """One level's walls, (height, width)."""
        height, width = self.shapes[level]
        rows = self.is_wall[self.bounds[level] : self.bounds[level + 1]].reshape(-1, self.stride)
        return rows[1 : height + 1, 1 : width + 1]

    def tile_at(self, origin: Ints, place: Points) -> Ints:
        cell = place // self._size
        tile: Ints = origin + cell[1] * self._stride + cell[0]
        return tile

    def centre_of(self, tile: Ints) -> Points:
        centres: Points = self._centres.take(tile, axis=1)
        return centres

    def any_floor(self, level: Ints, draws: Ints) -> Ints:
        """Turn random draws into floor tiles of each level, all equally likely."""
        first, end = self._floor_bounds[level], self._floor_bounds[level + 1]
        tiles: Ints = self.floor[first + below(draws, end - first)]
        return tiles

    def neighbours(self, tile: Ints) -> Ints:
        """(4, ...): the tiles above, right of, below and left of each."""
        around: Ints = self.sides[(..., *[None] * tile.ndim)] + tile
        return around

    def slide(self, origin: Ints, place: Points, move: Points, radius: Ints) -> Points:
        """Where square bodies end up: along x and then y, stopping flush against a wall.

        A body covers -radius to radius - 1 on each axis, and is narrower than a tile.
        """
        size, stride = self._size, self._stride
        moved = place + move
        x, y, cell = moved[0], moved[1], place // size
        # (2, ...): each body's low and high edge, from its centre
        extent = np.empty((2, *x.shape), np.int32)
        extent[0], extent[1] = -radius, radius - _ONE
        start = origin + origin

        rows = (place[1] + extent) // size
        band = start + (rows[0] + rows[1]) * stride + cell[0]
        limits = self._x_spans.take(band, axis=1) - extent
        np.minimum(np.maximum(x, limits[0]), limits[1], out=x)

        columns = (x + extent) // size
        band = start + (cell[1] + cell[1]) * stride + columns[0] + columns[1]
        limits = self._y_spans.take(band, axis=1) - extent
        np.minimum(np.maximum(y, limits[0]), limits[1], out=y)
        return moved

    def in_sight(self, origin: Ints, start: Points, end: Points) -> Bools:
        """Whether no wall touches the line between two places on the floor, each (2, lines).

        It is exact and the same both ways. A wall's very corner blocks too, so that nothing is
        seen through the point where two walls meet.
        """
        size = self._size
        corner = (np.minimum(start, end) - _ONE) // size  # a line on an edge touches both tiles
        span = np.maximum(start, end) // size - corner
        clear: Bools = span[0] + span[1] <= _ONE  # within two adjoining floor tiles
        far = which(~clear)
        if not len(far):
            return clear
        corner, span, start = (points.take(far, axis=1) for points in (corner, span, start))
        line = end.take(far, axis=1).astype(np.int64) - start
        # (2, steps, lines): the columns and rows that the line's bounding box covers
        cells = corner[:, None] + np.minimum(np.arange(span.max() + 1)[:, None], span[:, None])
        is_wall = self.is_wall.take((origin[far] + cells[1] * self.stride)[:, None] + cells[0])
        to_centre = cells * self.tile_size + (self.tile_size // 2 - start)[:, None]
        aside = (to_centre[1] * line[0])[:, None] - to_centre[0] * line[1]
        extent = np.abs(line)
        touches = np.abs(aside) <= (extent[0] + extent[1]) * (self.tile_size // 2)
        clear[far] = ~np.logical_or.reduce((is_wall & touches).reshape(-1, len(far)))
        return clear


def _spans(walls: Bools, edges: Ints, tile_size: int) -> Ints:
    """(2, bands, columns): the first and last unit of the floor that runs on from each column.

    Band 2n is row n, and band 2n + 1 is for a body that lies across rows n and n + 1. `edges`
    has the low edge of each tile.
    """
    blocked = np.stack([walls, walls | np.roll(walls, -1, axis=0)], axis=1).reshape(
        -1, walls.shape[1]
    )
    edges, columns = edges.repeat(2, axis=0), np.arange(walls.shape[1])
    before = np.maximum.accumulate(np.where(blocked, columns, 0), axis=1)
    after = np.minimum.accumulate(np.where(blocked, columns, columns[-1])[:, ::-1], axis=1)[:, ::-1]
    return np.stack(
        [np.take_along_axis(edges, before, 1) + tile_size, np.take_along_axis(edges, after, 1) - 1]
    )
