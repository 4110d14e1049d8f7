"""Escape It, the themed escape rooms. Read `theme.py` and `step.py` first."""

from .codes import Action, Event, MissionKind, Outcome
from .game import GAME
from .level import Level
from .room import Room
from .state import Rules, State
from .theme import Theme
from .world import World

__all__ = [
    "GAME",
    "Action",
    "Event",
    "Level",
    "MissionKind",
    "Outcome",
    "Room",
    "Rules",
    "State",
    "Theme",
    "World",
]
