"""A recorded game: its track, to show in any release, and its actions, to prove it."""

import math
from bisect import bisect_left
from collections.abc import Callable, Sequence
from itertools import pairwise
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np

from . import batch
from .arrays import Ints
from .bots import BotSpec
from .errors import UserError, whole_number
from .events import COLUMNS, Events, join_events
from .game import Level, Scene, Setup, backdrop_of, games
from .match import Match
from .registry import Registry
from .replay_format import FORMAT, Record, read_records, unpack_series

# How a notebook shows a replay. Nothing that draws is imported until one asks.
displays = Registry[Callable[["Replay"], str | None]](
    "display", "tabula_rasa.displays", html="tabula_rasa.render.inline:html_of"
)


class Replay:
    """The content of a replay file. Opening one runs no rule and no bot."""

    def __init__(self, path: str | PathLike[str]) -> None:
        self.path = Path(path)
        try:
            self._read()
        except UserError:
            raise
        except (LookupError, TypeError, ValueError, AttributeError, OverflowError) as error:
            raise UserError(f"{self.path}: not a replay file, or a damaged one") from error

    def _read(self) -> None:
        records = read_records(self.path)
        header = next(records, {})
        if header["format"] != FORMAT:
            raise UserError(
                f"{self.path}: replay format {header['format']!r} is not known to this release, "
                f"which reads format {FORMAT}; upgrade tabula-rasa"
            )
        self.game = str(header["game"])
        self.rules_version = int(header["rules_version"])
        self.ticks_per_second = int(header["ticks_per_second"])
        self.level: dict[str, Any] = dict(header["level"])  # see `levels.of_replay`
        self.setup = Setup(
            0,
            int(header["setup"]["players"]),
            str(header["setup"]["difficulty"]),
            dict(header["setup"]["rules"]),
            int(header["setup"].get("lead", 0)),
            dict(header["setup"].get("carried", {})),
        )
        self._backdrop = backdrop_of(self.level) if header.get("has_backdrop") else {}
        self.seed = int(header["seed"])
        self.first_tick = int(header["last_tick"])
        self.controllers: dict[int, list[str]] = {}  # who played the seats, from which tick on
        self.hashes: dict[int, str] = {}
        self._tick_limit = float(header["tick_limit"] or math.inf)
        self._snapshot = header["snapshot"]
        self._last_ticks: list[int] = []
        self._tracks: list[dict[str, Ints]] = []
        self._add_track(header, 1)

        actions, events, last = [np.empty((self.setup.players, 0), np.int16)], [], header
        for last in records:
            actions.append(np.array(last["actions"], np.int16))
            if last["last_tick"] != self.last_tick + actions[-1].shape[1]:
                raise ValueError("a chunk is missing")
            self._add_track(last, actions[-1].shape[1])
            table = np.array(last["events"], np.int32).reshape(len(COLUMNS) - 1, -1)
            events.append(Events(np.pad(table, ((1, 0), (0, 0)))))
        self.actions: Ints = np.concatenate(actions, axis=1)  # (players, ticks)
        self.events = join_events(events)
        self.outcome = str(header["outcomes"][str(last["outcome"])])  # "playing" if cut short

    def _add_track(self, record: Record, moments: int) -> None:
        controllers = [str(name) for name in record["controllers"]]
        if not self.controllers or controllers != self.controllers[max(self.controllers)]:
            self.controllers[self.last_tick if self._tracks else self.first_tick] = controllers
        self.hashes |= {int(tick): str(digest) for tick, digest in record["hashes"].items()}
        self._last_ticks.append(int(record["last_tick"]))
        self._tracks.append(
            {name: unpack_series(series, moments) for name, series in record["scenes"].items()}
        )

    @property
    def last_tick(self) -> int:
        return self._last_ticks[-1]

    @property
    def seconds(self) -> float:
        return (self.last_tick - self.first_tick) / self.ticks_per_second

    @property
    def summary(self) -> str:
        """Such as "First Steps, won after 21.5 s"."""
        ending = "unfinished" if self.outcome == "playing" else self.outcome.replace("_", " ")
        return f"{self.level.get('name', self.game)}, {ending} after {self.seconds:.1f} s"

    def _repr_html_(self) -> str | None:
        return displays["html"](self)

    def scene(self, tick: int) -> Scene:
        """The moment after `tick`, from `first_tick` to `last_tick`."""
        if not self.first_tick <= tick <= self.last_tick:
            raise IndexError(f"the replay runs from tick {self.first_tick} to {self.last_tick}")
        chunk = bisect_left(self._last_ticks, tick)
        moment = tick - self._last_ticks[chunk] - 1
        track = self._tracks[chunk]
        return {name: series[..., moment] for name, series in track.items()} | self._backdrop

    def controllers_at(self, tick: int) -> list[str]:
        return self.controllers[max(start for start in self.controllers if start <= tick)]

    def series(self, name: str) -> Ints:
        """One scene array at every tick from `first_tick` to `last_tick`, on a last axis."""
        return np.concatenate([track[name] for track in self._tracks], axis=-1)

    def events_at(self, tick: int) -> Events:
        return self.events.where(self.events.tick == tick)

    def verify(self, level: Level) -> None:
        """Play the actions again, and raise `UserError` unless all goes as recorded.

        `level` is the replay's own: `levels.of_replay(replay)`.
        """
        self.rerun(level)

    def rerun(self, level: Level) -> tuple[Any, Any]:
        """Verify, and give the world and a batch of the states from `first_tick` to `last_tick`."""
        game, match, actions = games[self.game], self._opening(level), self._every_seats_actions()
        self._check_track(match, match.state, 0)
        chunks, events = [match.state], []
        for chunk, (start, end) in enumerate(pairwise(self._last_ticks), start=1):
            moments = []
            for tick in range(start, end):
                events.append(match.advance(actions[:, tick - self.first_tick, None]))
                moments.append(match.state)
                self._check_hash(match, tick + 1)
            chunks.append(batch.gather(moments, [0] * len(moments)))
            self._check_track(match, chunks[-1], chunk)
        if not np.array_equal(join_events(events).table, self.events.table):
            raise self._mismatch("its events", self.last_tick)
        if game.outcomes.names()[int(match.state.outcome[0])] != self.outcome:
            raise self._mismatch("its outcome", self.last_tick)
        return match.world, batch.map_arrays(lambda *parts: np.concatenate(parts, -1), *chunks)

    def match_at(
        self,
        level: Level,
        tick: int,
        seats: Sequence[BotSpec | None] = (),
        *,
        time_limit: float | None = None,
        caller: str = "agent",
    ) -> Match:
        """The game as it stood after `tick`, to be played on. The rest is as for `Match`."""
        tick = whole_number("the tick", tick, self.first_tick, self.last_tick)
        past, actions = self._opening(level), self._every_seats_actions()
        for played in range(self.first_tick, tick):
            past.advance(actions[:, played - self.first_tick, None])
            self._check_hash(past, played + 1)
        match = Match(
            [level], [self.setup], [self.seed], seats, time_limit=time_limit, caller=caller
        )
        match.resume(past.state)
        return match

    def _every_seats_actions(self) -> Ints:
        game = games[self.game]
        actions = np.zeros((game.seats, self.actions.shape[1]), np.int16)
        actions[: self.setup.players] = game.checked_actions(self.actions, self.actions.shape)
        return actions

    def _opening(self, level: Level) -> Match:
        if self.rules_version != (version := games[self.game].rules_version):
            raise UserError(
                f"{self.path}: recorded under version {self.rules_version} of the {self.game} "
                f"rules, and this release has version {version}; it can be watched, "
                "but only a release with those rules can verify it or play on"
            )
        time_limit = self._tick_limit / self.ticks_per_second
        match = Match([level], [self.setup], [self.seed], time_limit=time_limit)
        if self._snapshot is not None:
            try:
                state = batch.from_named_arrays(match.state, self._snapshot)
            except (TypeError, ValueError, OverflowError) as error:
                raise self._mismatch("its snapshot", self.first_tick) from error
            state.level[:] = 0  # it may have been recorded in a bank of several
            match.resume(state)
        self._check_hash(match, self.first_tick)
        return match

    def _check_hash(self, match: Match, tick: int) -> None:
        if tick in self.hashes and self.hashes[tick] != match.state_hash():
            raise self._mismatch("its state", tick)

    def _check_track(self, match: Match, moments: Any, chunk: int) -> None:
        """What is watched must be what was played. A later release may have more to show."""
        scenes = match.game.scenes(match.world, moments)
        for name, series in self._tracks[chunk].items():
            if name in scenes and not np.array_equal(series, scenes[name]):
                raise self._mismatch(f"its scenes ({name})", self._last_ticks[chunk])

    def _mismatch(self, what: str, tick: int) -> UserError:
        return UserError(
            f"{self.path}: does not verify; by tick {tick} the actions have not reproduced {what}"
        )
