"""The stealth game's scripted bots."""

from .good_player import GoodPlayer
from .rush import Rush
from .skill import Skill

RUSH = Rush()
NOVICE = GoodPlayer("novice", Skill(reaction=7, precision=0.7, attention=0.3))
AVERAGE = GoodPlayer("average", Skill(reaction=4, precision=0.85, attention=0.55))
EXPERT = GoodPlayer("expert", Skill(reaction=0, precision=1, attention=1))

__all__ = ["AVERAGE", "EXPERT", "NOVICE", "RUSH", "GoodPlayer", "Rush", "Skill"]
