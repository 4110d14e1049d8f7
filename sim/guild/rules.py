"""The hero's own numbers. Those of enemies, gear and the economy are in `data/`."""

from dataclasses import dataclass, fields

import numpy as np

from ..arrays import Ints
from ..rules import Unit, core_numbers, rule
from .codes import TIERS, ticks_of
from .level import STRENGTHS

OWN_TIER = -1

_POINTS = Unit("points", 0, 10_000)
_SECONDS = Unit("seconds", 0, 60, ticks_of, whole=False)


@dataclass(frozen=True)
class Rules:
    """A setup can override any. Gear adds to the first five."""

    health: float = rule(200, Unit("points", 1, 10_000))
    attack: float = rule(10, _POINTS)
    defense: float = rule(0, _POINTS)  # a hit does 100 / (100 + defense) of its damage
    speed: float = rule(150, Unit("pixels a second", 0, 450))
    crit: float = rule(5, Unit("percent", 0, 100))
    crit_damage: float = rule(200, Unit("percent", 100, 1000))
    swing_speed: float = rule(60, Unit("percent of the speed", 0, 100))  # until a blow lands
    invincible_time: float = rule(0.5, _SECONDS)  # after a hit
    immune_time: float = rule(2, _SECONDS)  # after being stunned or petrified
    calm_time: float = rule(4, _SECONDS)  # after a hit either way, until health comes back
    regeneration: float = rule(3, Unit("percent of the health a second", 0, 100))
    retreat_time: float = rule(3, _SECONDS)
    strength: float = rule(100, Unit("percent", *STRENGTHS))  # of enemies, times the table's
    # For a hero whose setup carries no gear:
    gear_tier: float = rule(OWN_TIER, Unit("0 is a new hero's, -1 the level's", OWN_TIER, TIERS))
    weapon: float = rule(0, Unit("0 is melee, 1 ranged and 2 magic", 0, 2))


@dataclass(frozen=True, eq=False)
class Rulebook:
    """Each game's `Rules` in the core's units, (games,) each."""

    stats: Ints  # (stats, games), before gear
    crit_damage: Ints
    swing_speed: Ints
    invincible_time: Ints
    immune_time: Ints
    calm_time: Ints
    regeneration: Ints
    retreat_time: Ints
    strength: Ints  # of enemies, in hundredths of a percent, with the level's table


def numbers_of(changes: dict[str, float]) -> dict[str, int]:
    names = (entry.name for entry in fields(Rules))
    return dict(zip(names, core_numbers(Rules, changes), strict=True))


def rulebook_of(numbers: dict[str, int], table_strength: float) -> Rulebook:
    """A batch of one."""
    values = [*{**numbers, "strength": round(numbers["strength"] * table_strength)}.values()]
    column = np.array(values, np.int32)[:, None]
    return Rulebook(column[:5], *column[5:13])
