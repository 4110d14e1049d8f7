"""From a request to lots, and from their yields to results."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

from ..levels import Campaign, LevelSpec, Stage, load_stages
from ..sim import AnyGame, BotSpec, UserError, games
from ..sim.bots import bot_names, key_of, name_of
from ..sim.errors import is_list, whole_number
from ..sim.files import atomic_write, check_writable
from ..sim.game import DEFAULT_DIFFICULTY, kin_of
from ..sim.interrupts import ctrl_c_deferred
from ..sim.random import checked_seed
from ..sim.recorder import unused_path
from ..sim.replay_format import SUFFIX
from . import schedule
from .jobs import Job, Lot, Yield
from .parcels import portable
from .results import Difference, Report, Result
from .workers import Workers

DEFAULT_BOT = "average"

Team: TypeAlias = BotSpec | Sequence[BotSpec]
Levels: TypeAlias = LevelSpec | Campaign | Sequence[LevelSpec | Campaign]
OnProgress: TypeAlias = Callable[[int, int], None]  # the games over, and in all


@dataclass(frozen=True)
class Cell:
    """A result, and the games that are to fill it."""

    lot: Lot
    result: Result


def run(
    levels: Levels,
    *,
    teams: Sequence[Team] | None = None,
    players: int | Sequence[int] | None = None,
    episodes: int = 200,
    seed: int = 0,
    difficulty: str = DEFAULT_DIFFICULTY,
    rules: Mapping[str, float] | None = None,
    workers: int = 1,
    cluster: str | None = None,
    record: str | PathLike[str] | None = None,
    on_progress: OnProgress | None = None,
) -> Report:
    """Play `episodes` games of each level with each team. Two levels are also compared.

    A team is one bot, which fills every seat at each size in `players` (by default, every size),
    or a list with a bot for each seat. The default is a campaign's own, or else `average`, or
    `random` in a game that has no such bot. `on_progress` is told the games over and in all.
    """
    stages, planner = load_stages(levels), Planner(episodes, seed, rules)
    by_team = [
        [planner.cells(stage, team, players, difficulty) for stage in stages]
        for team in (teams if is_list(teams) else [teams])
    ]
    cells = [cell for by_stage in by_team for own in by_stage for cell in own]
    pairs = [pair for by_stage in by_team for pair in pairs_of(by_stage)]
    differences = compare(pairs if are_rivals(stages) else [])
    with Workers(workers, cluster) as crew:
        was_interrupted = fill(cells, differences, crew, on_progress, record=record)
    return Report(
        [cell.result for cell in cells if cell.result.episodes],
        planner.seed,
        was_interrupted,
        [difference for difference in differences if difference.first.episodes],
    )


class Planner:
    """Makes cells. Each policy file is read once."""

    def __init__(self, episodes: int, seed: int, rules: Mapping[str, float] | None = None) -> None:
        self._rules = dict(rules or {})
        self.episodes, self.seed = whole_number("episodes", episodes, 1), checked_seed(seed)
        self._bots: dict[tuple[str, object], BotSpec] = {}

    def cells(
        self, stage: Stage, team: Any, players: int | Sequence[int] | None, difficulty: str
    ) -> list[Cell]:
        """One for each team size."""
        game, cells = games[stage.level.game], []
        reference = reference_of(stage)
        for seats in seatings(game, reference if team is None else team, players, team is None):
            bots = tuple(map(name_of, seats))
            result = Result(stage.label, stage.level.name, bots, difficulty, game.ticks_per_second)
            is_reference = (
                bots
                == (reference if is_list(reference) else (reference,) * game.seats)[: len(bots)]
            )
            if is_reference and difficulty in stage.targets:
                result.target = stage.targets[difficulty][len(bots) - 1]
            lot = Lot(
                stage.level,
                self.team(game, seats),
                self.seed,
                range(self.episodes),
                difficulty,
                self._rules,
            )
            cells.append(Cell(lot, result))
        return cells

    def team(self, game: AnyGame, seats: Sequence[BotSpec]) -> tuple[BotSpec, ...]:
        for bot in seats:
            if (game.name, key_of(bot)) not in self._bots:
                self._bots[game.name, key_of(bot)] = portable(game.name, bot)
        return tuple(self._bots[game.name, key_of(bot)] for bot in seats)


def reference_of(stage: Stage) -> str | tuple[str, ...]:
    """The team that plays a level unless another is named."""
    if stage.bots:
        return stage.bots if len(stage.bots) > 1 else stage.bots[0]
    return DEFAULT_BOT if DEFAULT_BOT in bot_names(games[stage.level.game]) else "random"


def sizes_of(game: AnyGame, players: int | Sequence[int] | None) -> list[int]:
    if players is None:
        return [*range(1, game.seats + 1)]
    sizes = dict.fromkeys(players if isinstance(players, Iterable) else [players])
    return [whole_number("players", size, 1, game.seats) for size in sizes]


def seatings(
    game: AnyGame, team: Any, players: int | Sequence[int] | None, may_shorten: bool = False
) -> list[tuple[BotSpec, ...]]:
    """With `may_shorten`, a team with a bot for each seat plays smaller sizes with its first."""
    if not is_list(team):
        return [(team,) * size for size in sizes_of(game, players)]
    if None in team:
        raise UserError("a playtest needs a bot in every seat, not None")
    sizes = sizes_of(game, len(team) if players is None else players)
    if any(size > len(team) or (size < len(team) and not may_shorten) for size in sizes):
        raise UserError(
            f"the team {','.join(map(name_of, team))} has {len(team)} seats, but players is "
            f"{','.join(map(str, sizes))}; name one bot for all seats, or one for each"
        )
    return [tuple(team[:size]) for size in sizes]


def are_rivals(stages: Sequence[Stage]) -> bool:
    """Two levels of a kind that were named side by side."""
    is_a_pair = len(stages) == 2 and kin_of(stages[0].level) == kin_of(stages[1].level)
    return is_a_pair and not any(stage.campaign for stage in stages)


def pairs_of(by_stage: Sequence[Sequence[Cell]]) -> Iterator[tuple[Cell, Cell]]:
    """One team's cells on the first level and on the last."""
    return zip(by_stage[0], by_stage[-1], strict=False)


