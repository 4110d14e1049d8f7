"""Trained policies: a small network in an `.npz` file, which NumPy alone runs."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any, Literal, Self
from zipfile import BadZipFile
from zlib import error as zlib_error

import numpy as np
from pydantic import BaseModel, PositiveInt

from ..sim import AnyGame, State, UserError, games
from ..sim.arrays import Bools, Floats, Ints, which
from ..sim.errors import whole_number
from ..sim.files import atomic_write
from .senses import MASKED, VECTOR, Senses, find_senses, unbarred

FORMAT = 1
SUFFIX = ".npz"


class _Header(BaseModel, strict=True):
    format: int
    game: str
    observation: str
    observation_version: int
    period: PositiveInt
    activation: Literal["relu", "tanh"]
    layers: PositiveInt
    settings: dict[str, Any]


@dataclass(frozen=True, eq=False)
class Policy:
    """A bot that always makes the choice that its network scores highest."""

    game: str
    observation: str
    period: int
    activation: Literal["relu", "tanh"]
    layers: Sequence[tuple[Floats, Floats]] = field(repr=False)  # weights (in, out), and biases
    settings: Mapping[str, Any] = field(default_factory=dict, repr=False)  # how it was trained
    name: str = "policy"

    def __post_init__(self) -> None:
        width = len(self.senses.fields)
        for weights, biases in self.layers:
            if biases.ndim != 1 or weights.shape != (width, len(biases)):
                raise UserError(
                    f"a layer of shape {weights.shape} cannot follow {width} numbers; "
                    f"was it trained on the {self.observation!r} observation of {self.game}?"
                )
            if not (np.isfinite(weights).all() and np.isfinite(biases).all()):
                raise UserError("the policy's weights are not all finite numbers")
            width = len(biases)
        if width != (count := games[self.game].action_count):
            raise UserError(f"the policy has {width} actions, and {self.game} has {count}")

    @cached_property
    def senses(self) -> Senses:
        return find_senses(games[self.game], self.observation)

    def choose(self, observations: Floats) -> Ints:
        """What SB3's `predict(observations, deterministic=True)` gives."""
        signal = observations
        for depth, (weights, biases) in enumerate(self.layers):
            if depth:
                signal = np.maximum(signal, 0) if self.activation == "relu" else np.tanh(signal)
            signal = signal @ weights
            signal += biases
        if self.observation == MASKED:
            signal = unbarred(signal, observations)
        choices: Ints = signal.argmax(axis=-1)
        return choices

    def start(self, world: Any, state: State, seats: Bools) -> Any:
        return self.senses.start(state)

    def act(self, world: Any, state: State, seats: Bools, memory: Any) -> tuple[Ints, Any]:
        me = which(seats)
        percept = self.senses.perceive(world, state, seats, me, memory)
        actions = np.zeros(seats.shape, np.int16)
        actions.put(me, percept.actions_of(self.choose(percept.observations)))
        return actions, percept.memory

    @classmethod
    def from_sb3(
        cls,
        model: Any,
        game: str = "stealth",
        *,
        observation: str = VECTOR,
        period: int | None = None,
        settings: Mapping[str, Any] | None = None,
    ) -> Self:
        """The actor of a PPO or A2C model with an `MlpPolicy`.

        `period` is the `action_repeat` that it was trained with; by default, the game's.
        """
        network = model.policy
        if not hasattr(network, "mlp_extractor") or [*network.features_extractor.parameters()]:
            raise UserError("only the MlpPolicy of a PPO or A2C model can become a policy file")
        activation = network.activation_fn.__name__.lower()
        if activation not in ("relu", "tanh"):
            raise UserError(f"a policy's activation is ReLU or Tanh, not {activation}")
        if model.get_vec_normalize_env() is not None:
            raise UserError("a policy file cannot hold VecNormalize; train without it")
        linears = [*network.mlp_extractor.policy_net[::2], network.action_net]
        layers = [
            (layer.weight.numpy(force=True).T.copy(), layer.bias.numpy(force=True).copy())
            for layer in linears
        ]
        ticks = games[game].action_repeat if period is None else whole_number("period", period, 1)
        return cls(game, observation, ticks, activation, layers, dict(settings or {}))

    def save(self, path: str | PathLike[str]) -> None:
        if Path(path).suffix.lower() != SUFFIX:
            raise UserError(f"a policy's file name ends in {SUFFIX}, and {path} does not")
        header = _Header(
            format=FORMAT,
            game=self.game,
            observation=self.observation,
            observation_version=self.senses.version,
            period=self.period,
            activation=self.activation,
            layers=len(self.layers),
            settings=dict(self.settings),
        )
        arrays: dict[str, Any] = {"header": header.model_dump_json().encode()}
        for depth, (weights, biases) in enumerate(self.layers):
            arrays |= {f"weights_{depth}": weights, f"biases_{depth}": biases}
        with atomic_write(Path(path).expanduser()) as file:
            np.savez_compressed(file, **arrays)

    @classmethod
    def load(cls, path: str | PathLike[str]) -> Self:
        """Read a policy's file. Nothing in it is ever run as code."""
        try:
            with Path(path).expanduser().open("rb") as file:
                return cls._read(np.lib.npyio.NpzFile(file), str(path))
        except OSError as error:
            raise UserError(f"{path}: {error.strerror}") from error
        except UserError as error:
            raise UserError(f"{path}: {error}") from error
        except (
            BadZipFile,
            zlib_error,
            LookupError,
            TypeError,
            ValueError,
        ) as error:
            raise UserError(f"{path}: not a policy, or a damaged one") from error

    @classmethod
    def _read(cls, arrays: Mapping[str, Any], name: str) -> Self:
        written = json.loads(arrays["header"].item())
        if written["format"] > FORMAT:
            raise UserError(f"policy format {written['format']} needs a newer Tabula Rasa")
        header = _Header.model_validate(written)
        known = find_senses(games[header.game], header.observation).version
        if header.observation_version != known:
            raise UserError(
                f"it was trained on version {header.observation_version} of the "
                f"{header.observation!r} observation, and this Tabula Rasa has version {known}"
            )
        layers = [
            (arrays[f"weights_{n}"].astype(np.float32), arrays[f"biases_{n}"].astype(np.float32))
            for n in range(header.layers)
        ]
        parts = header.model_dump(
            include={"game", "observation", "period", "activation", "settings"}
        )
        return cls(**parts, layers=layers, name=name)


def read_for(path: Path, game: AnyGame) -> Policy:
    """The reader of `.npz` bots."""
    policy = Policy.load(path)
    if policy.game != game.name:
        raise UserError(f"{path} plays {policy.game}, not {game.name}")
    return policy
