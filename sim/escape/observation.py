"""What the player knows, as numbers. Its layout is the same in every theme."""

import numpy as np

from ..arrays import Floats, Ints, constant, some
from ..observations import Block, Layout
from . import hooks, terrain
from .codes import MAX_CAPACITY, MAX_ITEMS, MAX_LIVES, MAX_MISSIONS, MAX_TILES
from .state import State
from .world import World

RADIUS = 3  # of the square around the player
GAUGES = 4
_OFFSETS = range(-RADIUS, RADIUS + 1)
_SQUARE = tuple(f"{x:+}{y:+}" for y in _OFFSETS for x in _OFFSETS)
_SHARES = np.array([[0.5], [0.3], [0.2]])  # of the potential, as in `World.wholes`


def _numbered(count: int, first: int = 0) -> tuple[str, ...]:
    return tuple(map(str, range(first, first + count)))


LAYOUT = Layout(
    Block("tile", _SQUARE, full=MAX_TILES),  # its code plus 1, or 0 under fog
    Block("item", _SQUARE, full=MAX_ITEMS),
    Block("way", _SQUARE, signed=True),  # 1 if it can be entered, and -1 if that would hurt
    Block("place", ("x", "y"), full=100),  # percent of the level's width and height
    Block("lives", full=MAX_LIVES),
    Block("room", full=MAX_CAPACITY),
    Block("carried", _numbered(MAX_ITEMS, 1)),
    Block("mission_left", _numbered(MAX_MISSIONS)),
    Block("gauge", _numbered(GAUGES), full=100),
)
_ONE, _TWO, _HUNDRED = constant(1, np.uint8), constant(2, np.int8), constant(100)
_ITEM_CODES = np.arange(1, MAX_ITEMS + 1, dtype=np.uint32)[:, None]
_MISSION_NUMBERS = np.arange(MAX_MISSIONS, dtype=np.int32)[:, None]


def observe(world: World, state: State, seats: Ints) -> Floats:
    spots = state.spots(state.board.square(RADIUS).take(state.cell, axis=1))
    seen, tiles = state.seen.take(spots), state.tiles.take(spots)
    can_enter = terrain.can_enter(world, state, spots) & seen
    if some(would_hurt := world.tables.is_harmful.take(tiles)):
        would_hurt &= terrain.threatens(world, state, spots, slice(None))
    if (danger := hooks.danger(world, state)) is not None:
        would_hurt |= danger.take(spots)
    missions_left = world.all_missions.take(state.level) ^ state.done
    values = {
        "tile": (tiles + _ONE) * seen,
        "item": state.items.take(spots) * seen,
        "way": can_enter.view(np.int8) - _TWO * (can_enter & would_hurt),
        "place": _HUNDRED * state.places(state.cell) // state.size,
        "lives": state.lives,
        "room": state.capacity - state.load,
        "carried": state.carried >> _ITEM_CODES & _ONE,
        "mission_left": missions_left >> _MISSION_NUMBERS & _ONE,
    }
    if gauges := hooks.gauges(world, state):
        values["gauge"] = np.zeros((GAUGES, state.games), np.int16)
        for row, (now, most) in zip(values["gauge"], gauges.values(), strict=False):
            row[...] = (100 * now.astype(np.int64) // np.maximum(most, 1)).clip(0, 100)
    shaped = {name: value[..., None, :] for name, value in values.items()}
    return LAYOUT.assemble(shaped, len(seats), state.games)


def potential(world: World, state: State) -> Floats:
    """Missions done, kinds of item found, and cells seen."""
    seen = np.add.reduce(state.seen.reshape(-1, state.games).view(np.uint8), dtype=np.uint16)
    wholes = world.wholes.take(state.level, axis=1)
    counts = np.bitwise_count(state.done), np.bitwise_count(state.found >> _ONE), seen
    promise: Floats = np.add.reduce(np.minimum(counts, wholes) / wholes * _SHARES)
    return promise
