"""Pictures of ground, walls and pools. An edge's tile follows from the 3 x 3 tiles around it."""

import numpy as np
from PIL import Image

from ....sim.arrays import Bools
from ....sim.guild.codes import TILE_PIXELS
from ...dice import Dice
from .homes import Home
from .paints import Shades, blurred, clouds, colour, picture, texture

REPEAT = 8  # tiles, after which the ground does
_FACE = 24  # pixels: the height of a wall
_MIDDLE = (slice(TILE_PIXELS, 2 * TILE_PIXELS),) * 2
_BUILT = "bricks", "ashlar", "stakes"  # walls with square corners


class Terrain:
    def __init__(self, dice: Dice, home: Home) -> None:
        self._home = home
        self._stone = colour(home.stone)
        self._top = self._stone * 0.17 + 6
        side = REPEAT * TILE_PIXELS
        mottle = np.round(clouds(dice, side, 7) * 1.6 + clouds(dice, side, 30) * 0.8) * 0.022
        grit = (clouds(dice, side, 90) > 0.92) * 0.07
        shades = texture(dice, home.ground, side) + mottle - grit
        self.ground = picture(shades[..., None] * colour(home.soil))
        self.depths = picture(np.tile(self._top, (TILE_PIXELS, TILE_PIXELS, 1)))
        self._masonry = texture(dice, home.walls, 2 * TILE_PIXELS)[:TILE_PIXELS]
        self._ragged = np.tile(clouds(dice, TILE_PIXELS, 4), (3, 3))
        self._ripples = clouds(dice, TILE_PIXELS, 8)

    def wall(self, half: int, around: Bools) -> Image.Image:
        """A dark top with a pale rim, a lit face to the south, and its shadow on the floor."""
        is_built = self._home.walls in _BUILT
        solid = _spread(around, 1) > 0.5
        if not is_built:
            solid = _spread(around, 9) + self._ragged * 0.06 > 0.5
        below = np.pad(solid, ((0, _FACE), (0, 0)), "edge")
        depth = np.sum([below[step : step + len(solid)] for step in range(1, _FACE + 1)], axis=0)
        top = solid & (depth == _FACE)
        masonry = np.hsplit(self._masonry, 2)[half]  # masonry repeats after two tiles
        light = masonry * (0.66 + np.round(depth[_MIDDLE] / 4) * 0.075)
        rim = np.round((1 - blurred(top, 4.5)[_MIDDLE]) * 16) / 6
        crown = self._top + rim.clip(0, 1)[..., None] * (self._stone * 0.9 - self._top)
        colours = np.where(top[_MIDDLE][..., None], crown, light[..., None] * self._stone)
        shadow = (blurred(np.roll(solid, 4, 0), 6)[_MIDDLE] * 0.75).clip(0, 0.55)
        is_wall = solid[_MIDDLE]
        return picture(colours * is_wall[..., None], np.maximum(is_wall, shadow))

    def pool(self, dice: Dice, columns: int, rows: int) -> Image.Image:
        """Shallow or flat, so that the ground shows through, and with a glow around it."""
        width, height = columns * TILE_PIXELS, rows * TILE_PIXELS
        y, x = np.indices((height, width))
        reach = np.hypot(2 * x / width - 1, 2 * y / height - 1)
        inside = reach + clouds(dice, width, 5)[:height] * 0.17 < 0.72
        shore = inside & (blurred(inside, 1.5) < 0.85)
        light = 1 + 0.25 * shore + 0.14 * (np.tile(self._ripples, (rows, columns)) > 0.7)
        opacity = np.where(inside, 0.62, blurred(inside, 5) * 0.5)
        return picture(light[..., None] * colour(self._home.pools), opacity)

    def runner(self, around: Bools) -> Image.Image:
        """A carpet or a channel, with a border."""
        level = _spread(around, 4)[_MIDDLE]
        light = np.select([level < 0.76, level < 0.88], [0.6, 1.3], 1 + 0.1 * (self._ripples > 0.6))
        return picture(light[..., None] * colour(self._home.runner), np.where(level > 0.6, 0.75, 0))


def _spread(around: Bools, pixels: float) -> Shades:
    return blurred(around.repeat(TILE_PIXELS, 0).repeat(TILE_PIXELS, 1), pixels)
