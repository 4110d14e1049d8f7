"""Turns what a person wants into one action a step."""

import math
from collections import deque
from collections.abc import Callable
from functools import partial

from ...sim.escape import Action, Event
from ...sim.escape.level import Cell
from ..keyboard import Steer
from .moment import OFFSETS, Moment, Offer
from .news import Happening
from .route import looks_safe, route, side_of

TAP_SECONDS = 0.22  # a direction that is held for longer walks on
_MOST_WISHES = 6


class Pilot:
    """Wishes wait their turn, so that each is judged at the moment when it is acted on."""

    moment: Moment

    def __init__(self, say: Callable[[str], None]) -> None:
        self._say = say
        self._wishes: deque[Callable[[], int | None]] = deque()
        self.route: list[Cell] = []
        self.menu: list[Offer] = []  # while it is open
        self.choice = 0
        self.holding: Offer | None = None
        self._slot = 0
        self._is_pressing = self._is_halted = self._was_idle = False
        self._held_seconds, self._since_tap = 0.0, math.inf
        self._last_push: Steer = 0, 0
        self._last_steer: Steer = 0, 0

    @property
    def slot(self) -> int:
        """The one that is chosen for dropping."""
        return max(min(self._slot, len(self.moment.bag) - 1), 0)

    @property
    def progress(self) -> float:
        seconds = self.holding.interaction.seconds if self.holding else math.inf
        return min(self._held_seconds / seconds, 1) if seconds else 1

    @property
    def is_busy(self) -> bool:
        return bool(self.holding or self.menu)

    @property
    def is_impatient(self) -> bool:
        return self._was_idle and bool(self._wishes or self.route)

    def see(self, moment: Moment, news: list[Happening]) -> None:
        """A knock ends a walk, or a held key would spend every life on one hazard."""
        self.moment = moment
        if any(own.kind in (Event.BLOCKED, Event.HURT) for own in news):
            self._is_halted, self.route = True, []

    def elapse(self, seconds: float) -> None:
        self._since_tap += seconds
        self._held_seconds += seconds

    def action(self, steer: Steer) -> int | None:
        action = self._next(steer)
        self._was_idle = action == Action.WAIT
        return action

    def push(self, push: Steer) -> None:
        self._last_push, self._since_tap, self._is_halted = push, 0, bool(self.menu)
        if self.menu:
            self.choose((self.choice + sum(push)) % len(self.menu))
        else:
            self.holding = None
            self._wish(partial(OFFSETS.index, push))

    def point_at(self, cell: Cell) -> None:
        """Pick up, work on what is in the way, or walk."""
        moment, side = self.moment, side_of(cell, self.moment.place)
        is_offered = any(offer.side == side for offer in moment.offers)
        if side == 0 and moment.underfoot:
            self.pick_up()
        elif is_offered and (side == 0 or not looks_safe(moment, cell)):
            self.press(side)
        elif side:
            self._wish(lambda: side)
        else:
            self.route = route(moment, cell)

    def pick_up(self) -> None:
        self.cancel()
        self._wish(self._picking_up)

    def drop(self, slot: int) -> None:
        self.cancel()
        self._wish(partial(self._dropping, slot))

    def select(self, slot: int) -> None:
        self._slot = slot

    def turn_slot(self, step: int) -> None:
        self._slot = (self.slot + step) % max(len(self.moment.bag), 1)

    def choose(self, choice: int) -> None:
        if choice != self.choice:
            self.choice, self.holding = choice, None

    def press(self, side: int | None = None) -> None:
        """Begin to hold an interaction down, or open the menu of them."""
        self._is_pressing = True
        if self.menu:
            self._hold(self.menu[self.choice])
        else:
            self._wish(partial(self._interacting, side))

    def release(self) -> None:
        self._is_pressing = False
        if self.holding and self.progress < 1:
            self._say(f"{self.holding.interaction.label}: keep holding until the ring is full.")
            self.holding = None

    def cancel(self) -> None:
        self.menu, self.holding, self.route, self._is_pressing = [], None, [], False

    def _wish(self, wish: Callable[[], int | None]) -> None:
        self.route = []
        if len(self._wishes) < _MOST_WISHES:
            self._wishes.append(wish)

    def _next(self, steer: Steer) -> int | None:
        if steer != self._last_steer and self._since_tap > TAP_SECONDS:
            self._is_halted = False
        self._last_steer = steer
        if self.holding and self.progress == 1:
            action, self._is_halted = self.holding.action, True
            self.cancel()
            return action
        if self.is_busy:
            return None
        if self._wishes:
            return self._wishes.popleft()()
        if any(steer) and not self._is_halted:
            self.route = []
            return self._walking(steer) if self._since_tap > TAP_SECONDS else None
        return self._following() if self.route else Action.WAIT

    def _walking(self, steer: Steer) -> int:
        """Of two directions, the later."""
        if all(steer):
            steer = (steer[0], 0) if self._last_push[0] else (0, steer[1])
        return OFFSETS.index(steer)

    def _following(self) -> int:
        cell = self.route.pop(0)
        if (side := side_of(cell, self.moment.place)) and looks_safe(self.moment, cell):
            return side
        self.route = []
        return Action.WAIT

    def _picking_up(self) -> int:
        if not self.moment.underfoot:
            return self._refusing("There is nothing here to pick up.")
        if self.moment.is_bag_full:
            return self._refusing("Your bag is full. Drop something on a free spot first.")
        return Action.PICK_UP

    def _dropping(self, slot: int) -> int:
        if slot >= len(self.moment.bag):
            return self._refusing("There is nothing to drop.")
        if self.moment.underfoot:
            return self._refusing("Something lies here already. Find a free spot.")
        return Action.DROP + slot

    def _interacting(self, side: int | None) -> int | None:
        offers = [offer for offer in self.moment.offers if side in (None, offer.side)]
        if not offers and self.moment.underfoot:
            return self._picking_up()
        if not offers:
            return self._refusing("There is nothing to do here with what you carry.")
        if len(offers) > 1:
            self.menu, self.choice = offers, 0
        else:
            self._hold(offers[0])
            if not self._is_pressing:
                self.release()
        return None

    def _hold(self, offer: Offer) -> None:
        self.holding, self._held_seconds = offer, 0

    def _refusing(self, words: str) -> int:
        self._say(words)
        return Action.WAIT
