"""A theme's palette."""

from collections.abc import Iterator
from functools import partial

from ....levels.escape.validator import ITEM_PREFIX
from ....sim.escape import Theme
from ....sim.escape.theme import EMPTY, Look
from ...art import Art
from ...colours import EDGE, css
from ...editor import Tool
from ...editor.icons import ARROW, CROSS
from ..pictures import item_art, tile_art
from . import layout

_CATEGORIES = "terrain", "objects", "hazards"


def tools_of(theme: Theme) -> list[Tool]:
    select = "Select: click a tile for its properties, or drag it elsewhere"
    erase = "Erase: drag to bring the ground back, as the right button does"
    return [
        Tool("Select", ARROW, "v", select, partial(layout.move, theme), selects=True),
        *_tiles(theme),
        *_items(theme),
        Tool("Erase", CROSS, "x", erase, partial(layout.erase, theme)),
    ]


def _tiles(theme: Theme) -> Iterator[Tool]:
    """By category, with the void last in its own. The first nine have the digits."""
    ends, digits = {theme.about.start: "start", theme.about.exit: "exit"}, iter("123456789")
    ranks = {
        name: (_CATEGORIES.index(t.category), name == EMPTY) for name, t in theme.tiles.items()
    }
    for name in sorted(ranks, key=ranks.__getitem__):
        tile, role = theme.tiles[name], ends.get(name)
        yield Tool(
            tile.label,
            _framed(tile_art(theme, name)),
            role[0] if role else next(digits, ""),
            _hint(tile, f", the {role}" if role else ""),
            partial(layout.place_only if role else layout.paint, theme, name),
            selects=bool(tile.config),
            group=tile.category,
        )


def _items(theme: Theme) -> Iterator[Tool]:
    """One for each state. The first goes by the item's bare name."""
    for bare, item in theme.items.items():
        for number, name in enumerate([f"{bare}:{state}" for state in item.states] or [bare]):
            look = theme.item_look(name)
            paint = partial(layout.paint, theme, ITEM_PREFIX + (name if number else bare))
            yield Tool(look.label, item_art(theme, name), "", _hint(look), paint, group="items")


def _framed(art: Art) -> Art:
    """So that a dark tile shows on the palette."""
    box = f'x="{-art.reach}" y="{-art.reach}" width="{2 * art.reach}" height="{2 * art.reach}"'
    frame = f'<rect {box} fill="none" stroke="{css(EDGE)}" stroke-width="4"/>'
    return Art(art.shapes + frame, art.reach + 2)


def _hint(look: Look, role: str = "") -> str:
    return f"{look.label}{role}: {look.description}".removesuffix(": ")
