"""The stealth game's scripted bots."""

from dataclasses import replace

from .first_timer import FirstTimer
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


def styled(name: str, habits: Habits) -> GoodPlayer:
    """`average`, with other habits."""
    return GoodPlayer(name, replace(AVERAGE.skill, habits=habits))


_NO_DETOURS = (0, 0, 0)
SNEAK = styled(
    "sneak",
    Habits(worth_a_detour=(60, 40, 60), hunt_steps=(2, 2, 2), patience=750, errand_steps=None),
)
FIGHTER = styled(
    "fighter", Habits(worth_a_detour=_NO_DETOURS, hunt_steps=(16, 16, 6), errand_steps=(60, 30))
)
RUSHER = styled(
    "rusher",
    Habits(_NO_DETOURS, hunt_steps=(3, 3, 3), rest_below=12, patience=-1, errand_steps=None),
)
FIRST_TIMER = FirstTimer(
    styled("first-timer", Habits(_NO_DETOURS, hunt_steps=(4, 4, 4), errand_steps=(4, 4)))
)

__all__ = [
    "AVERAGE",
    "EXPERT",
    "FIGHTER",
    "FIRST_TIMER",
    "NOVICE",
    "RUSH",
    "RUSHER",
    "SNEAK",
    "FirstTimer",
    "GoodPlayer",
    "Habits",
    "Rush",
    "Skill",
    "styled",
]
