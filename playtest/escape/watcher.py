"""Counts where an explorer goes and how far it gets, in live games or in a replay."""

from collections.abc import Sequence

import numpy as np

from ...sim import Events, Outcome, Replay
from ...sim.arrays import Ints, Points
from ...sim.escape import Event, Level, State
from ...sim.escape.codes import STEPS_PER_SECOND
from ..ledger import Ledger
from ..lens import GLANCE_TICKS

_COUNTED = {"finds": Event.PICKED_UP, "uses": Event.INTERACTED, "drops": Event.DROPPED}
_MAPPED = {"used": Event.INTERACTED, "hurt": Event.HURT, "lost": Event.LOST}


class Watcher:
    def __init__(self, levels: Sequence[Level], rows: Ints, ledger: Ledger) -> None:
        self._row, self._ledger = rows, ledger
        self._width = np.array([level.tiles.shape[1] for level in levels])[rows]

    def see_state(self, state: State, games: Ints) -> None:
        is_on = state.outcome == Outcome.PLAYING
        places, lives = state.places(state.cell[is_on]), state.lives[is_on]
        self._glance(games[is_on], state.tick[is_on], places, lives)

    def see_replay(self, replay: Replay) -> None:
        ticks = np.arange(replay.first_tick, replay.last_tick, GLANCE_TICKS)
        places, lives = (replay.series(name)[..., :-1:GLANCE_TICKS] for name in ("place", "lives"))
        self._glance(np.zeros_like(ticks), ticks, places, lives)
        self.see_events(replay.events, np.zeros(1, np.intp))

    def see_events(self, events: Events, games: Ints) -> None:
        row = self._row[games[events.game]]
        for name, kind in _COUNTED.items():
            self._ledger.add(name, row[events.kind == kind])
        for name, kind in _MAPPED.items():
            own = events.where(events.kind == kind)
            self._mark(name, games[own.game], own.place)
        is_hurt, is_done = events.kind == Event.HURT, events.kind == Event.MISSION_DONE
        self._ledger.add("lives", row[is_hurt], 0, events.amount[is_hurt])
        self._ledger.add("missions", row[is_done], events.target[is_done])

    def close(self) -> None:
        """It has nothing left to count."""

    def _glance(self, games: Ints, tick: Ints, places: Points, lives: Ints) -> None:
        self._mark("walked", games, places)
        rows, seconds = self._row[games], tick // STEPS_PER_SECOND
        self._ledger.add("glances", rows, seconds)
        self._ledger.add("danger", rows[lives == 1], seconds[lives == 1])

    def _mark(self, name: str, games: Ints, places: Points) -> None:
        self._ledger.add(name, self._row[games], places[1] * self._width[games] + places[0])
