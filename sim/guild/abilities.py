"""Abilities, from being announced to being over; and enemies' movement, of which some are made."""

from collections.abc import Callable

import numpy as np

from ..arrays import Bools, Ints, Points, constant, points_at, put_points, some, which
from ..events import EventLog
from ..geometry import in_cone, length, scaled, turned
from ..random import below
from . import hazards, wounds
from .band import Band
from .codes import BEAT, BODY, TILE, Event, Mode, Shape
from .state import State
from .tables import ABILITY
from .world import World

TRAIL_TICKS = 4 * BEAT  # between two fires behind something that walks
_BODY = constant(BODY)
_BREATH_FIRES = 3
_BLINK_TRIES = 8


def announce(state: State, band: Band, log: EventLog) -> None:
    """The ability in hand is aimed now, so a hero who steps out of its way is safe."""
    ability = state.enemies.ability.take(band.who)
    ticks = ABILITY.windup.take(ability)
    band.become(Mode.WINDING_UP, ticks)
    put_points(state.enemies.aim, band.who, band.hero)
    band.did(log, Event.ANNOUNCED, target=ability, amount=ticks)


def move(world: World, state: State, awake: Band, log: EventLog) -> None:
    """Walls stop everyone, those who fly too. A dash hurts the hero on touch."""
    enemies = state.enemies
    velocity = points_at(enemies.velocity, awake.who)
    place = world.maps.slide(awake.origin, awake.place, velocity, _BODY)
    put_points(enemies.place, awake.who, place)
    if some(is_dashing := awake.mode == Mode.DASHING):
        band = awake.where(is_dashing)
        reach = ABILITY.radius.take(enemies.ability.take(band.who))
        if len(touching := band.where(length(band.place - band.hero) <= reach)):
            wounds.hit_hero(world, state, touching, log)


def go_on(world: World, state: State, band: Band, log: EventLog) -> None:
    """Those whose mode has run its time take the next step. Some leave fire where they go."""
    enemies, mode = state.enemies, band.mode
    burns = ABILITY.burns.take(enemies.ability.take(band.who)) * (mode == Mode.DASHING)
    burns = burns + world.traits.trails.take(band.row) * (band.tick % TRAIL_TICKS == 0)
    if some(burns > 0):
        is_moving = points_at(enemies.velocity, band.who).any(axis=0)
        hazards.kindle(world, state, band, band.place, burns * is_moving)
    is_due = (mode >= Mode.WINDING_UP) & (enemies.until.take(band.who) <= band.tick)
    if not some(is_due):
        return
    band, mode = band.where(is_due), mode[is_due]
    for own in sorted({*mode.tolist()}):
        _AFTER[own](world, state, band.where(mode == own), log)


def _unleash(world: World, state: State, band: Band, log: EventLog) -> None:
    shapes = ABILITY.shape.take(state.enemies.ability.take(band.who))
    for shape in sorted({*shapes.tolist()}):
        own = band.where(shapes == shape)
        ability, aim = state.enemies.ability.take(own.who), points_at(state.enemies.aim, own.who)
        middle = aim if shape == Shape.BLAST else own.place
        if shape != Shape.DIVE:
            log.add(Event.UNLEASHED, own.game, middle, actor=own.slot, target=ability)
        _EFFECTS[shape](world, state, own, ability, aim, log)
    _finish(world, state, band.where(band.mode == Mode.WINDING_UP), log)


def _finish(world: World, state: State, band: Band, log: EventLog) -> None:
    """It is used again if it repeats, and then its user stands open to attack for a while."""
    repeats = state.enemies.repeats.take(band.who)
    band.become(Mode.RESTING, ABILITY.rest.take(state.enemies.ability.take(band.who)))
    if some(repeats > 0):
        state.enemies.repeats.put(band.who, np.maximum(repeats - 1, 0))
        announce(state, band.where(repeats > 0), log)


def _land(world: World, state: State, band: Band, log: EventLog) -> None:
    ability = state.enemies.ability.take(band.who)
    band.did(log, Event.UNLEASHED, target=ability)
    _blast(world, state, band, ability, band.place, log)
    _finish(world, state, band, log)


def _resume(world: World, state: State, band: Band, log: EventLog) -> None:
    band.become(Mode.HUNTING)


