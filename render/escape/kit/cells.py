"""Reading a room's grid. A cell is only ever replaced, so a room's versions share theirs."""

from collections.abc import Iterator
from functools import cache
from typing import Any, TypeAlias

from ....levels.escape.validator import ITEM_PREFIX, value_fault
from ....sim.escape import Theme
from ....sim.escape.theme import Field, Look
from ...editor import Cell, Document

Content: TypeAlias = dict[str, Any]  # of a cell: its `type`, its `config`, and any unknown keys


@cache
def plain(kind: str) -> Content:
    """A cell with the usual config."""
    return {"type": kind, "config": {}}


def shared(content: Content) -> Content:
    return content if content["config"] or len(content) > 2 else plain(content["type"])


def size_of(room: Document) -> Cell:
    return len(room["grid"][0]), len(room["grid"])


def holds(room: Document, cell: Cell) -> bool:
    return all(0 <= at < side for at, side in zip(cell, size_of(room), strict=True))


def content_at(room: Document, cell: Cell) -> Content:
    content: Content = room["grid"][cell[1]][cell[0]]
    return content


def kind_at(room: Document, cell: Cell) -> str:
    return str(content_at(room, cell)["type"])


def where(room: Document, *kinds: str) -> list[Cell]:
    rows = enumerate(room["grid"])
    return [(x, y) for y, row in rows for x, own in enumerate(row) if own["type"] in kinds]


def look_of(theme: Theme, kind: str) -> Look | None:
    """None for what the theme does not have."""
    item = kind.removeprefix(ITEM_PREFIX)
    return (
        theme.item_look(item) if item != kind and theme.item_codes(item) else theme.tiles.get(kind)
    )


def label_at(theme: Theme, room: Document, cell: Cell) -> str:
    """With the name that it has been given, if any."""
    content = content_at(room, cell)
    look, name = look_of(theme, content["type"]), content["config"].get("name")
    return (look.label if look else str(content["type"])) + f" {name}" * bool(name)


def fields_of(theme: Theme, content: Content) -> list[Field]:
    tile = theme.tiles.get(content["type"])
    return [*tile.config.values()] if tile else []


def value_of(content: Content, field: Field) -> Any:
    value = content["config"].get(field.key)
    return field.usual if value is None else value


def target_of(content: Content, field: Field) -> Cell | None:
    """Of a link."""
    value = value_of(content, field)
    return (value["x"], value["y"]) if value and not value_fault(field, value) else None


def links(theme: Theme, room: Document) -> Iterator[tuple[Cell, Field, Cell]]:
    """Each with the cell that has it, and its target."""
    for y, row in enumerate(room["grid"]):
        for x, content in enumerate(row):
            for field in fields_of(theme, content) if content["config"] else ():
                if field.type == "cell" and (target := target_of(content, field)):
                    yield (x, y), field, target


def written(cell: Cell) -> str:
    return f"{cell[0]},{cell[1]}"
