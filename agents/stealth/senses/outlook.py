"""Places and directions as each mind sees them: from where it stands, and in its tile's frame."""

from typing import TypeAlias

import numpy as np

from ....sim.arrays import Bools, Floats, Indices, Ints
from ....sim.stealth import State, World
from ..view import View, norm
from .atlas import DOWN, RIGHT, atlas_of

# Blocks by name, each (*axes, minds): flags, counts, or floats from -1 to 1.
Values: TypeAlias = dict[str, Ints]

NEAR, CLOSE = 288, 72  # pixels: beyond any weapon's range, and beyond any teammate's reach
_HALFWAY = np.float32(3)  # steps at which a route's nearness is a half


class Outlook(View):
    def __init__(self, world: World, state: State, seats: Bools, me: Indices) -> None:
        super().__init__(world, state, seats, me)
        self.state, self.seats = state, seats
        self.atlas, self.way_out = atlas_of(world), world.way_out
        self.frame = self.atlas.frame.take(self.tile)
        self._axes = np.stack([RIGHT, DOWN]).astype(np.float32).take(self.frame, axis=2)

    def turned(self, vectors: Floats) -> Floats:
        """(2, ..., minds), from the map's frame to each mind's."""
        x, y = vectors
        return np.stack([x * axis[0] + y * axis[1] for axis in self._axes])

    def offset(self, place: Floats) -> Floats:
        offset: Floats = place - (self.place if place.ndim == 2 else self.place[:, None])
        return offset

    def way_to(self, tile: Ints, place: Floats, is_clear: Bools) -> Floats:
        """The direction to walk in: straight if the line is clear, and else round the walls."""
        onward = self.centre_of(self.routes.next_tile(np.broadcast_to(self.tile, tile.shape), tile))
        offset = self.offset(np.where(is_clear, place, onward))
        return self.turned(offset / np.maximum(norm(offset), 1))

    def route_to(self, name: str, tile: Ints, place: Floats, exists: Bools) -> Values:
        """The blocks `way` and `route` of something that may be anywhere on the map."""
        steps = self.routes.steps(tile, self.tile)
        return {
            f"{name}.way": self.way_to(tile, place, steps <= 1) * exists,
            f"{name}.route": route_nearness(steps) * exists,
        }

    def pull(self, place: Floats, reach: int) -> tuple[Floats, Floats]:
        """A vector towards `place`, and its length: 1 when on top of it, and 0 from `reach` on."""
        offset = self.offset(place)
        gap = norm(offset)
        strength = nearness(gap, reach)
        return self.turned(offset * (strength / np.maximum(gap, 1))), strength

    def pick(self, array: Ints, row: Ints) -> Ints:
        """From (..., rows, minds), each mind's entries at `row`, which ends in the minds axis."""
        flat = array.reshape(*array.shape[:-2], -1)
        picked: Ints = flat.take(row * len(self.me) + self.mind, axis=-1)
        return picked


def nearness(gap: Floats, reach: int) -> Floats:
    near: Floats = np.maximum(1 - gap * np.float32(1 / reach), 0)
    return near


def route_nearness(steps: Ints) -> Floats:
    near: Floats = _HALFWAY / (steps + _HALFWAY)
    return near


def share(part: Ints, whole: Ints | int) -> Floats:
    """From 0 to 1."""
    shares: Floats = (part.astype(np.float32) / np.maximum(whole, 1).astype(np.float32)).clip(0, 1)
    return shares
