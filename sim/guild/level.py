"""A checked dwelling. Places are in the game's pixels, 32 to a tile, from the map's top left."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from ..arrays import Bools

FORMAT = 1
USUAL_STRENGTH = 100.0
STRENGTHS = 10, 1000  # the least and the most

Place: TypeAlias = tuple[int, int]
Box: TypeAlias = tuple[int, int, int, int]  # left, top, right, bottom


@dataclass(frozen=True)
class Spawn:
    kind: str  # an id in the roster
    variant: int
    place: Place  # on a floor tile
    name: str = ""  # of an elite or a boss
    patrol: tuple[Place, ...] = ()  # walked round and round


@dataclass(frozen=True)
class Level:
    """Two are equal if their files would be."""

    text: str = field(repr=False)  # its Tiled map as JSON, with tilesets and images inside
    name: str
    tier: int  # whose gear a hero has, unless a setup says otherwise
    time_limit: float
    difficulty: Mapping[str, float] = field(hash=False)  # percent of enemies' health and damage
    walls: Bools = field(repr=False, compare=False)  # (rows, columns)
    door: Bools = field(repr=False, compare=False)  # likewise: wall until only the boss is left
    start: Place
    exits: tuple[Box, ...] = field(repr=False)
    rooms: tuple[Box, ...] = field(repr=False)  # their triggers
    spawns: tuple[Spawn, ...] = field(repr=False)  # one is the boss

    game = "guild"

    def document(self) -> dict[str, Any]:
        own = {"game": self.game, "name": self.name, "difficulty": dict(self.difficulty)}
        document: dict[str, Any] = json.loads(self.text) | own
        return document
