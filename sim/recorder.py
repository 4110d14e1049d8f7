"""Writes one game's replay file as it is played."""

import atexit
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np

from . import batch
from .arrays import Ints
from .errors import UserError
from .events import Events, join_events
from .game import AnyGame, Level, Setup
from .replay_format import FORMAT, Record, append_record, pack_series

CHUNK_TICKS = 150  # what a killed process can lose, unless the caller asks for fewer
NAME_BYTES = 200  # of a file's name; most systems allow 255
HASH_EVERY = 30  # ticks; the last of each chunk is hashed too


class Recorder:
    """Keeps the latest ticks, and appends them a chunk at a time."""

    def __init__(
        self,
        path: Path,
        game: AnyGame,
        world: Any,
        state: Any,
        *,
        level: Level,
        setup: Setup,
        tick_limit: int | None,
        controllers: list[str],
        chunk_ticks: int,
    ) -> None:
        """`state` is a batch of the one game, at the moment where the replay begins."""
        self._path, self._game, self._world = path, game, world
        self._controllers, self._chunk_ticks = controllers, chunk_ticks
        self._states: list[Any] = []  # whole batches, which are never changed in place
        self._slots: list[int] = []  # where the game is in each
        self._actions: list[Ints] = []
        self._events: list[Events] = []
        header = {
            "format": FORMAT,
            "game": game.name,
            "rules_version": game.rules_version,
            "ticks_per_second": game.ticks_per_second,
            "outcomes": game.outcomes.names(),
            "level": level.document(),
            "setup": {
                "players": setup.players,
                "difficulty": setup.difficulty,
                "rules": dict(setup.rules),
                "lead": setup.lead,
                "carried": dict(setup.carried),
            },
            "has_backdrop": bool(game.backdrop(world, int(state.level[0]))),
            "seed": state.seed[0],
            "tick_limit": tick_limit,
            "snapshot": batch.named_arrays(state) if state.tick[0] else None,
            "controllers": controllers,
            **self._track(state),
        }
        self._write(header, is_first=True)
        atexit.register(self._flush_at_exit)

    def add(self, state: Any, slot: int, actions: Ints, events: Events) -> None:
        """Note one tick: the batch after it, the game's place there, its actions, all events."""
        self._states.append(state)
        self._slots.append(slot)
        self._actions.append(actions[: len(self._controllers)])
        if len(events):
            self._events.append(events.where(events.game == slot))
        if len(self._states) == self._chunk_ticks:
            self._flush()

    def close(self) -> None:
        atexit.unregister(self._flush_at_exit)
        self._flush()

    def _flush_at_exit(self) -> None:
        """For a program that never closes its environment."""
        with suppress(UserError):
            self._flush()

    def _flush(self) -> None:
        if not self._states:
            return
        chunk = {
            "controllers": self._controllers,
            "actions": np.stack(self._actions, axis=1),
            "events": join_events(self._events).table[1:],
            **self._track(batch.gather(self._states, self._slots)),
        }
        self._write(chunk)
        self._states, self._slots, self._actions, self._events = [], [], [], []

    def _write(self, record: Record, *, is_first: bool = False) -> None:
        try:
            if is_first:
                self._path.parent.mkdir(parents=True, exist_ok=True)
            append_record(self._path, record, is_first=is_first)
        except OSError as error:
            raise UserError(
                f"cannot record to {error.filename or self._path}: {error.strerror}"
            ) from error

    def _track(self, moments: Any) -> Record:
        hashed = {*np.flatnonzero(moments.tick % HASH_EVERY == 0).tolist(), moments.games - 1}
        scenes = self._game.scenes(self._world, moments)
        return {
            "last_tick": moments.tick[-1],
            "outcome": moments.outcome[-1],
            "hashes": {
                str(moments.tick[moment]): self._game.state_hash(self._world, moments, moment)
                for moment in sorted(hashed)
            },
            "scenes": {name: pack_series(series) for name, series in scenes.items()},
        }


def safe_name(text: str) -> str:
    """The stem of a file's name, from any text."""
    safe = "-".join("".join(c if c.isalnum() else " " for c in text.lower()).split())
    return safe.encode()[:NAME_BYTES].decode(errors="ignore")


def unused_path(folder: Path, stem: str, suffix: str) -> Path:
    """A safe file name in `folder` that is not taken."""
    safe = safe_name(stem)
    path, copy = folder / f"{safe}{suffix}", 1
    while path.exists():
        copy += 1
        path = folder / f"{safe}.{copy}{suffix}"
    return path
