"""The plain maze of the `pixels` observation. Policies are trained on it: no pixel may change."""

import numpy as np
import pygame
from pygame import Rect, Vector2

from ...sim import Scene
from ...sim.arrays import Bools
from ...sim.geometry import UNITS_PER_PIXEL
from ..art import Art
from ..colours import BLACK, WHITE, Colour, dim, mix
from ..lighting import Light, Lighting, glow
from . import palette
from .stage import Puff, Stage, zoom_at

_FLOOR_ALBEDO: Colour = (225, 225, 225)
_MOST_ZOOM = 1.25  # any more, and a crowd would hide itself


class SeatStage(Stage):
    """Draws on a picture of its own: the whole maze, at `tile` pixels a tile."""

    def __init__(self, scene: Scene, tile: int) -> None:
        walls, tile = scene["walls"].astype(np.bool_), max(2, tile)
        self.scale = tile * UNITS_PER_PIXEL / int(scene["tile_size"])
        self.zoom = zoom_at(self.scale, _MOST_ZOOM)

        lip = max(1, round(tile / 20))
        albedo = _maze(walls, tile, lip, _FLOOR_ALBEDO, WHITE)
        self._lighting = Lighting(walls, tile, albedo, 1.5 * lip)
        self._unlit = _maze(walls, tile, lip, palette.UNLIT_FLOOR, palette.UNLIT_WALL_EDGE)
        for name, tint in (("start", 0.09), ("exit", 0.2)):
            x, y = (scene[name] // scene["tile_size"]).tolist()
            square = x * tile, y * tile, tile, tile
            self._unlit.fill(dim(palette.EXIT, tint), square, pygame.BLEND_ADD)
        self.canvas = self._unlit.copy()

    def clear(self) -> None:
        self.canvas.blit(self._unlit)

    def to_pixels(self, place: Vector2) -> Vector2:
        return place * self.scale

    def shine(self, light: Light) -> None:
        place, radius = light.place * self.scale, light.radius * self.scale
        scaled = Light(place, radius, light.colour, light.heading, light.spread)
        self._lighting.shine(self.canvas, scaled)

    def glow(self, place: Vector2, radius: float, colour: Colour) -> None:
        glow(self.canvas, place * self.scale, radius * self.scale, colour)

    def spray(self, source: Vector2, puffs: list[Puff]) -> None:
        spots = [(place * self.scale, size * self.scale, colour) for place, size, colour in puffs]
        squares = [Rect(centre - Vector2(size), Vector2(2 * size + 1)) for centre, size, _ in spots]
        box = Rect(source * self.scale, (1, 1)).unionall(squares).clip(self.canvas.get_rect())
        layer = pygame.Surface(box.size, depth=32)
        for centre, size, colour in spots:
            glow(layer, centre - box.topleft, size, colour)
        self._lighting.add(self.canvas, layer, box, source * self.scale)

    def figure(
        self, art: Art, place: Vector2, *, size: float = 1, heading: float = 0, opacity: float = 1
    ) -> None:
        art.stamp(self.canvas, place * self.scale, size * self.zoom * self.scale, heading, opacity)


def _maze(walls: Bools, tile: int, lip: int, floor: Colour, edge: Colour) -> pygame.Surface:
    """Paved floor, and black walls with a lip."""
    maze = pygame.Surface((walls.shape[1] * tile, walls.shape[0] * tile), depth=32)
    squares = [Rect(x * tile, y * tile, tile, tile) for y, x in np.argwhere(~walls).tolist()]
    for square in squares:
        maze.fill(edge, square.inflate(2 * lip, 2 * lip).clip(maze.get_rect()))
    paving = pygame.Surface((tile, tile), depth=32)
    paving.fill(floor)
    if tile >= 16:
        for at in (0, tile // 2):
            joint = mix(floor, BLACK, 0.12 if at else 0.24)
            paving.fill(joint, (at, 0, 1, tile))
            paving.fill(joint, (0, at, tile, 1))
    maze.fblits([(paving, square) for square in squares])
    return maze
