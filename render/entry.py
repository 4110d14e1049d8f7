"""One line of text that is being typed."""

from contextlib import suppress

import pygame
from pygame import FRect

from . import text
from .colours import ACCENT, INK, NIGHT, Colour, mix
from .page import Page

_PADDING = 8
_COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI


class Entry:
    """Its owner passes it events while it has the focus, and keeps Enter, Tab and Esc.

    It begins with all its text selected, so that typing replaces it.
    """

    def __init__(self, words: str = "", *, longest: int = 200, allowed: str | None = None) -> None:
        """With `allowed`, other characters are ignored."""
        self.text, self.caret, self.is_selected = words, len(words), bool(words)
        self._longest, self._allowed = longest, allowed
        self._first = 0  # the first character in view

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.TEXTINPUT:
            self.insert(event.text)
        elif event.type == pygame.KEYDOWN:
            self._on_key(event.key, bool(getattr(event, "mod", 0) & _COMMAND))

    def insert(self, words: str) -> None:
        fit = [c for c in words if c.isprintable() and (not self._allowed or c in self._allowed)]
        if fit:
            start, end = self._span(0)
            room = self._longest - len(self.text) + end - start
            self._replace(start, end, "".join(fit[: max(room, 0)]))

    def draw(self, page: Page, box: FRect, size: float = 24, edge: Colour = ACCENT) -> None:
        """Text too long for the box scrolls to keep the caret in view."""
        page.panel(box, NIGHT, edge, radius=5)
        inner, points = page.rect(box.inflate(-2 * _PADDING, -8)), round(size * page.scale)

        def width(start: int, end: int) -> int:
            words = self.text[start:end]
            return text.line(words, points, INK, 10**5).width if words else 0

        self._first = min(self._first, self.caret)
        while self._first < self.caret and width(self._first, self.caret) > inner.width:
            self._first += 1
        caret = inner.left + width(self._first, self.caret)
        if self.is_selected:
            selection = inner.left, inner.top, caret - inner.left, inner.height
            page.canvas.fill(mix(NIGHT, ACCENT, 0.35), selection)
        image = text.line(self.text[self._first :], points, INK, 10**5)
        place = image.get_rect(midleft=inner.midleft)
        page.canvas.blit(image, place, (0, 0, inner.width, image.height))
        page.canvas.fill(ACCENT, (caret, inner.top, max(1, round(1.5 * page.scale)), inner.height))

    def _on_key(self, key: int, is_command: bool) -> None:
        moves = {
            pygame.K_LEFT: 0 if self.is_selected else self.caret - 1,
            pygame.K_RIGHT: self.caret + 1,
            pygame.K_HOME: 0,
            pygame.K_END: len(self.text),
        }
        if key in moves:
            self.caret, self.is_selected = min(max(moves[key], 0), len(self.text)), False
        elif key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            self._replace(*self._span(1 if key == pygame.K_DELETE else -1), "")
        elif is_command and key == pygame.K_a:
            self.caret, self.is_selected = len(self.text), bool(self.text)
        elif is_command:
            with suppress(pygame.error):  # there may be no clipboard
                if key == pygame.K_v:
                    self.insert(pygame.scrap.get_text())
                elif key == pygame.K_c:
                    pygame.scrap.put_text(self.text)

    def _span(self, reach: int) -> tuple[int, int]:
        """The selection, or else `reach` characters from the caret."""
        if self.is_selected:
            return 0, len(self.text)
        return max(self.caret + min(reach, 0), 0), self.caret + max(reach, 0)

    def _replace(self, start: int, end: int, words: str) -> None:
        self.text = self.text[:start] + words + self.text[end:]
        self.caret, self.is_selected = start + len(words), False
