"""A game's opening, one step of it, and which actions would do something."""

from collections.abc import Sequence

import numpy as np

from .. import game
from ..arrays import Bools, Ints, constant, which
from ..errors import UserError, unknown, whole_number
from ..events import EventLog
from ..rules import check
from . import bag, hooks, interactions, missions, terrain, walking
from .board import board_of
from .codes import DIRECTIONS, MAX_CAPACITY, NO_ITEM, STEP_MS, Action
from .state import Rules, State
from .tables import ALWAYS, NONE
from .world import World

_ACTION_COUNT = len(Action.names())
_FIRSTS = np.array([Action.WAIT, Action.UP, Action.PICK_UP, Action.DROP, Action.INTERACT], np.uint8)
_KINDS = _FIRSTS.repeat(np.diff(_FIRSTS, append=_ACTION_COUNT))  # each action's first of its kind
_NONE = constant(NONE, np.int16)
_SLOTS = np.arange(MAX_CAPACITY, dtype=np.int8)[:, None]


def play_tick(world: World, state: State, actions: Ints, log: EventLog) -> None:
    """An action that cannot be done is a wait."""
    action, came_from = actions[0], state.cell.copy()
    durations = np.full(state.games, STEP_MS, np.int32)
    kinds = _KINDS.take(action)
    chosen = kinds.tobytes()  # the quickest to search
    if Action.UP in chosen:
        games = which(kinds == Action.UP)
        walking.move(world, state, games, action[games], log)
    if Action.PICK_UP in chosen:
        bag.pick_up(world, state, which(kinds == Action.PICK_UP), log)
    if Action.DROP in chosen:
        games = which(kinds == Action.DROP)
        bag.drop(world, state, games, action[games] - Action.DROP, log)
    if Action.INTERACT in chosen:
        games = which(kinds == Action.INTERACT)
        interactions.interact(world, state, games, action[games] - Action.INTERACT, durations, log)
    state.clock += durations
    if "on_tick" in world.hooks:
        hooks.run(world, state, "on_tick", np.arange(state.games), log, numbers=durations)
    if world.tables.has_darkness:  # a light that is picked up shows more too
        walking.look_around(world, state, np.arange(state.games))
    elif len(games := which(state.cell != came_from)):
        walking.look_around(world, state, games)
    missions.settle(world, state, log)
    missions.decide(world, state, log)


def opening_state(world: World, setups: Sequence[game.Setup], common: game.State) -> State:
    distinct = {id(setup): setup for setup in setups}
    numbers = {key: _numbers(world, setup) for key, setup in distinct.items()}
    lives, capacity, sight = np.array([numbers[id(setup)] for setup in setups], np.int8).T.copy()
    level, games = common.level, common.games
    tiles = world.tiles.take(level, axis=-1)
    variables = np.array([*world.theme.about.variables.values()], np.int32)
    state = State(
        **vars(common),
        tiles=tiles,
        items=world.items.take(level, axis=-1),
        seen=np.zeros(tiles.shape, np.bool_),
        config=world.config.take(level, axis=-1),
        variables=variables[:, None].repeat(games, axis=1),
        cell=board_of(*tiles.shape[:2]).cell_of(*world.starts[:, level]).astype(np.intp),
        heading=np.full(games, DIRECTIONS.index("down"), np.int8),
        lives=lives.copy(),
        bag=np.zeros((len(world.theme.item_names), games), np.int8),
        carried=np.full(games, ALWAYS, np.uint32),
        found=np.full(games, ALWAYS, np.uint32),
        load=np.zeros(games, np.int8),
        deeds=np.zeros(games, np.int32),
        done=np.zeros(games, np.int32),
        clock=np.zeros(games, np.int32),
        has_drawn=np.zeros(games, np.bool_),
        size=world.sizes.take(level, axis=1).astype(np.uint32),
        full_lives=lives,
        capacity=capacity,
        sight=sight,
    )
    unheard = EventLog(state.tick)
    hooks.run(world, state, "on_load", np.arange(games), unheard)
    missions.note_fires(world, state, np.arange(games))
    missions.settle(world, state, unheard)
    walking.look_around(world, state, np.arange(games))
    return state


def action_mask(world: World, state: State) -> Bools:
    """(actions, 1, games). Where a hook can redirect a move, every move is allowed."""
    mask = np.empty((_ACTION_COUNT, state.games), np.bool_)
    mask[: Action.PICK_UP] = True
    spots = state.spots(state.cell + state.board.sides)
    if "before_move" not in world.hooks:
        mask[Action.UP : Action.PICK_UP] = terrain.can_enter(world, state, spots[1:])
    is_bare = state.items.take(spots[0]) == NO_ITEM
    mask[Action.PICK_UP] = ~is_bare & (state.load < state.capacity)
    mask[Action.DROP : Action.INTERACT] = state.load * is_bare > _SLOTS
    mask[Action.INTERACT :] = interactions.on_offer(world, state).reshape(-1, state.games) != _NONE
    return mask[:, None]


def _numbers(world: World, setup: game.Setup) -> tuple[float, ...]:
    level = world.levels[whole_number("a setup's level", setup.level, 0, len(world.levels) - 1)]
    if setup.difficulty != game.DEFAULT_DIFFICULTY:
        choices = [game.DEFAULT_DIFFICULTY]
        raise UserError(f"{level.name}: {unknown('difficulty', setup.difficulty, choices)}")
    check(Rules, setup.rules)
    own = Rules(level.lives, level.capacity, level.sight)
    return tuple({**vars(own), **setup.rules}.values())
