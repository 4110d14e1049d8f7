"""A bot that walks to the cheapest of its wishes, and plans no further than that."""

from dataclasses import dataclass

import numpy as np

from ...sim import random
from ...sim.arrays import Bools, Indices, Ints, which
from ...sim.escape import Action, State, World
from ...sim.escape.interactions import on_offer
from ...sim.escape.tables import NONE
from ...sim.grids import beside
from .wishes import NEVER, SPEND, TAKE, wishes_of

_PATIENCE = 110  # steps with nothing to do, after which it walks through what hurts
_FRESH, _GONE = 35, 100  # steps after a danger has left, between which it is expected back
_WHIM = 12  # the most steps by which a game's own taste for a cell tips a choice


@dataclass(frozen=True)
class Skill:
    blunders: float  # the share of steps that go a random way, into a hazard too
    is_hasty: bool  # it spends an item on the first thing that takes it, and waits for nothing


@dataclass(frozen=True, eq=False)
class Memory:
    tries: Ints  # a grid: how often it has acted on a cell, or left an item there
    calm: Ints  # a grid: steps since a danger was last seen to leave each cell; 0 if none has
    idle: Ints  # steps since it last had something to do


class Explorer:
    """It never looks under the fog, and knows of a theme only what its data says."""

    period = 1
    same_in_any_batch = True

    def __init__(self, name: str, skill: Skill) -> None:
        self.name, self._skill = name, skill

    def start(self, world: World, state: State, seats: Bools) -> Memory:
        tries, calm = np.zeros((2, *state.tiles.shape), np.int16)
        return Memory(tries, calm, np.zeros(state.games, np.int16))

    def act(self, world: World, state: State, seats: Bools, memory: Memory) -> tuple[Ints, Memory]:
        takes_risks = (memory.idle > _PATIENCE) & (state.lives > 1)
        haste = (SPEND - TAKE) * self._skill.is_hasty
        wishes = wishes_of(world, state, memory.tries, takes_risks, haste)
        calm = np.where(wishes.is_watched, 1, np.minimum(memory.calm + (memory.calm > 0), _GONE))
        is_due = (calm > _FRESH) & (calm < _GONE) & ~takes_risks & (not self._skill.is_hasty)
        is_due &= calm.take(state.spots(state.cell)) == 0  # once on its way across, it goes on
        steps = _steps_from(state.marked(state.cell), wishes.is_open & ~is_due)
        whim = _whims(state)
        standing = wishes.to_stand + steps + whim
        acting = wishes.to_act + _least_around(steps) + whim
        costs = np.minimum(standing, acting).reshape(-1, state.games)
        goal, has_goal = costs.argmin(axis=0), costs.min(axis=0) < NEVER
        goal = np.where(has_goal, goal, state.cell)
        spots = state.spots(goal)
        is_act = acting.take(spots) < standing.take(spots)

        actions = _first_move(state, steps, goal)
        is_at_hand = (state.cell + state.board.sides == goal).any(axis=0)
        wanted = np.where(is_act & is_at_hand & has_goal, wishes.interaction.take(spots), NONE)
        actions = np.where(wanted == NONE, actions, _offer(world, state, wanted, goal))
        is_on_item = ~is_act & has_goal & (goal == state.cell) & (state.items.take(spots) != 0)
        tries = memory.tries.copy()
        has_trodden = ~is_act & has_goal & (goal == state.cell) & ~is_on_item
        tries.put(spots, tries.take(spots) + ((wanted != NONE) | has_trodden))
        actions = self._handle_items(
            world, state, actions, is_on_item, steps, has_goal & ~is_act, spots, tries
        )

        luck = random.draw(state.seed, state.tick, "explorer's blunder", np.arange(2)[:, None])
        blunders = random.happens(luck[0], self._skill.blunders)
        actions = np.where(blunders, Action.UP + random.below(luck[1], 4), actions)
        idle = np.where(has_goal & ~takes_risks, 0, np.minimum(memory.idle + 1, 999))
        idle[takes_risks & (state.tick % _PATIENCE == 0)] = 0
        return actions[None], Memory(np.minimum(tries, 14), calm, idle.astype(np.int16))

    def _handle_items(
        self,
        world: World,
        state: State,
        actions: Ints,
        is_on_item: Bools,
        steps: Ints,
        is_walking: Bools,
        goals: Indices,
        tries: Ints,
    ) -> Ints:
        """With a full bag, it makes room on the last bare cell before an item, and notes that."""
        is_full, here = state.load == state.capacity, state.spots(state.cell)
        is_fetching = is_walking & (state.items.take(goals) != 0) & (steps.take(goals) <= 2)
        drops = is_fetching & is_full & (state.items.take(here) == 0)
        gives_up = is_on_item & is_full
        tries.put(here, tries.take(here) + (drops | gives_up))
        slot = random.below(random.draw(state.seed, state.tick, "explorer's drop"), state.capacity)
        chosen: Ints = np.select([drops, is_on_item], [Action.DROP + slot, Action.PICK_UP], actions)
        return chosen


def _whims(state: State) -> Ints:
    x, y = state.board.places.reshape(2, *state.tiles.shape[:2], 1).astype(np.int64)
    return random.below(random.draw(state.seed, y // 4, "explorer's whim", x // 4), _WHIM)


def _steps_from(start: Bools, is_open: Bools) -> Ints:
    """A grid of walking distances; NEVER where there is no way."""
    steps, unreached, front = np.where(start, 0, NEVER).astype(np.int32), is_open & ~start, start
    for distance in range(1, NEVER):
        front = beside(front) & unreached
        if not len(spots := which(front)):
            break
        steps.put(spots, distance)
        unreached ^= front
    return steps


def _least_around(steps: Ints) -> Ints:
    least = steps.copy()
    inside = least[1:-1, 1:-1]
    for shifted in steps[:-2, 1:-1], steps[2:, 1:-1], steps[1:-1, :-2], steps[1:-1, 2:]:
        np.minimum(inside, shifted, out=inside)
    return least


def _first_move(state: State, steps: Ints, goal: Indices) -> Ints:
    """Back from the goal, downhill, to the cell beside the player."""
    sides, cell = state.board.sides, goal
    for _ in range(state.tiles.size):
        is_beside = state.cell + sides == cell
        if (has_arrived := is_beside.any(axis=0)).all():
            break
        around = cell + sides[1:]
        downhill = np.take_along_axis(around, steps.take(state.spots(around)).argmin(0)[None], 0)[0]
        cell = np.where(has_arrived, cell, downhill)
    moves: Ints = is_beside.argmax(axis=0)
    return moves


def _offer(world: World, state: State, wanted: Ints, goal: Indices) -> Ints:
    is_it = (on_offer(world, state) == wanted) & (state.cell + state.board.sides == goal)
    actions: Ints = Action.INTERACT + is_it.reshape(-1, state.games).argmax(axis=0)
    return actions


NOVICE = Explorer("novice", Skill(blunders=0.15, is_hasty=True))
AVERAGE = Explorer("average", Skill(blunders=0.04, is_hasty=False))
EXPERT = Explorer("expert", Skill(blunders=0, is_hasty=False))
