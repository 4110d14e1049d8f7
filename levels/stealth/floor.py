"""Walking distances over a set of floor tiles, for checking and generating one level."""

import math
from collections.abc import Container, Sequence

from ...sim.stealth.level import WALL, Cell


def floor_of(rows: Sequence[str]) -> set[Cell]:
    return {(x, y) for y, row in enumerate(rows) for x, tile in enumerate(row) if tile != WALL}


def beside(cell: Cell) -> tuple[Cell, Cell, Cell, Cell]:
    """Clockwise from up."""
    x, y = cell
    return (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)


def steps_from(start: Cell, floor: Container[Cell], limit: float = math.inf) -> dict[Cell, int]:
    """The steps to each tile that can be reached in `limit` or fewer, nearest first."""
    steps, queue = {start: 0}, [start]
    for cell in queue:
        for onward in beside(cell):
            if onward in floor and onward not in steps and steps[cell] < limit:
                steps[onward] = steps[cell] + 1
                queue.append(onward)
    return steps
