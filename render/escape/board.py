"""The room on a canvas: its cells under the fog, and the player."""

import math
from functools import lru_cache

import numpy as np
import pygame
from pygame import Vector2
from pygame.math import clamp
from pygame.typing import Point

from ...sim.escape.level import Cell
from ..art import Art
from ..colours import BLACK, INK, Colour, mix
from ..framing import Frame
from . import fog, icons, pictures
from .moment import Moment

_FEWEST_CELLS = 7  # on the short side, however small the room
_SMALLEST, _CLOSE = (26, 27), (36, 17)  # a cell's least pixels, and most cells across a square view
_ITEM_SIZE = 0.8
_MARGIN = 0.2  # cells around the room


def framed(size: tuple[int, int], moment: Moment, player: Vector2, *, follows: bool) -> Frame:
    """The whole room, unless that is too small to play in. A cell is an even number of pixels."""
    extent = Vector2(moment.width, moment.height)
    whole = min(size[axis] / (extent[axis] + 2 * _MARGIN) for axis in (0, 1))
    smallest, close = (max(px, math.sqrt(size[0] * size[1]) / n) for px, n in (_SMALLEST, _CLOSE))
    pixels = min(close if follows and whole < smallest else whole, min(size) / _FEWEST_CELLS)
    pixels = pixels // 2 * 2 if pixels >= 8 else max(pixels // 1, 1)
    centre = extent / 2
    for axis in (0, 1):
        play = max(extent[axis] + 2 * _MARGIN - size[axis] / pixels, 0) / 2
        centre[axis] += clamp(player[axis] + 0.5 - centre[axis], -play, play)
    return Frame.around(size, pixels, centre)


class Board:
    """Places are in cells, and name a cell by its own x and y."""

    def __init__(self, canvas: pygame.Surface, frame: Frame, moment: Moment) -> None:
        self.canvas, self.frame, self.moment = canvas, frame, moment
        self.pixels = int(frame.scale)

    def centre_of(self, place: Point) -> Vector2:
        return self.frame.to_pixels(Vector2(place) + Vector2(0.5))

    def cell_at(self, pixel: Point) -> Cell:
        x, y = (Vector2(pixel) - self.frame.origin) / self.pixels
        return math.floor(x), math.floor(y)

    def stamp(
        self, art: Art, place: Point, size: float = 1, degrees: float = 0, opacity: float = 1
    ) -> None:
        scale = size * self.pixels / pictures.SIDE
        art.stamp(self.canvas, self.centre_of(place), scale, degrees, opacity)

    def draw_room(self, before: Moment, blend: float, *, is_lit: bool) -> None:
        """Cells that `before` had not revealed fade in."""
        moment, dressing, pixels = self.moment, self.moment.dressing, self.pixels
        scene, view = moment.scene, self.frame.seen
        left, top = max(math.floor(view.left), 0), max(math.floor(view.top), 0)
        window = slice(top, math.ceil(view.bottom)), slice(left, math.ceil(view.right))
        seen = (scene["seen"] != 0) | is_lit
        self.canvas.fill(dressing.colours.background)
        self._draw_fog(range(moment.width)[window[1]], range(moment.height)[window[0]])

        def revealed(grid: np.ndarray) -> list[Cell]:
            rows, columns = np.nonzero(seen[window] & (grid[window] != 0))
            return [*zip((columns + left).tolist(), (rows + top).tolist(), strict=True)]

        plain: dict[int, pygame.Surface] = {}
        for x, y in revealed(seen):
            code = int(scene["tiles"][y, x])
            if code not in plain or dressing.tiles[code].config:
                plain[code] = _square(moment.picture((x, y)), pixels)
            self._blit(plain[code], (x, y))
        for cell in revealed(scene["danger"]):
            self.stamp(icons.stripes(dressing.colours.danger), cell)
        sides = fog.fogged_sides(seen)
        for x, y in revealed(sides):
            self._blit(fog.edge(int(sides[y, x]), pixels, dressing.fog), (x, y))
        for cell in revealed(scene["items"]):
            self.stamp(dressing.item_picture(moment.at("items", cell)), cell, _ITEM_SIZE)
        if blend < 1 and not is_lit:
            veil = pygame.Surface((pixels, pixels))
            veil.fill(dressing.fog)
            veil.set_alpha(round(255 * (1 - blend)))
            for cell in revealed(before.scene["seen"] == 0):
                self._blit(veil, cell)
        for number, mission in enumerate(dressing.missions):
            if mission["type"] == "reach" and not moment.done[number]:
                opacity = 1 if moment.is_due(number) else 0.45
                self.stamp(icons.flag(dressing.colours.accent), mission["place"], opacity=opacity)

    def draw_player(self, place: Vector2, hop: float = 0, opacity: float = 1) -> None:
        """What lies underfoot shows at the cell's corner too, since the player hides it."""
        moment, dressing = self.moment, self.moment.dressing
        self.stamp(icons.SHADOW, place, opacity=opacity)
        self.stamp(icons.pointer(INK), place, 1, 90 * (moment.facing - 1), 0.8 * opacity)
        self.stamp(pictures.player_art(dressing.theme), place - (0, hop), opacity=opacity)
        if moment.underfoot and place == Vector2(moment.place):
            self.stamp(dressing.item_picture(moment.underfoot), place + Vector2(0.3), 0.5)

    def _draw_fog(self, columns: range, rows: range) -> None:
        """With a faint grid, by which to count the steps."""
        colour, frame = self.moment.dressing.fog, self.frame
        room = frame.rect(pygame.FRect(0, 0, self.moment.width, self.moment.height))
        room = room.clip(self.canvas.get_rect())
        self.canvas.fill(colour, room)
        if self.pixels >= 12:
            line: Colour = mix(colour, BLACK, 0.16)
            for x in columns:
                self.canvas.fill(line, (frame.origin.x + x * self.pixels, room.top, 1, room.height))
            for y in rows:
                self.canvas.fill(line, (room.left, frame.origin.y + y * self.pixels, room.width, 1))

    def _blit(self, sprite: pygame.Surface, cell: Cell) -> None:
        self.canvas.blit(sprite, self.frame.origin + Vector2(cell) * self.pixels)


@lru_cache(maxsize=512)
def _square(art: Art, pixels: int) -> pygame.Surface:
    """A tile with no soft rim, so that its neighbours meet it without a seam."""
    even = pixels + pixels % 2
    square = pygame.Surface((even, even), depth=32)
    art.stamp(square, (even / 2, even / 2), even / pictures.SIDE)
    return square if even == pixels else pygame.transform.smoothscale(square, (pixels, pixels))
