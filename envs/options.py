"""The options that every front takes."""

from collections.abc import Callable, Mapping, Sequence
from os import PathLike
from typing import Any, TypeAlias, TypedDict

from ..levels import LevelSpec
from ..sim import BotSpec, Events, UserError
from ..sim.errors import unknown

DEFAULT_LEVEL = "stealth/1"
DEFAULT_TEAMMATE = "expert"

Levels: TypeAlias = LevelSpec | Sequence[LevelSpec]
Teammates: TypeAlias = BotSpec | Sequence[BotSpec | None] | Mapping[Any, float]
RewardFunction: TypeAlias = Callable[[Events], Any]


class Options(TypedDict, total=False):
    """See `docs/environments.md` for each one's meaning and default."""

    players: int
    difficulty: str
    rules: Mapping[str, float] | None
    teammates: Teammates | None
    seat: int | str
    observation: str
    reward: str | RewardFunction
    action_repeat: int | None
    time_limit: float | None
    max_episode_steps: int | None
    render_mode: str | None
    record: str | PathLike[str] | None


def check_names(options: Options) -> None:
    for name in options:
        if name not in Options.__annotations__:
            raise UserError(unknown("option", name, Options.__annotations__))


def one_seat(options: Options) -> Options:
    """The defaults of the single-agent fronts: alone, or else beside experts."""
    teammates = options.get("teammates")
    filled: Options = {"players": 1, **options}
    if teammates is None and filled["players"] != 1:
        filled["teammates"] = DEFAULT_TEAMMATE
    elif teammates is not None and "players" not in options:
        del filled["players"]  # teammates need seats
    return filled
