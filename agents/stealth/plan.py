"""What each mind has set out to do."""

from dataclasses import dataclass

import numpy as np

from ...sim.arrays import Bools, Floats, Ints, points_at, some
from ...sim.events import NOBODY
from ...sim.stealth import Item
from .view import View


@dataclass(eq=False)
class Plan:
    """Arrays are (minds,). A later call overrules an earlier one, so the urgent come last."""

    tile: Ints  # where to go
    place: Floats  # (2, minds): where in that tile
    stands: Bools  # it would rather not move at all
    is_urgent: Bools  # no robot is worth waiting for
    welcomes_swap: Bools
    prey: Ints  # the robot to shoot, or NOBODY
    wanted_item: Ints  # the item to walk onto; all others are walked round

    @classmethod
    def to_exit(cls, view: View) -> "Plan":
        minds = len(view.me)
        return cls(
            tile=view.exit_tile,
            place=view.centre_of(view.exit_tile),
            stands=np.zeros(minds, np.bool_),
            is_urgent=np.zeros(minds, np.bool_),
            welcomes_swap=np.zeros(minds, np.bool_),
            prey=np.full(minds, NOBODY),
            wanted_item=np.full(minds, Item.NOTHING),
        )

    def go(self, who: Bools, tile: Ints, place: Floats) -> None:
        self.tile = np.where(who, tile, self.tile)
        self.place = np.where(who, place, self.place)
        self.stands &= ~who
        self.is_urgent &= ~who
        self.prey[who] = NOBODY
        self.wanted_item[who] = Item.NOTHING

    def stand(self, who: Bools, view: View) -> None:
        self.tile = np.where(who, view.tile, self.tile)
        self.place = np.where(who, view.place, self.place)
        self.stands |= who

    def fetch(self, who: Bools, item: Ints | int, view: View) -> None:
        if some(who):
            own = item * np.intp(len(who)) + view.mind
            self.go(who, view.item_tile.take(own), points_at(view.item_place, own))
            self.wanted_item = np.where(who, item, self.wanted_item)
