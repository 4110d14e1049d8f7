"""The kinds of observation. Each turns (observers, games) seats into (games, observers, ...)."""

from typing import Any, Protocol

import numpy as np
from gymnasium.spaces import Box

from ..sim import AnyGame, State, UserError
from ..sim.arrays import Ints
from ..sim.errors import unknown

PIXELS = 84


class Observer(Protocol):
    names: list[str]  # of the entries along the last axis
    space: Box

    def __init__(self, game: AnyGame) -> None: ...

    def __call__(self, world: Any, state: State, seats: Ints) -> Ints: ...


class VectorObserver:
    def __init__(self, game: AnyGame) -> None:
        self._game = game
        self.names = [field.name for field in game.observation_fields]
        bounds = [(field.low, field.high) for field in game.observation_fields]
        low, high = np.array(bounds, np.float32).T
        self.space: Box = Box(low, high)

    def __call__(self, world: Any, state: State, seats: Ints) -> Ints:
        return self._game.observe(world, state, seats)


class GridObserver:
    def __init__(self, game: AnyGame) -> None:
        if not game.grid_planes:
            raise UserError(f"{game.name} has no grid observation; choose vector or pixels")
        self._game = game
        self.names = list(game.grid_planes)
        self.space: Box = Box(0, 255, (game.grid_side, game.grid_side, len(self.names)), np.uint8)

    def __call__(self, world: Any, state: State, seats: Ints) -> Ints:
        return self._game.observe_grid(world, state, seats)


class PixelObserver:
    """Pictures by the game's painter, one game at a time. They depend on the state alone."""

    def __init__(self, game: AnyGame) -> None:
        self._game = game
        self.names = ["red", "green", "blue"]
        self.space: Box = Box(0, 255, (PIXELS, PIXELS, 3), np.uint8)
        self._camera: Any = None

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_camera": None}

    def __call__(self, world: Any, state: State, seats: Ints) -> Ints:
        if self._camera is None:
            from ..render import SeatCamera  # noqa: PLC0415  (brings pygame)

            self._camera = SeatCamera(self._game.name, PIXELS)
        pictures = np.empty((state.games, len(seats), *self.space.shape), np.uint8)
        for game, watchers in enumerate(seats.T.tolist()):
            pictures[game] = self._camera.frames(self._game.scene(world, state, game), watchers)
        return pictures


_OBSERVERS: dict[str, type[Observer]] = {
    "vector": VectorObserver,
    "grid": GridObserver,
    "pixels": PixelObserver,
}


def observer_for(game: AnyGame, observation: str) -> Observer:
    if str(observation) not in _OBSERVERS:
        raise UserError(unknown("observation", observation, _OBSERVERS))
    return _OBSERVERS[observation](game)
