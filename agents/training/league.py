"""Policies from earlier in the run and from other seeds, as one partner."""

from typing import Any

import numpy as np

from ...sim import State, random
from ...sim.arrays import Bools, Ints, which
from ..policy import Policy
from ..senses import Senses


class League:
    """One member plays each game. They all perceive alike, so that is done once for all."""

    name = "league"

    def __init__(self, senses: Senses, period: int) -> None:
        self._senses, self.period = senses, period
        self.members: list[Policy] = []

    def start(self, world: Any, state: State, seats: Bools) -> Any:
        member = random.below(random.draw(state.seed, 0, "league member"), len(self.members))
        return member, self._senses.start(state)

    def act(self, world: Any, state: State, seats: Bools, memory: Any) -> tuple[Ints, Any]:
        me, (by_game, recalled) = which(seats), memory
        percept = self._senses.perceive(world, state, seats, me, recalled)
        member = by_game[me % state.games]
        choices = np.zeros(len(me), np.intp)
        for number in np.unique(member):
            own = which(member == number)
            choices[own] = self.members[number].choose(percept.observations[own])
        actions = np.zeros(seats.shape, np.int16)
        actions.put(me, percept.actions_of(choices))
        return actions, (by_game, percept.memory)
