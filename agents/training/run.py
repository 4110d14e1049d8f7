"""A run from start to end: the other seeds, then the policy itself."""

import time
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
import torch
from threadpoolctl import threadpool_limits
from torch.utils.tensorboard import SummaryWriter

from ...sim import UserError
from ...sim.interrupts import ctrl_c_goes_to
from ..policy import Policy
from ..progress import IMITATION, PPO, Progress, read_progress
from .arena import Arena
from .curriculum import Curriculum
from .folder import RunFolder
from .learner import Learner
from .settings import CHECKPOINTS, SEEDS, SELF, Settings

OTHER_SEED_SHARE = 0.025  # of the run, for each
MOST_IMITATION = 0.4  # of a policy's training, however short that is
KEPT_OF_OTHER_SEED, KEPT_OF_POLICY = 3, 8  # partners, evenly spread over their training
CHECKPOINT_SECONDS = 60

Listener = Callable[[Progress], None]


@dataclass(frozen=True)
class Outcome:
    policy_path: Path
    progress: Progress | None  # the latest
    was_interrupted: bool  # by Ctrl-C; `resume` goes on from there


def train(
    folder: str | PathLike[str],
    settings: Settings | None = None,
    on_progress: Listener | None = None,
) -> Outcome:
    """Train a policy from nothing, into a new folder."""
    files = RunFolder(folder)
    files.check_unused()
    return _Run(files, settings or Settings(), None).finish(on_progress)


def resume(
    folder: str | PathLike[str], on_progress: Listener | None = None, **changes: Any
) -> Outcome:
    """Go on from a run's last checkpoint. `changes` are to its settings, such as more `steps`."""
    files = RunFolder(folder)
    settings = Settings.load(files.settings).replace(**changes)
    return _Run(files, settings, files.read_checkpoint()).finish(on_progress)


@dataclass
class _Position:
    """How far a run has come. It is kept in the checkpoint."""

    steps: int = 0
    seconds: float = 0
    env_seconds: float = 0
    pupil: int = 1  # the other seed in training, counted from 1; past them all, the policy itself
    pupil_steps: int = 0
    pupil_began: float = 0  # as a share of the run
    pupil_partners: int = 0  # copies of it that have been kept
    league: list[str] = field(default_factory=list)


