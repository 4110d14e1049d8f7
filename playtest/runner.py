"""From a request to jobs, and from their tallies to results."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from os import PathLike
from pathlib import Path
from typing import Any, TypeAlias

from ..levels import LevelSpec, load_all
from ..sim import BotSpec, Level, Setup, UserError, games
from ..sim.bots import bot_names, name_of
from ..sim.errors import is_list, whole_number
from ..sim.game import DEFAULT_DIFFICULTY
from ..sim.random import checked_seed
from .jobs import Job, Tally
from .results import Report, Result
from .workers import gather

# A batch lasts as long as its longest game, so few large ones are cheapest. Their sizes do not
# depend on the number of workers, since a float policy's choices can depend on its batch.
JOB_GAMES = 4096
FEWEST_JOBS, SMALL_JOB_GAMES = 4, 600  # to share among workers, and to leave some after Ctrl-C
RECORDED_JOB_GAMES = 512  # a recording keeps some seconds of its batch in memory
DEFAULT_BOT = "average"

Team: TypeAlias = BotSpec | Sequence[BotSpec]


@dataclass(frozen=True)
class _Cell:
    level: Level
    seats: tuple[BotSpec, ...]  # as the match takes them: there can be more than play
    result: Result


def run(
    levels: LevelSpec | Sequence[LevelSpec],
    *,
    teams: Sequence[Team] | None = None,
    players: int | Sequence[int] | None = None,
    episodes: int = 200,
    seed: int = 0,
    difficulty: str = DEFAULT_DIFFICULTY,
    workers: int = 1,
    record: str | PathLike[str] | None = None,
    on_progress: Callable[[int, int], None] | None = None,
) -> Report:
    """Play `episodes` games of each level with each team.

    A team is one bot, which fills every seat at each size in `players` (by default, every size),
    or a list with a bot for each seat. The default is `average`, or `random` in a game that has no
    such bot. `on_progress` is told the games over and in all.
    """
    whole_number("episodes", episodes, 1)
    whole_number("workers", workers, 1)
    seed = checked_seed(seed)
    sizes = players if players is None or isinstance(players, Iterable) else [players]
    named = load_all(levels)
    cells = [
        cell
        for team in (teams if is_list(teams) else [teams])
        for label, level in named
        for cell in _cells(label, level, team, sizes, difficulty)
    ]
    work = list(_jobs(cells, episodes, seed, None if record is None else Path(record).expanduser()))

    def note(number: int, tallies: list[Tally]) -> None:
        for cell, tally in zip(work[number][1], tallies, strict=True):
            cell.result.outcomes += tally.outcomes
            cell.result.ticks_of_wins += tally.ticks_of_wins

    was_interrupted = gather([job for job, _ in work], workers, note, on_progress)
    return Report([cell.result for cell in cells if cell.result.episodes], seed, was_interrupted)


def _cells(
    label: str, level: Level, team: Any, sizes: Sequence[int] | None, difficulty: str
) -> Iterator[_Cell]:
    game = games[level.game]
    if team is None:
        team = DEFAULT_BOT if DEFAULT_BOT in bot_names(game) else "random"
    if is_list(team):
        seats = tuple(team)
        if None in seats:
            raise UserError("a playtest needs a bot in every seat, not None")
        if sizes is not None and set(sizes) != {len(seats)}:
            raise UserError(
                f"the team {','.join(map(name_of, seats))} has {len(seats)} seats, but players is "
                f"{','.join(map(str, sizes))}; name one bot for all seats, or one for each"
            )
        sizes = [len(seats)]
    else:
        seats = (team,) * game.seats
    for size in range(1, game.seats + 1) if sizes is None else dict.fromkeys(sizes):
        bots = tuple(map(name_of, seats[: whole_number("players", size, 1, game.seats)]))
        yield _Cell(
            level, seats, Result(label, level.name, bots, difficulty, game.ticks_per_second)
        )


def _jobs(
    cells: Sequence[_Cell], episodes: int, seed: int, record_dir: Path | None
) -> Iterator[tuple[Job, list[_Cell]]]:
    """Cells of one game and team share their batches, so each finished job serves them all."""
    share = max(-(-len(cells) * episodes // FEWEST_JOBS), SMALL_JOB_GAMES)
    limit = min(share, JOB_GAMES if record_dir is None else RECORDED_JOB_GAMES)
    for (_, seats), grouped in groupby(cells, lambda cell: (cell.level.game, cell.seats)):
        alike = list(grouped)
        for first in range(0, len(alike), limit):
            group = alike[first : first + limit]
            levels = {id(cell.level): cell.level for cell in group}
            number = {key: position for position, key in enumerate(levels)}
            setups = [
                Setup(number[id(c.level)], c.result.players, c.result.difficulty) for c in group
            ]
            job = Job(list(levels.values()), setups, seats, seed, range(0), record_dir)
            job.check()
            count = -(-episodes // (limit // len(group)))
            for part in range(count):
                span = range(episodes * part // count, episodes * (part + 1) // count)
                yield replace(job, episodes=span), group
