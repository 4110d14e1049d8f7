"""Trophies and gear, and the room that they take. The dungeon and the guild both pack by this."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from ..arrays import Ints
from ..errors import UserError, unknown
from .codes import BAG_SLOTS, NO_ITEM, SLOTS, STATS, TIERS, Style, Variant
from .tables import GEAR, GUILD, KIND_CODES, RANKS, ROSTER, Columns

TROPHY_VARIANTS = Variant.STANDARD, Variant.ELITE, Variant.BOSS


@dataclass(frozen=True)
class Item:
    """Its name is how files know it."""

    name: str
    tier: int = 0
    price: int = 0  # what the armory asks for gear, or the trader pays for a trophy in demand
    slots: int = 1  # that a stack takes
    stack: int = 1
    # Of a trophy:
    kind: str = ""
    variant: int = Variant.STANDARD
    reputation: int = 0
    # Of gear:
    slot: str = ""
    style: str = ""
    boss: str = ""  # the kind whose boss's trophy puts it in stock
    health: int = 0
    attack: int = 0
    defense: int = 0
    speed: int = 0
    crit: int = 0


def _trophies() -> Iterator[Item]:
    for kind in ROSTER:
        worth = GUILD["worth"][kind.tier - 1]
        for variant in TROPHY_VARIANTS:
            rank = RANKS[variant]
            name, price = rank.trophy.format(kind.trophy), round(rank.gold * worth)
            fame = round(rank.reputation * worth)
            yield Item(name, kind.tier, price, rank.slots, rank.stack, kind.id, variant, fame)


def _gear() -> Iterator[Item]:
    for series in GEAR["series"]:
        for step in range(TIERS):
            yield Item(
                series["names"][step],
                step + 1,
                series["price"] * GUILD["prices"][step],
                slot=series["slot"],
                style=series.get("style", ""),
                **{stat: series[stat][step] for stat in STATS if stat in series},
            )
    yield from (Item(name, **row) for name, row in GEAR["single"].items())


ITEMS = (Item(""), *_trophies(), *_gear())
_CODES = {item.name.lower(): code for code, item in enumerate(ITEMS) if code}

_COLUMNS = Columns(ITEMS)
SIZE, STACK, PRICE = (_COLUMNS.plain(name) for name in ("slots", "stack", "price"))
BONUS = np.array([_COLUMNS.plain(stat) for stat in STATS])  # (stats, items)
SLOT = np.array([SLOTS.index(item.slot) if item.slot else -1 for item in ITEMS])
STYLE = np.array([getattr(Style, item.style.upper() or "MELEE") for item in ITEMS], np.int8)
_CELLS = np.arange(BAG_SLOTS)[:, None, None]


def code_of(name: object) -> int:
    """In any letter case."""
    if (key := str(name).strip().lower()) not in _CODES:
        raise UserError(unknown("item", name, _CODES).partition("; choose")[0])
    return _CODES[key]


def trophy_of(kind: str, variant: int) -> int:
    if variant not in TROPHY_VARIANTS:
        return NO_ITEM
    return 1 + KIND_CODES[kind] * len(TROPHY_VARIANTS) + variant


def kit(tier: int, style: int = Style.MELEE) -> list[str]:
    """The armory's plain gear of a tier, or for tier 0 what a new hero has."""
    styles = "", Style.names()[style if tier else Style.MELEE]
    return [i.name for i in ITEMS if i.slot and i.tier == tier and not i.boss and i.style in styles]


def counts_of(things: Mapping[str, int]) -> Ints:
    """(items, 1): a batch of one bag."""
    counts = np.zeros((len(ITEMS), 1), np.int32)
    for name, count in things.items():
        counts[code_of(name)] += count
    return counts


def named(counts: Ints) -> dict[str, int]:
    """From one bag's (items,) counts."""
    return {ITEMS[code].name: count for code, count in enumerate(counts.tolist()) if count}


def slots_taken(counts: Ints) -> Ints:
    """(items, bags): by each kind of item."""
    slots: Ints = -(-counts // STACK[:, None]) * SIZE[:, None]
    return slots


def room_for(items: Ints, held: Ints, free_slots: Ints) -> Ints:
    """How many more of each item fit a bag that holds so many of it."""
    stack = STACK.take(items)
    room: Ints = -held % stack + free_slots // SIZE.take(items) * stack
    return room


def slot_items(counts: Ints) -> Ints:
    """(BAG_SLOTS, bags): what fills each slot, in the order of the items, and then NO_ITEM."""
    items: Ints = (slots_taken(counts).cumsum(axis=0) > _CELLS).argmax(axis=1)
    return items
