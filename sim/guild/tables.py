"""The rows of `data/`: abilities, the roster, variants, weapons and the guild's own numbers."""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files
from typing import Any

import numpy as np

from ..arrays import Ints
from ..geometry import UNITS_PER_PIXEL, spread_of
from .codes import Shape, Style, Variant, ticks_of


def read(name: str) -> dict[str, Any]:
    return tomllib.loads((files(__package__) / "data" / f"{name}.toml").read_text("utf-8"))


def shipped_name(title: str) -> str:
    return "guild/" + title.lower().replace(" ", "-").replace("'", "")


@dataclass(frozen=True)
class Ability:
    """In pixels, degrees and seconds."""

    id: str
    shape: str
    beyond: int = 0  # it is used when the hero is at least this far
    within: int = 0  # and at most this far
    windup: float = 0
    rest: float = 0  # of standing still afterwards
    cooldown: float = 0  # from the start of one use to the next
    damage: int = 100  # percent of the enemy's
    radius: int = 0  # of the area, of each bolt, or of a dash's touch
    arc: int = 360  # of a strike, or from the first bolt to the last
    count: int = 1  # of bolts
    repeats: int = 1  # each is announced and aimed afresh
    speed: int = 0
    length: int = 0  # that bolts fly or a dash runs; or how far from the hero a blink ends
    pierces: bool = False  # walls and defense
    stuns: float = 0
    petrifies: float = 0  # a hero who is facing it
    burns: float = 0  # how long the ground does
    lasts: float = 0  # a rally


@dataclass(frozen=True)
class Kind:
    """One row of the roster, in pixels, degrees and seconds."""

    id: str
    name: str
    dwelling: str
    tier: int
    trophy: str
    pack: int  # standard ones in a generated dwelling
    health: int
    damage: int
    speed: int
    radius: int  # to an arrow
    abilities: Sequence[str]  # up to three, the most wanted first
    boss: str
    boss_ability: str
    aggro: int = 300  # it hunts a hero who is this near
    armour: int = 0  # as the hero's defense
    evasion: int = 0  # percent of blows that miss
    keeps_off: int = 0  # the distance that it kites at
    erratic: int = 0  # the most by which it veers at random
    flanks: int = 0  # by which it comes in from one side
    calls: int = 0  # others of its kind this near hunt when it does
    patrols: bool = False  # and goes back to that when the hero escapes `aggro`
    hugs_ground: bool = False  # arrows pass over it unless it is attacking
    splits: bool = False
    revives: int = 0  # once, with this percentage of its health
    trails: float = 0  # how long the ground burns behind it
    phases: int = 3  # of its boss

    @property
    def level_name(self) -> str:
        return shipped_name(self.dwelling)


@dataclass(frozen=True)
class Rank:
    """What a variant is to its kind, in percent, and the trophy that it drops."""

    health: int = 100
    extra_health: int = 0
    damage: int = 100
    speed: int = 100
    size: int = 100
    trophy: str = "{}"
    stack: int = 1
    slots: int = 0
    gold: int = 0
    reputation: int = 0
    glut: int = 0


@dataclass(frozen=True)
class Weapon:
    reach: int
    arc: int
    windup: float
    period: float
    damage: int


GUILD = read("guild")
GEAR = read("gear")
ABILITIES = tuple(Ability(name, **row) for name, row in read("abilities").items())
ROSTER = tuple(Kind(name, **row) for name, row in read("roster").items())
RANKS = tuple(Rank(**GUILD["variants"][name]) for name in Variant.names().values())
WEAPONS = tuple(Weapon(**GEAR["weapons"][name]) for name in Style.names().values())
ABILITY_CODES = {ability.id: code for code, ability in enumerate(ABILITIES)}
KIND_CODES = {kind.id: code for code, kind in enumerate(ROSTER)}


class Columns:
    """A table's columns as arrays, in the core's units and ticks."""

    def __init__(self, rows: Sequence[Any]) -> None:
        self._rows = rows

    def plain(self, name: str) -> Ints:
        return np.array([getattr(row, name) for row in self._rows], np.int32)

    def flag(self, name: str) -> Ints:
        return self.plain(name).astype(np.bool_)

    def distance(self, name: str) -> Ints:
        return self.plain(name) * np.int32(UNITS_PER_PIXEL)

    def time(self, name: str) -> Ints:
        return np.array([ticks_of(getattr(row, name)) for row in self._rows], np.int32)

    def spread(self) -> Ints:
        return np.array([spread_of(row.arc) for row in self._rows], np.int32)


class _Abilities:
    def __init__(self) -> None:
        own = Columns(ABILITIES)
        self.shape = np.array([getattr(Shape, row.shape.upper()) for row in ABILITIES], np.int8)
        self.beyond, self.within = own.distance("beyond"), own.distance("within")
        self.radius, self.length = own.distance("radius"), own.distance("length")
        self.windup, self.rest = own.time("windup"), own.time("rest")
        self.cooldown, self.lasts = own.time("cooldown"), own.time("lasts")
        self.stuns, self.petrifies = own.time("stuns"), own.time("petrifies")
        self.burns, self.pierces = own.time("burns"), own.flag("pierces")
        self.damage, self.speed = own.plain("damage"), own.plain("speed")
        self.count, self.repeats = own.plain("count"), own.plain("repeats")
        self.arc, self.spread = own.plain("arc"), own.spread()


class _Weapons:
    def __init__(self) -> None:
        own = Columns(WEAPONS)
        self.reach, self.spread = own.distance("reach"), own.spread()
        self.windup, self.period = own.time("windup"), own.time("period")
        self.damage = own.plain("damage")


ABILITY, WEAPON = _Abilities(), _Weapons()
