"""A few of a batch's enemies. Rules work on these, so that sleepers cost nothing."""

import numpy as np

from ..arrays import Bools, Indices, Ints, Points, points_at, which
from ..events import EventLog
from ..random import draw
from .state import State
from .world import World


class Band:
    """Every array has an entry for each member, by slot and then by game unless they were named."""

    __slots__ = "_state", "_world", "game", "row", "slot", "who"

    def __init__(self, world: World, state: State, table: Ints) -> None:
        self._world, self._state = world, state
        self.who: Indices = table[0]  # flat positions in the arrays of `Enemies`
        self.slot: Indices = table[1]
        self.game: Indices = table[2]
        self.row: Indices = table[3]  # positions in those of `Traits`

    @staticmethod
    def of(world: World, state: State, slot: Indices, game: Indices) -> "Band":
        slot = slot.astype(np.intp)
        row = slot * len(world.levels) + state.level.take(game)
        return Band(world, state, np.array([slot * state.games + game, slot, game, row]))

    @staticmethod
    def where_true(world: World, state: State, mask: Bools, games: Indices | None = None) -> "Band":
        """`mask` is (enemies, games), of all games or of some."""
        slot, column = np.divmod(which(mask), mask.shape[1])
        return Band.of(world, state, slot, column if games is None else games.take(column))

    def __len__(self) -> int:
        return len(self.who)

    def where(self, mask: Bools) -> "Band":
        return self.at(mask.nonzero()[0])

    def at(self, positions: Indices) -> "Band":
        table = np.array([self.who, self.slot, self.game, self.row])
        return Band(self._world, self._state, table.take(positions, axis=1))

    @property
    def mode(self) -> Ints:
        return self._state.enemies.mode.take(self.who)

    @property
    def place(self) -> Points:
        return points_at(self._state.enemies.place, self.who)

    @property
    def hero(self) -> Points:
        return self._state.hero.place.take(self.game, axis=1)

    @property
    def tick(self) -> Ints:
        return self._state.tick.take(self.game)

    @property
    def origin(self) -> Ints:
        return self._world.origins(self._state).take(self.game)

    def luck(self, purpose: str, every: int = 1) -> Ints:
        """A draw for each, which holds for `every` ticks."""
        return draw(self._state.seed.take(self.game), self.tick // every, purpose, self.slot)

    def become(self, mode: int, ticks: Ints | int = 0) -> None:
        """They stand still in a new mode."""
        enemies = self._state.enemies
        enemies.mode.put(self.who, mode)
        enemies.until.put(self.who, self.tick + ticks)
        enemies.velocity.reshape(2, -1)[:, self.who] = 0

    def did(self, log: EventLog, kind: int, **details: Ints | int) -> None:
        log.add(kind, self.game, self.place, actor=self.slot, **details)

    def suffered(self, log: EventLog, kind: Ints | int, amount: Ints | int = 0) -> None:
        log.add(kind, self.game, self.place, target=self.slot, amount=amount)
