"""Scores policies beside partners, and on levels, that their training never met."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from ..levels import LevelSpec, generated, load_all
from ..levels.generation import DEFAULT_GAME
from ..sim import BotSpec, Level, Setup, UserError, games
from ..sim.arrays import Bools
from ..sim.bots import name_of
from ..sim.errors import is_list, unknown, whole_number
from ..sim.game import DEFAULT_DIFFICULTY
from ..sim.random import checked_seed
from .exam import Exam, exam_of
from .jobs import Job, Referee, Tally
from .runner import JOB_GAMES
from .scores import Cell, Evaluation, Score
from .workers import gather

UNSEEN_LEVELS = 100
DEFAULT_POLICY = "trained"


def evaluate(
    policies: BotSpec | Sequence[BotSpec] = DEFAULT_POLICY,
    *,
    levels: LevelSpec | Sequence[LevelSpec] | None = None,
    partners: str | Sequence[str] | None = None,
    episodes: int = 200,
    seed: int = 0,
    difficulty: str = DEFAULT_DIFFICULTY,
    workers: int = 1,
    on_progress: Callable[[int, int], None] | None = None,
) -> Evaluation:
    """Play each policy, or any bot, in full teams with each partner, and put it through the drills.

    The default levels are the first 100 generated from the `test` seeds, or as many as there are
    `episodes`. Those, the games in a cell, are rounded up so that each level has as many.
    `partners` picks some of the fixed set.
    """
    specs: Sequence[Any] = policies if is_list(policies) else [policies]
    if not specs:
        raise UserError("the list of policies is empty")
    whole_number("episodes", episodes, 1)
    whole_number("workers", workers, 1)
    if levels is None:
        chosen = generated(min(UNSEEN_LEVELS, episodes), "test", DEFAULT_GAME)
    else:
        chosen = [level for _, level in load_all(levels)]
    exam = exam_of(games[chosen[0].game])
    schedule = _Schedule(chosen, difficulty, checked_seed(seed), -(-episodes // len(chosen)))
    scores = [schedule.score(spec, exam, _picked(exam, partners)) for spec in specs]

    def note(number: int, tallies: list[Tally]) -> None:
        for cell, tally in zip(schedule.cells[number], tallies, strict=True):
            cell.counts += tally.counts + Counter(
                games=tally.outcomes.total(), wins=tally.outcomes["won"]
            )

    was_interrupted = gather(schedule.jobs, workers, note, on_progress)
    names = [level.name for level in chosen]
    return Evaluation(exam, scores, names, difficulty, schedule.seed, was_interrupted)


def _picked(exam: Exam, partners: str | Sequence[str] | None) -> list[str]:
    if partners is None:
        return list(exam.partners)
    names = [name.strip().lower() for name in (partners if is_list(partners) else [str(partners)])]
    for name in set(names) - set(exam.partners):
        raise UserError(unknown("partner", name, exam.partners))
    return list(dict.fromkeys(names))


class _Schedule:
    """The jobs of an evaluation, and the cell that each of their setups counts for."""

    def __init__(self, levels: Sequence[Level], difficulty: str, seed: int, rounds: int) -> None:
        self._levels, self.seed, self._rounds = levels, seed, rounds
        self._seats = games[levels[0].game].seats
        self._setups = [Setup(level, self._seats, difficulty) for level in range(len(levels))]
        self.jobs: list[Job] = []
        self.cells: list[list[Cell]] = []

    def score(self, policy: BotSpec, exam: Exam, partners: Sequence[str]) -> Score:
        seat = np.arange(self._seats)
        score = Score(name_of(policy), Cell(), {}, {})
        self._add([policy], [(score.alone, seat < 0)], exam.referee)
        for name in partners if self._seats > 1 else ():
            lineups = dict(_lineups(exam.roles, self._seats))
            row = score.matrix[name] = {column: Cell() for column in lineups}
            cells = [(row[column], is_partner) for column, is_partner in lineups.items()]
            self._add([policy, exam.partners[name]], cells, exam.referee)
        for name, drill in exam.drills.items():
            cell = score.drills[name] = Cell()
            self._add([policy, drill.partner], [(cell, seat == drill.partner_seat)], drill.referee)
        return score

    def _add(
        self, bots: Sequence[BotSpec], cells: Sequence[tuple[Cell, Bools]], referee: Referee | None
    ) -> None:
        """The cells share their batches. Each comes with the seats that the second bot takes."""
        setups = self._setups * len(cells)
        seating = np.array([seats for _, seats in cells], np.intp).repeat(len(self._levels), axis=0)
        job = Job(
            self._levels,
            setups,
            bots,
            self.seed,
            range(1),
            None,
            seating.T,
            referee,
            levels_share_seeds=False,
        )
        job.check()
        rounds = max(JOB_GAMES // len(setups), 1)
        for first in range(0, self._rounds, rounds):
            self.jobs.append(replace(job, episodes=range(first, min(first + rounds, self._rounds))))
            self.cells.append([cell for cell, _ in cells for _ in self._levels])


def _lineups(roles: tuple[str, str], seats: int) -> Iterator[tuple[tuple[str, str], Bools]]:
    """The policy's role and share of the team, and the seats that this leaves to the partner."""
    seat, (first, other) = np.arange(seats), roles
    if seats == 2:
        yield (first, "pair"), seat == 1
        yield (other, "pair"), seat == 0
    else:
        yield (first, "majority"), seat == seats - 1
        yield (first, "minority"), seat > 0
        yield (other, "majority"), seat == 0
        yield (other, "minority"), seat < seats - 1
