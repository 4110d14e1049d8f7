"""From shapes to the whole tiles that they block.

A shape blocks the tiles whose middles it covers. Where it passes between the middles of two
neighbours and covers neither, it blocks the nearer. So no wall is too thin to be one, and a shape
that reaches a little way into a tile leaves it free.
"""

from collections.abc import Sequence

import numpy as np

from ...sim.arrays import Bools, Floats, Ints
from ..problems import LevelError, Problem
from .outlines import Outline

MAX_CROSSINGS = 2**20  # of outlines with the lines through the tiles' middles, each way


def blocked(outlines: Sequence[Outline], shape: tuple[int, int]) -> Bools:
    """(rows, columns)."""
    if not outlines:
        return np.zeros(shape, np.bool_)
    counts = np.array([*map(len, outlines)])
    owners, firsts = np.arange(len(counts)).repeat(counts), counts.cumsum() - counts
    starts = np.array([point for outline in outlines for point in outline]).round(6)
    ends = np.roll(starts, -1, axis=0)
    ends[firsts + counts - 1] = starts[firsts]
    grid = _along_rows(starts, ends, owners, shape)
    grid |= _along_rows(starts[:, ::-1], ends[:, ::-1], owners, shape[::-1]).T

    # A shape so small that it crosses no such line blocks the tile that it is in.
    least, most = np.minimum.reduceat(starts, firsts), np.maximum.reduceat(starts, firsts)
    is_small = (_next_middle(least) == _next_middle(most)).all(axis=1)
    tiles = np.floor((least + most)[is_small] / 2).astype(np.intp)
    columns, rows = tiles[((tiles >= 0) & (tiles < shape[::-1])).all(axis=1)].T
    grid[rows, columns] = True
    return grid


def _along_rows(starts: Floats, ends: Floats, owners: Ints, shape: tuple[int, int]) -> Bools:
    """`starts` and `ends` are (edges, 2)."""
    rows, columns = shape
    first, last = np.sort(_next_middle(np.stack([starts[:, 1], ends[:, 1]])).clip(0, rows), axis=0)
    counts = last - first
    if counts.sum() > MAX_CROSSINGS:
        raise LevelError([Problem((), "its obstacles are too intricate; use fewer and plainer")])
    edge = np.arange(len(counts)).repeat(counts)
    row = np.arange(len(edge)) + (first - (counts.cumsum() - counts))[edge]
    (x, y), (across, down) = starts[edge].T, (ends - starts)[edge].T
    crossing = (x + (row + 0.5 - y) * across / down).round(6)

    # An outline crosses a row an even number of times: in, out, in, out.
    order = np.lexsort((crossing, row, owners[edge]))
    row, (inward, outward) = row[order][::2], crossing[order].reshape(-1, 2).T
    left, right = _next_middle(inward), _next_middle(outward)
    is_thin = left == right
    left[is_thin] = np.floor((inward + outward)[is_thin] / 2)
    right[is_thin] = left[is_thin] + 1
    changes = np.zeros((rows, columns + 1), np.int32)
    np.add.at(changes, (row, left.clip(0, columns)), 1)
    np.add.at(changes, (row, right.clip(0, columns)), -1)
    grid: Bools = changes.cumsum(axis=1)[:, :-1] > 0
    return grid


def _next_middle(place: Floats) -> Ints:
    """The first tile whose middle is there or beyond."""
    tile: Ints = np.ceil(place - 0.5).astype(np.intp)
    return tile
