"""What a seat perceives: nothing that the screen and a known map would not tell a player.

Offsets run from the observer, and routes are counted in tiles. The size is the same on every
level and for every team; what is absent is all zeros.
"""

import numpy as np

from ..arrays import (
    Bools,
    Floats,
    Indices,
    Ints,
    Points,
    any_nonzero,
    clip,
    constant,
    flat_index,
    lowest,
    lowest_few,
    points_at,
    some,
    which,
)
from ..geometry import MOVE_SIGNS, UNIT_LENGTH, UNITS_PER_PIXEL
from ..observations import Block, Layout
from .codes import GUN_NAMES, ITEMS, ROBOT_NAMES, ROBOTS_SHOWN, SEATS, Item, Mode
from .rules import TILE_PIXELS
from .state import State
from .world import World

VIEW = 4 * TILE_PIXELS  # pixels; offsets are clipped to this on each axis
LONG_ROUTE, SHORT_ROUTE = 64, 16  # tiles; route lengths are clipped to these
_FULL = 100

_XY = ("x", "y")
_SIDES = ("up", "right", "down", "left")
_AROUND = ("up", "up_right", "right", "down_right", "down", "down_left", "left", "up_left")
_MATES = tuple(map(str, range(SEATS - 1)))  # the next seats, going round the team
_NEAREST = tuple(map(str, range(ROBOTS_SHOWN)))

