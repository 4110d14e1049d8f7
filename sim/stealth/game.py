"""The stealth game's parts, gathered as a `Game`."""

from collections.abc import Set
from dataclasses import replace

import numpy as np

from ..arrays import Ints
from ..batch import named_arrays
from ..game import Game
from ..geometry import TICKS_PER_SECOND, Move
from . import grid, observation, potential, reset, scene, step
from .codes import SEATS, Event, Mode, Outcome
from .level import Level
from .state import State
from .world import World


class Stealth(Game[Level, World, State]):
    """Carry the baby past the robots to the exit."""

    name = "stealth"
    rules_version = 1
    seats = SEATS
    ticks_per_second = TICKS_PER_SECOND
    action_repeat = 3
    actions = Move
    outcomes = Outcome
    event_kinds = Event
    observation_fields = observation.LAYOUT.fields
    grid_planes = tuple(grid.Plane.names().values())
    grid_side = grid.SIDE

    build = staticmethod(World)
    set_up = staticmethod(reset.opening_state)
    play_tick = staticmethod(step.play_tick)
    observe = staticmethod(observation.observe)
    observe_grid = staticmethod(grid.observe_grid)
    potential = staticmethod(potential.potential)
    scenes = staticmethod(scene.scenes)

    def narrowed(self, level: Level, difficulties: Set[str]) -> Level:
        """Every game has slots for the robots of the largest table."""
        if not difficulties <= level.difficulty.keys():
            return level  # so that the complaint lists them all
        return replace(level, difficulty={name: level.difficulty[name] for name in difficulties})

    def present_arrays(self, world: World, state: State, game: int) -> list[Ints]:
        seats = slice(int(state.team_size[game]))
        robots = slice(np.count_nonzero(state.robots.mode[:, game] != Mode.ABSENT))
        return [
            *(array[..., seats, game] for array in named_arrays(state.players).values()),
            *(array[..., game] for array in named_arrays(state.items).values()),
            *(array[..., robots, game] for array in named_arrays(state.robots).values()),
            state.calm[game],
            state.cry_ticks[game],
        ]


GAME = Stealth()
