"""The layers of a Guild map, and the objects on them."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches

from ...sim.guild.codes import TILE_PIXELS
from ...sim.guild.level import Box, Place
from ..problems import Problem, cut
from ..tiled.maps import Map
from ..tiled.outlines import Outline, bounds_of, outline_of
from ..tiled.schema import Object

OBSTACLES, SPAWNS, ROOMS, EXITS = "collusion", "enemy_spawns", "room_triggers", "exits"
START, DOOR = "hero_start", "boss_door"
NEEDED = {
    "tilelayer": ("background", "floor", "edges"),
    "objectgroup": (OBSTACLES, SPAWNS, ROOMS, EXITS, START),
}

_SPELLINGS = {"collision": OBSTACLES}
_KINDS = {"tilelayer": "tile layer", "objectgroup": "object layer"}


@dataclass(frozen=True)
class Mark:
    """An object on one of the layers."""

    tiled: Map
    layer: str
    thing: Object
    outline: Outline

    @property
    def path(self) -> list[Place]:
        """Empty unless it is a polygon or a polyline. An open one is walked there and back."""
        points = self.thing.polygon or self.thing.polyline or []
        if len(points) > 1 and points[0] == points[-1]:
            return [*map(_place_of, self.outline[: len(points) - 1])]
        return [*map(_place_of, self.outline)] if points else []

    @property
    def place(self) -> Place:
        """The start of its path, or else its middle."""
        left, top, right, bottom = bounds_of(self.outline)
        return self.path[0] if self.path else _place_of(((left + right) / 2, (top + bottom) / 2))

    @property
    def box(self) -> Box:
        """Its part on the map. A point or a line is taken to be a tile across."""
        left, top, right, bottom = (round(own * TILE_PIXELS) for own in bounds_of(self.outline))
        rows, columns = self.tiled.shape
        (left, right), (top, bottom) = _side(left, right, columns), _side(top, bottom, rows)
        return left, top, right, bottom

    def problem(self, message: str, place: Place | None = None) -> Problem:
        """It names the object and the tile as Tiled does."""
        x, y = (own // TILE_PIXELS for own in place or self.place)
        name = f" {cut(self.thing.name)!r}" if self.thing.name else ""
        tile = f"{x + self.tiled.span[0]}, {y + self.tiled.span[1]}"
        message = f"object {self.thing.id}{name} at tile {tile}: {message}"
        return Problem((self.layer,), message, (x, y))


def marks_on(tiled: Map, layer: str) -> list[Mark]:
    """From every layer of that name, hidden or not. Texts are the designer's notes."""
    return [
        Mark(tiled, sheet.name, thing, outline_of(tiled, sheet, thing))
        for sheet in tiled.sheets
        if _SPELLINGS.get(sheet.name, sheet.name) == layer
        for thing in sheet.layer.objects
        if thing.text is None and not thing.template
    ]


def lacking(tiled: Map, kind: str) -> list[str]:
    names = {_SPELLINGS.get(own.name, own.name) for own in tiled.sheets if own.layer.type == kind}
    return [name for name in NEEDED[kind] if name not in names]


def layer_problems(tiled: Map) -> Iterator[Problem]:
    for kind, noun in _KINDS.items():
        if names := lacking(tiled, kind):
            others = [own.name for own in tiled.sheets if own.name not in NEEDED[kind]]
            alike = [own for name in names for own in get_close_matches(name, others, 1, 0.8)]
            plural, them = ("s", "them") if len(names) > 1 else ("", "it")
            mend = f"add {them} in Tiled" + "".join(f", or rename {own!r}" for own in alike[:1])
            yield Problem((), f"lacks the {noun}{plural} {', '.join(names)}; {mend}")


def _place_of(point: tuple[float, float]) -> Place:
    x, y = (math.floor(round(own * TILE_PIXELS, 3)) for own in point)
    return x, y


def _side(low: int, high: int, tiles: int) -> tuple[int, int]:
    spare = TILE_PIXELS // 2 * (low == high)
    low, high = (min(max(own, 0), tiles * TILE_PIXELS) for own in (low - spare, high + spare))
    return low, high
