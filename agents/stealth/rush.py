"""The bot that shows whether a level can be won without playing it."""

import numpy as np

from ...sim.arrays import Bools, Ints
from ...sim.stealth import Item, State, World
from .footwork import Footwork
from .skill import PERIOD
from .view import View

FAR_SIDE = np.float32(30)  # pixels from a tile's centre


class Rush:
    """Runs for the exit by the shortest route. It minds the guns underfoot, and nothing else."""

    name = "rush"
    period = PERIOD
    same_in_any_batch = True

    def start(self, world: World, state: State, seats: Bools) -> None:
        return None

    def act(self, world: World, state: State, seats: Bools, memory: None) -> tuple[Ints, None]:
        view = View(world, state, seats)
        target = view.centre_of(view.routes.next_tile(view.tile, view.exit_tile))
        has_arrived = ~view.has_baby & (view.tile == view.exit_tile)
        # Those who are there first keep to the far side, so that the holder can get in.
        target += has_arrived * FAR_SIDE * np.sign(target - view.item_place[:, Item.BABY])
        footwork = Footwork(view, target)
        footwork.mind_items(np.full(len(view.me), Item.NOTHING))
        actions = np.zeros(seats.shape, np.int8)
        actions.put(view.me, footwork.best())
        return actions, None
