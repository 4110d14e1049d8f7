"""Monsters and the hero. They face right, and their feet are at 90% of the height."""

from functools import cache

from ....sim.guild.codes import Style, Variant
from ....sim.guild.tables import KIND_CODES
from ...art import Art
from ...colours import Colour
from .drawings import GOLD, REACH, SILVER, inked, parts, shapes_of, sheet

HONOURS: dict[int, tuple[str, Colour]] = {
    Variant.ELITE: ("crest", SILVER),
    Variant.BOSS: ("crown", GOLD),
}


def mark(name: str) -> Art:
    """A crest or a crown, whose base is at the origin, or a star."""
    return Art(inked(shapes_of(parts("marks")[name])), REACH)


@cache
def monster(kind_id: str, variant: int = Variant.STANDARD) -> Art:
    """All are of one size. A kind that this release lacks is a hooded shape."""
    drawing = sheet(kind_id if kind_id in KIND_CODES else "unknown")
    if variant not in HONOURS:
        return Art(inked(shapes_of(drawing)), REACH)
    name, rim = HONOURS[variant]
    x, y, degrees, scale = map(float, drawing.attrib["data-crown"].split())  # the top of its head
    headgear = mark(name).placed(x - REACH, y - REACH, degrees, scale)
    return Art(inked(shapes_of(drawing), rim) + headgear, REACH)


@cache
def hero(style: int, step: int = 0) -> Art:
    """Step 0 stands, and 1 and 2 walk."""
    layers = f"step-{step}", "body", Style.names()[style]
    return Art(inked([own for name in layers for own in shapes_of(parts("hero")[name])]), REACH)
