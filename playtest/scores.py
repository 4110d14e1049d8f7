"""What an evaluation found."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from .exam import Exam, Measure
from .intervals import wilson_interval

WON = Measure("Won", "wins", is_share=True)
PASSED = Measure("Passed", "passes", "tries", is_share=True)


@dataclass(frozen=True)
class Figure:
    count: int
    out_of: int
    value: float | None  # None if there was nothing to measure
    interval: tuple[float, float] | None  # at 95%, of a share

    def to_json(self) -> dict[str, Any]:
        return {"count": self.count, "of": self.out_of, "value": self.value, "ci": self.interval}


@dataclass
class Cell:
    """Some games, and all that was counted in them."""

    counts: Counter[str] = field(default_factory=Counter)

    @classmethod
    def of_all(cls, cells: Iterable["Cell"]) -> "Cell":
        return cls(sum((cell.counts for cell in cells), Counter()))

    def figure(self, measure: Measure = WON) -> Figure:
        count, out_of = self.counts[measure.count], self.counts[measure.per]
        if not out_of:
            return Figure(count, out_of, None, None)
        interval = wilson_interval(count, out_of) if measure.is_share else None
        return Figure(count, out_of, count / out_of * measure.scale, interval)


@dataclass(frozen=True)
class Score:
    """One policy's."""

    policy: str
    alone: Cell  # it has every seat
    matrix: dict[str, dict[tuple[str, str], Cell]]  # by partner, then its own role and share
    drills: dict[str, Cell]

    @property
    def columns(self) -> list[tuple[str, str]]:
        return list(next(iter(self.matrix.values()), {}))


@dataclass(frozen=True)
class Evaluation:
    exam: Exam
    scores: list[Score]
    levels: list[str]
    difficulty: str
    seed: int
    was_interrupted: bool  # by Ctrl-C; the cells then hold the batches that had finished

    def to_json(self) -> dict[str, Any]:
        return {
            "policies": [self._score_json(score) for score in self.scores],
            "exam_version": self.exam.version,
            "levels": self.levels,
            "difficulty": self.difficulty,
            "seed": self.seed,
            "interrupted": self.was_interrupted,
        }

    def _score_json(self, score: Score) -> dict[str, Any]:
        return {
            "policy": score.policy,
            "alone": self._cell_json(score.alone),
            "cross_play": [
                {"partner": partner, "role": role, "share": share, **self._cell_json(cell)}
                for partner, row in score.matrix.items()
                for (role, share), cell in row.items()
            ],
            "drills": {name: cell.figure(PASSED).to_json() for name, cell in score.drills.items()},
        }

    def _cell_json(self, cell: Cell) -> dict[str, Any]:
        won = cell.figure()
        return {
            "episodes": won.out_of,
            "wins": won.count,
            "win_rate": won.value,
            "win_rate_ci": won.interval,
            **{name: cell.figure(entry).to_json() for name, entry in self.exam.measures.items()},
        }
