"""The tools beside the map, by group. Their names give way when room is short."""

import math
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from ..colours import ACCENT, INK, MUTED, PANEL, mix
from . import panel
from .hand import Hand
from .kit import Tool
from .ui import RAISED, Ui

_NARROW, _WIDE, _BARE = 70, 112, 42  # a tool's width; a bare one has no name
_HEIGHT, _HEADING = 52, 22
_LETTER = 7.4  # about the width of one
_SHARE = 0.33  # the most that it takes of the width that it shares with the map


@dataclass(frozen=True)
class _Layout:
    columns: int
    width: float
    height: float


class Palette:
    """Laid out for the left of `room`. It scrolls if even bare pictures are too many."""

    def __init__(self, hand: Hand, room: FRect) -> None:
        self._hand = hand
        self._groups: dict[str, list[Tool]] = {}
        for tool in hand.tools:
            self._groups.setdefault(tool.group, []).append(tool)
        self._longest = _LETTER * max(len(tool.name) for tool in hand.tools)
        widest = min(max(self._longest + 8, _NARROW), _WIDE)
        most = max((room.width - panel.WIDTH) * _SHARE, _NARROW)
        layouts = [
            _Layout(columns, min(widest, most // columns), height)
            for columns in range(1, int(most // _NARROW) + 1)
            for height in (_HEIGHT, _HEIGHT - 4)
        ]
        layouts += [_Layout(columns, _BARE, _BARE) for columns in range(1, int(most // _BARE) + 1)]
        fitting = (layout for layout in layouts if self._height(layout) <= room.height)
        self._layout = layout = next(fitting, layouts[-1])
        self.box = FRect(room.topleft, (layout.columns * layout.width + 12, room.height))

    def draw(self, ui: Ui) -> None:
        layout, left = self._layout, self.box.left + 8
        inner = FRect(self.box.topleft, (self.box.width - 6, self.box.height))
        with ui.scrolling("palette", inner, self._height(layout)) as first:
            top = first
            for heading, tools in self._groups.items():
                if heading:
                    place = left + 2, top + _HEADING / 2 + 1
                    ui.page.text(heading.upper(), place, 17, mix(MUTED, INK, 0.5), anchor="midleft")
                    top += _HEADING
                for number, tool in enumerate(tools):
                    row, column = divmod(number, layout.columns)
                    corner = left + column * layout.width, top + row * layout.height
                    self._draw_tool(ui, tool, FRect(corner, (layout.width - 4, layout.height - 3)))
                top += math.ceil(len(tools) / layout.columns) * layout.height

    def _height(self, layout: _Layout) -> float:
        return sum(
            _HEADING * bool(heading) + math.ceil(len(tools) / layout.columns) * layout.height
            for heading, tools in self._groups.items()
        )

    def _draw_tool(self, ui: Ui, tool: Tool, box: FRect) -> None:
        page, hand, is_bare = ui.page, self._hand, self._layout.width == _BARE
        is_hot, is_held = ui.spot(box, partial(hand.take, tool), tool.hint), tool is hand.tool
        fill = mix(PANEL, ACCENT, 0.14) if is_held else RAISED if is_hot else PANEL
        page.panel(box, fill, ACCENT if is_held else None, radius=6)
        middle = box.center if is_bare else (box.centerx, box.centery - 7)
        page.art(tool.picture, middle, 14.5 / tool.picture.reach)
        if not is_bare:
            ink, size = INK if is_held else MUTED, 19 if self._longest < box.width else 17
            page.text(tool.name, (box.centerx, box.bottom - 8), size, ink, width=box.width - 2)
            page.text(tool.key.upper(), (box.centerx + 24, box.top + 11), 18, ACCENT)
