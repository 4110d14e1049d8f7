"""Reads a level's grid: cells as the web game saves them, or rows of symbols."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from ...sim.errors import unknown
from ...sim.escape.codes import MAX_SIDE
from ...sim.escape.level import Cell
from ...sim.escape.tables import number_of, tables_of
from ...sim.escape.theme import Field, Theme
from ..problems import LevelError, Problem, cut
from .validator import ITEM_PREFIX, value_fault

KEY = ("grid",)
_MOST_PROBLEMS = 200  # after which the rest of a grid is not read


class Grid:
    """`cells` are as they are saved, and the arrays as a `Level` has them."""

    def __init__(self, theme: Theme, rows: Any, legend: Any) -> None:
        self._theme, self._tables = theme, tables_of(theme)
        self.problems: list[Problem] = []
        self.refused: list[Cell] = []  # in `cells`, ground stands in for these
        written = _rectangle(rows)
        self._symbols = symbols_of(theme) | _legend(legend)
        self.cells = [
            [self._cell(own, (x, y), isinstance(row, str)) for x, own in enumerate(row)]
            for y, row in enumerate(written)
        ]
        self.height, self.width = len(written), len(written[0])
        types = [[cell["type"] for cell in row] for row in self.cells]
        codes = {name: self._codes(name) for name in {name for row in types for name in row}}
        both = np.array([[codes[name] for name in row] for row in types], np.uint8)
        self.tiles, self.items = np.moveaxis(both, 2, 0).copy()
        self.config = self._tables.usual_config.take(self.tiles, axis=1)
        for y, row in enumerate(self.cells):
            for x, cell in enumerate(row):
                if cell["config"] and cell["type"] in theme.tiles:
                    self._read_config(cell, (x, y))

    def where(self, tile: str) -> list[Cell]:
        return [(x, y) for y, x in np.argwhere(self.tiles == self._tables.tile(tile)).tolist()]

    def holds(self, x: int, y: int) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height

    def _cell(self, given: Any, place: Cell, is_symbol: bool) -> dict[str, Any]:
        if is_symbol and given not in self._symbols:
            known = " ".join(self._symbols).strip()
            return self._refused(place, f"{given!r} is no symbol; use {known}, or add it to legend")
        given = self._symbols[given] if is_symbol else given
        cell = (
            self._respelt(given, ("type", "config"), place)
            if isinstance(given, dict)
            else {"type": given}
        )
        name, config = cell.get("type"), cell.get("config") or {}
        if not (isinstance(name, str) and isinstance(config, dict)):
            return self._refused(place, 'expected a cell such as {"type": "tree", "config": {}}')
        name = name.strip().lower()
        is_item = name.startswith(ITEM_PREFIX) and self._theme.item_codes(name[len(ITEM_PREFIX) :])
        if not (is_item or name in self._theme.tiles):
            names = [*self._theme.tiles, *(ITEM_PREFIX + item for item in self._theme.items)]
            return self._refused(place, unknown(f"{self._theme.id} tile", cut(name), names))
        return {**cell, "type": name, "config": dict(config)}

    def _refused(self, place: Cell, message: str) -> dict[str, Any]:
        self._note(place, message)
        self.refused.append(place)
        return {"type": self._theme.about.ground, "config": {}}

    def _note(self, place: Cell, message: str) -> None:
        self.problems.append(Problem(KEY, f"at {place[0]},{place[1]}: {message}", place))
        if len(self.problems) == _MOST_PROBLEMS:
            raise LevelError(self.problems)

    def _respelt(self, table: dict[str, Any], known: Sequence[str], place: Cell) -> dict[str, Any]:
        try:
            return respelt(table, known)
        except LevelError as error:
            self._note(place, f"{error.problems[0].key[0]!r} is {error.problems[0].message}")
            return table

    def _codes(self, name: str) -> tuple[int, int]:
        if name.startswith(ITEM_PREFIX):
            return self._tables.ground, self._tables.item(name.removeprefix(ITEM_PREFIX))
        return self._tables.tile(name), 0

    def _read_config(self, cell: dict[str, Any], place: Cell) -> None:
        fields = self._theme.tiles[cell["type"]].config
        keys = [field.key for field in fields.values()]
        config = cell["config"] = self._respelt(cell["config"], keys, place)
        for name, field in fields.items():
            value: Any = config.get(field.key)
            if value is None:
                continue
            value = config[field.key] = _tidied(field, value)
            if fault := value_fault(field, value):
                self._note(place, f"{field.key} must be {fault}, not {cut(repr(value))}")
            elif field.type == "cell" and not self._can_link(value, field.links_to):
                wanted = " or ".join(field.links_to) or "cell"
                there = cut(f"{value['x']},{value['y']}")
                self._note(place, f"{field.key}: there is no {wanted} at {there}; link it to one")
            elif field.type != "text":
                row = [*self._theme.fields].index(name)
                self.config[row, place[1], place[0]] = number_of(field, value)

    def _can_link(self, to: Mapping[str, int], tiles: Sequence[str]) -> bool:
        return self.holds(to["x"], to["y"]) and (
            not tiles or self.cells[to["y"]][to["x"]]["type"] in tiles
        )


def symbols_of(theme: Theme) -> dict[str, str]:
    """The type of cell that each of the theme's symbols stands for."""
    looks = {name: tile.symbol for name, tile in theme.tiles.items()}
    for name in (*theme.item_names[1:], *theme.items):
        looks[ITEM_PREFIX + name] = theme.item_look(name).symbol
    return {" ": "empty"} | {symbol: name for name, symbol in looks.items() if symbol}


