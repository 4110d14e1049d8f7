"""Where the way through a dwelling leads next."""

import numpy as np

from ..arrays import Indices, Ints, Points, first_in_group
from .band import Band
from .codes import Mode
from .state import State
from .world import World

EXIT = -1  # in the place of an enemy


def nearest_enemy(world: World, state: State, games: Indices) -> Ints:
    """For each of some games, the living one that is about the shortest walk away, or EXIT."""
    living = Band.where_true(world, state, state.enemies.mode[:, games] > Mode.SEALED, games)
    steps = world.fields.far_steps(living.origin, living.hero, living.place)
    nearest, slots = living.where(first_in_group(living.game, steps)), np.full(state.games, EXIT)
    slots[nearest.game] = nearest.slot
    return slots[games]


def place_of(world: World, state: State, slots: Ints) -> Points:
    """(2, games): of each game's enemy, or of its exit."""
    places = state.enemies.place[:, slots, np.arange(state.games)]
    return np.where(slots == EXIT, world.exit_places.take(state.level, axis=1), places)
