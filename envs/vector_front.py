"""Gymnasium's `VectorEnv`: many games in one batch."""

from collections.abc import Sequence
from typing import Any, Unpack

import numpy as np
from gymnasium import Space
from gymnasium.vector import AutoresetMode
from gymnasium.vector import VectorEnv as BaseVectorEnv
from gymnasium.vector.utils import batch_space

from ..sim import UserError
from ..sim.arrays import Bools, Floats, Indices, Ints, which
from ..sim.errors import unknown, whole_number
from ..sim.random import checked_seed
from .engine import EnvSnapshot
from .front import Front
from .options import DEFAULT_LEVEL, Levels, Options, one_seat
from .screen import METADATA


class VectorEnv(Front, BaseVectorEnv[Any, Any, Any]):
    """Observations and actions have a seats axis after the games axis, unless one learner sits
    among `teammates`. Rewards and flags are for whole games, as Gymnasium's wrappers expect.
    """

    metadata = METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        level: Levels = DEFAULT_LEVEL,
        num_envs: int = 1,
        *,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        **options: Unpack[Options],
    ) -> None:
        self.num_envs = whole_number("num_envs", num_envs, 1)
        Front.__init__(self, level, self.num_envs, options)
        self.autoreset_mode = self.metadata["autoreset_mode"] = _autoreset_mode(autoreset_mode)
        spaces: Sequence[Space[Any]] = self._seat_spaces()
        learners = self._engine.seating.learner_count
        self._shape: tuple[int, ...] = (self.num_envs,)
        if learners > 1 or self._has_seats_axis(options):
            spaces = [batch_space(space, learners) for space in spaces]
            self._shape = self.num_envs, learners
        self.single_observation_space, self.single_action_space = spaces
        self.observation_space, self.action_space = (
            batch_space(space, self.num_envs) for space in spaces
        )

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Ints, dict[str, Any]]:
        """An int seeds game i with `seed + i`. `options["reset_mask"]` picks the games."""
        first = None
        seeds: Sequence[int | None] = [None] * self.num_envs
        if isinstance(seed, list | tuple | range | np.ndarray):
            seeds = seed
            if len(seeds) != self.num_envs:
                raise UserError(f"{self.num_envs} games need as many seeds, not {len(seeds)}")
        elif seed is not None:
            first = checked_seed(seed)
            seeds = range(first, first + self.num_envs)
        mask = self._reset_mask(options or {})
        games = which(mask)
        chosen = [seeds[game] for game in games.tolist()]
        self._engine.reset(games, chosen, [options] * len(games), self.np_random)
        BaseVectorEnv.reset(self, seed=first)
        return self._observation(), self._info(None if mask.all() else games)

    def step(self, actions: Any) -> tuple[Ints, Floats, Bools, Bools, dict[str, Any]]:
        engine = self._engine
        were_over = which(self.match.is_over)
        if len(were_over) and self.autoreset_mode == AutoresetMode.DISABLED:
            raise UserError(
                f"game {were_over[0]} is over and autoreset is disabled; "
                'call reset(options={"reset_mask": terminated | truncated})'
            )
        by_seat = engine.step(actions, self._shape)
        if len(were_over):
            engine.reset(were_over)
        terminated, truncated = engine.endings()
        extra: dict[str, Any] = {}
        if len(self._shape) == 2:
            extra = {"seat_rewards": by_seat, "_seat_rewards": np.ones(self.num_envs, np.bool_)}
        if self.autoreset_mode == AutoresetMode.SAME_STEP:
            over = which(self.match.is_over)
            if len(over):
                extra |= self._final_info(over)
                engine.reset(over)
        first, *others = by_seat.T  # `mean` is slow along short rows
        rewards = sum(others, first) / by_seat.shape[1]
        return self._observation(), rewards, terminated, truncated, self._info() | extra

    def restore(self, snapshot: EnvSnapshot) -> tuple[Ints, dict[str, Any]]:
        """Go back to a snapshot, and give what `reset` gives."""
        self._engine.restore(snapshot)
        return self._observation(), self._info()

    def render(self) -> Any:
        """A frame or a text for each game. The `human` window shows the first game."""
        if self.render_mode in (None, "human"):
            return self._engine.render()
        return tuple(self._engine.render(game) for game in range(self.num_envs))

    def close(self, **kwargs: Any) -> None:
        BaseVectorEnv.close(self, **kwargs)  # which sets `closed` and calls `close_extras`

    def close_extras(self, **kwargs: Any) -> None:
        if hasattr(self, "_engine"):  # Gymnasium 1.2 also closes what failed to be built
            Front.close(self)

    def _has_seats_axis(self, options: Options) -> bool:
        return options.get("teammates") is None

    def _reset_mask(self, options: dict[str, Any]) -> Bools:
        """The key is left in place: wrappers above read it after us."""
        mask = np.asarray(options.get("reset_mask", np.ones(self.num_envs, np.bool_)))
        if mask.dtype != np.bool_ or mask.shape != (self.num_envs,) or not mask.any():
            raise UserError(f"reset_mask must be {self.num_envs} bools, at least one of them true")
        return mask

    def _observation(self) -> Ints:
        self._show()
        return self._per_seat(self._engine.observe())

    def _per_seat(self, array: Ints) -> Ints:
        return array if len(self._shape) == 2 else array[:, 0]

    def _info(self, games: Indices | None = None) -> dict[str, Any]:
        """Arrays over all games, each with its mask. Games not asked for are zero."""
        of_game, of_learner = self._engine.info(games)
        info = of_game | {key: self._per_seat(array) for key, array in of_learner.items()}
        mask = np.full(self.num_envs, games is None)
        if games is not None:
            mask[games] = True
            for key, part in info.items():
                info[key] = np.zeros((self.num_envs, *part.shape[1:]), part.dtype)
                info[key][games] = part
        return info | {f"_{key}": mask.copy() for key in info}

    def _final_info(self, over: Indices) -> dict[str, Any]:
        observations = np.full(self.num_envs, None, object)
        for game, observation in zip(over, self._per_seat(self._engine.observe(over)), strict=True):
            observations[game] = observation
        return {
            "final_obs": observations,
            "_final_obs": self.match.is_over,
            "final_info": self._info(over),
            "_final_info": self.match.is_over,
        }


class OneSeatVectorEnv(VectorEnv):
    """What `gymnasium.make_vec` returns: a batch of exactly what `gymnasium.make` does."""

    def __init__(
        self,
        level: Levels = DEFAULT_LEVEL,
        num_envs: int = 1,
        *,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        **options: Unpack[Options],
    ) -> None:
        super().__init__(level, num_envs, autoreset_mode=autoreset_mode, **one_seat(options))
        self._require_one_learner()

    def _has_seats_axis(self, options: Options) -> bool:
        return False


def _autoreset_mode(mode: AutoresetMode | str) -> AutoresetMode:
    try:
        return AutoresetMode(mode)
    except ValueError:
        raise UserError(unknown("autoreset_mode", mode, [m.value for m in AutoresetMode])) from None
