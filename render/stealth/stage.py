"""Drawing on the maze in the rules' pixels. `viewport.py` and `seat_stage.py` each light it."""

from abc import ABC, abstractmethod

import pygame
from pygame import Vector2

from ..art import Art
from ..colours import Colour
from ..lighting import Light

_LIFE_SIZE_SCALE = 0.66  # below this, figures shrink more slowly than the maze

Puff = tuple[Vector2, float, Colour]  # a glow's place, radius and colour


def zoom_at(scale: float, most: float) -> float:
    """How many times their true size figures are drawn."""
    return pygame.math.clamp((_LIFE_SIZE_SCALE / scale) ** 0.5, 1, most)


class Stage(ABC):
    canvas: pygame.Surface
    scale: float  # pixels of the canvas to one of the rules'
    zoom: float

    @abstractmethod
    def to_pixels(self, place: Vector2) -> Vector2: ...

    @abstractmethod
    def shine(self, light: Light) -> None:
        """Light the maze."""

    @abstractmethod
    def glow(self, place: Vector2, radius: float, colour: Colour) -> None:
        """Add a spot of light over all that is drawn so far."""

    @abstractmethod
    def spray(self, source: Vector2, puffs: list[Puff]) -> None:
        """Glows, less what walls hide from `source`."""

    @abstractmethod
    def figure(
        self, art: Art, place: Vector2, *, size: float = 1, heading: float = 0, opacity: float = 1
    ) -> None: ...

    def line(self, start: Vector2, end: Vector2, colour: Colour, width: float) -> None:
        ends = self.to_pixels(start), self.to_pixels(end)
        pygame.draw.aaline(self.canvas, colour, *ends, self._pixels(width))

    def circle(self, centre: Vector2, radius: float, colour: Colour, width: float = 0) -> None:
        """An outline, or a disc if it has no width."""
        stroke = self._pixels(width) if width else 0
        pygame.draw.aacircle(
            self.canvas, colour, self.to_pixels(centre), radius * self.scale, stroke
        )

    def _pixels(self, width: float) -> int:
        return max(1, round(width * self.zoom * self.scale))
