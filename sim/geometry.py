"""The clock, the units and the integer geometry of the real-time games."""

import math

import numpy as np

from .arrays import Bools, Codes, Ints, Points, constant

TICKS_PER_SECOND = 30
UNITS_PER_PIXEL = 30  # so a speed in pixels a second is the same number in units a tick
UNIT_LENGTH = 1024  # the length of a direction vector
_SPREAD_SCALE = 4096


class Move(Codes):
    """Standing still, then the eight directions clockwise from up. y grows downwards."""

    STAY = 0
    UP = 1
    UP_RIGHT = 2
    RIGHT = 3
    DOWN_RIGHT = 4
    DOWN = 5
    DOWN_LEFT = 6
    LEFT = 7
    UP_LEFT = 8


# (2, moves)
MOVE_SIGNS = np.array([[0, 0, 1, 1, 1, 0, -1, -1, -1], [0, -1, -1, 0, 1, 1, 1, 0, -1]], np.int32)
_AXIS_SHARE = np.array([0, *[UNIT_LENGTH, 724] * 4], np.int32)  # 724 = UNIT_LENGTH / sqrt(2)
MOVE_DIRECTIONS = MOVE_SIGNS * _AXIS_SHARE
_LENGTH, _HALF_LENGTH, _ONE = constant(UNIT_LENGTH), constant(UNIT_LENGTH // 2), constant(1)
# None is near a rounding tie, so all platforms agree on them.
_SINES = np.array([round(UNIT_LENGTH * math.sin(math.radians(n))) for n in range(360)], np.int32)
_MOVE_BY_SIGNS = np.array([8, 1, 2, 7, 0, 3, 6, 5, 4], np.int8)


def velocity_of(moves: Ints, speed: Ints | int) -> Points:
    """The step that each move makes in a tick; diagonals are no faster than the rest."""
    moves = moves.astype(np.intp)
    per_axis = (_AXIS_SHARE[moves] * speed + _HALF_LENGTH) // _LENGTH
    velocity: Points = MOVE_SIGNS.take(moves, axis=1) * per_axis
    return velocity


def move_of(signs: Points) -> Ints:
    """The move that goes -1, 0 or 1 on each axis."""
    moves: Ints = _MOVE_BY_SIGNS.take(signs[1] * 3 + signs[0] + 4)
    return moves


def dot(a: Points, b: Points) -> Ints:
    products = a * b
    total: Ints = products[0] + products[1]
    return total


def cross(a: Points, b: Points) -> Ints:
    """Positive where `b` points to the right of `a`, as seen on the screen."""
    area: Ints = a[0] * b[1] - a[1] * b[0]
    return area


def length(offset: Points) -> Ints:
    """Lengths, rounded down. IEEE 754 fixes these square roots to the bit on every platform."""
    wide = offset.astype(np.float64)
    return np.sqrt(dot(wide, wide)).astype(np.int32)


def scaled(offset: Points, old_length: Ints, new_length: Ints | int) -> Points:
    """`offset` at another length, rounded towards zero so that no direction is favoured."""
    stretched: Points = (offset * new_length / np.maximum(old_length, _ONE)).astype(np.int32)
    return stretched


def turned(offset: Points, degrees: Ints | int) -> Points:
    """`offset`, of at most a million units, turned clockwise on the screen by whole degrees."""
    sine, cosine = _SINES.take(degrees, mode="wrap"), _SINES.take(degrees + 90, mode="wrap")
    x, y = offset
    wide: Points = np.array([x * cosine - y * sine, x * sine + y * cosine]) / UNIT_LENGTH
    return wide.astype(np.int32)


def spread_of(degrees: float) -> int:
    """The form in which `in_cone` takes a cone's full angle: the signed cos² of its half.

    For whole degrees the value is never near a rounding tie, so all platforms agree on it.
    """
    cosine = math.cos(math.radians(degrees / 2))
    return round(cosine * abs(cosine) * _SPREAD_SCALE)


def degrees_of(spread: Ints) -> Ints:
    """The inverse of `spread_of`, for drawing."""
    cosine = np.sign(spread) * np.sqrt(np.abs(spread) / _SPREAD_SCALE)
    degrees: Ints = np.rint(2 * np.degrees(np.arccos(cosine))).astype(np.int32)
    return degrees


def in_cone(offset: Points, facing: Points, spread: Ints | int) -> Bools:
    """Whether `offset`, of at most 45,000 units, lies in an endless cone, edges included."""
    offset = offset.astype(np.int64)
    ahead = dot(offset, facing)
    lengths = dot(offset, offset) * dot(facing, facing)
    inside: Bools = ahead * np.abs(ahead) * _SPREAD_SCALE >= lengths * spread
    return inside
