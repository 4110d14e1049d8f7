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
from .curriculum import Curriculum, with_defaults_of_its_game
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
    run = _Run(files, with_defaults_of_its_game(settings or Settings()), None)
    files.claim()
    return run.finish(on_progress)


def resume(
    folder: str | PathLike[str], on_progress: Listener | None = None, **changes: Any
) -> Outcome:
    """Go on from a run's last checkpoint. `changes` are to its settings, such as more `steps`."""
    files = RunFolder(folder)
    settings = Settings.load(files.settings).replace(**changes)
    run = _Run(files, settings, files.read_checkpoint())
    if run.is_finished and changes:
        at = run.position
        raise UserError(
            f"{files.path} is past its limit, at {at.steps:,} steps and {at.seconds / 60:.1f} "
            "minutes; to go on, give steps or minutes for the whole run"
        )
    return run.finish(on_progress)


@dataclass
class _Position:
    """How far a run has come. It is kept in the checkpoint."""

    other_seeds: int  # fixed at the start, or a new setting could retire the policy as one
    steps: int = 0
    seconds: float = 0
    env_seconds: float = 0
    pupil: int = 1  # the other seed in training, counted from 1; past them all, the policy itself
    pupil_steps: int = 0
    pupil_imitates: bool = True
    pupil_began: float = 0  # as a share of the run
    pupil_partners: int = 0  # copies of it that have fallen due
    league: list[str] = field(default_factory=list)


class _Run:
    def __init__(self, files: RunFolder, settings: Settings, saved: dict[str, Any] | None) -> None:
        self._clock = time.perf_counter()
        self._files, self._settings = files, settings
        self._curriculum = Curriculum(settings)
        has_teams = max(self._curriculum.sizes) > 1
        other_seeds = settings.other_seeds * (SEEDS in settings.partner_kinds and has_teams)
        self.position = _Position(**saved["position"]) if saved else _Position(other_seeds)
        self._is_stopped = False
        if self._is_other_seed:  # so that a mistake in the partners does not surface minutes later
            Arena(settings.replace(games=4), self._curriculum, np.random.default_rng(0))
        self._take_pupil()
        if saved:
            self._restore(saved)

    def finish(self, on_progress: Listener | None) -> Outcome:
        files, at = self._files, self.position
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
            while not (self.is_finished or self._is_stopped):
                progress = self._update(board)
                files.log(progress)
                self._grow_league()
                if at.seconds - saved_at >= CHECKPOINT_SECONDS:
                    self._save()
                    saved_at = at.seconds
                if on_progress:
                    on_progress(progress)
            self._save()
        return Outcome(files.policy, progress, not self.is_finished)

    @property
    def _is_other_seed(self) -> bool:
        return self.position.pupil <= self.position.other_seeds

    @property
    def is_finished(self) -> bool:
        return not self._is_other_seed and self.position.pupil_steps > 0 and self._share_done >= 1

    @property
    def _share_done(self) -> float:
        return self._settings.share_done(self.position.steps, self.position.seconds)

    @property
    def _pupil_share_done(self) -> float:
        began = self.position.pupil_began
        length = OTHER_SEED_SHARE if self._is_other_seed else max(1 - began, 1e-9)
        return max(self._share_done - began, 0) / length

    def _take_pupil(self) -> None:
        settings, at = self._settings, self.position
        if self._is_other_seed:
            settings = settings.replace(partners=SELF)
        luck = np.random.default_rng([settings.seed, at.pupil, at.steps])
        self._arena = Arena(settings, self._curriculum, luck)
        self._learner = Learner(self._arena, settings, int(luck.integers(2**31)))
        self._arena.league.members = [*map(self._files.partner, at.league)] or [self._policy()]
        self._curriculum.forget()
        teacher = self._curriculum.coach.teacher
        at.pupil_imitates &= teacher is not None
        self._arena.set_teacher(teacher if at.pupil_imitates else None)

    def _update(self, board: SummaryWriter) -> Progress:
        at, arena, share = self.position, self._arena, self._pupil_share_done
        if at.pupil_steps >= self._settings.imitation_steps or share >= MOST_IMITATION:
            at.pupil_imitates = False
            arena.set_teacher(None)
        arena.seconds = 0
        measures = self._learner.improve(share)
        steps, now = arena.num_envs * self._settings.n_steps, time.perf_counter()
        at.steps += steps
        at.pupil_steps += steps
        at.seconds += now - self._clock
        at.env_seconds += arena.seconds
        self._clock = now

        stage = IMITATION if at.pupil_imitates else PPO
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
        at, is_other_seed = self.position, self._is_other_seed
        keeps_own = CHECKPOINTS in self._settings.partner_kinds
        kept = KEPT_OF_OTHER_SEED if is_other_seed else KEPT_OF_POLICY * keeps_own
        had, at.pupil_partners = at.pupil_partners, int(self._pupil_share_done * kept)
        if at.pupil_partners > had:
            name = f"seed-{at.pupil}-{at.pupil_steps}" if is_other_seed else f"own-{at.pupil_steps}"
            self._files.add_partner(name, policy := self._policy())
            at.league.append(name)
            self._arena.league.members.append(policy)
        if is_other_seed and self._pupil_share_done >= 1:
            at.pupil += 1
            at.pupil_steps = at.pupil_partners = 0
            at.pupil_began, at.pupil_imitates = self._share_done, True
            self._take_pupil()

    def _policy(self) -> Policy:
        at, curriculum = self.position, self._curriculum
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
        self._files.write_checkpoint(
            {
                "position": asdict(self.position),
                "network": network.state_dict(),
                "optimizer": network.optimizer.state_dict(),
                "record": torch.from_numpy(self._curriculum.record),
            }
        )
        self._policy().save(self._files.policy)

    def _restore(self, saved: dict[str, Any]) -> None:
        network, record = self._learner.policy, saved["record"].numpy()
        try:
            network.load_state_dict(saved["network"])
        except RuntimeError as error:
            raise UserError("a run's `layers` and `observation` cannot change") from error
        network.optimizer.load_state_dict(saved["optimizer"])
        if record.shape == self._curriculum.record.shape:  # or the levels have changed
            self._curriculum.record = record
