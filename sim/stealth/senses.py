"""What robots see and hear, and what they make of it.

In every `Pairs` here the first is a robot and the second a player.
"""

import numpy as np

from ..arrays import Bools, Indices, Ints, any_nonzero, pick, points_at, put_points, some, which
from ..events import EventLog
from ..geometry import in_cone
from ..pairs import Pairs, close_pairs
from . import steering
from .codes import Event, Mode
from .state import State
from .world import World


def encounters(state: State) -> Pairs:
    """The working robots and standing players that are near enough for any rule to join them."""
    eligible = state.robots.is_working[:, None] & state.players.is_standing
    reach = state.rules.encounter_range
    return close_pairs(state.robots.place, state.players.place, eligible, reach)


def unobstructed(world: World, state: State, pairs: Pairs) -> Pairs:
    """The pairs with no wall between the robot and the other body."""
    if not len(pairs):
        return pairs
    start = points_at(state.robots.place, pairs.first)
    origin = world.maps.origins[state.level[pairs.game]]
    return pairs.where(world.maps.in_sight(origin, start, start + pairs.offset))


def hear_shots(state: State, near: Pairs, shooters: Indices) -> None:
    """A robot that is not chasing turns to the nearest shot and goes to look, walls or no walls."""
    if not len(shooters):
        return
    robots, rules = state.robots, state.rules
    has_fired = np.zeros(state.players.item.size, np.bool_)
    has_fired[shooters] = True
    heard = near.where(
        has_fired[near.second]
        & near.within(rules.hearing_radius[near.game])
        & (robots.mode.take(near.first) <= Mode.INVESTIGATING)
    )
    heard = heard.nearest_for(heard.first)
    robots.switch(heard.first, Mode.INVESTIGATING, (state.tick + rules.search_time)[heard.game])
    put_points(robots.goal, heard.first, points_at(state.players.place, heard.second))
    steering.face(robots, heard.first, heard.offset)


def look(world: World, state: State, near: Pairs, log: EventLog) -> Pairs:
    """A robot chases the nearest player in its cone, and searches for one that it has lost.

    Returns everyone that each robot sees.
    """
    robots = state.robots
    has_lost_track: Bools = robots.mode == Mode.ALERT
    seen = _in_view(world, state, near)
    if len(seen):
        quarry = seen.nearest_for(seen.first)
        has_lost_track.put(quarry.first, False)
        fresh = quarry.where(robots.mode.take(quarry.first) != Mode.ALERT)
        log_encounter(state, Event.SPOTTED, fresh, robots.kind.take(fresh.first), log)
        robots.switch(quarry.first, Mode.ALERT)
        put_points(robots.goal, quarry.first, points_at(state.players.place, quarry.second))
    if some(has_lost_track):
        lost = which(has_lost_track & (state.cry_ticks == 0))
        until = (state.tick + state.rules.search_time)[lost % state.games]
        robots.switch(lost, Mode.INVESTIGATING, until)
    return seen


def hear_cry(state: State) -> None:
    """While the baby cries, every robot that can move makes for it, whomever else it sees."""
    if not any_nonzero(state.cry_ticks):
        return
    robots = state.robots
    is_called = (robots.mode <= Mode.ALERT) & (state.cry_ticks > 0)
    has_just_begun = state.cry_ticks == state.rules.cry_time
    turns = is_called & ((robots.mode != Mode.ALERT) | has_just_begun)
    if some(turns):
        robots.switch(which(turns), Mode.ALERT)
    to_baby = state.baby_place[:, None] - robots.goal
    to_baby *= is_called
    robots.goal += to_baby


def log_encounter(state: State, kind: int, pairs: Pairs, amount: Ints, log: EventLog) -> None:
    """Log what robots did to players, at the players' places."""
    if len(pairs):
        place = points_at(state.players.place, pairs.second)
        robot, seat = pairs.first // state.games, pairs.second // state.games
        log.add(kind, pairs.game, place, actor=robot, target=seat, amount=amount)


def _in_view(world: World, state: State, near: Pairs) -> Pairs:
    if not len(near):
        return near
    robots, rules = state.robots, state.rules
    kind = robots.kind.take(near.first)
    in_range = near.within(pick(rules.robot_sight_range, kind, near.game))
    near = near.where(in_range & (robots.mode.take(near.first) <= Mode.ALERT))
    if not len(near):
        return near
    spread = pick(rules.robot_sight_angle, robots.kind.take(near.first), near.game)
    in_light = in_cone(near.offset, points_at(robots.facing, near.first), spread)
    return unobstructed(world, state, near.where(in_light))
