"""What else a designer should know of a room that can be won."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from ... import batch
from ...arrays import which
from ...events import Events
from ...game import Outcome, Setup
from ..codes import NO_ITEM, Action, Event
from ..game import GAME
from ..level import Cell, Level
from ..state import State
from ..world import World
from .verdict import BUDGET, OnProgress, Solution, play, solve, solve_from

_SHARE = 30  # one question gets so small a part of the budget
_PROOFS_AFTER = 1.5  # times the budget, at which proofs without a search stop too
_REVERSE = Action.WAIT, Action.DOWN, Action.LEFT, Action.UP, Action.RIGHT  # by move
_WANDERING_STEPS = 60  # of the look for side tracks, from each turning point of the solution


@dataclass(frozen=True)
class SoftLock:
    """A move after which the room is proven unwinnable, though the game goes on."""

    words: str
    cell: Cell
    actions: tuple[int, ...]  # from the start, and ending in that move


_SideTrack = tuple[SoftLock, State, State]  # and the states before and after its move


@dataclass(frozen=True)
class Review:
    soft_locks: tuple[SoftLock, ...]  # those that were found; there may be more
    unneeded_items: tuple[str, ...]  # the room is proven solvable without all of such a kind


def review(
    level: Level, solution: Solution, budget: int = BUDGET, on_progress: OnProgress | None = None
) -> Review:
    """`solution` must be a solved one. It tries about `budget` steps."""
    spent = 0

    def afford(found: Solution) -> Solution:
        nonlocal spent
        spent += max(found.tried, budget // _SHARE // 10)
        if on_progress:
            on_progress(min(spent, budget), budget)
        return found

    world = GAME.build([level])
    states = play(world, GAME.reset(world, [Setup()], [solution.seed]), solution.actions)
    unneeded = [
        name
        for name, without in _without_each_item(level)
        if _wins(without, solution)
        or afford(solve(without, seed=solution.seed, budget=budget // _SHARE)).verdict == "solved"
    ]
    locks: dict[tuple[str, Cell], SoftLock] = {}
    for way_back, (lock, before, after) in _side_tracks(world, states, solution.actions):
        if (lock.words, lock.cell) in locks:
            continue
        # Once the budget is spent, only the proofs that need no search are left.
        effort = budget * (spent < budget)
        if afford(solve_from(world, after, effort // _SHARE)).verdict == "impossible" and (
            _ends_won(world, before, way_back)
            or afford(solve_from(world, before, effort // 10)).verdict == "solved"
        ):
            locks[lock.words, lock.cell] = lock
        if spent > _PROOFS_AFTER * budget:
            break
    return Review(tuple(locks.values()), tuple(unneeded))


def _without_each_item(level: Level) -> Iterator[tuple[str, Level]]:
    for name in level.theme.items:
        if (lies := np.isin(level.items, level.theme.item_codes(name))).any():
            yield name, replace(level, items=np.where(lies, np.uint8(NO_ITEM), level.items))


def _wins(level: Level, solution: Solution) -> bool:
    world = GAME.build([level])
    return _ends_won(world, GAME.reset(world, [Setup()], [solution.seed]), solution.actions)


def _ends_won(world: World, state: State, actions: tuple[int, ...]) -> bool:
    return bool(play(world, state, actions)[-1].outcome[0] == Outcome.WON)


def _side_tracks(
    world: World, states: list[State], actions: tuple[int, ...]
) -> Iterator[tuple[tuple[int, ...], _SideTrack]]:
    """Moves that cannot simply be taken back, wherever one could walk to between the solution's
    own. Each comes with the actions that would instead walk back and finish the solution.
    """
    for step, state in enumerate(states[:-1]):
        if not step or state.bag.tolist() != states[step - 1].bag.tolist():
            for track in _within_a_walk(world, state, actions[:step]):
                walk = track[0].actions[step:-1]
                yield (*(_REVERSE[move] for move in reversed(walk)), *actions[step:]), track


def _within_a_walk(world: World, start: State, before: tuple[int, ...]) -> Iterator[_SideTrack]:
    frontier, paths, visited = start, [before], {int(start.cell[0])}
    for _ in range(_WANDERING_STEPS):
        mask = GAME.action_mask(world, frontier)[:, 0]
        mask[Action.WAIT] = mask[Action.PICK_UP] = mask[Action.DROP : Action.INTERACT] = False
        parent, actions = np.nonzero(mask.T)
        if not len(parent):
            return
        parents = batch.take(frontier, parent)
        children, events = GAME.step(world, parents, actions[None].astype(np.int16))
        is_playing, onward = children.outcome == Outcome.PLAYING, []
        is_costly = (children.bag < parents.bag).any(axis=0)
        is_costly |= (events.count(Event.INTERACTED, len(parent)) > 0) & bool(world.hooks)
        for game in which(is_playing & (children.lives == parents.lives)).tolist():
            path = (*paths[parent[game]], int(actions[game]))
            if is_costly[game]:
                lock = _describe(world, events.where(events.game == game), children, game, path)
                yield lock, batch.take(parents, [game]), batch.take(children, [game])
            elif actions[game] <= Action.LEFT and int(children.cell[game]) not in visited:
                visited.add(int(children.cell[game]))
                onward.append((game, path))
        if not onward:
            return
        frontier, paths = batch.take(children, [game for game, _ in onward]), [p for _, p in onward]


def _describe(
    world: World, events: Events, states: State, game: int, path: tuple[int, ...]
) -> SoftLock:
    theme, tiles = world.theme, [*world.theme.tiles.values()]
    for _, _, kind, actor, target, x, y, _ in events.table.T.tolist():
        if kind == Event.INTERACTED:
            return SoftLock(world.tables.interactions[target].label, (x, y), path)
        if kind == Event.DEFEATED:
            item = theme.item_look(theme.item_names[target]).label
            return SoftLock(f"{item} against {tiles[actor].label.lower()}", (x, y), path)
    x, y = states.places(states.cell[game]).tolist()
    return SoftLock("Walk there", (x, y), path)
