"""Scores policies beside partners, and on levels, that their training never met."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from ..levels import LevelSpec, generated, load_all
from ..levels.generation import DEFAULT_GAME
from ..sim import BotSpec, Level, UserError, games
from ..sim.arrays import Bools, which
from ..sim.bots import name_of
from ..sim.errors import is_list, unknown, whole_number
from ..sim.game import DEFAULT_DIFFICULTY
from .exam import Exam, exam_of
from .jobs import Job, Lot, Referee, Yield
from .runner import Planner, gather
from .schedule import NOMINAL_JOB_GAMES, check
from .scores import Cell, Evaluation, Score
from .workers import Workers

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
    cluster: str | None = None,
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
    if levels is None:
        chosen = generated(min(UNSEEN_LEVELS, episodes), "test", DEFAULT_GAME)
    else:
        chosen = [level for _, level in load_all(levels)]
    if len(names_of_games := {level.game for level in chosen}) > 1:
        raise UserError(f"an evaluation needs levels of one game, not of {sorted(names_of_games)}")
    exam = exam_of(games[chosen[0].game])
    schedule = _Schedule(chosen, difficulty, seed, -(-episodes // len(chosen)))
    scores = [schedule.score(spec, exam, _picked(exam, partners)) for spec in specs]

    def note(job: Job, yields: list[Yield]) -> None:
        for lot, own in zip(job.lots, yields, strict=True):
            played = Counter(games=own.tally.episodes, wins=own.tally.wins)
            schedule.cells[lot.cell].counts += own.counts + played

    with Workers(workers, cluster) as crew:
        in_all = sum(job.size for job in schedule.jobs)
        was_interrupted = gather(schedule.jobs, in_all, crew, note, on_progress)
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
    """The jobs of an evaluation, and the cells that their lots count for."""

    def __init__(self, levels: Sequence[Level], difficulty: str, seed: int, rounds: int) -> None:
        self._levels, self._difficulty, self._planner = levels, difficulty, Planner(rounds, seed)
        self._game = games[levels[0].game]
        self._seats, self.seed = self._game.seats, self._planner.seed
        self.jobs: list[Job] = []
        self.cells: list[Cell] = []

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
        bots, lots = self._planner.team(self._game, bots), []
        for cell, is_partner in cells:
            team = tuple(bots[second] for second in is_partner.tolist())
            partners = tuple(which(is_partner).tolist())
            # A series for each level, or few episodes of many levels would repeat the same luck.
            lots += [
                Lot(
                    level,
                    team,
                    self.seed,
                    range(1),
                    self._difficulty,
                    {},
                    series,
                    partners,
                    len(self.cells),
                )
                for series, level in enumerate(self._levels)
            ]
            self.cells.append(cell)
        check(lots)
        rounds = range(self._planner.episodes)
        at_once = max(NOMINAL_JOB_GAMES // len(lots), 1)
        for first in rounds[::at_once]:
            episodes = rounds[first : first + at_once]
            self.jobs.append(Job([replace(lot, episodes=episodes) for lot in lots], referee))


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
