"""A theme's pictures and colours by name. A cell is `SIDE` units across, around the origin."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple
from xml.etree import ElementTree

import numpy as np
import pygame

from ...sim.escape.codes import DIRECTIONS
from ...sim.escape.theme import EMPTY, Look, Theme
from .. import text
from ..art import Art
from ..colours import BLACK, NIGHT, WHITE, Colour, css, mix

SIDE = 64
COVER_SIZE = (128, 72)
_REACH = SIDE / 2
_FADED = 0.35  # the opacity of a tile that is not `active`
_LETTER_POINTS, _LETTER_UNITS = 120, 0.36  # an initial is traced large, and shrunk


class Palette(NamedTuple):
    primary: Colour
    background: Colour
    accent: Colour
    danger: Colour


def colour_of(written: str) -> Colour:
    """Of such as `#68aa44`."""
    red, green, blue = bytes.fromhex(written[1:])
    return red, green, blue


def palette(theme: Theme) -> Palette:
    return Palette(**{name: colour_of(own) for name, own in vars(theme.about.colours).items()})


def tile_art(theme: Theme, name: str, config: Mapping[str, Any] | None = None) -> Art:
    """It fills its cell. `config` is as a level writes it; what it lacks is as usual."""
    tile = theme.tiles.get(name)
    values = {key: own.usual for key, own in tile.config.items()} if tile else {}
    values |= {key.lower(): own for key, own in (config or {}).items() if key.lower() in values}
    direction = values.get("direction")
    turns = DIRECTIONS.index(direction) if direction in DIRECTIONS else 0
    return _tile_art(theme, name, turns, bool(values.get("active", True)))


@lru_cache(maxsize=512)
def item_art(theme: Theme, name: str) -> Art:
    """`name` is such as `key`, `bucket:full` or, for its first state, `bucket`."""
    kind, _, state = name.partition(":")
    if not (item := theme.items.get(kind)):
        return Art(_badge(Look(name)), _REACH)
    state = state or next(iter(item.states), "")
    look = item.states.get(state, item)
    names = (look.art if look is not item else "", f"{kind}-{state}", item.art, kind)
    return Art(_drawn(theme, *names) or _badge(look), _REACH)


@lru_cache(maxsize=64)
def player_art(theme: Theme) -> Art:
    look = Look("Player", colour=theme.about.colours.accent)
    return Art(_drawn(theme, "player") or _badge(look), _REACH)


@lru_cache(maxsize=64)
def cover_art(theme: Theme) -> Art:
    """`COVER_SIZE` units large."""
    (width, height), colours = COVER_SIZE, theme.about.colours
    shapes = _drawn(theme, "cover", size=COVER_SIZE)
    badge = _badge(Look(theme.about.name, colour=colours.primary))
    return Art(
        _plate(colours.background, COVER_SIZE) + (shapes or badge), height / 2, width / height
    )


@lru_cache(maxsize=1024)
def _tile_art(theme: Theme, name: str, turns: int, is_active: bool) -> Art:
    if name == EMPTY:
        return Art(_plate(theme.about.colours.background), _REACH)
    tile = theme.tiles.get(name)
    look, is_ground = tile or Look(name), name == theme.about.ground
    stands = tile and tile.category != "terrain" and not is_ground
    below = tile_art(theme, theme.about.ground).shapes if stands else _plate(look.colour)
    shapes = _drawn(theme, look.art, name)
    if shapes is None:
        shapes, turns = "" if is_ground else _badge(look), 0
    opacity = 1 if is_active else _FADED
    return Art(
        f'{below}<g transform="rotate({90 * turns})" opacity="{opacity}">{shapes}</g>', _REACH
    )


def _plate(colour: str, size: tuple[int, int] = (SIDE, SIDE)) -> str:
    width, height = size
    box = f'x="{-width / 2}" y="{-height / 2}" width="{width}" height="{height}"'
    return f'<rect {box} fill="{colour}"/>'


def _drawn(theme: Theme, *names: str, size: tuple[int, int] = (SIDE, SIDE)) -> str | None:
    """The first of some pictures that is there and sound."""
    found = (_centred(theme.art[name], name, size) for name in names if name in theme.art)
    return next(filter(None, found), None)


def _centred(svg: str, name: str, size: tuple[int, int]) -> str | None:
    """A file's shapes around the origin, with ids that no other picture has."""
    try:
        root = ElementTree.fromstring(svg)
        box = root.attrib.pop("viewBox", f"0 0 {size[0]} {size[1]}")
        left, top, width, height = map(float, box.replace(",", " ").split())
        scale = min(size[0] / width, size[1] / height)
    except (ElementTree.ParseError, ValueError, ZeroDivisionError):
        return None
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
        for key in [key for key in element.attrib if key.endswith("}href")]:
            element.set("xlink:href", element.attrib.pop(key))
    if root.tag != "svg" or not len(root):
        return None
    root.tag = "g"
    root.set("transform", f"scale({scale}) translate({-left - width / 2} {-top - height / 2})")
    prefix = re.sub(r"\W", "_", name)
    shapes = ElementTree.tostring(root, encoding="unicode")
    return re.sub(r'( id="|url\(#|href="#)', rf"\g<1>{prefix}-", shapes)


def _badge(look: Look) -> str:
    colour = colour_of(look.colour)
    ink = NIGHT if sum(colour) > 420 else WHITE
    edge = css(mix(colour, BLACK if ink == NIGHT else WHITE, 0.5))
    disc = f'<circle r="21" fill="{look.colour}" stroke="{edge}" stroke-width="3"/>'
    return f'{disc}<path fill="{css(ink)}" {_outline(look.label.strip()[:1].upper())}/>'


@lru_cache(maxsize=128)
def _outline(letter: str) -> str:
    """A path's attributes. The SVG reader draws no text, so it is traced a row at a time."""
    image = text.line(letter, _LETTER_POINTS, WHITE, 10 * _LETTER_POINTS)
    is_inked = pygame.surfarray.array_alpha(image).T > 127
    rows, columns = np.nonzero(np.diff(is_inked, axis=1, prepend=False, append=False))
    runs = zip(rows[::2], columns[::2], columns[1::2], strict=True)
    path = "".join(f"M{start} {y}H{end}v1H{start}z" for y, start, end in runs)
    x, y = image.get_bounding_rect().center
    return f'transform="scale({_LETTER_UNITS}) translate({-x} {-y})" d="{path}"'
