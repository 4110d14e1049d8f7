"""Which seats learn and which bots take the rest, drawn for each episode from its seed."""

from collections.abc import Mapping, Sequence

import numpy as np

from ..sim import BotSpec, UserError, random
from ..sim.arrays import Ints
from ..sim.errors import whole_number
from ..sim.match import CALLER
from .options import Teammates

_WEIGHT_SCALE = 2**24


class Seating:
    """Reads the options `players`, `teammates` and `seat`."""

    def __init__(
        self, seats: int, players: int | None, teammates: Teammates | None, seat: int | str | None
    ) -> None:
        listed = isinstance(teammates, Sequence) and not isinstance(teammates, str)
        entries: list[BotSpec | None] = list(teammates) if listed else [teammates]  # type: ignore[arg-type, list-item]
        has_gaps = listed and any(entry is None for entry in entries)
        if players is None:
            players = min(len(entries) + (not has_gaps), seats) if listed else seats
        self.players = whole_number("players", players, 1, seats)
        self._seats = seats
        self._thresholds: Ints | None = None
        self._is_one_per_other_seat = listed and not has_gaps and len(entries) == self.players - 1
        if listed and not self._is_one_per_other_seat and len(entries) != self.players:
            raise UserError(
                f"teammates lists {len(entries)} seats, but players is {self.players}; list the "
                "other seats, or every seat with None for each one that learns"
            )

        # `_learners` is None where the one learner's seat is drawn.
        self._learners: list[int] | None
        if teammates is None or has_gaps:
            if seat is not None:
                raise UserError(
                    "seat places one learner among teammates; give bots for all the other seats"
                )
            everyone = range(self.players)
            self._learners = [s for s in everyone if teammates is None or entries[s] is None]
        elif seat == "random":
            self._learners = None
        else:
            self._learners = [
                whole_number('seat ("random" or an index)', seat or 0, 0, self.players - 1)
            ]

        self.bots = entries if listed else entries * seats
        if isinstance(teammates, Mapping):
            self.bots, self._thresholds = list(teammates), _thresholds(teammates)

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
            seating = seat - (seat > learners[0]) * self._is_one_per_other_seat
        seating[learners, np.arange(len(seeds))] = CALLER
        return learners, seating


def _thresholds(population: Mapping[BotSpec, float]) -> Ints:
    weights = np.array(list(population.values()))
    if weights.dtype.kind not in "iuf" or (weights < 0).any() or not 0 < weights.sum() < np.inf:
        raise UserError(f"a population needs weights of 0 or more, not all 0; got {population!r}")
    thresholds: Ints = np.rint(weights.cumsum() / weights.sum() * _WEIGHT_SCALE).astype(np.int64)
    return thresholds
