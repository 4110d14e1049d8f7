"""The games' rules, the match loop and replays, on NumPy and the standard library alone."""

from .arrays import Codes
from .bots import Bot, BotSpec, bot_names, find_bot
from .errors import UserError
from .events import EventLog, Events
from .game import AnyGame, Game, Level, Outcome, Scene, Setup, State, games
from .geometry import Move
from .match import Match, Snapshot
from .replay import Replay

__all__ = [
    "AnyGame",
    "Bot",
    "BotSpec",
    "Codes",
    "EventLog",
    "Events",
    "Game",
    "Level",
    "Match",
    "Move",
    "Outcome",
    "Replay",
    "Scene",
    "Setup",
    "Snapshot",
    "State",
    "UserError",
    "bot_names",
    "find_bot",
    "games",
]
