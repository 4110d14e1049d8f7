"""The room's own form, and that of a tile, which is made from its theme's fields."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from ....levels.escape.reader import LONGEST_TIME_LIMIT
from ....sim import UserError
from ....sim.errors import whole_number
from ....sim.escape import Theme
from ....sim.escape.codes import MAX_CAPACITY, MAX_LIVES, MAX_SIDE, MAX_SIGHT
from ....sim.escape.theme import Field
from ...colours import ACCENT, INK
from ...editor import (
    Cell,
    Document,
    Label,
    Note,
    Number,
    Pick,
    Press,
    Request,
    Row,
    Rows,
    Text,
    Work,
)
from . import cells, layout

_EDGES = ("right and bottom", "left and top")
_INDENT = 0.45  # of a tile's rows, whose labels are the theme's


def choice(value: Any, labels: Mapping[Any, str], put: Callable[[Any], None]) -> Pick:
    """One of the keys of `labels`. A value that is none of them is shown as it is."""
    options: dict[str, Any] = {}
    for key, label in labels.items():
        options[f"{label} ({key})" if label in options else label] = key
    shown = next((label for label, key in options.items() if key == value), str(value))
    options.setdefault(shown, value)
    return Pick(shown, [*options], lambda label: put(options[label]))


def switch(is_on: Any, put: Callable[[bool], None]) -> Pick:
    return choice(is_on, {False: "No", True: "Yes"}, put)


class RoomForm:
    def __init__(self) -> None:
        self._edges = _EDGES[0]

    def rows(self, theme: Theme, work: Work) -> Rows:
        room, (width, height) = work.document, work.size
        resize = partial(layout.resize, theme, at_top_left=self._edges == _EDGES[1])
        across = Number(width, work.setter("resizing", lambda own, n: resize(own, (n, height))))
        down = Number(height, work.setter("resizing", lambda own, n: resize(own, (width, n))))
        edges = Pick(self._edges, _EDGES, partial(setattr, self, "_edges"))

        def count(label: str, key: str, usual: float, most: int, hint: str) -> Row:
            def put(own: Document, number: float) -> None:
                own[key] = whole_number(label.lower(), number, 1, most)

            number = Number(room.get(key, usual), work.setter(label.lower(), put))
            return Row(label, [number], f"{hint}, from 1 to {most:,}")

        return [
            Row("Name", [Text(room["name"], work.setter("the name", _set_name))]),
            Row(
                "Theme",
                [Label(f"{theme.about.name} (locked)", ACCENT)],
                "A room keeps the theme that it began with",
            ),
            Row("Width", [across], f"In cells, up to {MAX_SIDE}"),
            Row("Height", [down], f"In cells, up to {MAX_SIDE}"),
            Row("Resize at", [edges], "The edges at which the room grows and shrinks"),
            count("Lives", "lives", 0, MAX_LIVES, "What the player starts with"),
            count("Capacity", "inventoryCapacity", 0, MAX_CAPACITY, "Items that can be carried"),
            count("Sight", "sight", theme.about.sight, MAX_SIGHT, "How many cells the player sees"),
            *[count("Time limit", "timeLimit", 0, LONGEST_TIME_LIMIT, "Seconds")]
            * ("timeLimit" in room),
        ]


def tile_rows(theme: Theme, work: Work, cell: Cell) -> Rows:
    """None for a tile that has nothing to set."""
    room = work.document
    fields = cells.fields_of(theme, cells.content_at(room, cell)) if cells.holds(room, cell) else []
    if not fields:
        return ()
    tile = theme.tiles[cells.kind_at(room, cell)]
    return [
        Note(f"{tile.label} at {cells.written(cell)}", ACCENT),
        *(row for field in fields for row in _field_rows(theme, work, cell, field)),
        Note(tile.description),
    ]


def _field_rows(theme: Theme, work: Work, cell: Cell, field: Field) -> list[Row]:
    label, content = field.label or field.key, cells.content_at(work.document, cell)
    value = cells.value_of(content, field)
    put = work.setter(label.lower(), partial(layout.configure, cell, field))
    row = partial(Row, label, hint=label, indent=_INDENT)

    def put_number(number: float) -> None:
        put(whole_number(label.lower(), number, field.least, field.most))

    match field.type:
        case "flag":
            return [row([switch(value, put)])]
        case "choice":
            return [row([choice(value, {own: own for own in field.choices}, put)])]
        case "number":
            number = Number(value if type(value) is int else field.usual, put_number)
            return [row([number], hint=f"{label}, from {field.least} to {field.most}")]
        case "text":
            return [row([Text(str(value), put)])]
    target, link = cells.target_of(content, field), partial(layout.link, theme, cell, field)
    wanted = layout.wanted_by(theme, field)

    def ask() -> None:
        candidates = cells.where(work.document, *field.links_to)
        if field.links_to and not candidates:
            raise UserError(f"There is no {wanted} to link to. Place one first.")
        work.ask(Request("linking", f"Click the {wanted} to link to.", link, candidates, cell))

    unlink = partial(work.setter("unlinking", link), None) if value is not None else None
    buttons = [Press("Link", ask, f"Then click the {wanted} on the map"), Press("Unlink", unlink)]
    shown = Label(f"the one at {cells.written(target)}", INK) if target else Label("not linked")
    return [row([shown]), Row("", buttons)]


def _set_name(room: Document, name: str) -> None:
    if not name:
        raise UserError("a room needs a name")
    room["name"] = name
