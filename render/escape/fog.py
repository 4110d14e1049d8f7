"""The fog's soft edge on a revealed cell."""

from functools import lru_cache
from itertools import product

import numpy as np
import pygame

from ...sim.arrays import Bools, Ints
from ..colours import Colour

_AROUND = [way for way in product((-1, 0, 1), repeat=2) if any(way)]
_DEPTH = 0.2  # of a cell


def fogged_sides(seen: Bools) -> Ints:
    """For each cell, a bit for each of its eight neighbours that is in fog."""
    (height, width), fog = seen.shape, np.pad(~seen, 1).astype(np.int32)
    sides = np.zeros(seen.shape, np.int32)
    for bit, (x, y) in enumerate(_AROUND):
        sides |= fog[1 + y : 1 + y + height, 1 + x : 1 + x + width] << bit
    return sides


@lru_cache(maxsize=512)
def edge(sides: int, pixels: int, colour: Colour) -> pygame.Surface:
    along = (np.arange(pixels) + 0.5) / pixels
    gaps = {-1: along, 0: np.zeros(pixels), 1: 1 - along}
    clear = np.ones((pixels, pixels))
    for bit, (x, y) in enumerate(_AROUND):
        if sides >> bit & 1:
            clear = np.minimum(clear, np.hypot(gaps[x][:, None], gaps[y]) / _DEPTH)
    sprite = pygame.Surface((pixels, pixels), pygame.SRCALPHA)
    sprite.fill(colour)
    pygame.surfarray.pixels_alpha(sprite)[:] = 255 * (1 - clear) ** 2
    return sprite
