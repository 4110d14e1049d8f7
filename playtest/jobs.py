"""One batch of episodes, played to the end."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeAlias, TypeVar

import numpy as np
from threadpoolctl import threadpool_limits

from ..sim import BotSpec, Level, Match, Setup, games, random
from ..sim.arrays import Bools, Ints, which
from ..sim.bots import key_of
from ..sim.game import DEFAULT_DIFFICULTY
from .ledger import Ledger
from .lens import GLANCE_TICKS, Watcher, lens_of
from .tally import Tally

TICKS_BETWEEN_SWEEPS = 30  # finished games are dropped from the batch this often
_LARGE_BLOCK = 30 << 20  # bytes

Thing = TypeVar("Thing")
Sheet: TypeAlias = dict[str, Ints]  # counts by name, each (games,) and 0 until it is first set
# Plays one tick and counts what it sees. It is told the (seats, games) of the lots' partners.
Referee: TypeAlias = Callable[[Match, Bools, Sheet], None]
Peek: TypeAlias = Callable[[Ints, Ledger], None]  # each game's outcome so far, and the counts


@dataclass(frozen=True)
class Lot:
    """Some episodes of one level, with one team."""

    level: Level
    team: tuple[BotSpec, ...]  # one for each seat in play
    seed: int
    episodes: range
    difficulty: str = DEFAULT_DIFFICULTY
    rules: Mapping[str, float] = field(default_factory=dict)
    series: int = 0  # lots share seeds only within a series
    partners: tuple[int, ...] = ()  # the seats that a referee is told of
    cell: int = 0  # the caller's own number for it


@dataclass(frozen=True)
class Job:
    """Lots whose levels are kin. Its results depend on nothing else."""

    lots: Sequence[Lot]
    referee: Referee | None = None
    is_watched: bool = False  # through the game's lens, for a report
    is_recorded: bool = False

    @property
    def size(self) -> int:
        return sum(len(lot.episodes) for lot in self.lots)


@dataclass
class Yield:
    """What came of one lot."""

    tally: Tally
    wins: Bools  # of each episode
    counts: Counter[str]  # the referee's
    replays: list[bytes]  # of each episode, if the job is recorded


def episode_seeds(seed: int, episodes: range, series: int = 0) -> Ints:
    """Every cell of a playtest meets the same seeds, and two playtest seeds share none."""
    numbers = np.array(episodes, np.int64)
    return random.draw(random.as_seeds(seed), numbers, "playtest episode", series)


def distinct(things: Iterable[Thing], key: Callable[[Thing], object]) -> dict[object, Thing]:
    return {key(thing): thing for thing in things}


def open_match(lots: Sequence[Lot]) -> Match:
    """Every episode of the lots, in their order."""
    levels = distinct((lot.level for lot in lots), id)
    bots = distinct((bot for lot in lots for bot in lot.team), key_of)
    level_numbers, bot_numbers = ({key: n for n, key in enumerate(keys)} for keys in (levels, bots))
    seating = np.zeros((games[lots[0].level.game].seats, len(lots)), np.intp)
    setups = []
    for number, lot in enumerate(lots):
        seating[: len(lot.team), number] = [bot_numbers[key_of(bot)] for bot in lot.team]
        setup = Setup(level_numbers[id(lot.level)], len(lot.team), lot.difficulty, lot.rules)
        setups += [setup] * len(lot.episodes)
    seeds = np.concatenate([episode_seeds(lot.seed, lot.episodes, lot.series) for lot in lots])
    seating = seating.repeat([len(lot.episodes) for lot in lots], axis=1)
    return Match(
        [*levels.values()],
        setups,
        seeds,
        [*bots.values()],
        seating=seating,
        keeps_difficulties=True,
    )


def play(job: Job, on_finished: Callable[[int], None], peek: Peek | None = None) -> list[Yield]:
    """One yield for each lot. `on_finished` is told each time how many more games are over.

    `peek` is shown the batch as often. Either can stop the job by raising an exception.
    """
    np.empty(_LARGE_BLOCK, np.uint8)  # once glibc has freed this, it reuses memory: 10% faster
    match = open_match(job.lots)
    lot_of = np.arange(len(job.lots)).repeat([len(lot.episodes) for lot in job.lots])
    counts: Sheet = defaultdict(lambda: np.zeros(job.size, np.int64))
    ledger = Ledger(len(job.lots))
    # One thread, since a float policy's choices could depend on their number.
    with threadpool_limits(1), TemporaryDirectory() as folder:
        files = [Path(folder, str(game)) for game in range(job.size * job.is_recorded)]
        try:
            for game, path in enumerate(files):
                match.record(game, path)
            outcomes, ticks = _play_out(match, job, lot_of, counts, ledger, on_finished, peek)
        finally:
            match.stop_recording()
        replays = [path.read_bytes() for path in files]

    names, yields, first = match.game.outcomes.names(), [], 0
    for number, lot in enumerate(job.lots):
        own = slice(first, first := first + len(lot.episodes))
        tally = Tally(ledger=ledger.row(number))
        endings = [names[code] for code in outcomes[own].tolist()]
        for episode, ending, length in zip(lot.episodes, endings, ticks[own].tolist(), strict=True):
            tally.add(episode, ending, length, match.game.ticks_per_second)
        counted = Counter({name: int(values[own].sum()) for name, values in counts.items()})
        yields.append(Yield(tally, np.array(endings) == "won", counted, replays[own]))
    return yields


def _play_out(
    match: Match,
    job: Job,
    lot_of: Ints,
    counts: Sheet,
    ledger: Ledger,
    on_finished: Callable[[int], None],
    peek: Peek | None,
) -> Ints:
    """(2, games): how each game ended, and when."""
    endings, playing = np.zeros((2, job.size), np.int64), np.arange(job.size)
    seats = range(match.game.seats)
    partners = np.array([[seat in lot.partners for lot in job.lots] for seat in seats])
    watcher = None
    if job.is_watched:
        watcher = lens_of(match.game.name).watcher([lot.level for lot in job.lots], lot_of, ledger)
    while len(playing):
        if job.referee:
            _play_refereed(match, job.referee, partners[:, lot_of[playing]], counts, playing)
        elif watcher:
            _play_watched(match, watcher, playing)
        else:
            match.advance(ticks=TICKS_BETWEEN_SWEEPS)
        endings[:, playing] = match.state.outcome, match.state.tick
        going_on = which(~match.is_over)
        on_finished(len(playing) - len(going_on))
        if peek:
            peek(endings[0], ledger)
        if len(going_on) < len(playing):
            match.keep(going_on)
            playing = playing[going_on]
    if watcher:
        watcher.close()
    return endings


def _play_watched(match: Match, watcher: Watcher, playing: Ints) -> None:
    for _ in range(TICKS_BETWEEN_SWEEPS // GLANCE_TICKS):
        watcher.see_state(match.state, playing)
        watcher.see_events(match.advance(ticks=GLANCE_TICKS), playing)


def _play_refereed(
    match: Match, referee: Referee, partners: Bools, counts: Sheet, playing: Ints
) -> None:
    sheet: Sheet = defaultdict(lambda: np.zeros(len(playing), np.int64))
    sheet |= {name: values[playing] for name, values in counts.items()}
    for _ in range(TICKS_BETWEEN_SWEEPS):
        referee(match, partners, sheet)
    for name, values in sheet.items():
        counts[name][playing] = values
