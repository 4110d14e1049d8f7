"""Dwellings from seeds: a plan, its floor, obstacles and enemies, and then the owner's look.

The shipped dwellings are those of seed 0.
"""

from ....sim import Level, UserError
from ....sim.errors import unknown, whole_number
from ....sim.guild.codes import MAX_SIDE
from ....sim.guild.tables import ROSTER
from ...dice import Dice
from ...files import from_document
from .decorating import decorate
from .document import document_of
from .homes import HOMES
from .layout import USUAL_SIZE, lay_out
from .tileset import Tileset

MIN_SIDE = 48
_KINDS = {name.lower(): kind for kind in ROSTER for name in (kind.name, kind.id)}


def generate(seed: int, *, kind: str = "goblin", size: int = USUAL_SIZE) -> Level:
    """The dwelling of a kind of enemy, by its id or its name, on a square map."""
    if (owner := _KINDS.get(str(kind).strip().lower())) is None:
        raise UserError(unknown("kind", kind, [own.id for own in ROSTER]))
    layout = lay_out(seed, owner, whole_number("size", size, MIN_SIDE, MAX_SIDE))
    tileset = Tileset()
    pictures = decorate(Dice(seed, f"{owner.id} look"), HOMES[owner.id], layout, tileset)
    return from_document(document_of(owner, layout, tileset, pictures))
