"""Which seats learn and which bots take the rest, drawn for each episode from its seed."""

from collections.abc import Mapping
from typing import cast

import numpy as np

from ..sim import BotSpec, UserError, random
from ..sim.arrays import Ints
from ..sim.errors import is_list, whole_number
from ..sim.match import CALLER
from .options import Teammates

_WEIGHT_SCALE = 2**24


class Seating:
    """Reads the options `players`, `teammates` and `seat`."""

    def __init__(
        self, seats: int, players: int | None, teammates: Teammates | None, seat: int | str | None
    ) -> None:
        self._seats = seats
        self._thresholds: Ints | None = None  # of a population
        self.players = seats if players is None else whole_number("players", players, 1, seats)
        self.bots: list[BotSpec | None]
        if isinstance(teammates, Mapping):
            self.bots, self._thresholds = list(teammates), _thresholds(teammates)
        elif is_list(teammates):
            self.bots = list(teammates)
            self.players = _listed_team_size(self.bots, players, seats)
        else:
            self.bots = [cast("BotSpec | None", teammates)] * self.players
        self._learners = _learning_seats(self.bots, seat, self.players)

    @property
    def learner_count(self) -> int:
        return 1 if self._learners is None else len(self._learners)

    @property
    def agent_names(self) -> list[str]:
        """Named after their seats; a learner whose seat is drawn is `player_0` wherever it sits."""
        return [f"player_{seat}" for seat in self._learners or [0]]

    def draw(self, seeds: Ints) -> tuple[Ints, Ints]:
        """The learners' seats, (learners, games), and the seating for `Match.restart`."""
        if self._learners is None:
            learners = random.below(random.draw(seeds, 0, "seat"), self.players)[None]
        else:
            learners = np.repeat(np.array(self._learners)[:, None], len(seeds), axis=1)
        seat = np.arange(self._seats)[:, None]
        if self._thresholds is not None:
            luck = random.below(random.draw(seeds, 0, "teammate", seat), _WEIGHT_SCALE)
            seating = np.searchsorted(self._thresholds, luck, side="right")
        else:
            skips_the_learner = len(self.bots) < self.players
            seating = seat - (seat > learners[0]) * skips_the_learner
        seating[learners, np.arange(len(seeds))] = CALLER
        return learners, seating


def _listed_team_size(bots: list[BotSpec | None], players: int | None, seats: int) -> int:
    """A list covers every seat, or, if it has no None, it may leave out the learner's."""
    sizes = [len(bots)] if None in bots else [len(bots) + 1, len(bots)]
    for size in sizes:
        if size <= seats and players in (None, size):
            return size
    raise UserError(
        f"teammates lists {len(bots)} seats for {players or f'at most {seats}'} players; list the "
        "other seats, or every seat with None for each one that learns"
    )


def _learning_seats(
    bots: list[BotSpec | None], seat: int | str | None, players: int
) -> list[int] | None:
    """None if the one learner's seat is drawn for each episode."""
    if seat is None:
        return [place for place, bot in enumerate(bots) if bot is None] or [0]
    if None in bots and players > 1:
        raise UserError("seat places one learner among teammates; give bots for all other seats")
    if seat == "random":
        return None
    return [whole_number('seat, unless it is "random",', seat, 0, players - 1)]


def _thresholds(population: Mapping[BotSpec, float]) -> Ints:
    if None in population:
        raise UserError("a population holds only bots; use a list to let several seats learn")
    weights = np.array(list(population.values()))
    if weights.dtype.kind not in "iuf" or (weights < 0).any() or not 0 < weights.sum() < np.inf:
        raise UserError(f"a population needs weights of 0 or more, not all 0; got {population!r}")
    thresholds: Ints = np.rint(weights.cumsum() / weights.sum() * _WEIGHT_SCALE).astype(np.int64)
    return thresholds
