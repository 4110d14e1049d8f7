"""One batch of episodes, played to the end."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

import numpy as np

from ..sim import BotSpec, Level, Match, Outcome, Setup, random
from ..sim.arrays import Bools, Ints, which
from ..sim.recorder import unused_path
from ..sim.replay_format import SUFFIX

TICKS_BETWEEN_SWEEPS = 30  # finished games are dropped from the batch this often

Sheet: TypeAlias = dict[str, Ints]  # counts by name, each (games,) and 0 until it is first set
# Plays one tick and counts what it sees. It is told the (seats, games) of the job's second bot.
Referee: TypeAlias = Callable[[Match, Bools, Sheet], None]


@dataclass(frozen=True)
class Job:
    """Some episodes of each of some setups. Its results depend on nothing else."""

    levels: Sequence[Level]
    setups: Sequence[Setup]
    seats: Sequence[BotSpec]
    seed: int
    episodes: range
    record_dir: Path | None
    seating: Ints | None = None  # (seats, setups): positions in `seats`, if not one for each
    referee: Referee | None = None
    levels_share_seeds: bool = True  # or few episodes of many levels would repeat the same luck

    def check(self) -> None:
        """Let mistakes surface before any work."""
        Match(self.levels, self.setups, range(len(self.setups)), self.seats)

    @property
    def size(self) -> int:
        return len(self.setups) * len(self.episodes)


@dataclass(frozen=True)
class Tally:
    """How one setup's episodes of a job ended."""

    outcomes: Counter[str]
    ticks_of_wins: int
    counts: Counter[str]  # the referee's


def episode_seeds(seed: int, episodes: range, series: int = 0) -> Ints:
    """Every cell of a playtest meets the same seeds, and two playtest seeds share none."""
    return random.draw(random.as_seeds(seed), np.array(episodes), "playtest episode", series)


def play(job: Job, on_finished: Callable[[int], None]) -> list[Tally]:
    """One tally for each setup. `on_finished` is told each time how many more games are over."""
    setups = [setup for setup in job.setups for _ in job.episodes]
    series = [0 if job.levels_share_seeds else setup.level for setup in job.setups]
    seeds = np.concatenate([episode_seeds(job.seed, job.episodes, number) for number in series])
    match = Match(job.levels, setups, seeds, job.seats)
    outcomes, ticks = np.zeros((2, job.size), np.int64)
    playing = np.arange(job.size)
    partners = np.zeros((match.game.seats, job.size), np.bool_)
    if job.seating is not None:
        seating = job.seating.repeat(len(job.episodes), axis=1)
        match.restart(playing, setups, seeds, seating)
        partners = seating == 1
    counts: Sheet = defaultdict(lambda: np.zeros(job.size, np.int64))
    try:
        if job.record_dir is not None:
            _record(match, job, job.record_dir)
        while len(playing):
            if job.referee is None:
                match.advance(ticks=TICKS_BETWEEN_SWEEPS)
            else:
                _play_refereed(match, job.referee, partners[:, playing], counts, playing)
            outcomes[playing], ticks[playing] = match.state.outcome, match.state.tick
            going_on = which(~match.is_over)
            on_finished(len(playing) - len(going_on))
            if len(going_on) < len(playing):
                match.keep(going_on)
                playing = playing[going_on]
    finally:
        match.stop_recording()

    names = match.game.outcomes.names()
    return [
        Tally(
            Counter(names[code] for code in outcomes[own].tolist()),
            int(ticks[own][outcomes[own] == Outcome.WON].sum()),
            Counter({name: int(values[own].sum()) for name, values in counts.items()}),
        )
        for own in np.arange(job.size).reshape(len(job.setups), -1)
    ]


def _play_refereed(
    match: Match, referee: Referee, partners: Bools, counts: Sheet, playing: Ints
) -> None:
    sheet: Sheet = defaultdict(lambda: np.zeros(len(playing), np.int64))
    sheet |= {name: values[playing] for name, values in counts.items()}
    for _ in range(TICKS_BETWEEN_SWEEPS):
        referee(match, partners, sheet)
    for name, values in sheet.items():
        counts[name][playing] = values


def _record(match: Match, job: Job, folder: Path) -> None:
    games = ((setup, episode) for setup in job.setups for episode in job.episodes)
    for game, (setup, episode) in enumerate(games):
        bots = match.controllers(game)
        team = " ".join(bots if len(set(bots)) > 1 else bots[:1])
        name = f"{job.levels[setup.level].name[:40]} {setup.players}p {episode:04} {team}"
        match.record(game, unused_path(folder, name, SUFFIX))
