"""The geometry of a batch's grids, which are (rows, columns, games) and ringed by void.

A cell is a flat position in rows and columns, and a spot one in the whole array.
"""

from functools import cache

import numpy as np

from ..arrays import Indices, Ints, Points

STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))  # x and y of each direction


class Board:
    def __init__(self, rows: int, columns: int) -> None:
        y, x = np.indices((rows, columns)).reshape(2, -1)
        self.places: Points = np.array([x - 1, y - 1], np.int32)  # as a level counts them
        self.sides = np.array([0, *(x + y * columns for x, y in STEPS)])[:, None]
        self._rows, self._columns = rows, columns
        self._diamonds: dict[int, tuple[Indices, Ints]] = {}
        self._squares: dict[int, Indices] = {}

    def cell_of(self, x: Ints, y: Ints) -> Indices:
        cells: Indices = (y + 1) * self._columns + x + 1
        return cells

    def diamond(self, radius: int) -> tuple[Indices, Ints]:
        """(n, cells): those within `radius` steps of each cell. And (n, 1): how many steps."""
        if radius not in self._diamonds:
            y, x = np.indices((2 * radius + 1,) * 2).reshape(2, -1, 1) - radius
            steps = abs(x) + abs(y)
            near = steps[:, 0] <= radius
            self._diamonds[radius] = self._around(x[near], y[near]), steps[near].astype(np.int8)
        return self._diamonds[radius]

    def square(self, radius: int) -> Indices:
        """(n, cells): those around each cell, in reading order."""
        if radius not in self._squares:
            y, x = np.indices((2 * radius + 1,) * 2).reshape(2, -1, 1) - radius
            self._squares[radius] = self._around(x, y)
        return self._squares[radius]

    def _around(self, x: Ints, y: Ints) -> Indices:
        """What is off the board is taken from its ring."""
        x = (self.places[0] + x).clip(-1, self._columns - 2)
        y = (self.places[1] + y).clip(-1, self._rows - 2)
        return self.cell_of(x, y).astype(np.int32)


@cache
def board_of(rows: int, columns: int) -> Board:
    return Board(rows, columns)


def shifted(grid: Ints, direction: int) -> Ints:
    """Each mark moves a step. Those that would leave the array are lost."""
    x, y = STEPS[direction]
    moved = np.zeros_like(grid)
    rows, columns = grid.shape[:2]
    moved[max(y, 0) : rows + min(y, 0), max(x, 0) : columns + min(x, 0)] = grid[
        max(-y, 0) : rows + min(-y, 0), max(-x, 0) : columns + min(-x, 0)
    ]
    return moved
