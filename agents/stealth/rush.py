"""The bot that shows whether a level can be won without playing it."""

import numpy as np

from ...sim.arrays import Bools, Ints
from ...sim.stealth import Item, State, World
from .footwork import Footwork
from .skill import PERIOD
from .view import View


class Rush:
    """Runs for the exit by the shortest route. It minds the guns underfoot, and nothing else."""

    name = "rush"
    period = PERIOD

    def start(self, world: World, state: State, seats: Bools) -> None:
        return None

    def act(self, world: World, state: State, seats: Bools, memory: None) -> tuple[Ints, None]:
        view = View(world, state, seats)
        footwork = Footwork(view, view.centre_of(view.routes.next_tile(view.tile, view.exit_tile)))
        footwork.mind_items(np.full(len(view.me), Item.NOTHING))
        actions = np.zeros(seats.shape, np.int8)
        actions.put(view.me, footwork.best())
        return actions, None
