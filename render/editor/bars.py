"""What lies round the map: the buttons on top, the status line and the notice."""

from collections.abc import Sequence

from pygame import FRect

from ..colours import ACCENT, EDGE, MUTED, PANEL, Colour, mix
from .commands import Command
from .fields import Note, Press
from .forms import draw_rows, height_of
from .ui import TEXT, Ui

TOP, BOTTOM = 46, 28  # heights


def draw_top(ui: Ui, box: FRect, commands: Sequence[Command], title: str, is_unsaved: bool) -> None:
    left = box.left + 8
    for command in commands:
        own = FRect(left, box.top + 8, 22 + 8 * len(command.name), box.height - 16)
        ui.button(Press(command.name, command.action, command.hint, command.name == "Play"), own)
        left = own.right + 5
    right = box.right - 12
    if is_unsaved:
        ui.page.text("unsaved", (right, box.centery), TEXT, ACCENT, anchor="midright")
        right -= 72
    ui.page.text(title, (right, box.centery), 24, anchor="midright", width=right - left - 8)


def draw_status(ui: Ui, box: FRect, hint: str, place: str) -> None:
    left, right = (box.left + 10, box.centery), (box.right - 12, box.centery)
    ui.page.text(hint, left, 21, MUTED, anchor="midleft", width=box.width - 90)
    ui.page.text(place, right, 21, MUTED, anchor="midright")


def draw_notice(ui: Ui, area: FRect, words: str, colour: Colour) -> None:
    """At the foot of `area`."""
    rows, width = [Note(words, colour)], min(area.width - 44, 9 * len(words) + 10, 640)
    box = FRect(0, 0, width, height_of(ui, rows, width))
    box.midbottom = area.centerx, area.bottom - 14
    ui.page.panel(box.inflate(24, 10).move(0, -2), PANEL, mix(EDGE, colour, 0.5))
    draw_rows(ui, "notice", rows, box)
