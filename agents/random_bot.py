"""The bot that plays any game, badly."""

from typing import Any

import numpy as np

from ..sim import AnyGame, State, random
from ..sim.arrays import Bools, Ints


class RandomBot:
    """Picks evenly among the actions that the game's mask allows."""

    name = "random"
    same_in_any_batch = True

    def __init__(self, game: AnyGame) -> None:
        self._game = game
        self.period = game.action_repeat

    def start(self, world: Any, state: State, seats: Bools) -> None:
        return None

    def act(self, world: Any, state: State, seats: Bools, memory: None) -> tuple[Ints, None]:
        luck = random.draw(state.seed, state.tick, "random bot", np.arange(len(seats))[:, None])
        mask = self._game.action_mask(world, state)
        if mask is None:
            return random.below(luck, self._game.action_count), None
        allowed_so_far = mask.cumsum(axis=0)
        return (allowed_so_far > random.below(luck, allowed_so_far[-1])).argmax(axis=0), None
