"""Vector observations whose every number has a name and a range."""

import math
from dataclasses import dataclass
from itertools import product

import numpy as np

from .arrays import Floats, Ints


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
        self._blocks = blocks
        self.fields = tuple(field for block in blocks for field in block.fields)
        self._scales = np.array([1 / b.full for b in blocks for _ in b.fields], np.float32)

    def assemble(self, values: dict[str, Ints], observers: int, games: int) -> Floats:
        """Join raw values, each (*axes, observers, games), into (games, observers, fields)."""
        # Rows a power of two apart share cache lines, and would transpose five times as slowly.
        raw = np.empty((len(self.fields), observers, games + 8), np.int16)[:, :, :games]
        row = 0
        for block in self._blocks:
            size = math.prod(block.shape)
            raw[row : row + size].reshape(*block.shape, observers, games)[...] = values[block.name]
            row += size
        observation = raw.T.astype(np.float32, order="C")
        observation *= self._scales
        return observation
