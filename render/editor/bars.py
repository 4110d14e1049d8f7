"""What lies round the map: the buttons on top, the palette, the status line and the notice."""

import math
from collections.abc import Sequence
from functools import partial

from pygame import FRect

from ..colours import ACCENT, EDGE, INK, MUTED, PANEL, Colour, mix
from .commands import Command
from .fields import Note, Press
from .forms import draw_rows, height_of
from .hand import Hand
from .ui import RAISED, TEXT, Ui

TOP, BOTTOM = 46, 28  # heights
_TOOL_WIDTH, _TOOL_HEIGHT = 70, 52
_MOST_COLUMNS = 3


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


def palette_width(hand: Hand, height: float) -> float:
    columns = math.ceil(len(hand.tools) / max(height // _TOOL_HEIGHT, 1))
    return min(columns, _MOST_COLUMNS) * _TOOL_WIDTH + 12


def draw_palette(ui: Ui, box: FRect, hand: Hand) -> None:
    page, columns = ui.page, int(box.width // _TOOL_WIDTH)
    height = math.ceil(len(hand.tools) / columns) * _TOOL_HEIGHT
    with ui.scrolling("palette", FRect(box.topleft, (box.width - 6, box.height)), height) as top:
        for number, tool in enumerate(hand.tools):
            row, column = divmod(number, columns)
            left = box.left + 8 + column * _TOOL_WIDTH
            own = FRect(left, top + row * _TOOL_HEIGHT, _TOOL_WIDTH - 4, _TOOL_HEIGHT - 3)
            is_hot, is_held = ui.spot(own, partial(hand.take, tool), tool.hint), tool is hand.tool
            fill = mix(PANEL, ACCENT, 0.14) if is_held else RAISED if is_hot else PANEL
            page.panel(own, fill, ACCENT if is_held else None, radius=6)
            page.art(tool.picture, (own.centerx, own.top + 18), 14.5 / tool.picture.reach)
            ink = INK if is_held else MUTED
            page.text(tool.name, (own.centerx, own.bottom - 10), 19, ink, width=own.width - 2)
            page.text(tool.key.upper(), (own.right - 9, own.top + 11), 18, ACCENT)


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
