"""What enemies that are free to choose do: watch, patrol, call, hunt, keep off and attack."""

import numpy as np

from ..arrays import Bools, Ints, Points, put_points, ranks_in_group, some, which
from ..events import EventLog
from ..geometry import UNITS_PER_PIXEL, in_cone, length, scaled, spread_of, turned
from ..random import below
from . import abilities, wounds
from .band import Band
from .codes import MAX_SIDE, TILE, Event, Mode, Shape, ticks_of
from .state import State
from .tables import ABILITY
from .world import World

PATROL_PERCENT = 45  # of its speed
PHASE_PERCENT = 15  # by which each phase makes a boss faster and its cooldowns shorter
KITING_SLACK = 30 * UNITS_PER_PIXEL
FLANKS_BEYOND = 70 * UNITS_PER_PIXEL
VEER_TICKS = ticks_of(0.4)
SPECIAL_PERCENT = 30  # the chance on each beat, so that a pack does not all go at once
_AHEAD = spread_of(60)  # a route that keeps so near the straight line is over open floor
SIDESTEP = 35  # degrees, by which one that shares a tile makes room


def think(world: World, state: State, band: Band, log: EventLog) -> None:
    if not len(band := band.where(band.mode <= Mode.HUNTING)):
        return
    place, hero = band.place, band.hero
    distance = length(hero - place)
    heading, has_route = world.fields.way(band.origin, place, hero)
    hunts = _take_notice(world, state, band, distance, has_route, log)
    if not hunts.all():
        _patrol(world, state, band.where(~hunts))
        band, distance, heading = band.where(hunts), distance[hunts], heading[:, hunts]
    if len(band):
        choice, is_blind = _choose(world, state, band, distance)
        _hunt(world, state, band, distance, heading, is_blind)
        if some(choice >= 0):
            _begin(world, state, band.where(choice >= 0), choice[choice >= 0], log)


def _take_notice(
    world: World, state: State, band: Band, distance: Ints, has_route: Bools, log: EventLog
) -> Bools:
    """A hunt begins within aggro range. It goes on while there is a route, but for an enemy with
    a patrol only within that range. Anger begins one, and keeps it up, at any distance.
    """
    traits, was_hunting = world.traits, band.mode == Mode.HUNTING
    persists = was_hunting & (traits.path_length.take(band.row) == 0)
    hunts: Bools = has_route & (persists | (distance <= traits.aggro.take(band.row)))
    hunts |= state.enemies.angry_until.take(band.who) > band.tick
    state.enemies.mode.put(band.who, Mode.WATCHING + hunts)
    if some(calls := hunts & ~was_hunting & (traits.calls.take(band.row) > 0)):
        _call(world, state, band.where(calls), log)
    return hunts


def _call(world: World, state: State, callers: Band, log: EventLog) -> None:
    """Those of its kind within earshot join the hunt, sleepers too. They do not call in turn."""
    traits, reach = world.traits, world.traits.calls.take(callers.row)
    near, caller = wounds.targets_near(world, state, callers.game, callers.place, reach)
    hears = length(near.place - callers.place[:, caller]) <= reach[caller]
    hears &= traits.kind.take(near.row) == traits.kind.take(callers.row)[caller]
    pack = near.where(hears & (near.mode <= Mode.WATCHING))
    state.enemies.mode.put(pack.who, Mode.HUNTING)
    state.enemies.angry_until.put(pack.who, pack.tick + wounds.ANGER_TICKS)
    callers.did(log, Event.CALLED)


