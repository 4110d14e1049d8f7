"""What a good player carries from one decision to the next."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from ...sim.arrays import Bools, Ints
from ...sim.events import NOBODY
from ...sim.stealth import State, World
from .view import Glimpse


@dataclass(eq=False)
class Notes:
    """Arrays are (seats, games) in memory, and (minds,) while a decision is made."""

    via: Ints  # a tile to go by on the way to the goal
    last_goal: Ints  # the goal that `via` was chosen for
    is_resting: Bools
    held_up: Ints  # ticks spent waiting for robots to clear off
    bold_until: Ints  # the tick until which it dashes on regardless
    stuck: Ints  # decisions in a row on which it got nowhere; negative while it works loose
    pushed: Ints  # decisions in a row on which the holder was up against it
    visitor: Ints  # the seat that it stands still for, or NOBODY
    were_walking: Ints  # a bit for each seat, at the last decision
    were_aimed: Ints  # likewise: heading straight for it
    last_x: Ints  # units, at the last decision
    last_y: Ints
    last_item: Ints
    baby_left_at: Ints  # the last tick on which the baby was carried

    @classmethod
    def blank(cls, world: World, state: State) -> Self:
        x, y = state.players.place
        zeros = np.zeros_like(x)
        return cls(
            via=zeros + world.exit_tile[state.level],
            last_goal=zeros,
            is_resting=zeros != 0,
            held_up=zeros,
            bold_until=zeros,
            stuck=zeros,
            pushed=zeros,
            visitor=zeros + NOBODY,
            were_walking=zeros,
            were_aimed=zeros,
            last_x=x,
            last_y=y,
            last_item=state.players.item,
            baby_left_at=zeros + state.tick,
        )


@dataclass(frozen=True, eq=False)
class Memory:
    notes: Notes
    glimpses: tuple[Glimpse, ...]  # seen but not yet reacted to, oldest first