def compare(pairs: Sequence[tuple[Cell, Cell]]) -> list[Difference]:
    return [Difference(first.result, second.result, len(pairs)) for first, second in pairs]


def fill(
    cells: Sequence[Cell],
    differences: Sequence[Difference],
    crew: Workers,
    on_progress: OnProgress | None,
    *,
    record: str | PathLike[str] | None = None,
    is_watched: bool = False,
) -> bool:
    """Play the cells' games into their results. True if Ctrl-C cut that short."""
    lots = [replace(cell.lot, cell=number) for number, cell in enumerate(cells)]
    schedule.check(lots)
    is_recorded = record is not None
    if record is not None:
        check_writable(Path(record).expanduser() / f"*{SUFFIX}")

    def note(job: Job, yields: list[Yield]) -> None:
        wins = {}
        for lot, own in zip(job.lots, yields, strict=True):
            result = cells[lot.cell].result
            result.merge(own.tally)
            wins[id(result)] = own.wins
            for episode, content in zip(lot.episodes, own.replays, strict=False):
                _save_replay(Path(record or "").expanduser(), result, episode, content)
        for difference in differences:
            if id(difference.first) in wins:
                first, second = wins[id(difference.first)], wins[id(difference.second)]
                difference.only_first += int(np.count_nonzero(first & ~second))
                difference.only_second += int(np.count_nonzero(second & ~first))

    dealt = schedule.deal(lots, crew.count, is_recorded)
    jobs = (Job(own, None, is_watched, is_recorded) for own in dealt)
    return gather(jobs, sum(len(lot.episodes) for lot in lots), crew, note, on_progress)


def gather(
    jobs: Iterable[Job],
    in_all: int,
    crew: Workers,
    on_yields: Callable[[Job, list[Yield]], None],
    on_progress: OnProgress | None,
) -> bool:
    """Play the jobs, and hand each one's yields on. True if Ctrl-C cut that short."""
    over = 0

    def on_finished(games: int) -> None:
        nonlocal over
        over += games
        if on_progress:
            on_progress(over, in_all)

    try:
        for job, yields in crew.play(jobs, on_finished):
            with ctrl_c_deferred():  # a job counts whole or not at all
                on_yields(job, yields)
    except KeyboardInterrupt:
        return True
    return False


def _save_replay(folder: Path, result: Result, episode: int, content: bytes) -> None:
    name = f"{result.name[:40]} {result.players}p {episode:04} {result.team}"
    with atomic_write(unused_path(folder, name, SUFFIX)) as file:
        file.write(content)
