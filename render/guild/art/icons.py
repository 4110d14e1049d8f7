"""Pictures of trophies and gear."""

from functools import cache

from ....sim.guild.items import Item
from ...art import Art
from .drawings import REACH, inked, parts, shapes_of
from .figures import HONOURS, mark

_STAND_INS = "#a0a0a0", "#606060", "#00ffff"  # in gear.svg: the material, its trim and a gem
_MATERIALS = (  # by tier
    ("#a08468", "#6a5444", "#8a7a66"),  # rust and rags
    ("#b87c48", "#74482c", "#e0c088"),  # leather
    ("#a8b4c0", "#7c5838", "#68d070"),  # iron
    ("#6ca4e8", "#dce8f8", "#70f0ff"),  # blued steel
    ("#b070e0", "#f2c03c", "#ff6890"),  # a champion's purple
    ("#ffd858", "#fff8e8", "#ff5030"),  # gold
)


@cache
def icon(item: Item) -> Art:
    """Square. That of no item is empty."""
    if item.kind:
        return Art(_trophy(item), REACH)
    return Art(_gear(item) if item.slot else "", REACH)


def _trophy(item: Item) -> str:
    shapes = shapes_of(parts("trophies")[item.kind])
    if item.variant not in HONOURS:
        return inked(shapes)
    name, rim = HONOURS[item.variant]
    return inked(shapes, rim) + mark(name).placed(-22, -22, scale=1.15)


def _gear(item: Item) -> str:
    """A drawing such as `head-3` serves from that tier up, until there is another."""
    drawings = parts("gear")
    if item.boss:
        return inked(shapes_of(drawings[item.boss])) + mark("star").placed(-29, -29)
    names = (f"{item.style or item.slot}-{tier}" for tier in range(item.tier, -1, -1))
    drawing = next(drawings[name] for name in names if name in drawings)
    return inked(shapes_of(drawing, dict(zip(_STAND_INS, _MATERIALS[item.tier], strict=True))))
