"""A heading, a few lines, options and buttons, over a screen that stands still."""

from collections.abc import Callable, Mapping, Sequence

import pygame
from pygame import FRect

from .art import Art
from .colours import EDGE, INK, MUTED, NIGHT, Colour
from .form import Form
from .page import Page
from .shell import Action, Screen
from .widgets import Button, Choice, Control, Option

_WIDTH = 520
_MARGIN = 36
_HEADING, _LINE, _OPTION, _BUTTON, _PICTURE = 66, 36, 52, 62, 110  # heights
_DIMMED = (120, 120, 130)


class Dialog(Form):
    def __init__(
        self,
        behind: Screen,
        heading: str,
        colour: Colour,
        lines: Sequence[str],
        buttons: Mapping[str, Action],
        *,
        escape: Action | None,
        picture: Art | None = None,
        options: Callable[[], Sequence[Option]] = tuple,
    ) -> None:
        super().__init__(next(iter(buttons)), escape)
        self._behind, self._heading, self._colour = behind, heading, colour
        self._lines, self._buttons, self._picture = lines, buttons, picture
        self._options = options
        self._backdrop = pygame.Surface((0, 0))
        content = _HEADING + _LINE * len(lines) + _BUTTON * len(buttons) + _PICTURE * bool(picture)
        self._box = FRect(0, 0, _WIDTH, content + _OPTION * len(options()) + 2 * _MARGIN)
        self._box.center = 0, 0

    def controls(self) -> list[Control]:
        left, width = self._box.left + _MARGIN, _WIDTH - 2 * _MARGIN
        top, options = self._box.bottom - _MARGIN - _BUTTON * len(self._buttons), self._options()
        choices = [
            Choice(option, FRect(left, top + _OPTION * row + 4, width, _OPTION - 6))
            for row, option in enumerate(options, -len(options))
        ]
        buttons = [
            Button(label, FRect(left, top + _BUTTON * row + 12, width, _BUTTON - 12), press)
            for row, (label, press) in enumerate(self._buttons.items())
        ]
        return [*choices, *buttons]

    def lay_out(self, canvas: pygame.Surface) -> Page:
        """Around the middle. In a small window it takes more of the room, to stay readable."""
        fitting = min(canvas.width / (_WIDTH + 40), canvas.height / (self._box.height + 30))
        return Page(canvas, min(fitting, max(canvas.height / 880, 0.7)), canvas.get_rect().center)

    def decorate(self, page: Page) -> None:
        if self._backdrop.size != page.canvas.size:
            self._backdrop = pygame.Surface(page.canvas.size, depth=32)
            self._behind.draw(self._backdrop)
            self._backdrop.fill(_DIMMED, special_flags=pygame.BLEND_MULT)
        page.canvas.blit(self._backdrop)
        page.panel(self._box, NIGHT, EDGE, radius=16)

        x, y, width = self._box.centerx, self._box.top + _MARGIN, _WIDTH - 2 * _MARGIN
        if self._picture:
            page.art(self._picture, (x, y + 42), 42 / self._picture.reach)
            y += _PICTURE
        page.text(self._heading, (x, y + 22), 64, self._colour, width=width)
        for row, line in enumerate(self._lines):
            size, ink = (26, MUTED) if row else (32, INK)
            page.text(line, (x, y + _HEADING + _LINE * row + 10), size, ink, width=width)