class _Run:
    def __init__(self, files: RunFolder, settings: Settings, saved: dict[str, Any] | None) -> None:
        self._clock = time.perf_counter()
        self._files, self._settings = files, settings
        self._at = _Position(**saved["position"]) if saved else _Position()
        self._kinds = {name.lower() for name in settings.partners}
        self._curriculum = Curriculum(settings)
        has_teams = max(self._curriculum.sizes) > 1
        self._other_seeds = settings.other_seeds * (SEEDS in self._kinds and has_teams)
        self._is_stopped = False
        if self._is_other_seed:  # so that a mistake in the partners does not surface minutes later
            Arena(settings.replace(games=4), self._curriculum, np.random.default_rng(0))
        self._take_pupil()
        if saved:
            self._restore(saved)

    def finish(self, on_progress: Listener | None) -> Outcome:
        files, at = self._files, self._at
        log = (
            [entry for entry in read_progress(files.path) if entry.steps <= at.steps]
            if at.steps
            else []
        )
        files.write_settings(self._settings)
        files.start_log(log)
        progress, saved_at = log[-1] if log else None, at.seconds
        with (
            SummaryWriter(files.tensorboard, purge_step=at.steps + 1) as board,
            threadpool_limits(1, "blas"),  # NumPy's idle threads would spin on torch's cores
            ctrl_c_goes_to(lambda *_: setattr(self, "_is_stopped", True)),
        ):
            while not (self._is_finished or self._is_stopped):
                progress = self._update(board)
                files.log(progress)
                self._grow_league()
                if at.seconds - saved_at >= CHECKPOINT_SECONDS:
                    self._save()
                    saved_at = at.seconds
                if on_progress:
                    on_progress(progress)
            self._save()
        return Outcome(files.policy, progress, not self._is_finished)

    @property
    def _is_other_seed(self) -> bool:
        return self._at.pupil <= self._other_seeds

    @property
    def _is_finished(self) -> bool:
        return not self._is_other_seed and self._at.pupil_steps > 0 and self._share_done >= 1

    @property
    def _share_done(self) -> float:
        return self._settings.share_done(self._at.steps, self._at.seconds)

    @property
    def _pupil_share_done(self) -> float:
        began = self._at.pupil_began
        length = OTHER_SEED_SHARE if self._is_other_seed else max(1 - began, 1e-9)
        return max(self._share_done - began, 0) / length

    def _take_pupil(self) -> None:
        settings, at = self._settings, self._at
        if self._is_other_seed:
            settings = settings.replace(partners=SELF)
        luck = np.random.default_rng([settings.seed, at.pupil, at.steps])
        self._arena = Arena(settings, self._curriculum, luck)
        self._learner = Learner(self._arena, settings, int(luck.integers(2**31)))
        self._arena.league.members = [*map(self._files.partner, at.league)] or [self._policy()]
        self._curriculum.forget()
        self._teacher = self._curriculum.coach.teacher
        self._arena.set_teacher(self._teacher)

    def _update(self, board: SummaryWriter) -> Progress:
        at, arena, share = self._at, self._arena, self._pupil_share_done
        if at.pupil_steps >= self._settings.imitation_steps or share >= MOST_IMITATION:
            self._teacher = None
            arena.set_teacher(None)
        arena.seconds = 0
        measures = self._learner.improve(share)
        steps, now = arena.num_envs * self._settings.n_steps, time.perf_counter()
        at.steps += steps
        at.pupil_steps += steps
        at.seconds += now - self._clock
        at.env_seconds += arena.seconds
        self._clock = now

        stage = IMITATION if self._teacher else PPO
        progress = Progress(
            f"other seed {at.pupil}" if self._is_other_seed else stage,
            at.steps,
            round(at.seconds, 2),
            min(self._share_done, 1),
            at.env_seconds / at.seconds,
            self._curriculum.review(),
        )
        measures |= {f"won/{name}": r for name, r in progress.win_rates.items() if r is not None}
        measures |= {"time/fps": at.steps / at.seconds, "time/env_share": progress.env_share}
        prefix = f"other_seed_{at.pupil}_" if self._is_other_seed else ""
        for name, value in measures.items():
            board.add_scalar(prefix + name, value, at.steps)
        return progress

    def _grow_league(self) -> None:
        at, is_other_seed = self._at, self._is_other_seed
        kept = (
            KEPT_OF_OTHER_SEED if is_other_seed else KEPT_OF_POLICY * (CHECKPOINTS in self._kinds)
        )
        if (due := int(self._pupil_share_done * kept)) > at.pupil_partners:
            at.pupil_partners = due
            name = f"seed-{at.pupil}-{at.pupil_steps}" if is_other_seed else f"own-{at.pupil_steps}"
            self._files.add_partner(name, policy := self._policy())
            at.league.append(name)
            self._arena.league.members.append(policy)
        if is_other_seed and self._pupil_share_done >= 1:
            at.pupil += 1
            at.pupil_steps = at.pupil_partners = 0
            at.pupil_began = self._share_done
            self._take_pupil()

    def _policy(self) -> Policy:
        at, curriculum = self._at, self._curriculum
        trained = {"trained_steps": at.steps, "trained_seconds": round(at.seconds)}
        return Policy.from_sb3(
            self._learner,
            curriculum.game.name,
            observation=self._arena.senses.name,
            period=curriculum.coach.period,
            settings=self._settings.document() | trained,
        )

    def _save(self) -> None:
        network = self._learner.policy
        self._policy().save(self._files.policy)
        self._files.write_checkpoint(
            {
                "position": asdict(self._at),
                "network": network.state_dict(),
                "optimizer": network.optimizer.state_dict(),
                "record": torch.from_numpy(self._curriculum.record),
            }
        )

    def _restore(self, saved: dict[str, Any]) -> None:
        network, record = self._learner.policy, saved["record"].numpy()
        try:
            network.load_state_dict(saved["network"])
        except RuntimeError as error:
            raise UserError("a run's `layers` and `observation` cannot change") from error
        network.optimizer.load_state_dict(saved["optimizer"])
        if record.shape == self._curriculum.record.shape:  # or the levels have changed
            self._curriculum.record = record
