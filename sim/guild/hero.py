"""The hero's moves, attacks, retreat and recovery."""

import numpy as np

from ..arrays import Bools, Indices, Ints, constant, first_in_group, select, some, which
from ..events import EventLog
from ..geometry import TICKS_PER_SECOND, in_cone, length, scaled, velocity_of
from . import hazards, wounds
from .aims import AIM_DIRECTIONS
from .band import Band
from .codes import BEAT, BODY, HERO, Action, Event, Style
from .state import State
from .tables import ABILITY, WEAPON
from .world import World

_ACTIONS = np.arange(Action.RETREAT + 1, dtype=np.int32)
_AIMS, _MOVES = np.divmod(_ACTIONS * (_ACTIONS < Action.EQUIP), np.int32(9))
_FACINGS = (2 * _MOVES - 1).clip(0)  # the aim that points as each move goes
_BODY, _HUNDRED = constant(BODY), constant(100)
_ARROW = hazards.ARROW


def able_to(state: State, action: Ints) -> Ints:
    """A stunned or petrified hero does nothing."""
    able: Ints = action * (state.hero.frozen_until < state.tick)
    return able


def retreat(state: State, action: Ints, log: EventLog) -> None:
    """Once begun, it goes on until the hero does anything else, or is hurt."""
    hero, asks = state.hero, action == Action.RETREAT
    hero.home_at *= asks | (action == 0)
    if len(games := which(asks & (hero.home_at == 0))):
        ticks = state.rules.retreat_time[games]
        hero.home_at[games] = state.tick[games] + ticks
        log.add(Event.RETREATING, games, hero.place[:, games], amount=ticks)


def walk_and_swing(world: World, state: State, action: Ints) -> None:
    """An attack slows the hero, and fixes the facing, until it lands."""
    hero, tick = state.hero, state.tick
    aims, moves = _AIMS.take(action), _MOVES.take(action)
    if len(games := which((aims != 0) & (hero.ready_at <= tick))):
        style = hero.style[games]
        hero.facing[games] = aims[games]
        hero.strikes_at[games] = tick[games] + WEAPON.windup.take(style)
        hero.ready_at[games] = tick[games] + WEAPON.period.take(style)
    if some(is_walking := moves != 0):
        is_free, speed = hero.strikes_at < tick, hero.stats[3]
        hero.facing = select(is_free & is_walking, _FACINGS.take(action), hero.facing)
        speed = select(is_free, speed, speed * state.rules.swing_speed // _HUNDRED)
        hero.place = world.maps.slide(
            world.origins(state), hero.place, velocity_of(moves, speed), _BODY
        )


def land_blows(world: World, state: State, log: EventLog) -> None:
    """Melee and magic hit all that is in reach, in their arc and in sight. A bow shoots."""
    hero = state.hero
    if not len(games := which(hero.strikes_at == state.tick)):
        return
    style = hero.style[games]
    log.add(Event.SWUNG, games, hero.place[:, games], target=style, amount=hero.facing[games])
    targets = _in_reach(world, state, games)
    is_shot = hero.style.take(targets.game) == Style.RANGED
    if len(struck := targets.where(~is_shot)):
        wounds.strike(world, state, struck, _damage(state, struck.game), log)
    if len(archers := games[style == Style.RANGED]):
        _shoot(state, archers, targets.where(is_shot))


def regenerate(state: State, games: Indices) -> None:
    """Out of combat. It is counted from the game's start, so that no fraction is lost."""
    hero = state.hero
    games = games[(hero.fights_until <= state.tick)[games]]
    full, tick = hero.stats[0, games], state.tick[games].astype(np.int64)
    rate, scale = full * state.rules.regeneration[games], 100 * TICKS_PER_SECOND
    gain = tick * rate // scale - (tick - BEAT) * rate // scale
    hero.health[games] = np.minimum(hero.health[games] + gain * (hero.health[games] > 0), full)


def _in_reach(world: World, state: State, games: Indices) -> Band:
    hero = state.hero
    reach = WEAPON.reach.take(hero.style[games])
    near = wounds.targets_near(world, state, games, hero.place[:, games], reach)[0]
    if not len(near):
        return near
    style, offset = hero.style.take(near.game), near.place - near.hero
    facing = AIM_DIRECTIONS.take(hero.facing.take(near.game), axis=1)
    is_hit: Bools = length(offset) <= WEAPON.reach.take(style)
    near = near.where(is_hit & in_cone(offset, facing, WEAPON.spread.take(style)))
    return near.where(world.maps.in_sight(near.origin, near.hero, near.place))


def _damage(state: State, games: Indices) -> Ints:
    damage: Ints = state.hero.stats[1, games] * WEAPON.damage.take(state.hero.style[games]) // 100
    return damage


def _shoot(state: State, games: Indices, targets: Band) -> None:
    """Sixteen aims would leave gaps, so an arrow flies at the nearest enemy within its own."""
    hero = state.hero
    headings = AIM_DIRECTIONS.take(hero.facing, axis=1)
    offset = targets.place - targets.hero
    is_nearest = first_in_group(targets.game, length(offset)) & offset.any(axis=0)
    headings[:, targets.game[is_nearest]] = offset[:, is_nearest]
    heading = headings[:, games]
    velocity = scaled(heading, length(heading), ABILITY.speed[_ARROW])
    ticks = ABILITY.length[_ARROW] // ABILITY.speed[_ARROW]
    place, damage = hero.place[:, games], _damage(state, games)
    hazards.add(state, state.shots, games, _ARROW, HERO, place, velocity, damage, ticks)
