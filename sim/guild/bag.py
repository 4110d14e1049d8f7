"""Picking up, dropping and wearing."""

import numpy as np

from ..arrays import Bools, Indices, Ints, first_in_group, points_at, put_points, some, which
from ..events import EventLog
from ..geometry import UNITS_PER_PIXEL, length
from . import items
from .codes import BAG_SLOTS, NO_ITEM, SLOTS, Action, Event, ticks_of
from .state import OWN_LOOT_SLOTS, State

PICK_UP_REACH = 48 * UNITS_PER_PIXEL
HANDLING_TICKS = ticks_of(0.3)
_PRIMARY = SLOTS.index("primary")


def take_stock(state: State, games: Indices) -> None:
    """After the bag or the gear has changed."""
    hero, worn = state.hero, state.hero.worn[:, games]
    hero.slots[:, games] = items.slot_items(hero.bag[:, games])
    hero.stats[:, games] = state.rules.stats[:, games] + items.BONUS[:, worn].sum(axis=1)
    hero.style[games] = items.STYLE.take(worn[_PRIMARY])
    hero.health[games] = np.minimum(hero.health[games], hero.stats[0, games])


def handle(state: State, action: Ints, log: EventLog) -> None:
    """Wearing something puts what was worn in the bag. A drop is of one stack."""
    hero = state.hero
    if not some(asks := action >= Action.EQUIP):
        return
    games = which(asks & (action < Action.RETREAT) & (hero.handles_at <= state.tick))
    drops, slots = np.divmod(action[games] - Action.EQUIP, BAG_SLOTS)
    chosen = hero.slots[slots, games]
    wears, drops = (drops == 0) & (items.SLOT.take(chosen) >= 0), (drops == 1) & (chosen != NO_ITEM)
    if some(wears | drops):
        _wear(state, games[wears], chosen[wears], log)
        _drop(state, games[drops], chosen[drops], log)
        games = games[wears | drops]
        hero.handles_at[games] = state.tick[games] + HANDLING_TICKS
        take_stock(state, games)


def pick_up(state: State, is_beat: Bools, log: EventLog) -> None:
    """The most valuable thing in reach that fits, and as much of a pile as does."""
    hero, loot = state.hero, state.loot
    if not len(spots := which((loot.item != NO_ITEM) & is_beat)):
        return
    games = spots % state.games
    is_near = length(points_at(loot.place, spots) - hero.place.take(games, axis=1)) <= PICK_UP_REACH
    is_underfoot = loot.is_underfoot.take(spots) & is_near
    loot.is_underfoot.put(spots, is_underfoot)
    if not len(at := which(is_near & ~is_underfoot)):
        return
    spots, games, item = spots[at], games[at], loot.item.take(spots[at])
    counts = np.minimum(room_for(state, games, item), loot.count.take(spots))
    at = which(counts > 0)
    if not len(at := at[first_in_group(games[at], -items.PRICE.take(item[at]))]):
        return
    spots, games, item, counts = (own[at] for own in (spots, games, item, counts))
    hero.bag[item, games] += counts
    loot.count.put(spots, left := loot.count.take(spots) - counts)
    loot.item.put(spots, item * (left > 0))
    log.add(Event.PICKED_UP, games, points_at(loot.place, spots), target=item, amount=counts)
    take_stock(state, games)


def room_for(state: State, games: Indices, item: Ints) -> Ints:
    """How many more of an item fit each bag."""
    free_slots = (state.hero.slots.take(games, axis=1) == NO_ITEM).sum(axis=0)
    return items.room_for(item, state.hero.bag[item, games], free_slots)


def _wear(state: State, games: Indices, item: Ints, log: EventLog) -> None:
    """An attack in hand is lost, so that it cannot land as another weapon's."""
    hero, slot = state.hero, items.SLOT.take(item)
    former = hero.worn[slot, games]
    hero.bag[item, games] -= 1
    hero.bag[former, games] += former != NO_ITEM
    hero.worn[slot, games], hero.strikes_at[games] = item, 0
    log.add(Event.EQUIPPED, games, hero.place[:, games], target=item)


def _drop(state: State, games: Indices, item: Ints, log: EventLog) -> None:
    """The part-filled stack goes first. With too much on the ground already, nothing does."""
    hero, loot = state.hero, state.loot
    is_free = loot.item[:OWN_LOOT_SLOTS, games] == NO_ITEM
    can = is_free.any(axis=0)
    games, item = games[can], item[can]
    spots = is_free.argmax(axis=0)[can] * state.games + games
    counts = (hero.bag[item, games] - 1) % items.STACK.take(item) + 1
    hero.bag[item, games] -= counts
    loot.item.put(spots, item)
    loot.count.put(spots, counts)
    loot.is_lost.put(spots, False)
    loot.is_underfoot.put(spots, True)
    put_points(loot.place, spots, hero.place[:, games])
    log.add(Event.DROPPED, games, hero.place[:, games], target=item, amount=counts)
