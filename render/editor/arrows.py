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
    for colour, rim in (NIGHT, 1.5), (ink, 0):
        shaft, head = across * (max(size * 0.03, 0.5) + rim), across * (size * 0.18 + 2 * rim)
        base, point = neck - along * rim, tip + along * 2 * rim
        left = [tail + shaft, base + shaft, base + head]
        right = [base - head, base - shaft, tail - shaft]
        pygame.draw.polygon(surface, colour, [round(at) for at in (*left, point, *right)])
        pygame.draw.aalines(surface, colour, True, [*left, point, *right])