LAYOUT = Layout(
    Block("self.holds", (*GUN_NAMES, "baby")),
    Block("self.hearts", full=_FULL),
    Block("self.invincible"),
    Block("self.gun_ready"),
    Block("self.swapping", full=_FULL),
    Block("self.facing", _XY, signed=True),
    Block("self.in_tile", _XY, full=TILE_PIXELS // 2, signed=True),
    Block("wall", _AROUND),
    Block("exit.way", _SIDES),
    Block("exit.route", full=LONG_ROUTE),
    Block("baby.offset", _XY, full=VIEW, signed=True),
    Block("baby.way", _SIDES),
    Block("baby.route", full=SHORT_ROUTE),
    Block("baby.calm", full=_FULL),
    Block("baby.crying", full=_FULL),
    Block("baby.on_ground"),
    Block("gun.on_ground", GUN_NAMES),
    Block("gun.offset", _XY, GUN_NAMES, full=VIEW, signed=True),
    Block("mate.offset", _XY, _MATES, full=VIEW, signed=True),
    Block("mate.heading", _XY, _MATES, signed=True),
    Block("mate.hearts", _MATES, full=_FULL),
    Block("mate.downed", _MATES),
    Block("mate.has_baby", _MATES),
    Block("robot.kind", ROBOT_NAMES, _NEAREST),
    Block("robot.offset", _XY, _NEAREST, full=VIEW, signed=True),
    Block("robot.facing", _XY, _NEAREST, full=UNIT_LENGTH, signed=True),
    Block("robot.route", _NEAREST, full=SHORT_ROUTE),
    Block("robot.threat", _NEAREST, full=Mode.ATTACKING, signed=True),
    Block("lightning.charging"),
    Block("lightning.offset", _XY, full=VIEW, signed=True),
)

_ITEM = np.arange(ITEMS, dtype=np.int8)[:, None, None]
_MATE = np.arange(1, SEATS)[:, None, None]
# (mates, team size * SEATS + seat)
_NEXT_SEATS = ((np.arange(SEATS) + _MATE) % np.arange(SEATS + 1).clip(1)[:, None]).reshape(
    SEATS - 1, -1
)
_KIND = np.arange(len(ROBOT_NAMES), dtype=np.int8)[:, None, None, None]
_THREAT = np.array([0, 1, 2, 3, -3, -1, 0, 0], np.int8)  # by mode
_FAR = constant(2**23)  # more than any squared offset on the largest map, in fours of pixels
_ONE = constant(1)
_COARSE = constant(2)  # a shift, to fours of pixels
_UNITS, _PERCENT = constant(UNITS_PER_PIXEL), constant(_FULL)
_TILE, _HALF_TILE = constant(TILE_PIXELS, np.int16), constant(TILE_PIXELS // 2, np.int16)
_VIEW, _LONG_ROUTE, _SHORT_ROUTE = (
    (constant(low, np.int16), constant(high, np.int16))
    for low, high in ((-VIEW, VIEW), (0, LONG_ROUTE), (0, SHORT_ROUTE))
)


def observe(world: World, state: State, seats: Ints) -> Floats:
    """(games, observers, fields) for `seats`, which is (observers, games)."""
    observers = _Observers(world, state, seats)
    values = {
        **observers.body(),
        **observers.ways(),
        **observers.items(),
        **observers.mates(),
        **observers.robots(),
        **observers.lightning(),
    }
    return LAYOUT.assemble(values, len(seats), state.games)


class _Observers:
    """Each method gives some blocks' raw values. Blocks that would be all zeros are left out."""

    def __init__(self, world: World, state: State, seats: Ints) -> None:
        self._world, self._state, self._seats = world, state, seats.astype(np.intp, copy=False)
        self._me = self._index(self._seats)
        self._origin = world.maps.origins[state.level]
        tiles = world.maps.tile_at(self._origin, state.players.place)
        self._tile = tiles.take(self._me).astype(np.intp)
        self._player_pixels = _pixels(state.players.place)
        self._pixel = points_at(self._player_pixels, self._me)
        self._hearts = _percent(state.players.hearts, state.rules.hearts)

    def body(self) -> dict[str, Ints]:
        state, players, me = self._state, self._state.players, self._me
        next_tick = state.tick + 1
        holds = players.item.take(me) == _ITEM
        is_ready = state.items.ready_at[: Item.BABY, None] <= next_tick
        values = {
            "self.holds": holds,
            "self.hearts": self._hearts.take(me),
            "self.invincible": (players.safe_until > next_tick).take(me),
            "self.gun_ready": np.logical_or.reduce(holds[: Item.BABY] & is_ready),
            "self.facing": MOVE_SIGNS.take(players.facing.take(me), axis=1),
            "self.in_tile": self._pixel - self._pixel // _TILE * _TILE - _HALF_TILE,
        }
        if any_nonzero(players.swap_ticks):
            values["self.swapping"] = _percent(players.swap_ticks, state.rules.swap_time).take(me)
        return values

    def ways(self) -> dict[str, Ints]:
        maps, way_out, tile = self._world.maps, self._world.way_out, self._tile
        baby_tile = maps.tile_at(self._origin, self._state.baby_place)
        to_baby = self._world.routes.steps(tile, baby_tile)
        return {
            "wall": maps.walls_around.take(tile, axis=1),
            "exit.way": way_out.is_nearer.take(tile, axis=1),
            "exit.route": clip(way_out.steps.take(tile), *_LONG_ROUTE),
            "baby.way": self._world.routes.steps(maps.neighbours(tile), baby_tile) < to_baby,
            "baby.route": clip(to_baby, *_SHORT_ROUTE),
        }

    def items(self) -> dict[str, Ints]:
        state, items = self._state, self._state.items
        offsets = self._offsets(_pixels(items.place)[:, :, None])
        values = {
            "baby.offset": offsets[:, Item.BABY],
            "baby.calm": _percent(state.calm, state.rules.calm_max),
        }
        if any_nonzero(state.cry_ticks):
            values["baby.crying"] = _percent(state.cry_ticks, state.rules.cry_time)
        if some(items.is_on_ground):
            is_lying = items.is_on_ground[: Item.BABY, None]
            values["baby.on_ground"] = items.is_on_ground[Item.BABY]
            values["gun.on_ground"] = is_lying
            values["gun.offset"] = offsets[:, : Item.BABY] * is_lying
        return values

    def mates(self) -> dict[str, Ints]:
        players = self._state.players
        team_size = self._state.team_size.astype(np.intp)
        mate = self._index(_NEXT_SEATS.take(team_size * SEATS + self._seats, axis=1))
        hearts = self._hearts.take(mate)
        values = {
            "mate.offset": self._offsets(points_at(self._player_pixels, mate)),
            "mate.heading": points_at(np.sign(players.velocity).astype(np.int8), mate),
            "mate.hearts": hearts,
            "mate.downed": hearts == 0,
            "mate.has_baby": players.has_baby.take(mate),
        }
        return _only(team_size > _MATE, values)

    def robots(self) -> dict[str, Ints]:
        """The nearest robots that are not dead, wherever they are: their lights give them away."""
        robots = self._state.robots
        pixels = _pixels(robots.place)
        gap, slot = lowest_few(_gaps(pixels, robots.mode < Mode.DEAD, self._pixel), ROBOTS_SHOWN)
        robot = self._index(slot)
        tile = self._world.maps.tile_at(self._origin, robots.place).astype(np.intp).take(robot)
        values = {
            "robot.kind": robots.kind.take(robot) == _KIND,
            "robot.offset": self._offsets(points_at(pixels, robot)),
            "robot.facing": points_at(robots.facing.astype(np.int16), robot),
            "robot.route": clip(self._world.routes.steps(tile, self._tile), *_SHORT_ROUTE),
            "robot.threat": _THREAT.take(robots.mode).take(robot),
        }
        return _only(gap < _FAR, values)

    def lightning(self) -> dict[str, Ints]:
        """The nearest spot that lightning is about to strike."""
        robots = self._state.robots
        is_charging = robots.is_charging
        if not some(is_charging):
            return {}
        games = which(np.logical_or.reduce(is_charging))
        marks, pixel = _pixels(robots.mark.take(games, axis=-1)), self._pixel.take(games, axis=-1)
        _, slot = lowest(_gaps(marks, is_charging.take(games, axis=-1), pixel))
        charging = np.zeros(self._state.games, np.bool_)
        offset = np.zeros_like(self._pixel)
        charging[games] = True
        offset[..., games] = _in_view(marks[:, slot, np.arange(len(games))] - pixel)
        return {"lightning.charging": charging, "lightning.offset": offset}

    def _index(self, slots: Ints) -> Indices:
        return flat_index(slots.astype(np.intp, copy=False), self._state.games)

    def _offsets(self, pixels: Points) -> Points:
        """From each observer to `pixels`, which broadcast to (2, bodies, observers, games)."""
        return _in_view(pixels - self._pixel[:, None])


def _gaps(pixels: Points, counts: Bools, pixel: Points) -> Ints:
    """(slots, observers, games): squared distances; `_FAR` or more if a slot does not count."""
    apart = (pixels.astype(np.int32) >> _COARSE)[:, :, None] - (pixel.astype(np.int32) >> _COARSE)[
        :, None
    ]
    apart *= apart
    gaps: Ints = apart[0] + apart[1]
    if some(~counts):
        gaps += (~counts * _FAR)[:, None]
    return gaps


def _only(is_present: Bools, values: dict[str, Ints]) -> dict[str, Ints]:
    """Blank out what is absent."""
    if not some(~is_present):
        return values
    return {name: value * is_present for name, value in values.items()}


def _pixels(place: Points) -> Points:
    return (place // _UNITS).astype(np.int16)


def _in_view(offset: Points) -> Points:
    return clip(offset, *_VIEW)


def _percent(part: Ints, whole: Ints) -> Ints:
    """Rounded up, so that only nothing is 0."""
    percent: Ints = ((part.astype(np.int32) * _PERCENT - _ONE) // whole + _ONE).astype(np.int16)
    return percent
