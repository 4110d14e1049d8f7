"""How robots get about.

A robot walks in straight legs and steers only between them. A leg from wholly inside a tile to
the centre of the next cannot touch a wall, so it runs to its end untested. Any other leg is one
tick long, and slides along walls as a player does.
"""

import numpy as np

from .. import random
from ..arrays import Bools, Indices, Ints, Points, points_at, put_points, select, which
from ..events import EventLog
from ..geometry import UNIT_LENGTH, length, scaled
from ..pairs import Pairs
from .codes import Event, Item, Kind, Mode
from .rules import TILE
from .state import Robots, State
from .world import World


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
    """Every robot between legs steers, and then all walk."""
    robots = state.robots
    between_legs = which((robots.leg_ticks == 0) & (robots.mode <= Mode.ALERT))
    if len(between_legs):
        is_clear_headed = (
            robots.confused_until.take(between_legs) <= state.tick[between_legs % state.games]
        )
        who = between_legs[is_clear_headed]
        _steer(world, state, who, _sees_goal(state, seen).take(who))
    is_on_a_leg = robots.leg_ticks > 0
    robots.place += robots.velocity * is_on_a_leg
    robots.leg_ticks -= is_on_a_leg


def choose_patrol_goal(world: World, state: State, who: Indices) -> None:
    """Aim for the centre of one of the floor tiles next door, all equally likely."""
    robots, maps, game = state.robots, world.maps, who % state.games
    tile = maps.tile_at(maps.origins.take(state.level[game]), points_at(robots.place, who))
    luck = random.draw(state.seed[game], state.tick[game], "patrol", robots.identity.take(who))
    choice = random.below(luck, maps.open_count.take(tile))
    put_points(robots.goal, who, maps.centre_of(maps.open_neighbours[tile, choice]))


def face(robots: Robots, who: Indices, offset: Points, distance: Ints | None = None) -> None:
    """Turn some robots along `offset`. Where that is zero they keep their facing."""
    distance = length(offset) if distance is None else distance
    kept = points_at(robots.facing, who) * (distance == 0)
    put_points(robots.facing, who, scaled(offset, distance, UNIT_LENGTH) + kept)


def _resume_patrol(world: World, state: State, who: Indices) -> None:
    if len(who):
        state.robots.switch(who, Mode.PATROL)
        choose_patrol_goal(world, state, who)


def _sees_goal(state: State, seen: Pairs) -> Bools:
    """(robots, games). During a cry the goal is the baby, which is seen with its holder."""
    sees = np.zeros(state.robots.mode.shape, np.bool_)
    if len(seen):
        is_goal = (state.cry_ticks[seen.game] == 0) | (
            state.players.item.take(seen.second) == Item.BABY
        )
        sees.put(seen.first[is_goal], True)
    return sees


def _steer(world: World, state: State, who: Indices, sees_goal: Bools) -> None:
    """Start the next leg: a pause at the end of a patrol's step or a search, or else a walk."""
    robots, rules, game = state.robots, state.rules, who % state.games
    mode = robots.mode.take(who)
    speed = _speed(state, who, game, mode)
    distance = length(points_at(robots.goal, who) - points_at(robots.place, who))
    close_enough = select(mode == Mode.PATROL, speed, rules.search_radius[game])
    has_arrived = (mode != Mode.ALERT) & (distance < close_enough)

    arrived = who[has_arrived]
    if len(arrived):
        _resume_patrol(world, state, arrived)
        put_points(robots.velocity, arrived, np.zeros((2, 1), np.int32))
        robots.leg_ticks.put(arrived, rules.patrol_pause[game[has_arrived]])
    if len(arrived) < len(who):
        in_range = distance <= rules.robot_attack_range[robots.kind.take(who), game]
        speed *= ~(sees_goal & in_range)  # it stands its ground, and only turns
        going = which(~has_arrived)
        _walk(world, state, who[going], sees_goal[going], speed[going])


def _speed(state: State, who: Indices, game: Indices, mode: Ints) -> Ints:
    """Units a tick. Goo slows a spider; a chase hurries any robot, and a cry hurries it more."""
    robots, rules = state.robots, state.rules
    kind = robots.kind.take(who)
    goo = robots.hits.take(who) * (kind == Kind.SPIDER) * rules.goo_slowdown[game]
    hurry = select(state.cry_ticks[game] > 0, rules.cry_speed[game], rules.alert_speed[game])
    percent_of_percent = np.maximum(100 - goo, 0) * select(mode == Mode.ALERT, hurry, 100)
    speed: Ints = (rules.robot_speed[kind, game] * percent_of_percent + 5_000) // 10_000
    return speed


def _walk(world: World, state: State, who: Indices, sees_goal: Bools, speed: Ints) -> None:
    """Go straight for a goal that is seen or next door, and otherwise by the shortest route."""
    robots, maps, game = state.robots, world.maps, who % state.games
    origin = maps.origins.take(state.level[game])
    place, aim = points_at(robots.place, who), points_at(robots.goal, who)
    tile, goal_tile = maps.tile_at(origin, place), maps.tile_at(origin, aim)
    aims_at_centre = robots.mode.take(who) == Mode.PATROL
    routed = which(~sees_goal & (world.routes.steps(tile, goal_tile) > 1))
    if len(routed):
        put_points(
            aim, routed, maps.centre_of(world.routes.next_tile(tile[routed], goal_tile[routed]))
        )
        aims_at_centre[routed] = True

    offset = aim - place
    distance = length(offset)
    face(robots, who, offset, distance)
    velocity = scaled(offset, distance, np.minimum(speed, distance))
    radius = state.rules.robot_size[robots.kind.take(who), game] // 2
    off_centre = np.abs(place - maps.centre_of(tile))
    is_safe = aims_at_centre & (np.maximum(off_centre[0], off_centre[1]) + radius <= TILE // 2)
    ticks = np.maximum((distance + speed // 2) // np.maximum(speed, 1), 1)
    tested = which(~is_safe)
    if len(tested):
        start = points_at(place, tested)
        end = maps.slide(origin[tested], start, points_at(velocity, tested), radius[tested])
        put_points(velocity, tested, end - start)
        ticks[tested] = 1
    put_points(robots.velocity, who, velocity)
    robots.leg_ticks.put(who, ticks)
