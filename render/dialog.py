"""A heading, a few lines and some buttons over a game that stands still."""

from collections.abc import Mapping, Sequence

import pygame
from pygame import FRect

from .art import Art
from .colours import EDGE, INK, MUTED, NIGHT, Colour
from .form import Action, Button, Control, Form
from .page import Page
from .shell import Screen

_WIDTH = 480
_MARGIN = 36
_HEADING, _LINE, _BUTTON, _PICTURE = 66, 36, 62, 110  # heights
_DIMMED = (120, 120, 130)


class Dialog(Form):
    size = (620, 880)

    def __init__(
        self,
        behind: Screen,
        heading: str,
        colour: Colour,
        lines: Sequence[str],
        buttons: Mapping[str, Action],
        *,
        escape: Action,
        picture: Art | None = None,
    ) -> None:
        super().__init__(next(iter(buttons)), escape)
        self._behind, self._heading, self._colour = behind, heading, colour
        self._lines, self._buttons, self._picture = lines, buttons, picture
        content = _HEADING + _LINE * len(lines) + _BUTTON * len(buttons) + _PICTURE * bool(picture)
        self._box = FRect(0, 0, _WIDTH, content + 2 * _MARGIN)
        self._box.center = self.size[0] / 2, self.size[1] / 2

    def controls(self) -> list[Control]:
        left, width = self._box.left + _MARGIN, _WIDTH - 2 * _MARGIN
        top = self._box.bottom - _MARGIN - _BUTTON * len(self._buttons) + 12
        return [
            Button(label, FRect(left, top + _BUTTON * row, width, _BUTTON - 12), press)
            for row, (label, press) in enumerate(self._buttons.items())
        ]

    def decorate(self, page: Page) -> None:
        self._behind.draw(page.canvas)
        veil = pygame.Surface(page.canvas.size, depth=32)
        veil.fill(_DIMMED)
        page.canvas.blit(veil, special_flags=pygame.BLEND_MULT)
        page.panel(self._box, NIGHT, EDGE, radius=16)

        x, y, width = self._box.centerx, self._box.top + _MARGIN, _WIDTH - 2 * _MARGIN
        if self._picture:
            page.art(self._picture, (x, y + 42), 42 / self._picture.reach)
            y += _PICTURE
        page.text(self._heading, (x, y + 22), 64, self._colour, width=width)
        for row, line in enumerate(self._lines):
            size, ink = (26, MUTED) if row else (32, INK)
            page.text(line, (x, y + _HEADING + _LINE * row + 10), size, ink, width=width)
