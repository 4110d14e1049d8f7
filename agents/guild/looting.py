"""Which loot a scripted hero goes for, and what it drops to make room."""

import numpy as np

from ...sim.arrays import Bools, Ints, Points, first_in_group, points_at, which
from ...sim.geometry import length
from ...sim.guild import State, World, bag, items
from ...sim.guild.codes import NO_ITEM, TILE

NO_LOOT = NO_SLOT = -1
REACH = 12 * TILE
_WORTH = items.PRICE * items.STACK // items.SIZE  # of a full slot
_PRICELESS = 1 << 20
_BETTER_BY = 1.5  # times a slot's worth, for which it gives that slot up


def choose(world: World, state: State, is_free: Bools, wanted: Ints) -> tuple[Ints, Ints]:
    """For each game the loot to fetch, which is `wanted` as long as that is there; and the bag's
    slot to drop first, if the hero is beside it.
    """
    loot, hero = state.loot, state.hero
    choice, drop = np.full((2, state.games), NO_LOOT)
    if not len(spots := which((loot.item != NO_ITEM) & ~loot.is_underfoot & is_free)):
        return choice, drop
    slots, games = np.divmod(spots, state.games)
    item, place, here = loot.item.take(spots), points_at(loot.place, spots), hero.place[:, games]
    distance, is_wanted = length(place - here), slots == wanted[games]
    at = which((distance <= REACH) | is_wanted)
    slots, games, item, distance = (own[at] for own in (slots, games, item, distance))
    held = hero.slots.take(games, axis=1)
    is_trophy = (held != NO_ITEM) & (items.SLOT.take(held) < 0)
    worths = np.where(is_trophy, _WORTH.take(held), _PRICELESS)
    fits = bag.room_for(state, games, item) > 0
    spare = ((_BETTER_BY * worths <= _WORTH.take(item)) | (held == NO_ITEM)).sum(axis=0)
    has_route = world.fields.way(world.origins(state)[games], here[:, at], place[:, at])[1]
    can = which((fits | (spare >= items.SIZE.take(item))) & has_route)
    best = can[first_in_group(games[can], (distance * ~is_wanted[at])[can])]
    choice[games[best]] = slots[best]
    crowded = best[~fits[best] & (distance[best] <= bag.PICK_UP_REACH)]
    drop[games[crowded]] = worths[:, crowded].argmin(axis=0)
    return choice, drop


def place_of(state: State, loot: Ints) -> Points:
    places: Points = state.loot.place[:, loot, np.arange(state.games)]
    return places
