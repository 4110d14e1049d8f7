"""Gymnasium's `Env`: one seat of one game."""

from typing import Any, Unpack

import gymnasium

from ..sim.arrays import Ints
from ..sim.random import checked_seed
from .engine import EnvSnapshot
from .front import Front
from .options import DEFAULT_LEVEL, Levels, Options, one_seat
from .screen import METADATA


class GymEnv(Front, gymnasium.Env[Any, Any]):
    metadata = METADATA

    def __init__(self, level: Levels = DEFAULT_LEVEL, **options: Unpack[Options]) -> None:
        Front.__init__(self, level, 1, one_seat(options))
        self._require_one_learner()
        self.observation_space, self.action_space = self._seat_spaces()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Ints, dict[str, Any]]:
        self._engine.reset(self._engine.everyone, [seed], [options], self.np_random)
        gymnasium.Env.reset(self, seed=None if seed is None else checked_seed(seed))
        return self._moment()

    def step(self, action: Any) -> tuple[Ints, float, bool, bool, dict[str, Any]]:
        self._require_episode()
        reward = self._engine.step(action, ())
        terminated, truncated = self._engine.endings()
        observation, info = self._moment()
        return observation, reward.item(), terminated.item(), truncated.item(), info

    def restore(self, snapshot: EnvSnapshot) -> tuple[Ints, dict[str, Any]]:
        """Go back to a snapshot, and give what `reset` gives."""
        self._engine.restore(snapshot)
        return self._moment()

    def render(self) -> Any:
        return self._engine.render()

    def _moment(self) -> tuple[Ints, dict[str, Any]]:
        self._show()
        return self._engine.observe()[0, 0], self._engine.infos()[0]
