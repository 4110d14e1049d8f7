"""Stable-Baselines3's PPO, which can also learn from a teacher."""

import warnings
from itertools import chain
from typing import Any

import numpy as np
import torch
from stable_baselines3 import PPO
from stable_baselines3.common.buffers import RolloutBuffer
from stable_baselines3.common.distributions import Distribution
from stable_baselines3.common.logger import Logger
from stable_baselines3.common.policies import ActorCriticPolicy
from stable_baselines3.common.utils import ConstantSchedule, get_device
from torch.nn.functional import mse_loss

from ...sim import UserError
from ...sim.arrays import Floats, Ints
from ..coach import NO_ADVICE
from ..senses import MASKED, unbarred
from .arena import Arena
from .settings import Settings

LESSON_BATCH, LESSON_RATE = 1024, 2e-3
ADVICE_ADVANTAGE = 0.5  # in reward
LAST_RATE = 0.03  # of the learning rate, at the end of a run


class _Rollout(RolloutBuffer):
    @staticmethod
    def swap_and_flatten(arr: Floats) -> Floats:
        """Samples are drawn at random, so they need not be copied into the order of the slots."""
        return arr.reshape(arr.shape[0] * arr.shape[1], -1)


class _MaskedPolicy(ActorCriticPolicy):
    """For observations that end in the action mask."""

    def extract_features(self, obs: Any, features_extractor: Any = None) -> Any:
        self._observations = obs
        return super().extract_features(obs, features_extractor)

    def get_distribution(self, obs: Any) -> Distribution:
        self._observations = obs  # it does not go through `extract_features`
        return super().get_distribution(obs)

    def _get_action_dist_from_latent(self, latent_pi: torch.Tensor) -> Distribution:
        scores = unbarred(self.action_net(latent_pi), self._observations)
        return self.action_dist.proba_distribution(action_logits=scores)


class Learner(PPO):
    def __init__(self, arena: Arena, settings: Settings, seed: int) -> None:
        self._arena, self._settings = arena, settings
        rollout = arena.num_envs * settings.n_steps
        with warnings.catch_warnings():
            # That the last minibatch is a few short, and that a GPU may be no faster.
            warnings.filterwarnings(
                "ignore", "You have specified a mini-batch|You are trying to run"
            )
            super().__init__(
                _MaskedPolicy if arena.senses.name == MASKED else "MlpPolicy",
                arena,
                n_steps=settings.n_steps,
                batch_size=-(-rollout // -(-rollout // settings.batch_size)),
                n_epochs=settings.n_epochs,
                gamma=settings.gamma,
                gae_lambda=settings.gae_lambda,
                clip_range=settings.clip_range,
                policy_kwargs={"net_arch": list(settings.layers), "activation_fn": torch.nn.ReLU},
                rollout_buffer_class=_Rollout,
                seed=seed,
                device=_device(settings.device),
            )
        self.set_logger(Logger(None, []))

    def improve(self, share_done: float) -> dict[str, float]:
        """Play one rollout and learn from it. Gives SB3's measures of the update.

        Exploration fades to nothing, because the finished policy always takes its first choice.
        """
        left = max(1 - share_done, 0)
        self.lr_schedule = ConstantSchedule(self._settings.learning_rate * max(left, LAST_RATE))
        self.ent_coef = self._settings.ent_coef * left**2
        self.learn(self.n_envs * self.n_steps, log_interval=2, reset_num_timesteps=False)  # no log
        measures = dict(self.logger.name_to_value)
        self.logger.dump()
        return measures

    def train(self) -> None:
        lessons = np.array(self._arena.lessons)  # (steps, slots)
        self._arena.lessons.clear()
        if self._arena.has_teacher:
            self._imitate(lessons)
        else:
            self._take_advice(lessons)
            super().train()

    def _take_advice(self, lessons: Ints) -> None:
        """Put advised choices in the rollout as good ones, so that PPO makes them likelier."""
        buffer, is_advised = self.rollout_buffer, lessons != NO_ADVICE
        if not is_advised.any():
            return
        with torch.no_grad():
            _, log_chances, _ = self.policy.evaluate_actions(
                buffer.to_torch(buffer.observations[is_advised]),
                buffer.to_torch(lessons[is_advised]),
            )
        buffer.actions[is_advised, 0] = lessons[is_advised]
        buffer.log_probs[is_advised] = log_chances.numpy(force=True)
        buffer.advantages[is_advised] = ADVICE_ADVANTAGE
        self.logger.record("train/advised", is_advised.mean())

    def _imitate(self, lessons: Ints) -> None:
        """DAgger: learn the teacher's choices in the states that the policy itself got into.

        The critic learns meanwhile, so that PPO's first steps do not undo the lessons.
        """
        buffer, network = self.rollout_buffer, self.policy
        buffer.actions[..., 0] = lessons
        network.set_training_mode(True)
        for group in network.optimizer.param_groups:
            group["lr"] = LESSON_RATE
        for samples in chain(*(buffer.get(LESSON_BATCH) for _ in range(self.n_epochs))):
            choices = samples.actions.long().flatten()
            values, log_chances, _ = network.evaluate_actions(samples.observations, choices)
            surprise, error = -log_chances.mean(), mse_loss(values.flatten(), samples.returns)
            network.optimizer.zero_grad()
            torch.autograd.backward(surprise + self.vf_coef * error)
            network.optimizer.step()
            self.logger.record_mean("train/imitation_loss", surprise.item())
            self.logger.record_mean("train/value_loss", error.item())


def _device(name: str) -> torch.device:
    if name == "auto":
        return get_device()
    try:
        return torch.zeros(1, device=name).device
    except (RuntimeError, AssertionError, ImportError) as error:
        raise UserError(f"torch has no device {name!r} here; try auto or cpu") from error
