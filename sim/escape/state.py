"""All that play changes, and the numbers that a setup can override."""

from dataclasses import dataclass

import numpy as np

from .. import game
from ..arrays import Bools, Indices, Ints, Points
from ..rules import Unit, rule
from .board import Board, board_of
from .codes import MAX_CAPACITY, MAX_LIVES, MAX_SIGHT


@dataclass(frozen=True)
class Rules:
    """A level has its own of each, in the place of these defaults."""

    lives: float = rule(3, Unit("lives", 1, MAX_LIVES))
    capacity: float = rule(8, Unit("items", 1, MAX_CAPACITY))
    sight: float = rule(1, Unit("cells", 1, MAX_SIGHT))


@dataclass(eq=False)
class State(game.State):
    """Grids are (rows, columns, games), ringed by void. The rest is (games,) unless it says."""

    tiles: Ints  # uint8 grid
    items: Ints  # uint8 grid
    seen: Bools  # grid
    config: Ints  # int16, a grid for each of the theme's fields
    variables: Ints  # int32, (the theme's variables, games)
    cell: Indices  # the player's
    heading: Ints  # int8: the direction of the last move or interaction
    lives: Ints  # int8
    bag: Ints  # int8, (item codes, games): how many of each. Slots go in the order of the codes
    carried: Ints  # uint32: the same as a set, with bit 0
    found: Ints  # uint32: the set of all that has ever been carried; no rule reads it
    load: Ints  # int8: and as a count
    deeds: Ints  # int32: a bit for each mission whose deed has happened
    done: Ints  # int32: and for each that counts, which can wait for its turn
    clock: Ints  # int32, milliseconds
    has_drawn: Bools  # whether a hook has drawn a random number
    size: Ints  # uint32, (2, games): the level's width and height
    full_lives: Ints  # int8
    capacity: Ints  # int8
    sight: Ints  # int8

    @property
    def board(self) -> Board:
        return board_of(*self.tiles.shape[:2])

    def spots(self, cells: Indices, games: Indices | None = None) -> Indices:
        """Where cells, (..., games), are in a grid. They are of all games, or of some."""
        count = self.games
        if count == 1:
            return cells
        spots: Indices = cells * np.intp(count) + (np.arange(count) if games is None else games)
        return spots

    def places(self, cells: Indices) -> Points:
        return self.board.places.take(cells, axis=1)

    def marked(self, cells: Indices) -> Bools:
        """A grid with one cell of each game."""
        grid = np.zeros(self.tiles.shape, np.bool_)
        grid.put(self.spots(cells), True)
        return grid

    def flags(self, fields: Ints, spots: Indices) -> Bools:
        """A flag of the config at each spot. Where there is no field, it is on."""
        if not len(self.config):
            return np.ones(spots.shape, np.bool_)
        values = self.config.take(fields.clip(0).astype(np.intp) * self.tiles.size + spots)
        flags: Bools = (values != 0) | (fields < 0)
        return flags