def _patrol(world: World, state: State, band: Band) -> None:
    """Those without a path stand where they are."""
    traits, enemies = world.traits, state.enemies
    enemies.velocity.reshape(2, -1)[:, band.who] = 0
    if not len(band := band.where(traits.path_length.take(band.row) > 0)):
        return
    number, place = enemies.waypoint.take(band.who), band.place
    goal = traits.waypoint(band.row, number)
    has_arrived = length(goal - place) <= TILE // 2
    enemies.waypoint.put(band.who, (number + has_arrived) % traits.path_length.take(band.row))
    heading = world.fields.far_way(band.origin, place, goal)
    speed = traits.speed.take(band.row) * PATROL_PERCENT // 100
    put_points(enemies.velocity, band.who, scaled(heading, length(heading), speed))


def _choose(world: World, state: State, band: Band, distance: Ints) -> tuple[Ints, Bools]:
    """Which of its abilities each begins, or -1; and who would have, but for a wall."""
    own = world.traits.abilities.take(band.row, axis=1)  # (ability slots, band)
    can = state.enemies.ready_at.reshape(len(own), -1).take(band.who, axis=1) <= band.tick
    can &= (distance >= ABILITY.beyond.take(own)) & (distance < ABILITY.within.take(own))
    choice, is_blind = np.full(len(band), -1), np.zeros(len(band), np.bool_)
    if some(can):
        can[:-1] &= below(band.luck("special"), 100) < SPECIAL_PERCENT
        at = which(np.logical_or.reduce(can))
        first, able = can[:, at].argmax(axis=0), band.at(at)
        ability = own[first, at]
        sees = world.maps.in_sight(able.origin, able.place, able.hero)
        sees |= ABILITY.pierces.take(ability) | (ABILITY.shape.take(ability) == Shape.BLINK)
        choice[at[sees]], is_blind[at] = first[sees], ~sees
    return choice, is_blind


def _begin(world: World, state: State, band: Band, choice: Ints, log: EventLog) -> None:
    """With each phase a boss's cooldowns shorten, and its own ability repeats once more."""
    enemies = state.enemies
    ability, phase = world.traits.abilities[choice, band.row], enemies.phase.take(band.who)
    cooldown = ABILITY.cooldown.take(ability) * (100 - PHASE_PERCENT * phase) // 100
    enemies.ready_at[choice, band.slot, band.game] = band.tick + cooldown
    enemies.ability.put(band.who, ability)
    enemies.repeats.put(band.who, ABILITY.repeats.take(ability) - 1 + phase * (choice == 0))
    abilities.announce(state, band, log)


def _hunt(
    world: World, state: State, band: Band, distance: Ints, heading: Points, is_blind: Bools
) -> None:
    """It closes in until its plainest ability is in range, or else holds its kiting distance."""
    traits, place = world.traits, band.place
    keeps_off = traits.keeps_off.take(band.row)
    reach = ABILITY.within.take(traits.abilities[-1].take(band.row)) * 3 // 4
    is_far = is_blind | (distance > np.where(keeps_off > 0, keeps_off + KITING_SLACK, reach))
    flees = (distance < keeps_off - KITING_SLACK) & ~is_blind
    side = 1 - 2 * (band.slot & 1)
    is_in_the_open = in_cone(heading // 64, (band.hero - place) // 64, _AHEAD)
    degrees = side * traits.flanks.take(band.row) * (distance > FLANKS_BEYOND) * is_in_the_open
    if some((erratic := traits.erratic.take(band.row)) > 0):
        degrees += (below(band.luck("veer", VEER_TICKS), 2 * erratic + 1) - erratic) * is_far
    cells = place // TILE
    is_crowded = ranks_in_group((band.game * MAX_SIDE + cells[1]) * MAX_SIDE + cells[0]) > 0
    degrees += is_crowded * side * np.where(is_far, SIDESTEP, 90)
    heading = turned(np.where(flees, place - band.hero, heading), degrees)
    pace = wounds.boost_of(state, band) + PHASE_PERCENT * state.enemies.phase.take(band.who)
    speed = traits.speed.take(band.row) * pace // 100 * (is_far | flees | is_crowded)
    put_points(state.enemies.velocity, band.who, scaled(heading, length(heading), speed))
