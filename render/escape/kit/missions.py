"""Changes to a room's missions. Each is known by its position in the list."""

from collections.abc import Callable
from typing import Any, TypeAlias

from ....levels.escape.reader import cell_named
from ....levels.escape.validator import ITEM_PREFIX
from ....sim import UserError
from ....sim.escape import Theme
from ...editor import Cell, Document
from . import cells

Written: TypeAlias = dict[str, Any]  # a mission as its file has it


def kinds_in(theme: Theme) -> list[str]:
    """Those that the theme allows, but for the escape."""
    about = theme.about
    allowed = {"collect": theme.items, "rescue": about.friend, "extinguish": about.fire}
    return [*(kind for kind, means in allowed.items() if means), "reach"]


def likely_kind(theme: Theme, room: Document) -> str:
    """For a new mission: one that the room has the makings of, and does not ask for yet."""
    listed, about = room["missions"], theme.about
    there = {content["type"] for row in room["grid"] for content in row}
    unsought = set(map(_item_in, there)) - {mission.get("targetId") for mission in listed}
    if unsought.intersection(theme.items):
        return "collect"
    for kind, tile in ("rescue", about.friend), ("extinguish", about.fire):
        if tile in there and all(mission["type"] != kind for mission in listed):
            return kind
    return "reach"


def is_escape(mission: Written) -> bool:
    return bool(mission["type"] == "escape")


def place_of(mission: Written) -> Cell | None:
    has_one = mission["type"] in ("reach", "rescue")
    return cell_named(str(mission.get("targetId") or "")) if has_one else None


def before_escape(room: Document) -> int:
    """Where a new mission goes."""
    escapes = (at for at, mission in enumerate(room["missions"]) if is_escape(mission))
    return next(escapes, len(room["missions"]))


def add(theme: Theme, position: int, kind: str | None, room: Document) -> None:
    kind = kind or likely_kind(theme, room)
    room["missions"].insert(position, {})
    set_kind(theme, position, room, kind)


def remove(position: int, room: Document) -> None:
    del room["missions"][position]


def shift(position: int, step: int, room: Document) -> None:
    room["missions"].insert(position + step, room["missions"].pop(position))


def set_kind(theme: Theme, position: int, room: Document, kind: str) -> None:
    """It gets a likely target. Its old one and its description no longer fit, and go."""
    mission = room["missions"][position]
    for key in "targetId", "description":
        mission.pop(key, None)
    mission["type"] = kind
    if kind == "collect":
        lying = {_item_in(content["type"]) for row in room["grid"] for content in row}
        sought = {other.get("targetId") for other in room["missions"]}
        mission["targetId"] = min(theme.items, key=lambda own: (own in sought, own not in lying))
    elif kind == "reach":
        width, height = cells.size_of(room)
        mission["targetId"] = cells.written((width // 2, height // 2))


def set_entry(position: int, key: str, room: Document, words: str) -> None:
    """A blank one is left out."""
    room["missions"][position][key] = words
    if not words:
        del room["missions"][position][key]


def aim(theme: Theme, position: int, room: Document, cell: Cell) -> None:
    """At a cell, or at the item or the friend that is there."""
    kind, there, target = room["missions"][position]["type"], cells.kind_at(room, cell), ""
    if kind == "collect" and (target := _item_in(there)) not in theme.items:
        raise UserError("No item lies there. Click one, or press Esc.")
    if kind == "rescue" and there != theme.about.friend:
        label = theme.tiles[theme.about.friend].label.lower()
        raise UserError(f"That is no {label}. Click one, or press Esc.")
    set_entry(position, "targetId", room, target or cells.written(cell))


def follow(room: Document, moved: Callable[[Cell], Cell]) -> None:
    """A place to reach stays on the grid."""
    width, height = cells.size_of(room)
    for mission in room["missions"]:
        if old := place_of(mission):
            x, y = moved(old)
            if mission["type"] == "reach":
                x, y = min(max(x, 0), width - 1), min(max(y, 0), height - 1)
            if not cells.holds(room, (x, y)):
                del mission["targetId"]
            elif (x, y) != old:
                mission["targetId"] = cells.written((x, y))


def forget_lost_friends(theme: Theme, room: Document) -> None:
    """The rescue of one who has gone becomes that of any."""
    for mission in room["missions"]:
        place = place_of(mission)
        if (
            place
            and mission["type"] == "rescue"
            and cells.kind_at(room, place) != theme.about.friend
        ):
            del mission["targetId"]


def _item_in(kind: str) -> str:
    """Without its state. Blank for a tile."""
    return kind.removeprefix(ITEM_PREFIX).partition(":")[0] if kind.startswith(ITEM_PREFIX) else ""
