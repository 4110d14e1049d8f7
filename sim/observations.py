"""Vector observations whose every number has a name and a range."""

from dataclasses import dataclass
from itertools import accumulate, product

import numpy as np

from .arrays import Floats, Ints

_CACHED_ROWS = 256  # observations are finished this many at a time, while they are in the cache


@dataclass(frozen=True)
class Field:
    """One number of an observation."""

    name: str
    low: float = 0.0
    high: float = 1.0


class Block:
    """An array of related numbers. Each axis is a tuple of labels."""

    def __init__(
        self, name: str, *axes: tuple[str, ...], full: int = 1, signed: bool = False
    ) -> None:
        """The raw integer `full` is shown as 1. A signed block goes down to -1."""
        self.name, self.full = name, full
        self.shape = tuple(len(axis) for axis in axes)
        self.fields = [
            Field(".".join([name, *labels]), -float(signed)) for labels in product(*axes)
        ]


class Layout:
    """The blocks of an observation, in order."""

    def __init__(self, *blocks: Block) -> None:
        self.fields = tuple(field for block in blocks for field in block.fields)
        scales = np.array([1 / b.full for b in blocks for _ in b.fields], np.float32)
        self._scales = np.tile(scales, (_CACHED_ROWS, 1))
        starts = accumulate((len(block.fields) for block in blocks), initial=0)
        self._rows = {
            block.name: (slice(start, start + len(block.fields)), block.shape)
            for block, start in zip(blocks, starts, strict=False)
        }

    def assemble(self, values: dict[str, Ints], observers: int, games: int) -> Floats:
        """Join raw values, each (*axes, observers, games), into (games, observers, fields).

        A block that is not given is all zeros.
        """
        # Rows a power of two apart share cache lines, and would transpose five times as slowly.
        raw = np.zeros((len(self.fields), observers, games + 8), np.int16)[:, :, :games]
        for name, value in values.items():
            rows, shape = self._rows[name]
            if len(shape) < 2:
                raw[rows] = value
            else:
                raw[rows].reshape(*shape, observers, games)[...] = value
        observation = np.empty((games, observers, len(self.fields)), np.float32)
        stride = _CACHED_ROWS // observers
        for start in range(0, games, stride):
            part = observation[start : start + stride]
            part[...] = raw[:, :, start : start + stride].T.copy()  # quicker than with a cast
            part *= self._scales[: len(part) * observers].reshape(part.shape)
        return observation
