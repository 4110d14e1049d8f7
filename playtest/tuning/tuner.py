"""From a request to tuned levels."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from os import PathLike
from typing import Any, TypeAlias

from ... import levels as level_files
from ...levels import Stage, load_stages
from ...levels.campaigns import checked_rates
from ...levels.files import text_of
from ...levels.problems import is_plain_line
from ...sim import BotSpec, Level, UserError, games
from ...sim.bots import name_of
from ...sim.errors import is_list
from ...sim.game import DEFAULT_DIFFICULTY, difficulties_of
from .. import schedule
from ..jobs import Job, Lot
from ..runner import Levels, OnProgress, Planner, Team, reference_of, seatings, sizes_of
from ..tally import Tally
from ..workers import Workers
from .scaling import Counts, scalings
from .search import Aim, Play, Search, tolerance, total

DEFAULT_TABLE = "tuned"
CHECK_GAMES = 4000
USUAL_SEARCH_GAMES = 4500  # for a cell; only the progress display relies on it

Target: TypeAlias = float | Sequence[float]


@dataclass(frozen=True)
class TunedCell:
    """One table's column for one team size."""

    table: str
    bots: tuple[str, ...]
    target: float
    base: str  # the table that the search began from
    counts_before: Counts
    before: Tally  # from the search
    counts: Counts
    after: Tally  # on seeds that the search never saw
    seed: int  # of a playtest that meets those seeds

    @property
    def players(self) -> int:
        return len(self.bots)

    @property
    def is_met(self) -> bool:
        return abs(self.after.win_rate - self.target) <= tolerance(self.target, self.after.episodes)

    def to_json(self) -> dict[str, Any]:
        def figures(counts: Counts, tally: Tally) -> dict[str, Any]:
            names = "episodes", "wins", "win_rate", "win_rate_ci"
            return {"counts": dict(counts)} | {name: getattr(tally, name) for name in names}

        names = "table", "players", "bots", "target", "is_met", "seed"
        return {
            **{name: getattr(self, name) for name in names},
            **figures(self.counts, self.after),
            "before": {"table": self.base} | figures(self.counts_before, self.before),
        }


@dataclass(frozen=True)
class TunedLevel:
    stage: Stage  # as it was
    level: Level
    cells: list[TunedCell]
    games: int  # played in all
    dips: list[tuple[str, int]]  # tables and team sizes with fewer enemies than the size below

    def save(self, path: str | PathLike[str]) -> None:
        """Write it, with the comments and the layout of the file that it came from."""
        like = None if self.stage.source is None else text_of(self.stage.source)
        if like is not None and level_files.load(self.stage.source or "") != self.stage.level:
            raise UserError(f"{self.stage.source}: it changed while it was tuned; tune it again")
        level_files.save(self.level, path, like)


@dataclass(frozen=True)
class Tuning:
    levels: list[TunedLevel]
    was_interrupted: bool  # by Ctrl-C; `levels` then holds those that were finished

    @property
    def cells(self) -> list[TunedCell]:
        return [cell for tuned in self.levels for cell in tuned.cells]

    def to_json(self) -> dict[str, Any]:
        results = [
            {"level": tuned.stage.label, "name": tuned.level.name, **cell.to_json()}
            for tuned in self.levels
            for cell in tuned.cells
        ]
        games = sum(tuned.games for tuned in self.levels)
        return {"results": results, "games": games, "interrupted": self.was_interrupted}


@dataclass(frozen=True)
class _Order:
    stage: Stage
    teams: Mapping[int, tuple[BotSpec, ...]]
    aims: list[Aim]
    difficulty: str | None

    def base_of(self, table: str) -> str:
        is_own = table in difficulties_of(self.stage.level)
        return self.difficulty or (table if is_own else DEFAULT_DIFFICULTY)


