"""The stealth game's scripted bots."""

from .good_player import GoodPlayer
from .rush import Rush
from .skill import Habits, Skill

# The expert is the yardstick for trained policies, so these stay as they are.
_CAREFUL = Habits(
    worth_a_detour=(24, 8, 32),
    hunt_steps=(9, 9, 4),
    guard_steps=3,
    safe_steps=5,
    rest_below=75,
    patience=600,
    dash=75,
)

RUSH = Rush()
NOVICE = GoodPlayer("novice", Skill(reaction=7, precision=0.7, attention=0.3))
AVERAGE = GoodPlayer("average", Skill(reaction=4, precision=0.85, attention=0.55))
EXPERT = GoodPlayer("expert", Skill(reaction=0, precision=1, attention=1, habits=_CAREFUL))

__all__ = ["AVERAGE", "EXPERT", "NOVICE", "RUSH", "GoodPlayer", "Habits", "Rush", "Skill"]
