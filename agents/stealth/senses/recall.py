"""The last few moments: who has been walking at whom, and who then stopped close by."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from ....sim.arrays import Bools, Floats, Ints
from ....sim.geometry import dot
from ....sim.stealth import State
from ....sim.stealth.codes import SEATS
from ..view import HEADINGS, best, norm, pixels
from .outlook import NEAR, Outlook, Values, nearness, share

LONGEST_STAND, LONGEST_APPROACH = 40, 10  # decisions
CALLING_GAP = 48  # pixels; one who stops further off is not asking for anything
_AIMED = 0.9  # the cosine of the widest miss of a walker who has eight ways to go


@dataclass(frozen=True, eq=False)
class Recall:
    """As of the last decision. Arrays are (seats, games), and then (others, seats, games)."""

    place: Floats  # (2, seats, games)
    item: Ints
    stood_for: Ints  # decisions
    approach: Ints  # decisions for which the other has walked at this one; kept while it stands
    # At the moment when the other stopped, and for as long as it stands and neither swaps:
    call: Floats  # how near it was, from 0 to 1
    aim: Floats  # the cosine between its heading and the way to this one
    was_standing: Bools  # this one was

    @classmethod
    def blank(cls, state: State) -> Self:
        players, zeros = state.players, np.zeros((SEATS, SEATS, state.games), np.int8)
        floats = zeros.astype(np.float32)
        return cls(
            pixels(players.place), players.item, zeros[0] + 1, zeros, floats, floats, zeros != 0
        )

    def after(self, state: State) -> Self:
        players = state.players
        place, is_still = pixels(players.place), players.is_still[:, None]
        heading = HEADINGS.take(players.facing, axis=1)[:, :, None]
        now, then = (where[:, None] - place[:, :, None] for where in (place, self.place))
        gap_now, gap_then = norm(now), norm(then)
        is_aimed = dot(heading, now) > _AIMED * gap_now
        approach = (self.approach + 4 * is_aimed.view(np.int8) - 3).clip(0, LONGEST_APPROACH)
        stops = is_still & (self.stood_for == 0)[:, None]
        call = np.where(stops, nearness(np.minimum(gap_now, gap_then), CALLING_GAP), self.call)
        keeps_item = players.item == self.item
        return type(self)(
            place,
            players.item,
            np.minimum(self.stood_for + 1, LONGEST_STAND) * players.is_still,
            np.where(is_still, self.approach, approach) * keeps_item[:, None],
            call * (is_still & keeps_item[:, None]),
            np.where(stops, dot(heading, then) / np.maximum(gap_then, 1), self.aim),
            np.where(stops, self.stood_for > 0, self.was_standing),
        )

    def of_mates(self, eyes: Outlook, array: Ints) -> Ints:
        """From (others, seats, games) to (others, minds)."""
        return array.reshape(SEATS, -1).take(eyes.me, axis=1)

    def caller(self, eyes: Outlook) -> Values:
        """The stranger who stopped nearest to the mind, and is still standing there."""
        calls = self.of_mates(eyes, self.call)
        seat, is_there = best(
            (1 - calls) * 100, eyes.mate_stands & ~eyes.mate_is_mine & (calls > 0)
        )
        offset, gap = eyes.offset(eyes.pick(eyes.mate_place, seat)), eyes.pick(eyes.mate_gap, seat)

        def recalled(array: Ints) -> Ints:
            return eyes.pick(self.of_mates(eyes, array), seat)

        values = {
            "caller.way": eyes.turned(offset / np.maximum(gap, 1)),
            "caller.near": nearness(gap, NEAR),
            "caller.in_reach": gap <= pixels(eyes.rule("swap_radius")),
            "caller.has_baby": eyes.pick(eyes.of_game(eyes.state.players.has_baby), seat),
            "caller.waited": share(eyes.pick(eyes.of_game(self.stood_for), seat), LONGEST_STAND),
            "caller.approach": share(recalled(self.approach), LONGEST_APPROACH),
            "caller.stopped_near": recalled(self.call),
            "caller.aim": recalled(self.aim),
            "caller.found_me_standing": recalled(self.was_standing),
        }
        return {name: value * is_there for name, value in values.items()}
