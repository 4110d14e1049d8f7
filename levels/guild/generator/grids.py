"""Boxes of tiles, and questions about masks of them. Masks are (rows, columns)."""

from collections import deque
from typing import NamedTuple, TypeAlias

import numpy as np

from ....sim.arrays import Bools

Tile: TypeAlias = tuple[int, int]  # x, y
STEPS = (0, -1), (1, 0), (0, 1), (-1, 0)


class Box(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @classmethod
    def around(cls, middle: Tile, width: int, height: int) -> "Box":
        return cls(middle[0] - width // 2, middle[1] - height // 2, width, height)

    @property
    def middle(self) -> Tile:
        return self.left + self.width // 2, self.top + self.height // 2

    @property
    def area(self) -> tuple[slice, slice]:
        """Its part of a mask."""
        left, top, width, height = self
        return slice(max(top, 0), top + height), slice(max(left, 0), left + width)

    def grown(self, by: int) -> "Box":
        return Box(self.left - by, self.top - by, self.width + 2 * by, self.height + 2 * by)

    def joined(self, other: "Box") -> "Box":
        left, top = min(self.left, other.left), min(self.top, other.top)
        right = max(self.left + self.width, other.left + other.width)
        bottom = max(self.top + self.height, other.top + other.height)
        return Box(left, top, right - left, bottom - top)

    def mask(self, like: Bools) -> Bools:
        inside = np.zeros_like(like)
        inside[self.area] = True
        return inside


def tiles_of(mask: Bools) -> list[Tile]:
    return [(x, y) for y, x in np.argwhere(mask).tolist()]


def beside(mask: Bools, x: int, y: int) -> Bools:
    """For each tile, the one that far from it. It wraps, so keep to maps with a solid rim."""
    return np.roll(mask, (-y, -x), axis=(0, 1))


def blocks(mask: Bools) -> Bools:
    """The top left tile of every 2 x 2 block that lies in the mask."""
    return mask & beside(mask, 1, 0) & beside(mask, 0, 1) & beside(mask, 1, 1)


def covered(corners: Bools) -> Bools:
    """The tiles of those blocks."""
    return corners | beside(corners, -1, 0) | beside(corners, 0, -1) | beside(corners, -1, -1)


def inland(mask: Bools) -> Bools:
    """The tiles whose eight neighbours are in the mask too."""
    return beside(blocks(blocks(mask)), -1, -1)


def pinches(floor: Bools) -> Bools:
    """A wall tile of every gap that is one tile wide, or only a shared corner."""
    found = np.zeros_like(floor)
    for side in (-1, 1):
        found |= beside(floor, side, 0) & beside(floor, 0, 1) & ~beside(floor, side, 1)
    for side in (-1, 0, 1):
        found |= beside(floor, 1, 0) & beside(floor, 1, side) & ~beside(floor, 2, side)
        found |= beside(floor, 0, 1) & beside(floor, side, 1) & ~beside(floor, side, 2)
    return found & ~floor


def distances(mask: Bools, start: Tile) -> dict[Tile, int]:
    """Steps to every tile that can be reached, with no diagonal ones."""
    ahead, found, queue = set(tiles_of(mask)), {start: 0}, deque([start])
    while queue:
        x, y = here = queue.popleft()
        for right, down in STEPS:
            if (there := (x + right, y + down)) in ahead and there not in found:
                found[there] = found[here] + 1
                queue.append(there)
    return found


def rectangles(mask: Bools) -> list[Box]:
    """Few boxes that cover the mask exactly."""
    rest, found = np.pad(mask, (0, 1)), []
    for x, y in tiles_of(mask):
        if rest[y, x]:
            width = int(rest[y, x:].argmin())
            found.append(Box(x, y, width, int(rest[y:, x : x + width].all(axis=1).argmin())))
            rest[found[-1].area] = False
    return found
