"""Gymnasium, PettingZoo and Stable-Baselines3 environments. Importing this registers them."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, Unpack

import gymnasium

from .pettingzoo_import import pettingzoo  # isort: skip  (before anything else imports it)

from ..sim import UserError
from .engine import EnvSnapshot
from .gym_front import GymEnv
from .options import DEFAULT_LEVEL, Levels, Options, Replays
from .pettingzoo_front import AecEnv, ParallelEnv
from .vector_front import VectorEnv

if TYPE_CHECKING:
    from minari import MinariDataset

    from .sb3_front import Sb3Env

__all__ = ["EnvSnapshot", "aec_env", "export", "gym_env", "parallel_env", "sb3_env", "vector_env"]

aec_env = AecEnv
gym_env = GymEnv
parallel_env = ParallelEnv
vector_env = VectorEnv


def sb3_env(
    level: Levels = DEFAULT_LEVEL, num_games: int = 1, **options: Unpack[Options]
) -> "Sb3Env":
    """A Stable-Baselines3 `VecEnv` with one slot for each learning seat of each game."""
    with _needing_extra("train", "sb3_env needs Stable-Baselines3"):
        from .sb3_front import Sb3Env  # noqa: PLC0415
    return Sb3Env(level, num_games, **options)


def export(replays: Replays, dataset_id: str, **options: Any) -> "MinariDataset":
    """Write replays as a Minari dataset. `dataset.export` has the options."""
    with _needing_extra("dataset", "export needs Minari"):
        from . import dataset  # noqa: PLC0415
    return dataset.export(replays, dataset_id, **options)


@contextmanager
def _needing_extra(extra: str, need: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise UserError(f'{need}; run pip install ".[{extra}]" in the project\'s folder') from error


def _register(env_id: str, level: str) -> None:
    gymnasium.register(
        env_id,
        entry_point=f"{__name__}:gym_env",
        vector_entry_point=f"{__name__}.vector_front:OneSeatVectorEnv",
        kwargs={"level": level},
    )
    pettingzoo.register("parallel", env_id, f"{__name__}:parallel_env", kwargs={"level": level})
    pettingzoo.register("aec", env_id, f"{__name__}:aec_env", kwargs={"level": level})


_register("TabulaRasa/Stealth-v0", DEFAULT_LEVEL)
_register("TabulaRasa/Escape-v0", "escape/forest-1")
_register("TabulaRasa/Guild-v0", "guild/goblin-den")
