"""Controls that exist by being drawn: each drawing says anew what can be clicked and typed in."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import pygame
from pygame import FRect, Vector2

from ..colours import ACCENT, EDGE, INK, MUTED, NIGHT, PANEL, mix
from ..entry import Entry
from ..page import Page
from .fields import Number, Press, Text

TEXT = 22  # the usual size
RAISED = mix(PANEL, EDGE, 0.55)
_WHEEL_STEP = 56


@dataclass(frozen=True)
class Spot:
    box: FRect
    action: Callable[[], None] | None
    hint: str


@dataclass
class Scroll:
    box: FRect
    offset: float = 0
    height: float = 0  # of the content, as last drawn

    def move(self, by: float) -> None:
        self.offset = max(min(self.offset + by, self.height - self.box.height), 0)


class Ui:
    def __init__(self) -> None:
        self.page = Page(pygame.Surface((1, 1)), 1)
        self.pointer = Vector2(-1, -1)  # in the page's units
        self.entry: Entry | None = None
        self.focus: str | None = None  # the key of the field that is being typed in
        self.is_covered = False  # what is now drawn lies under a question
        self._inputs: dict[str, Text | Number] = {}
        self._spots: list[Spot] = []
        self._scrolls: dict[str, Scroll] = {}
        self._shown_scrolls: list[Scroll] = []
        self._within: Scroll | None = None
        self.seeks_focus = False

    def begin(self, page: Page, *, is_covered: bool) -> None:
        self.page, self.is_covered = page, is_covered
        self._inputs, self._spots, self._shown_scrolls = {}, [], []

    def end(self, *, wants_focus: bool) -> None:
        if self.focus not in self._inputs:
            self.type_in(next(iter(self._inputs), None) if wants_focus else None)

    def spot(self, box: FRect, action: Callable[[], None] | None = None, hint: str = "") -> bool:
        """Returns whether the pointer is on it."""
        box = box.clip(self._within.box) if self._within else box
        self._spots.append(Spot(box, action, hint))
        return not self.is_covered and box.collidepoint(self.pointer)

    @property
    def hint(self) -> str:
        return next((spot.hint for spot in self._pointed_at() if spot.hint), "")

    def click(self) -> None:
        if action := next((spot.action for spot in self._pointed_at() if spot.action), None):
            action()

    def turn_wheel(self, clicks: float) -> None:
        for scroll in self._shown_scrolls:
            if scroll.box.collidepoint(self.pointer):
                scroll.move(-clicks * _WHEEL_STEP)

    @contextmanager
    def scrolling(self, name: str, box: FRect, height: float) -> Iterator[float]:
        """For content of that height. It gives the place of the content's top."""
        scroll = self._within = self._scrolls.setdefault(name, Scroll(box))
        scroll.box, scroll.height = box, height
        scroll.move(0)
        self._shown_scrolls.append(scroll)
        self.page.canvas.set_clip(self.page.rect(box))
        yield box.top - scroll.offset
        self.page.canvas.set_clip(None)
        self._within = None
        if height > box.height + 1:
            share, track = box.height / height, FRect(box.right, box.top, 10, box.height)
            bar = FRect(box.right + 3, box.top + scroll.offset * share, 4, box.height * share)
            self.spot(track, lambda: scroll.move((self.pointer.y - bar.centery) / share))
            self.page.panel(bar, MUTED, radius=2)

    def is_in_view(self, box: FRect) -> bool:
        return self._within is None or self._within.box.colliderect(box)

    def button(self, press: Press, box: FRect) -> None:
        is_hot = self.spot(box, press.action, press.hint)
        fill, ink = (ACCENT, NIGHT) if press.is_main else (RAISED, INK)
        if press.action is None:
            fill, ink = mix(PANEL, EDGE, 0.2), mix(PANEL, MUTED, 0.6)
        self.page.panel(box, mix(fill, INK, 0.14 * (is_hot and bool(press.action))), radius=5)
        self.page.text(press.label, box.center, TEXT, ink, width=box.width - 4)

    def input(self, key: str, field: Text | Number, box: FRect) -> None:
        if not self.is_covered:
            self._inputs[key] = field
        if self.entry and key == self.focus:
            if self._within and self.seeks_focus:
                self._within.move(box.top - box.clamp(self._within.box).top)
            self.seeks_focus = False
            self.spot(box, lambda: self.type_in(key))
            self.entry.draw(self.page, box, TEXT)
        elif self.is_in_view(box):
            is_hot = self.spot(box, lambda: self.type_in(key))
            self.page.panel(box, NIGHT, MUTED if is_hot else EDGE, radius=5)
            words, ink = field.words, INK
            if isinstance(field, Number):
                words, ink = words + field.unit, field.colour
            place = box.left + 8, box.centery
            self.page.text(words, place, TEXT, ink, anchor="midleft", width=box.width - 10)

    def type_in(self, key: str | None) -> None:
        """None stops the typing, and drops what was typed."""
        field = self._inputs.get(key or "")
        self.focus, self.seeks_focus = key, True
        self.entry = Entry(field.words, longest=field.longest) if field else None

    def commit(self) -> None:
        """Pass on what was typed. If that is refused, the typing goes on."""
        field = self._inputs.get(self.focus or "")
        if field and self.entry and self.entry.text != field.words:
            field.enter(self.entry.text)
        self.type_in(None)

    def tab(self, step: int) -> None:
        keys = [*self._inputs]
        position = keys.index(self.focus) + step if self.focus in keys else min(step, 0)
        self.commit()
        self.type_in(keys[position % len(keys)] if keys else None)

    def nudge(self, steps: int) -> None:
        field = self._inputs.get(self.focus or "")
        if isinstance(field, Number) and self.entry:
            words = f"{field.read(self.entry.text) + steps * field.step:.10g}"
            field.enter(words)
            self.entry = Entry(words, longest=field.longest)

    def _pointed_at(self) -> list[Spot]:
        return [spot for spot in reversed(self._spots) if spot.box.collidepoint(self.pointer)]
