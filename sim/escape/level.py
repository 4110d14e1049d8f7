"""A checked escape room."""

import json
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from ..arrays import Ints
from .theme import Theme

FORMAT = 1
NO_CELL = -1
_PLACE_BITS = 7

Cell: TypeAlias = tuple[int, int]  # x and y from the top left


def packed(x: Any, y: Any) -> Any:
    """A cell, or arrays of them, as one number that is the same in a batch of any size."""
    return (y << _PLACE_BITS) + x


def unpacked(place: Any) -> tuple[Any, Any]:
    return place & ((1 << _PLACE_BITS) - 1), place >> _PLACE_BITS


@dataclass(frozen=True)
class Mission:
    kind: int
    description: str
    items: int = 0  # the set that `collect` takes any of
    place: int = NO_CELL  # packed: of `reach`, or of a `rescue` that names its friend


@dataclass(frozen=True)
class Level:
    """Two are equal if their files would be."""

    text: str = field(repr=False)  # its document, as JSON
    theme: Theme = field(repr=False, compare=False)
    name: str
    time_limit: float
    lives: int
    capacity: int
    sight: int
    has_fixed_order: bool
    missions: tuple[Mission, ...] = field(repr=False)  # an escape comes last
    start: Cell
    tiles: Ints = field(repr=False, compare=False)  # (rows, columns) of codes
    items: Ints = field(repr=False, compare=False)
    config: Ints = field(repr=False, compare=False)  # (the theme's fields, rows, columns)

    game = "escape"

    def document(self) -> dict[str, Any]:
        document: dict[str, Any] = json.loads(self.text)
        return document
