"""Asks for a file's path, which can be typed, pasted or dropped on the window."""

from collections.abc import Callable

import pygame
from pygame import FRect

from ...sim import UserError
from ..colours import BAD, MUTED, NIGHT
from ..entry import Entry
from ..form import Form
from ..keyboard import pressed
from ..page import Page
from ..shell import Action
from ..widgets import Control, button_row

_FORM_KEYS = (pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER, pygame.KSCAN_ESCAPE, pygame.KSCAN_TAB)


class PathPrompt(Form):
    """It stays, and shows why, if `accept` raises a `UserError`."""

    size = (880, 480)

    def __init__(
        self, verb: str, about: str, path: str, accept: Callable[[str], None], back: Action
    ) -> None:
        super().__init__(verb, escape=back)
        self._verb, self._about, self._accept = verb, about, accept
        self._entry, self._problem = Entry(path, longest=1000), ""
        self._buttons = button_row({verb: self._submit, "Cancel": back}, FRect(190, 390, 500, 56))

    def controls(self) -> list[Control]:
        return [*self._buttons]

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.DROPFILE:
            self._entry = Entry(event.file, longest=1000)
        elif event.type == pygame.TEXTINPUT and event.text == " " and self._entry.is_selected:
            return  # the key that pressed the button which led here
        elif event.type == pygame.TEXTINPUT or pressed(event) not in (None, *_FORM_KEYS):
            self._entry.handle(event)
            self.focus = self._verb
        elif hasattr(event, "pad") or not hasattr(event, "command"):  # no repeats of typed letters
            super().handle(event)

    def decorate(self, page: Page) -> None:
        page.canvas.fill(NIGHT)
        page.text(self._verb, (440, 60), 60)
        page.paragraph(self._about, FRect(40, 112, 800, 0), 26, MUTED, most=2)
        self._entry.draw(page, FRect(40, 180, 800, 52), 27)
        page.paragraph(self._problem, FRect(40, 250, 800, 0), 25, BAD, most=5)

    def _submit(self) -> None:
        try:
            self._accept(self._entry.text)
        except UserError as error:
            self._problem = str(error)
