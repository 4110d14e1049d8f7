"""The options that every front takes."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from os import PathLike
from typing import Any, TypeAlias, TypedDict

from ..levels import LevelSpec
from ..sim import BotSpec, Events, UserError
from ..sim.errors import unknown

DEFAULT_LEVEL = "stealth/1"
DEFAULT_TEAMMATE = "expert"

Levels: TypeAlias = LevelSpec | Sequence[LevelSpec]
Teammates: TypeAlias = BotSpec | Sequence[BotSpec | None] | Mapping[Any, float]
Replays: TypeAlias = str | PathLike[str] | Iterable[str | PathLike[str]]
RewardFunction: TypeAlias = Callable[[Events], Any]


class Options(TypedDict, total=False):
    """See `docs/environments.md` for each one's meaning and default."""

    players: int | None
    difficulty: str
    rules: Mapping[str, float] | None
    carried: Mapping[str, Any] | None
    teammates: Teammates | None
    seat: int | str | None
    observation: str
    reward: str | RewardFunction
    action_repeat: int | None
    time_limit: float | None
    max_episode_steps: int | None
    render_mode: str | None
    record: str | PathLike[str] | None


def check(options: Options) -> None:
    """Refuse unknown names, and values that nothing further on would look at."""
    for name in options:
        if name not in Options.__annotations__:
            raise UserError(unknown("option", name, Options.__annotations__))
    if not isinstance(rules := options.get("rules"), Mapping | None):
        raise UserError(f"rules is a dict of names and numbers, not {rules!r}")
    if not isinstance(carried := options.get("carried"), Mapping | None):
        raise UserError(f"carried is a dict, not {carried!r}")
    if not isinstance(record := options.get("record"), str | PathLike | None):
        raise UserError(f"record is the path of a folder, not {record!r}")


def one_seat(options: Options) -> Options:
    """The defaults of the single-agent fronts: alone, or else beside experts."""
    if options.get("teammates") is not None:
        return options
    if options.get("players") in (None, 1):
        return options | {"players": 1}
    return options | {"teammates": DEFAULT_TEAMMATE}
