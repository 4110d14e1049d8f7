"""How far one can see among the walls of a grid. Lengths are in the unit of the tile's side."""

import math

import numpy as np
from pygame import FRect, Vector2

from ..sim.arrays import Bools, Floats

_ARC_STEP = 5  # degrees between the corners of a fan's far edge
_GRAZE = 0.02  # degrees by which a ray passes a wall's corner


class Sightlines:
    """All that lies beyond the grid counts as wall."""

    def __init__(self, walls: Bools, tile: float) -> None:
        self.walls, self.tile = walls, tile
        self._is_wall = np.pad(walls, 1, constant_values=True).tolist()
        faces = (_faces_of(walls) * tile).T.tolist()
        self._faces = [(Vector2(face[:2]), Vector2(face[2:])) for face in faces]
        self._boxes = [FRect(a, (1, 1)).union(FRect(b, (1, 1))) for a, b in self._faces]

    def faces_towards(self, eye: Vector2, box: FRect) -> list[tuple[Vector2, Vector2]]:
        """The stretches of wall in `box` that face `eye`: their ends from it, anticlockwise."""
        near = map(self._faces.__getitem__, box.collidelistall(self._boxes))
        ends = [(start - eye, end - eye) for start, end in near]
        return [(first, second) for first, second in ends if first.cross(second) < 0]

    def reach(self, eye: Vector2, degrees: float, limit: float) -> float:
        """How far it is to the first wall in a direction, up to `limit`."""
        direction, tile = Vector2(1, 0).rotate(degrees), self.tile
        x, y = int(eye.x // tile), int(eye.y // tile)
        to_column, per_column = _crossings(eye.x, direction.x, tile)
        to_row, per_row = _crossings(eye.y, direction.y, tile)
        while (distance := min(to_column, to_row)) < limit:
            if to_column < to_row:
                x, to_column = x + (1 if direction.x > 0 else -1), to_column + per_column
            else:
                y, to_row = y + (1 if direction.y > 0 else -1), to_row + per_row
            if self._is_wall[y + 1][x + 1]:
                return distance
        return limit

    def is_clear(self, eye: Vector2, place: Vector2) -> bool:
        distance, degrees = (place - eye).as_polar()
        return self.reach(eye, degrees, distance) == distance

    def fan(self, eye: Vector2, radius: float, heading: float, spread: float) -> list[Vector2]:
        """The outline of what a cone covers, beginning with its tip."""
        first, steps = heading - spread / 2, max(1, math.ceil(spread / _ARC_STEP))
        turns = [spread * step / steps for step in range(steps + 1)]
        for ends in self.faces_towards(eye, FRect(eye, (0, 0)).inflate(2 * radius, 2 * radius)):
            for corner in ends:
                turn = (corner.as_polar()[1] - first) % 360
                if _GRAZE < turn < spread - _GRAZE:
                    turns += [turn - _GRAZE, turn + _GRAZE]
        rays = (first + turn for turn in sorted(turns))
        return [eye, *(eye + Vector2(self.reach(eye, ray, radius), 0).rotate(ray) for ray in rays)]


def _crossings(start: float, pace: float, tile: float) -> tuple[float, float]:
    """On one axis: how far along a ray the first grid line is, and each further one."""
    if not pace:
        return math.inf, math.inf
    gap = tile - start % tile if pace > 0 else start % tile
    return gap / abs(pace), tile / abs(pace)


def _faces_of(walls: Bools) -> Floats:
    """(4, faces), in tiles: the ends of each straight stretch, with the floor to its left."""
    solid = np.pad(walls, 1, constant_values=True).astype(np.int8)
    faces = []
    for grid, is_upright in ((solid, False), (solid.T, True)):
        for side in (1, -1):  # whether the wall comes after the line or before it
            is_face = np.diff(grid, axis=0) == side
            bounds = np.diff(is_face.astype(np.int8), axis=1)
            (line, start), (_, end) = np.nonzero(bounds == 1), np.nonzero(bounds == -1)
            if (side == 1) == is_upright:
                start, end = end, start
            faces.append([line, start, line, end] if is_upright else [start, line, end, line])
    return np.concatenate(faces, axis=1).astype(np.float32)
