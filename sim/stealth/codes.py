"""The stealth game's vocabulary."""

from .. import game
from ..arrays import Codes

SEATS = 4
ROBOTS_SHOWN = 4  # in an observation, so a state has at least as many slots


class Kind(Codes):
    """Robots."""

    SPIDER = 0
    SHOCK = 1
    FLAME = 2


class Item(Codes):
    """What hands hold. Each gun has the code of the robot kind that it beats."""

    NOTHING = -1
    GOO = 0
    EMP = 1
    WATER = 2
    BABY = 3


ROBOT_NAMES = ("spider", "shock", "flame")
GUN_NAMES = ("goo", "emp", "water")
ITEMS = 4


class Mode(Codes):
    """What a robot is doing, ordered so that a range of modes is one comparison."""

    PATROL = 0
    INVESTIGATING = 1  # the last that heeds gunshots
    ALERT = 2  # the last that moves
    ATTACKING = 3  # the last that works
    DISABLED = 4
    REIGNITING = 5
    DEAD = 6  # a dead spider is a lantern
    ABSENT = 7  # an unused slot


class Outcome(game.Outcome):
    HOLDER_DOWN = 3
    BABY_FOUND = 4
    ALL_DOWN = 5


class Event(Codes):
    """Kinds of event. Each comment gives actor, target, place and amount; `-` is unused."""

    PICKED_UP = 0  # seat, item taken, where it lay, item put down
    SWAPPED = 1  # lower seat, higher seat, the lower seat's place, -
    REVIVED = 2  # helper's seat, revived seat, its place, hearts
    SHOT = 3  # seat, robot, the robot's place, gun
    CONFUSED = 4  # seat, robot, the robot's place, gun
    DISABLED = 5  # seat, robot, the robot's place, gun
    DESTROYED = 6  # seat, robot, the robot's place, gun
    REIGNITED = 7  # robot, -, its place, -
    SPOTTED = 8  # robot, seat, the player's place, robot kind
    ATTACKED = 9  # robot, seat, the player's place, robot kind: a bite, charge or burst begins
    LIGHTNING = 10  # robot, -, the spot struck, -
    HURT = 11  # robot, seat, the player's place, hearts lost
    DOWNED = 12  # robot, seat, the player's place, item dropped
    CRIED = 13  # -, -, the baby's place, -
    WON = 14  # holder's seat, -, the baby's place, outcome
    LOST = 15  # robot, -, the baby's place, outcome
