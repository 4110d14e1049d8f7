"""What makes a teammate tiresome. Training charges for these, and evaluation counts them."""

import numpy as np

from ...sim.arrays import Bools, Floats
from ...sim.geometry import dot
from ...sim.stealth import State
from ...sim.stealth.codes import SEATS
from .view import HEADINGS, norm, pixels

CROWDING_GAP = 44  # pixels
WALKING_AT = 0.6  # the least cosine between a heading and the way to someone
_TOUCH = 5  # pixels beyond the blocking distance, since a bump turns a step aside
_OTHERS = ~np.eye(SEATS, dtype=np.bool_)[:, :, None]


class Huddle:
    """How the players of each game stand to each other. Arrays are (seats, other seats, games)."""

    def __init__(self, state: State) -> None:
        players = self._players = state.players
        place, stands = pixels(players.place), players.is_standing
        offset = place[:, None] - place[:, :, None]
        self.gaps: Floats = norm(offset)
        heading = HEADINGS.take(players.facing, axis=1)[:, :, None]
        is_walking = (stands & ~players.is_still)[:, None] & stands & _OTHERS
        self.walks_at = is_walking & (dot(heading, offset) > WALKING_AT * self.gaps)
        self._bump_gap = pixels(state.rules.block_distance) + _TOUCH

    def bumps(self) -> Bools:
        """The first is trying to walk through the second."""
        bumps: Bools = self.walks_at & (self.gaps <= self._bump_gap)
        return bumps

    def crowds_holder(self) -> Bools:
        """(seats, games): walking at the holder from close by."""
        is_crowding = self.walks_at & (self.gaps < CROWDING_GAP) & self._players.has_baby
        crowds: Bools = np.logical_or.reduce(is_crowding, axis=1)
        return crowds


def turns_back(before: State, after: State) -> Bools:
    """(seats, games): walking on without a pause, in a direction 135 degrees or more off."""
    was, now = before.players, after.players
    eighths = (now.facing - was.facing) & 7
    turns: Bools = ~was.is_still & ~now.is_still & (eighths >= 3) & (eighths <= 5)
    return turns


def is_stuck(state: State) -> Bools:
    """(seats, games): walking, and getting nowhere."""
    players = state.players
    stuck: Bools = players.is_standing & ~players.is_still & ~players.velocity.any(axis=0)
    return stuck
