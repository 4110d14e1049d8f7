"""The maze, fitted to a part of the canvas, and drawing on it in the rules' pixels."""

import numpy as np
import pygame
from pygame import Rect, Vector2

from ...sim import Scene
from ...sim.arrays import Bools
from ...sim.geometry import UNITS_PER_PIXEL
from ..art import Art
from ..colours import BLACK, WHITE, Colour, dim, mix
from ..lighting import Light, Lighting, glow
from . import palette, shapes
from .moment import place_of

_LAYOUT = ("walls", "tile_size", "start", "exit")  # the arrays that a stage is built from
_FLOOR_ALBEDO: Colour = (225, 225, 225)
_LIFE_SIZE_SCALE = 0.66  # below this, figures shrink more slowly than the maze
_MOST_ZOOM = 1.9


class Stage:
    """Draws on a picture of its own, which `show` then fits into an area."""

    def __init__(self, scene: Scene, size: tuple[int, int], most_zoom: float = _MOST_ZOOM) -> None:
        self._layout, self._size = {name: scene[name].copy() for name in _LAYOUT}, size
        walls = scene["walls"].astype(np.bool_)
        rows, columns = walls.shape
        tile = max(2, min(size[0] // columns, size[1] // rows))
        self.scale = tile * UNITS_PER_PIXEL / int(scene["tile_size"])
        self.zoom = pygame.math.clamp((_LIFE_SIZE_SCALE / self.scale) ** 0.5, 1, most_zoom)

        lip = max(1, round(tile / 20))
        albedo = _maze(walls, tile, lip, _FLOOR_ALBEDO, WHITE)
        self._lighting = Lighting(walls, tile, albedo, 1.5 * lip)
        self._unlit = _maze(walls, tile, lip, palette.UNLIT_FLOOR, palette.UNLIT_WALL_EDGE)
        for name, tint in (("start", 0.09), ("exit", 0.2)):
            x, y = (scene[name] // scene["tile_size"]).tolist()
            square = x * tile, y * tile, tile, tile
            self._unlit.fill(dim(palette.EXIT, tint), square, pygame.BLEND_ADD)
        self._exit = place_of(*scene["exit"].tolist())
        self.canvas = self._unlit.copy()

    def suits(self, scene: Scene, size: tuple[int, int]) -> bool:
        is_same = all(np.array_equal(scene[name], array) for name, array in self._layout.items())
        return is_same and size == self._size

    def clear(self) -> None:
        self.canvas.blit(self._unlit)

    def mark_exit(self) -> None:
        shapes.EXIT.stamp(self.canvas, self._exit * self.scale, self.scale)

    def show(self, area: pygame.Surface) -> None:
        """Put the picture in the middle of `area`, and black around it."""
        picture = self.canvas
        if picture.width > area.width or picture.height > area.height:  # under 2 pixels a tile
            picture = pygame.transform.smoothscale(
                picture, picture.get_rect().fit(area.get_rect()).size
            )
        area.fill(BLACK)
        area.blit(picture, picture.get_rect(center=area.get_rect().center))

    def shine(
        self,
        place: Vector2,
        radius: float,
        colour: Colour,
        heading: float | None = None,
        spread: float = 360,
    ) -> None:
        light = Light(place * self.scale, radius * self.scale, colour, heading, spread)
        self._lighting.shine(self.canvas, light)

    def glow(self, place: Vector2, radius: float, colour: Colour) -> None:
        glow(self.canvas, place * self.scale, radius * self.scale, colour)

    def spray(self, source: Vector2, puffs: list[tuple[Vector2, float, Colour]]) -> None:
        """Glows, each a place, a radius and a colour, less what walls hide from `source`."""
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

    def line(self, start: Vector2, end: Vector2, colour: Colour, width: float) -> None:
        ends = start * self.scale, end * self.scale
        pygame.draw.aaline(self.canvas, colour, *ends, self._pixels(width))

    def circle(self, centre: Vector2, radius: float, colour: Colour, width: float = 0) -> None:
        """An outline, or a disc if it has no width."""
        stroke = self._pixels(width) if width else 0
        pygame.draw.aacircle(self.canvas, colour, centre * self.scale, radius * self.scale, stroke)

    def _pixels(self, width: float) -> int:
        return max(1, round(width * self.zoom * self.scale))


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
