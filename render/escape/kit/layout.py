"""Changes to a room's grid. Links and missions follow what they point at."""

from collections.abc import Callable, Collection
from typing import Any

from ....sim import UserError
from ....sim.errors import whole_number
from ....sim.escape import Theme
from ....sim.escape.codes import MAX_SIDE
from ....sim.escape.theme import Field
from ...editor import Cell, Document, Stroke
from . import cells, missions
from .cells import Content, content_at, kind_at, plain


def paint(theme: Theme, kind: str, room: Document, stroke: Stroke) -> None:
    """It goes round the start and the exit, and a cell of that kind keeps its config."""
    spared = kind, theme.about.start, theme.about.exit
    _fill(theme, room, {cell for cell in stroke.cells if kind_at(room, cell) not in spared}, kind)


def erase(theme: Theme, room: Document, stroke: Stroke) -> None:
    ground = theme.about.ground
    _fill(theme, room, {cell for cell in stroke.cells if kind_at(room, cell) != ground}, ground)


def place_only(theme: Theme, kind: str, room: Document, stroke: Stroke) -> None:
    """The start or the exit, of which a room has one."""
    if found := cells.where(room, kind):
        _fill(theme, room, set(found[1:]), theme.about.ground)
        _carry(theme, room, found[0], stroke.last)
    else:
        _check_free(theme, room, stroke.last)
        _fill(theme, room, {stroke.last}, kind)


def move(theme: Theme, room: Document, stroke: Stroke) -> None:
    """Of bare ground, only a mission's flag is moved."""
    if kind_at(room, stroke.first) == theme.about.ground:
        missions.follow(room, lambda cell: stroke.last if cell == stroke.first else cell)
    else:
        _carry(theme, room, stroke.first, stroke.last)


def configure(cell: Cell, field: Field, room: Document, value: Any) -> None:
    content = content_at(room, cell)
    _put(room, cell, content | {"config": content["config"] | {field.key: value}})


def link(theme: Theme, cell: Cell, field: Field, room: Document, target: Cell | None) -> None:
    if target and not _suits(room, field, target):
        raise UserError(f"That is no {wanted_by(theme, field)}. Click one, or press Esc.")
    configure(cell, field, room, target and {"x": target[0], "y": target[1]})


def wanted_by(theme: Theme, field: Field) -> str:
    return " or ".join(theme.tiles[name].label.lower() for name in field.links_to) or "cell"


def resize(theme: Theme, room: Document, size: tuple[float, float], at_top_left: bool) -> None:
    """New cells are ground. A start or an exit that would be cut off moves in."""
    width = whole_number("the width", size[0], 1, MAX_SIDE)
    height = whole_number("the height", size[1], 1, MAX_SIDE)
    old_width, old_height = cells.size_of(room)
    left, top = (old_width - width, old_height - height) if at_top_left else (0, 0)
    kept = [(x + left, y + top) for y in range(height) for x in range(width)]
    ends, staying = (theme.about.start, theme.about.exit), set(kept)
    for end in set(cells.where(room, *ends)) - staying:
        free = [c for c in kept if cells.holds(room, c) and kind_at(room, c) not in ends]
        if not free:
            raise UserError("that leaves no room for the start and the exit")
        distances = {cell: abs(cell[0] - end[0]) + abs(cell[1] - end[1]) for cell in free}
        _carry(theme, room, end, min(free, key=distances.__getitem__))
    ground = plain(theme.about.ground)
    contents = [content_at(room, cell) if cells.holds(room, cell) else ground for cell in kept]
    room["grid"] = [contents[y * width : (y + 1) * width] for y in range(height)]
    _follow(theme, room, lambda cell: (cell[0] - left, cell[1] - top), ())


def _fill(theme: Theme, room: Document, places: Collection[Cell], kind: str) -> None:
    for cell in places:
        _put(room, cell, plain(kind))
    _follow(theme, room, lambda cell: cell, places)


def _carry(theme: Theme, room: Document, first: Cell, last: Cell) -> None:
    if first != last:
        _check_free(theme, room, last)
        content = content_at(room, first)
        _fill(theme, room, {last}, theme.about.ground)
        _put(room, last, content)
        _put(room, first, plain(theme.about.ground))
        _follow(theme, room, lambda cell: last if cell == first else cell, ())


def _follow(
    theme: Theme, room: Document, moved: Callable[[Cell], Cell], replaced: Collection[Cell]
) -> None:
    """A link is cleared if its target is off the grid, or has been replaced by what won't do."""
    for cell, field, old in [*cells.links(theme, room)]:
        new = moved(old)
        is_lost = not cells.holds(room, new) or (old in replaced and not _suits(room, field, new))
        if is_lost or new != old:
            configure(cell, field, room, None if is_lost else {"x": new[0], "y": new[1]})
    missions.follow(room, moved)
    missions.forget_lost_friends(theme, room)


def _suits(room: Document, field: Field, target: Cell) -> bool:
    return not field.links_to or kind_at(room, target) in field.links_to


def _check_free(theme: Theme, room: Document, cell: Cell) -> None:
    for role, kind in ("start", theme.about.start), ("exit", theme.about.exit):
        if kind_at(room, cell) == kind:
            raise UserError(f"The {role} is there. Move it first.")


def _put(room: Document, cell: Cell, content: Content) -> None:
    room["grid"][cell[1]][cell[0]] = content
