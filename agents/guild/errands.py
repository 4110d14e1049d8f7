"""What a scripted hero does at the guild: sell, shop, and choose a dungeon."""

import math
from collections.abc import Iterable, Mapping
from functools import cache

from ...sim.guild import Style, hub, items, quests
from ...sim.guild.items import Item
from ...sim.guild.profile import Profile
from ...sim.guild.quests import Dungeon

LEAST_GAIN = 0.01  # of its power, for which it buys something


@cache
def _power(gear: tuple[str, ...]) -> float:
    stats = hub.stats_of(Profile(gear=gear))
    dealt = stats["attack"] * (100 + stats["crit"])
    borne = stats["health"] * (100 + stats["defense"])
    return dealt * borne * math.sqrt(stats["speed"])


def power_of(gear: Iterable[str]) -> float:
    """The damage that a hero deals while bearing all that it can, with something for speed."""
    return _power(tuple(sorted(gear)))


def readiness(profile: Profile, tier: int) -> float:
    """The power of what is worn, as a share of that of the tier's plain gear."""
    return power_of(profile.gear) / power_of(items.kit(tier))


def shop(profile: Profile, style: int) -> tuple[Profile, list[str]]:
    """Sell the trophies, and buy the most power for the gold. Also gives what was bought.

    It saves up rather than buy something that is worth less than half as much for its price.
    """
    profile, bought = hub.sell_trophies(profile), []
    while offers := _offers(profile, style):
        bar = max(offers.values()) / 2
        within_reach = [
            item for item, own in offers.items() if item.price <= profile.gold and own >= bar
        ]
        if not within_reach:
            break
        item = max(within_reach, key=offers.__getitem__)
        former = hub.worn_in(profile, item.slot)
        profile = hub.buy(profile, item.name, wears=True)
        profile = hub.sell(profile, former.name) if former else profile
        bought.append(item.name)
    return profile, bought


def choose_dungeon(
    profile: Profile, wanted_readiness: float, highest_tier: int, tries: Mapping[str, int]
) -> Dungeon:
    """The least tried of the highest tier that it is ready for. On a tie, the board's first."""
    offered = [own for own in quests.board(profile) if own.tier <= highest_tier]
    tiers = [own.tier for own in offered if readiness(profile, own.tier) >= wanted_readiness]
    own = [dungeon for dungeon in offered if dungeon.tier == max(tiers, default=1)]
    return min(own, key=lambda dungeon: tries.get(dungeon.name, 0))


def wares(profile: Profile, style: int) -> list[Item]:
    """The stock, without the weapons of other styles."""
    return [item for item in hub.stock(profile) if item.style in ("", Style.names()[style])]


def _offers(profile: Profile, style: int) -> dict[Item, float]:
    """The upgrades in stock, with the gain in power for each gold piece."""
    offers = {}
    for item in wares(profile, style):
        kept = [name for name in profile.gear if hub.item_of(name).slot != item.slot]
        gain = power_of([*kept, item.name]) / power_of(profile.gear) - 1
        if gain >= LEAST_GAIN:
            offers[item] = gain / item.price
    return offers
