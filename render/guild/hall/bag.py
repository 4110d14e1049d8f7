"""The bag and the ten equipment slots."""

import pygame
from pygame import FRect

from ....sim.guild import hub
from ....sim.guild.codes import BAG_SLOTS, NO_ITEM, SLOTS
from ....sim.guild.items import ITEMS
from ...colours import GOOD
from ...commands import Command
from ...form import is_click
from ...page import Page
from ...widgets import Control
from .. import belongings
from ..bag_screen import CLICK_SECONDS, CLICKS
from ..bindings import Verb
from . import look, slots
from .counter import Counter, Visit
from .keepers import hero_of

_ROWS = len(SLOTS) // 2
_WORN = slots.Grid(
    "Worn", [FRect(x, 184 + 78 * row, 72, 72) for x in (32, 380) for row in range(_ROWS)]
)
_BAG = slots.Grid("Bag", belongings.grid(FRect(32, 624, 832, 0), 12, BAG_SLOTS))
_PORTRAIT = FRect(114, 184, 256, 384)
_STATS, _TOOLTIP = FRect(472, 184, 392, 72), FRect(472, 266, 392, belongings.TOOLTIP_HEIGHT)


class Bag(Counter):
    def __init__(self, visit: Visit) -> None:
        greeting = "Click an item three times, or press Enter or A, to put it on or take it off."
        super().__init__(visit, "Bag and Gear", hero_of(visit.career.profile), greeting)
        self.focus = _BAG.labels[0]
        self._clicks, self._since_click = 0, 0.0  # on the slot that has the focus
        self._is_clicking = False

    def wares(self) -> list[Control]:
        return [*_WORN.controls(lambda _: self._swap()), *_BAG.controls(lambda _: self._swap())]

    def handle(self, event: pygame.Event) -> None:
        if Verb.of(event) == (Verb.BAG, True):
            self.obey(Command.BACK)
            return
        focus = self.focus
        self._is_clicking = is_click(event)
        if self._is_clicking:  # which may be on another slot than the last
            super().handle(pygame.Event(pygame.MOUSEMOTION, pos=event.pos))
        else:
            super().handle(event)
        if self.focus != focus:
            self._clicks = 0
        if self._is_clicking:
            super().handle(event)

    def update(self, seconds: float) -> bool:
        self._since_click += seconds
        has_lapsed = self._clicks > 0 and self._since_click > CLICK_SECONDS
        self._clicks *= not has_lapsed
        return has_lapsed

    def furnish(self, page: Page) -> None:
        profile = self.profile
        page.panel(_PORTRAIT, look.PLATE, look.TRIM)
        page.art(hero_of(profile), (_PORTRAIT.centerx, _PORTRAIT.centery + 100), 3)
        belongings.draw_worn(page, _WORN.boxes, slots.worn_by(profile), _WORN.slot_of(self.focus))
        _BAG.draw(page, profile.bag, self.focus)
        page.panel(_STATS, look.SOOT, look.PLATE)
        belongings.draw_stats(page, _STATS, [*hub.stats_of(profile).values()])
        slots.draw_tooltip(page, _TOOLTIP, self._chosen(), profile)
        for click in range(CLICKS * bool(self._clicks)):
            box = self.focused.box
            pip = FRect(box.centerx - 22 + 16 * click, box.top - 6, 12, 12)
            page.panel(pip, GOOD if click < self._clicks else look.TRIM, look.SOOT, 6)

    def _chosen(self) -> int:
        if (slot := _WORN.slot_of(self.focus)) >= 0:
            return slots.worn_by(self.profile)[slot]
        stack = slots.stack_at(self.profile.bag, _BAG.slot_of(self.focus))
        return stack.item if stack else NO_ITEM

    def _swap(self) -> None:
        if not (name := ITEMS[self._chosen()].name):
            return
        self._clicks, self._since_click = (self._clicks + 1) % CLICKS * self._is_clicking, 0
        if self._clicks:
            return
        if self.focus in _WORN.labels:
            self.attempt(lambda own: hub.unequip(own, name), f"{name} is in your bag")
        else:
            self.attempt(lambda own: hub.equip(own, name), f"You wear {name}")
