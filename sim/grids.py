"""Marks on grids whose first two axes are rows and columns."""

import numpy as np

from .arrays import Bools


def beside(grid: Bools) -> Bools:
    """The cells that are next to a marked one."""
    near = np.zeros_like(grid)
    near[1:] |= grid[:-1]
    near[:-1] |= grid[1:]
    near[:, 1:] |= grid[:, :-1]
    near[:, :-1] |= grid[:, 1:]
    return near


def flood(start: Bools, through: Bools) -> Bools:
    """`start`, and all of `through` that is connected to it."""
    filled, count = start.copy(), -1
    while count != (count := int(np.count_nonzero(filled))):
        filled |= beside(filled) & through
    return filled
