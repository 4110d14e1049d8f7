"""Draws rows of fields, and questions."""

from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from .. import text
from ..art import Art
from ..colours import ACCENT, EDGE, INK, MUTED, PANEL, css
from .fields import Field, Label, Meter, Note, Number, Pick, Press, Question, Row, Rows, Text
from .ui import RAISED, TEXT, Ui

ROW = 32
_GAP = 4
_LINE = 20
_LONGEST_NOTE = 600  # characters
_MARGIN = 24
_HEADING, _ANSWERS = 44, 50
_DIMMED = (110, 110, 120)


def height_of(ui: Ui, rows: Rows, width: float) -> float:
    return sum(_height(ui, row, width) for row in rows)


def draw_rows(ui: Ui, name: str, rows: Rows, box: FRect) -> None:
    """They scroll if they are too many for the box."""
    with ui.scrolling(name, box, height_of(ui, rows, box.width)) as first:
        top = first
        for row in rows:
            own = FRect(box.left, top, box.width, _height(ui, row, box.width) - _GAP)
            top = own.bottom + _GAP
            if isinstance(row, Row):
                _draw_row(ui, name, row, own)
            elif isinstance(row, Meter):
                ui.page.meter(own.inflate(0, -16), row.share, ACCENT)
            elif ui.is_in_view(own):
                _draw_note(ui, row, own)


def draw_question(ui: Ui, question: Question, chosen: int, area: FRect) -> None:
    """`chosen` is the answer that Enter gives."""
    page = ui.page
    veil = pygame.Surface(page.canvas.size, depth=32)
    veil.fill(_DIMMED)
    page.canvas.blit(veil, special_flags=pygame.BLEND_MULT)
    width = min(question.width, area.width - 3 * _MARGIN)
    room = area.height - _HEADING - _ANSWERS - 3 * _MARGIN
    body = FRect(0, 0, width, min(height_of(ui, question.rows, width), room))
    body.center = area.centerx, area.centery + (_HEADING - _ANSWERS) / 2
    frame = FRect(body.left, body.top - _HEADING, width, body.height + _HEADING + _ANSWERS)
    page.panel(frame.inflate(2 * _MARGIN, 2 * _MARGIN), PANEL, EDGE, radius=12)
    page.text(question.heading, (body.left, frame.top + 14), 38, anchor="midleft", width=width)
    draw_rows(ui, question.heading, question.rows, body)
    pitch = min((width + 8) / len(question.answers), 150)
    for number, answer in enumerate(question.answers):
        left = frame.right + 8 - pitch * (len(question.answers) - number)
        box = FRect(left, frame.bottom - 36, pitch - 8, 36)
        ui.button(replace(answer, is_main=number == chosen), box)


def _height(ui: Ui, row: Row | Note | Meter, width: float) -> float:
    return len(_lines(ui, row, width)) * _LINE + 2 * _GAP if isinstance(row, Note) else ROW


def _lines(ui: Ui, note: Note, width: float) -> list[str]:
    words = "".join(c if c.isprintable() else " " for c in note.words[:_LONGEST_NOTE])
    return text.wrapped(words, round(TEXT * ui.page.scale), int(width * ui.page.scale))


def _draw_note(ui: Ui, note: Note, box: FRect) -> None:
    ink = ACCENT if note.action and ui.spot(box, note.action, note.hint) else note.colour
    for number, line in enumerate(_lines(ui, note, box.width)):
        place = box.left, box.top + 2 + (number + 0.5) * _LINE
        ui.page.text(line, place, TEXT, ink, anchor="midleft", width=box.width)


def _draw_row(ui: Ui, form: str, row: Row, box: FRect) -> None:
    indent, is_in_view = box.width * row.indent * bool(row.label), ui.is_in_view(box)
    if is_in_view:
        ui.spot(box, hint=row.hint)
        ui.page.text(row.label, box.midleft, TEXT, MUTED, anchor="midleft", width=indent - _GAP)
    pitch = (box.width - indent + _GAP) / len(row.fields)
    for column, field in enumerate(row.fields):
        own = FRect(box.left + indent + pitch * column, box.top, pitch - _GAP, box.height)
        if isinstance(field, Text | Number):  # even out of view, so that Tab can reach it
            ui.input(f"{form}/{row.label}/{column}", field, own)
        elif is_in_view:
            _draw_field(ui, field, own)


def _draw_field(ui: Ui, field: Field, box: FRect) -> None:
    if isinstance(field, Press):
        ui.button(field, box)
    elif isinstance(field, Label):
        place = box.left + 8, box.centery
        ui.page.text(field.words, place, TEXT, field.colour, anchor="midleft", width=box.width - 8)
    elif isinstance(field, Pick):
        ui.page.panel(box, RAISED, radius=5)
        ui.page.text(field.value, box.center, TEXT, width=box.width - 48)
        back = FRect(box.topleft, (40, box.height))
        onward = FRect(back.topright, (box.width - back.width, box.height))
        for part, step, x in (back, -1, box.left + 14), (onward, 1, box.right - 14):
            stroke = css(INK if ui.spot(part, partial(field.turn, step)) else MUTED)
            path = f'<path d="M-2-5 3 0-2 5" fill="none" stroke="{stroke}" stroke-width="2.2"/>'
            ui.page.art(Art(path, 8), (x, box.centery), degrees=90 - 90 * step)
