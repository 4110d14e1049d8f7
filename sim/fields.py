"""Routes on maps that are too large for a table of all pairs."""

from functools import cached_property
from itertools import pairwise

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from .arrays import Bools, Ints, Points, constant
from .maps import Maps
from .routes import NO_ROUTE, distances_from

RADIUS = 15  # tiles, so that a row of a field is the bits of one number
NEAR_STEPS = 30  # the longest route that a field holds
BEACON_STEPS = 10  # from any tile to its beacon, at most
_SIDE = 2 * RADIUS + 1
_CHUNK = 2048  # fields that are worked out together, in the cache
_ONE, _RADIUS, _OUTSIDE = constant(1, np.uint32), constant(RADIUS), constant(_SIDE, np.uint32)


class Fields:
    """A bounded distance field around every floor tile, and whole ones around a few beacons."""

    def __init__(self, maps: Maps) -> None:
        self._maps = maps
        self._number = np.zeros(len(maps.is_wall), np.int32)  # of each floor tile's field
        self._number[maps.floor] = np.arange(len(maps.floor))
        # (fields, rows, sides): bit x is set if that side of the tile is a step nearer. The last
        # row is empty, and stands for all that is outside.
        nearer = np.zeros((len(maps.floor), _SIDE + 1, 4), np.uint32)
        margin = RADIUS * (maps.stride + 1)
        # A row that runs over its map's edge meets the ring of wall first, so it does no harm.
        windows = sliding_window_view(np.pad(~maps.is_wall, margin), _SIDE + 1)
        rows = np.packbits(windows, axis=1, bitorder="little").view("<u4")[:, 0] << _ONE >> _ONE
        rises = np.arange(_SIDE)[:, None] * maps.stride
        for first in range(0, len(maps.floor), _CHUNK):
            is_open = rows.take(maps.floor[first : first + _CHUNK] + rises, mode="clip")
            nearer[first : first + _CHUNK, :_SIDE] = _flow(is_open).T
        self._nearer = nearer.reshape(-1, 4)

    def way(self, origin: Ints, place: Points, goal: Points) -> tuple[Points, Bools]:
        """The heading from each place towards a goal nearby, and whether there is a route.

        Without one, or across open floor, it is the straight line. Its length means nothing.
        """
        size, stride = self._maps.tile_size, self._maps.stride
        here, there, line = place // size, goal // size, goal - place
        apart = here - there
        x, y = np.minimum((apart + _RADIUS).view(np.uint32), _OUTSIDE)
        field = self._number.take(origin + there[1] * stride + there[0])
        row = self._nearer.take(field * (_SIDE + 1) + y, axis=0).T
        right, left = (row[1::2] >> x & _ONE).view(np.int32)
        across = right | -left
        # As from the tile beside, since two nearer sides may lead different ways round a wall.
        up, down = ((row[::2] >> x) & (row[::2] >> x + across.view(np.uint32)) & _ONE).view(
            np.int32
        )
        signs = np.array([across, down | -up])
        has_route = (signs[0] | signs[1]) != 0
        is_straight = (signs * apart < 0).all(axis=0) | ~has_route
        is_straight |= (signs + apart == 0).all(axis=0)
        by_tiles = (here + signs) * size + size // 2 - place
        return np.where(is_straight, line, by_tiles), has_route | ~apart.any(axis=0)

    def far_way(self, origin: Ints, place: Points, goal: Points) -> Points:
        """As `way`, over any distance."""
        heading, is_near = self.way(origin, place, goal)
        if is_near.all():
            return heading
        maps = self._maps
        tile = maps.tile_at(origin, place)
        steps = self._steps(tile, origin, goal)
        up, right, down, left = self._steps(maps.neighbours(tile), origin, goal) < steps
        beside = tile + np.where(left, -1, right)
        onward = beside + np.where(up, -1, down) * maps.stride
        onward = np.where(self._steps(onward, origin, goal) < steps, onward, beside)
        return np.where(is_near, heading, maps.centre_of(onward) - place)

    def far_steps(self, origin: Ints, place: Points, goal: Points) -> Ints:
        """How many tiles apart they are, give or take `BEACON_STEPS`; or NO_ROUTE."""
        return self._steps(self._maps.tile_at(origin, place), origin, goal)

    def _steps(self, tile: Ints, origin: Ints, goal: Points) -> Ints:
        table, row_of, column_of = self._beacons
        return table.take(row_of.take(self._maps.tile_at(origin, goal)) + column_of.take(tile))

    @cached_property
    def _beacons(self) -> tuple[Ints, Ints, Ints]:
        """A flat table of distances; and for each tile, its beacon's row and its own column."""
        maps, tables, used = self._maps, [], 0
        row_of, column_of = np.zeros((2, len(maps.is_wall)), np.intp)
        for start, end in pairwise(maps.bounds):
            floor = start + np.flatnonzero(~maps.is_wall[start:end])
            column_of[start:end] = len(floor)  # one column for all the walls
            column_of[floor] = np.arange(len(floor))
            neighbours = column_of[maps.neighbours(floor)]
            beacons = _scattered(neighbours)
            table = distances_from(beacons, neighbours).reshape(len(beacons), -1)
            row_of[start:end] = used
            row_of[floor] += table[:, :-1].argmin(axis=0) * table.shape[1]
            tables.append(table.ravel())
            used += table.size
        return np.concatenate([*tables, [np.int16(NO_ROUTE)]]), row_of, column_of


def _flow(is_open: Ints) -> Ints:
    """Search breadth first from the middle of each (rows, fields) window. Gives the sides too."""
    nearer = np.zeros((4, *is_open.shape), np.uint32)
    front = np.zeros((_SIDE + 2, is_open.shape[1]), np.uint32)  # with an empty row at each end
    front[RADIUS + 1] = 1 << RADIUS
    unreached = is_open & ~front[1:-1]
    for _ in range(NEAR_STEPS):
        reached = np.array([front[:-2], front[1:-1] >> _ONE, front[2:], front[1:-1] << _ONE])
        reached &= unreached
        nearer |= reached
        np.bitwise_or.reduce(reached, out=front[1:-1])
        unreached ^= front[1:-1]
    return nearer


def _scattered(neighbours: Ints) -> Ints:
    """Tiles of which one is within `BEACON_STEPS` of any. `neighbours` is as `distances_from`'s."""
    around = neighbours.T.tolist()
    covered, beacons = {len(around)}, []
    for tile in range(len(around)):
        if tile not in covered:
            beacons.append(tile)
            seen, front = {tile, len(around)}, {tile}
            for _ in range(BEACON_STEPS):
                front = {onward for own in front for onward in around[own]} - seen
                seen |= front
            covered |= seen
    return np.array(beacons, np.intp)
