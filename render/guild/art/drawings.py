"""The package's SVG files, and the shading and the rim that make them one style.

A drawing is flat shapes in a square of 100 units: a whole file, or one `<g>` of a file. It keeps
a few units clear for the rim. Shapes with `stroke="none"` are details, and stay flat.
"""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from xml.etree import ElementTree

import pygame

from ...colours import WHITE, Colour, css, mix

REACH = 50
OUTLINE: Colour = (28, 20, 32)
SILVER: Colour = (214, 228, 246)
GOLD: Colour = (255, 204, 64)

_SHADOW: Colour = (36, 20, 64)
_LINE = 1.6  # the width of an outline, unless a shape has its own
_EDGE, _RIM = 1.6, 4.6  # added to that, around the whole drawing

Shape = tuple[str, Mapping[str, str]]  # an element's tag and attributes


@cache
def sheet(name: str) -> ElementTree.Element:
    return ElementTree.fromstring((files(__package__) / f"{name}.svg").read_bytes())


@cache
def parts(name: str) -> dict[str, ElementTree.Element]:
    """The drawings of a file that holds several, by id."""
    return {group.attrib["id"]: group for group in sheet(name)}


def shapes_of(drawing: ElementTree.Element, dyes: Mapping[str, str] | None = None) -> list[Shape]:
    """`dyes` replaces colours."""
    dyes = dyes or {}
    return [
        (shape.tag.rpartition("}")[2], {key: dyes.get(own, own) for key, own in shape.items()})
        for shape in drawing
    ]


def inked(shapes: list[Shape], rim: Colour | None = None) -> str:
    """Shaded and outlined, around the origin."""
    solid = [shape for shape in shapes if shape[1].get("stroke") != "none"]
    fills = sorted({own["fill"] for _, own in solid} - {"none"})
    return (
        f"<defs>{''.join(map(_tones, fills))}</defs>"
        f'<g transform="translate({-REACH} {-REACH})" stroke="{css(OUTLINE)}" '
        f'stroke-width="{_LINE}">{_backing(solid, rim, _RIM) if rim else ""}'
        f"{_backing(solid, OUTLINE, _EDGE)}{''.join(map(_shaded, shapes))}</g>"
    )


def _element(tag: str, attributes: Mapping[str, str]) -> str:
    return ElementTree.tostring(ElementTree.Element(tag, dict(attributes)), "unicode")


def _backing(shapes: list[Shape], colour: Colour, extra: float) -> str:
    """The shapes again with fatter strokes, of which only what passes the silhouette shows."""
    strokes = ""
    for tag, own in shapes:
        width = float(own.get("stroke-width", _LINE)) + extra
        stroke = {"fill": "none", "stroke": css(colour), "stroke-width": f"{width:g}"}
        strokes += _element(tag, {**own, **stroke})
    return strokes


def _shaded(shape: Shape) -> str:
    tag, own = shape
    if "none" in (own.get("stroke"), own["fill"]):
        return _element(tag, own)
    return _element(tag, {**own, "fill": f"url(#tones{own['fill'][1:]})"})


def _tones(fill: str) -> str:
    """Three bands, lit from above. Its id is its colour, so drawings can share one picture."""
    red, green, blue, _ = pygame.Color(fill)
    own = red, green, blue
    light, dark = mix(own, WHITE, 0.2), mix(own, _SHADOW, 0.3)
    bands = (0.3, light), (0.34, own), (0.7, own), (0.74, dark)
    stops = "".join(f'<stop offset="{at}" stop-color="{css(tone)}"/>' for at, tone in bands)
    return (
        f'<radialGradient id="tones{fill[1:]}" cx="56%" cy="20%" r="80%">{stops}</radialGradient>'
    )
