"""Runs a theme's hooks, each on a batch of only the games that it concerns."""

import traceback
from collections.abc import Callable
from typing import Any

import numpy as np

from .. import batch
from ..arrays import Bools, Indices, Ints
from ..errors import UserError
from ..events import EventLog
from . import missions, terrain
from .room import Room
from .state import State
from .world import World

_NO_IF = (  # NumPy's own advice, `any`, would mix the games of a batch
    "`if`, `and`, `or` and `not` cannot test a condition on the room; "
    "join conditions with & | ~, and pass the result to the room's method"
)


def run(
    world: World,
    state: State,
    name: str,
    games: Indices,
    log: EventLog,
    *,
    cells: Indices | None = None,
    numbers: Ints | None = None,
) -> Any:
    """If the theme has that hook. After the room, it is given `cells` as a grid, or `numbers`."""
    if name not in world.hooks or not len(games):
        return None
    part = state if len(games) == state.games else batch.take(state, games)
    arguments = [part.marked(cells)] if cells is not None else [numbers] * (numbers is not None)
    result = _call(world, name, Room(world, part, log, games), *arguments)
    if part is not state:
        batch.roll_back(state, games, part)
    missions.note_fires(world, state, games)
    return result


def before_move(
    world: World, state: State, games: Indices, cells: Indices, log: EventLog
) -> tuple[Indices, Indices]:
    """The games that still move, and the cells that they make for."""
    target = run(world, state, "before_move", games, log, cells=cells)
    if target is None:
        return games, cells
    marks = _as_grid(world, "before_move", target, (*state.tiles.shape[:2], len(games)))
    marks = marks.reshape(-1, len(games))
    moving = np.flatnonzero(marks.any(axis=0))
    return games[moving], marks.argmax(axis=0)[moving]


def danger(world: World, state: State) -> Bools | None:
    """A grid of the cells that something elsewhere makes harmful, if the theme has any such."""
    grid = terrain.zones(world, state) if world.tables.has_zones else None
    if "overlay" in world.hooks:
        shown = _as_grid(world, "overlay", _look(world, state, "overlay"), state.tiles.shape)
        grid = shown if grid is None else grid | shown
    return grid


def gauges(world: World, state: State) -> dict[str, Ints]:
    """By title, (2, games): each one's reading, and its most."""
    if "gauges" not in world.hooks:
        return {}
    readings = _look(world, state, "gauges")
    try:
        return {
            str(title): np.array([np.broadcast_to(n, state.games) for n in (now, most)], np.int32)
            for title, (now, most) in readings.items()
        }
    except (AttributeError, TypeError, ValueError):
        raise _fault(world, "gauges", 'return such as {"Air": (room["air"], 100)}') from None


def _look(world: World, state: State, name: str) -> Any:
    """For a hook that only reads. Whatever it changes is a copy."""
    room = Room(world, batch.working_copy(state), EventLog(state.tick), np.arange(state.games))
    return _call(world, name, room)


def _call(world: World, name: str, *arguments: Any) -> Any:
    hook: Callable[..., Any] = world.hooks[name]
    try:
        return hook(*arguments)
    except Exception as error:  # the author's own code, in which anything can go wrong
        file = getattr(getattr(hook, "__code__", None), "co_filename", None)
        lines = [
            at.lineno for at in traceback.extract_tb(error.__traceback__) if at.filename == file
        ]
        kind = "" if isinstance(error, UserError) else f"{type(error).__name__}: "
        words = _NO_IF if "truth value of an array" in str(error) else f"{kind}{error}"
        raise _fault(world, name + "".join(f", line {n}" for n in lines[-1:]), words) from error


def _as_grid(world: World, name: str, result: Any, shape: tuple[int, ...]) -> Bools:
    if not (isinstance(result, np.ndarray) and result.shape == shape and result.dtype == np.bool_):
        raise _fault(world, name, 'return a grid of cells, such as room.cells("floor")')
    return result


def _fault(world: World, where: str, words: str) -> UserError:
    return UserError(f"the theme {world.theme.id}: hooks.py: {where}: {words}")
