"""Where an object lies, in tiles from the top left of the map's span."""

import math
from typing import TypeAlias

from .maps import Map, Sheet
from .schema import Object

Outline: TypeAlias = list[tuple[float, float]]

_STEPS = 8  # in a quarter of a circle
_CORNERS = (0, 0), (1, 0), (1, 1), (0, 1)


def outline_of(tiled: Map, sheet: Sheet, thing: Object) -> Outline:
    """Its corners in order. A polyline's go there and back, so that every outline is closed."""
    turn = math.radians(thing.rotation)
    cos, sin = round(math.cos(turn), 12), round(math.sin(turn), 12)  # exact at right angles
    width, height = tiled.file.tilewidth, tiled.file.tileheight
    left = thing.x + sheet.offset[0] - tiled.span[0] * width
    top = thing.y + sheet.offset[1] - tiled.span[1] * height
    return [
        ((left + x * cos - y * sin) / width, (top + x * sin + y * cos) / height)
        for x, y in _unturned(tiled, thing)
    ]


def bounds_of(outline: Outline) -> tuple[float, float, float, float]:
    """Left, top, right and bottom."""
    across, down = zip(*outline, strict=True)
    return min(across), min(down), max(across), max(down)


def _unturned(tiled: Map, thing: Object) -> Outline:
    """In pixels from the object's own place."""
    width, height = thing.width, thing.height
    if thing.gid:
        return _of_tile(tiled, thing)
    if thing.polygon:
        return [(point.x, point.y) for point in thing.polygon]
    if thing.polyline:
        points = [(point.x, point.y) for point in thing.polyline]
        return points + points[-2:0:-1]
    if thing.ellipse:
        return _rounded(width, height, width / 2, height / 2)
    if thing.capsule:
        return _rounded(width, height, min(width, height) / 2, min(width, height) / 2)
    return [(x * width, y * height) for x, y in _CORNERS]


def _of_tile(tiled: Map, thing: Object) -> Outline:
    """Its place is its bottom left, unless its tileset says otherwise."""
    tileset = tiled.tileset_of(thing.gid)
    anchor = (tileset.objectalignment if tileset else "").replace("unspecified", "") or "bottomleft"
    across = 0 if "left" in anchor else 1 if "right" in anchor else 0.5
    down = 0 if "top" in anchor else 1 if "bottom" in anchor else 0.5
    width = thing.width or (tileset.tilewidth if tileset else 0)
    height = thing.height or (tileset.tileheight if tileset else 0)
    return [((x - across) * width, (y - down) * height) for x, y in _CORNERS]


def _rounded(width: float, height: float, across: float, down: float) -> Outline:
    """A rectangle whose corners are quarters of an ellipse with those radii."""
    outline = []
    for quarter, (x, y) in enumerate(_CORNERS):
        middle = across + x * (width - 2 * across), down + y * (height - 2 * down)
        for step in range(_STEPS + 1):
            turn = (quarter + step / _STEPS) * math.pi / 2
            outline.append((middle[0] - across * math.cos(turn), middle[1] - down * math.sin(turn)))
    return outline
