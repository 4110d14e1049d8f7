"""Shortest routes between the tiles of a bank of maps."""

from itertools import pairwise

import numpy as np

from .arrays import Ints, lowest, select
from .maps import Maps

NO_ROUTE = 2**14  # the distance to a wall, or to a tile that is walled off


class Routes:
    """The distance in steps between every two floor tiles of each level, in one flat table."""

    def __init__(self, maps: Maps) -> None:
        self._maps = maps
        # Each level's table has a last row and column that all its walls share.
        self._row_start = np.empty(len(maps.is_wall), np.intp)
        self._column = np.empty(len(maps.is_wall), np.intp)
        tables, used = [], 0
        for start, end in pairwise(maps.bounds):
            floor = start + np.flatnonzero(~maps.is_wall[start:end])
            self._column[start:end] = len(floor)
            self._column[floor] = np.arange(len(floor))
            self._row_start[start:end] = used + self._column[start:end] * (len(floor) + 1)
            neighbours = self._column[maps.neighbours(floor)]
            from_walls = np.full(len(floor) + 1, NO_ROUTE, np.int16)
            tables.append(np.append(distances_from(np.arange(len(floor)), neighbours), from_walls))
            used += len(tables[-1])
        self._table = np.concatenate(tables)

    def steps(self, tile: Ints, goal: Ints) -> Ints:
        """How many steps apart two tiles of one level are, as int16. The two broadcast."""
        return self._table.take(self._row_start.take(goal) + self._column.take(tile))

    def next_tile(self, tile: Ints, goal: Ints) -> Ints:
        """The first step towards `goal`, trying up, right, down and left in that order.

        It is `tile` itself at the goal, or where there is no route.
        """
        left, side = lowest(self.steps(self._maps.neighbours(tile), goal))
        return select((left < NO_ROUTE) & (tile != goal), tile + self._maps.sides.take(side), tile)


def distances_from(sources: Ints, neighbours: Ints) -> Ints:
    """Search breadth first from all sources at once, into a flat (sources, tiles + 1) table.

    `neighbours` is (4, tiles), and holds `tiles` for a wall.
    """
    tiles = neighbours.shape[1]
    size = tiles + 1
    table = np.full(len(sources) * size, NO_ROUTE, np.int16)
    table[tiles::size] = 0  # walls count as reached while the search runs
    row, tile = np.arange(len(sources)) * size, sources
    table[row + tile] = 0
    distance = 0
    while len(tile):
        distance += 1
        rows, reached = [], []
        for side in neighbours:  # one side at a time, so that no pair is found twice
            onward = side[tile]
            is_new = table[row + onward] == NO_ROUTE
            rows.append(row[is_new])
            reached.append(onward[is_new])
            table[rows[-1] + reached[-1]] = distance
        row, tile = np.concatenate(rows), np.concatenate(reached)
    table[tiles::size] = NO_ROUTE
    return table
