"""What play never changes: the maps with their routes, and each enemy's traits."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import accumulate

import numpy as np

from ..arrays import Bools, Indices, Ints, Points
from ..fields import Fields
from ..game import backdrop_of
from ..geometry import UNITS_PER_PIXEL
from ..maps import Maps
from .codes import NO_ABILITY, TILE, TILE_PIXELS, Mode, Variant
from .items import trophy_of
from .level import Box, Level, Place, Spawn
from .state import ABILITY_SLOTS, State
from .tables import ABILITY_CODES, GUILD, KIND_CODES, RANKS, ROSTER, Columns

NO_ROOM = -1
BEAT_TILES = 4  # to each side, for an enemy that patrols and has been given no path

_NOWHERE = 0, 0, -TILE_PIXELS, -TILE_PIXELS


class World:
    """The bank has each level twice: with its door shut, and then open."""

    def __init__(self, levels: Sequence[Level]) -> None:
        self.levels = tuple(levels)
        grids = [own for level in levels for own in (level.walls | level.door, level.walls)]
        self.maps = Maps(grids, TILE)
        self.fields = Fields(self.maps)
        self.rooms = _boxes([level.rooms for level in levels])
        self.exits = _boxes([level.exits for level in levels])
        self.casts = [cast_of(level) for level in levels]
        self.traits = Traits(levels, self.casts)
        self.cast_sizes = np.array([*map(len, self.casts)])
        self.starts = _units([level.start for level in levels])
        self.exit_places = _units([*map(exit_place, levels)])
        self.boss = np.array([[s.variant for s in own].index(Variant.BOSS) for own in self.casts])

    def origins(self, state: State) -> Ints:
        """(games,): of each one's map, as its door now stands."""
        origins: Ints = self.maps.origins.take(state.level + state.level + state.is_door_open)
        return origins

    def is_floor(self, level: Ints, origin: Ints, place: Points) -> Bools:
        """For places that may be off the map."""
        is_inside = (place >= 0) & (place < self.maps.extents.take(2 * level, axis=1))
        is_wall = self.maps.is_wall.take(self.maps.tile_at(origin, place), mode="clip")
        floor: Bools = is_inside[0] & is_inside[1] & ~is_wall
        return floor

    @cached_property
    def backdrops(self) -> list[dict[str, Ints]]:
        return [backdrop_of(level.document()) for level in self.levels]


class Traits:
    """Every slot of every level, at `slot * levels + level`. Units are the core's."""

    def __init__(self, levels: Sequence[Level], casts: Sequence[Sequence[Spawn]]) -> None:
        self.slots = max(map(len, casts))
        entries = [
            (level, cast[min(slot, len(cast) - 1)])
            for slot in range(self.slots)
            for level, cast in zip(levels, casts, strict=True)
        ]
        spawns = [spawn for _, spawn in entries]
        kinds = [ROSTER[KIND_CODES[spawn.kind]] for spawn in spawns]
        kind, rank = Columns(kinds), Columns([RANKS[spawn.variant] for spawn in spawns])
        self.kind = np.array([KIND_CODES[spawn.kind] for spawn in spawns])
        self.variant = Columns(spawns).plain("variant")
        is_boss = self.variant == Variant.BOSS
        might = np.array(GUILD["enemies"])[kind.plain("tier") - 1]
        # Both are in hundredths of a point, before the level's strength.
        extra = rank.plain("extra_health") * 100 // (100 + kind.plain("armour"))
        health = kind.plain("health") * rank.plain("health") // 100 + extra
        self.health = health * might
        self.damage = kind.plain("damage") * rank.plain("damage") * might // 100
        self.speed = kind.plain("speed") * rank.plain("speed") // 100
        self.radius = kind.distance("radius") * rank.plain("size") // 100
        self.aggro = kind.distance("aggro") * (1 + is_boss)
        self.keeps_off, self.calls = kind.distance("keeps_off"), kind.distance("calls")
        self.armour, self.evasion = kind.plain("armour"), kind.plain("evasion")
        self.erratic, self.flanks = kind.plain("erratic"), kind.plain("flanks")
        self.revives, self.trails = kind.plain("revives"), kind.time("trails")
        self.hugs_ground = kind.flag("hugs_ground")
        self.phases = np.where(is_boss, kind.plain("phases"), 1)
        self.trophy = np.array([trophy_of(spawn.kind, spawn.variant) for spawn in spawns])
        self.abilities = np.array([*map(_abilities_of, spawns)], np.int8).T.copy()
        self.home = _units([spawn.place for spawn in spawns])
        self.room = np.array([room_of(level, spawn.place) for level, spawn in entries])
        paths = [_path_of(level, spawn) for level, spawn in entries]
        self.path_length = np.array([*map(len, paths)])
        self.path_start = np.array([0, *accumulate(map(len, paths))])
        self.waypoints = _units([place for path in paths for place in path])
        self.first_half = np.zeros(len(spawns), np.intp)  # a slot; 0 if it does not split
        self.first_mode = np.zeros(len(spawns), np.int8)
        for number, (level, cast) in enumerate(zip(levels, casts, strict=True)):
            splitting = np.flatnonzero([*map(_splits, level.spawns)])
            halves = np.arange(len(level.spawns), len(cast), 2)
            self.first_half[splitting * len(levels) + number] = halves
            own = np.arange(len(level.spawns)) * len(levels) + number
            modes = np.where(self.room[own] == NO_ROOM, Mode.WATCHING, Mode.ASLEEP)
            self.first_mode[own] = np.where(is_boss[own], Mode.SEALED, modes)

    def waypoint(self, rows: Indices, number: Ints) -> Points:
        places: Points = self.waypoints.take(self.path_start.take(rows) + number, axis=1)
        return places


