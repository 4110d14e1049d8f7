"""Policies from earlier in the run and from other seeds, as one partner."""

from typing import Any

import numpy as np

from ...sim import State, random
from ...sim.arrays import Bools, Ints, which
from ..policy import Policy


class League:
    """One member plays each game. They all perceive alike, so that is done once for all."""

    name = "league"

    def __init__(self, period: int) -> None:
        self.period = period
        self.members: list[Policy] = []

    def start(self, world: Any, state: State, seats: Bools) -> Ints:
        return random.below(random.draw(state.seed, 0, "league member"), len(self.members))

    def act(self, world: Any, state: State, seats: Bools, memory: Ints) -> tuple[Ints, Ints]:
        me = which(seats)
        percept = self.members[0].senses.perceive(world, state, seats, me)
        member = memory[me % state.games]
        choices = np.zeros(len(me), np.intp)
        for number in np.unique(member):
            own = which(member == number)
            choices[own] = self.members[number].choose(percept.observations[own])
        actions = np.zeros(seats.shape, np.int16)
        actions.put(me, percept.actions_of(choices))
        return actions, memory
