"""Lays the pieces of `stonework.py` into a picture of the part of a maze that is in view."""

import math
import random

import numpy as np
import pygame
from pygame import Rect, Vector2

from ...sim.arrays import Bools
from ..colours import BLACK
from ..framing import Frame
from . import stonework

_LITTERED = 0.6  # the share of floor tiles
_SMALLEST_LITTERED = 20  # pixels across a tile


class Masonry:
    """Keeps its last picture, so that a view that slides needs only its new edges laid."""

    def __init__(self, walls: Bools, tile: float) -> None:
        self._tile = tile
        solid = np.pad(walls, 1, constant_values=True).astype(np.uint8)
        pieces = solid[:-1, :-1] + 2 * solid[:-1, 1:] + 4 * solid[1:, :-1] + 8 * solid[1:, 1:]
        self._pieces: list[list[int]] = pieces.tolist()
        dice, kinds = random.Random(walls.tobytes()), range(len(stonework.LITTER))
        self._litter: dict[tuple[int, int], tuple[int, int, int]] = {}  # by piece: what, and where
        for y, x in np.argwhere(~walls).tolist():
            if dice.random() < _LITTERED:
                across, down = dice.choice(stonework.QUARTERS)
                kind = dice.choices(kinds, stonework.LITTER_ODDS)[0]
                self._litter[x + (across < 0), y + (down < 0)] = kind, across, down
        self._picture, self._frame = pygame.Surface((0, 0), depth=32), Frame((0, 0), 0, Vector2())

    def picture(self, frame: Frame) -> pygame.Surface:
        last, self._frame = self._frame, frame
        if frame.size != last.size:
            self._picture = pygame.Surface(frame.size, depth=32)
        whole, (x, y) = self._picture.get_rect(), map(round, frame.origin - last.origin)
        if (frame.size, frame.scale) != (last.size, last.scale):
            self._lay(whole)
        elif x or y:
            self._picture.scroll(x, y)
            self._lay(Rect(0 if x > 0 else whole.width + x, 0, abs(x), whole.height).clip(whole))
            self._lay(Rect(0, 0 if y > 0 else whole.height + y, whole.width, abs(y)).clip(whole))
        return self._picture

    def _lay(self, box: Rect) -> None:
        if not box:
            return
        side, origin = self._tile * self._frame.scale, self._frame.origin
        pixels = max(1, math.ceil(side - 1e-6))
        columns = _starts(origin.x, side, len(self._pieces[0]), box.left, box.right)
        rows = _starts(origin.y, side, len(self._pieces), box.top, box.bottom)
        pieces, parts = stonework.pieces(pixels), []
        litter = stonework.litter(pixels) if side >= _SMALLEST_LITTERED else []
        for row, y in rows:
            for column, x in columns:
                if (piece := self._pieces[row][column]) != stonework.SOLID:
                    parts.append((pieces[piece], (x, y)))
                if litter and (found := self._litter.get((column, row))):
                    bit, (across, down) = litter[found[0]], found[1:]
                    left = x + round(((1 + across / 2) * side - bit.width) / 2)
                    parts.append((bit, (left, y + round(((1 + down / 2) * side - bit.height) / 2))))
        self._picture.set_clip(box)
        self._picture.fill(BLACK)
        self._picture.fblits(parts)
        self._picture.set_clip(None)


def _starts(origin: float, side: float, count: int, low: int, high: int) -> list[tuple[int, int]]:
    """On one axis: each piece in or next to a range of pixels, and its first pixel."""
    starts = (
        (piece, round(origin) + math.floor((piece - 0.5) * side + 0.25)) for piece in range(count)
    )
    return [(piece, start) for piece, start in starts if low - side - 4 <= start < high + 4]
