"""Damage, both ways, and what follows from it."""

import numpy as np

from ..arrays import Bools, Indices, Ints, Points, constant, first_in_group, put_points, some, which
from ..events import EventLog
from ..geometry import dot
from ..random import below
from .aims import AIM_DIRECTIONS
from .band import Band
from .codes import BODY, Event, Mode, Variant, ticks_of
from .state import OWN_LOOT_SLOTS, State
from .tables import ABILITY
from .world import World

ANGER_TICKS = ticks_of(4)
ASHES_TICKS = ticks_of(2)
HALVES_REST_TICKS = ticks_of(0.6)
RALLY_PERCENT = 135  # of speed and damage
_FULL_STRENGTH = 100 * 100 * 100  # hundredths of a point times hundredths of a percent


def full_health(world: World, state: State, band: Band) -> Ints:
    return _scaled(state, band, world.traits.health.take(band.row))


def damage_of(world: World, state: State, band: Band, ability: Ints | int) -> Ints:
    share = ABILITY.damage.take(ability) * boost_of(state, band)
    return _scaled(state, band, world.traits.damage.take(band.row) * share // 10_000) * (share > 0)


def boost_of(state: State, band: Band) -> Ints:
    """Percent."""
    is_rallied = state.enemies.rallied_until.take(band.who) > band.tick
    boost: Ints = 100 + (RALLY_PERCENT - 100) * is_rallied
    return boost


def targets_near(
    world: World, state: State, games: Indices, places: Points, reach: Ints | int
) -> tuple[Band, Indices]:
    """The enemies that can be hit within a square round each place, and which place that is."""
    mode = state.enemies.mode.take(games, axis=1)
    apart = np.abs(state.enemies.place.take(games, axis=2) - places[:, None])
    is_near = (np.maximum(apart[0], apart[1]) <= reach) & can_be_hit(mode)
    slot, column = np.divmod(which(is_near), len(games))
    return Band.of(world, state, slot, games.take(column)), column


def can_be_hit(mode: Ints) -> Bools:
    return (mode >= Mode.ASLEEP) & (mode <= Mode.DASHING)


def strike(world: World, state: State, band: Band, damage: Ints, log: EventLog) -> None:
    """The hero's blow on each, which it may evade. Either way it is roused."""
    enemies, traits, rules = state.enemies, world.traits, state.rules
    state.hero.fights_until[band.game] = band.tick + rules.calm_time[band.game]
    enemies.angry_until.put(band.who, band.tick + ANGER_TICKS)
    enemies.mode.put(band.who, np.maximum(band.mode, Mode.WATCHING))
    evades = below(band.luck("evasion"), 100) < traits.evasion.take(band.row)
    is_critical = below(band.luck("critical"), 100) < state.hero.stats[4, band.game]
    damage = damage * np.where(is_critical, rules.crit_damage[band.game], 100) // 100
    damage = _through(damage, traits.armour.take(band.row)) * ~evades
    kinds = np.where(evades, Event.MISSED, np.where(is_critical, Event.CRITICAL, Event.HIT))
    band.suffered(log, kinds, damage)
    health = np.maximum(enemies.health.take(band.who) - damage, 0)
    enemies.health.put(band.who, health)
    if some(has_phases := (traits.phases.take(band.row) > 1) & (health > 0)):
        _enrage(world, state, band.where(has_phases), log)
    if some(health == 0):
        _fall(world, state, band.where(health == 0), log)


def hurt(
    state: State, games: Indices, owner: Ints, ability: Ints, damage: Ints, log: EventLog
) -> None:
    """Of the blows on a hero in one go only the worst counts, and none while invincible."""
    hero, rules = state.hero, state.rules
    counts = first_in_group(games, -damage) & (damage > 0)
    counts &= hero.invincible_until[games] <= state.tick[games]
    if not some(counts):
        return
    games, owner, ability, damage = (own[counts] for own in (games, owner, ability, damage))
    damage = _through(damage, hero.stats[2, games] * ~ABILITY.pierces.take(ability))
    hero.health[games] = np.maximum(hero.health[games] - damage, 0)
    hero.invincible_until[games] = state.tick[games] + rules.invincible_time[games]
    hero.fights_until[games] = state.tick[games] + rules.calm_time[games]
    hero.home_at[games], hero.last_hurt_by[games] = 0, owner
    log.add(Event.HURT, games, hero.place[:, games], actor=owner, target=ability, amount=damage)


def hit_hero(world: World, state: State, band: Band, log: EventLog) -> None:
    """With the ability that each has in hand. A gaze works only on a hero who faces it."""
    hero, ability = state.hero, state.enemies.ability.take(band.who)
    hurt(state, band.game, band.slot, ability, damage_of(world, state, band, ability), log)
    stuns, petrifies = ABILITY.stuns.take(ability), ABILITY.petrifies.take(ability)
    if not some(stuns + petrifies > 0):
        return
    facing = AIM_DIRECTIONS.take(hero.facing.take(band.game), axis=1)
    ticks = stuns + petrifies * (dot(facing, band.place - band.hero) > 0)
    freed_at = hero.frozen_until[band.game]
    is_immune = (freed_at > 0) & (band.tick < freed_at + state.rules.immune_time[band.game])
    at = which(first_in_group(band.game, -ticks) & (ticks > 0) & ~is_immune)
    band, ticks, is_stone = band.at(at), ticks[at], petrifies[at] > 0
    hero.frozen_until[band.game], hero.is_stone[band.game] = band.tick + ticks, is_stone
    hero.strikes_at[band.game] = hero.home_at[band.game] = 0
    kinds = np.where(is_stone, Event.PETRIFIED, Event.STUNNED)
    log.add(kinds, band.game, band.hero, actor=band.slot, target=ability[at], amount=ticks)


def _scaled(state: State, band: Band, hundredths: Ints) -> Ints:
    strength = state.rules.strength.take(band.game).astype(np.int64)
    points: Ints = np.maximum((hundredths * strength + _FULL_STRENGTH // 2) // _FULL_STRENGTH, 1)
    return points


def _through(damage: Ints, defense: Ints) -> Ints:
    """To the nearest point, and one at least."""
    points: Ints = np.maximum((200 * damage + 100 + defense) // (200 + 2 * defense), 1)
    return points


def _enrage(world: World, state: State, bosses: Band, log: EventLog) -> None:
    """Its health is in equal parts, one for each phase. A new one opens with its own ability."""
    enemies, phases = state.enemies, world.traits.phases.take(bosses.row)
    full = full_health(world, state, bosses)
    phase = (full - enemies.health.take(bosses.who)) * phases // full
    is_new = phase > enemies.phase.take(bosses.who)
    bosses = bosses.where(is_new)
    enemies.phase.put(bosses.who, phase[is_new])
    enemies.ready_at[0].put(bosses.who, 0)
    bosses.did(log, Event.ENRAGED, amount=phase[is_new])


def _fall(world: World, state: State, band: Band, log: EventLog) -> None:
    """It dies and drops its trophy, unless it has a life left."""
    traits, loot = world.traits, state.loot
    rises = (traits.revives.take(band.row) > 0) & ~state.enemies.has_revived.take(band.who)
    band.where(rises).become(Mode.ASHES, ASHES_TICKS)
    band = band.where(~rises)
    band.become(Mode.DEAD)
    variant, trophy = traits.variant.take(band.row), traits.trophy.take(band.row)
    band.suffered(log, Event.KILLED, variant)
    np.add.at(state.kills, (variant, band.game), 1)
    np.subtract.at(state.left, band.game[variant != Variant.BOSS], 1)
    spots = band.who + OWN_LOOT_SLOTS * state.games
    loot.item.put(spots, trophy)
    loot.count.put(spots, trophy > 0)
    put_points(loot.place, spots, band.place)
    if len(splitting := band.where(traits.first_half.take(band.row) > 0)):
        _split(world, state, splitting, log)
    bosses = band.where(variant == Variant.BOSS)
    log.add(Event.EXIT_OPENED, bosses.game, bosses.place)


def _split(world: World, state: State, band: Band, log: EventLog) -> None:
    band.suffered(log, Event.SPLIT)
    np.add.at(state.left, band.game, 2)
    for half, side in enumerate((-BODY, BODY)):
        halves = Band.of(world, state, world.traits.first_half.take(band.row) + half, band.game)
        aside = np.array([[side], [0]], np.int32)
        places = world.maps.slide(band.origin, band.place, aside, constant(BODY))
        put_points(state.enemies.place, halves.who, places)
        state.enemies.health.put(halves.who, full_health(world, state, halves))
        halves.become(Mode.RESTING, HALVES_REST_TICKS)