def tune(
    levels: Levels,
    target: Target | None = None,
    *,
    players: int | Sequence[int] | None = None,
    team: Team | None = None,
    table: str | None = None,
    difficulty: str | None = None,
    episodes: int = CHECK_GAMES,
    seed: int = 0,
    workers: int = 1,
    cluster: str | None = None,
    on_progress: OnProgress | None = None,
    on_level: Callable[[TunedLevel], None] | None = None,
) -> Tuning:
    """Find tables that give `team` the `target` win rate: one rate, or one for each team size.

    Without a `target`, a campaign's are met: all its tables, or only `table`. The search begins
    at the table `difficulty`; by default at the table itself, or at `classic` for a new one. Its
    result is checked in `episodes` fresh games. `on_level` is told of each finished level.
    """
    planner = Planner(episodes, seed)
    orders = [
        _order(planner, stage, _targets(stage, target, table, players), team, players, difficulty)
        for stage in load_stages(levels)
    ]
    cells = sum(len(order.aims) for order in orders)
    if not cells:
        raise UserError("there is nothing to tune; give a target, or a campaign that has some")
    tables = dict.fromkeys(aim.table for order in orders for aim in order.aims)
    finished: list[TunedLevel] = []
    over = due = 0

    def on_finished(more: int) -> None:
        nonlocal over
        over += more
        if on_progress:
            later = sum(len(order.aims) for order in orders[len(finished) + 1 :])
            on_progress(over, due + later * (USUAL_SEARCH_GAMES + episodes))

    def play(lots: Sequence[Lot]) -> list[Tally]:
        nonlocal due
        tallies = [Tally() for _ in lots]
        lots = [replace(lot, cell=number) for number, lot in enumerate(lots)]
        due = max(due, over + sum(len(lot.episodes) for lot in lots))
        for job, yields in crew.play(map(Job, schedule.deal(lots, crew.count)), on_finished):
            for lot, own in zip(job.lots, yields, strict=True):
                tallies[lot.cell].merge(own.tally)
        return tallies

    try:
        with Workers(workers, cluster) as crew:
            for order in orders:
                began, due = over, over + len(order.aims) * (USUAL_SEARCH_GAMES + episodes)
                tuned = _tune_level(order, tables, planner, cells, play)
                finished.append(replace(tuned, games=over - began))
                if on_level:
                    on_level(finished[-1])
    except KeyboardInterrupt:
        return Tuning(finished, was_interrupted=True)
    return Tuning(finished, was_interrupted=False)


def _targets(
    stage: Stage, target: Target | None, table: str | None, players: int | Sequence[int] | None
) -> Mapping[str, Mapping[int, float]]:
    """By table, then by team size."""
    name, game = DEFAULT_TABLE if table is None else table.strip().lower(), games[stage.level.game]
    if not (name and is_plain_line(name)):
        raise UserError(f"{table!r} is no name for a table")
    every, sizes = sizes_of(game, None), sizes_of(game, players)
    if target is not None:
        sizes = sizes if is_list(target) and len(target) == len(sizes) else every
        return {name: dict(zip(sizes, checked_rates(target, len(sizes)), strict=True))}
    wanted = [own for own in stage.targets if table is None or own == name]
    return {own: dict(zip(every, stage.targets[own], strict=True)) for own in wanted}


def _order(
    planner: Planner,
    stage: Stage,
    targets: Mapping[str, Mapping[int, float]],
    team: Any,
    players: int | Sequence[int] | None,
    difficulty: str | None,
) -> _Order:
    game, team = games[stage.level.game], reference_of(stage) if team is None else team
    if game.name not in scalings:
        raise UserError(f"{stage.label}: {game.name} has no enemies to scale; try `playtest`")
    lineups = sorted(seatings(game, team, players, may_shorten=True), key=len)
    teams = {len(seats): planner.team(game, seats) for seats in lineups}
    base = difficulty or DEFAULT_DIFFICULTY
    schedule.check([Lot(stage.level, seats, 0, range(1), base) for seats in teams.values()])
    aims = [Aim(name, size, rates[size]) for name, rates in targets.items() for size in teams]
    return _Order(stage, teams, aims, difficulty)


def _tune_level(
    order: _Order, tables: Iterable[str], planner: Planner, cells_in_all: int, play: Play
) -> TunedLevel:
    """`tables` are all of the run's. One that has no target here is added as a copy."""
    level, game, cells = order.stage.level, games[order.stage.level.game], []
    for base in dict.fromkeys(order.base_of(aim.table) for aim in order.aims):
        aims = [aim for aim in order.aims if order.base_of(aim.table) == base]
        scaling = scalings[game.name](level, base)
        search = Search(scaling, order.teams, aims, game.seats, planner.seed, play)
        search.run(cells_in_all, planner.episodes)
        level = scaling.level_with(search.tables())
        cells += [
            TunedCell(
                aim.table,
                tuple(map(name_of, order.teams[aim.players])),
                aim.target,
                base,
                scaling.counts(aim.players),
                search.before[aim.players],
                search.counts_at(aim),
                aim.check or Tally(),
                aim.seed,
            )
            for aim in aims
        ]
    if missing := [table for table in tables if table not in difficulties_of(level)]:
        scaling = scalings[game.name](level, order.base_of(missing[0]))
        level = scaling.level_with({table: {} for table in missing})

    dips = []
    for table in dict.fromkeys(cell.table for cell in cells):
        scaling, tuned = scalings[game.name](level, table), order.teams.keys()
        for size in range(2, game.seats + 1):
            if tuned & {size - 1, size} and total(scaling.counts(size)) < total(
                scaling.counts(size - 1)
            ):
                dips.append((table, size))
    return TunedLevel(order.stage, level, cells, 0, dips)
