"""How promising a game looks, for shaped rewards."""

import numpy as np

from ..arrays import Floats
from ..geometry import dot
from .state import State
from .world import World

ROUTE_WEIGHT, HEARTS_WEIGHT, CALM_WEIGHT = 0.8, 0.15, 0.05


def potential(world: World, state: State) -> Floats:
    """Mostly how much of the way the baby has come; also the team's hearts and the calm."""
    rules, place = state.rules, state.baby_place
    slope = world.way_out.progress.take(
        world.maps.tile_at(world.maps.origins[state.level], place), axis=1
    )
    progress = np.maximum(dot(place.astype(np.float64), slope[:2]) + slope[2], 0.0)
    hearts = np.add.reduce(state.players.hearts, dtype=np.int32) / (rules.hearts * state.team_size)
    promise: Floats = (
        ROUTE_WEIGHT * progress + HEARTS_WEIGHT * hearts + CALM_WEIGHT * state.calm / rules.calm_max
    )
    return promise
