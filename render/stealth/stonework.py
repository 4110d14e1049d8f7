"""The maze's art: flagstones, walls with a cap and a face, and what litters the floor.

Each piece is centred on a corner of the tiles. Four tiles meet there, so sixteen pieces make every
junction, and they are quick to resize while the camera zooms. All is at half its full brightness.
"""

import math
from functools import cache, lru_cache

import numpy as np
import pygame

from ...sim.arrays import Floats
from ..art import Art

_SIDE = 96  # of a piece, in the units below
_FACE = 24  # how high a wall's face is
_CAP = 20  # how far in from its edge the top of a wall fades to black
QUARTERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))  # in the order of a piece's bits
SOLID = 15  # the piece that is all wall: it is black, and has no picture
_STONE = np.array([104, 104, 104], np.float32)
_BRICK = np.array([140, 146, 166], np.float32)
_COPING = np.array([205, 216, 240], np.float32)
_DRAWN_AT = (24, 48, 192, 384)  # pixels across a piece; the nearest above is shrunk to fit


_INK = 'fill="none" stroke="#000" stroke-opacity="0.42"'
_SLATS = "".join(f"M{x}-9V9" for x in range(-10, 11, 5))
LITTER = (
    Art(  # a vent
        '<rect x="-16" y="-14" width="32" height="28" rx="3" fill="#787b84" stroke="#444"/>'
        f'<path d="{_SLATS}" stroke="#333" stroke-width="2.6"/>',
        22,
    ),
    Art(  # a drain
        '<circle r="12" fill="#5c5f66" stroke="#999" stroke-width="1.6"/>'
        '<path d="M-6-5H6M-8 0H8M-6 5H6" stroke="#2a2a2a" stroke-width="2.2"/>',
        14,
    ),
    Art(f'<path d="M-22-12-9-6-5 4 7 7 11 21M-5 4-13 12M7 7 18 1" {_INK} stroke-width="1.3"/>', 25),
    Art(f'<path d="M22-15 10-11 6-2-6 1M6-2 9 8" {_INK} stroke-width="1.3"/>', 27),
    Art(  # oil
        '<g opacity="0.2"><path d="M-15-2C-17-12-4-14 2-10 12-15 19-4 13 3 14 13 0 14-4 9-12 11-17 '
        '5-15-2z"/><circle cx="17" cy="13" r="3"/></g>',
        24,
    ),
    Art('<rect x="-23" y="-23" width="46" height="46" opacity="0.13"/>', 24),
    Art('<rect x="-23" y="-23" width="46" height="46" fill="#fff" opacity="0.07"/>', 24),
)
LITTER_ODDS = (1, 1, 2, 2, 2, 5, 5)


@lru_cache(maxsize=8)
def pieces(side: int) -> list[pygame.Surface]:
    originals = _originals(next((size for size in _DRAWN_AT if size >= side), _DRAWN_AT[-1]))
    return [pygame.transform.smoothscale(picture, (side, side)) for picture in originals]


@lru_cache(maxsize=8)
def litter(side: int) -> list[pygame.Surface]:
    """Each of `LITTER`, for pieces of `side` pixels."""
    drawn_at = 2 ** math.ceil(math.log2(max(side / _SIDE, 2)))
    return [
        pygame.transform.smoothscale_by(art.sprite(drawn_at), side / _SIDE / drawn_at)
        for art in LITTER
    ]


@cache
def _originals(side: int) -> list[pygame.Surface]:
    axis = ((np.arange(side, dtype=np.float32) + 0.5) / side - 0.5) * _SIDE
    x, y = axis[:, None], axis[None]
    rim = max(3.5, 1.9 * _SIDE / side)  # wider on small pieces, so that the maze still reads
    floor, face = _flagstones(x, y), _bricks(x, y)
    pictures = []
    for piece in range(SOLID):
        walls = [quarter for bit, quarter in enumerate(QUARTERS) if piece >> bit & 1]
        floors = [quarter for quarter in QUARTERS if quarter not in walls]
        to_wall, from_edge = _distance(x, y, walls, 0), _distance(x, y, floors, _FACE)
        shade = 1 - 0.45 * np.maximum(1 - to_wall / 22, 0) ** 2
        cap = np.where(from_edge < rim, 1, 0.5 * np.maximum(1 - from_edge / _CAP, 0) ** 1.4)
        wall = np.where((from_edge > 0)[..., None], cap[..., None] * _COPING, face)
        colours = np.where((to_wall > 0)[..., None], shade[..., None] * floor, wall)
        pictures.append(pygame.Surface((side, side), depth=32))
        pygame.surfarray.blit_array(pictures[-1], colours.astype(np.uint8))
    return pictures


def _distance(x: Floats, y: Floats, quarters: list[tuple[int, int]], rise: float) -> Floats:
    """To the nearest of some quarters of a piece, of which the lower reach up by `rise`."""
    nearest = np.full((x.size, y.size), _SIDE, np.float32)
    for across, down in quarters:
        gaps = np.maximum(-across * x, 0), np.maximum(-down * (y + rise * (down > 0)), 0)
        np.minimum(nearest, np.sqrt(gaps[0] ** 2 + gaps[1] ** 2), out=nearest)
    return nearest


def _flagstones(x: Floats, y: Floats) -> Floats:
    """Four to a tile, each with a bevel and a tone of its own."""
    u, v, turn = x % (_SIDE / 2), y % (_SIDE / 2), math.tau / _SIDE
    mottle = np.sin(turn * (3 * x + 2 * y)) * np.sin(turn * (5 * y - 2 * x))
    tone = 1 + 0.035 * np.sign(x) * np.sign(y) + 0.015 * mottle
    tone *= np.where(np.minimum(u, v) < 2.5, 1.12, 1) * np.where(np.maximum(u, v) > 45.5, 0.9, 1)
    tone = np.where((np.minimum(u, v) < 0.8) | (np.maximum(u, v) > 47.2), 0.66, tone)
    stones: Floats = (tone[..., None] * _STONE).astype(np.float32)
    return stones


def _bricks(x: Floats, y: Floats) -> Floats:
    """Two courses, darker towards the floor."""
    course = y // (_FACE / 2)
    is_joint = (y % (_FACE / 2) > _FACE / 2 - 1.5) | ((x + 16 * course) % 32 < 1.5)
    tone = np.where(is_joint, 0.5, 1) * (0.72 - 0.36 * np.clip(y / _FACE, -1, 0))
    bricks: Floats = (tone[..., None] * _BRICK).astype(np.float32)
    return bricks
