"""What tells states apart, for the search."""

import numpy as np

from ... import batch, random
from ...arrays import Bools, Indices, Ints, which
from ..codes import SIDES, Action
from ..state import State
from ..world import World


class Keys:
    """64-bit digests of states: sums of their numbers, each times a random weight."""

    def __init__(self, start: State) -> None:
        self._start = start
        self._weights: dict[str, Ints] = {}

    def identities(self, states: State) -> Ints:
        """Fog, the clock and the way that the player faces are left out."""
        grids = ("tiles", "items", "config")
        facts = ("cell", "lives", "bag", "deeds", "done", "variables")
        return sum(self._of_grid(name, states) for name in grids) + self._of(states, *facts)

    def upheavals(self, parents: State, children: State, games: Indices) -> Ints:
        """What some steps changed. `parents` has the state before each of those."""
        after = batch.take(children, games)
        changes = np.zeros(children.games, np.int64)
        for name in ("tiles", "config"):
            changes[games] += self._of_grid(name, after) - self._of_grid(name, parents)
        return changes

    def feats(self, states: State, came_from: Indices, actions: Ints) -> Ints:
        """Where each stands, or else which cell it has just acted on, with what it has."""
        sides = np.select(
            [actions <= Action.LEFT, actions >= Action.INTERACT],
            [actions, (actions - Action.INTERACT) % len(SIDES)],
        )
        has_moved = states.cell != came_from
        cell = np.where(has_moved, states.cell, came_from + states.board.sides[sides, 0])
        tile = states.tiles.take(states.spots(cell))
        feat = np.array([cell, cell != states.cell, tile, states.load == states.capacity])
        return self._digest("feat", feat) + self._of(states, "carried", "deeds", "lives")

    def stocks(self, states: State) -> Ints:
        tiles = self._weights_of("tile", 256).take(states.tiles).sum(axis=(0, 1))
        rest = self._of_grid("config", states) + self._of(states, "variables", "bag")
        digests: Ints = tiles + rest
        return digests

    def progress(self, world: World, states: State) -> Ints:
        """Deeds, and fires put out for a mission."""
        progress: Ints = np.bitwise_count(states.deeds).astype(np.int64) << 16
        if world.fire_missions.any():
            progress -= (states.tiles == world.tables.fire).sum(axis=(0, 1))
        return progress

    def _of(self, states: State, *names: str) -> Ints:
        numbers = np.concatenate(
            [getattr(states, name).reshape(-1, states.games) for name in names], dtype=np.int64
        )
        return self._digest(" ".join(names), numbers)

    def _of_grid(self, name: str, states: State) -> Ints:
        """Only the rows that differ from the start's anywhere in the batch cost anything."""
        first, grid = (getattr(own, name).reshape(-1, own.games) for own in (self._start, states))
        rows = which((grid != first).any(axis=1))
        changes = grid[rows].astype(np.int64) - first[rows]
        digests: Ints = self._weights_of(name, len(first))[rows] @ changes
        return digests

    def _digest(self, name: str, numbers: Ints) -> Ints:
        digests: Ints = self._weights_of(name, len(numbers)) @ numbers
        return digests

    def _weights_of(self, name: str, count: int) -> Ints:
        if name not in self._weights:
            self._weights[name] = random.draw(random.as_seeds(0), np.arange(count), name) | 1
        return self._weights[name]


def is_drop(actions: Ints) -> Bools:
    drops: Bools = (actions >= Action.DROP) & (actions < Action.INTERACT)
    return drops
