"""What a player who knows the map has worked out about each tile. It is built once for a world."""

from itertools import pairwise
from weakref import WeakKeyDictionary

import numpy as np

from ....sim.arrays import Ints, lowest
from ....sim.geometry import MOVE_SIGNS, Move, cross, dot
from ....sim.stealth import World

LANDMARKS = 10  # on each level, besides the exit: tiles by which other ways round are tried
LOOK_AHEAD = (2, 4)  # steps along the route to the exit
LONGEST_RUN = 4  # tiles

# A frame is one of the eight ways to turn and mirror the map: 4 * mirrored + quarter turns.
_TURNS, _HAND = np.arange(8)[:, None] % 4, 1 - np.arange(8)[:, None] // 4 * 2
# (frames, moves): the game's move for each move in the frame
MOVES = np.pad((np.arange(8) * _HAND + 2 * _TURNS) % 8 + 1, ((0, 0), (1, 0))).astype(np.int8)
SIDES = (MOVES[:, 1::2].T - 1) // 2  # (sides, frames), likewise
RIGHT, DOWN = (MOVE_SIGNS[:, MOVES[:, move]] for move in (Move.RIGHT, Move.DOWN))  # (2, frames)

_atlases: WeakKeyDictionary[World, "Atlas"] = WeakKeyDictionary()


class Atlas:
    """Arrays end in the tiles axis.

    In a tile's frame the route to the exit leads up, and its first bend is to the right. So a
    policy learns each situation once, and not eight times.
    """

    def __init__(self, world: World) -> None:
        maps, routes = world.maps, world.routes
        floor = maps.floor
        level = np.searchsorted(maps.bounds, floor, side="right") - 1

        def by_tile(values: Ints, dtype: type = np.int8) -> Ints:
            table: Ints = np.zeros((*values.shape[:-1], len(maps.is_wall)), dtype)
            table[..., floor] = values
            return table

        trail = [floor]
        for _ in range(max(LOOK_AHEAD)):
            trail.append(routes.next_tile(trail[-1], world.exit_tile[level]))
        # (2, steps, floor), in tiles
        ahead = (maps.centre_of(np.array(trail)) - maps.centre_of(floor)[:, None]) // maps.tile_size
        bends = cross(ahead[:, 1:2], ahead)
        first_bend = np.take_along_axis(bends, (bends != 0).argmax(axis=0)[None], 0)[0]
        frame = world.way_out.is_nearer[:, floor].argmax(axis=0) + 4 * (first_bend < 0)
        seen = ahead[:, LOOK_AHEAD]

        self.frame = by_tile(frame)
        self.ahead = by_tile(np.array([dot(seen, axis[:, None, frame]) for axis in (RIGHT, DOWN)]))
        self.walls = by_tile(maps.walls_around[MOVES[frame, 1:].T - 1, floor])
        self.is_nearer = by_tile(world.way_out.is_nearer[SIDES[:, frame], floor])
        run = np.arange(1, LONGEST_RUN + 1)[:, None, None] * maps.sides[SIDES[:, frame]] + floor
        self.runs = by_tile(np.cumprod(~maps.is_wall.take(run, mode="clip"), axis=0).sum(axis=0))

        landmarks = _landmarks(world)[:, level]
        self.steps_to = by_tile(routes.steps(floor, landmarks), np.int16)  # (landmarks, tiles)
        beside = maps.sides[SIDES[:, frame]] + floor
        self.side_to = by_tile(lowest(routes.steps(beside[:, None], landmarks))[1])  # in the frame


def atlas_of(world: World) -> Atlas:
    if world not in _atlases:
        _atlases[world] = Atlas(world)
    return _atlases[world]


def _landmarks(world: World) -> Ints:
    """(landmarks, levels): the exit, then tiles far from each other and in no dead end."""
    maps, steps = world.maps, world.routes.steps
    is_thoroughfare = ~maps.is_wall
    tiles = np.setdiff1d(maps.floor, [*world.start_tile, *world.exit_tile])
    while (is_dead_end := is_thoroughfare[maps.neighbours(tiles)].sum(axis=0) < 2).any():
        is_thoroughfare[tiles[is_dead_end]] = False
        tiles = tiles[~is_dead_end]

    landmarks = np.tile(world.exit_tile, (LANDMARKS + 1, 1))
    for level, (first, end) in enumerate(pairwise(maps.bounds)):
        tiles = first + np.flatnonzero(is_thoroughfare[first:end])
        tiles = tiles[steps(tiles, world.exit_tile[level]) < len(tiles)]  # not walled off
        apart = steps(tiles, world.start_tile[level])
        for number in range(LANDMARKS):
            apart = np.minimum(apart, steps(tiles, landmarks[number, level]))
            landmarks[number + 1, level] = tiles[apart.argmax()]
    return landmarks
