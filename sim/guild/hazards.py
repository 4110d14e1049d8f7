"""Shots in flight, and fires on the ground."""

import numpy as np

from ..arrays import (
    Bools,
    Indices,
    Ints,
    Points,
    any_nonzero,
    first_in_group,
    points_at,
    put_points,
    ranks_in_group,
    some,
    which,
)
from ..events import EventLog
from ..geometry import length
from . import wounds
from .band import Band
from .codes import BODY, HERO, NO_ABILITY, TILE, Mode
from .state import Hazards, State
from .tables import ABILITY, ABILITY_CODES
from .world import World

ARROW, FIRE = ABILITY_CODES["arrow"], ABILITY_CODES["fire"]
_WIDEST = 2 * TILE  # no enemy's radius and an arrow's come to more


def add(
    state: State,
    pool: Hazards,
    games: Indices,
    ability: Ints | int,
    owner: Ints | int,
    place: Points,
    velocity: Points,
    damage: Ints,
    ticks: Ints | int,
) -> None:
    """One for each entry of `games`."""
    slots = (pool.made.take(games) + ranks_in_group(games)) % len(pool.ability)
    spots = slots * state.games + games
    np.add.at(pool.made, games, 1)
    pool.ability.put(spots, ability)
    pool.owner.put(spots, owner)
    pool.damage.put(spots, damage)
    pool.until.put(spots, state.tick.take(games) + ticks)
    put_points(pool.place, spots, place)
    put_points(pool.velocity, spots, velocity)


def kindle(world: World, state: State, band: Band, place: Points, ticks: Ints) -> None:
    """Each sets the ground alight at a place, unless that is in a wall or it would not last."""
    at = which(world.is_floor(state.level.take(band.game), band.origin, place) & (ticks > 0))
    if len(band := band.at(at)):
        damage, place = wounds.damage_of(world, state, band, FIRE), place[:, at]
        add(state, state.fires, band.game, FIRE, band.slot, place, 0 * place, damage, ticks[at])


def fly(world: World, state: State, log: EventLog) -> None:
    """A shot ends at its range, at what it hits, and at a wall unless it pierces."""
    shots = state.shots
    if not any_nonzero(shots.ability):
        return
    spots = which(shots.ability != NO_ABILITY)
    games, ability = spots % state.games, shots.ability.take(spots)
    place = points_at(shots.place, spots) + points_at(shots.velocity, spots)
    put_points(shots.place, spots, place)
    tiles = world.maps.tile_at(world.origins(state).take(games), place)
    is_over = world.maps.is_wall.take(tiles, mode="clip") & ~ABILITY.pierces.take(ability)
    is_arrow = shots.owner.take(spots) == HERO
    touches = _touch_hero(state, games, place, ability) & ~is_over & ~is_arrow
    if some(touches):
        _hurt_with(state, shots, spots[touches], log)
    if len(arrows := which(is_arrow & ~is_over)):
        touches[arrows[_strike_home(world, state, spots[arrows], place[:, arrows], log)]] = True
    is_over |= touches | (shots.until.take(spots) <= state.tick.take(games))
    shots.ability.put(spots[is_over], NO_ABILITY)


def burn(state: State, is_beat: Bools, log: EventLog) -> None:
    fires = state.fires
    if not any_nonzero(fires.ability):
        return
    spots = which((fires.ability != NO_ABILITY) & is_beat)
    games = spots % state.games
    if some(touches := _touch_hero(state, games, points_at(fires.place, spots), FIRE, 0)):
        _hurt_with(state, fires, spots[touches], log)
    fires.ability.put(spots[fires.until.take(spots) <= state.tick.take(games)], NO_ABILITY)


def _touch_hero(
    state: State, games: Indices, place: Points, ability: Ints | int, body: int = BODY
) -> Bools:
    apart = length(place - state.hero.place.take(games, axis=1))
    touches: Bools = apart <= ABILITY.radius.take(ability) + body
    return touches


def _hurt_with(state: State, pool: Hazards, spots: Indices, log: EventLog) -> None:
    owner, ability, damage = (own.take(spots) for own in (pool.owner, pool.ability, pool.damage))
    wounds.hurt(state, spots % state.games, owner, ability, damage, log)


def _strike_home(
    world: World, state: State, spots: Indices, place: Points, log: EventLog
) -> Indices:
    """Each arrow hits the nearest that it touches. Gives the positions of those that do."""
    near, arrows = wounds.targets_near(world, state, spots % state.games, place, _WIDEST)
    if not len(near):
        return arrows
    gap = length(near.place - place[:, arrows]) - world.traits.radius.take(near.row)
    is_low = world.traits.hugs_ground.take(near.row) & (near.mode <= Mode.HUNTING)
    at = which((gap <= ABILITY.radius[ARROW]) & ~is_low)
    at = at[first_in_group(arrows[at], gap[at])]
    at = at[np.unique(near.who[at], return_index=True)[1]]  # one arrow a tick for each
    if len(at):
        wounds.strike(world, state, near.at(at), state.shots.damage.take(spots[arrows[at]]), log)
    return arrows[at]
