"""What a report needs to know about a game, beyond its rules. The defaults serve any game."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Protocol

from ..sim import BotSpec, Events, Replay
from ..sim.arrays import Bools, Ints
from ..sim.registry import Registry
from .ledger import Ledger

if TYPE_CHECKING:
    from .report.chapters import Chapter, Finding

GLANCE_TICKS = 10  # between a watcher's looks at a game


class Watcher(Protocol):
    """Counts what happens in some games, in each one's row of a ledger.

    Beside the lens's `counts` and `maps`, it keeps `glances` and `danger` by second: its looks at
    games that went on, and those that found the team in danger.
    """

    def see_state(self, state: Any, games: Ints) -> None:
        """`games` gives the watcher's number for each game of the batch."""

    def see_events(self, events: Events, games: Ints) -> None: ...

    def see_replay(self, replay: Replay) -> None:
        """All of the watcher's only game."""

    def close(self) -> None: ...


@dataclass(frozen=True)
class Style:
    """A way of playing, for every seat."""

    name: str
    description: str
    bot: BotSpec
    rules: Mapping[str, float] = field(default_factory=dict)
    forgoes: str | None = None  # the mechanic that restricted play does without
    is_probe: bool = False  # findings rest on it, so it plays in every report


@dataclass(frozen=True)
class Mark:
    """A letter or two on a map."""

    text: str
    title: str
    tile: tuple[int, int]


@dataclass(frozen=True)
class FloorPlan:
    walls: Bools  # (height, width). A map's index is y * width + x
    marks: Sequence[Mark]


@dataclass(frozen=True)
class Threat:
    """One enemy's record. All but `hearts` are counts of games."""

    name: str
    mark: str  # as on the floor plan
    tile: tuple[int, int]
    present: int
    met: int  # it saw or hurt someone
    ambushes: int  # and did so at the start
    hearts: int
    defeats: int  # it ended the game


class Lens:
    skills: Sequence[str] = ()  # bots, the worst first
    styles: Sequence[Style] = ()  # all at the skill of the playtests' default bot
    counts: Mapping[str, str] = {}  # titles, by name in the ledger
    maps: Mapping[str, str] = {}  # the editor opens on the last
    causes: Mapping[str, str] = {}  # outcomes in plain words
    danger = "in danger"
    meeting, harm = "Saw or hurt someone", "Hearts"  # the headings of threats' `met` and `hearts`

    def watcher(self, levels: Sequence[Any], rows: Ints, ledger: Ledger) -> Watcher | None:
        """`levels` has one for each row of the ledger, and `rows` one for each game."""
        return None

    def floor_plan(self, level: Any) -> FloorPlan | None:
        return None

    def threats(self, level: Any, ledger: Ledger) -> list[Threat]:
        return []

    def findings(self, chapter: "Chapter") -> "Iterator[Finding]":
        return iter(())

    def essence(self, level: Any, difficulty: str) -> str:
        """The same for two levels that play the same at a difficulty."""
        return json.dumps([level.document(), difficulty], sort_keys=True)

    def cause(self, outcome: str) -> str:
        return self.causes.get(outcome, outcome.replace("_", " "))


lenses = Registry[Lens](
    "game",
    "tabula_rasa.lenses",
    stealth=f"{__package__}.stealth.lens:LENS",
    escape=f"{__package__}.escape.lens:LENS",
    guild=f"{__package__}.guild.lens:LENS",
)


def lens_of(game: str) -> Lens:
    return lenses[game] if game in lenses else Lens()
