"""All that sets a novice apart from an expert."""

from dataclasses import dataclass

from ...sim.geometry import TICKS_PER_SECOND

PERIOD = 3  # ticks between decisions, whatever the skill


@dataclass(frozen=True)
class Habits:
    """How careful a player is. Lengths are of routes, in tiles; triples are by kind of robot."""

    worth_a_detour: tuple[int, int, int] = (24, 8, 16)  # the extra tiles walked to miss one
    hunt_steps: tuple[int, int, int] = (6, 6, 4)  # how far from the baby an escort goes after one
    guard_steps: int = 2  # a robot this near the baby is a threat, whichever way the baby goes
    safe_steps: int = 3  # with no robot this near, the holder can rest at ease
    rest_below: int = 55  # percent of the calm meter at which it then does
    patience: int = 12 * TICKS_PER_SECOND  # and as much again for each heart under three
    dash: int = 5 * TICKS_PER_SECOND  # for which it then goes on regardless
    heeds_swaps: bool = True  # or it grants none, and stops with the baby beside anyone
    errand_steps: tuple[int, int] | None = (40, 8)  # alone, to hunt a spider and a shock-bot
    rests: bool = True


@dataclass(frozen=True)
class Skill:
    reaction: int  # decisions by which its view of the robots lags
    precision: float  # the chance that a move is the one meant, and not the one next to it
    attention: float  # the chance of minding a given robot, or the calm meter, in each span
    habits: Habits = Habits()
