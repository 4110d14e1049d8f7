"""Screens of buttons and choices, worked by keyboard or mouse."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

import pygame
from pygame import FRect, Vector2

from .art import Art
from .colours import ACCENT, EDGE, INK, MUTED, NIGHT, PANEL, Colour, css, mix
from .keyboard import ARROWS, WASD, pressed, steer_of
from .page import Page
from .shell import Screen

Action: TypeAlias = Callable[[], None]

_CONFIRM = (pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER, pygame.KSCAN_SPACE)
_LABEL_WIDTH = 130
_ARROW_WIDTH = 40


@dataclass(frozen=True)
class Button:
    label: str
    box: FRect
    press: Action

    def click(self, place: Vector2) -> None:
        self.press()

    def draw(self, page: Page, has_focus: bool) -> None:
        fill, edge, ink = (ACCENT, None, NIGHT) if has_focus else (PANEL, EDGE, INK)
        page.panel(self.box, fill, edge)
        page.text(self.label, self.box.center, 30, ink, width=self.box.width - 20)


@dataclass(frozen=True)
class Choice:
    """A value between two arrows."""

    label: str
    box: FRect
    value: str
    turn: Callable[[int], None]  # by -1 or 1
    label_colour: Colour = MUTED

    @property
    def field(self) -> FRect:
        box = self.box
        return FRect(box.left + _LABEL_WIDTH, box.top, box.width - _LABEL_WIDTH, box.height)

    def press(self) -> None:
        self.turn(1)

    def click(self, place: Vector2) -> None:
        self.turn(-1 if place.x < self.field.left + 1.5 * _ARROW_WIDTH else 1)

    def draw(self, page: Page, has_focus: bool) -> None:
        field, y = self.field, self.box.centery
        page.panel(self.box, mix(PANEL, ACCENT, 0.07 * has_focus), ACCENT if has_focus else None)
        page.text(self.label, (self.box.left + 16, y), 26, self.label_colour, anchor="midleft")
        page.text(self.value, field.center, 27, width=field.width - 2 * _ARROW_WIDTH)
        stroke = css(ACCENT if has_focus else MUTED)
        arrow = Art(f'<path d="M-3-7 4 0-3 7" fill="none" stroke="{stroke}" stroke-width="3"/>', 10)
        page.art(arrow, (field.left + _ARROW_WIDTH / 2, y), degrees=180)
        page.art(arrow, (field.right - _ARROW_WIDTH / 2, y))


Control: TypeAlias = Button | Choice


class Form(Screen):
    """Controls on a page of `size` units. One has the focus, and is known by its label."""

    size = (880, 740)

    def __init__(self, focus: str, escape: Action | None) -> None:
        self._focus, self._escape = focus, escape
        self._page: Page | None = None  # as last drawn

    @abstractmethod
    def controls(self) -> list[Control]:
        """The controls as they now stand, in the order in which the keys visit them."""

    @abstractmethod
    def decorate(self, page: Page) -> None:
        """Draw all that lies behind the controls."""

    def handle(self, event: pygame.Event) -> None:
        if (scancode := pressed(event)) is not None:
            self._on_key(scancode)
        elif event.type == pygame.MOUSEMOTION:
            self._on_mouse(event.pos, is_click=False)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._on_mouse(event.pos, is_click=True)

    def draw(self, canvas: pygame.Surface) -> None:
        self._page = Page.fitted(canvas, self.size)
        self.decorate(self._page)
        for control in self.controls():
            control.draw(self._page, control.label == self._focus)

    def _on_key(self, scancode: int) -> None:
        controls = self.controls()
        position = [control.label for control in controls].index(self._focus)
        focused = controls[position]
        across, down = steer_of([scancode], (WASD, ARROWS))
        if scancode in _CONFIRM:
            focused.press()
        elif scancode == pygame.KSCAN_ESCAPE and self._escape:
            self._escape()
        elif across and isinstance(focused, Choice):
            focused.turn(across)
        else:
            self._focus = controls[(position + across + down) % len(controls)].label

    def _on_mouse(self, pixel: tuple[int, int], *, is_click: bool) -> None:
        if self._page is None:
            return
        place = self._page.from_pixels(pixel)
        for control in self.controls():
            if control.box.collidepoint(place):
                self._focus = control.label
                if is_click:
                    control.click(place)
