"""The trophy trader."""

from functools import partial

from pygame import FRect

from ....sim.guild import Variant, hub
from ....sim.guild.items import ITEMS, Item
from ...colours import ACCENT, GOOD
from ...page import Page
from ...widgets import Control
from ..belongings import colour_of
from . import look, plan, words
from .counter import Visit
from .listing import FOOT, TABLE, Cell, Listing, Offer

_RARITIES = "Common", "Uncommon", "Rare"  # by variant
_COLUMNS = {"Trophy": (76, 240), "Rarity": (324, 100), "Demand": (434, 70), "Next": (514, 96)}
_ALL = "Sell All"
_GLUTTED = 70  # percent of demand


class Trader(Listing):
    def __init__(self, visit: Visit) -> None:
        greeting = "Gold and a good name for every trophy. The more I have of one, the less I pay."
        super().__init__(visit, plan.TRADER.name, plan.TRADER.keeper, greeting)
        keys = (row for row, item in enumerate(self.listed()) if _unlocked_by(item))
        self.focus, self._row = _ALL, next(keys, 0)

    def listed(self) -> list[Item]:
        return [item for item in ITEMS if item.kind and item.name in self.profile.bag]

    def wares(self) -> list[Control]:
        rows, gold = super().wares(), words.worth(self.profile, self.profile.bag)
        if not rows:
            return []
        sell = partial(self.attempt, hub.sell_trophies, "Sold all your trophies")
        return [look.Chip(_ALL, FRect(619, 172, 245, 38), sell, f"{_ALL}: {gold:,} gold"), *rows]

    def cells(self, item: Item) -> list[Cell]:
        ink, demand = colour_of(item), hub.demand(self.profile, item.name)
        said = (
            (f"{self.profile.bag[item.name]} {item.name}", ink),
            (_RARITIES[item.variant], ink),
            (f"{demand}%", look.WARNING if demand < _GLUTTED else GOOD),
            (f"{hub.offer(self.profile, item.name):,} gold", ACCENT),
        )
        return [Cell(own, *at, ink) for (own, ink), at in zip(said, _COLUMNS.values(), strict=True)]

    def offers(self, item: Item) -> list[Offer]:
        count = self.profile.bag[item.name]
        gold = words.worth(self.profile, {item.name: count})
        one = Offer("Sell 1", 76, partial(self._sell, item, 1))
        return [one, Offer(f"Sell {count}: {gold:,} gold", 164, partial(self._sell, item, count))]

    def explain(self, page: Page, item: Item | None) -> None:
        x, y = FOOT.left + 108, FOOT.top
        if item is None:
            page.text("You have no trophies in your bag.", TABLE.center, 32, look.FADED)
            advice = "Monsters drop them. The Quest Board knows where monsters live."
            page.text(advice, FOOT.center, 25, look.FADED)
            return
        for heading, (left, _) in _COLUMNS.items():
            look.write(page, heading, (left, TABLE.top - 16), 21, look.FADED)
        look.write(page, item.name, (x, y + 24), 30, colour_of(item))
        worth = f"{item.price:,} gold at full demand, and {item.reputation:,} reputation each"
        look.write(page, worth, (x, y + 52), 23)
        look.write(
            page, "Demand recovers with each floor that you clear.", (x, y + 74), 23, look.FADED
        )
        if prize := _unlocked_by(item):
            is_new = item.kind not in self.profile.prizes
            news = f"{'Unlocks' if is_new else 'Has unlocked'} {prize.name} at the Armory."
            look.write(page, news, (x, y + 98), 23, GOOD if is_new else look.FADED, 490)

    def _sell(self, item: Item, count: int) -> None:
        self.attempt(lambda own: hub.sell(own, item.name, count), f"Sold {count} {item.name}")


def _unlocked_by(trophy: Item) -> Item | None:
    gear = (own for own in ITEMS if own.boss == trophy.kind and trophy.variant == Variant.BOSS)
    return next(gear, None)
