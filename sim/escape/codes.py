"""Escape It's vocabulary and limits."""

from .. import game
from ..arrays import Codes

MAX_SIDE = 100
MAX_TILES = 64  # kinds in a theme
MAX_ITEMS = 31  # likewise, with each state counted: a set of them is 32 bits
MAX_MISSIONS = 16
MAX_LIVES, MAX_CAPACITY, MAX_SIGHT = 10, 20, 10
CHOICES = 4  # interactions on offer at one cell

STEPS_PER_SECOND = 7  # in the viewer, in replays and for time limits
STEP_MS = 150  # on the game's own clock, of any action but an interaction

VOID = 0  # the tile `empty`, which also surrounds every level
NO_ITEM = 0
DIRECTIONS = ("up", "right", "down", "left")
SIDES = ("here", *DIRECTIONS)  # numbered as the actions that wait and move


class Action(Codes):
    WAIT = 0
    UP = 1
    RIGHT = 2
    DOWN = 3
    LEFT = 4
    PICK_UP = 5
    DROP = 6  # plus the slot
    INTERACT = DROP + MAX_CAPACITY  # plus the choice times 5, plus the side

    @classmethod
    def names(cls) -> dict[int, str]:
        drops = [f"drop_{slot}" for slot in range(MAX_CAPACITY)]
        offers = [f"interact_{side}_{choice}" for choice in range(CHOICES) for side in SIDES]
        return dict(enumerate(["wait", *DIRECTIONS, "pick_up", *drops, *offers]))


class MissionKind(Codes):
    COLLECT = 0
    RESCUE = 1
    EXTINGUISH = 2
    REACH = 3
    ESCAPE = 4


class Outcome(game.Outcome):
    OUT_OF_LIVES = 3
    TOO_LATE = 4  # a theme's own ending


class Event(Codes):
    """Kinds of event. Each comment gives actor, target, place and amount; `-` is unused."""

    BLOCKED = 0  # the tile in the way, -, its cell, -
    PICKED_UP = 1  # -, item, the cell, -
    DROPPED = 2  # -, item as it lies, the cell, -
    INTERACTED = 3  # the tile as it was, interaction, its cell, -
    HURT = 4  # the hazard's tile or NOBODY, a hook's message or NOBODY, the hazard's cell, lives
    DEFEATED = 5  # the hazard's tile, the item that did it, its cell, -
    SAID = 6  # -, a hook's message, the player's cell, -
    MISSION_DONE = 7  # -, mission, the player's cell, -
    WON = 8  # -, -, the player's cell, outcome
    LOST = 9  # -, -, the player's cell, outcome
