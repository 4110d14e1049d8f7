"""A room with problems, as the builder holds it until they are mended."""

from collections.abc import Sequence
from typing import Any

from ..problems import LevelError, Problem
from .grid import Grid

_SHAPES = {"name": str, "lives": int, "inventoryCapacity": int, "sight": int, "timeLimit": float}


class UnfinishedError(LevelError):
    """`document` has its defaults. It is None if the builder could not hold all of it."""

    document: dict[str, Any] | None = None


def unfinished(
    problems: Sequence[Problem], given: dict[str, Any], grid: Grid, missions: list[dict[str, Any]]
) -> UnfinishedError:
    """`missions` are those that could be read. A cell of an unknown type stays as it is given."""
    error = UnfinishedError(problems)
    rows, cells = [row for row in given["grid"] if row], [[*row] for row in grid.cells]
    for x, y in grid.refused:
        cell = {"type": rows[y][x]} if isinstance(rows[y][x], str) else rows[y][x]
        if isinstance(rows[y], str) or not _is_cell(cell):
            return error
        cells[y][x] = cell | {"config": cell.get("config") or {}}
    listed = given.get("missions") or missions
    has_all = bool(missions) and isinstance(listed, list) and len(listed) == len(missions)
    if has_all and all(type(given[k]) in (_SHAPES[k], int) for k in _SHAPES.keys() & given.keys()):
        rest = {key: value for key, value in given.items() if key not in ("missions", "grid")}
        error.document = rest | {"name": str(given["name"]), "missions": missions, "grid": cells}
    return error


def _is_cell(cell: Any) -> bool:
    has_type = isinstance(cell, dict) and isinstance(cell.get("type"), str)
    return has_type and isinstance(cell.get("config") or {}, dict)
