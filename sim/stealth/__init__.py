"""Tabula Rasa, the stealth game. Read `step.py` first: it lists the rules in order."""

from .codes import Event, Item, Kind, Mode, Outcome
from .game import GAME
from .level import Level
from .rules import Rules
from .state import State
from .world import World

__all__ = ["GAME", "Event", "Item", "Kind", "Level", "Mode", "Outcome", "Rules", "State", "World"]