def exit_place(level: Level) -> Place:
    """The middle of the floor tile that is nearest to the middle of the first exit."""
    left, top, right, bottom = level.exits[0]
    middles = np.argwhere(~level.walls)[:, ::-1] * TILE_PIXELS + TILE_PIXELS // 2
    x, y = middles[((2 * middles - (left + right, top + bottom)) ** 2).sum(axis=1).argmin()]
    return int(x), int(y)


def _splits(spawn: Spawn) -> bool:
    return ROSTER[KIND_CODES[spawn.kind]].splits and spawn.variant != Variant.BOSS


def cast_of(level: Level) -> list[Spawn]:
    """What each enemy slot holds."""
    halves = [replace(s, variant=Variant.HALF, name="") for s in level.spawns if _splits(s)]
    return [*level.spawns, *(half for half in halves for _ in range(2))]


def _abilities_of(spawn: Spawn) -> list[int]:
    """The first is a boss's own, and the last its plainest."""
    kind = ROSTER[KIND_CODES[spawn.kind]]
    own = ABILITY_CODES[kind.boss_ability] if spawn.variant == Variant.BOSS else NO_ABILITY
    unused = [NO_ABILITY] * (ABILITY_SLOTS - 1 - len(kind.abilities))
    return [own, *unused, *(ABILITY_CODES[name] for name in kind.abilities)]


def room_of(level: Level, place: Place) -> int:
    """The smallest that holds it."""
    areas = {
        number: (right - left) * (bottom - top)
        for number, (left, top, right, bottom) in enumerate(level.rooms)
        if left <= place[0] <= right and top <= place[1] <= bottom
    }
    return min(areas, key=areas.__getitem__, default=NO_ROOM)


def _path_of(level: Level, spawn: Spawn) -> tuple[Place, ...]:
    """Empty for an enemy that does not patrol."""
    if spawn.patrol or spawn.variant == Variant.BOSS or not ROSTER[KIND_CODES[spawn.kind]].patrols:
        return spawn.patrol
    beats = [[*_beat(level, spawn.place, *step)] for step in ((1, 0), (0, 1))]
    return tuple(max(beats, key=lambda ends: sum(ends[0]) - sum(ends[1])))


def _beat(level: Level, place: Place, across: int, down: int) -> Iterator[Place]:
    """The two ends of a straight walk through a place."""
    rows, columns = level.walls.shape
    for sign in (1, -1):
        x, y = (part // TILE_PIXELS for part in place)
        for _ in range(BEAT_TILES):
            onward = y + sign * down, x + sign * across
            if onward[0] not in range(rows) or onward[1] not in range(columns):
                break
            if not (level.walls[onward] or level.door[onward]):
                y, x = onward
        yield x * TILE_PIXELS + TILE_PIXELS // 2, y * TILE_PIXELS + TILE_PIXELS // 2


def _units(places: Sequence[Place]) -> Points:
    return np.array(places, np.int32).reshape(-1, 2).T.copy() * np.int32(UNITS_PER_PIXEL)


def _boxes(by_level: Sequence[Sequence[Box]]) -> Ints:
    """(4, boxes, levels), in units."""
    most = max(1, *map(len, by_level))
    padded = [[*own, *[_NOWHERE] * (most - len(own))] for own in by_level]
    return np.array(padded, np.int32).T.copy() * np.int32(UNITS_PER_PIXEL)
