"""What a seat perceives: nothing that the screen and a known map would not tell a player.

Offsets run from the observer, and routes are counted in tiles. The size is the same on every
level and for every team; what is absent is all zeros.
"""

import numpy as np

from ..arrays import Floats, Ints, Points, lowest, points_at, select
from ..geometry import MOVE_SIGNS, UNIT_LENGTH, UNITS_PER_PIXEL, dot
from ..observations import Block, Layout
from .codes import GUN_NAMES, ITEMS, ROBOT_NAMES, SEATS, Item, Kind, Mode
from .rules import TILE, TILE_PIXELS
from .state import State
from .world import World

VIEW = 4 * TILE_PIXELS  # pixels; offsets are clipped to this on each axis
ROBOTS_SHOWN = 4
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
_KIND = np.arange(len(ROBOT_NAMES), dtype=np.int8)[:, None, None, None]
_MATE = np.arange(1, SEATS, dtype=np.int8)[:, None, None]
_THREAT = np.array([0, 1, 2, 3, -3, -1, 0, 0], np.int8)  # by mode
_FAR = 2**23  # more than any squared offset in view


def observe(world: World, state: State, seats: Ints) -> Floats:
    """(games, observers, fields) for `seats`, which is (observers, games)."""
    me = seats.astype(np.intp) * state.games + np.arange(state.games)
    place = points_at(state.players.place, me)
    tile = world.maps.tile_at(world.maps.origins.take(state.level), place)
    pixel = _pixels(place)
    values = {
        **_self(state, me, pixel),
        **_surroundings(world, state, tile),
        **_items(state, pixel),
        **_mates(state, seats, pixel),
        **_robots(world, state, pixel, tile),
        **_lightning(state, pixel),
    }
    return LAYOUT.assemble(values, len(seats), state.games)


def potential(world: World, state: State) -> Floats:
    """Mostly how much of the way the baby has come; also the team's hearts and the calm."""
    maps, rules = world.maps, state.rules
    tile = maps.tile_at(maps.origins.take(state.level), state.baby_place)
    exit_tile = world.exit_tile.take(state.level)
    centre = maps.centre_of(tile)
    onward = (maps.centre_of(world.routes.next_tile(tile, exit_tile)) - centre) // TILE
    left = world.routes.steps(tile, exit_tile) - dot(state.baby_place - centre, onward) / TILE
    whole_way = world.routes.steps(world.start_tile.take(state.level), exit_tile)
    progress = np.maximum(1 - left / (2 * whole_way), 0)  # a half at the start, to see detours
    hearts = state.players.hearts.sum(axis=0) / (rules.hearts * state.team_size)
    promise: Floats = 0.8 * progress + 0.15 * hearts + 0.05 * state.calm / rules.calm_max
    return promise


def _self(state: State, me: Ints, pixel: Points) -> dict[str, Ints]:
    players, rules = state.players, state.rules
    item = players.item.take(me)
    holds = item == _ITEM
    is_ready = state.items.ready_at[: Item.BABY, None] <= state.tick + 1
    return {
        "self.holds": holds,
        "self.hearts": _percent(players.hearts.take(me), rules.hearts),
        "self.invincible": players.safe_until.take(me) > state.tick + 1,
        "self.gun_ready": (holds[: Item.BABY] & is_ready).any(axis=0),
        "self.swapping": _percent(players.swap_ticks.take(me), rules.swap_time),
        "self.facing": MOVE_SIGNS.take(players.facing.take(me), axis=1),
        "self.in_tile": pixel - pixel // TILE_PIXELS * TILE_PIXELS - TILE_PIXELS // 2,
    }


def _surroundings(world: World, state: State, tile: Ints) -> dict[str, Ints]:
    maps = world.maps
    around = MOVE_SIGNS[1, 1:] * maps.stride + MOVE_SIGNS[0, 1:]
    values = {"wall": maps.is_wall.take(np.add.outer(around, tile))}
    neighbours = maps.neighbours(tile)
    goals = {
        "exit": (world.exit_tile.take(state.level), LONG_ROUTE),
        "baby": (maps.tile_at(maps.origins.take(state.level), state.baby_place), SHORT_ROUTE),
    }
    for name, (goal, longest) in goals.items():
        steps = world.routes.steps(tile, goal)
        values[f"{name}.way"] = world.routes.steps(neighbours, goal) < steps
        values[f"{name}.route"] = np.minimum(steps, longest)
    return values


