"""A canvas with a camera on it, and the strokes that all of a dwelling is drawn with."""

import math
import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate

import pygame
from pygame import Vector2

from ...sim.guild.codes import TILE_PIXELS
from .. import text
from ..art import Art
from ..colours import BLACK, Colour, dim
from ..framing import Frame
from ..painter import View
from ..soft_light import Shape, glow

_TILES_IN_VIEW = 30 * 20
_FEWEST_TILES = 13  # on the short side of a view that is long and thin
_STEP_BACK = 0.8  # of the scale, for a view that is not asked to follow closely
_SMALLEST_TEXT = 15  # pixels
_GLOW_LEVELS = 8


def scale_for(size: tuple[int, int], view: View) -> float:
    """With whole pixels to a tile."""
    pixels = min(math.sqrt(size[0] * size[1] / _TILES_IN_VIEW), min(size) / _FEWEST_TILES)
    return max(round(pixels * (1 if view.follows else _STEP_BACK)), 1) / TILE_PIXELS


class Stage:
    """Places and lengths are in the game's pixels."""

    def __init__(self, canvas: pygame.Surface, frame: Frame, view: View) -> None:
        self.canvas, self.frame, self.view = canvas, frame, view
        self.scale, self.at = frame.scale, frame.to_pixels

    def width(self, length: float) -> int:
        return max(round(length * self.scale), 1)

    def blit(self, image: pygame.Surface, place: Vector2, opacity: float = 1) -> None:
        image.set_alpha(255 if opacity >= 1 else round(255 * max(opacity, 0)))
        self.canvas.blit(image, image.get_rect(center=place * self.scale + self.frame.origin))

    def stamp(self, art: Art, place: Vector2, radius: float, degrees: float = 0) -> None:
        art.stamp(self.canvas, self.at(place), radius * self.scale / art.reach, degrees)

    def disc(self, place: Vector2, radius: float, colour: Colour) -> None:
        pygame.draw.circle(self.canvas, colour, self.at(place), max(radius * self.scale, 1))

    def ring(self, place: Vector2, radius: float, colour: Colour, width: float = 2) -> None:
        centre = self.at(place)
        pygame.draw.circle(self.canvas, colour, centre, radius * self.scale, self.width(width))

    def line(self, places: Sequence[Vector2], colour: Colour, width: float = 2) -> None:
        pygame.draw.lines(self.canvas, colour, False, [*map(self.at, places)], self.width(width))

    def polygon(self, places: Sequence[Vector2], colour: Colour) -> None:
        pygame.draw.polygon(self.canvas, colour, [*map(self.at, places)])

    def glow(
        self, place: Vector2, radius: float, colour: Colour, strength: float, shape: Shape = "pool"
    ) -> None:
        if level := round(min(max(strength, 0), 1) * _GLOW_LEVELS):
            image = _glow(shape, self.width(radius), colour, level)
            box = image.get_rect(center=self.at(place))
            self.canvas.blit(image, box, special_flags=pygame.BLEND_ADD)

    def label(
        self, words: str, place: Vector2, size: float, colour: Colour, opacity: float = 1
    ) -> None:
        """Nothing in a view from so far off that words would hide it."""
        if self.scale > 0.35:
            points = max(self.width(size), _SMALLEST_TEXT)
            self.blit(outlined(words, points, colour), place, opacity)


def arc(radius: float, heading: float, degrees: float) -> list[Vector2]:
    """Points round the origin. The heading is clockwise from the right."""
    count = max(round(degrees * math.sqrt(radius) / 130), 2)
    first = Vector2(radius, 0).rotate(heading - degrees / 2)
    return [first.rotate(degrees * number / count) for number in range(count + 1)]


def heading_of(way: Vector2) -> float:
    return math.degrees(math.atan2(way.y, way.x))


@lru_cache(maxsize=256)
def lettered(words: str, size: int, colour: Colour) -> pygame.Surface:
    """Setting a line takes a millisecond, so one with digits is put together from its parts."""
    parts = [text.line(part, size, colour, 20 * size) for part in re.findall(r"\d|\D+", words)]
    image = pygame.Surface((sum(part.width for part in parts), parts[0].height), pygame.SRCALPHA)
    lefts = accumulate((part.width for part in parts), initial=0)
    image.fblits([(part, (left, 0)) for part, left in zip(parts, lefts, strict=False)])
    return image


@lru_cache(maxsize=512)
def outlined(words: str, size: int, colour: Colour) -> pygame.Surface:
    """Text that can be read on any ground."""
    face, edge = lettered(words, size, colour), max(size // 18, 1)
    shade = face.copy()
    shade.fill(BLACK, special_flags=pygame.BLEND_MULT)
    image = pygame.Surface((face.width + 2 * edge, face.height + 2 * edge), pygame.SRCALPHA)
    image.fblits([(shade, (x * edge, y * edge)) for x in range(3) for y in range(3)])
    image.blit(face, (edge, edge))
    return image


@lru_cache(maxsize=256)
def _glow(shape: Shape, radius: int, colour: Colour, level: int) -> pygame.Surface:
    return glow(shape, radius, dim(colour, level / _GLOW_LEVELS))
