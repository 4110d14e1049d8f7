"""A game's first moment, and what a hero carries into it."""

from collections.abc import Mapping, Sequence
from dataclasses import fields
from typing import Any

import numpy as np

from .. import batch, game
from ..arrays import Ints
from ..errors import UserError, is_list, unknown, whole_number
from ..events import NOBODY
from ..geometry import UNITS_PER_PIXEL
from . import bag, items, wounds
from .band import Band
from .codes import AIMS, BAG_SLOTS, SLOTS, STATS, TILE_PIXELS, Mode, Variant
from .level import Level
from .rules import OWN_TIER, Rulebook, numbers_of, rulebook_of
from .state import (
    ABILITY_SLOTS,
    FIRE_SLOTS,
    OWN_LOOT_SLOTS,
    SHOT_SLOTS,
    Enemies,
    Hazards,
    Hero,
    Loot,
    State,
)
from .world import World

MOST_LOST = 30_000  # of one trophy


def opening_state(world: World, setups: Sequence[game.Setup], common: game.State) -> State:
    distinct = {id(setup): setup for setup in setups}
    numbers = {key: number for number, key in enumerate(distinct)}
    own = [_brought(world, setup) for setup in distinct.values()]
    brought = batch.map_arrays(lambda *parts: np.concatenate(parts, axis=-1), *own)
    rules, hero, loot = batch.take(brought, [numbers[id(setup)] for setup in setups])
    traits, level, games = world.traits, common.level, common.games
    rows = np.arange(traits.slots)[:, None] * len(world.levels) + level
    modes = traits.first_mode.take(rows)
    state = State(
        **vars(common),
        rules=rules,
        hero=hero,
        enemies=_enemies(modes, traits.home.take(rows, axis=1)),
        shots=_hazards(SHOT_SLOTS, games),
        fires=_hazards(FIRE_SLOTS, games),
        loot=loot,
        has_entered=np.zeros((world.rooms.shape[1], games), np.bool_),
        kills=np.zeros((len(Variant.names()), games), np.int32),
        left=(modes > Mode.SEALED).sum(axis=0, dtype=np.int32),
        is_door_open=np.zeros(games, np.bool_),
    )
    everyone = Band.where_true(world, state, modes != Mode.ABSENT)
    state.enemies.health.put(everyone.who, wounds.full_health(world, state, everyone))
    bag.take_stock(state, np.arange(games))
    hero.health[:] = hero.stats[0]
    return state


def _brought(world: World, setup: game.Setup) -> tuple[Rulebook, Hero, Loot]:
    """A batch of one."""
    level = world.levels[whole_number("a setup's level", setup.level, 0, len(world.levels) - 1)]
    if setup.difficulty not in level.difficulty:
        raise UserError(
            f"{level.name}: {unknown('difficulty', setup.difficulty, level.difficulty)}"
        )
    numbers = numbers_of(dict(setup.rules))
    tier = level.tier if numbers["gear_tier"] == OWN_TIER else numbers["gear_tier"]
    shapes = {"place": (2,), "stats": (len(STATS),), "slots": (BAG_SLOTS,)}
    hero = Hero(*(np.zeros((*shapes.get(own.name, ()), 1), np.int32) for own in fields(Hero)))
    hero.place[:, 0] = world.starts[:, setup.level]
    hero.facing[:], hero.last_hurt_by[:] = 1 + AIMS // 2, NOBODY
    hero.worn = _worn(setup.carried.get("gear", items.kit(tier, numbers["weapon"])))
    hero.bag = _counts(setup.carried, "bag")
    if (taken := items.slots_taken(hero.bag).sum()) > BAG_SLOTS:
        raise UserError(f"carried: the bag has {BAG_SLOTS} slots, and that takes {taken}")
    rules = rulebook_of(numbers, level.difficulty[setup.difficulty])
    return rules, hero, _lost(world, level, setup.carried)


def _worn(gear: object) -> Ints:
    if not is_list(gear):
        raise UserError(f"carried: gear is a list of names, not {gear!r}")
    worn = np.zeros((len(SLOTS), 1), np.int32)
    for item in map(items.code_of, gear):
        if items.SLOT[item] < 0 or worn[items.SLOT[item]]:
            raise UserError(f"carried: there is no free slot to wear {items.ITEMS[item].name} in")
        worn[items.SLOT[item]] = item
    return worn


def _counts(carried: Mapping[str, Any], key: str) -> Ints:
    if not isinstance(things := carried.get(key, {}), Mapping):
        raise UserError(f"carried: {key} is a dict of names and counts, not {things!r}")
    return items.counts_of({n: whole_number(n, count, 0, MOST_LOST) for n, count in things.items()})


def _lost(world: World, level: Level, carried: Mapping[str, Any]) -> Loot:
    """If the map has changed so that they would lie in a wall, they lie at the start."""
    shape = OWN_LOOT_SLOTS + world.traits.slots, 1
    item, count = np.zeros((2, *shape), np.int16)
    counts = _counts(carried, "lost")[:, 0]
    kinds = np.flatnonzero(counts)[:OWN_LOOT_SLOTS]
    item[: len(kinds), 0], count[: len(kinds), 0] = kinds, counts[kinds]
    spot = carried.get("lost_at", level.start)
    if not (is_list(spot) and len(spot) == 2):
        raise UserError(f"carried: lost_at is an x and a y in pixels, not {spot!r}")
    x, y = (whole_number("lost_at", part, 0) for part in spot)
    (rows, columns), row, column = level.walls.shape, y // TILE_PIXELS, x // TILE_PIXELS
    if row >= rows or column >= columns or level.walls[row, column]:
        x, y = level.start
    place = np.zeros((2, *shape), np.int32)
    place[0, : len(kinds)], place[1, : len(kinds)] = x * UNITS_PER_PIXEL, y * UNITS_PER_PIXEL
    return Loot(item, count, place, item != 0, np.zeros(shape, np.bool_))


def _enemies(mode: Ints, place: Ints) -> Enemies:
    def zeros(dtype: type, *axes: int) -> Ints:
        return np.zeros((*axes, *mode.shape), dtype)

    return Enemies(
        mode=mode,
        place=place,
        velocity=zeros(np.int16, 2),
        aim=zeros(np.int32, 2),
        health=zeros(np.int32),
        ability=zeros(np.int8),
        repeats=zeros(np.int8),
        until=zeros(np.int32),
        ready_at=zeros(np.int32, ABILITY_SLOTS),
        angry_until=zeros(np.int32),
        rallied_until=zeros(np.int32),
        phase=zeros(np.int8),
        waypoint=zeros(np.int16),
        has_revived=zeros(np.bool_),
    )


def _hazards(slots: int, games: int) -> Hazards:
    return Hazards(
        ability=np.zeros((slots, games), np.int8),
        owner=np.zeros((slots, games), np.int16),
        place=np.zeros((2, slots, games), np.int32),
        velocity=np.zeros((2, slots, games), np.int16),
        damage=np.zeros((slots, games), np.int32),
        until=np.zeros((slots, games), np.int32),
        made=np.zeros(games, np.int32),
    )
