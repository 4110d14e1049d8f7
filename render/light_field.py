"""One light's brightness on a coarse grid, with soft edges and the soft shadows of walls.

The grid is fixed to the map and every edge is a ramp, so light glides without a shimmer. A field
has only a thousand points or so, and costs by the number of NumPy calls: so all that is linear
comes from one product of matrices.
"""

import math
from functools import lru_cache

import numpy as np
from pygame import FRect, Vector2

from ..sim.arrays import Floats
from .lighting import Light
from .sightlines import Sightlines

_INTO_WALLS = 0.4  # tiles, over which light fades on a wall
_PENUMBRA = 0.035  # how much an edge widens with the distance from its light
_CONE_EDGE = 0.36  # how bright a cone still is where it ends, so that its reach can be seen
_RIM, _RIM_WIDTH = 0.15, 0.1  # more brightness at that end, over this share of the radius
_SAMPLES = 256  # of brightness along a radius
_NONE, _ALL = np.float32(0), np.float32(1)


def field_of(light: Light, sight: Sightlines, cells: int) -> tuple[Floats, FRect]:
    """(rows, columns) at the middles of cells, `cells` to a tile, and the box that those span."""
    cell, box = sight.tile / cells, _bounds(light)
    left, top = math.floor(box.left / cell - 0.5), math.floor(box.top / cell - 0.5)
    right, bottom = math.ceil(box.right / cell + 0.5), math.ceil(box.bottom / cell + 0.5)
    corner, shape = Vector2(left + 0.5, top + 0.5) * cell, (bottom - top, right - left)
    eye, faces = (light.place - corner) / cell, sight.faces_towards(light.place, box)

    # In cells: the square of the distance, and how far a point is beyond each of some lines.
    terms = [-2 * eye.x, -2 * eye.y, eye.length_squared() + 0.01, 1]
    for normal, offset in _lines(light, faces):
        terms += normal.x, normal.y, -normal.dot(eye) - offset / cell, 0
    values = np.array(terms, np.float32).reshape(-1, 4) @ _grid(*shape)
    distance, edges = np.sqrt(np.abs(values[0])), values[1 : len(values) - len(faces)]
    edges /= 1 + _PENUMBRA * distance
    edges += 0.5
    if faces:
        tiles = sight.walls.take(np.arange(top, bottom) // cells, 0, mode="clip")
        is_wall = tiles.take(np.arange(left, right) // cells, 1, mode="clip").ravel()
        values[-len(faces) :] *= np.where(is_wall, np.float32(1 / _INTO_WALLS / cells), 4 * _ALL)
    values.clip(_NONE, _ALL, out=values)

    radius, is_cone = light.radius / cell, light.heading is not None
    sample = (distance * (_SAMPLES / (radius + 1))).astype(np.intp)
    brightness = _falloff(radius, is_cone=is_cone).take(sample, mode="clip")
    if is_cone:
        brightness *= (np.maximum if light.spread > 180 else np.minimum)(edges[0], edges[1])
    if faces:  # two faces that meet share one soft edge exactly, so their shadows add up
        past_left, past_right, behind = values[-3 * len(faces) :].reshape(3, len(faces), -1)
        hidden = np.add.reduce(np.maximum(past_left + past_right - _ALL, _NONE) * behind)
        brightness *= np.maximum(_ALL - hidden, _NONE)
    return brightness.reshape(shape), FRect(corner, Vector2(shape[1] - 1, shape[0] - 1) * cell)


def _lines(light: Light, faces: list[tuple[Vector2, Vector2]]) -> list[tuple[Vector2, float]]:
    """Each is a normal and a distance from the light.

    First come a cone's sides, then the shadows' left edges, their right edges, and the faces.
    """
    normals = []
    if light.heading is not None:
        inwards = 90 - light.spread / 2
        normals += [Vector2(1, 0).rotate(light.heading + turn) for turn in (-inwards, inwards)]
    normals += [first.normalize().rotate(-90) for first, _ in faces]
    normals += [second.normalize().rotate(90) for _, second in faces]
    lines = [(normal, 0.0) for normal in normals]
    for first, second in faces:
        back = (second - first).normalize().rotate(90)
        lines.append((back, back.dot(first)))
    return lines


def _bounds(light: Light) -> FRect:
    turns = [0.0, 90.0, 180.0, 270.0]
    if light.heading is not None:
        first = light.heading - light.spread / 2
        turns = [turn for turn in turns if (turn - first) % 360 < light.spread]
        turns += [first, first + light.spread]
    ends = [FRect(light.place + Vector2(light.radius, 0).rotate(turn), (0, 0)) for turn in turns]
    margin = 0.1 * light.radius  # for soft edges
    return FRect(light.place, (0, 0)).unionall(ends).inflate(margin, margin)


@lru_cache(maxsize=256)
def _grid(rows: int, columns: int) -> Floats:
    """(4, points): x, y, 1, and the sum of the squares of x and y."""
    y, x = np.indices((rows, columns), np.float32).reshape(2, -1)
    return np.array([x, y, np.ones_like(x), x * x + y * y])


@lru_cache(maxsize=128)
def _falloff(radius: float, *, is_cone: bool) -> Floats:
    """Brightness from the light to one cell beyond its radius."""
    out = np.linspace(0, 1 + 1 / radius, _SAMPLES)
    if is_cone:
        rim = _RIM * np.clip(1.5 - (1 - out) / _RIM_WIDTH, 0, 1)
        brightness = (1 - (1 - _CONE_EDGE) * out + rim) * np.clip((1 - out) * radius + 0.5, 0, 1)
    else:
        brightness = np.maximum(1 - out**2, 0) ** 1.5
    shares: Floats = brightness.clip(0, 1).astype(np.float32)
    return shares
