"""Guild's vocabulary, units and limits."""

from .. import game
from ..arrays import Codes
from ..geometry import TICKS_PER_SECOND, UNITS_PER_PIXEL, Move

TILE_PIXELS = 32
TILE = TILE_PIXELS * UNITS_PER_PIXEL
BODY = 11 * UNITS_PER_PIXEL  # half the side of the square that everyone is to a wall
BEAT = 3  # ticks between two turns of the rules that need not run on every one

MAX_SIDE = 256
MAX_ENEMIES = 256  # as placed; halves come on top
MAX_ROOMS = 256
BAG_SLOTS = 24
AIMS = 16
TIERS = 5

SLOTS = (
    "head",
    "body_inner",
    "body_outer",
    "legs",
    "feet",
    "hands",
    "shoulder",
    "amulet",
    "primary",
    "secondary",
)
STATS = ("health", "attack", "defense", "speed", "crit")
NO_ITEM = NO_ABILITY = 0
HERO = -1  # as the owner of a shot


def ticks_of(seconds: float) -> int:
    return round(seconds * TICKS_PER_SECOND)


class Action(Codes):
    """Below `EQUIP`, a `Move` plus 9 times an aim: 0 for none, or 1 to 16 clockwise from up."""

    EQUIP = 9 * (AIMS + 1)  # plus the bag's slot
    DROP = EQUIP + BAG_SLOTS  # likewise
    RETREAT = DROP + BAG_SLOTS

    @classmethod
    def names(cls) -> dict[int, str]:
        aims = ["", *(f"_attack_{aim}" for aim in range(1, AIMS + 1))]
        moves = [move + aim for aim in aims for move in Move.names().values()]
        bag = [f"{deed}_{slot}" for deed in ("equip", "drop") for slot in range(BAG_SLOTS)]
        return dict(enumerate([*moves, *bag, "retreat"]))


class Style(Codes):
    MELEE = 0
    RANGED = 1
    MAGIC = 2


class Variant(Codes):
    STANDARD = 0
    ELITE = 1
    BOSS = 2
    HALF = 3


class Shape(Codes):
    STRIKE = 0  # a cone or a circle around the enemy
    BLAST = 1  # a circle where it aimed
    BOLTS = 2
    DASH = 3  # along the ground, hurting on touch
    DIVE = 4  # through the air, and then a circle where it lands
    BLINK = 5
    RALLY = 6


class Mode(Codes):
    """Alive from `SEALED` up, and awake from `WATCHING`. Only `ASLEEP` to `DASHING` can be hit."""

    ABSENT = 0
    DEAD = 1
    SEALED = 2  # a boss whose room is locked
    ASLEEP = 3
    WATCHING = 4  # or on patrol
    HUNTING = 5
    WINDING_UP = 6
    RESTING = 7
    DASHING = 8
    FLYING = 9
    ASHES = 10  # about to revive


class Outcome(game.Outcome):
    DIED = 3
    RETREATED = 4


class Event(Codes):
    """Kinds of event. Each comment gives actor, target and amount; `-` is unused.

    The place is the enemy's where one is the target or, but for the hero's harms, the actor.
    """

    SWUNG = 0  # -, style, aim: the hero's attack lands
    HIT = 1  # -, enemy, damage
    CRITICAL = 2  # -, enemy, damage: in the place of HIT
    MISSED = 3  # -, enemy, -
    KILLED = 4  # -, enemy, variant
    SPLIT = 5  # -, enemy, -
    REVIVED = 6  # enemy, -, health
    ENRAGED = 7  # boss, -, its new phase
    CALLED = 8  # enemy, -, -
    ANNOUNCED = 9  # enemy, ability, ticks until it comes
    UNLEASHED = 10  # enemy, ability, -. The place is the middle of what it hits
    HURT = 11  # enemy, ability, damage
    STUNNED = 12  # enemy, ability, ticks
    PETRIFIED = 13  # enemy, ability, ticks
    ENTERED = 14  # -, room, -
    PICKED_UP = 15  # -, item, count
    DROPPED = 16  # -, item, count
    EQUIPPED = 17  # -, item, -
    DOOR_OPENED = 18
    EXIT_OPENED = 19
    RETREATING = 20  # -, -, ticks that it takes
    WON = 21  # -, -, outcome
    LOST = 22  # the enemy that last hurt the hero, -, outcome: by death or retreat
