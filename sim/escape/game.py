"""Escape It's parts, gathered as a `Game`."""

from ..arrays import Ints
from ..game import Game
from . import observation, scene, step
from .codes import STEPS_PER_SECOND, Action, Event, Outcome
from .level import Level
from .state import State
from .theme import Theme
from .world import World


class Escape(Game[Level, World, State]):
    """Do a room's missions with what lies about, and get out."""

    name = "escape"
    rules_version = 1
    seats = 1
    ticks_per_second = STEPS_PER_SECOND
    action_repeat = 1
    actions = Action
    outcomes = Outcome
    event_kinds = Event
    observation_fields = observation.LAYOUT.fields

    build = staticmethod(World)
    set_up = staticmethod(step.opening_state)
    play_tick = staticmethod(step.play_tick)
    action_mask = staticmethod(step.action_mask)
    observe = staticmethod(observation.observe)
    potential = staticmethod(observation.potential)
    scenes = staticmethod(scene.scenes)

    def kin(self, level: Level) -> Theme:
        return level.theme

    def present_arrays(self, world: World, state: State, game: int) -> list[Ints]:
        width, height = state.size[:, game]
        grids = state.tiles, state.items, state.seen, state.config
        facts = state.variables, state.heading, state.lives, state.bag, state.deeds, state.done
        return [
            *(grid[..., 1 : height + 1, 1 : width + 1, game] for grid in grids),
            *(fact[..., game] for fact in (*facts, state.clock)),
            state.places(state.cell[game]),
        ]


GAME = Escape()
