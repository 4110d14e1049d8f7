"""One batch of episodes, played to the end."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ..sim import BotSpec, Level, Match, Outcome, Setup, random
from ..sim.arrays import Ints, which
from ..sim.recorder import unused_path
from ..sim.replay_format import SUFFIX

TICKS_BETWEEN_SWEEPS = 30  # finished games are dropped from the batch this often


@dataclass(frozen=True)
class Job:
    """Some episodes of each of some setups. Its results depend on nothing else."""

    levels: Sequence[Level]
    setups: Sequence[Setup]
    seats: Sequence[BotSpec]
    seed: int
    episodes: range
    record_dir: Path | None

    @property
    def size(self) -> int:
        return len(self.setups) * len(self.episodes)


@dataclass(frozen=True)
class Tally:
    """How one setup's episodes of a job ended."""

    outcomes: Counter[str]
    ticks_of_wins: int


def episode_seeds(seed: int, episodes: range) -> Ints:
    """Every cell of a playtest meets the same seeds, and two playtest seeds share none."""
    return random.draw(random.as_seeds(seed), np.array(episodes), "playtest episode")


def play(job: Job, on_finished: Callable[[int], None]) -> list[Tally]:
    """One tally for each setup. `on_finished` is told each time how many more games are over."""
    setups = [setup for setup in job.setups for _ in job.episodes]
    seeds = np.tile(episode_seeds(job.seed, job.episodes), len(job.setups))
    match = Match(job.levels, setups, seeds, job.seats)
    outcomes, ticks = np.zeros((2, job.size), np.int64)
    playing = np.arange(job.size)
    try:
        if job.record_dir is not None:
            _record(match, job, job.record_dir)
        while len(playing):
            match.advance(ticks=TICKS_BETWEEN_SWEEPS)
            outcomes[playing], ticks[playing] = match.state.outcome, match.state.tick
            going_on = which(~match.is_over)
            on_finished(len(playing) - len(going_on))
            if len(going_on) < len(playing):
                match.keep(going_on)
                playing = playing[going_on]
    finally:
        match.stop_recording()

    names = match.game.outcomes.names()
    by_setup = zip(
        outcomes.reshape(len(job.setups), -1), ticks.reshape(len(job.setups), -1), strict=True
    )
    return [
        Tally(
            Counter(names[code] for code in ends.tolist()), int(lengths[ends == Outcome.WON].sum())
        )
        for ends, lengths in by_setup
    ]


def _record(match: Match, job: Job, folder: Path) -> None:
    games = ((setup, episode) for setup in job.setups for episode in job.episodes)
    for game, (setup, episode) in enumerate(games):
        bots = match.controllers(game)
        team = " ".join(bots if len(set(bots)) > 1 else bots[:1])
        name = f"{job.levels[setup.level].name[:40]} {setup.players}p {episode:04} {team}"
        match.record(game, unused_path(folder, name, SUFFIX))
