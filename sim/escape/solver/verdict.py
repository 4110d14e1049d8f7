"""Solved with a way to win, impossible with a proof, or unknown."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np

from ...game import Outcome, Setup
from ...match import Match
from ...recorder import unused_path
from ...replay_format import SUFFIX
from ..game import GAME
from ..level import Level
from ..state import State
from ..world import World
from .bounds import Bounds
from .search import Order, Search

BUDGET = 400_000  # steps tried in a room of the usual size; fewer in a larger one
_USUAL_CELLS = 22 * 17
# Each search's share of the budget. The first finds the shortest ways, and each rescues another.
_TURNS = (Order.NEAREST, 0.05), (Order.SPENDING, 0.4), (Order.HOARDING, 0.55)

OnProgress = Callable[[int, int], None]  # told the steps tried, and the most; it can raise to stop


@dataclass(frozen=True)
class Solution:
    verdict: Literal["solved", "impossible", "unknown"]
    seed: int
    reason: str  # in a sentence
    actions: tuple[int, ...] = ()  # that win with that seed
    blocking_mission: int | None = None  # of an impossible room: one that cannot be done
    tried: int = 0  # steps


def solve(
    level: Level, *, seed: int = 0, budget: int = BUDGET, on_progress: OnProgress | None = None
) -> Solution:
    """The result depends on the arguments alone, and not on the machine's speed."""
    world = GAME.build([level])
    return solve_from(world, GAME.reset(world, [Setup()], [seed]), budget, on_progress)


def solve_from(
    world: World, state: State, budget: int = BUDGET, on_progress: OnProgress | None = None
) -> Solution:
    """From any moment of a batch of one game."""
    seed, level = int(state.seed[0]), world.levels[int(state.level[0])]
    if state.outcome[0] == Outcome.WON:
        return Solution("solved", seed, "It is won.")
    if state.outcome[0] != Outcome.PLAYING:
        return Solution("impossible", seed, "It is lost.")
    if not world.hooks and (blocked := Bounds(world, state).blocking_mission()) is not None:
        reason = "even with endless lives and room, and nothing used up"
        return _impossible(level, seed, blocked, reason, 0)

    budget, tried = min(budget, budget * _USUAL_CELLS // state.tiles.size), 0

    def tell(more: int) -> None:
        if on_progress:
            on_progress(min(tried + more, budget), budget)

    for order, share in _TURNS:
        search = Search(world, state, order, round(budget * share))
        search.run(tell)
        tried += search.tried
        if actions := search.winning_actions:
            return Solution(
                "solved", seed, f"{len(actions)} steps win.", tuple(actions), tried=tried
            )
        if search.is_exhausted and search.has_drawn:
            reason = f"No way wins with seed {seed}, but the theme has luck in it."
            return Solution("unknown", seed, reason, tried=tried)
        if search.is_exhausted:
            never = [n for n in range(len(level.missions)) if not search.ever_done >> n & 1]
            blocked = next(iter(never), None)
            return _impossible(level, seed, blocked, "in any order of moves", tried)
    return Solution("unknown", seed, f"No way was found in {tried:,} steps.", tried=tried)


def record(level: Level, solution: Solution, folder: Path) -> Path:
    """Write a solution as a new replay."""
    match = Match([level], [Setup()], [solution.seed], time_limit=math.inf, caller="solver")
    match.record(0, path := unused_path(folder, f"{level.name} solved", SUFFIX))
    for action in solution.actions:
        match.advance(np.full((1, 1), action, np.int16))
    match.stop_recording()
    return path


def play(world: World, state: State, actions: tuple[int, ...]) -> list[State]:
    """The states of one game, before and after each action."""
    states = [state]
    for action in actions:
        states.append(GAME.step(world, states[-1], np.full((1, 1), action, np.int16))[0])
    return states


def _impossible(level: Level, seed: int, blocked: int | None, why: str, tried: int) -> Solution:
    if blocked is None:
        reason = f"Each mission can be done, but not all of them, {why}."
    else:
        reason = f'"{level.missions[blocked].description}" cannot be done, {why}.'
    return Solution("impossible", seed, reason, blocking_mission=blocked, tried=tried)
