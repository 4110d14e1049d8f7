"""Makes a stealth level's robot table larger and smaller, keeping its mix of kinds."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from ...levels.stealth.floor import floor_of, steps_from
from ...levels.stealth.generator import QUIET_STEPS
from ...sim.game import DEFAULT_DIFFICULTY
from ...sim.stealth import Level
from ...sim.stealth.codes import ROBOT_NAMES, SEATS
from ...sim.stealth.level import MAX_ROBOTS, Cell
from ..tuning.scaling import Counts, Tables

FEWEST = 0.1  # of a kind: it still turns up in one game of ten
TILES_PER_ROBOT = 2  # of floor, in the most crowded table
ROOM_TO_SPARE = 4  # tiles from the nearest spawn; more counts for nothing

_LAST_RESORT = 100  # of merit: the exit, or a tile that has a spawn
_SIZES = range(1, SEATS + 1)


class RobotTables:
    def __init__(self, level: Level, base: str) -> None:
        self._level, self._base = level, base
        counted = [k for k in ROBOT_NAMES if any(level.robot_count(base, k, n) for n in _SIZES)]
        self._kinds = counted or [kind for kind in ROBOT_NAMES if level.spawns.get(kind)]
        self._most = {k: max(self.counts(size)[k] for size in _SIZES) for k in self._kinds}
        self._spawns = {kind: [*level.spawns.get(kind, ())] for kind in ROBOT_NAMES}
        self._above = [*self._growth()]

    def counts(self, players: int, table: str | None = None) -> Counts:
        name = table if table is not None and table in self._level.difficulty else self._base
        return {kind: float(self._level.robot_count(name, kind, players)) for kind in self._kinds}

    def ladder(self, players: int) -> list[Counts]:
        """It passes the other sizes' counts, so that they all share it if they are in order."""
        stops = [self.counts(players)]
        fewest = {kind: min(count, FEWEST) for kind, count in stops[0].items()}
        for size in range(players - 1, 0, -1):
            counts = {kind: max(count, fewest[kind]) for kind, count in self.counts(size).items()}
            if _is_within(counts, stops[0]):
                stops.insert(0, counts)
        for size in range(players + 1, SEATS + 1):
            if _is_within(stops[-1], self.counts(size)):
                stops.append(self.counts(size))
        one_of_each = {kind: min(count, 1.0) for kind, count in stops[0].items()}
        stops = [fewest, one_of_each, *stops, self._most, *self._above]
        return [stops[0], *(rung for pair in pairwise(stops) for rung in _steps(*pair))]

    def level_with(self, tables: Tables, *, alone: bool = False) -> Level:
        level = self._level
        difficulty = {DEFAULT_DIFFICULTY: {}} if alone else dict(level.difficulty)
        for name, columns in tables.items():
            table = {} if alone else dict(level.difficulty.get(name, level.difficulty[self._base]))
            for kind in dict.fromkeys([*table, *self._kinds]):
                own = table.get(kind, (0.0,) * SEATS)
                table[kind] = tuple(
                    columns[size].get(kind, 0.0) if size in columns else own[size - 1]
                    for size in _SIZES
                )
            difficulty[name] = table
        spawns = dict(level.spawns)
        for kind in self._kinds:
            needed = max(math.ceil(max(table.get(kind, [0]))) for table in difficulty.values())
            spawns[kind] = tuple(self._spawns[kind][: max(needed, len(level.spawns[kind]))])
        return replace(level, spawns=spawns, difficulty=difficulty)

    def _growth(self) -> Iterator[Counts]:
        """Beyond the level's own counts: one more of the kind that is furthest below its share."""
        site = _Site(self._level)
        shares = {kind: self._most[kind] or len(self._spawns[kind]) for kind in self._kinds}
        counts = {kind: float(math.ceil(count)) for kind, count in self._most.items()}
        yield dict(counts)
        while shares and sum(counts.values()) < site.floor_tiles // TILES_PER_ROBOT:
            kind = min(shares, key=lambda kind: (counts[kind] + 0.5) / shares[kind])
            if counts[kind] == len(self._spawns[kind]):
                taken = [cell for cells in self._spawns.values() for cell in cells]
                if len(taken) == MAX_ROBOTS:
                    return
                self._spawns[kind].append(site.best_spawn(taken))
            counts[kind] += 1
            yield dict(counts)


class _Site:
    def __init__(self, level: Level) -> None:
        floor = floor_of(level.rows)
        from_start, to_exit = steps_from(level.start, floor), steps_from(level.exit, floor)
        route = from_start[level.exit]
        quiet = min(QUIET_STEPS, -(-2 * max(from_start.values()) // 3))
        self.floor_tiles, self._exit = len(from_start), level.exit
        self._detours = {
            cell: steps + to_exit[cell] - route
            for cell, steps in from_start.items()
            if steps >= quiet
        }

    def best_spawn(self, taken: Sequence[Cell]) -> Cell:
        """Away from the start, near the route so that it matters, and apart from the others."""

        def merit(cell: Cell) -> tuple[float, int]:
            room = min(abs(cell[0] - x) + abs(cell[1] - y) for x, y in taken)
            crowding = _LAST_RESORT * (taken.count(cell) + (cell == self._exit))
            return min(room, ROOM_TO_SPARE) - self._detours[cell] / 4 - crowding, room

        return max(self._detours, key=merit)


def _is_within(fewer: Counts, more: Counts) -> bool:
    return all(count <= more[kind] for kind, count in fewer.items())


def _steps(fewer: Counts, more: Counts) -> Iterator[Counts]:
    """Up to `more`, a robot at a time, with the kinds in step."""
    moves = []
    for kind, low in fewer.items():
        high = more[kind]
        stops = sorted({low, *map(float, range(math.ceil(low), math.ceil(high))), high})
        moves += [(((a + b) / 2 - low) / (high - low), kind, b) for a, b in pairwise(stops)]
    counts = dict(fewer)
    for _, kind, count in sorted(moves, key=lambda move: move[0]):
        counts[kind] = count
        yield dict(counts)
