"""The map on the screen: which part is in view, and how it is drawn."""

import math
from collections.abc import Mapping, Sequence

import numpy as np
import pygame
from pygame import Rect, Vector2
from pygame.typing import Point

from .. import text
from ..art import Art
from ..colours import ACCENT, BAD, GOOD, INK, NIGHT, PANEL, WHITE, Colour, css, mix
from .arrows import draw_arrow
from .kit import Cell, Link, Piece
from .work import Work

SMALLEST_TILE, LARGEST_TILE, LARGEST_FIT = 3, 160, 88  # pixels
_COOL, _WARM, _HOT = (66, 26, 40), (200, 58, 50), (255, 214, 90)  # of a map's counts
_LINK = (120, 220, 255)
_GRID = (200, 200, 200)  # multiplies the ground
_PLATE = Art(f'<circle r="10" fill="{css(PANEL)}"/>', 10)  # sets a piece off from them
_ZOOM_STEP = 1.2
_SMALLEST_PIECE = 15  # pixels, so that it can be found on a large map
_MARGIN = 10
_GRID_FROM, _LABELS_FROM = 7, 20  # pixels a tile


class Canvas:
    """It keeps the whole map in view until the designer zooms or pans."""

    def __init__(self) -> None:
        self.area, self.size = Rect(0, 0, 1, 1), (1, 1)  # in pixels, and in cells
        self._tile, self._centre = 1.0, Vector2()  # the point of the map in the area's middle
        self._is_fitted = True

    @property
    def tile(self) -> int:
        return round(self._tile)

    @property
    def corner(self) -> Vector2:
        return round(self.area.center - self._centre * self.tile)

    def lay_out(self, area: Rect, size: Cell) -> None:
        self.area, self.size = area, size
        if self._is_fitted:
            fit = min((area.size[axis] - 2 * _MARGIN) // size[axis] for axis in (0, 1))
            self._tile = max(min(fit, LARGEST_FIT), SMALLEST_TILE)
            self._centre = Vector2(size) / 2
        self._centre.update([min(max(self._centre[axis], 0), size[axis]) for axis in (0, 1)])

    def fit(self) -> None:
        self._is_fitted = True

    def zoom(self, steps: float, about: Point | None = None) -> None:
        """The point under the pixel `about` stays there."""
        offset = Vector2(about or self.area.center) - self.area.center
        held = self._centre + offset / self.tile
        self._tile = min(max(self._tile * _ZOOM_STEP**steps, SMALLEST_TILE), LARGEST_TILE)
        self._centre, self._is_fitted = held - offset / self.tile, False

    def pan(self, pixels: Point) -> None:
        self._centre, self._is_fitted = self._centre - Vector2(pixels) / self.tile, False

    def reveal(self, cell: Cell) -> None:
        if not self.area.contains(self.rect_of(cell)) and self.holds(cell):
            self._centre = Vector2(cell) + Vector2(0.5)

    def cell_at(self, pixel: Point) -> Cell:
        """It may be off the map."""
        x, y = (Vector2(pixel) - self.corner) / self.tile
        return math.floor(x), math.floor(y)

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.size[0] and 0 <= cell[1] < self.size[1]

    def rect_of(self, cell: Cell) -> Rect:
        return Rect(self.corner + Vector2(cell) * self.tile, (self.tile, self.tile))

    def draw(
        self,
        surface: pygame.Surface,
        work: Work,
        pieces: Sequence[Piece],
        counts: Mapping[Cell, int],
        pointed_at: Cell | None,
    ) -> None:
        surface.set_clip(self.area)
        surface.fill(NIGHT)
        self._draw_ground(surface, work, counts)
        for piece in pieces:
            if self._shows(piece.cell):
                if piece.cell in counts:
                    _PLATE.stamp(surface, self.rect_of(piece.cell).center, 0.043 * self.tile)
                self._draw_piece(surface, piece)
        self._draw_links(surface, work, pointed_at)
        if pointed_at:
            self._outline(surface, pointed_at, INK, 1)
        for problem in work.problems:
            if problem.cell and self._shows(problem.cell):
                self._outline(surface, problem.cell, BAD, 3)
                self._label(surface, "!", "topright", problem.cell, WHITE, BAD)
        if work.selected and self._shows(work.selected):
            self._outline(surface, work.selected, ACCENT, 2)
        surface.set_clip(None)

    def _shows(self, cell: Cell) -> bool:
        return self.holds(cell) and self.area.colliderect(self.rect_of(cell))

    def _draw_ground(self, surface: pygame.Surface, work: Work, counts: Mapping[Cell, int]) -> None:
        colours, most = work.ground.astype(np.uint8), hottest(counts)
        for (x, y), count in counts.items():
            if self.holds((x, y)):
                colours[y, x] = heat(count / most)
        first, last = self.cell_at(self.area.topleft), self.cell_at(self.area.bottomright)
        seen = Rect(first, Vector2(last) - first + Vector2(1)).clip((0, 0), self.size)
        whole = pygame.Surface(self.size, depth=32)
        pygame.surfarray.blit_array(whole, colours.swapaxes(0, 1))
        place = Rect(self.rect_of(seen.topleft).topleft, Vector2(seen.size) * self.tile)
        surface.blit(pygame.transform.scale(whole.subsurface(seen), place.size), place)
        self._draw_scenery(surface, work.scenery, seen)
        if self.tile >= _GRID_FROM:
            left, top, width, height = place
            lines = [Rect(x, top, 1, height) for x in range(left, place.right, self.tile)]
            lines += [Rect(left, y, width, 1) for y in range(top, place.bottom, self.tile)]
            for line in lines:
                surface.fill(_GRID, line.clip(self.area), pygame.BLEND_MULT)

    def _draw_scenery(
        self, surface: pygame.Surface, scenery: Sequence[Sequence[Art | None]], seen: Rect
    ) -> None:
        tile, (left, top) = self.tile, self.rect_of(seen.topleft).topleft
        rows = [row[seen.left : seen.right] for row in scenery[seen.top : seen.bottom]]
        sprites = {}
        for key, art in {id(art): art for row in rows for art in row if art}.items():
            sprite = art.sprite(tile / 2 / art.reach)
            sprite.set_alpha(255)
            sprites[key] = sprite, (tile - sprite.width) // 2, (tile - sprite.height) // 2
        for y, row in enumerate(rows):
            found = ((x, *sprites[id(art)]) for x, art in enumerate(row) if art)
            surface.fblits(
                [(s, (left + x * tile + dx, top + y * tile + dy)) for x, s, dx, dy in found]
            )

    def _draw_links(self, surface: pygame.Surface, work: Work, pointed_at: Cell | None) -> None:
        """With what a request for a cell shows."""
        arrows = [
            (link, ACCENT if work.selected in (link.first, link.last) else _LINK)
            for link in work.kit.links(work)
        ]
        if request := work.request:
            for cell in filter(self._shows, request.candidates):
                self._outline(surface, cell, GOOD, 3)
            if request.origin and pointed_at:
                arrows.append((Link(request.origin, pointed_at), INK))
        for link, colour in arrows:
            ends = self.rect_of(link.first).center, self.rect_of(link.last).center
            draw_arrow(surface, *ends, colour, max(self.tile, _SMALLEST_PIECE))

    def _draw_piece(self, surface: pygame.Surface, piece: Piece) -> None:
        scale = 0.46 * max(self.tile, _SMALLEST_PIECE) / piece.picture.reach
        piece.picture.stamp(surface, self.rect_of(piece.cell).center, scale, 0, piece.opacity)
        if piece.label and self.tile >= _LABELS_FROM:
            self._label(surface, piece.label, "bottomright", piece.cell, INK, NIGHT)

    def _outline(self, surface: pygame.Surface, cell: Cell, colour: Colour, width: int) -> None:
        pygame.draw.rect(surface, colour, self.rect_of(cell).inflate(width, width), width, 2)

    def _label(
        self,
        surface: pygame.Surface,
        words: str,
        corner: str,
        cell: Cell,
        ink: Colour,
        plate: Colour,
    ) -> None:
        image = text.line(words, max(round(self.tile * 0.34), 14), ink, 3 * self.tile + 20)
        rect = image.get_rect().inflate(5, 1)
        setattr(rect, corner, getattr(self.rect_of(cell), corner))
        pygame.draw.rect(surface, plate, rect, border_radius=3)
        surface.blit(image, image.get_rect(center=rect.center))


def hottest(counts: Mapping[Cell, int]) -> int:
    """The top of the scale. It has a floor, so that a lone count does not glow."""
    return max([10, *counts.values()])


def heat(share: float) -> Colour:
    """The colour of a count that is this share of the hottest."""
    warmth = 2 * share**0.7
    return mix(_COOL, _WARM, warmth) if warmth < 1 else mix(_WARM, _HOT, warmth - 1)
