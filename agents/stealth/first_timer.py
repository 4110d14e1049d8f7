"""A player who has never seen the level.

It knows where the exit glows, and the walls beside each tile that the team has stood in. It takes
all else for floor, and walks the shortest route that it believes in.
"""

from dataclasses import dataclass

import numpy as np

from ...sim import random
from ...sim.arrays import Bools, Indices, Ints, lowest, some, which
from ...sim.geometry import MOVE_SIGNS
from ...sim.stealth import State, World
from ...sim.stealth.rules import TILE
from .good_player import GoodPlayer
from .memory import Memory
from .skill import PERIOD
from .view import View

_ONE = np.uint64(1)
_SIDE_X, _SIDE_Y = MOVE_SIGNS[:, 1::2, None]  # (4, 1) each, clockwise from up


@dataclass(eq=False)
class Sketch:
    """The team's map. Arrays end in the games axis."""

    # (rows + 2, games), uint64: bit x is set where it believes in floor. The outer rows are empty.
    floor: Ints
    planned_from: Ints  # the baby's tile
    onward: Ints  # the tile after that
    steps: Ints  # that it believes are left


@dataclass(frozen=True)
class FirstTimer:
    """`player` does all but choose the route. It is told that the exit is the next tile."""

    player: GoodPlayer
    period = PERIOD
    same_in_any_batch = True

    @property
    def name(self) -> str:
        return self.player.name

    def start(self, world: World, state: State, seats: Bools) -> tuple[Memory, Sketch]:
        heights, widths = np.array(world.maps.shapes).T
        row = np.arange(-1, heights.max() + 1)[:, None]
        whole_row = ~np.uint64(0) >> (64 - widths).astype(np.uint64)
        floor = (whole_row * ((row >= 0) & (row < heights))).take(state.level, axis=1)
        sketch = Sketch(floor, *np.zeros((3, state.games), np.int32))
        return self.player.start(world, state, seats), sketch

    def act(
        self, world: World, state: State, seats: Bools, memory: tuple[Memory, Sketch]
    ) -> tuple[Ints, tuple[Memory, Sketch]]:
        view = View(world, state, seats)
        sketch = Sketch(*(array.copy() for array in vars(memory[1]).values()))
        _note_walls(world, state, sketch, which(state.players.is_standing & seats.any(axis=0)))
        baby_tile = world.maps.tile_at(world.maps.origins[state.level], state.baby_place)
        has_moved = seats.any(axis=0) & (baby_tile != sketch.planned_from)
        if some(has_moved):
            _plan(world, state, sketch, which(has_moved), baby_tile[has_moved])
        view.exit_tile, view.steps_to_exit = sketch.onward[view.game], sketch.steps[view.game]
        actions, own = self.player.act_on(view, state, seats, memory[0])
        return actions, (own, sketch)


def _note_walls(world: World, state: State, sketch: Sketch, players: Indices) -> None:
    game = players % state.games
    place = state.players.place.reshape(2, -1).take(players, axis=1)
    tile = world.maps.tile_at(world.maps.origins[state.level[game]], place)
    side, who = world.maps.is_wall[world.maps.neighbours(tile)].nonzero()
    x, y = place[:, who] // TILE + MOVE_SIGNS[:, 2 * side + 1]
    np.bitwise_and.at(sketch.floor, (y + 1, game[who]), ~_bit(x))


def _plan(world: World, state: State, sketch: Sketch, games: Indices, tile: Ints) -> None:
    """Flood the believed floor from the exit, until a tile beside the baby's is reached."""
    maps, own = world.maps, np.arange(len(games))
    exit_tile = world.exit_tile[state.level[games]]
    (x, y), (exit_x, exit_y) = maps.centre_of(tile) // TILE, maps.centre_of(exit_tile) // TILE
    floor = sketch.floor.take(games, axis=1)
    rows = (y + 1 + _SIDE_Y) * len(games) + own
    bits = _bit(x + _SIDE_X) * ~maps.is_wall[maps.neighbours(tile)]
    flood = np.zeros_like(floor)
    flood[exit_y + 1, own] = _bit(exit_x)
    beside: list[Bools] = []  # (4, games) for each step: the neighbours that the flood has reached
    while not beside or not beside[-1].any(axis=0).all():
        beside.append((flood.take(rows) & bits) != 0)
        inner = flood[1:-1]
        flood[1:-1] = (inner | inner << _ONE | inner >> _ONE | flood[:-2] | flood[2:]) & floor[1:-1]
    steps = len(beside) - np.count_nonzero(beside, axis=0)
    # Among equal ways, each game has its own hunch at each tile.
    hunch = random.draw(state.seed[games], x + 64 * y, "first-timer", np.arange(4)[:, None]) & 15
    least, side = lowest(steps * 16 + hunch)
    sketch.planned_from[games] = tile
    sketch.onward[games] = np.where(tile == exit_tile, tile, tile + maps.sides[side])
    sketch.steps[games] = least // 16 + 1


def _bit(x: Ints) -> Ints:
    """0 off the map's sides: NumPy shifts by 64 or more give that."""
    bits: Ints = _ONE << x.astype(np.uint64)
    return bits
