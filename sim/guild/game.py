"""Guild's parts, gathered as a `Game`."""

from ..arrays import Ints
from ..game import Game
from ..geometry import TICKS_PER_SECOND
from . import observation, opening, scene, step
from .codes import BEAT, Action, Event, Outcome
from .level import Level
from .state import OWN_LOOT_SLOTS, State
from .world import World


class Guild(Game[Level, World, State]):
    """Clear a monster's dwelling, kill its boss, and leave with the trophies."""

    name = "guild"
    rules_version = 1
    seats = 1
    ticks_per_second = TICKS_PER_SECOND
    action_repeat = BEAT
    carries = "gear", "bag", "lost", "lost_at"
    actions = Action
    outcomes = Outcome
    harmless_outcomes = (Outcome.RETREATED,)
    event_kinds = Event
    observation_fields = observation.LAYOUT.fields

    build = staticmethod(World)
    set_up = staticmethod(opening.opening_state)
    play_tick = staticmethod(step.play_tick)
    action_mask = staticmethod(step.action_mask)
    observe = staticmethod(observation.observe)
    potential = staticmethod(observation.potential)
    scenes = staticmethod(scene.scenes)

    def backdrop(self, world: World, level: int) -> dict[str, Ints]:
        return world.backdrops[level]

    def present_arrays(self, world: World, state: State, game: int) -> list[Ints]:
        level = int(state.level[game])
        enemies, rooms = len(world.casts[level]), len(world.levels[level].rooms)
        whole = (
            own for part in (state.hero, state.shots, state.fires) for own in vars(part).values()
        )
        return [
            *(array[..., game] for array in (*whole, state.kills, state.left, state.is_door_open)),
            *(array[..., :enemies, game] for array in vars(state.enemies).values()),
            *(array[..., : OWN_LOOT_SLOTS + enemies, game] for array in vars(state.loot).values()),
            state.has_entered[:rooms, game],
        ]


GAME = Guild()
