"""Coloured light with hard shadows, for small pictures. `soft_light.py` is for large ones.

The stealth game's `pixels` observation is lit by this, so what it draws must not change.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias

import numpy as np
import pygame
from pygame import Rect, Vector2

from ..sim.arrays import Bools
from .colours import BLACK, Colour

Face: TypeAlias = tuple[Vector2, Vector2]  # a wall's side; the floor is to its left on the screen

_ARC_STEP = 6  # degrees between the corners of a cone's far edge
_CONE_EDGE = 0.26  # how bright a cone still is where it ends, so that its reach can be seen


@dataclass(frozen=True)
class Light:
    """A soft disc of light or, given a heading, a cone with a sharp edge."""

    place: Vector2
    radius: float
    colour: Colour
    heading: float | None = None  # degrees clockwise from the right
    spread: float = 360


class Lighting:
    """Lights one map. Its methods draw on a canvas that is exactly the map, in pixels."""

    def __init__(self, walls: Bools, tile: int, albedo: pygame.Surface, lip: float) -> None:
        """`albedo` is the map under white light. Light reaches `lip` pixels into a wall."""
        self._tile, self._albedo, self._lip = tile, albedo, lip
        self._faces = _faces_by_tile(walls, tile)
        self._longest = math.hypot(*albedo.size)

    def shine(self, canvas: pygame.Surface, light: Light) -> None:
        radius = math.ceil(min(light.radius, self._longest))
        if radius < 1:
            return
        disc = Rect(round(light.place) - Vector2(radius), (2 * radius, 2 * radius))
        outline = _outline(light, radius)
        box = (_bounds(outline) if outline else disc).clip(disc).clip(canvas.get_rect())
        layer = pygame.Surface(box.size, depth=32)
        if outline:
            _fill(layer, [corner - box.topleft for corner in outline], light.colour)
        else:
            layer.fill(light.colour)
        falloff = _falloff(radius, is_cone=bool(outline))
        layer.blit(falloff, disc.move(-box.x, -box.y), special_flags=pygame.BLEND_MULT)
        layer.blit(self._albedo, (0, 0), box, pygame.BLEND_MULT)
        self.add(canvas, layer, box, light.place)

    def add(
        self, canvas: pygame.Surface, layer: pygame.Surface, box: Rect, source: Vector2
    ) -> None:
        """Add a layer of light at `box`, less what walls hide from its source."""
        origin = source - box.topleft
        beyond = 1.5 * math.hypot(*box.size)  # so that a shadow's far side lies outside the box
        for start, end in self._faces_in(box):
            first, second = start - source, end - source
            if first.cross(second) < 0 and box.clipline(start, end):  # it faces the source
                left, right = first.normalize(), second.normalize()
                near = [first + left * self._lip, second + right * self._lip]
                far = [ray * beyond for ray in (right, (left + right).normalize(), left)]
                _fill(layer, [origin + corner for corner in near + far], BLACK)
        canvas.blit(layer, box, special_flags=pygame.BLEND_ADD)

    def _faces_in(self, box: Rect) -> Iterator[Face]:
        for y in range(box.top // self._tile, box.bottom // self._tile + 1):
            for x in range(box.left // self._tile, box.right // self._tile + 1):
                yield from self._faces.get((x, y), ())


def glow(canvas: pygame.Surface, centre: Vector2, radius: float, colour: Colour) -> None:
    """Add a soft spot of light that no wall stops."""
    spot = _spot(max(1, round(radius)), colour)
    canvas.blit(spot, spot.get_rect(center=round(centre)), special_flags=pygame.BLEND_ADD)


def _faces_by_tile(walls: Bools, tile: int) -> dict[tuple[int, int], list[Face]]:
    """Each wall tile's sides that border on floor."""
    is_floor = np.pad(~walls, 1).tolist()
    faces = {}
    for y, x in np.argwhere(walls).tolist():
        corners = [
            Vector2(x + a, y + b) * tile for a, b in ((0, 0), (1, 0), (1, 1), (0, 1), (0, 0))
        ]
        faces[x, y] = [
            (corners[side], corners[side + 1])
            for side, (across, down) in enumerate(((0, -1), (1, 0), (0, 1), (-1, 0)))
            if is_floor[y + 1 + down][x + 1 + across]
        ]
    return faces


def _outline(light: Light, radius: int) -> list[Vector2]:
    if light.heading is None:
        return []
    steps = max(1, math.ceil(light.spread / _ARC_STEP))
    edge = Vector2(radius + 1, 0).rotate(light.heading - light.spread / 2)
    arc = (edge.rotate(light.spread * step / steps) for step in range(steps + 1))
    return [light.place, *(light.place + point for point in arc)]


def _bounds(points: list[Vector2]) -> Rect:
    xs, ys = [point.x for point in points], [point.y for point in points]
    return Rect(min(xs) - 1, min(ys) - 1, max(xs) - min(xs) + 4, max(ys) - min(ys) + 4)


def _fill(layer: pygame.Surface, corners: list[Vector2], colour: Colour) -> None:
    """A polygon with smooth edges."""
    pixels = [round(corner) for corner in corners]
    pygame.draw.polygon(layer, colour, pixels)
    pygame.draw.aalines(layer, colour, True, pixels)


@lru_cache(maxsize=64)
def _falloff(radius: int, *, is_cone: bool) -> pygame.Surface:
    """A grey disc, brightest in the middle."""
    axis = (np.arange(2 * radius, dtype=np.float32) + 0.5) / radius - 1
    distance = np.minimum(np.hypot(axis[:, None], axis), 1)
    if is_cone:
        feather = np.minimum((1 - distance) * radius / 2, 1)  # over the last 2 pixels
        brightness = (_CONE_EDGE + (1 - _CONE_EDGE) * (1 - distance) ** 1.3) * feather
    else:
        brightness = (1 - distance**2) ** 1.5
    disc = pygame.Surface(distance.shape, depth=32)
    pygame.surfarray.blit_array(disc, (brightness * 255).astype(np.uint32) * 0x010101)
    return disc


@lru_cache(maxsize=256)
def _spot(radius: int, colour: Colour) -> pygame.Surface:
    spot = pygame.Surface((2 * radius, 2 * radius), depth=32)
    spot.fill(colour)
    for _ in range(2):  # squared, for a hot core
        spot.blit(_falloff(radius, is_cone=False), special_flags=pygame.BLEND_MULT)
    return spot
