"""The open bag: what is carried and worn, and the three clicks that equip or drop."""

from collections.abc import Callable, Sequence

import pygame
from pygame import FRect, Vector2
from pygame.typing import Point

from ...sim.guild import Action, Event
from ...sim.guild.bag import HANDLING_TICKS
from ...sim.guild.codes import BAG_SLOTS, NO_ITEM, SLOTS
from ...sim.guild.items import ITEMS
from ..colours import ACCENT, BAD, EDGE, GOOD, INK, MUTED, NIGHT, PANEL
from ..keyboard import Steer
from ..page import Page
from . import belongings
from .bindings import Verb
from .moment import Happening, Moment

CLICKS = 3
CLICK_SECONDS = 0.9  # after which the count begins again
_SIZE = 680, 520
_PANEL = FRect(10, 10, 660, 500)
_CLOSE = FRect(580, 20, 76, 30)
_BOXES = (  # the bag's slots, and then the equipment's
    *belongings.grid(FRect(24, 60, 380, 0), 6, BAG_SLOTS),
    *belongings.grid(FRect(24, 352, 316, 0), 5, len(SLOTS)),
)
_SIDE = FRect(418, 60, 238, belongings.TOOLTIP_HEIGHT)


class BagScreen:
    moment: Moment

    def __init__(self) -> None:
        self.is_open = False
        self._chosen = 0  # one of the boxes
        self._deed, self._clicks, self._since_click = Action.EQUIP, 0, 0.0
        self._item, self._tries = NO_ITEM, 0  # of a deed that is confirmed, and not yet done
        self._words = ""
        self._page: Page | None = None

    def toggle(self) -> None:
        self.is_open, self._clicks, self._words = not self.is_open, 0, ""

    def see(self, moment: Moment, news: Sequence[Happening]) -> None:
        self.moment = moment
        for own in news:
            if own.kind in (Event.EQUIPPED, Event.DROPPED):
                verb = "Equipped" if own.kind == Event.EQUIPPED else "Dropped"
                self._tries, self._words = 0, f"{verb} {ITEMS[own.target].name}."

    def elapse(self, seconds: float) -> bool:
        self._since_click += seconds
        has_lapsed = self._clicks > 0 and self._since_click > CLICK_SECONDS
        self._clicks *= not has_lapsed
        return has_lapsed

    def action(self) -> int | None:
        """A deed is asked for until it is done, since the hero's hands may still be busy."""
        slots = self.moment.scene["bag_slots"].tolist()
        if not self._tries or self._item not in slots:
            self._tries = 0
            return None
        self._tries -= 1
        self._words = "" if self._tries else "That cannot be done here and now."
        return int(self._deed + slots.index(self._item))

    def point(self, pixel: Point) -> bool:
        """Returns whether a slot is there."""
        place = self._page.from_pixels(pixel) if self._page else Vector2(-1)
        under = [slot for slot, box in enumerate(_BOXES) if box.inflate(4, 4).collidepoint(place)]
        if under:
            self._choose(under[0])
        return bool(under)

    def click(self, pixel: Point, deed: int) -> None:
        if self.point(pixel):
            self.press(deed)
        elif self._page:
            place = self._page.from_pixels(pixel)
            if _CLOSE.collidepoint(place) or not _PANEL.collidepoint(place):
                self.toggle()

    def move(self, push: Steer) -> None:
        """To the nearest slot that way, past the rest of a wide trophy."""
        here, own = Vector2(_BOXES[self._chosen].center), self._slots()
        ways = {n: Vector2(box.center) - here for n, box in enumerate(_BOXES) if n not in own}
        costs = {
            n: way.length() + 2 * abs(way.cross(push))
            for n, way in ways.items()
            if way.dot(push) > 1
        }
        self._choose(min(costs, key=costs.__getitem__, default=self._chosen))

    def press(self, deed: int) -> None:
        item = self._chosen_item()
        if not item or self._tries:
            return
        self._words = self._objection(item, deed)
        self._clicks = 0 if self._words else 1 + self._clicks * (deed == self._deed)
        self._deed, self._since_click = deed, 0
        if self._clicks == CLICKS:
            self._clicks, self._item, self._tries = 0, item, HANDLING_TICKS + 1

    def draw(self, canvas: pygame.Surface, label: Callable[[Verb], str]) -> None:
        scale = min(
            canvas.width / _SIZE[0], canvas.height / _SIZE[1], max(min(canvas.size) / 760, 1)
        )
        page = self._page = Page(canvas, scale, (Vector2(canvas.size) - Vector2(_SIZE) * scale) / 2)
        scene, used = self.moment.scene, BAG_SLOTS - self.moment.free_slots
        worn, stacks = scene["worn"].tolist(), belongings.stacks_of(scene["bag"])
        page.panel(_PANEL, PANEL, EDGE, 12)
        page.text(f"Bag: {used} of {BAG_SLOTS} slots", (24, 37), 28, anchor="midleft")
        page.panel(_CLOSE, NIGHT, EDGE)
        page.text("Close", _CLOSE.center, 22)
        page.text("Worn", (24, 334), 26, anchor="midleft")
        belongings.draw_stacks(page, _BOXES[:BAG_SLOTS], stacks, self._chosen)
        belongings.draw_worn(page, _BOXES[BAG_SLOTS:], worn, self._chosen - BAG_SLOTS)
        belongings.draw_stats(page, FRect(352, 356, 308, 44), scene["hero_stats"].tolist())
        if item := self._chosen_item():
            belongings.draw_tooltip(page, _SIDE, item, worn)
        page.paragraph(self._words, FRect(420, 244, 236, 66), 22, ACCENT)
        for y, deed, button, verb in (
            (430, "Equip", "left", Verb.ATTACK),
            (456, "Drop", "right", Verb.DROP),
        ):
            page.text(deed, (362, y), 21, anchor="midleft")
            page.text(
                f"3 {button} clicks, or 3 x {label(verb)}", (416, y), 21, MUTED, anchor="midleft"
            )
        page.text("The dungeon waits while the bag is open.", (340, 493), 19, MUTED)
        if self._clicks:
            self._draw_clicks(page)

    def _draw_clicks(self, page: Page) -> None:
        words, colour = ("Equip", GOOD) if self._deed == Action.EQUIP else ("Drop", BAD)
        slot = _BOXES[self._chosen]
        box = FRect(0, 0, 112, 26).move_to(midtop=(slot.centerx, slot.bottom + 2)).clamp(_PANEL)
        page.panel(box, NIGHT, colour)
        page.text(words, (box.left + 8, box.centery), 21, INK, anchor="midleft")
        for click in range(CLICKS):
            pip = FRect(box.left + 58 + 16 * click, box.centery - 6, 12, 12)
            page.panel(pip, colour if click < self._clicks else EDGE, radius=6)

    def _objection(self, item: int, deed: int) -> str:
        if self._chosen >= BAG_SLOTS:
            return "To take this off, equip something in its place."
        if deed == Action.EQUIP and not ITEMS[item].slot:
            return "A trophy cannot be worn. Sell it at the guild."
        return "You cannot move a finger just now." * bool(self.moment["hero_frozen_for"])

    def _choose(self, slot: int) -> None:
        if slot not in self._slots():
            self._clicks, self._words = 0, ""
        self._chosen = slot

    def _slots(self) -> Sequence[int]:
        """All that the chosen thing takes."""
        stacks = belongings.stacks_of(self.moment.scene["bag"])
        return next((own.slots for own in stacks if self._chosen in own.slots), [self._chosen])

    def _chosen_item(self) -> int:
        return int([*self.moment.scene["bag_slots"], *self.moment.scene["worn"]][self._chosen])
