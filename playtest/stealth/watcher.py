"""Counts where a team goes and what harms it, in live games or in a replay."""

from collections.abc import Sequence

import numpy as np

from ...sim import Events, Outcome, Replay
from ...sim.arrays import Bools, Ints, Points
from ...sim.geometry import TICKS_PER_SECOND
from ...sim.stealth import Event, Item, Level, Mode, State
from ...sim.stealth.codes import ROBOT_NAMES
from ...sim.stealth.level import MAX_ROBOTS
from ...sim.stealth.rules import TILE
from ..ledger import Ledger
from ..lens import GLANCE_TICKS

AMBUSH_SECONDS = 3
AMBUSH_REACH = 3 * TILE // 2  # from the middle of the start, on each axis
IDENTITIES = len(ROBOT_NAMES) * MAX_ROBOTS  # a robot's is its kind * MAX_ROBOTS + its spawn


class Watcher:
    def __init__(self, levels: Sequence[Level], rows: Ints, ledger: Ledger) -> None:
        self._row, self._ledger = rows, ledger
        self._width = np.array([len(level.rows[0]) for level in levels])[rows]
        self._start = np.array([level.start for level in levels]).T[:, rows] * TILE + TILE // 2
        self._identity: Ints | None = None  # (robots, games), as are the two below

    def see_state(self, state: State, games: Ints) -> None:
        players, robots = state.players, state.robots
        if self._identity is None:
            self._meet_robots(robots.kind, robots.mode != Mode.ABSENT)
        is_on = state.outcome == Outcome.PLAYING
        self._glance(games, state.tick, is_on, players.place, players.hearts, robots.mode)

    def see_replay(self, replay: Replay) -> None:
        kinds = replay.scene(replay.first_tick)["robot_kind"][:, None]
        self._meet_robots(kinds, np.ones(kinds.shape, np.bool_))
        ticks = np.arange(replay.first_tick, replay.last_tick, GLANCE_TICKS)
        scenes = [replay.scene(tick) for tick in ticks.tolist()]
        names = "player_place", "player_hearts", "robot_mode"
        series = [np.stack([scene[name] for scene in scenes], axis=-1) for name in names]
        self._glance(np.zeros_like(ticks), ticks, ticks >= 0, *series)
        self.see_events(replay.events, np.zeros(1, np.intp))

    def see_events(self, events: Events, games: Ints) -> None:
        def of_kind(*kinds: int) -> tuple[Events, Ints]:
            found = events.where(np.isin(events.kind, kinds, kind="sort"))
            return found, games[found.game]

        add, row = self._ledger.add, self._row
        for name, kind in (
            ("cries", Event.CRIED),
            ("swaps", Event.SWAPPED),
            ("revives", Event.REVIVED),
        ):
            add(name, row[of_kind(kind)[1]])
        taken, game = of_kind(Event.PICKED_UP)
        add("swaps", row[game[taken.amount != Item.NOTHING]])

        seen, game = of_kind(Event.SPOTTED)
        self._mark("seen", game, seen.place)
        hurt, game = of_kind(Event.HURT)
        self._mark("hurt", game, hurt.place)
        add("hits", row[game])
        add("robot hearts", row[game], self._robot_of(hurt, game), hurt.amount)
        lost, game = of_kind(Event.LOST)
        self._mark("lost", game, lost.place)
        add("robot defeats", row[game], self._robot_of(lost, game))

        met, game = of_kind(Event.SPOTTED, Event.HURT, Event.LOST)
        self._has_met[met.actor, game] = True
        is_early = met.tick <= AMBUSH_SECONDS * TICKS_PER_SECOND
        is_early &= (np.abs(met.place - self._start[:, game]) <= AMBUSH_REACH).all(axis=0)
        self._has_ambushed[met.actor[is_early], game[is_early]] = True

    def close(self) -> None:
        self._count_robots("robot met", self._has_met)
        self._count_robots("robot ambushes", self._has_ambushed)

    def _meet_robots(self, kinds: Ints, is_present: Bools) -> None:
        """They are in order of kind and then of spawn."""
        first_of_kind = ((kinds[:, None] < kinds) & is_present[:, None]).sum(axis=0)
        spawn = np.arange(len(kinds))[:, None] - first_of_kind
        self._identity = kinds.astype(np.intp) * MAX_ROBOTS + spawn
        self._has_met, self._has_ambushed = np.zeros((2, *kinds.shape), np.bool_)
        self._count_robots("robot present", is_present)

    def _count_robots(self, name: str, flags: Bools) -> None:
        assert self._identity is not None
        self._ledger.add(name, self._row[flags.nonzero()[1]], self._identity[flags])

    def _robot_of(self, events: Events, game: Ints) -> Ints:
        assert self._identity is not None
        identities: Ints = self._identity[events.actor, game]
        return identities

    def _glance(
        self, games: Ints, tick: Ints, is_on: Bools, place: Points, hearts: Ints, mode: Ints
    ) -> None:
        stands = (hearts > 0) & is_on
        self._mark("walked", games[stands.nonzero()[1]], place[:, stands])
        is_hunted = ((mode == Mode.ALERT) | (mode == Mode.ATTACKING)).any(axis=0)
        for name, counts in ("glances", is_on), ("danger", is_on & is_hunted):
            self._ledger.add(name, self._row[games[counts]], tick[counts] // TICKS_PER_SECOND)

    def _mark(self, name: str, game: Ints, place: Points) -> None:
        x, y = place // TILE
        self._ledger.add(name, self._row[game], y * self._width[game] + x)
