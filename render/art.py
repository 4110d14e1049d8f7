"""Vector art: SVG shapes, drawn smooth at any size and angle."""

import io
import math
from dataclasses import dataclass
from functools import lru_cache

import pygame
from pygame.typing import Point

_ANGLE_STEP = 5  # degrees; coarse enough for the cache to hold


@dataclass(frozen=True)
class Art:
    """SVG elements around the origin. None strays further than `reach` from it."""

    shapes: str
    reach: float
    aspect: float = 1  # it may stray this many times as far sideways, if it is never turned

    def placed(self, x: float, y: float, degrees: float = 0, scale: float = 1) -> str:
        """Its shapes, as a part of a larger picture."""
        transform = f"translate({x} {y}) rotate({degrees}) scale({scale})"
        return f'<g transform="{transform}">{self.shapes}</g>'

    def stamp(
        self,
        canvas: pygame.Surface,
        centre: Point,
        scale: float,
        degrees: float = 0,
        opacity: float = 1,
    ) -> None:
        """Draw it at `scale` pixels a unit, turned clockwise."""
        sprite = self.sprite(scale, degrees)
        sprite.set_alpha(round(255 * opacity))
        canvas.blit(sprite, sprite.get_rect(center=(round(centre[0]), round(centre[1]))))

    def sprite(self, scale: float, degrees: float = 0) -> pygame.Surface:
        """Its picture, which is shared. Each new scale or angle takes a while to draw."""
        return _rasterise(self, scale, round(degrees / _ANGLE_STEP) * _ANGLE_STEP % 360)


@lru_cache(maxsize=1024)
def _rasterise(art: Art, scale: float, degrees: int) -> pygame.Surface:
    x, y = math.ceil(art.reach * art.aspect * scale) + 1, math.ceil(art.reach * scale) + 1
    svg = (
        f'<svg width="{2 * x}" height="{2 * y}" stroke-linecap="round" stroke-linejoin="round">'
        f"{art.placed(x, y, degrees, scale)}</svg>"
    )
    loaded = pygame.image.load(io.BytesIO(svg.encode()), "art.svg")
    sprite = pygame.Surface(loaded.size, pygame.SRCALPHA, 32)  # the pixel order that blits fast
    sprite.blit(loaded)
    return sprite
