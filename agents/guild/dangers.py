"""The ground that announced attacks, shots and fires are about to make harmful."""

from dataclasses import dataclass

import numpy as np

from ...sim import random
from ...sim.arrays import Indices, Ints, Points, any_nonzero, points_at, which
from ...sim.geometry import UNIT_LENGTH, UNITS_PER_PIXEL, cross, dot, length, scaled, turned
from ...sim.guild import Mode, State
from ...sim.guild.band import Band
from ...sim.guild.codes import BODY, HERO, NO_ABILITY, Shape
from ...sim.guild.tables import ABILITY
from .skill import Skill

MARGIN = 12 * UNITS_PER_PIXEL
SHOT_TICKS = 20  # of a shot's flight that it looks ahead
PLAIN_TO_SEE = 18  # ticks of announcement, from which it is missed a quarter as often
_ALL_ROUND, _NEVER = 1 << 20, 999

# By ability, the figure that it covers: from its source as far as the reach, and to each side of
# its line by the width plus the slope (in 1,024ths) of the way along.
_IS_LANE = np.isin(ABILITY.shape, [Shape.BOLTS, Shape.DASH])
_IS_CONE = (ABILITY.shape == Shape.STRIKE) & (ABILITY.arc < 180)
_IS_AT_AIM = np.isin(ABILITY.shape, [Shape.BLAST, Shape.DIVE])
_EDGES = turned(np.array([[UNIT_LENGTH], [0]]), ABILITY.arc * _IS_CONE // 2)
_REACH = ABILITY.radius + ABILITY.length * _IS_LANE
_WIDTH = np.where(_IS_LANE, ABILITY.radius + BODY * (ABILITY.shape == Shape.BOLTS), _ALL_ROUND)
_WIDTH *= ~_IS_CONE
_SLOPE = UNIT_LENGTH * _EDGES[1] // _EDGES[0]
_HARMS = (ABILITY.damage + ABILITY.stuns + ABILITY.petrifies > 0) & (ABILITY.shape < Shape.BLINK)


@dataclass(frozen=True)
class _Figures:
    game: Indices
    source: Points
    line: Points
    reach: Ints
    ability: Ints
    ticks: Ints | int = _NEVER  # that are left to get out


def depths(state: State, busy: Band, skill: Skill, places: Points) -> Ints:
    """(places, games): how deep each of (2, places, games) lies in all that the hero notices.

    The first place is the hero's own.
    """
    parts = [_announced(state, busy, skill)]
    if any_nonzero(state.shots.ability):
        parts.append(_shots(state, skill))
    if any_nonzero(state.fires.ability):
        parts.append(_fires(state))
    total = np.zeros(places.shape[1:], np.int64)
    for own in parts:
        if len(own.game):
            offset = places.take(own.game, axis=2) - own.source[:, None]
            facing = scaled(own.line, length(own.line), UNIT_LENGTH)[:, None]
            along, aside = dot(offset, facing) // UNIT_LENGTH, cross(offset, facing) // UNIT_LENGTH
            width = _WIDTH.take(own.ability)
            inside = width + along.clip(0) * _SLOPE.take(own.ability) // UNIT_LENGTH - abs(aside)
            inside = np.minimum(inside, np.where(width == _ALL_ROUND, width, along + width))
            depth = np.minimum(own.reach - length(offset), inside) + MARGIN
            depth *= depth[0] - MARGIN <= state.hero.stats[3, own.game] * own.ticks  # or why run
            np.add.at(total.T, own.game, depth.clip(0).T)
    return total


def _announced(state: State, band: Band, skill: Skill) -> _Figures:
    """An attack that is under way has been noticed, or not, as its announcement was."""
    enemies, mode = state.enemies, band.mode
    ability, until = enemies.ability.take(band.who), enemies.until.take(band.who)
    age = np.where(
        mode == Mode.WINDING_UP, band.tick - until + ABILITY.windup.take(ability), _NEVER
    )
    aim = points_at(enemies.aim, band.who)
    luck = random.draw(state.seed.take(band.game), aim[0] + aim[1], "hero's attention", band.slot)
    lapses = (1 - skill.attention) / np.where(ABILITY.windup.take(ability) >= PLAIN_TO_SEE, 4, 1)
    notices = (age >= skill.reaction) & ~random.happens(luck, lapses) & (skill.attention > 0)
    at = which(notices & _HARMS.take(ability) & (mode != Mode.RESTING) & (mode != Mode.ASHES))
    band, ability, aim = band.at(at), ability[at], aim[:, at]
    velocity = points_at(enemies.velocity, band.who)
    line = np.where(velocity.any(axis=0), velocity, aim - band.place)
    source = np.where(_IS_AT_AIM.take(ability), aim, band.place)
    is_timed = (mode[at] == Mode.WINDING_UP) & (ABILITY.shape.take(ability) <= Shape.BLAST)
    ticks = np.where(is_timed, until[at] - band.tick, _NEVER)
    return _Figures(band.game, source, line, _REACH.take(ability), ability, ticks)


def _shots(state: State, skill: Skill) -> _Figures:
    shots = state.shots
    spots = which((shots.ability != NO_ABILITY) & (shots.owner != HERO))
    slots, games = np.divmod(spots, state.games)
    luck = random.draw(state.seed.take(games), shots.until.take(spots), "hero's eye", slots)
    spots = spots[random.happens(luck, skill.attention)]
    ability, velocity = shots.ability.take(spots), points_at(shots.velocity, spots).astype(np.int32)
    reach = ABILITY.speed.take(ability) * SHOT_TICKS
    return _Figures(spots % state.games, points_at(shots.place, spots), velocity, reach, ability)


def _fires(state: State) -> _Figures:
    """Anyone sees those."""
    spots = which(state.fires.ability != NO_ABILITY)
    place, ability = points_at(state.fires.place, spots), state.fires.ability.take(spots)
    return _Figures(spots % state.games, place, 0 * place, _REACH.take(ability), ability)
