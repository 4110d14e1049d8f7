"""A hero's whole career as plain, immutable data. Items go by their names."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from .items import kit
from .tables import GUILD

Things: TypeAlias = Mapping[str, int]  # how many of each item; none is 0


@dataclass(frozen=True)
class Pile:
    """The trophies of a hero who fell."""

    things: Things
    place: tuple[int, int]  # pixels


@dataclass(frozen=True)
class Haul:
    """A hero in a dwelling, at its end or on the way."""

    outcome: str  # by name; "playing" on the way
    gear: tuple[str, ...]
    bag: Things
    lost: Things  # what is still to be recovered there
    place: tuple[int, int]  # pixels
    kills: tuple[int, int, int]  # standard (halves too), elite and boss
    seconds: float


@dataclass(frozen=True)
class Moment:
    """A game that was left in the middle."""

    haul: Haul  # what is kept if the rest no longer fits the rules or the map
    fingerprint: str  # of those two
    arrays: Mapping[str, Any]  # its state


@dataclass(frozen=True)
class Run:
    """A dungeon in progress. Meanwhile the profile has what was carried into its floor."""

    dungeon: str
    floor: int  # from 0
    ticket: int  # no two floors of a career have the same
    moment: Moment | None = None


@dataclass(frozen=True)
class Ledger:
    runs: int = 0
    levels_cleared: int = 0
    deaths: int = 0
    retreats: int = 0
    kills: int = 0
    elites: int = 0
    bosses: int = 0
    trophies_traded: int = 0
    gold_earned: int = 0
    gold_spent: int = 0
    seconds: float = 0  # in dungeons
    dungeons: Mapping[str, int] = field(default_factory=dict)  # how often each was cleared


@dataclass(frozen=True)
class Profile:
    seed: int = 0
    gold: int = GUILD["starting_gold"]
    reputation: int = 0
    gear: tuple[str, ...] = tuple(kit(0))  # worn
    bag: Things = field(default_factory=dict)
    chest: Things = field(default_factory=dict)
    glut: Things = field(default_factory=dict)  # by trophy
    prizes: tuple[str, ...] = ()  # the kinds whose boss's trophy the trader has bought
    lost: Mapping[str, Pile] = field(default_factory=dict)  # by the kind that dwells there
    ledger: Ledger = Ledger()
    tickets: int = 0  # given out so far
    run: Run | None = None