def respelt(table: Mapping[str, Any], known: Sequence[str]) -> dict[str, Any]:
    """Known keys match in any letter case. The others stay as they are."""
    spellings = {key.lower(): key for key in known}
    tidy = {spellings.get(key.strip().lower(), key): value for key, value in table.items()}
    if len(tidy) < len(table):
        names = [spellings.get(key.strip().lower()) for key in table]
        twice = next(name for name in known if names.count(name) > 1)
        raise LevelError([Problem((twice,), "given twice, in different spellings; keep one")])
    return tidy


def whole(value: Any) -> Any:
    """Some programs write 3 as 3.0, and web forms as "3"."""
    is_digits = isinstance(value, str) and re.fullmatch(r"\s*-?[0-9]{1,9}\s*", value)
    return int(value) if is_digits or (isinstance(value, float) and value.is_integer()) else value


def _tidied(field: Field, value: Any) -> Any:
    if field.type == "choice" and isinstance(value, str):
        return value.strip().lower()
    return whole(value) if field.type == "number" else value


def _legend(given: Any) -> dict[str, Any]:
    if given is None:
        return {}
    if not (isinstance(given, dict) and all(len(symbol) == 1 for symbol in given)):
        example = '{"x": {"type": "tree", "config": {}}}'
        raise LevelError(
            [Problem(("legend",), f"expected cells by one character, as in {example}")]
        )
    return given


def _rectangle(rows: Any) -> list[Any]:
    if rows is None:
        raise LevelError([Problem(KEY, 'missing; add rows such as "grid": ["S..E"]')])
    if not (isinstance(rows, list) and all(isinstance(row, list | str) for row in rows)):
        raise LevelError([Problem(KEY, "expected a list of rows, each of cells or of symbols")])
    rows = [*filter(None, rows)]
    widths = [len(row) for row in rows]
    if not rows:
        raise LevelError([Problem(KEY, "has no cells; add a start and an exit at least")])
    if max(len(rows), *widths) > MAX_SIDE:
        size = f"{max(widths)} x {len(rows)}"
        raise LevelError([Problem(KEY, f"is {size} cells; the limit is {MAX_SIDE} x {MAX_SIDE}")])
    usual = max(widths, key=widths.count)
    if odd := [
        Problem(KEY, f"row {y} has {width} cells and the others {usual}; make them equal", None, y)
        for y, width in enumerate(widths)
        if width != usual
    ]:
        raise LevelError(odd)
    return [*rows]
