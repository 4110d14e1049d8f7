"""Counts where a hero goes and who does the harm, in live games or in a replay."""

from collections.abc import Sequence

import numpy as np

from ...sim import Events, Outcome, Replay
from ...sim.arrays import Ints, Points
from ...sim.geometry import TICKS_PER_SECOND
from ...sim.guild import Event, Level, State, Variant
from ...sim.guild.codes import TILE
from ...sim.guild.codes import Outcome as Ending
from ...sim.guild.world import cast_of, room_of
from ..ledger import Ledger
from ..lens import GLANCE_TICKS

LOW_HEALTH = 40  # percent

_COUNTED = {
    "kills": (Event.KILLED,),
    "hits": (Event.HURT,),
    "frozen": (Event.STUNNED, Event.PETRIFIED),
    "trophies": (Event.PICKED_UP,),
}
_MAPPED = {"fought": Event.KILLED, "hurt": Event.HURT, "lost": Event.LOST}


def groups_of(level: Level) -> list[int]:
    """For each enemy, the first of its group: an elite or a boss alone, or a room's others."""
    firsts: dict[object, int] = {}
    return [
        firsts.setdefault(
            slot
            if spawn.variant in (Variant.ELITE, Variant.BOSS)
            else (room_of(level, spawn.place),),
            slot,
        )
        for slot, spawn in enumerate(cast_of(level))
    ]


class Watcher:
    def __init__(self, levels: Sequence[Level], rows: Ints, ledger: Ledger) -> None:
        self._row, self._ledger = rows, ledger
        self._width = np.array([level.walls.shape[1] for level in levels])[rows]
        groups = [*map(groups_of, levels)]
        most = max(map(len, groups))
        self._group = np.array([own + [0] * (most - len(own)) for own in groups])  # (rows, slots)
        self._has_hurt = np.zeros((most, len(rows)), np.bool_)
        ledger.add("games", rows)

    def see_state(self, state: State, games: Ints) -> None:
        hero, is_on = state.hero, state.outcome == Outcome.PLAYING
        series = state.tick, hero.place, hero.health, hero.stats[0]
        self._glance(games[is_on], *(own[..., is_on] for own in series))

    def see_replay(self, replay: Replay) -> None:
        names = "tick", "hero_place", "hero_health", "hero_stats"
        tick, place, health, stats = (replay.series(name)[..., :-1:GLANCE_TICKS] for name in names)
        self._glance(np.zeros_like(tick), tick, place, health, stats[0])
        self.see_events(replay.events, np.zeros(1, np.intp))

    def see_events(self, events: Events, games: Ints) -> None:
        if not len(events):
            return
        add, game = self._ledger.add, games[events.game]
        for name, kinds in _COUNTED.items():
            add(name, self._row[game[np.isin(events.kind, kinds, kind="sort")]])
        for name, kind in _MAPPED.items():
            self._mark(name, game[events.kind == kind], events.place[:, events.kind == kind])
        is_hurt = events.kind == Event.HURT
        rows = self._row[game[is_hurt]]
        group = self._group[rows, events.actor[is_hurt]]
        add("damage", rows, group, events.amount[is_hurt])
        self._has_hurt[group, game[is_hurt]] = True
        is_death = (events.kind == Event.LOST) & (events.amount == Ending.DIED)
        rows = self._row[game[is_death]]
        add("deaths", rows, self._group[rows, events.actor[is_death]])

    def close(self) -> None:
        group, game = self._has_hurt.nonzero()
        self._ledger.add("met", self._row[game], group)

    def _glance(self, games: Ints, tick: Ints, place: Points, health: Ints, full: Ints) -> None:
        self._mark("walked", games, place)
        rows, seconds = self._row[games], tick // TICKS_PER_SECOND
        is_low = 100 * health < LOW_HEALTH * full
        self._ledger.add("glances", rows, seconds)
        self._ledger.add("danger", rows[is_low], seconds[is_low])

    def _mark(self, name: str, games: Ints, place: Points) -> None:
        x, y = place // TILE
        self._ledger.add(name, self._row[games], y * self._width[games] + x)
