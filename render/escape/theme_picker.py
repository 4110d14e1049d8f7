"""A card for each theme, of which a new room takes one."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import FRect

from ...sim.escape import Theme
from ..cards import Card, Pager
from ..colours import NIGHT
from ..form import Form
from ..page import Page
from ..shell import Action
from ..widgets import Button, Control
from .pictures import cover_art

_ACROSS, _DOWN = 3, 2


class ThemePicker(Form):
    size = (880, 770)

    def __init__(
        self, themes: Sequence[Theme], choose: Callable[[str], None], back: Action
    ) -> None:
        super().__init__("", escape=back)
        self._pager, self._choose = Pager(themes, _ACROSS * _DOWN), choose
        self._back = Button("Back", FRect(586, 696, 264, 52), back)

    def controls(self) -> list[Control]:
        cards = []
        for position, theme in enumerate(self._pager.shown):
            (row, column), about = divmod(position, _ACROSS), theme.about
            box = FRect(30 + 278 * column, 100 + 294 * row, 264, 280)
            words = about.description + f" ({about.difficulty})" * bool(about.difficulty)
            press = partial(self._choose, theme.id)
            cards.append(Card(theme.id, box, press, cover_art(theme), about.name, words))
        return [*cards, *self._pager.choices(FRect(30, 696, 264, 52)), self._back]

    def handle(self, event: pygame.Event) -> None:
        self._pager.handle(event)
        super().handle(event)

    def decorate(self, page: Page) -> None:
        page.canvas.fill(NIGHT)
        page.text("Choose a Theme", (440, 52), 60)
