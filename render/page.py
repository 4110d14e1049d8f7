"""Layouts in units of their own, scaled to whatever space there is."""

from typing import Literal, Self

import pygame
from pygame import FRect, Rect, Vector2
from pygame.typing import Point

from . import text
from .art import Art
from .colours import EDGE, INK, PANEL, Colour

Anchor = Literal["midleft", "center", "midright"]


class Page:
    """Draws on a canvas at `scale` pixels a unit, from `origin`."""

    def __init__(self, canvas: pygame.Surface, scale: float, origin: Point = (0, 0)) -> None:
        self.canvas, self.scale, self._origin = canvas, scale, Vector2(origin)

    @classmethod
    def fitted(cls, canvas: pygame.Surface, size: Point) -> Self:
        """A page of `size` units, as large as fits, in the middle of the canvas."""
        scale = min(canvas.width / size[0], canvas.height / size[1])
        return cls(canvas, scale, (Vector2(canvas.size) - Vector2(size) * scale) / 2)

    def to_pixels(self, place: Point) -> Vector2:
        return self._origin + Vector2(place) * self.scale

    def from_pixels(self, pixel: Point) -> Vector2:
        return (Vector2(pixel) - self._origin) / self.scale

    def rect(self, box: FRect) -> Rect:
        corner = round(self.to_pixels(box.topleft))
        return Rect(corner, round(self.to_pixels(box.bottomright)) - corner)

    def panel(
        self, box: FRect, fill: Colour = PANEL, edge: Colour | None = None, radius: float = 8
    ) -> None:
        rect, corner = self.rect(box), round(radius * self.scale)
        pygame.draw.rect(self.canvas, fill, rect, border_radius=corner)
        if edge:
            pygame.draw.rect(self.canvas, edge, rect, max(1, round(1.6 * self.scale)), corner)

    def meter(self, box: FRect, share: float, colour: Colour) -> None:
        """A bar that is filled from the left."""
        self.panel(box, EDGE, radius=box.height / 2)
        self.panel(
            FRect(box.topleft, (box.width * share, box.height)), colour, None, box.height / 2
        )

    def text(
        self,
        words: str,
        place: Point,
        size: float,
        colour: Colour = INK,
        *,
        anchor: Anchor = "center",
        width: float = 2000,
    ) -> None:
        """One line, at most `width` units wide."""
        image = text.line(words, round(size * self.scale), colour, round(width * self.scale))
        self.canvas.blit(image, image.get_rect(**{anchor: round(self.to_pixels(place))}))

    def paragraph(
        self, words: str, box: FRect, size: float, colour: Colour = INK, most: int = 99
    ) -> None:
        """Wrapped lines from the top left of `box`, cut short after the `most`."""
        lines = text.wrapped(words, round(size * self.scale), round(box.width * self.scale))
        if len(lines) > most:
            lines = [*lines[: most - 1], " ".join(lines[most - 1 :])]
        for number, line in enumerate(lines):
            place = box.left, box.top + (number + 0.5) * size * 0.95
            self.text(line, place, size, colour, anchor="midleft", width=box.width)

    def art(
        self, art: Art, place: Point, scale: float = 1, degrees: float = 0, opacity: float = 1
    ) -> None:
        art.stamp(self.canvas, self.to_pixels(place), scale * self.scale, degrees, opacity)


def banner(canvas: pygame.Surface, words: str, colour: Colour, *, size: float, y: float) -> None:
    """Centred lines on a plate of their own. `size` and `y` are shares of the canvas."""
    points = max(18, round(min(canvas.size) * size))
    width = canvas.width - 2 * points
    images = [text.line(line, points, colour, width) for line in text.wrapped(words, points, width)]
    block = Rect(0, 0, max(image.width for image in images), images[0].height * len(images))
    plate = block.inflate(points * 1.2, points * 0.7)
    plate = plate.move_to(center=(canvas.width // 2, canvas.height * y)).clamp(canvas.get_rect())
    Page(canvas, 1).panel(FRect(plate), PANEL, EDGE, points / 4)
    block.center = plate.center
    for row, image in enumerate(images):
        canvas.blit(image, image.get_rect(midtop=(block.centerx, block.top + row * image.height)))
