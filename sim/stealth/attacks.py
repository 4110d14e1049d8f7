"""Bites, lightning and flame, and what they do to players and to a baby on the ground."""

from dataclasses import replace

import numpy as np

from ..arrays import Bools, Indices, Ints, Points, pick, points_at, put_points, some, which
from ..events import EventLog
from ..geometry import in_cone
from ..pairs import NO_PAIRS, Pairs, close_pairs
from . import health, outcome, steering
from .codes import Event, Item, Kind, Mode, Outcome
from .senses import log_encounter, unobstructed
from .state import State
from .world import World


def attack(world: World, state: State, near: Pairs, seen: Pairs, log: EventLog) -> Indices:
    """Robots start what attacks they can, and those under way take their course.

    Returns the robots whose attack ends with this tick.
    """
    robots = state.robots
    if len(near):
        _bite(world, state, near, log)
        _start_ranged_attacks(state, seen, log)
    is_attacking = robots.mode == Mode.ATTACKING
    if not some(is_attacking):
        return NO_PAIRS.first
    is_last_tick = is_attacking & (robots.mode_until == state.tick)
    _strike(world, state, is_last_tick & (robots.kind == Kind.SHOCK), log)
    _burn(world, state, near, is_attacking & (robots.kind == Kind.FLAME), log)
    return which(is_last_tick)


def end_attacks(state: State, finished: Indices) -> None:
    if len(finished):
        state.robots.switch(finished, Mode.ALERT)


def touch_baby(state: State, log: EventLog) -> None:
    """A baby on the ground is lost to the touch of any working robot."""
    robots, rules = state.robots, state.rules
    if not some(_baby_is_at_risk(state)):
        return
    reach = rules.robot_size // 2 + rules.baby_radius
    pairs = _near_baby(state, robots.place, robots.is_working, reach.max(axis=0))
    if len(pairs):
        is_touching = pairs.within(reach[robots.kind.take(pairs.first), pairs.game])
        _lose_baby(state, pairs.where(is_touching), log)


def _ready(state: State, pairs: Pairs) -> Pairs:
    """The pairs whose robot can start an attack, on a player in range."""
    if not len(pairs):
        return pairs
    robots, now = state.robots, state.tick[pairs.game]
    reach = pick(state.rules.robot_attack_range, robots.kind.take(pairs.first), pairs.game)
    return pairs.where(
        pairs.within(reach)
        & (now >= robots.attack_ready_at.take(pairs.first))
        & (now >= robots.confused_until.take(pairs.first))
    )


def _begin(state: State, pairs: Pairs, log: EventLog) -> Pairs:
    """Each robot turns on the nearest of its players."""
    if not len(pairs):
        return pairs
    robots, rules = state.robots, state.rules
    pairs = pairs.nearest_for(pairs.first)
    kind = robots.kind.take(pairs.first)
    ready_at = state.tick[pairs.game] + rules.robot_attack_cooldown[kind, pairs.game]
    robots.attack_ready_at.put(pairs.first, ready_at)
    steering.face(robots, pairs.first, pairs.offset)
    log_encounter(state, Event.ATTACKED, pairs, kind, log)
    return pairs


def _bite(world: World, state: State, near: Pairs, log: EventLog) -> None:
    """A spider bites whomever it touches, seen or not, and turns to face them."""
    robots = state.robots
    touching = near.where(near.within(state.rules.spider_attack_range[near.game]))
    if not len(touching):
        return
    is_spider = robots.kind.take(touching.first) == Kind.SPIDER
    touching = touching.where(is_spider & (robots.mode.take(touching.first) <= Mode.ALERT))
    bites = _begin(state, unobstructed(world, state, _ready(state, touching)), log)
    if len(bites):
        robots.switch(bites.first, Mode.ATTACKING, state.tick[bites.game])
        put_points(robots.goal, bites.first, points_at(state.players.place, bites.second))
        health.hurt(state, bites, log)


def _start_ranged_attacks(state: State, seen: Pairs, log: EventLog) -> None:
    """Lightning is aimed where its target will be if it keeps going. Flame comes at once."""
    if not len(seen):
        return
    robots, players, rules = state.robots, state.players, state.rules
    ranged = seen.where(robots.kind.take(seen.first) != Kind.SPIDER)
    begun = _begin(state, _ready(state, ranged), log)
    if not len(begun):
        return
    is_shock = robots.kind.take(begun.first) == Kind.SHOCK
    ticks = np.where(
        is_shock, rules.lightning_charge_time[begun.game], rules.burst_time[begun.game] - 1
    )
    robots.switch(begun.first, Mode.ATTACKING, state.tick[begun.game] + ticks)
    lead = points_at(players.velocity, begun.second) * (ticks * is_shock)
    put_points(robots.mark, begun.first, points_at(players.place, begun.second) + lead)


def _strike(world: World, state: State, is_striking: Bools, log: EventLog) -> None:
    """Lightning hits all that is near its mark and not behind a wall from the robot."""
    striking = which(is_striking)
    if not len(striking):
        return
    robots, players, radius = state.robots, state.players, state.rules.lightning_radius
    slot, game = divmod(striking, state.games)
    log.add(Event.LIGHTNING, game, points_at(robots.mark, striking), actor=slot)

    def exposed(pairs: Pairs) -> Pairs:
        if not len(pairs):
            return pairs
        to_mark = points_at(robots.mark, pairs.first) - points_at(robots.place, pairs.first)
        return unobstructed(world, state, replace(pairs, offset=to_mark + pairs.offset))

    eligible = is_striking[:, None] & players.is_standing
    health.hurt(state, exposed(close_pairs(robots.mark, players.place, eligible, radius)), log)
    _lose_baby(state, exposed(_near_baby(state, robots.mark, is_striking, radius)), log)


def _burn(world: World, state: State, near: Pairs, is_burning: Bools, log: EventLog) -> None:
    """A burst hits all that is in its cone, on every tick that it lasts."""
    if not some(is_burning):
        return
    robots, rules = state.robots, state.rules

    def in_flames(pairs: Pairs) -> Pairs:
        facing = points_at(robots.facing, pairs.first)
        in_arc = in_cone(pairs.offset, facing, rules.burst_angle[pairs.game])
        in_range = pairs.within(rules.flame_attack_range[pairs.game])
        return unobstructed(world, state, pairs.where(in_arc & in_range))

    # A burst's victims are invincible for most of it, so that test comes first.
    exposed = health.vulnerable(state, near.where(is_burning.take(near.first)))
    if len(exposed):
        health.hurt(state, in_flames(exposed), log)
    near_baby = _near_baby(state, robots.place, is_burning, rules.flame_attack_range)
    if len(near_baby):
        _lose_baby(state, in_flames(near_baby), log)


def _baby_is_at_risk(state: State) -> Bools:
    """(games,): it lies on the ground, in a game that goes on."""
    lies: Bools = state.items.is_on_ground[Item.BABY]
    return lies & (state.outcome == Outcome.PLAYING) if some(lies) else lies


def _near_baby(state: State, places: Points, robots: Bools, reach: Ints) -> Pairs:
    """Which of some robots' `places` are near a baby that lies on the ground."""
    eligible = robots & _baby_is_at_risk(state)
    if not some(eligible):
        return NO_PAIRS
    return close_pairs(places, state.baby_place[:, None], eligible[:, None], reach)


def _lose_baby(state: State, finders: Pairs, log: EventLog) -> None:
    if len(finders):
        outcome.lose(state, finders.first, Outcome.BABY_FOUND, log)
