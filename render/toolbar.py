"""The studio's small buttons, in one row or two."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from pygame import FRect

from .art import Art
from .colours import ACCENT, EDGE, INK, NIGHT, PANEL, css, mix
from .page import Page
from .shell import Action

ROW = 44
_GAP, _MARGIN = 6, 14

PLAY = "M-6-9 9 0-6 9z"
PAUSE = "M-7-8h5V8h-5zM2-8h5V8H2z"
STEP_ON = "M-8-7 3 0-8 7zM4-7h3V7H4z"
STEP_BACK = "M8-7-3 0 8 7zM-4-7h-3V7h3z"
JUMP_ON = "M-10-7 0 0-10 7zM0-7 10 0 0 7z"
JUMP_BACK = "M10-7 0 0 10 7zM0-7-10 0 0 7z"


@dataclass(frozen=True)
class Tool:
    label: str
    width: float
    press: Action
    scancode: int  # of its key
    about: str
    icon: str = ""  # an SVG path, in the label's place
    words: str = ""  # likewise
    is_on: bool = False
    box: FRect = field(default_factory=FRect)

    def draw(self, page: Page, has_focus: bool) -> None:
        fill, ink = (mix(NIGHT, ACCENT, 0.85), NIGHT) if self.is_on else (PANEL, INK)
        page.panel(self.box, fill, (INK if self.is_on else ACCENT) if has_focus else EDGE, 6)
        if self.icon:
            page.art(Art(f'<path d="{self.icon}" fill="{css(ink)}"/>', 12), self.box.center)
        else:
            page.text(self.words or self.label, self.box.center, 24, ink, width=self.width - 6)


Group = Sequence[Tool]


def fits_one_row(groups: Sequence[Group], width: float) -> bool:
    return sum(map(_width_of, groups)) + 4 * _MARGIN <= width


def arranged(groups: Sequence[Group], top: float, width: float) -> list[Tool]:
    """Three groups: left, middle and right. The middle one goes below if it must."""
    first, middle, last = map(_width_of, groups)
    if fits_one_row(groups, width):
        centre = (width + first - last - middle) / 2, top
    else:
        centre = (width - middle) / 2, top + ROW
    corners = (_MARGIN, top), centre, (width - _MARGIN - last, top)
    return [
        replace(
            tool, box=FRect(left + _width_of(group[:n]) + _GAP * bool(n), y, tool.width, ROW - _GAP)
        )
        for group, (left, y) in zip(groups, corners, strict=True)
        for n, tool in enumerate(group)
    ]


def _width_of(group: Group) -> float:
    return sum(tool.width for tool in group) + _GAP * max(len(group) - 1, 0)
