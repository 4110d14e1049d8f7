"""Particles without a memory: where each is follows from a seed and the time alone.

So a moment of a replay looks the same however it was reached.
"""

import random
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from pygame import Vector2


class Particle(NamedTuple):
    offset: Vector2  # from its source, up to 1 long
    age: float  # from 0 to 1
    luck: float  # from 0 to 1, its own, for its size or colour


def eased(progress: float) -> float:
    """Fast at first, and coming to rest at 1."""
    return 1 - (1 - min(progress, 1)) ** 3


def burst(seed: int, count: int, progress: float) -> Iterator[Particle]:
    """All fly apart at once, and slow down. Some die before `progress` is 1."""
    for way, life, luck in _fates(seed, count):
        if (age := progress / (0.6 + 0.4 * life)) < 1:
            yield Particle(way * eased(age), age, luck)


def stream(seed: int, count: int, lives: float) -> Iterator[Particle]:
    """One follows another without end. `lives` is the time, in lifetimes of a particle."""
    for number, (way, _, luck) in enumerate(_fates(seed, count)):
        age = (lives + number / count) % 1
        yield Particle(way * age, age, luck)


def bolt(seed: int, start: Vector2, end: Vector2, kinks: int) -> list[Vector2]:
    """A jagged line."""
    across = (end - start).rotate(90) * (0.9 / (kinks + 1))
    bends = (
        start.lerp(end, (kink + 0.7 + 0.6 * along) / (kinks + 1))
        + across * (0.15 + 0.85 * luck) * (-1) ** (kink + seed)
        for kink, (_, along, luck) in enumerate(_fates(seed, kinks))
    )
    return [start, *bends, end]


@lru_cache(maxsize=256)
def _fates(seed: int, count: int) -> list[tuple[Vector2, float, float]]:
    """For each particle, where it ends and two lucky numbers."""
    dice = random.Random(seed)
    first = dice.uniform(0, 360)
    return [  # the golden angle leaves no gaps
        (Vector2(dice.uniform(0.4, 1), 0).rotate(first + 137.5 * n), dice.random(), dice.random())
        for n in range(count)
    ]
