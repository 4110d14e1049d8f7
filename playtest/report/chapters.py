"""How a report's results are grouped: by level, and then by team."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, TypeAlias

from ..lens import Lens, Style, lens_of
from ..results import Result
from ..tally import Tally

Kind: TypeAlias = Literal["bots", "recorded", "style", "restricted"]


@dataclass(frozen=True)
class Finding:
    """A flaw in plain words, and the figures that show it."""

    kind: str
    level: str
    text: str
    figures: dict[str, Any]


@dataclass(eq=False)
class Series:
    """One team, style or set of recorded players, at each of its sizes."""

    name: str
    kind: Kind
    results: list[Result]
    style: Style | None = None

    @cached_property
    def whole(self) -> Tally:
        """All sizes together, once their games are over."""
        return Tally.of_all(self.results)

    def of_size(self, players: int) -> Result | None:
        return next((result for result in self.results if result.players == players), None)


@dataclass(frozen=True)
class Film:
    """A typical game."""

    result: Result
    outcome: str
    seconds: float
    replay: bytes
    gif: bytes | None  # None if the game has no painter


@dataclass(eq=False)
class Chapter:
    """One level at one difficulty."""

    label: str
    level: Any  # of any game
    difficulty: str
    series: list[Series] = field(default_factory=list)
    reference_name: str = ""  # of the series that findings rest on; or else it is the first
    films: list[Film] = field(default_factory=list)
    is_in_order: bool = False  # as the levels were asked for; recorded games have none

    @property
    def lens(self) -> Lens:
        return lens_of(self.level.game)

    @property
    def reference(self) -> Series:
        return self.named(self.reference_name, "bots") or self.series[0]

    @property
    def sizes(self) -> list[int]:
        return sorted({result.players for series in self.series for result in series.results})

    def named(self, name: str, *kinds: Kind) -> Series | None:
        return next((s for s in self.series if s.name == name and s.kind in kinds), None)

    def style(self, name: str) -> Series | None:
        """That style, or a team of that bot."""
        return self.named(name, "style", "bots")

    def finding(self, kind: str, text: str, **figures: Any) -> Finding:
        return Finding(kind, self.label, text, figures)
