"""A dwelling's floor: where one can stand, and where the hero can get to."""

from collections.abc import Iterator

import numpy as np

from ...sim.arrays import Bools
from ...sim.geometry import UNITS_PER_PIXEL
from ...sim.grids import flood
from ...sim.guild.codes import BODY, TILE_PIXELS
from ...sim.guild.level import Place
from ..problems import Problem
from ..tiled.maps import Map
from ..tiled.raster import blocked
from .layers import DOOR, OBSTACLES, Mark, marks_on

_BODY = BODY // UNITS_PER_PIXEL


class Plan:
    def __init__(self, tiled: Map) -> None:
        self.walls, door = (
            blocked([mark.outline for mark in marks_on(tiled, layer)], tiled.shape)
            for layer in (OBSTACLES, DOOR)
        )
        self.door: Bools = door & ~self.walls
        self._shut = self.walls | door

    def fault_at(self, place: Place) -> str | None:
        """Why nobody can stand there."""
        (row, column), (rows, columns) = _cell(place), self.walls.shape
        if not (0 <= row < rows and 0 <= column < columns):
            return "off the map"
        if self._shut[row, column]:
            return "in the boss's door" if self.door[row, column] else "in a wall"
        return None

    def roomy(self, place: Place) -> Place:
        """The place, or the middle of its tile if a body there would be partly in a wall."""
        x, y = place
        reaches = -_BODY, _BODY - 1
        if any(self.fault_at((x + across, y + down)) for across in reaches for down in reaches):
            x, y = (own - own % TILE_PIXELS + TILE_PIXELS // 2 for own in place)
        return x, y

    def misplaced(self, mark: Mark) -> Iterator[Problem]:
        """At the first of its places where nobody can stand."""
        for place in mark.path or [mark.place]:
            if fault := self.fault_at(place):
                what = "it is" if place == mark.place else "a point of its path is"
                yield mark.problem(f"{what} {fault}; move it onto the floor", place)
                return

    def unreached(
        self, start: Place, pack: list[Mark], bosses: list[Mark], exits: list[Mark]
    ) -> Iterator[Problem]:
        """The pack must be reached with the door shut, and the rest with it open."""
        before = np.zeros_like(self.walls)
        before[_cell(start)] = True
        before = flood(before, ~self._shut)
        after = flood(before, ~self.walls)
        walled_off = "the hero cannot get there; move it, or open a way"
        for marks, reached in ((pack, before), (bosses, after)):
            for mark in marks:
                if not (self.fault_at(mark.place) or reached[cell := _cell(mark.place)]):
                    locked = "it is behind the door that opens only once it is dead; move it out"
                    yield mark.problem(locked if after[cell] else walled_off)
        for mark in exits:
            left, top, right, bottom = mark.box
            rows = slice(top // TILE_PIXELS, -(-bottom // TILE_PIXELS))
            if not after[rows, left // TILE_PIXELS : -(-right // TILE_PIXELS)].any():
                yield mark.problem(walled_off)


def _cell(place: Place) -> tuple[int, int]:
    """Its row and column."""
    return place[1] // TILE_PIXELS, place[0] // TILE_PIXELS
