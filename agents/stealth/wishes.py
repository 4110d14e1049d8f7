"""Swapping with a stranger when it asks, and only then. Training knows which it does."""

import numpy as np

from ...sim.arrays import Bools, Floats, Ints, which
from ...sim.events import NOBODY
from ...sim.geometry import Move
from ...sim.stealth import Item, State, World
from ...sim.stealth.codes import SEATS
from ..coach import NO_ADVICE
from .footwork import Footwork
from .stand_in import Intentions
from .view import View, pixels

_SEAT = np.arange(SEATS)[:, None]


class Wishes:
    """`asks` and `waits` are (visitors, hosts, games); the others are (seats, games)."""

    def __init__(self, state: State, strangers: Bools, intentions: Intentions | None) -> None:
        players, game = state.players, np.arange(state.games)
        self._state = state
        self.asks = self.waits = np.zeros((SEATS, *strangers.shape), np.bool_)
        if intentions is not None:
            self.asks = (intentions.host[:, None] == _SEAT) & players.is_standing[:, None]
            self.waits = self.asks & (intentions.is_waiting & players.is_still)[:, None]
        is_swapping = (players.partner != NOBODY) & ~strangers
        is_with_stranger = strangers[players.partner, game]
        self.swaps_with_own: Bools = is_swapping & ~is_with_stranger
        self.swaps_unasked: Bools = (
            is_swapping & is_with_stranger & ~self.asks[players.partner, _SEAT, game]
        )

    def advice(self, world: World) -> Ints:
        """Go to one who waits, and stand; step away from one who has not asked."""
        is_awaited = np.logical_or.reduce(self.waits)
        advice = np.full(is_awaited.shape, NO_ADVICE)
        if not len(me := which(is_awaited | self.swaps_unasked)):
            return advice
        view = View(world, self._state, is_awaited, me)
        leaves = self.swaps_unasked.take(me)
        visitor = self.waits[:, view.seat, view.game].argmax(axis=0)
        other = np.where(leaves, self._state.players.partner.take(me), visitor)
        away: Floats = 3 * view.place - 2 * view.mate_place[:, other, view.mind]
        footwork = Footwork(view, np.where(leaves, away, view.way_to_mate(other)))
        footwork.mind_items(np.full(len(me), Item.NOTHING))
        is_in_reach = view.mate_gap[other, view.mind] <= pixels(view.rule("swap_radius"))
        footwork.costs[Move.STAY] = np.where(is_in_reach & ~leaves, 0, np.inf)
        advice.put(me, footwork.best())
        return advice
