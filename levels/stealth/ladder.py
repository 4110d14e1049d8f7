"""The levels of an endless run: each is a little larger or more crowded than the last."""

from dataclasses import replace

from ...sim.stealth import Level
from ...sim.stealth.level import MAX_ROBOTS
from .generator import generate

FIRST_SIDE, LAST_SIDE = 10, 22  # tiles; a level any larger is longer, but hardly harder


def rung(seed: int, number: int, name: str) -> Level:
    side = min(FIRST_SIDE + number - 1, LAST_SIDE)
    robots = min(1 + number + number**2 // 20, MAX_ROBOTS)
    return replace(generate(seed, size=side, robots=robots), name=name)
