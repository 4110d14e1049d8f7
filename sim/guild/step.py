"""One tick. Reordering these lines changes the game."""

import numpy as np

from ..arrays import Bools, Ints, constant, some, which
from ..events import EventLog
from . import abilities, bag, hazards, hero, items, minds, progress
from .band import Band
from .codes import BEAT, NO_ITEM, Action, Mode
from .state import State
from .world import World

_BEAT, _AWAKE = constant(BEAT), constant(Mode.WATCHING, np.int8)


def play_tick(world: World, state: State, actions: Ints, log: EventLog) -> None:
    action = hero.able_to(state, actions[0])
    hero.retreat(state, action, log)
    bag.handle(state, action, log)
    hero.walk_and_swing(world, state, action)
    hero.land_blows(world, state, log)
    hazards.fly(world, state, log)
    is_beat = (state.tick % _BEAT == 0) & (state.outcome == 0)
    if on_beat := some(is_beat):
        progress.open_door(world, state, is_beat, log)
        progress.enter_rooms(world, state, is_beat, log)
    if len(awake := Band.where_true(world, state, state.enemies.mode >= _AWAKE)):
        abilities.move(world, state, awake, log)
        if on_beat:
            due = awake.where(is_beat.take(awake.game))
            abilities.go_on(world, state, due, log)
            minds.think(world, state, due, log)
    if on_beat:
        hazards.burn(state, is_beat, log)
        bag.pick_up(state, is_beat, log)
        hero.regenerate(state, which(is_beat))
    progress.decide(world, state, log)


def action_mask(world: World, state: State) -> Bools:
    """(actions, 1, games): only slots that hold something can be dropped, and only gear worn."""
    mask = np.ones((Action.RETREAT + 1, state.games), np.bool_)
    mask[Action.EQUIP : Action.DROP] = items.SLOT.take(state.hero.slots) >= 0
    mask[Action.DROP : Action.RETREAT] = state.hero.slots != NO_ITEM
    return mask[:, None]
