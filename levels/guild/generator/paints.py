"""Colours, and textures that repeat without a seam."""

from itertools import product
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor, ImageFilter

from ....sim.arrays import Bools
from ...dice import Dice

Shades: TypeAlias = NDArray[np.float64]

# A cell's width and height in pixels, how far its middle strays, and how dark its joints are.
PATTERNS = {
    "earth": (64, 64, 30, 0.0),
    "cracked": (64, 51.2, 22, 0.13),
    "cobbles": (256 / 12, 256 / 14, 5, 0.13),
    "flags": (256 / 6, 32, 0, 0.18),
    "slabs": (64, 64, 0, 0.2),
    "boards": (256 / 3, 16, 0, 0.2),
    "bricks": (16, 8, 0, 0.36),
    "ashlar": (32, 32 / 3, 0, 0.36),
    "rock": (64 / 5, 32, 6, 0.26),
    "clay": (32, 8, 5, 0.16),
    "stakes": (8, 64, 0, 0.45),
}


def colour(code: str) -> Shades:
    return np.array(ImageColor.getrgb(code), np.float64)


def blurred(mask: Bools, pixels: float) -> Shades:
    """From 0 to 1."""
    image = Image.fromarray(mask.astype(np.uint8) * np.uint8(255))
    return np.asarray(image.filter(ImageFilter.GaussianBlur(pixels)), np.float64) / 255


def picture(colours: Shades, opacity: Shades | float = 1) -> Image.Image:
    """From (rows, columns, 3) up to 255, and opacity up to 1. Coarse steps keep files small."""
    alpha = np.broadcast_to(np.round(np.multiply(opacity, 15)) * 17, colours.shape[:2])[..., None]
    steps = np.round(colours / 2) * 2 * (alpha > 0)
    return Image.fromarray(np.dstack([steps, alpha]).clip(0, 255).astype(np.uint8))


def clouds(dice: Dice, side: int, cells: int) -> Shades:
    """(side, side): smooth, from about -1 to 1."""
    knots = np.array([dice.choice(range(-100, 101)) for _ in range(cells**2)], np.float32) / 100
    image = Image.fromarray(np.tile(knots.reshape(cells, cells), (3, 3)))
    middle = cells, cells, 2 * cells, 2 * cells
    return np.asarray(image.resize((side, side), Image.Resampling.BICUBIC, middle), np.float64)


def texture(dice: Dice, pattern: str, side: int) -> Shades:
    """(side, side): brightness around 1, of stones with joints between them."""
    width, height, stray, joint = PATTERNS[pattern]
    columns, rows = round(side / width), round(side / height)
    y, x = np.indices((side, side))
    row = (y // height).astype(int)
    stones = row * columns + ((x / width + row % 2 / 2) % columns).astype(int)
    if stray:  # each pixel is the stone's whose middle is nearest
        nearest = np.full((side, side), np.inf)
        for stone, (down, across) in enumerate(product(range(rows), range(columns))):
            middle = (across + down % 2 / 2) * width, down * height
            gap_x, gap_y = (
                (np.arange(side) - own - dice.choice(range(-stray, stray + 1)) + side / 2) % side
                - side / 2
                for own in middle
            )
            gaps = gap_x**2 + gap_y[:, None] ** 2
            stones[gaps < nearest] = stone
            nearest = np.minimum(nearest, gaps)
    tones = np.array([dice.choice(range(-2, 3)) for _ in range(rows * columns)]) * joint / 9
    is_joint = (stones != np.roll(stones, -1, 0)) | (stones != np.roll(stones, -1, 1))
    is_lit = np.roll(is_joint, 1, 0) & ~is_joint
    shades: Shades = 1 + tones[stones] - joint * is_joint + joint / 2.5 * is_lit
    return shades
