"""Dwellings from seeds: a plan, its floor, obstacles and enemies, and then the owner's look."""

from typing import Any

from ....sim import Level, UserError
from ....sim.errors import unknown, whole_number
from ....sim.guild.codes import MAX_SIDE
from ....sim.guild.tables import ROSTER
from ...files import from_document
from .document import document_of
from .layout import USUAL_SIZE, lay_out
from .tileset import tileset_of

MIN_SIDE = 48
_KINDS = {name.lower(): kind for kind in ROSTER for name in (kind.name, kind.id)}


def generate(seed: int, *, kind: str = "goblin", size: int = USUAL_SIZE) -> Level:
    """The dwelling of a kind of enemy, by its id or its name, on a square map."""
    return from_document(draft(seed, kind, size))


def draft(seed: int, kind: str, size: int) -> dict[str, Any]:
    if (owner := _KINDS.get(str(kind).strip().lower())) is None:
        raise UserError(unknown("kind", kind, [own.id for own in ROSTER]))
    layout = lay_out(seed, owner, whole_number("size", size, MIN_SIDE, MAX_SIDE))
    tiles = 1 + 2 * layout.floor.astype(int) - layout.free
    pictures = {"background": tiles, "floor": tiles * 0, "edges": tiles * 0}
    return document_of(owner, layout, tileset_of(owner.id), pictures)
