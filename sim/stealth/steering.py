"""How robots get about.

A robot walks in straight legs and steers only between them. A leg from wholly inside a tile to
the centre of the next cannot touch a wall, so it runs to its end untested. Any other leg is one
tick long, and slides along walls as a player does.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np

from .. import batch, random
from ..arrays import (
    Bools,
    Indices,
    Ints,
    Points,
    any_nonzero,
    constant,
    pick,
    points_at,
    put_points,
    select,
    some,
    which,
)
from ..events import EventLog
from ..geometry import UNIT_LENGTH, dot, length, scaled
from ..pairs import Pairs
from .codes import Event, Item, Kind, Mode
from .rules import TILE
from .state import Robots, State
from .world import World

_ONE, _TWO, _HALF_TILE = constant(1), constant(2), constant(TILE // 2)
_NO_VELOCITY = np.zeros((2, 1), np.int32)


def run_out_timers(world: World, state: State, log: EventLog) -> None:
    """A search ends in patrol. An outage ends in reigniting, and that in patrol."""
    robots = state.robots
    due = which(robots.mode_until == state.tick)
    if not len(due):
        return
    mode = robots.mode.take(due)
    drying, relit = due[mode == Mode.DISABLED], due[mode == Mode.REIGNITING]
    if len(drying):
        until = (state.tick + state.rules.reignite_time)[drying % state.games]
        robots.switch(drying, Mode.REIGNITING, until)
    if len(relit):
        slot, game = divmod(relit, state.games)
        log.add(Event.REIGNITED, game, points_at(robots.place, relit), actor=slot)
    _resume_patrol(world, state, due[(mode == Mode.INVESTIGATING) | (mode == Mode.REIGNITING)])


def move_robots(world: World, state: State, seen: Pairs) -> None:
    """Every robot between legs steers, unless it is confused, and then all walk."""
    robots = state.robots
    is_on_a_leg = robots.leg_ticks.astype(np.bool_)
    is_between_legs = ~is_on_a_leg & (robots.mode <= Mode.ALERT)
    if some(is_between_legs):
        who = which(is_between_legs & (robots.confused_until <= state.tick))
        _steer(world, state, _Walkers.of(state, who, seen))
        is_on_a_leg = robots.leg_ticks.astype(np.bool_)
    robots.place += robots.velocity * is_on_a_leg
    robots.leg_ticks -= is_on_a_leg


def choose_patrol_goal(world: World, state: State, who: Indices) -> None:
    """Aim for the centre of one of the floor tiles next door, all equally likely."""
    robots, maps, game = state.robots, world.maps, who % state.games
    tile = maps.tile_at(maps.origins[state.level[game]], points_at(robots.place, who))
    luck = random.draw(state.seed[game], state.tick[game], "patrol", robots.identity.take(who))
    choice = random.below(luck, maps.open_count.take(tile))
    put_points(robots.goal, who, maps.centre_of(maps.open_neighbours[tile, choice]))


def face(robots: Robots, who: Indices, offset: Points, distance: Ints | None = None) -> None:
    """Turn some robots along `offset`. Where that is zero they keep their facing."""
    distance = length(offset) if distance is None else distance
    facing = scaled(offset, distance, UNIT_LENGTH)
    if np.count_nonzero(distance) < len(who):
        facing += points_at(robots.facing, who) * (distance == 0)
    put_points(robots.facing, who, facing)


def _resume_patrol(world: World, state: State, who: Indices) -> None:
    if len(who):
        state.robots.switch(who, Mode.PATROL)
        choose_patrol_goal(world, state, who)


@dataclass(eq=False)
class _Walkers:
    """The robots that steer in this tick. Arrays end in their axis."""

    who: Indices
    game: Indices
    kind: Ints
    mode: Ints
    place: Points
    goal: Points
    sees_goal: Bools
    speed: Ints  # units a tick

    @classmethod
    def of(cls, state: State, who: Indices, seen: Pairs) -> Self:
        robots, game = state.robots, who % state.games
        kind, mode = robots.kind.take(who), robots.mode.take(who)
        place, goal = points_at(robots.place, who), points_at(robots.goal, who)
        speed = _speed(state, game, kind, mode, robots.hits.take(who))
        return cls(who, game, kind, mode, place, goal, _sees_goal(state, seen).take(who), speed)


def _sees_goal(state: State, seen: Pairs) -> Bools:
    """(robots, games). During a cry the goal is the baby, which is seen with its holder."""
    sees = np.zeros(state.robots.mode.shape, np.bool_)
    if len(seen):
        is_holder = state.players.item.take(seen.second) == Item.BABY
        sees.put(seen.first[is_holder | (state.cry_ticks[seen.game] == 0)], True)
    return sees


def _speed(state: State, game: Indices, kind: Ints, mode: Ints, hits: Ints) -> Ints:
    """Goo slows a spider. A chase hurries any robot, and a cry hurries it more."""
    rules = state.rules
    speed, is_alert = pick(rules.robot_speed, kind, game), mode == Mode.ALERT
    if not (some(is_alert) or any_nonzero(hits)):
        return speed
    percent = np.maximum(100 - hits * (kind == Kind.SPIDER) * rules.goo_slowdown[game], 0)
    hurry = select(state.cry_ticks > 0, rules.cry_speed, rules.alert_speed)[game]
    rounded: Ints = (speed * percent * select(is_alert, hurry, 100) + 5_000) // 10_000
    return rounded


def _steer(world: World, state: State, walkers: _Walkers) -> None:
    """Start the next leg: a pause at the end of a patrol's step or a search, or else a walk."""
    robots, rules, mode = state.robots, state.rules, walkers.mode
    distance = length(walkers.goal - walkers.place)
    if some(walkers.sees_goal):
        in_range = distance <= pick(rules.robot_attack_range, walkers.kind, walkers.game)
        walkers.speed *= ~(walkers.sees_goal & in_range)  # it stands its ground, and only turns
    close_enough = select(mode == Mode.PATROL, walkers.speed, rules.search_radius[walkers.game])
    has_arrived = (mode != Mode.ALERT) & (distance < close_enough)
    arrived = walkers.who[has_arrived]
    if len(arrived):
        _resume_patrol(world, state, arrived)
        put_points(robots.velocity, arrived, _NO_VELOCITY)
        robots.leg_ticks.put(arrived, rules.patrol_pause[walkers.game[has_arrived]])
    if len(arrived) < len(walkers.who):
        _walk(world, state, batch.take(walkers, which(~has_arrived)) if len(arrived) else walkers)


