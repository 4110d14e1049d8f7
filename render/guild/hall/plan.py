"""Where everything is in the hall, in the units of its page: 32 to a tile."""

from typing import NamedTuple

import numpy as np
from pygame import Rect

from ....sim.arrays import Bools
from ....sim.guild.codes import TILE_PIXELS
from ...art import Art
from . import furniture, keepers

SIZE = 896, 832
FLOOR = Rect(32, 192, 832, 544)
DOOR = 448, 688  # where the hero comes in


class Piece(NamedTuple):
    art: Art
    base: Rect  # the floor that it takes

    @property
    def foot(self) -> tuple[int, int]:
        return self.base.centerx, self.base.bottom - 4


class Station(NamedTuple):
    name: str
    keeper: Art
    zone: Rect  # a click here goes to it, and its sign stands at the top
    spot: tuple[int, int]  # where its customer stands


def _piece(art: Art, column: int, row: int, columns: int = 1, rows: int = 1) -> Piece:
    return Piece(art, Rect([TILE_PIXELS * n for n in (column, row, columns, rows)]))


BOARD = Station("Quest Board", keepers.CAPTAIN, Rect(88, 92, 240, 144), (208, 240))
LEDGER = Station("Ledger", keepers.SCRIBE, Rect(616, 142, 176, 150), (688, 304))
TRADER = Station("Trophy Trader", keepers.TRADER, Rect(56, 326, 208, 158), (144, 496))
ARMORY = Station("Armory", keepers.SMITH, Rect(632, 358, 208, 158), (752, 528))
CHEST = Station("Storage Chest", keepers.PORTER, Rect(84, 566, 184, 110), (144, 688))
STATIONS = BOARD, TRADER, ARMORY, CHEST, LEDGER

ON_THE_WALL = (
    (furniture.BOOKS, (704, 200)),
    *((furniture.BANNER, (x, 190)) for x in (340, 556)),
    *((furniture.TORCH, (x, 192)) for x in (66, 830)),
)
BRAZIERS = [_piece(furniture.BRAZIER, column, row) for column in (10, 17) for row in (10, 19)]
PIECES = (
    _piece(furniture.BOARD, 4, 6, 5),
    _piece(keepers.CAPTAIN, 9, 7),
    _piece(furniture.HEARTH, 12, 6, 4),
    _piece(furniture.DESK, 20, 6, 4, 3),
    _piece(furniture.STALL, 2, 13, 6, 2),
    _piece(furniture.FORGE, 20, 14, 6, 2),
    _piece(furniture.CHEST, 3, 20, 3),
    _piece(keepers.PORTER, 6, 20),
    _piece(furniture.TABLE, 20, 20, 5, 2),
    *(_piece(furniture.BARREL, *at) for at in ((1, 6), (26, 6), (26, 7), (1, 22), (26, 22))),
    *BRAZIERS,
)


def walls() -> Bools:
    """(rows, columns)."""
    y, x = np.indices((SIZE[1] // TILE_PIXELS, SIZE[0] // TILE_PIXELS)) * TILE_PIXELS

    def within(box: Rect) -> Bools:
        inside: Bools = (box.left <= x) & (x < box.right) & (box.top <= y) & (y < box.bottom)
        return inside

    blocked: Bools = ~within(FLOOR) | np.any([within(piece.base) for piece in PIECES], axis=0)
    return blocked
