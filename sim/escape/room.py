"""What a theme's hook sees and can change. It is written as if for one game.

A *grid* marks cells, or has a number for each. A *fact* is one flag or number for the game. Both
are NumPy arrays that end in the games axis, so they combine with `&`, `|`, `~` and `np.where`.
There is no way here to the fog or the clock, which the solver leaves out of a state's identity.
"""

from collections.abc import Iterable
from typing import Any

import numpy as np

from .. import grids, random
from ..arrays import Bools, Indices, Ints, which
from ..errors import UserError, unknown
from ..events import EventLog
from . import bag, board, missions, terrain
from .codes import DIRECTIONS, NO_ITEM, Event, Outcome
from .level import NO_CELL, packed
from .state import State
from .world import World


class Room:
    def __init__(self, world: World, state: State, log: EventLog, games: Indices) -> None:
        """`games` are the numbers that the games of `state` have in the log."""
        self._world, self._state, self._log, self._games = world, state, log, games
        self._theme = world.theme
        self.x, self.y = state.board.places.reshape(2, *state.tiles.shape[:2], 1)  # grids
        width, height = state.size
        self.inside: Bools = (self.x >= 0) & (self.x < width) & (self.y >= 0) & (self.y < height)

    # Reading

    def __getitem__(self, name: str) -> Ints:
        """A variable, as a fact; or a field of the config or a layer, as a grid."""
        variables, fields = [*self._theme.about.variables], [*self._theme.fields]
        position = _position("variable, field or layer", name, variables + fields)
        values: Ints = (*self._state.variables, *self._state.config)[position]
        return values

    def __setitem__(self, name: str, values: Any) -> None:
        self[name][...] = values

    @property
    def here(self) -> Bools:
        """A grid of the player's cell."""
        return self._state.marked(self._state.cell)

    @property
    def lives(self) -> Ints:
        return self._state.lives.copy()

    def cells(self, *tiles: str) -> Bools:
        """A grid of the cells that have any of some tiles."""
        is_wanted = np.zeros(len(self._theme.tiles), np.bool_)
        is_wanted[[self._tile(name) for name in tiles]] = True
        return is_wanted.take(self._state.tiles) & self.inside

    def walkable(self) -> Bools:
        """A grid of the cells that the player could now enter, and that no hazard defends."""
        spots = np.arange(self._state.tiles.size).reshape(self._state.tiles.shape)
        world, state = self._world, self._state
        stops = world.tables.stops.take(state.tiles)
        stops &= terrain.threatens(world, state, spots, slice(None))
        grid: Bools = terrain.can_enter(world, state, spots) & ~stops
        return grid

    def lying(self, *items: str) -> Bools:
        """A grid of the cells that have any of some items, or with none named, any item."""
        bits = self._world.tables.item_bits.take(self._state.items)
        grid: Bools = (bits & np.uint32(self._item_set(items or self._theme.items))) != 0
        return grid

    def has(self, *items: str) -> Bools:
        """The fact that any of some items is carried."""
        fact: Bools = (self._state.carried & np.uint32(self._item_set(items))) != 0
        return fact

    def chose(self, field: str, choice: str) -> Bools:
        """A grid of the cells whose config has that choice."""
        grid: Bools = self[field] == _position(
            "choice", choice, self._theme.fields[field.lower()].choices
        )
        return grid

    def linked(self, cells: Bools, field: str) -> Bools:
        """A grid of the cells that some cells link to."""
        links, grid = self[field], np.zeros(self.inside.shape, np.bool_)
        sources = which(cells & (links != NO_CELL))
        for link in np.unique(links.take(sources)).tolist():
            grid |= (packed(self.x, self.y) == link) & self.any(cells & (links == link))
        return grid & self.inside

    # From grids to facts, and to other grids

    def any(self, grid: Bools) -> Bools:
        return np.asarray(np.logical_and(grid, self.inside).any(axis=(0, 1)))

    def count(self, grid: Ints) -> Ints:
        """The number of marked cells, or the sum of a grid of numbers."""
        fact: Ints = (grid * self.inside).sum(axis=(0, 1), dtype=np.int32)
        return fact

    def beside(self, grid: Bools) -> Bools:
        return grids.beside(grid & self.inside) & self.inside

    def near(self, grid: Bools, steps: int) -> Bools:
        """The marked cells and all within some steps of them, whatever lies between."""
        for _ in range(steps):
            grid = grid | self.beside(grid)
        return grid

    def flood(self, start: Bools, through: Bools) -> Bools:
        """`start`, and all of `through` that is connected to it."""
        return grids.flood(start & self.inside, through & self.inside)

    def ahead(self, grid: Bools, directions: Ints | int | None = None) -> Bools:
        """Each mark a step further: 0 is up, and on clockwise. By default, the player's way."""
        ways = self._state.heading if directions is None else directions
        moved = np.zeros(self.inside.shape, np.bool_)
        for way in range(len(DIRECTIONS)):
            moved |= board.shifted(grid & (ways == way) & self.inside, way)
        return moved & self.inside

    def sight_lines(
        self, eyes: Bools, directions: Ints | int, reach: Ints | int, walls: Bools
    ) -> Bools:
        """The cells in a straight line from each eye, up to its reach or to a wall."""
        seen, clear = np.zeros(self.inside.shape, np.bool_), self.inside & ~walls
        spots = which(eyes & self.inside)  # eyes are few, so each is followed rather than the grid
        ways, left = (np.broadcast_to(own, seen.shape).flat[spots] for own in (directions, reach))
        strides = self._state.board.sides[1:, 0].take(ways, mode="wrap") * self._state.games
        while len(spots):
            goes = (left > 0) & clear.take(spots + strides)
            spots, strides, left = (spots + strides)[goes], strides[goes], left[goes] - 1
            seen.put(spots, True)
        return seen

    # Luck, from the game's seed

    def chance(self, probability: float, purpose: str) -> Bools:
        """A grid in which each cell is marked with a probability. `purpose` tells draws apart."""
        return random.happens(self._draws(purpose), probability) & self.inside

    def pick(self, among: Bools, purpose: str, count: Ints | int = 1) -> Bools:
        """A grid of some of the marked cells, at random."""
        draws = np.where(among & self.inside, self._draws(purpose), random.SEED_LIMIT - 1)
        ranks = draws.reshape(-1, self._state.games).argsort(0, "stable").argsort(0, "stable")
        picked: Bools = (ranks.reshape(draws.shape) < count) & among & self.inside
        return picked

    # Changing

    def set_tile(self, cells: Bools, tile: str) -> None:
        """With that tile's usual config."""
        terrain.lay_tiles(self._world, self._state, which(cells & self.inside), self._tile(tile))

    def set_item(self, cells: Bools, item: str | None) -> None:
        """In the place of any that lies there. None takes it away."""
        self._state.items.put(which(cells & self.inside), self._item(item) if item else NO_ITEM)

    def move_to(self, cells: Bools) -> None:
        """Put the player on the first marked cell, if there is one. Nothing there reacts."""
        marks = (cells & self.inside).reshape(-1, self._state.games)
        self._state.cell[...] = np.where(marks.any(axis=0), marks.argmax(axis=0), self._state.cell)

    def give(self, when: Bools | bool, item: str) -> None:
        """If there is room for it."""
        games = self._where(when & (self._state.load < self._state.capacity))
        bag.add(self._world, self._state, games, self._item(item))

    def take(self, when: Bools | bool, item: str) -> None:
        """One, if it is carried."""
        bag.remove(
            self._world, self._state, self._where(when & self.has(item)), self._item_set([item])
        )

    def rescue(self, cells: Bools) -> None:
        """The friends there count as rescued, and leave the ground."""
        friends = cells & (self._state.tiles == self._world.tables.friend)
        for spot in which(friends):
            cell, game = np.divmod(np.array([spot]), self._state.games)
            missions.note_rescued(self._world, self._state, game, cell)
        self.set_tile(friends, self._theme.about.ground)

    def hurt(self, when: Bools | bool, message: str, lives: Ints | int = 1) -> None:
        games = self._where(when)
        lost = np.broadcast_to(lives, self._state.games)[games].astype(np.int32).clip(0)
        self._state.lives[games] = np.maximum(self._state.lives[games] - lost, 0)
        self._tell(Event.HURT, games, message, lost)

    def lose(self, when: Bools | bool, message: str) -> None:
        """End the game, unless this step wins it."""
        self.say(when, message)
        self._state.outcome[self._where(when)] = Outcome.TOO_LATE

    def say(self, when: Bools | bool, message: str) -> None:
        """`message` is a key of the theme's `[messages]`."""
        self._tell(Event.SAID, self._where(when), message)

    def _tell(self, kind: int, games: Indices, message: str, amount: Ints | int = 0) -> None:
        code = _position("message", message, self._theme.about.messages)
        places = self._state.places(self._state.cell[games])
        self._log.add(kind, self._games[games], places, target=code, amount=amount)

    def _where(self, when: Bools | bool) -> Indices:
        if np.ndim(when) > 1:
            raise UserError("a fact is needed here, not a grid; room.any(grid) makes one")
        return which(np.broadcast_to(when, self._state.games) != 0)

    def _draws(self, purpose: str) -> Ints:
        state = self._state
        state.has_drawn[...] = True
        places = packed(self.x, self.y).astype(np.int64)
        return random.draw(state.seed, state.tick.astype(np.int64), f"hook {purpose}", places)

    def _tile(self, name: str) -> int:
        return _position("tile", name, self._theme.tiles)

    def _item(self, name: str) -> int:
        self._item_set([name])
        return self._world.tables.item(name)

    def _item_set(self, names: Iterable[str]) -> int:
        for name in names:
            if not self._theme.item_codes(name):
                raise UserError(unknown("item", name, self._theme.item_names[1:]))
        return self._theme.item_set(*names)


def _position(what: str, name: str, names: Iterable[str]) -> int:
    listed = [*names]
    if str(name).lower() not in listed:
        raise UserError(
            unknown(what, name, listed) if listed else f"the theme has no {what} {name!r}"
        )
    return listed.index(name.lower())
