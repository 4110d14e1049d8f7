"""Turns drags on the map into strokes of a tool, or into panning."""

from collections.abc import Iterator, Sequence
from itertools import product

import pygame
from pygame import Vector2

from .canvas import Canvas
from .desk import Desk
from .kit import Cell, Stroke, Tool
from .work import Work


class Hand:
    def __init__(self, work: Work, canvas: Canvas, desk: Desk) -> None:
        self._work, self._canvas, self._desk = work, canvas, desk
        self._fetch_tools()
        self.holds_space = self.holds_shift = False
        self._button: int | None = None  # the one that is dragging
        self._using: Tool | None = None  # None while it pans
        self._pixel = Vector2()
        self._path: list[Cell] = []  # it may leave the map
        self._stroke: Stroke | None = None  # as last shown

    @property
    def is_dragging(self) -> bool:
        return self._button is not None

    @property
    def tools(self) -> Sequence[Tool]:
        """A draft or a reloaded file can bring another theme."""
        if self._theme != self._work.kit.theme_of(self._work.document):
            self._fetch_tools()
        return self._tools

    def take(self, tool: Tool) -> None:
        self.tool, self._work.request = tool, None

    def press(self, button: int, pixel: Vector2) -> None:
        cell = self._canvas.cell_at(pixel)
        is_panning = button == pygame.BUTTON_MIDDLE or self.holds_space
        if self._work.request and not is_panning:
            if button == pygame.BUTTON_LEFT and self._canvas.holds(cell):
                self._work.answer(cell)
            self._work.request = None
            return
        self._button, self._pixel, self._path, self._stroke = button, pixel, [cell], None
        tool = self.tools[-1] if button == pygame.BUTTON_RIGHT else self.tool
        self._using = None if is_panning else tool

    def move(self, pixel: Vector2) -> None:
        if self._using:
            self._path += line(self._path[-1], self._canvas.cell_at(pixel))
        elif self.is_dragging:
            self._canvas.pan(pixel - self._pixel)
        self._pixel = pixel

    def show(self) -> None:
        """Preview the stroke. Once a frame is enough, however often the pointer has moved."""
        tool, stroke = self._using, self._stroke_so_far() if self._using else None
        if tool and stroke and stroke != self._stroke:
            self._stroke, self._desk.notice = stroke, None
            with self._desk.telling_mistakes():
                self._work.preview(tool.name.lower(), lambda level: tool.apply(level, stroke))

    def release(self, button: int | None = None) -> None:
        """None is any button."""
        if button not in (None, self._button):
            return
        self.show()
        if self._using:
            self._work.keep()
            is_selecting = self._stroke and self._using.selects
            self._work.selected = self._stroke.last if self._stroke and is_selecting else None
        self._button = self._using = None

    def cancel(self) -> None:
        self._work.abandon()
        self._button = self._using = None

    def _fetch_tools(self) -> None:
        kit, document = self._work.kit, self._work.document
        self._theme, self._tools = kit.theme_of(document), kit.tools(document)
        self.tool = self._tools[0]

    def _stroke_so_far(self) -> Stroke | None:
        path = [cell for cell in self._path if self._canvas.holds(cell)]
        cells = dict.fromkeys(path)
        if self.holds_shift:
            corners = zip(self._path[0], self._path[-1], self._canvas.size, strict=True)
            sides = [range(max(min(a, b), 0), min(max(a, b) + 1, most)) for a, b, most in corners]
            cells = dict.fromkeys(product(sides[0], sides[1]))
        ends = path or [*cells]
        return Stroke(ends[0], ends[-1], [*cells]) if ends else None


def line(start: Cell, end: Cell) -> Iterator[Cell]:
    """The cells after `start`. Each shares a side with the last, so a corridor can be walked."""
    (x, y), across, down = start, abs(end[0] - start[0]), abs(end[1] - start[1])
    while (x, y) != end:
        if (2 * abs(x - start[0]) + 1) * down < (2 * abs(y - start[1]) + 1) * across:
            x += 1 if end[0] > x else -1
        else:
            y += 1 if end[1] > y else -1
        yield x, y
