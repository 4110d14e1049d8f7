"""The rows of `homes.toml`: how each kind of enemy builds and keeps its dwelling."""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files


@dataclass(frozen=True)
class Style:
    """A way to lay a dwelling out, in tiles."""

    shapes: Sequence[str]  # of rooms: box, cross, octagon, round or cave
    pitch: int  # from one room to the next, if the map has the space
    sides: Sequence[int]  # of a room: the least and the most
    corridor: int  # its width
    boss_room: int = 20  # its depth
    winds: bool = False  # its corridors do
    is_maze: bool = False
    is_mirrored: bool = False
    # Obstacles:
    small: int = 0  # 1 x 1, for each 200 tiles of a room
    large: int = 0  # 2 x 2, likewise
    pillars: bool = False
    centrepiece: bool = False  # in every other room


@dataclass(frozen=True)
class Home:
    """Pictures are named as in `props.toml`, and patterns as in `paints.py`."""

    style: str
    elites: Sequence[str]  # their names
    ground: str  # a pattern
    walls: str  # likewise
    soil: str  # the ground's colour
    stone: str  # the walls'
    accent: str  # that of cloth, runes and whatever glows
    litter: Sequence[str]
    ornaments: Sequence[str]  # on walls
    # Pictures for each of its style's obstacles:
    small: Sequence[str]
    large: Sequence[str] = ()
    pillar: Sequence[str] = ()
    centrepiece: Sequence[str] = ()
    mess: int = 6  # percent of the floor that has litter
    pools: str = ""  # the colour of its puddles, moss, ice or ash, if it has any
    runner: str = ""  # that of a carpet or a channel along straight corridors
    runes: bool = False  # in rings on the floor


_TABLES = tomllib.loads((files(__package__) / "homes.toml").read_text("utf-8"))
STYLES = {name: Style(**row) for name, row in _TABLES.pop("styles").items()}
HOMES = {kind: Home(**row) for kind, row in _TABLES.items()}
