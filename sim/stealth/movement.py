"""Players walk, slide along walls and step round each other."""

import numpy as np

from ..arrays import Bools, Ints, Points, points_at, put_points, select, some, which
from ..geometry import cross, dot, length, scaled, velocity_of
from ..pairs import Pairs, close_pairs
from .codes import SEATS
from .state import State
from .world import World

_OTHER_SEATS = ~np.eye(SEATS, dtype=np.bool_)[:, :, None]


def move_players(world: World, state: State, actions: Ints) -> None:
    """Standing players go where their actions say, the baby's holder more slowly."""
    players, rules = state.players, state.rules
    is_standing = players.is_standing
    moves = actions.astype(np.int8) * is_standing.view(np.int8)
    is_moving = moves.astype(np.bool_)  # STAY is 0
    players.is_still = is_standing ^ is_moving
    if not some(is_moving):
        players.velocity.fill(0)
        return
    players.facing = select(is_moving, moves, players.facing)
    speed = select(players.has_baby, rules.holder_speed, rules.player_speed)
    origin = world.maps.origins[state.level]
    wanted = world.maps.slide(origin, players.place, velocity_of(moves, speed), rules.player_radius)
    _avoid_teammates(world, state, wanted, is_standing)
    players.velocity = wanted - players.place
    players.place = wanted


def _avoid_teammates(world: World, state: State, wanted: Points, is_standing: Bools) -> None:
    """Whoever would bump a teammate steps aside instead, or stops if that bumps one too."""
    place, block_distance = state.players.place, state.rules.block_distance
    bumps = _bumps(place, wanted, is_standing, block_distance)
    if not len(bumps):
        return
    bumps = bumps.nearest_for(bumps.first)
    put_points(wanted, bumps.first, _step_aside(world, state, wanted, bumps))

    games = np.bincount(bumps.game).nonzero()[0]  # only these can still hold a bump
    place, ends, is_standing, block_distance = [
        array.take(games, axis=-1) for array in (place, wanted, is_standing, block_distance)
    ]
    while len(bumps := _bumps(place, ends, is_standing, block_distance)):
        put_points(ends, bumps.first, points_at(place, bumps.first))
        wanted[..., games] = ends


def _bumps(place: Points, wanted: Points, is_standing: Bools, block_distance: Ints) -> Pairs:
    """The pairs that would end too close, and closer than before, through the first's move."""
    pairs = close_pairs(wanted, wanted, _OTHER_SEATS, block_distance)
    if not len(pairs):
        return pairs
    start = points_at(place, pairs.first)
    before = points_at(place, pairs.second) - start
    heads_for_it = dot(points_at(wanted, pairs.first) - start, before) > 0
    too_close = pairs.gap_squared < np.minimum(dot(before, before), block_distance[pairs.game] ** 2)
    return pairs.where(heads_for_it & too_close & is_standing.take(pairs.second))


def _step_aside(world: World, state: State, wanted: Points, bumps: Pairs) -> Points:
    """Turn each move along the teammate's edge, at half its speed or more.

    Head on, a player goes to its own right, or left if a wall is in the way.
    """
    start = points_at(state.players.place, bumps.first)
    move = points_at(wanted, bumps.first) - start
    to_teammate = points_at(state.players.place, bumps.second) - start
    gap = length(to_teammate)
    rightwards = cross(to_teammate, move)
    speed = np.maximum(np.abs(rightwards) // gap, length(move) // 2)
    right = np.array([-to_teammate[1], to_teammate[0]])
    step = scaled(right, gap, select(rightwards < 0, -speed, speed))

    origin = world.maps.origins[state.level[bumps.game]]
    radius = state.rules.player_radius[bumps.game]
    end = world.maps.slide(origin, start, step, radius)
    stuck = which((rightwards == 0) & (end[0] == start[0]) & (end[1] == start[1]))
    if len(stuck):
        end[:, stuck] = world.maps.slide(
            origin[stuck], start[:, stuck], -step[:, stuck], radius[stuck]
        )
    return end
