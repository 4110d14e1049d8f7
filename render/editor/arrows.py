"""An arrow between two cells, which shows on any ground."""

import pygame
from pygame import Vector2
from pygame.typing import Point

from ..colours import NIGHT, Colour


def draw_arrow(surface: pygame.Surface, start: Point, end: Point, ink: Colour, tile: int) -> None:
    """It stops short of both points, so that what is there can still be seen."""
    if start == end:
        return
    along = (Vector2(end) - start).normalize()
    across, size = along.rotate(90), min(tile, 48)
    tail, tip = start + along * tile * 0.25, end - along * tile * 0.25
    neck = tip - along * min(size * 0.4, tip.distance_to(tail))
    shaft, head = across * max(size * 0.04, 1), across * size * 0.18
    corners = [
        tail + shaft,
        neck + shaft,
        neck + head,
        tip,
        neck - head,
        neck - shaft,
        tail - shaft,
    ]
    pygame.draw.lines(surface, NIGHT, True, corners, 3)
    pygame.draw.polygon(surface, ink, corners)
    pygame.draw.aalines(surface, ink, True, corners)
