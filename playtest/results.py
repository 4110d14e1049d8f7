"""What a playtest found."""

from dataclasses import dataclass, field
from typing import Any

from .intervals import Interval, paired_gap_interval
from .tally import Tally

TOLERANCE = 0.04  # a win rate this near its target meets it


@dataclass
class Result(Tally):
    """One level played by one team."""

    level: str  # as it was asked for
    name: str
    bots: tuple[str, ...]  # one for each seat
    difficulty: str
    ticks_per_second: int
    target: float | None = None  # a campaign's

    @property
    def players(self) -> int:
        return len(self.bots)

    @property
    def team(self) -> str:
        """As `--bots` takes it."""
        return ",".join(self.bots if len(set(self.bots)) > 1 else self.bots[:1])

    @property
    def seconds_to_win(self) -> float | None:
        """The mean over the games that were won."""
        return self.ticks_of_wins / self.wins / self.ticks_per_second if self.wins else None

    @property
    def is_off_target(self) -> bool:
        """Its whole interval is further from the target than the tolerance."""
        low, high = self.win_rate_ci
        return self.target is not None and not low - TOLERANCE <= self.target <= high + TOLERANCE

    def to_json(self) -> dict[str, Any]:
        names = "level name players bots difficulty episodes wins win_rate win_rate_ci"
        names += " seconds_to_win losses target"
        return {name: getattr(self, name) for name in names.split()}


@dataclass
class Difference:
    """Two levels, played by one team on the same seeds."""

    first: Result
    second: Result
    looks: int  # the differences in its playtest; their intervals hold together
    only_first: int = 0  # seeds won on the one and not the other
    only_second: int = 0

    @property
    def change(self) -> float:
        return self.second.win_rate - self.first.win_rate

    @property
    def change_ci(self) -> Interval:
        pairs = self.first.episodes
        return paired_gap_interval(self.only_first, self.only_second, pairs, self.looks)

    @property
    def is_real(self) -> bool:
        low, high = self.change_ci
        return low > 0 or high < 0

    @property
    def verdict(self) -> str:
        """On the second level."""
        return (
            ("easier" if self.change > 0 else "harder") if self.is_real else "not clearly different"
        )

    def to_json(self) -> dict[str, Any]:
        return {
            "levels": [self.first.level, self.second.level],
            "players": self.first.players,
            "bots": self.first.bots,
            "episodes": self.first.episodes,
            "win_rates": [self.first.win_rate, self.second.win_rate],
            "change": self.change,
            "change_ci": self.change_ci,
            "is_real": self.is_real,
        }


@dataclass(frozen=True)
class Report:
    results: list[Result]
    seed: int
    was_interrupted: bool  # by Ctrl-C; the results then hold the batches that had finished
    differences: list[Difference] = field(default_factory=list)  # if there were two levels

    def to_json(self) -> dict[str, Any]:
        return {
            "results": [result.to_json() for result in self.results],
            "differences": [difference.to_json() for difference in self.differences],
            "seed": self.seed,
            "interrupted": self.was_interrupted,
        }