def _items(state: State, pixel: Points) -> dict[str, Ints]:
    items, rules = state.items, state.rules
    offsets = _in_view(_pixels(items.place)[:, :, None] - pixel[:, None])
    is_lying = items.is_on_ground[: Item.BABY, None]
    return {
        "baby.offset": offsets[:, Item.BABY],
        "baby.calm": _percent(state.calm, rules.calm_max),
        "baby.crying": _percent(state.cry_ticks, rules.cry_time),
        "baby.on_ground": items.is_on_ground[Item.BABY],
        "gun.on_ground": is_lying,
        "gun.offset": offsets[:, : Item.BABY] * is_lying,
    }


def _mates(state: State, seats: Ints, pixel: Points) -> dict[str, Ints]:
    players = state.players
    is_present = state.team_size > _MATE
    seat = seats + _MATE * is_present  # the observer itself stands in for an absent mate
    seat -= state.team_size * (seat >= state.team_size)
    mate = seat.astype(np.intp) * state.games + np.arange(state.games)
    hearts = _percent(players.hearts, state.rules.hearts).take(mate)
    heading = np.sign(players.velocity).astype(np.int8)
    return {
        "mate.offset": _in_view(points_at(_pixels(players.place), mate) - pixel[:, None]),
        "mate.heading": points_at(heading, mate) * is_present,
        "mate.hearts": hearts * is_present,
        "mate.downed": (hearts == 0) & is_present,
        "mate.has_baby": players.has_baby.take(mate) & is_present,
    }


def _robots(world: World, state: State, pixel: Points, tile: Ints) -> dict[str, Ints]:
    """The nearest robots that are not dead, wherever they are: their lights give them away."""
    robots = state.robots
    robot_pixel = _pixels(robots.place)
    robot, is_shown = _nearest(robot_pixel, robots.mode < Mode.DEAD, pixel, ROBOTS_SHOWN)
    robot_tile = world.maps.tile_at(world.maps.origins.take(state.level), robots.place)
    steps = world.routes.steps(robot_tile.take(robot), tile)
    return {
        "robot.kind": (robots.kind.take(robot) == _KIND) & is_shown,
        "robot.offset": _in_view(points_at(robot_pixel, robot) - pixel[:, None]) * is_shown,
        "robot.facing": points_at(robots.facing, robot) * is_shown,
        "robot.route": np.minimum(steps, SHORT_ROUTE) * is_shown,
        "robot.threat": _THREAT.take(robots.mode.take(robot)) * is_shown,
    }


def _lightning(state: State, pixel: Points) -> dict[str, Ints]:
    """The nearest spot that lightning is about to strike."""
    robots = state.robots
    is_charging = (robots.mode == Mode.ATTACKING) & (robots.kind == Kind.SHOCK)
    marks = _pixels(robots.mark)
    (robot,), (is_shown,) = _nearest(marks, is_charging, pixel, 1)
    return {
        "lightning.charging": is_shown,
        "lightning.offset": _in_view(points_at(marks, robot) - pixel) * is_shown,
    }


def _nearest(pixels: Points, counts: Ints, pixel: Points, wanted: int) -> tuple[Ints, Ints]:
    """The `wanted` nearest slots that count, (wanted, observers, games), and which are real."""
    games = counts.shape[-1]
    apart = ((pixels[:, :, None] - pixel[:, None]) >> 2).astype(np.int32)  # squares fit 23 bits
    gaps = select(counts[:, None], dot(apart, apart), _FAR)
    cells = np.arange(gaps[0].size).reshape(gaps[0].shape)
    slots, are_real = [], []
    for _ in range(wanted):
        gap, slot = lowest(gaps)
        gaps.put(slot * cells.size + cells, _FAR)
        slots.append(slot)
        are_real.append(gap < _FAR)
    return np.stack(slots) * games + np.arange(games), np.stack(are_real)


def _pixels(place: Points) -> Points:
    return (place // UNITS_PER_PIXEL).astype(np.int16)


def _in_view(offset: Points) -> Points:
    clipped: Points = np.maximum(np.minimum(offset, VIEW), -VIEW)
    return clipped


def _percent(part: Ints, whole: Ints) -> Ints:
    """Rounded up, so that only nothing is 0."""
    share = np.ceil(np.minimum(part, whole) * np.float32(_FULL) / whole.astype(np.float32))
    percent: Ints = share.astype(np.int16)
    return percent
