"""What happened: one table for all games, read by rewards, statistics and effects."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from .arrays import Bools, Indices, Ints, Points

COLUMNS = ("game", "tick", "kind", "actor", "target", "x", "y", "amount")
NOBODY = -1


@dataclass(frozen=True, eq=False)
class Events:
    """One entry per event. Each game's events are in the order in which they happened.

    What actor, target and amount mean depends on the kind; each game lists its own.
    """

    table: Ints  # (len(COLUMNS), events), int32

    game = property(lambda self: self.table[0])
    tick = property(lambda self: self.table[1])
    kind = property(lambda self: self.table[2])
    actor = property(lambda self: self.table[3])
    target = property(lambda self: self.table[4])
    place = property(lambda self: self.table[5:7])
    amount = property(lambda self: self.table[7])

    def __len__(self) -> int:
        return int(self.table.shape[1])

    def where(self, mask: Bools) -> Self:
        """The events for which `mask` holds."""
        return type(self)(self.table.compress(mask, axis=1))

    def count(self, kind: int, games: int) -> Ints:
        """(games,): how many events of one kind each game had."""
        return np.bincount(self.game[self.kind == kind], minlength=games)


NO_EVENTS = Events(np.empty((len(COLUMNS), 0), np.int32))


def join_events(parts: Sequence[Events]) -> Events:
    """One table of several, in order."""
    tables = [part.table for part in parts if len(part)]
    return Events(np.concatenate(tables, axis=1)) if tables else NO_EVENTS


class EventLog:
    """Collects the events of one tick."""

    def __init__(self, tick: Ints) -> None:
        self._tick = tick  # (games,)
        self._parts: list[Events] = []

    def add(
        self,
        kind: Ints | int,
        game: Indices,
        place: Points,
        *,
        actor: Ints | int = NOBODY,
        target: Ints | int = NOBODY,
        amount: Ints | int = 0,
    ) -> None:
        """Log one event for each entry of `game`."""
        if len(game):
            table = np.empty((len(COLUMNS), len(game)), np.int32)
            table[0], table[1], table[2] = game, self._tick[game], kind
            table[3], table[4], table[5:7], table[7] = actor, target, place, amount
            self._parts.append(Events(table))

    def events(self) -> Events:
        return join_events(self._parts)
