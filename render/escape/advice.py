"""The hint: the solver's way to win from here, up to the next thing to do."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ...sim import Match
from ...sim.escape import GAME, Action, Outcome, State, World
from ...sim.escape.level import Cell
from ...sim.escape.solver import solve_from
from ...sim.escape.solver.verdict import play
from ..colours import ACCENT, BAD, Colour
from .moment import Moment, beside

_BUDGET = 250_000  # steps


@dataclass(frozen=True)
class Advice:
    words: str
    colour: Colour = ACCENT
    trail: tuple[Cell, ...] = ()
    goal: Cell | None = None


class Adviser:
    """It keeps to its plan while that still wins, so that two hints do not pull apart."""

    def __init__(self) -> None:
        self._actions: tuple[int, ...] = ()
        self._states: list[State] = []

    def advise(self, match: Match, now: Moment, on_progress: Callable[[int, int], None]) -> Advice:
        world, state = match.world, match.state
        if not self._resume(world, state):
            solution = solve_from(world, state, _BUDGET, on_progress)
            if solution.verdict == "impossible":
                return Advice("This room can no longer be won. Pause, and restart it.", BAD)
            if solution.verdict == "unknown":
                return Advice("No way out was found from here, though there may be one.")
            self._actions = solution.actions
            self._states = play(world, state, solution.actions)
        return self._next_deed(world, now)

    def _resume(self, world: World, state: State) -> bool:
        alike = [step for step, own in enumerate(self._states[:-1]) if _look_alike(own, state)]
        if not alike:
            return False
        self._actions = self._actions[alike[-1] :]
        self._states = play(world, state, self._actions)
        return bool(self._states[-1].outcome[0] == Outcome.WON)

    def _next_deed(self, world: World, now: Moment) -> Advice:
        trail, is_timed, deed, goal = list[Cell](), False, "", now.place
        for action, state in zip(self._actions, self._states[1:], strict=True):
            then = Moment(GAME.scene(world, state), now)
            trail += [then.place] * (then.place != now.place)
            is_timed |= action == Action.WAIT
            deed, goal = _deed(action, now, then)
            now = then
            if deed:
                break
        if not trail:
            return Advice(f"Hint: {'wait a little, then ' * is_timed}{deed}.", goal=goal)
        caution = ", waiting for the right moment" * is_timed
        return Advice(f"Hint: follow the dots{caution}, and {deed}.", ACCENT, tuple(trail), goal)


def _deed(action: int, now: Moment, then: Moment) -> tuple[str, Cell]:
    """What an action does that is worth telling, if anything, and where."""
    items = now.dressing.items
    if offer := next((own for own in now.offers if own.action == action), None):
        return f'do "{offer.interaction.label}"', offer.cell
    if action == Action.PICK_UP:
        return f"pick up the {items[now.underfoot].label.lower()}", now.place
    if Action.DROP <= action < Action.DROP + len(now.bag):
        return f"drop the {items[now.bag[action - Action.DROP]].label.lower()}", now.place
    if action < Action.PICK_UP and then.bag != now.bag and then.place == now.place:
        cell = beside(now.place, action)
        return f"take on the {now.tile(cell).label.lower()}", cell
    if then.done != now.done:
        mission = next(n for n, done in enumerate(then.done) if done != now.done[n])
        return f'finish "{now.dressing.missions[mission]["description"]}"', then.place
    return "", then.place


def _look_alike(first: State, second: State) -> bool:
    names = ("cell", "bag", "done", "items", "tiles")
    return all(np.array_equal(getattr(first, name), getattr(second, name)) for name in names)
