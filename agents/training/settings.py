"""All that decides a training run, and its file."""

import tomllib
from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Annotated, Any, Self

import tomlkit
from pydantic import (
    BaseModel,
    BeforeValidator,
    Field,
    NonNegativeInt,
    PositiveInt,
    StringConstraints,
    ValidationError,
)

from ...levels.files import fold_keys
from ...levels.problems import LevelError, Problem
from ...sim import UserError
from ...sim.errors import unknown
from ...sim.files import read_text
from ...sim.game import DEFAULT_DIFFICULTY
from ...sim.random import SEED_LIMIT

SELF, SCRIPTED, CHECKPOINTS, SEEDS = "self", "scripted", "checkpoints", "seeds"
POPULATION = (SCRIPTED, CHECKPOINTS, SEEDS)
GENERATED_LEVELS = 400
DEFAULT_STEPS = 110_000_000
GAMES, SHORT_RUN_GAMES = 8192, 2560
SHORT_RUN = 10_000_000, 600  # steps, seconds


def _listed(value: object) -> object:
    return value if isinstance(value, list | tuple) else [value]


def _no_flag(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("input should be a number")
    return value


Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Name = Annotated[Text, StringConstraints(to_lower=True)]
Texts = Annotated[tuple[Text, ...], BeforeValidator(_listed)]
Count = Annotated[PositiveInt, BeforeValidator(_no_flag)]
Amount = Annotated[NonNegativeInt, BeforeValidator(_no_flag)]
Counts = Annotated[tuple[Count, ...], BeforeValidator(_listed)]
Share = Annotated[float, Field(ge=0, le=1), BeforeValidator(_no_flag)]
Positive = Annotated[float, Field(gt=0, allow_inf_nan=False), BeforeValidator(_no_flag)]


class Settings(BaseModel, frozen=True, extra="forbid"):
    """The defaults made the shipped policy. See docs/training.md for what each one does."""

    seed: Amount = Field(0, lt=SEED_LIMIT)
    steps: Count | None = None
    minutes: Positive | None = None

    levels: Texts = ()
    generated: Amount | None = None
    difficulty: Name = DEFAULT_DIFFICULTY
    players: Counts = ()

    partners: Texts = Field(POPULATION, min_length=1)
    mixed_share: Share = 0.75
    other_seeds: Amount = Field(2, le=10)
    imitation_steps: Amount = 6_000_000

    observation: Name | None = None
    layers: Counts = Field((320, 256), min_length=1)
    games: Count | None = None
    n_steps: Count = Field(16, ge=2)
    batch_size: Count = Field(3072, ge=2)
    n_epochs: Count = 2
    learning_rate: Positive = 6e-4
    ent_coef: Share = 0.01
    gamma: Share = 0.9985
    gae_lambda: Share = 0.92
    clip_range: Positive = 0.2
    device: Name = "auto"

    def __init__(self, /, **settings: Any) -> None:
        try:
            super().__init__(**settings)
        except ValidationError as error:
            raise LevelError(
                [_problem(entry) for entry in error.errors()][:1], "settings"
            ) from None

    @classmethod
    def load(cls, path: str | PathLike[str]) -> Self:
        text = read_text(Path(path).expanduser())
        try:
            return cls(**fold_keys(tomllib.loads(text)))
        except LevelError as error:
            raise UserError(str(LevelError(error.problems, str(path), text))) from None
        except tomllib.TOMLDecodeError as error:
            raise UserError(f"{path}: not valid TOML: {error}") from None

    @property
    def partner_kinds(self) -> set[str]:
        """Paths keep their letter case in `partners`; the keywords match in any."""
        return {name.lower() for name in self.partners}

    @property
    def games_at_once(self) -> int:
        """More games are quicker for each step, but would leave a short run too few updates."""
        return self.games or (SHORT_RUN_GAMES if self.share_done(*SHORT_RUN) >= 1 else GAMES)

    def replace(self, **changes: Any) -> Self:
        return type(self)(**self.model_dump(exclude_unset=True) | changes)

    def document(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_none=True)

    def to_text(self) -> str:
        return tomlkit.dumps(self.document())

    def share_done(self, steps: int, seconds: float) -> float:
        """A run ends at the first limit that it meets."""
        if self.minutes is None:
            return steps / (self.steps or DEFAULT_STEPS)
        return max(seconds / 60 / self.minutes, steps / self.steps if self.steps else 0)


def _problem(entry: Mapping[str, Any]) -> Problem:
    name = str(entry["loc"][0])
    if entry["type"] == "extra_forbidden":
        return Problem((name,), unknown("setting", name, Settings.model_fields))
    complaint = entry["msg"].removeprefix("Value error, ").lower().removeprefix("input ")
    return Problem((name,), f"{complaint}, not {entry['input']!r}")
