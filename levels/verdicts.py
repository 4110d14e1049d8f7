"""What the editor asks about a level, and what it is told. All of it can cross processes."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol, TypeAlias

from ..sim import Level


@dataclass(frozen=True)
class Trial:
    """A level, and how it is to be played."""

    level: Level
    players: int
    difficulty: str
    bot: str


@dataclass(frozen=True)
class Aim:
    """A win rate to tune a trial's table to."""

    win_rate: float
    is_for_every_size: bool = False


@dataclass(frozen=True)
class Showing:
    """A game of one seat that bears a verdict out, and can be watched."""

    words: str
    seed: int
    actions: tuple[int, ...]
    cell: tuple[int, int] | None = None  # a trouble spot, which is marked on the map


@dataclass(frozen=True)
class Verdict:
    """What is known of a level so far, in words."""

    headline: str
    aside: str = ""  # beside the headline, such as its uncertainty
    lines: Sequence[str] = ()  # up to 3
    good: float = 0  # shares of a bar; the rest is undecided
    bad: float = 0
    maps: Mapping[str, Mapping[tuple[int, int], int]] = field(default_factory=dict)  # by title
    is_rough: bool = False  # the headline says little yet
    is_final: bool = False
    showings: Sequence[Showing] = ()  # the main one first


@dataclass(frozen=True)
class Progress:
    share: float
    words: str


@dataclass(frozen=True)
class Proposal:
    """A better version of the level."""

    document: dict[str, Any]
    lines: Sequence[str]
    is_met: bool


@dataclass(frozen=True)
class Failure:
    words: str


News: TypeAlias = Verdict | Progress | Proposal | Failure
Tell: TypeAlias = Callable[[News], None]


class Critic(Protocol):
    """Works on one request at a time, in the background. A new one replaces the last."""

    def bots(self, game: str) -> Sequence[str]:
        """Those that a trial can name, the usual one first. None, if it judges by proof."""

    def maps(self, game: str) -> Sequence[str]:
        """The titles of its verdicts' maps, the most telling first."""

    def can_tune(self, game: str) -> bool: ...

    def judge(self, trial: Trial) -> None:
        """Its news is verdicts, up to a final one."""

    def tune(self, trial: Trial, aim: Aim) -> None:
        """Its news is progress, and then a proposal."""

    def news(self) -> list[News]:
        """Of the latest request, since the last call. It never waits."""

    def stop(self) -> None:
        """Drop the request."""

    def close(self) -> None: ...
