"""Soft, coloured light on a picture of a map, and glows to lay over it."""

import math
from functools import lru_cache
from typing import Literal

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import FRect, Rect, Vector2

from ..sim.arrays import Floats
from .colours import Colour
from .framing import Frame
from .light_field import field_of
from .lighting import Light
from .sightlines import Sightlines

Shape = Literal["pool", "spot", "wave"]  # as a lamp casts it, with a hot core, or a ring

_FINEST = 20  # cells along a tile
_CELL_PIXELS = 2  # at the least
_MOST_CELLS = 50  # along a radius, which bounds the cost of a huge light
_FIELDS_KEPT = 128  # for the lights that stand still
_LARGEST_KEPT = 128  # pixels across a glow


class SoftLight:
    """Lights a picture of one map: `shine` each light on it, and then `settle` it.

    The picture is the map at half its brightness under white light, and stays so until then.
    """

    def __init__(self, sight: Sightlines) -> None:
        self._sight = sight
        self._beams: list[tuple[pygame.Surface, Rect]] = []
        self._fields: dict[tuple[object, ...], tuple[pygame.Surface, FRect]] = {}

    def shine(self, canvas: pygame.Surface, frame: Frame, light: Light) -> None:
        if light.radius < 1 or not light.spread:
            return
        finest = min(frame.scale / _CELL_PIXELS, _MOST_CELLS / light.radius) * self._sight.tile
        cells = min(math.ceil(finest), _FINEST)
        key = *light.place, light.radius, light.colour, light.heading, light.spread, cells
        if (kept := self._fields.pop(key, None)) is None:
            field, span = field_of(light, self._sight, cells)
            kept = picture_of(field, light.colour), span
        self._fields[key] = kept
        if len(self._fields) > _FIELDS_KEPT:
            del self._fields[next(iter(self._fields))]
        box = frame.rect(kept[1])
        self._cast(canvas, pygame.transform.smoothscale(kept[0], box.size), box)

    def pool(self, canvas: pygame.Surface, centre: Vector2, radius: float, colour: Colour) -> None:
        """A small light, which casts no shadow. Its centre and radius are in pixels."""
        beam = glow("pool", radius, colour).copy()
        self._cast(canvas, beam, beam.get_rect(center=round(centre)))

    def settle(self, canvas: pygame.Surface, ambient: Colour, *, is_faint: bool = False) -> None:
        """Darken the canvas to `ambient`, and add the lights: at half strength if `is_faint`."""
        canvas.fill(ambient, special_flags=pygame.BLEND_MULT)
        canvas.fblits(self._beams * (1 if is_faint else 2), pygame.BLEND_ADD)
        self._beams = []

    def _cast(self, canvas: pygame.Surface, beam: pygame.Surface, box: Rect) -> None:
        beam.blit(canvas, (-box.x, -box.y), special_flags=pygame.BLEND_MULT)
        self._beams.append((beam, box))


def glow(shape: Shape, radius: float, colour: Colour) -> pygame.Surface:
    """A round light, to be added to a picture. It may be shared."""
    side = 2 * max(1, round(radius))
    return (_kept_glow if side <= _LARGEST_KEPT else _glow)(shape, side, colour)


def picture_of(brightness: Floats, colour: Colour) -> pygame.Surface:
    """From (rows, columns) of shares of a colour."""
    picture = pygame.Surface(brightness.shape[::-1], depth=32)
    pixels = _shades(colour).take((brightness * 255).astype(np.intp))
    picture.get_buffer().write(pixels.tobytes())
    return picture


@lru_cache(maxsize=256)
def _shades(colour: Colour) -> NDArray[np.uint32]:
    """The pixels from black to a colour."""
    red, green, blue = (np.arange(256) * np.array(colour)[:, None] + 127) // 255
    pixels: NDArray[np.uint32] = (red << 16 | green << 8 | blue).astype(np.uint32)
    return pixels


def _glow(shape: Shape, side: int, colour: Colour) -> pygame.Surface:
    tinted = _white_glow(shape).copy()
    tinted.fill(colour, special_flags=pygame.BLEND_MULT)
    return pygame.transform.smoothscale(tinted, (side, side))


_kept_glow = lru_cache(maxsize=512)(_glow)


@lru_cache(maxsize=4)
def _white_glow(shape: Shape) -> pygame.Surface:
    axis = np.linspace(-1, 1, 96 if shape == "wave" else 40, dtype=np.float32)
    distance = np.minimum(np.hypot(axis[:, None], axis), 1)
    if shape == "wave":
        brightness = np.minimum((distance / 0.93) ** 14, (1 - distance) / 0.07)
    else:
        brightness = (1 - distance**2) ** (1.5 if shape == "pool" else 4)
    return picture_of(brightness, (255, 255, 255))