def _revive(world: World, state: State, band: Band, log: EventLog) -> None:
    share = world.traits.revives.take(band.row)
    health = np.maximum(wounds.full_health(world, state, band) * share // 100, 1)
    state.enemies.health.put(band.who, health)
    state.enemies.has_revived.put(band.who, True)
    band.become(Mode.HUNTING)
    band.did(log, Event.REVIVED, amount=health)


def _hit(
    world: World, state: State, band: Band, is_hit: Bools, source: Points, log: EventLog
) -> None:
    """A wall in between shelters the hero."""
    if len(at := which(is_hit)):
        band = band.at(at)
        is_open = world.maps.in_sight(band.origin, source[:, at], band.hero)
        wounds.hit_hero(world, state, band.where(is_open), log)


def _strike(
    world: World, state: State, band: Band, ability: Ints, aim: Points, log: EventLog
) -> None:
    place, radius = band.place, ABILITY.radius.take(ability)
    offset, line = band.hero - place, aim - place
    facing = scaled(line, length(line), 1024)
    is_near = length(offset) <= radius
    is_hit = is_near & in_cone(offset * is_near, facing, ABILITY.spread.take(ability))
    _hit(world, state, band, is_hit, place, log)
    if some((burns := ABILITY.burns.take(ability)) > 0):
        for number in range(1, _BREATH_FIRES + 1):
            along = scaled(line, length(line), radius * number // (_BREATH_FIRES + 1) // 8) * 8
            hazards.kindle(world, state, band, place + along, burns)


def _blast(
    world: World, state: State, band: Band, ability: Ints, aim: Points, log: EventLog
) -> None:
    _hit(world, state, band, length(band.hero - aim) <= ABILITY.radius.take(ability), aim, log)
    hazards.kindle(world, state, band, aim, ABILITY.burns.take(ability))


def _bolts(
    world: World, state: State, band: Band, ability: Ints, aim: Points, log: EventLog
) -> None:
    """They fan out evenly over the arc. In a full ring, the first flies at the aim."""
    counts = ABILITY.count.take(ability)
    each = np.arange(len(band)).repeat(counts)
    number = np.arange(len(each)) - (counts.cumsum() - counts)[each]
    band, ability, count = band.at(each), ability[each], counts[each]
    arc, speed = ABILITY.arc.take(ability), ABILITY.speed.take(ability)
    in_fan = arc * (2 * number - count + 1) // np.maximum(2 * count - 2, 1)
    degrees = np.where(arc == 360, 360 * number // count, in_fan)
    velocity = turned(_towards(band, aim[:, each], speed), degrees)
    damage, ticks = wounds.damage_of(world, state, band, ability), ABILITY.length[ability] // speed
    hazards.add(
        state, state.shots, band.game, ability, band.slot, band.place, velocity, damage, ticks
    )


def _dash(
    world: World, state: State, band: Band, ability: Ints, aim: Points, log: EventLog
) -> None:
    speed = ABILITY.speed.take(ability)
    band.become(Mode.DASHING, ABILITY.length.take(ability) // speed)
    put_points(state.enemies.velocity, band.who, _towards(band, aim, speed))


def _dive(
    world: World, state: State, band: Band, ability: Ints, aim: Points, log: EventLog
) -> None:
    """It takes whole beats, so that it comes down on its aim."""
    line = aim - band.place
    ticks = (length(line) // (ABILITY.speed.take(ability) * BEAT) + 1) * BEAT
    band.become(Mode.FLYING, ticks)
    put_points(state.enemies.velocity, band.who, line // ticks)


def _blink(
    world: World, state: State, band: Band, ability: Ints, aim: Points, log: EventLog
) -> None:
    """To a tile at some side of the hero that has a clear line there. Without one, it stays."""
    maps, each = world.maps, np.arange(len(band)).repeat(_BLINK_TRIES)
    degrees = below(band.luck("blink"), 360)[each] + np.arange(len(each)) * (360 // _BLINK_TRIES)
    degrees -= each * 360
    tries, reach = band.at(each), ABILITY.length.take(ability)[each]
    goal = (tries.hero + turned(np.array([reach, 0 * reach]), degrees)) // TILE * TILE + TILE // 2
    at = which(world.is_floor(state.level.take(tries.game), tries.origin, goal))
    at = at[maps.in_sight(tries.origin[at], tries.hero[:, at], goal[:, at])]
    at = at[np.unique(each[at], return_index=True)[1]]
    put_points(state.enemies.place, tries.who[at], goal[:, at])


def _rally(
    world: World, state: State, band: Band, ability: Ints, aim: Points, log: EventLog
) -> None:
    """Others nearby, but not itself, are faster and hit harder for a while."""
    radius = ABILITY.radius.take(ability)
    near, leader = wounds.targets_near(world, state, band.game, band.place, radius)
    hears = length(near.place - band.place[:, leader]) <= radius[leader]
    hears &= near.who != band.who[leader]
    until = near.tick + ABILITY.lasts.take(ability)[leader]
    state.enemies.rallied_until.put(near.who[hears], until[hears])


def _towards(band: Band, aim: Points, speed: Ints) -> Points:
    """Downwards, if it stands on its aim."""
    line = aim - band.place
    line[1] += ~line.any(axis=0)
    return scaled(line, length(line), speed)


_AFTER: dict[int, Callable[[World, State, Band, EventLog], None]] = {
    Mode.WINDING_UP: _unleash,
    Mode.RESTING: _resume,
    Mode.DASHING: _finish,
    Mode.FLYING: _land,
    Mode.ASHES: _revive,
}
_EFFECTS: dict[int, Callable[[World, State, Band, Ints, Points, EventLog], None]] = {
    Shape.STRIKE: _strike,
    Shape.BLAST: _blast,
    Shape.BOLTS: _bolts,
    Shape.DASH: _dash,
    Shape.DIVE: _dive,
    Shape.BLINK: _blink,
    Shape.RALLY: _rally,
}
