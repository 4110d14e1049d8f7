"""Stable-Baselines3's `VecEnv`: one slot for each learning seat of each game."""

from collections.abc import Sequence
from typing import Any, Unpack

import numpy as np
from stable_baselines3.common.vec_env import VecEnv
from stable_baselines3.common.vec_env.base_vec_env import VecEnvIndices

from ..sim.arrays import Bools, Floats, Indices, Ints, which
from ..sim.errors import whole_number
from .engine import EnvSnapshot
from .front import Front
from .options import DEFAULT_LEVEL, Levels, Options


class Sb3Env(Front, VecEnv):
    """Slot `game * learners + learner`. A game's slots end together, and restart at once."""

    def __init__(
        self, level: Levels = DEFAULT_LEVEL, num_games: int = 1, **options: Unpack[Options]
    ) -> None:
        self.num_games = whole_number("num_games", num_games, 1)
        Front.__init__(self, level, self.num_games, options)
        self._learners = self._engine.seating.learner_count
        metadata = self.metadata
        VecEnv.__init__(self, self.num_games * self._learners, *self._seat_spaces())
        self.metadata = metadata
        self._actions: object = None

    def reset(self) -> Ints:
        """Game i takes the seed `seed + i`, as in `vector_env`."""
        engine = self._engine
        options = self._options[:: self._learners]  # a game's are those of its first slot
        engine.reset(engine.everyone, self._seeds[: self.num_games], options)
        self._reset_seeds()
        self._reset_options()
        return self._restart_infos()

    def step_async(self, actions: Ints) -> None:
        self._actions = actions

    def step_wait(self) -> tuple[Ints, Floats, Bools, list[dict[str, Any]]]:
        rewards = self._engine.step(self._actions, (self.num_envs,)).astype(np.float32).ravel()
        is_over = self.match.is_over
        infos: list[dict[str, Any]] = [{} for _ in range(self.num_envs)]
        over = which(is_over)
        if len(over):
            self._close_episodes(over, infos)
        return self._observation(), rewards, is_over.repeat(self._learners), infos

    def restore(self, snapshot: EnvSnapshot) -> Ints:
        """Go back to a snapshot, and give what `reset` gives."""
        self._engine.restore(snapshot)
        return self._restart_infos()

    def action_masks(self) -> Bools:
        """(slots, actions), for MaskablePPO."""
        everything = np.ones((self.num_envs, self._engine.game.action_count), np.bool_)
        masks: Bools = self._engine.info()[1].get("action_mask", everything).astype(np.bool_)
        return masks.reshape(everything.shape)

    def get_images(self) -> Sequence[Ints | None]:
        """One frame for each game, which its slots share."""
        is_drawn = self.render_mode == "rgb_array"
        return [self._engine.render(game) if is_drawn else None for game in range(self.num_games)]

    def render(self, mode: str | None = None) -> Any:
        """The games' frames in one tiled image; in the other modes, the first game."""
        if self.render_mode == "rgb_array":
            return VecEnv.render(self, mode)
        return self._engine.render()

    def get_attr(self, attr_name: str, indices: VecEnvIndices = None) -> list[Any]:
        return [getattr(self, attr_name)] * len(list(self._get_indices(indices)))

    def set_attr(self, attr_name: str, value: Any, indices: VecEnvIndices = None) -> None:
        """All slots share their attributes."""
        setattr(self, attr_name, value)

    def env_method(
        self, method_name: str, *args: Any, indices: VecEnvIndices = None, **kwargs: Any
    ) -> list[Any]:
        """Calls the method once. Each slot gets its own row of `action_masks`."""
        result = getattr(self, method_name)(*args, **kwargs)
        is_by_slot = method_name == "action_masks"
        return [result[slot] if is_by_slot else result for slot in self._get_indices(indices)]

    def env_is_wrapped(self, wrapper_class: type, indices: VecEnvIndices = None) -> list[bool]:
        return [False for _ in self._get_indices(indices)]

    def _observation(self, games: Indices | None = None) -> Ints:
        if games is None:
            self._show()
        observation = self._engine.observe(games)
        return observation.reshape(-1, *observation.shape[2:])

    def _restart_infos(self) -> Ints:
        self.reset_infos = self._engine.infos()
        return self._observation()

    def _close_episodes(self, over: Indices, infos: list[dict[str, Any]]) -> None:
        engine = self._engine
        slots = (over[:, None] * self._learners + np.arange(self._learners)).ravel().tolist()
        truncated = engine.endings()[1][over].repeat(self._learners).tolist()
        ends = zip(slots, engine.infos(over), self._observation(over), truncated, strict=True)
        for slot, info, observation, is_truncated in ends:
            infos[slot] = info | {
                "terminal_observation": observation,
                "TimeLimit.truncated": is_truncated,
            }
        engine.reset(over)
        for slot, info in zip(slots, engine.infos(over), strict=True):
            self.reset_infos[slot] = info