def _walk(world: World, state: State, walkers: _Walkers) -> None:
    robots, maps, place, speed = state.robots, world.maps, walkers.place, walkers.speed
    origin = maps.origins[state.level[walkers.game]]
    tile = maps.tile_at(origin, place)
    aim, aims_at_centre = _aim(world, walkers, origin, tile)
    offset = aim - place
    distance = length(offset)
    face(robots, walkers.who, offset, distance)
    velocity = scaled(offset, distance, np.minimum(speed, distance))

    radius = pick(state.rules.robot_size, walkers.kind, walkers.game) // _TWO
    is_safe, ticks = aims_at_centre, _ONE
    if some(aims_at_centre):
        off_centre = np.abs(place - maps.centre_of(tile))
        is_safe = aims_at_centre & (np.maximum(off_centre[0], off_centre[1]) + radius <= _HALF_TILE)
        ticks = np.maximum((distance + speed // _TWO) // np.maximum(speed, _ONE), _ONE)
        ticks = select(is_safe, ticks, 1)
    tested = which(~is_safe)
    if len(tested):
        bodies = origin[tested], points_at(place, tested), radius[tested]
        step = _along_walls(world, *bodies, points_at(velocity, tested), points_at(aim, tested))
        put_points(velocity, tested, step)
    put_points(robots.velocity, walkers.who, velocity)
    robots.leg_ticks.put(walkers.who, ticks)


def _aim(world: World, walkers: _Walkers, origin: Ints, tile: Ints) -> tuple[Points, Bools]:
    """Go straight for a goal that is seen or next door, and otherwise by the shortest route.

    Gives the end of each leg, and whether that is a tile's centre.
    """
    maps, routes, aim = world.maps, world.routes, walkers.goal
    aims_at_centre = walkers.mode == Mode.PATROL  # whose goal is always next door
    hunting = which(~(aims_at_centre | walkers.sees_goal))
    if len(hunting):
        goal_tile = maps.tile_at(origin[hunting], points_at(aim, hunting))
        is_far = routes.steps(tile[hunting], goal_tile) > 1
        if some(is_far):
            routed = hunting[is_far]
            onward = routes.next_tile(tile[routed], goal_tile[is_far])
            put_points(aim, routed, maps.centre_of(onward))
            aims_at_centre[routed] = True
    return aim, aims_at_centre


def _along_walls(
    world: World, origin: Ints, place: Points, radius: Ints, step: Points, aim: Points
) -> Points:
    """What walls leave of a step. A robot that a doorpost holds back makes for the doorway."""
    maps = world.maps
    left = maps.slide(origin, place, step, radius) - place
    if not some(left != step):
        return left
    tile, aim_tile = maps.tile_at(origin, place), maps.tile_at(origin, aim)
    held = which((4 * dot(left, left) < dot(step, step)) & (tile != aim_tile))
    if len(held):
        start = points_at(place, held)
        way = maps.centre_of(world.routes.next_tile(tile[held], aim_tile[held])) - start
        step = scaled(way, length(way), length(points_at(step, held)))
        put_points(left, held, maps.slide(origin[held], start, step, radius[held]) - start)
    return left
