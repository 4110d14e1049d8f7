"""Confidence intervals of rates and of their differences.

Each takes the number of `looks`: how many such intervals must all hold together, 95% of the time.
"""

import math
from statistics import NormalDist
from typing import TypeAlias

Interval: TypeAlias = tuple[float, float]


def z_score(looks: int = 1) -> float:
    return NormalDist().inv_cdf(1 - 0.025 / looks)


def wilson_interval(wins: int, episodes: int, looks: int = 1) -> Interval:
    """The 95% confidence interval of a rate. Unlike the usual one, it holds near 0 and 1."""
    z = z_score(looks)
    weight = episodes + z**2
    centre = (wins + z**2 / 2) / weight
    spread = z * math.sqrt(wins * (episodes - wins) / episodes + z**2 / 4) / weight
    return centre - spread if wins else 0.0, centre + spread if wins < episodes else 1.0


def gap_interval(first: tuple[int, int], second: tuple[int, int], looks: int = 1) -> Interval:
    """Newcombe's, of the second rate less the first. Each is wins and episodes."""
    one, other = first[0] / first[1], second[0] / second[1]
    (low, high), (other_low, other_high) = (wilson_interval(*s, looks) for s in (first, second))
    return (
        other - one - math.hypot(other - other_low, high - one),
        other - one + math.hypot(other_high - other, one - low),
    )


def paired_gap_interval(only_first: int, only_second: int, pairs: int, looks: int = 1) -> Interval:
    """Bonett and Price's, of the second rate less the first, from who alone won on a seed."""
    one, other = (only_first + 1) / (pairs + 2), (only_second + 1) / (pairs + 2)
    spread = z_score(looks) * math.sqrt((one + other - (other - one) ** 2) / (pairs + 2))
    return max(other - one - spread, -1), min(other - one + spread, 1)
