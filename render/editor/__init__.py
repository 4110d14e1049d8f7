"""The level editor's frame, for any game that has a `Kit`. Read `kit.py` and `editor.py` first."""

from .fields import Label, Note, Number, Pick, Press, Row, Rows, Text
from .kit import Cell, Document, Edit, Kit, Link, Piece, Request, Stroke, Tool, kits
from .screen import EditorScreen, edit
from .source import Source
from .work import Work

__all__ = [
    "Cell",
    "Document",
    "Edit",
    "EditorScreen",
    "Kit",
    "Label",
    "Link",
    "Note",
    "Number",
    "Pick",
    "Piece",
    "Press",
    "Request",
    "Row",
    "Rows",
    "Source",
    "Stroke",
    "Text",
    "Tool",
    "Work",
    "edit",
    "kits",
]
