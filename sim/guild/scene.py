"""A game's moment as named arrays. Places are in units, and times in ticks from now."""

import numpy as np

from ..arrays import Ints
from . import wounds
from .band import Band
from .codes import NO_ABILITY, NO_ITEM, Mode, Variant
from .state import OWN_LOOT_SLOTS, Hazards, State
from .tables import ABILITY
from .world import World


def scenes(world: World, moments: State) -> dict[str, Ints]:
    level = int(moments.level[0])
    hero, loot, tick = moments.hero, moments.loot, moments.tick
    lying = slice(OWN_LOOT_SLOTS + len(world.casts[level]))
    arrays = {
        "tick": tick,
        "outcome": moments.outcome,
        "hero_place": hero.place,
        "hero_facing": hero.facing,
        "hero_health": hero.health,
        "hero_stats": hero.stats,
        "hero_style": hero.style,
        "hero_strikes_in": _from(tick, hero.strikes_at),
        "hero_invincible_for": _from(tick, hero.invincible_until),
        "hero_frozen_for": _from(tick, hero.frozen_until),
        "hero_is_stone": hero.is_stone,
        "hero_home_in": _from(tick, hero.home_at),
        "retreat_time": moments.rules.retreat_time,
        "worn": hero.worn,
        "bag": hero.bag,
        "bag_slots": hero.slots,
        **_enemies(world, moments, len(world.casts[level])),
        **_hazards("shot", moments.shots),
        **_hazards("fire", moments.fires),
        "loot_item": loot.item[lying],
        "loot_count": (loot.count * (loot.item != NO_ITEM))[lying],
        "loot_place": loot.place[:, lying],
        "loot_is_lost": loot.is_lost[lying],
        "rooms_entered": moments.has_entered[: len(world.levels[level].rooms)],
        "kills": moments.kills,
        "left": moments.left,
        "door_open": moments.is_door_open,
        "exit_open": moments.kills[Variant.BOSS],
    }
    return {name: array.astype(np.int32) for name, array in arrays.items()}


def _enemies(world: World, moments: State, count: int) -> dict[str, Ints]:
    """An ability's own figures are there too, so that a replay outlives changes to the tables."""
    enemies, traits, shape = moments.enemies, world.traits, (count, moments.games)
    everyone = Band.where_true(world, moments, np.ones(shape, np.bool_))
    rows, mode = everyone.row.reshape(shape), enemies.mode[:count]
    ability = enemies.ability[:count] * ((mode >= Mode.WINDING_UP) & (mode <= Mode.FLYING))
    figures = "shape", "radius", "arc", "length", "count", "windup"
    return {
        **{f"enemy_{n}": getattr(traits, n).take(rows) for n in ("kind", "variant", "radius")},
        "enemy_phases": traits.phases.take(rows),
        "enemy_full_health": wounds.full_health(world, moments, everyone).reshape(shape),
        "enemy_health": enemies.health[:count],
        "enemy_mode": mode,
        "enemy_phase": enemies.phase[:count],
        "enemy_place": enemies.place[:, :count],
        "enemy_aim": enemies.aim[:, :count],
        "enemy_busy_for": _from(moments.tick, enemies.until[:count]),
        "enemy_is_rallied": enemies.rallied_until[:count] > moments.tick,
        "enemy_ability": ability,
        **{f"ability_{name}": getattr(ABILITY, name).take(ability) for name in figures},
    }


def _hazards(name: str, pool: Hazards) -> dict[str, Ints]:
    is_there = pool.ability != NO_ABILITY
    return {
        f"{name}_ability": pool.ability,
        f"{name}_radius": ABILITY.radius.take(pool.ability),
        f"{name}_place": pool.place * is_there,
        f"{name}_velocity": pool.velocity * is_there,
    }


def _from(tick: Ints, deadline: Ints) -> Ints:
    ticks: Ints = np.maximum(deadline - tick, 0)
    return ticks
