"""All that play changes. Times are the ticks on which something ends, and places are in units."""

from dataclasses import dataclass

from .. import game
from ..arrays import Bools, Ints, Points
from .rules import Rulebook

SHOT_SLOTS, FIRE_SLOTS = 96, 64
OWN_LOOT_SLOTS = 96  # for what the hero drops or once lost; each enemy has one more
ABILITY_SLOTS = 4


@dataclass(eq=False)
class Hero:
    """(games,) unless it says. All are int32."""

    place: Points
    facing: Ints  # an aim, from 1 to 16
    health: Ints
    stats: Ints  # (stats, games), with gear
    style: Ints
    worn: Ints  # (equipment slots, games): items
    bag: Ints  # (items, games): how many of each
    slots: Ints  # (BAG_SLOTS, games): the same, laid out
    strikes_at: Ints  # when the attack in hand lands
    ready_at: Ints  # for the next
    handles_at: Ints  # the bag again, so that an action that is held counts once
    invincible_until: Ints
    frozen_until: Ints
    is_stone: Ints  # petrified rather than stunned
    fights_until: Ints
    home_at: Ints  # when a retreat ends; 0 without one
    last_hurt_by: Ints


@dataclass(eq=False)
class Enemies:
    """(enemies, games) unless it says. A level's spawns come in order, and then any halves."""

    mode: Ints  # int8
    place: Points
    velocity: Points  # int16, a tick
    aim: Points  # where the hero stood when its ability was announced
    health: Ints
    ability: Ints  # int8: the one in hand
    repeats: Ints  # int8: of that, still to come
    until: Ints  # the end of its mode, from `WINDING_UP` on
    ready_at: Ints  # (ABILITY_SLOTS, enemies, games)
    angry_until: Ints  # it hunts however far the hero is
    rallied_until: Ints
    phase: Ints  # int8: a boss's, from 0
    waypoint: Ints  # int16
    has_revived: Bools


@dataclass(eq=False)
class Hazards:
    """Shots or fires, (slots, games). A new one takes the place of the oldest."""

    ability: Ints  # int8; NO_ABILITY in a free slot
    owner: Ints  # int16: an enemy, or HERO
    place: Points
    velocity: Points  # int16
    damage: Ints
    until: Ints
    made: Ints  # (games,): how many so far


@dataclass(eq=False)
class Loot:
    """What lies on the ground, (OWN_LOOT_SLOTS + enemies, games)."""

    item: Ints  # int16
    count: Ints  # int16
    place: Points
    is_lost: Bools  # by an earlier death
    is_underfoot: Bools  # just dropped, and left alone until the hero has walked off


@dataclass(eq=False)
class State(game.State):
    rules: Rulebook
    hero: Hero
    enemies: Enemies
    shots: Hazards
    fires: Hazards
    loot: Loot
    has_entered: Bools  # (rooms, games)
    kills: Ints  # (variants, games)
    left: Ints  # (games,): living enemies but the boss
    is_door_open: Bools  # (games,)
