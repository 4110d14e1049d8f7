"""Lays the editor out in a window of any size, and draws it."""

from collections.abc import Sequence
from dataclasses import replace

import pygame
from pygame import FRect, Vector2
from pygame.typing import Point

from ..colours import ACCENT, PANEL
from ..page import Page
from . import bars, panel
from .editor import Editor
from .fields import Note, Question
from .forms import draw_question
from .kit import Cell, Piece
from .palette import Palette
from .ui import Ui

_FULL_SIZE = (860, 700)  # pixels; a smaller window shrinks everything


class View:
    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self.ui = Ui()
        self.pixel = Vector2(-1, -1)  # of the pointer
        self._heading: str | None = None  # of the question that `chosen` belongs to
        self.chosen = 0  # the answer that Enter gives

    @property
    def is_on_map(self) -> bool:
        editor = self._editor
        return editor.canvas.area.collidepoint(self.pixel) and not editor.desk.question

    def point_at(self, pixel: Point) -> None:
        self.pixel, self.ui.pointer = Vector2(pixel), self.ui.page.from_pixels(pixel)

    def draw(self, surface: pygame.Surface) -> None:
        editor, ui, question = self._editor, self.ui, self._editor.desk.question
        fit = min(surface.width / _FULL_SIZE[0], surface.height / _FULL_SIZE[1])
        page = Page(surface, min(fit, fit**0.5))  # a large window's room goes mostly to the map
        whole = FRect((0, 0), page.from_pixels(surface.size))
        middle = FRect(0, bars.TOP, whole.width, whole.height - bars.TOP - bars.BOTTOM)
        palette = Palette(editor.hand, middle)
        left = palette.box
        right = FRect(whole.right - panel.WIDTH, middle.top, panel.WIDTH, middle.height)
        area = FRect(left.topright, (right.left - left.right, middle.height))

        ui.pointer = page.from_pixels(self.pixel)
        ui.begin(page, is_covered=bool(question) or editor.hand.is_dragging)
        surface.fill(PANEL)
        editor.canvas.lay_out(page.rect(area), editor.work.size)
        cell, pieces = self._cell(), [*editor.work.kit.pieces(editor.work), *editor.review.marks]
        editor.canvas.draw(surface, editor.work, pieces, editor.review.counts, cell)
        top, filing = FRect(0, 0, whole.width, bars.TOP), editor.filing
        bars.draw_top(ui, top, editor.buttons(), filing.source.title, filing.is_unsaved)
        palette.draw(ui)
        editor.panel.draw(ui, right)
        hint = ui.hint or self._describe(cell, pieces) or editor.hand.tool.hint
        status = FRect(middle.bottomleft, (whole.width, bars.BOTTOM))
        bars.draw_status(ui, status, "" if question else hint, str([*cell]) if cell else "")
        if question:
            ui.begin(page, is_covered=False)
            self._draw_question(question, whole)
        elif editor.desk.notice:
            bars.draw_notice(ui, area, *editor.desk.notice)
        elif request := editor.work.request:
            bars.draw_notice(ui, area, f"{request.words} Esc cancels.", ACCENT)
        self._heading = question.heading if question else None
        ui.end(wants_focus=bool(question))

    def _draw_question(self, question: Question, area: FRect) -> None:
        if question.heading != self._heading:
            mains = [number for number, answer in enumerate(question.answers) if answer.is_main]
            self.chosen = mains[0] if mains else 0
        if notice := self._editor.desk.notice:
            question = replace(question, rows=[Note(*notice), *question.rows])
        draw_question(self.ui, question, self.chosen, area)

    def _cell(self) -> Cell | None:
        cell = self._editor.canvas.cell_at(self.pixel)
        return cell if self.is_on_map and self._editor.canvas.holds(cell) else None

    def _describe(self, cell: Cell | None, pieces: Sequence[Piece]) -> str:
        if cell is None:
            return ""
        work, review = self._editor.work, self._editor.review
        parts = [problem.message for problem in work.problems if problem.cell == cell]
        parts += [piece.words for piece in pieces if piece.cell == cell]
        parts.append(work.kit.describe(work, cell))
        if count := review.counts.get(cell):
            parts.append(f"{review.map_title} here: {count:,}")
        return ". ".join(filter(None, parts))
