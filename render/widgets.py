"""The things on a form."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from pygame import FRect, Vector2

from .art import Art
from .colours import ACCENT, EDGE, INK, MUTED, NIGHT, PANEL, Colour, css, mix
from .page import Page
from .shell import Action

_ARROW_WIDTH = 40


class Control(Protocol):
    """It is known by its label, which no other on its form has."""

    @property
    def label(self) -> str: ...

    @property
    def box(self) -> FRect: ...

    @property
    def press(self) -> Action: ...

    def draw(self, page: Page, has_focus: bool) -> None: ...


@dataclass(frozen=True)
class Button:
    label: str
    box: FRect
    press: Action
    refusal: str = ""  # shown in the label's place while it cannot be pressed

    def draw(self, page: Page, has_focus: bool) -> None:
        if self.refusal:
            fill, edge, ink = NIGHT, ACCENT if has_focus else EDGE, MUTED
        else:
            fill, edge, ink = (ACCENT, ACCENT, NIGHT) if has_focus else (PANEL, EDGE, INK)
        page.panel(self.box, fill, edge)
        page.text(self.refusal or self.label, self.box.center, 30, ink, width=self.box.width - 20)


class Option(NamedTuple):
    """Something to choose, as it now stands."""

    label: str
    value: str | float  # words, or how full a bar is
    turn: Callable[[int], None]  # by -1 or 1
    label_colour: Colour = MUTED


@dataclass(frozen=True)
class Choice:
    """An option's value between two arrows."""

    option: Option
    box: FRect
    label_width: float = 130

    @property
    def label(self) -> str:
        return self.option.label

    @property
    def field(self) -> FRect:
        box, left = self.box, self.label_width
        return FRect(box.left + left, box.top, box.width - left, box.height)

    @property
    def well(self) -> FRect:
        """Between the arrows."""
        return self.field.inflate(-2 * _ARROW_WIDTH, -8)

    def press(self) -> None:
        self.option.turn(1)

    def click(self, place: Vector2) -> None:
        value, well = self.option.value, self.well
        middle = well.left + (_ARROW_WIDTH / 2 if isinstance(value, str) else well.width * value)
        self.option.turn(-1 if self.field.left <= place.x < middle else 1)

    def draw(self, page: Page, has_focus: bool) -> None:
        (label, value, _, colour), field, y = self.option, self.field, self.box.centery
        page.panel(self.box, mix(PANEL, ACCENT, 0.07 * has_focus), ACCENT if has_focus else None)
        page.text(label, (self.box.left + 16, y), 26, colour, anchor="midleft")
        if isinstance(value, str):
            page.text(value, field.center, 27, width=self.well.width)
        else:
            page.meter(FRect(self.well.left, y - 5, self.well.width, 10), value, ACCENT)
        stroke = css(ACCENT if has_focus else MUTED)
        arrow = Art(f'<path d="M-3-7 4 0-3 7" fill="none" stroke="{stroke}" stroke-width="3"/>', 10)
        page.art(arrow, (field.left + _ARROW_WIDTH / 2, y), degrees=180)
        page.art(arrow, (field.right - _ARROW_WIDTH / 2, y))


def button_row(buttons: dict[str, Action], box: FRect, gap: float = 12) -> list[Button]:
    """Side by side, sharing `box` evenly."""
    pitch = (box.width + gap) / len(buttons)
    return [
        Button(label, FRect(box.left + pitch * column, box.top, pitch - gap, box.height), press)
        for column, (label, press) in enumerate(buttons.items())
    ]
