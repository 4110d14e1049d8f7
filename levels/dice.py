"""Luck for level generators."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import TypeVar

import numpy as np

from ..sim import UserError, random
from ..sim.errors import whole_number

Option = TypeVar("Option")


class Dice:
    """One stream of the core's random numbers. Each stage has its own, so that an option changes
    nothing before its stage.
    """

    def __init__(self, seed: int, purpose: str) -> None:
        self._draws = self._stream(seed, purpose)

    def choice(self, options: Sequence[Option]) -> Option:
        return options[next(self._draws) % len(options)]

    def shuffled(self, options: Sequence[Option]) -> list[Option]:
        return sorted(options, key=lambda _: next(self._draws))

    @staticmethod
    def _stream(seed: int, purpose: str) -> Iterator[int]:
        for block in count():
            yield from random.draw(
                random.as_seeds(seed), block, f"level {purpose}", np.arange(512)
            ).tolist()


def sides_of(size: int | Sequence[int], least: int, most: int) -> tuple[int, int]:
    """A generator's `size`, which is one number or a width and a height."""
    sides = list(size) if isinstance(size, Sequence) else [size] * 2
    if len(sides) != 2:
        raise UserError(f"size is one number, or a width and a height, not {size!r}")
    width, height = (whole_number("size", side, least, most) for side in sides)
    return width, height
