"""The storage chest, beside the bag."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from ....sim.guild import hub
from ....sim.guild.codes import BAG_SLOTS, NO_ITEM
from ....sim.guild.items import ITEMS
from ....sim.guild.profile import Profile, Things
from ...page import Page
from ...widgets import Control
from .. import belongings
from . import look, plan, slots
from .counter import Counter, Visit

_BAG = slots.Grid("Bag", belongings.grid(FRect(32, 210, 500, 0), 8, BAG_SLOTS))
_CHEST = slots.Grid("Chest", belongings.grid(FRect(32, 480, 832, 0), 20, hub.CHEST_SLOTS))
_TOOLTIP = FRect(552, 210, 312, belongings.TOOLTIP_HEIGHT + 13)


class Chest(Counter):
    def __init__(self, visit: Visit) -> None:
        greeting = "What lies in here is never lost, whatever becomes of you."
        super().__init__(visit, plan.CHEST.name, plan.CHEST.keeper, greeting)

    @property
    def situation(self) -> object:
        """So that a double click moves one stack."""
        return self, self.profile

    def wares(self) -> list[Control]:
        return [
            *_BAG.controls(partial(self._move, self.profile.bag, hub.store, "Stored")),
            *_CHEST.controls(partial(self._move, self.profile.chest, hub.fetch, "Took")),
        ]

    def furnish(self, page: Page) -> None:
        profile, focus, item = self.profile, self.focused.label, NO_ITEM
        for grid, things in (_BAG, profile.bag), (_CHEST, profile.chest):
            grid.draw(page, things, focus)
            if stack := slots.stack_at(things, grid.slot_of(focus)):
                item = stack.item
        slots.draw_tooltip(page, _TOOLTIP, item, profile)
        help_line = "Click a stack, or choose it and press Enter or A, to move it across."
        page.text(help_line, (448, 778), 24, look.FADED)

    def _move(
        self, things: Things, deed: Callable[[Profile, str, int], Profile], done: str, slot: int
    ) -> None:
        if stack := slots.stack_at(things, slot):
            name, count = ITEMS[stack.item].name, stack.amount
            self.attempt(lambda own: deed(own, name, count), f"{done} {count} {name}")
