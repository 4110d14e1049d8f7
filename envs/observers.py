"""The kinds of observation, each with its space."""

import numpy as np
from gymnasium.spaces import Box

from ..sim import AnyGame, UserError
from ..sim.arrays import Ints
from ..sim.errors import unknown


class VectorObserver:
    """The game's named fields."""

    def __init__(self, game: AnyGame) -> None:
        self._game = game
        fields = game.observation_fields
        self.names = [field.name for field in fields]
        low, high = np.array([(field.low, field.high) for field in fields], np.float32).T
        self.space = Box(low, high)

    def __call__(self, world: object, state: object, seats: Ints) -> Ints:
        return self._game.observe(world, state, seats)


_OBSERVERS = {"vector": VectorObserver}


def observer_for(game: AnyGame, observation: str) -> VectorObserver:
    if observation not in _OBSERVERS:
        raise UserError(unknown("observation", observation, _OBSERVERS))
    return _OBSERVERS[observation](game)
