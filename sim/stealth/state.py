"""All that play changes. Places are int32 units, 30 to a pixel; deadlines are int32 ticks."""

from dataclasses import dataclass

import numpy as np

from .. import game
from ..arrays import Bools, Indices, Ints, Points, constant
from .codes import Item, Kind, Mode
from .rules import Rulebook

_BABY, _SHOCK, _ATTACKING = (
    constant(code, np.int8) for code in (Item.BABY, Kind.SHOCK, Mode.ATTACKING)
)


@dataclass(eq=False)
class Players:
    """Every seat of every game. Arrays are (seats, games), points (2, seats, games)."""

    place: Points
    velocity: Points  # how far it really moved in the last tick
    facing: Ints  # its last move other than STAY
    is_still: Bools  # standing, and its last action was STAY
    hearts: Ints  # 0 when downed, and in unused seats
    item: Ints
    safe_until: Ints  # the first tick on which it can be hurt again
    partner: Ints  # the seat that it is swapping with, or NOBODY
    swap_ticks: Ints  # how long it has been
    swapped_with: Ints  # a bit for each seat that it has swapped with since it last moved
    revive_ticks: Ints  # how long someone has been reviving it

    @property
    def is_standing(self) -> Bools:
        return self.hearts.astype(np.bool_)

    @property
    def has_baby(self) -> Bools:
        holds: Bools = self.item == _BABY
        return holds


@dataclass(eq=False)
class Items:
    """The three guns and the baby, by `Item` code. Arrays are (items, games)."""

    place: Points  # where it lies; the baby's is kept up while it is carried too
    is_on_ground: Bools
    ready_at: Ints  # the first tick on which a gun can fire again


@dataclass(eq=False)
class Robots:
    """Every robot slot of every game, by kind and then spawn. Arrays are (robots, games)."""

    kind: Ints
    identity: Ints  # from its kind and spawn number; keys its luck, whatever its slot
    place: Points
    facing: Points  # a vector of UNIT_LENGTH
    mode: Ints
    mode_until: Ints  # the tick on which a search, attack, outage or reigniting ends
    goal: Points  # where it wants to be
    velocity: Points  # of the straight leg that it is on
    leg_ticks: Ints  # what is left of that leg; at 0 it steers again
    mark: Points  # where a charging shock-bot's lightning will strike
    hits: Ints  # taken from the gun that beats it
    confused_until: Ints
    attack_ready_at: Ints

    @property
    def is_working(self) -> Bools:
        return self.mode <= _ATTACKING

    @property
    def is_charging(self) -> Bools:
        """Shock-bots whose lightning is about to strike."""
        charging: Bools = (self.mode == _ATTACKING) & (self.kind == _SHOCK)
        return charging

    def switch(self, who: Indices, mode: int, until: Ints | int = 0) -> None:
        """Put some robots in a mode, which ends the leg that they were on."""
        self.mode.put(who, mode)
        self.mode_until.put(who, until)
        self.leg_ticks.put(who, 0)


@dataclass(eq=False)
class State(game.State):
    rules: Rulebook
    players: Players
    items: Items
    robots: Robots
    calm: Ints  # (games,), CALM_SCALE to a point
    cry_ticks: Ints  # (games,), what is left of the cry

    @property
    def baby_place(self) -> Points:
        """(2, games)."""
        return self.items.place[:, Item.BABY]
