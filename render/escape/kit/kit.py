"""A new room, and how rooms look while they are built."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from copy import deepcopy
from functools import lru_cache

import numpy as np

from ....levels import LevelError, Problem
from ....levels.escape import folders, loader
from ....levels.escape.reader import DEFAULT_THEME
from ....levels.escape.unfinished import UnfinishedError
from ....levels.escape.validator import ITEM_PREFIX
from ....levels.files import JSON_SUFFIX
from ....sim import Level, UserError, escape
from ....sim.arrays import Ints
from ....sim.escape import Theme
from ...art import Art
from ...colours import ACCENT, NIGHT, css
from ...editor import Cell, Document, Kit, Link, Piece, Rows, Tool, Work
from .. import pictures
from . import cells, missions
from .danger import danger_in
from .forms import RoomForm, tile_rows
from .mission_form import MissionForm, titles
from .tools import tools_of

_NEW_SIZE = (20, 15)
_FLAG = Art(f'<path d="M-7.5 8V-8l11 4-9 3.3V8z" fill="{css(ACCENT)}" stroke="{css(NIGHT)}"/>', 10)


class EscapeKit(Kit):
    suffix = JSON_SUFFIX

    def __init__(self) -> None:
        self._room_form, self._mission_form = RoomForm(), MissionForm()
        self._themes: dict[str, Theme] = {}  # as they were when a room was last read

    def blank(self) -> Document:
        return self.themed(DEFAULT_THEME)

    def themes(self) -> Mapping[str, str]:
        names = {}
        for name in folders.by_id():
            with suppress(UserError):  # `check` says what is wrong with it
                names[name] = loader.theme(name).about.name
        return names

    def themed(self, theme: str) -> Document:
        """An item that the exit needs lies in the middle, so that it can be won as it is."""
        found, (width, height) = loader.theme(theme), _NEW_SIZE
        grid = [[found.about.ground] * width for _ in range(height)]
        grid[1][1], grid[-2][-2] = found.about.start, found.about.exit
        for number, item in enumerate(found.tiles[found.about.exit].needs):
            grid[height // 2][width // 2 - number] = ITEM_PREFIX + item
        return {"game": "escape", "name": "Untitled", "themeId": found.id, "grid": grid}

    def theme_of(self, document: Document) -> str:
        return str(document["themeId"])

    def tools(self, document: Document) -> Sequence[Tool]:
        return tools_of(self._theme(document))

    def ground(self, document: Document) -> Ints:
        width, height = cells.size_of(document)
        return np.full((height, width, 3), pictures.palette(self._theme(document)).background)

    def scenery(self, document: Document) -> Sequence[Sequence[Art]]:
        theme = self._theme(document)
        return [
            [
                pictures.tile_art(theme, own["type"], own["config"])
                if own["config"] and own["type"] in theme.tiles
                else _usual_art(theme, own["type"])
                for own in row
            ]
            for row in document["grid"]
        ]

    def pieces(self, work: Work) -> Iterator[Piece]:
        if isinstance(work.level, escape.Level):
            yield from danger_in(work.level, self._theme(work.document))
        for number, mission in enumerate(work.document["missions"]):
            if place := missions.place_of(mission):
                yield Piece(place, _FLAG, f"Mission: {titles(work)[number]}", str(number + 1))

    def links(self, work: Work) -> Iterator[Link]:
        for cell, _, target in cells.links(self._theme(work.document), work.document):
            if cells.holds(work.document, target):
                yield Link(cell, target)

    def describe(self, work: Work, cell: Cell) -> str:
        room, theme = work.document, self._theme(work.document)
        if cells.kind_at(room, cell) == theme.about.ground:
            return ""  # the tool's hint is of more use
        look = cells.look_of(theme, cells.kind_at(room, cell))
        words = cells.label_at(theme, room, cell), look.description if look else ""
        return ": ".join(filter(None, words))

    def forms(self, work: Work) -> Mapping[str, Rows]:
        theme = self._theme(work.document)
        return {
            "Room": self._room_form.rows(theme, work),
            "Missions": self._mission_form.rows(theme, work),
        }

    def properties(self, work: Work, cell: Cell) -> Rows:
        return tile_rows(self._theme(work.document), work, cell)

    def copy(self, document: Document) -> Document:
        grid = [[*row] for row in document["grid"]]
        return document | {"grid": grid, "missions": deepcopy(document["missions"])}

    def salvage(self, document: Document, error: LevelError) -> Document:
        if isinstance(error, UnfinishedError) and error.document:
            return error.document
        raise error

    def read(self, document: Document) -> tuple[Document, Level | None, Sequence[Problem]]:
        room, level, problems = super().read(document)
        room["grid"] = [[*map(cells.shared, row)] for row in room["grid"]]
        self._themes[room["themeId"]] = loader.theme(room["themeId"])
        return room, level, problems

    def _theme(self, room: Document) -> Theme:
        return self._themes[room["themeId"]]


@lru_cache(maxsize=512)
def _usual_art(theme: Theme, kind: str) -> Art:
    if not kind.startswith(ITEM_PREFIX):
        return pictures.tile_art(theme, kind)
    ground = pictures.tile_art(theme, theme.about.ground)
    item = pictures.item_art(theme, kind.removeprefix(ITEM_PREFIX))
    return Art(ground.shapes + item.placed(0, 0, scale=0.9), ground.reach)
