"""A station's table of items: a row for each, with its buttons on the right."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import FRect

from ....sim.guild.items import Item
from ...art import Art
from ...cards import Pager
from ...colours import ACCENT, Colour, mix
from ...page import Page
from ...shell import Action
from ...widgets import Control
from ..art import icon
from . import look
from .counter import Counter, Visit

_PITCH, _ROWS = 39, 12
TABLE = FRect(32, 218, 832, _PITCH * _ROWS)
FOOT = FRect(32, 692, 832, 120)


class Cell(NamedTuple):
    words: str
    left: float
    width: float
    ink: Colour


class Offer(NamedTuple):
    words: str
    width: float
    press: Action
    is_faint: bool = False


class Listing(Counter):
    def __init__(self, visit: Visit, heading: str, portrait: Art, greeting: str) -> None:
        super().__init__(visit, heading, portrait, greeting)
        self._pager: Pager[Item] = Pager([], _ROWS)
        self._row = 0  # the one that the foot tells of

    @property
    def situation(self) -> object:
        """So that a double click does not reach the item that has moved up."""
        return self, [*self._pager.things]

    @property
    def focused(self) -> Control:
        """When its row is gone, the focus goes to the way out, where it can sell nothing."""
        controls = self.controls()
        return next((own for own in controls if own.label == self.focus), controls[-1])

    @abstractmethod
    def listed(self) -> list[Item]: ...

    @abstractmethod
    def cells(self, item: Item) -> Sequence[Cell]: ...

    @abstractmethod
    def offers(self, item: Item) -> Sequence[Offer]: ...

    @abstractmethod
    def explain(self, page: Page, item: Item | None) -> None:
        """Fill the foot. None stands for an empty table."""

    def wares(self) -> list[Control]:
        if (listed := self.listed()) != self._pager.things:
            self._pager.things = listed
            if not self._pager.shown:
                self._pager.turn_to(0)
        chips: list[Control] = []
        for row, item in enumerate(self._pager.shown):
            offers = self.offers(item)
            left = TABLE.right - sum(offer.width + 5 for offer in offers)
            for column, offer in enumerate(offers):
                box = FRect(left, _row_box(row).top + 3, offer.width, _PITCH - 9)
                chips.append(
                    look.Chip(f"{row} {column}", box, offer.press, offer.words, offer.is_faint)
                )
                left = box.right + 5
        return [*chips, *self._pager.choices(FRect(634, 772, 224, 34))]

    def handle(self, event: pygame.Event) -> None:
        focus = self.focus
        self._pager.handle(event)
        super().handle(event)
        if self.focus != focus and (row := self.focus.partition(" ")[0]).isdecimal():
            self._row = int(row)
        elif event.type == pygame.MOUSEMOTION and self.page:
            place = self.page.from_pixels(event.pos)
            if TABLE.collidepoint(place):
                self._row = int((place.y - TABLE.top) // _PITCH)

    def furnish(self, page: Page) -> None:
        self.wares()  # which brings the pager up to date
        shown = self._pager.shown
        told = shown[min(self._row, len(shown) - 1)] if shown else None
        for row, item in enumerate(shown):
            box = _row_box(row)
            page.panel(box, mix(look.PLATE, ACCENT, 0.12 * (item == told)), radius=6)
            look.picture(page, icon(item), (box.left + 22, box.centery), 17)
            for said, left, width, ink in self.cells(item):
                look.write(page, said, (left, box.centery), 23, ink, width)
        page.panel(FOOT, look.SOOT, look.TRIM)
        if told:
            look.picture(page, icon(told), (FOOT.left + 52, FOOT.centery), 40)
        self.explain(page, told)


def _row_box(row: int) -> FRect:
    return FRect(TABLE.left, TABLE.top + _PITCH * row, TABLE.width, _PITCH - 3)
