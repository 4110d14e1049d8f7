"""What a policy perceives, and what its choices mean."""

from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np

from ..sim import AnyGame, State, UserError
from ..sim.arrays import Bools, Floats, Indices, Ints
from ..sim.bots import observe_seats
from ..sim.errors import unknown
from ..sim.observations import Field
from ..sim.registry import Registry

VECTOR, MASKED = "vector", "masked"
BARRED = 50.0  # taken from the score of a choice that the mask forbids


@dataclass(frozen=True, eq=False)
class Percept:
    """One row for each player who is about to choose."""

    observations: Floats  # (players, fields)
    meanings: Ints  # (players, actions): the game's action for each of the policy's choices
    memory: Any = None  # for the next decision: a batch, as a bot's memory is

    def actions_of(self, choices: Ints) -> Ints:
        actions: Ints = self.meanings[np.arange(len(choices)), choices]
        return actions

    def choices_for(self, actions: Ints) -> Ints:
        choices: Ints = (self.meanings == actions[:, None]).argmax(axis=1)
        return choices


class Senses(Protocol):
    name: str
    version: int  # rises when a field or a choice changes its meaning
    fields: tuple[Field, ...]

    def start(self, state: Any) -> Any:
        """The memory for the first decision."""

    def perceive(self, world: Any, state: Any, seats: Bools, me: Indices, memory: Any) -> Percept:
        """For the players at `me` in `seats`, the (seats, games) mask of all the policy's own."""


class VectorSenses:
    """The environments' `vector` observation, and the game's own actions."""

    name = VECTOR

    def __init__(self, game: AnyGame) -> None:
        self._game = game
        self.version, self.fields = game.observation_version, game.observation_fields

    def start(self, state: State) -> None:
        return None

    def perceive(
        self, world: Any, state: State, seats: Bools, me: Indices, memory: None
    ) -> Percept:
        actions = np.arange(self._game.action_count)
        observations = observe_seats(self._game, world, state, me)
        return Percept(observations, np.broadcast_to(actions, (len(me), len(actions))))


class MaskedSenses(VectorSenses):
    """`vector` and then the game's action mask. A policy with these never makes a barred choice."""

    name = MASKED

    def __init__(self, game: AnyGame) -> None:
        super().__init__(game)
        self.fields += tuple(Field(f"allowed.{name}") for name in game.actions.names().values())

    def perceive(
        self, world: Any, state: State, seats: Bools, me: Indices, memory: None
    ) -> Percept:
        plain, mask = (
            super().perceive(world, state, seats, me, memory),
            self._game.action_mask(world, state),
        )
        allowed = (
            np.ones(plain.meanings.shape) if mask is None else mask.reshape(len(mask), -1)[:, me].T
        )
        return Percept(np.hstack([plain.observations, allowed], dtype=np.float32), plain.meanings)


def unbarred(scores: Any, observations: Any) -> Any:
    """Scores of choices, less what `MaskedSenses` bars. For arrays and tensors alike."""
    return scores + BARRED * (observations[..., -scores.shape[-1] :] - 1)


# Entries are named `game.observation`.
senses = Registry[Senses](
    "observation",
    "tabula_rasa.senses",
    **{"stealth.tactical": f"{__package__}.stealth.senses:TACTICAL"},
)


def find_senses(game: AnyGame, name: str) -> Senses:
    if name in (VECTOR, MASKED):
        return VectorSenses(game) if name == VECTOR else MaskedSenses(game)
    prefix = f"{game.name}."
    if prefix + name not in senses:
        own = [entry.removeprefix(prefix) for entry in senses.names() if entry.startswith(prefix)]
        raise UserError(unknown("observation", name, [*own, VECTOR, MASKED]))
    return senses[prefix + name]
