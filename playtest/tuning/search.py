"""Tunes one level: rounds of games on whole tables, then a check on fresh seeds."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from ...sim import BotSpec
from ...sim.random import SEED_LIMIT
from ..intervals import z_score
from ..jobs import Lot
from ..results import TOLERANCE
from ..tally import Tally
from .curve import GAME_WORTH, Curve
from .scaling import Counts, Scaling, Tables

HOME_GAMES, SCOUTING_GAMES = 400, 48  # in the first round: on the level's own rung, and on others
SCOUTED = (1, 2, 3, 5, 8)  # rungs to each side, for up to a dozen enemies
ACCURACY = 0.03  # all cells of a run are this near their aims, 95% of the time
SLACK = 0.01  # of win rate, that is given up to change nothing or to keep the team sizes in order
ROUND_GAMES = 500, 6000  # the fewest and the most for one aim
MOST_ROUNDS, MOST_CHECKS = 8, 3

Play = Callable[[Sequence[Lot]], list[Tally]]


@dataclass
class Aim:
    """One table's target for one team size, and how far the search for it has come."""

    table: str
    players: int
    target: float
    place: float = 0
    check: Tally | None = None  # of `place`, on fresh seeds
    seed: int = 0  # of those
    is_settled: bool = False


def tolerance(rate: float, games: int, least: float = TOLERANCE) -> float:
    """A small check cannot hold a table to more than its own noise."""
    return max(least, 2.5 * math.sqrt(rate * (1 - rate) / games))


