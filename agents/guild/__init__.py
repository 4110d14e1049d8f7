"""Guild's scripted heroes: three skills, each cautious or greedy."""

from .hero import ScriptedHero
from .skill import CAUTIOUS, GREEDY, SKILLS, Skill, Temper

NOVICE, AVERAGE, EXPERT = (ScriptedHero(name, skill, CAUTIOUS) for name, skill in SKILLS.items())
GREEDY_NOVICE, GREEDY_AVERAGE, GREEDY_EXPERT = (
    ScriptedHero(f"greedy-{name}", skill, GREEDY) for name, skill in SKILLS.items()
)

__all__ = [
    "AVERAGE",
    "CAUTIOUS",
    "EXPERT",
    "GREEDY",
    "GREEDY_AVERAGE",
    "GREEDY_EXPERT",
    "GREEDY_NOVICE",
    "NOVICE",
    "ScriptedHero",
    "Skill",
    "Temper",
]
