"""Large buttons with a picture, and forms that have more of something than fits one page."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

import pygame
from pygame import FRect

from . import text
from .art import Art
from .colours import ACCENT, EDGE, INK, MUTED, PANEL, mix
from .commands import Command, command_of
from .page import Page
from .shell import Action
from .widgets import Choice, Option

Thing = TypeVar("Thing")
_WORDS_HEIGHT = 118


@dataclass(frozen=True)
class Card:
    label: str
    box: FRect
    press: Action
    picture: Art | None
    heading: str
    words: str
    inset: float = 10  # around the picture

    def draw(self, page: Page, has_focus: bool) -> None:
        box = self.box
        page.panel(box, mix(PANEL, ACCENT, 0.1 * has_focus), ACCENT if has_focus else EDGE, 12)
        above = FRect(box.topleft, (box.width, box.height - _WORDS_HEIGHT))
        if self.picture:
            place_art(page, self.picture, above.inflate(-2 * self.inset, -2 * self.inset))
        left, width, ink = box.left + 14, box.width - 28, ACCENT if has_focus else INK
        size = min(max(30 * (width - 6) / text.line(self.heading, 30, INK, 1000).width, 22), 30)
        page.text(self.heading, (left, above.bottom + 12), size, ink, anchor="midleft", width=width)
        page.paragraph(self.words, FRect(left, above.bottom + 30, width, 0), 21, MUTED, most=4)


def place_art(page: Page, art: Art, box: FRect) -> None:
    """As large as fits, and cut off at its own edge."""
    scale = min(box.width / art.aspect, box.height) / 2 / art.reach
    own = FRect(0, 0, 2 * art.reach * art.aspect * scale, 2 * art.reach * scale)
    page.canvas.set_clip(page.rect(own.move_to(center=box.center)))
    page.art(art, box.center, scale)
    page.canvas.set_clip(None)


class Pager(Generic[Thing]):
    def __init__(self, things: Sequence[Thing], per_page: int) -> None:
        self.things, self._per_page, self._page = things, per_page, 0

    @property
    def shown(self) -> Sequence[Thing]:
        return self.things[self._page * self._per_page :][: self._per_page]

    @property
    def _pages(self) -> int:
        return max(math.ceil(len(self.things) / self._per_page), 1)

    def turn(self, step: int) -> None:
        self._page = (self._page + step) % self._pages

    def turn_to(self, position: int) -> None:
        self._page = position // self._per_page

    def handle(self, event: pygame.Event) -> None:
        """The wheel, Page Up and Page Down, and a gamepad's shoulders."""
        command = command_of(event)
        if event.type == pygame.MOUSEWHEEL:
            self._page = min(max(self._page - event.y, 0), self._pages - 1)
        elif command in (Command.PREVIOUS, Command.NEXT):
            self.turn(1 if command == Command.NEXT else -1)

    def choices(self, box: FRect) -> list[Choice]:
        """One, if there is more than one page."""
        option = Option("Page", f"{self._page + 1} of {self._pages}", self.turn)
        return [Choice(option, box, label_width=80)] * (self._pages > 1)
