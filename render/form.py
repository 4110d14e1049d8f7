"""Screens of buttons and choices, worked by keyboard, gamepad or mouse."""

from abc import abstractmethod
from collections.abc import Sequence

import pygame
from pygame import FRect, Vector2

from .commands import STEERS, Command, command_of
from .keyboard import Steer, pressed
from .page import Page
from .shell import Action, Screen
from .widgets import Button, Choice, Control


class Form(Screen):
    """Controls on a page of `size` units, of which one has the focus."""

    size = (880, 790)

    def __init__(self, focus: str, escape: Action | None) -> None:
        self.focus, self._escape = focus, escape
        self.page: Page | None = None  # as last drawn

    @abstractmethod
    def controls(self) -> Sequence[Control]:
        """The controls as they now stand, in the order in which Tab visits them."""

    @abstractmethod
    def decorate(self, page: Page) -> None:
        """Draw all that lies behind the controls."""

    @property
    def focused(self) -> Control:
        controls = self.controls()
        return next((own for own in controls if own.label == self.focus), controls[0])

    def handle(self, event: pygame.Event) -> None:
        if command := command_of(event):
            self.obey(command)
        elif pressed(event) == pygame.KSCAN_TAB:
            labels = [control.label for control in self.controls()]
            step = -1 if getattr(event, "mod", 0) & pygame.KMOD_SHIFT else 1
            self._move_to(labels[(labels.index(self.focused.label) + step) % len(labels)])
        elif event.type == pygame.MOUSEMOTION:
            self._on_mouse(event.pos, is_click=False)
        elif is_click(event):
            self._on_mouse(event.pos, is_click=True)

    def obey(self, command: Command) -> None:
        focused = self.focused
        if command in (Command.CONFIRM, Command.START):
            self._press(focused)
        elif command == Command.BACK and self._escape:
            self.menu_sound = "back"
            self._escape()
        elif command in (Command.LEFT, Command.RIGHT) and isinstance(focused, Choice):
            self.menu_sound = "move"
            focused.option.turn(STEERS[command][0])
        elif command in STEERS:
            self._move_to(_neighbour(focused, self.controls(), STEERS[command]).label)

    def lay_out(self, canvas: pygame.Surface) -> Page:
        return Page.fitted(canvas, self.size)

    def draw(self, canvas: pygame.Surface) -> None:
        self.page = self.lay_out(canvas)
        self.decorate(self.page)
        focus = self.focused.label
        for control in self.controls():
            control.draw(self.page, control.label == focus)

    def _move_to(self, label: str) -> None:
        if label != self.focus:
            self.focus, self.menu_sound = label, "move"

    def _press(self, control: Control) -> None:
        is_refused = isinstance(control, Button) and control.refusal
        self.menu_sound = "back" if is_refused else "choose"
        if not is_refused:
            control.press()

    def _on_mouse(self, pixel: tuple[int, int], *, is_click: bool) -> None:
        if self.page is None:
            return
        place = self.page.from_pixels(pixel)
        for control in self.controls():
            if control.box.collidepoint(place):
                self.focus = control.label
                if is_click and isinstance(control, Choice):
                    self.menu_sound = "move"
                    control.click(place)
                elif is_click:
                    self._press(control)
                return


def is_click(event: pygame.Event) -> bool:
    return bool(event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT)


def _neighbour(start: Control, controls: Sequence[Control], steer: Steer) -> Control:
    """The next along a row, or the nearest in the next row. Past the last comes the first."""

    def cost(other: Control) -> tuple[bool, float, float]:
        offset = Vector2(other.box.center) - start.box.center
        ahead = round(offset.dot(steer))
        return ahead < 0, ahead, abs(other.box.left - start.box.left)

    others = [
        other
        for other in controls
        if other.label != start.label and _share_a_row(other.box, start.box) == bool(steer[0])
    ]
    return min(others, key=cost, default=start)


def _share_a_row(first: FRect, second: FRect) -> bool:
    return first.top < second.bottom and second.top < first.bottom
