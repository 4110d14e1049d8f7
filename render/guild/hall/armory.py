"""The armory: a shelf for each tier, one for what bosses' trophies bring in, and gear to sell."""

from functools import partial

from pygame import FRect

from ....sim.guild import Variant, hub, items
from ....sim.guild.codes import NO_ITEM, SLOTS, STATS, TIERS
from ....sim.guild.items import ITEMS, Item
from ....sim.guild.tables import KIND_CODES, ROSTER
from ...colours import ACCENT, GOOD, INK
from ...commands import Command
from ...page import Page
from ...widgets import Control
from ..belongings import SLOT_NAMES, stat_words
from . import look, plan, words
from .counter import Visit
from .listing import FOOT, TABLE, Cell, Listing, Offer

_BOSSES, _SELL = "Boss Gear", "Sell Gear"
_SHELVES = *(f"Tier {tier}" for tier in range(1, TIERS + 1)), _BOSSES, _SELL


class Armory(Listing):
    def __init__(self, visit: Visit) -> None:
        greeting = "Good steel keeps you breathing. Rise in rank, and I bring out the better stuff."
        super().__init__(visit, plan.ARMORY.name, plan.ARMORY.keeper, greeting)
        self._shelf = self.focus = _SHELVES[hub.tier_of(self.profile) - 1]

    @property
    def situation(self) -> object:
        """So that a double click buys one."""
        return self, self.profile

    def listed(self) -> list[Item]:
        gear = sorted((own for own in ITEMS if own.slot), key=lambda own: own.slot != "primary")
        if self._shelf == _SELL:
            return [own for own in gear if own.name in self.profile.bag]
        if self._shelf == _BOSSES:
            return [own for own in ITEMS if own.boss]
        return [own for own in gear if own.tier == _SHELVES.index(self._shelf) + 1 and not own.boss]

    def wares(self) -> list[Control]:
        pitch = (TABLE.width + 6) / len(_SHELVES)
        tabs = [
            look.Chip(
                shelf,
                FRect(TABLE.left + pitch * column, 174, pitch - 6, 35),
                partial(setattr, self, "_shelf", shelf),
                shelf,
                is_chosen=shelf == self._shelf,
            )
            for column, shelf in enumerate(_SHELVES)
        ]
        return [*tabs, *super().wares()]

    def obey(self, command: Command) -> None:
        """The shoulders turn to another shelf, as does the focus when it moves along them."""
        if command in (Command.PREVIOUS, Command.NEXT):
            step = 1 if command == Command.NEXT else -1
            self._move_to(_SHELVES[(_SHELVES.index(self._shelf) + step) % len(_SHELVES)])
        else:
            super().obey(command)
        if self.focus in _SHELVES:
            is_arriving = command in (Command.UP, Command.DOWN)
            self._shelf = self.focus = self._shelf if is_arriving else self.focus

    def cells(self, item: Item) -> list[Cell]:
        if self._shelf == _SELL:
            name = f"{self.profile.bag[item.name]} {item.name}"
            return [Cell(name, 76, 204, INK), self._change(item, 284, 400)]
        if item not in hub.stock(self.profile):
            return [Cell(item.name, 76, 204, look.FADED), Cell(_key_to(item), 284, 470, look.FADED)]
        ink = ACCENT if item.price <= self.profile.gold else look.WARNING
        price = Cell(f"{item.price:,} gold", 568, 96, ink)
        return [Cell(item.name, 76, 204, INK), self._change(item, 284, 280), price]

    def offers(self, item: Item) -> list[Offer]:
        name = item.name
        if self._shelf == _SELL:
            sell = partial(self.attempt, lambda own: hub.sell(own, name), f"Sold {name}")
            return [Offer(f"Sell: {hub.offer(self.profile, name):,} gold", 164, sell)]
        if item not in hub.stock(self.profile):
            return [Offer("Locked", 84, partial(self.refuse, f"{_key_to(item)}."), True)]
        buy = partial(self.attempt, lambda own: hub.buy(own, name), f"{name} is in your bag")
        wear = partial(self.attempt, lambda own: hub.buy(own, name, wears=True), f"You wear {name}")
        is_dear = item.price > self.profile.gold
        if name in self.profile.gear:
            wear = partial(self.refuse, f"You wear {name} already.")
        is_idle = is_dear or name in self.profile.gear
        return [Offer("Buy and Wear", 132, wear, is_idle), Offer("Buy", 56, buy, is_dear)]

    def explain(self, page: Page, item: Item | None) -> None:
        if item is None:
            page.text("You have no gear in your bag.", TABLE.center, 32, look.FADED)
            page.text("To sell what you wear, take it off first.", FOOT.center, 25, look.FADED)
            return
        x, y, worn = FOOT.left + 108, FOOT.top, hub.worn_in(self.profile, item.slot)
        look.write(page, f"{item.name}, {item.price:,} gold", (x, y + 24), 30, ACCENT, 700)
        what = (
            f"{item.style.capitalize()} weapon"
            if item.style
            else SLOT_NAMES[SLOTS.index(item.slot)]
        )
        look.write(page, f"{what}: {_bonuses(item)}", (x, y + 54), 23, INK, 700)
        now = f"You wear {worn.name}: {_bonuses(worn)}" if worn else "You wear nothing there."
        look.write(page, now, (x, y + 78), 23, look.FADED, 700)

    def _change(self, item: Item, left: float, width: float) -> Cell:
        """What wearing it would do."""
        worn = hub.worn_in(self.profile, item.slot) or ITEMS[NO_ITEM]
        if worn == item:
            return Cell("You wear this", left, width, look.FADED)
        gains = [getattr(item, stat) - getattr(worn, stat) for stat in STATS]
        ink = GOOD if min(gains) >= 0 else INK if max(gains) > 0 else look.WARNING
        return Cell(", ".join(filter(None, [_bonuses(item, worn), item.style])), left, width, ink)


def _bonuses(item: Item, over: Item = ITEMS[NO_ITEM]) -> str:
    gains = (getattr(item, stat) - getattr(over, stat) for stat in STATS)
    return ", ".join(f"{stat_words(n, own, '+')} {STATS[n]}" for n, own in enumerate(gains) if own)


def _key_to(item: Item) -> str:
    if not item.boss:
        return f"Takes the {words.rank_needed(item.tier)}"
    trophy = ITEMS[items.trophy_of(item.boss, Variant.BOSS)]
    return f"Sell a {trophy.name}, from the {ROSTER[KIND_CODES[item.boss]].dwelling}"
