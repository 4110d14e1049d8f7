"""Guild, the dungeon game. Read `data/`, `step.py` and `hub.py` first."""

from .codes import Action, Event, Mode, Outcome, Style, Variant
from .game import GAME
from .level import Level, Spawn
from .rules import Rules
from .state import State
from .world import World

__all__ = [
    "GAME",
    "Action",
    "Event",
    "Level",
    "Mode",
    "Outcome",
    "Rules",
    "Spawn",
    "State",
    "Style",
    "Variant",
    "World",
]
