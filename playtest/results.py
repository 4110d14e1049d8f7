"""What a playtest found."""

import math
from collections import Counter
from dataclasses import dataclass, field
from statistics import NormalDist
from typing import Any

_Z = NormalDist().inv_cdf(0.975)


def wilson_interval(wins: int, episodes: int) -> tuple[float, float]:
    """The 95% confidence interval of a rate. Unlike the usual one, it holds near 0 and 1."""
    weight = episodes + _Z**2
    centre = (wins + _Z**2 / 2) / weight
    spread = _Z * math.sqrt(wins * (episodes - wins) / episodes + _Z**2 / 4) / weight
    return centre - spread if wins else 0.0, centre + spread if wins < episodes else 1.0


@dataclass
class Result:
    """One level played by one team. A game that runs out of time is not won."""

    level: str  # as it was asked for
    name: str
    bots: tuple[str, ...]  # one for each seat
    difficulty: str
    ticks_per_second: int
    outcomes: Counter[str] = field(default_factory=Counter)
    ticks_of_wins: int = 0

    @property
    def players(self) -> int:
        return len(self.bots)

    @property
    def episodes(self) -> int:
        return self.outcomes.total()

    @property
    def wins(self) -> int:
        return self.outcomes["won"]

    @property
    def win_rate(self) -> float:
        return self.wins / self.episodes

    @property
    def win_rate_ci(self) -> tuple[float, float]:
        return wilson_interval(self.wins, self.episodes)

    @property
    def seconds_to_win(self) -> float | None:
        """The mean over the games that were won."""
        return self.ticks_of_wins / self.wins / self.ticks_per_second if self.wins else None

    @property
    def losses(self) -> dict[str, int]:
        """Games not won, by cause, the commonest first."""
        causes = sorted(self.outcomes.items(), key=lambda item: (-item[1], item[0]))
        return {cause: count for cause, count in causes if cause != "won"}

    def to_json(self) -> dict[str, Any]:
        names = "level name players bots difficulty episodes wins win_rate win_rate_ci"
        return {name: getattr(self, name) for name in [*names.split(), "seconds_to_win", "losses"]}


@dataclass(frozen=True)
class Report:
    results: list[Result]
    seed: int
    was_interrupted: bool  # by Ctrl-C; the results then hold the batches that had finished

    def to_json(self) -> dict[str, Any]:
        return {
            "results": [result.to_json() for result in self.results],
            "seed": self.seed,
            "interrupted": self.was_interrupted,
        }