class Search:
    def __init__(
        self,
        scaling: Scaling,
        teams: Mapping[int, tuple[BotSpec, ...]],
        aims: Sequence[Aim],
        seats: int,
        seed: int,
        play: Play,
    ) -> None:
        self._scaling, self._teams, self._aims = scaling, teams, aims
        self._seats, self._seed, self._play = seats, seed, play
        self._ladders = {size: scaling.ladder(size) for size in teams}
        self.curves = {
            size: Curve([*map(total, ladder)], ladder.index(scaling.counts(size)))
            for size, ladder in self._ladders.items()
        }
        self.before = {size: Tally() for size in teams}  # on the table that is tuned from
        self._played = {size: [0] * len(ladder) for size, ladder in self._ladders.items()}

    def run(self, cells_in_all: int, check_games: int) -> None:
        """The more cells there are, the more chances of a miss, so the surer each must be."""
        goal = ACCURACY / z_score(cells_in_all)
        self._try({size: _scouting(curve) for size, curve in self.curves.items()})
        for attempt in range(1, MOST_CHECKS + 1):
            for _ in range(MOST_ROUNDS):
                wanted = self._next_round(goal)
                if not wanted:
                    break
                self._try(wanted)
            self._check((self._seed + attempt) % SEED_LIMIT, check_games, attempt == MOST_CHECKS)
            if all(aim.is_settled for aim in self._aims):
                return

    def counts_at(self, aim: Aim) -> Counts:
        ladder, rungs = self._ladders[aim.players], self.curves[aim.players].rungs
        return {
            kind: round(float(np.interp(aim.place, rungs, [rung[kind] for rung in ladder])), 2)
            for kind in ladder[0]
        }

    def tables(self) -> Tables:
        tables: dict[str, dict[int, Counts]] = {}
        for aim in self._aims:
            tables.setdefault(aim.table, {})[aim.players] = self.counts_at(aim)
        return tables

    def _try(self, wanted: Mapping[int, Mapping[int, int]]) -> None:
        """So many more games on each rung of each size. Every rung takes the seeds in one order."""
        trials = [(size, rung, n) for size, games in wanted.items() for rung, n in games.items()]
        tables = {f"{size}:{rung}": {size: self._ladders[size][rung]} for size, rung, _ in trials}
        level, lots = self._scaling.level_with(tables, alone=True), []
        for size, rung, games in trials:
            first = self._played[size][rung]
            self._played[size][rung] += games
            episodes = range(first, first + games)
            lots.append(Lot(level, self._teams[size], self._seed, episodes, f"{size}:{rung}"))
        for (size, rung, _), tally in zip(trials, self._play(lots), strict=True):
            curve = self.curves[size]
            curve.note(curve.rungs[rung], tally.wins, tally.episodes)
            if rung == curve.home:
                self.before[size].merge(tally)
        self._choose_places()

    def _next_round(self, goal: float) -> dict[int, dict[int, int]]:
        """Games for the aims that are still in doubt, on the rungs that they may come to use."""
        wanted: dict[int, dict[int, int]] = {}
        for aim in self._aims:
            curve = self.curves[aim.players]
            doubt, rate = curve.doubt_at(aim.place), curve.rate_at(aim.place)
            if aim.is_settled or doubt <= goal:
                continue
            needed = rate * (1 - rate) * (goal**-2 - doubt**-2) / GAME_WORTH
            games = np.clip(2 * needed, *ROUND_GAMES)  # some fall on rungs that will not count
            shares, own = curve.contenders(aim.target), wanted.setdefault(aim.players, {})
            for rung in np.flatnonzero(shares >= min(0.03, shares.max())).tolist():
                own[rung] = max(own.get(rung, 0), math.ceil(games * shares[rung]))
        return wanted

    def _choose_places(self) -> None:
        for curve in self.curves.values():
            curve.fit()
        for table in dict.fromkeys(aim.table for aim in self._aims):
            aims = {aim.players: aim for aim in self._aims if aim.table == table}
            sizes = range(1, self._seats + 1)
            options = [self._options(aims.get(size), table, size) for size in sizes]
            for size, place in zip(sizes, in_order(options), strict=True):
                if size in aims:
                    aims[size].place = place

    def _options(self, aim: Aim | None, table: str, size: int) -> tuple[float, float, float]:
        """The lowest place that will do, the best and the highest."""
        if aim is None or aim.is_settled:
            fixed = aim.place if aim else total(self._scaling.counts(size, table))
            return fixed, fixed, fixed
        curve = self.curves[size]
        best = float(curve.rungs[curve.home])
        if abs(curve.rate_at(best) - curve.reach(aim.target)) > SLACK:
            best = curve.place_for(aim.target)
        low, high = curve.span(best, SLACK, aim.target)
        return low, best, high

    def _check(self, seed: int, games: int, is_last: bool) -> None:
        """Play the tables as they would be written. One that misses goes back into the search."""
        level, aims = self._scaling.level_with(self.tables()), self._aims
        aims = [aim for aim in aims if not aim.is_settled]
        lots = [Lot(level, self._teams[a.players], seed, range(games), a.table) for a in aims]
        for aim, tally in zip(aims, self._play(lots), strict=True):
            curve = self.curves[aim.players]
            reach = curve.reach(aim.target)
            aim.check, aim.seed = tally, seed
            is_near = abs(tally.win_rate - reach) <= tolerance(reach, games, ACCURACY)
            aim.is_settled = is_near or is_last
            curve.note(aim.place, tally.wins, games)
        self._choose_places()


def total(counts: Counts) -> float:
    return round(sum(counts.values()), 6)


def in_order(options: Sequence[tuple[float, float, float]]) -> list[float]:
    """From each size's lowest, best and highest, places that fall only where they must."""
    floors = [options[0][0]]
    for low, _, high in options[1:]:
        floors.append(max(low, floors[-1]) if floors[-1] <= high else low)
    places, ceiling = [], math.inf
    for floor, (_, best, _) in zip(reversed(floors), reversed(options), strict=True):
        ceiling = max(floor, min(best, ceiling) if floor <= ceiling else best)
        places.append(ceiling)
    return places[::-1]


def _scouting(curve: Curve) -> dict[int, int]:
    """Far up the ladder games are slow, and seldom needed."""
    own = curve.rungs[curve.home]
    step = np.diff(curve.rungs[curve.home :][:2]).max(initial=1)
    stride = max(round(own / step / 12), 1)
    last = int(np.searchsorted(curve.rungs, 2 * own + 4, "right")) - 1
    rungs = [curve.home + side * offset * stride for offset in SCOUTED for side in (-1, 1)]
    return {min(max(rung, 0), last): SCOUTING_GAMES for rung in rungs} | {curve.home: HOME_GAMES}
