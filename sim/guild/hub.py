"""The guild's trader, armory and chest. Each deed gives a new profile, or raises `UserError`."""

from bisect import bisect_right
from dataclasses import replace

from ..errors import UserError, whole_number
from .codes import BAG_SLOTS, STATS, Variant
from .items import ITEMS, Item, code_of, counts_of, slots_taken
from .profile import Profile, Things
from .rules import Rules
from .tables import GUILD, RANKS

CHEST_SLOTS: int = GUILD["chest_slots"]


def item_of(name: str) -> Item:
    return ITEMS[code_of(name)]


def tier_of(profile: Profile) -> int:
    return bisect_right(GUILD["reputation"], profile.reputation)


def stats_of(profile: Profile) -> dict[str, int]:
    gear, own = [*map(item_of, profile.gear)], vars(Rules())
    return {stat: own[stat] + sum(getattr(item, stat) for item in gear) for stat in STATS}


def slots_of(things: Things) -> int:
    return int(slots_taken(counts_of(things)).sum())


def worn_in(profile: Profile, slot: str) -> Item | None:
    return next((item for item in map(item_of, profile.gear) if item.slot == slot), None)


def demand(profile: Profile, trophy: str) -> int:
    """Percent of its worth that the next one fetches."""
    return 10_000 // (100 + profile.glut.get(trophy, 0))


def offer(profile: Profile, name: str) -> int:
    """The gold for one: from the trader by demand, or from the armory for gear."""
    item = item_of(name)
    share: int = GUILD["resale"] if item.slot else demand(profile, item.name)
    return max(item.price * share // 100, 1)


def sell(profile: Profile, name: str, count: int = 1) -> Profile:
    """From the bag, one by one, so that each trophy lowers the price of the next."""
    item = item_of(name)
    bag, glut, gold = _less(profile, profile.bag, item, count, "bag"), dict(profile.glut), 0
    for _ in range(count):
        gold += offer(replace(profile, glut=glut), item.name)
        if item.kind:
            glut[item.name] = glut.get(item.name, 0) + RANKS[item.variant].glut
    is_new_prize = item.variant == Variant.BOSS and item.kind not in profile.prizes
    ledger = replace(
        profile.ledger,
        trophies_traded=profile.ledger.trophies_traded + count * bool(item.kind),
        gold_earned=profile.ledger.gold_earned + gold,
    )
    return replace(
        profile,
        bag=bag,
        glut=glut,
        gold=profile.gold + gold,
        reputation=profile.reputation + item.reputation * count,
        prizes=(*profile.prizes, item.kind) if is_new_prize else profile.prizes,
        ledger=ledger,
    )


def sell_trophies(profile: Profile) -> Profile:
    """All that are in the bag."""
    for name, count in profile.bag.items():
        if item_of(name).kind:
            profile = sell(profile, name, count)
    return profile


def stock(profile: Profile) -> list[Item]:
    """Gear up to the hero's tier, and what the trophies of bosses have brought in."""
    return [
        item
        for item in ITEMS
        if item.slot
        and (item.boss in profile.prizes if item.boss else item.tier <= tier_of(profile))
    ]


def buy(profile: Profile, name: str, *, wears: bool = False) -> Profile:
    """Into the bag; or with `wears` onto the hero, and what it replaces into the bag."""
    item = item_of(name)
    require_hub(profile)
    if item not in stock(profile):
        raise UserError(f"The armory has no {item.name} for you yet.")
    if item.price > profile.gold:
        raise UserError(f"{item.name} costs {item.price:,} gold, and you have {profile.gold:,}.")
    ledger = replace(profile.ledger, gold_spent=profile.ledger.gold_spent + item.price)
    paid = replace(profile, gold=profile.gold - item.price, ledger=ledger)
    return _wearing(paid, item) if wears else replace(paid, bag=_into_bag(paid.bag, item, 1))


def equip(profile: Profile, name: str) -> Profile:
    item = item_of(name)
    if not item.slot:
        raise UserError(f"{item.name} cannot be worn.")
    return _wearing(replace(profile, bag=_less(profile, profile.bag, item, 1, "bag")), item)


def unequip(profile: Profile, name: str) -> Profile:
    item = item_of(name)
    gear = _less(profile, dict.fromkeys(profile.gear, 1), item, 1, "gear")
    return replace(profile, gear=tuple(gear), bag=_into_bag(profile.bag, item, 1))


def store(profile: Profile, name: str, count: int = 1) -> Profile:
    item = item_of(name)
    bag = _less(profile, profile.bag, item, count, "bag")
    return replace(profile, bag=bag, chest=_more(profile.chest, item, count, CHEST_SLOTS, "chest"))


def fetch(profile: Profile, name: str, count: int = 1) -> Profile:
    item = item_of(name)
    chest = _less(profile, profile.chest, item, count, "chest")
    return replace(profile, chest=chest, bag=_into_bag(profile.bag, item, count))


def require_hub(profile: Profile) -> None:
    if profile.run:
        raise UserError(f"You are still in {profile.run.dungeon}.")


def _wearing(profile: Profile, item: Item) -> Profile:
    former = worn_in(profile, item.slot)
    gear = [name for name in profile.gear if not (former and name == former.name)]
    bag = _into_bag(profile.bag, former, 1) if former else profile.bag
    return replace(profile, gear=(*gear, item.name), bag=bag)


def _less(profile: Profile, things: Things, item: Item, count: int, where: str) -> Things:
    require_hub(profile)
    if (left := things.get(item.name, 0) - whole_number("the count", count, 1)) < 0:
        raise UserError(f"There is not that much {item.name} in your {where}.")
    return {name: own for name, own in {**things, item.name: left}.items() if own}


def _into_bag(bag: Things, item: Item, count: int) -> Things:
    return _more(bag, item, count, BAG_SLOTS, "bag")


def _more(things: Things, item: Item, count: int, slots: int, where: str) -> Things:
    more = {**things, item.name: things.get(item.name, 0) + count}
    if slots_of(more) > slots:
        raise UserError(f"There is no room for {item.name} in your {where}.")
    return more
