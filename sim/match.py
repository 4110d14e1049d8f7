"""The only game loop. The viewer, every front and the playtest runner drive it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from numbers import Real
from pathlib import Path
from typing import Any

import numpy as np

from . import batch
from .arrays import Bools, Indices, Ints, select, some, which
from .bots import Bot, BotSpec, find_bot, key_of, name_of
from .errors import UserError
from .events import Events, join_events
from .game import AnyGame, Level, Outcome, Scene, Setup, games
from .recorder import CHUNK_TICKS, Recorder

CALLER = -1  # in a line-up: a seat whose actions are passed to `advance`, or that is not in play
NO_LIMIT = 2**31 - 1


@dataclass(frozen=True, eq=False)
class Snapshot:
    """All that changes in a match. It is never changed in place, so it can be kept for free."""

    state: Any
    setups: Ints  # (games,) of `Setup` objects
    lineups: Ints  # (seats, games): a position in the match's list of bots, or CALLER
    memories: tuple[Any, ...]  # one for each bot
    held: Ints  # (seats, games): the bots' latest actions


class Match:
    """A batch of games with their seats, bots, time limit and recording."""

    def __init__(
        self,
        levels: Sequence[Level],
        setups: Sequence[Setup],
        seeds: Sequence[int] | Ints,
        seats: Sequence[BotSpec | None] = (),
        *,
        time_limit: float | None = None,
        caller: str = "agent",
        seating: Ints | None = None,
        keeps_difficulties: bool = False,
    ) -> None:
        """Start one game for each setup and seed.

        `seats` has a bot or None for each seat; the caller plays the None seats and any beyond,
        and is named `caller` in replays. See `set_time_limit` for `time_limit`, and `restart`
        for `seating`. `keeps_difficulties` promises that restarts bring no new one, for speed.
        """
        names = {level.game for level in levels}
        if len(names) != 1:
            raise UserError(f"a batch needs levels of one game, not of {sorted(names) or 'none'}")
        self.game: AnyGame = games[names.pop()]
        self.levels = tuple(levels)
        if keeps_difficulties:
            in_use = {setup.difficulty for setup in setups}
            levels = [self.game.narrowed(level, in_use) for level in levels]
        self.world = self.game.build(tuple(levels))
        self.set_time_limit(time_limit)

        distinct = {key_of(spec): spec for spec in seats if spec is not None}
        self._bots: list[Bot] = [find_bot(self.game, spec) for spec in distinct.values()]
        self.bot_names = [*map(name_of, distinct.values())]
        self._names = [*self.bot_names, caller]  # so that CALLER finds the last
        numbers = [CALLER if spec is None else list(distinct).index(key_of(spec)) for spec in seats]
        self._bot_numbers = np.array(numbers + [CALLER] * self.game.seats, np.int16)

        self._recorders: dict[int, Recorder] = {}
        self._now = self._opening(setups, seeds, seating)

    def __getstate__(self) -> dict[str, Any]:
        """A copy does not write to the original's replay files."""
        return {**vars(self), "_recorders": {}}

    @property
    def state(self) -> Any:
        return self._now.state

    @property
    def is_over(self) -> Bools:
        """(games,)."""
        over: Bools = self.state.outcome != Outcome.PLAYING
        return over

    def scene(self, game: int = 0) -> Scene:
        return self.game.scene(self.world, self.state, game)

    def state_hash(self, game: int = 0) -> str:
        return self.game.state_hash(self.world, self.state, game)

    def controllers(self, game: int = 0) -> list[str]:
        """Who plays each seat of one game."""
        return [self._names[bot] for bot in self._now.lineups[: self.state.team_size[game], game]]

    def advance(self, actions: Ints | None = None, ticks: int = 1) -> Events:
        """Play some ticks, with the caller's `actions`, (seats, games), held throughout.

        They are trusted: pass others' actions through `Game.checked_actions` first.
        """
        now = self._now
        state, limits = now.state, self._limits[now.state.level]
        joint = actions = np.zeros_like(now.held) if actions is None else actions
        parts = []
        for tick in range(ticks):
            before = now
            if self._bots:
                now = self._consult_bots(now, state)
                if not tick or now is not before:
                    joint = select(now.lineups == CALLER, actions, now.held)
            if not tick or now is not before or self._recorders:  # someone may hold the last state
                state = batch.working_copy(state)
            events = self.game.step_in_place(self.world, state, joint)
            is_late = state.tick >= limits
            if some(is_late):
                state.outcome[is_late & (state.outcome == Outcome.PLAYING)] = Outcome.OUT_OF_TIME
            if self._recorders:
                self._record(state, joint, events)
            parts.append(events)
        self._now = Snapshot(state, now.setups, now.lineups, now.memories, now.held)
        return join_events(parts)

    def restart(
        self,
        games: Indices,
        setups: Sequence[Setup],
        seeds: Sequence[int] | Ints,
        seating: Ints | None = None,
    ) -> None:
        """Put new games in the place of some. Their recordings end.

        `seating`, (seats, new games), seats each game in its own way: it holds positions in the
        match's `seats`, or CALLER.
        """
        opening = self._opening(setups, seeds, seating)
        self.stop_recording(games)
        self._now = batch.put(self._now, games, opening)

    def keep(self, games: Indices) -> None:
        """Drop all but some of the games, which are numbered afresh. Dropped recordings end."""
        kept = {int(old): new for new, old in enumerate(games)}
        self.stop_recording([game for game in self._recorders if game not in kept])
        self._recorders = {kept[game]: recorder for game, recorder in self._recorders.items()}
        self._now = batch.take(self._now, games)

    def set_time_limit(self, seconds: float | None) -> None:
        """None takes each level's own limit, and `math.inf` lifts it."""
        if seconds is not None and not (isinstance(seconds, Real) and seconds > 0):
            raise UserError(f"the time limit must be a number of seconds above 0, not {seconds!r}")
        limits = np.array([seconds or level.time_limit for level in self.levels])
        ticks = np.rint(limits * self.game.ticks_per_second)
        self._limits = ticks.clip(1, NO_LIMIT).astype(np.int32)

    def snapshot(self) -> Snapshot:
        """The match as it stands, bots' memory included."""
        return self._now

    def restore(self, snapshot: Snapshot) -> None:
        """Go back to a snapshot of this match, or of one built alike. Recordings end."""
        self.stop_recording()
        self._now = snapshot

    def resume(self, state: Any) -> None:
        """Go on from a state that others played up to. The bots start afresh; recordings end."""
        self.restore(self._seated(state, self._now.setups, self._now.lineups))

    def record(self, game: int, path: Path, chunk_ticks: int = CHUNK_TICKS) -> None:
        """Write one game to a new replay file from this moment, until it ends or is stopped."""
        self.stop_recording([game])
        level = int(self.state.level[game])
        self._recorders[game] = Recorder(
            path,
            self.game,
            self.world,
            batch.take(self.state, [game]),
            level=self.levels[level],
            setup=self._now.setups[game],
            tick_limit=None if self._limits[level] == NO_LIMIT else int(self._limits[level]),
            controllers=self.controllers(game),
            chunk_ticks=chunk_ticks,
        )

    def is_recording(self, game: int) -> bool:
        return game in self._recorders

    def stop_recording(self, games: Indices | Sequence[int] | None = None) -> None:
        """Finish the replay files of some games, or of all."""
        if self._recorders:
            for game in list(self._recorders) if games is None else games:
                if recorder := self._recorders.pop(int(game), None):
                    recorder.close()

    def _opening(
        self, setups: Sequence[Setup], seeds: Sequence[int] | Ints, seating: Ints | None
    ) -> Snapshot:
        state = self.game.reset(self.world, setups, seeds)
        seat = np.arange(self.game.seats)[:, None]
        positions = seat if seating is None else seating
        lineups = self._bot_numbers[np.where(seat < state.team_size, positions, CALLER)]
        return self._seated(state, np.fromiter(setups, object), lineups)

    def _seated(self, state: Any, setups: Ints, lineups: Ints) -> Snapshot:
        memories = tuple(
            bot.start(self.world, state, lineups == number) for number, bot in enumerate(self._bots)
        )
        return Snapshot(state, setups, lineups, memories, np.zeros(lineups.shape, np.int16))

    def _consult_bots(self, now: Snapshot, state: Any) -> Snapshot:
        """Each bot decides in the games whose own clock is at a multiple of its period."""
        for number, bot in enumerate(self._bots):
            seats = now.lineups == number
            is_idle = (state.outcome != Outcome.PLAYING) | ~seats.any(axis=0)
            is_due = (state.tick % bot.period == 0) & ~is_idle
            if not some(is_due):
                continue
            memory, held = now.memories[number], now.held.copy()
            # Slicing the idle games out pays only when they are most of a large batch.
            if (is_due | is_idle).all() and np.count_nonzero(is_idle) < max(
                state.games * 0.75, 512
            ):
                actions, memory = bot.act(self.world, state, seats, memory)
                held[seats] = self._own_actions(actions, seats)
            else:
                due = which(is_due)
                some_games, seats, part = batch.take((state, seats, memory), due)
                actions, part = bot.act(self.world, some_games, seats, part)
                seat, game = seats.nonzero()
                held[seat, due[game]] = self._own_actions(actions, seats)
                memory = batch.put(memory, due, part)
            memories = (*now.memories[:number], memory, *now.memories[number + 1 :])
            now = replace(now, memories=memories, held=held)
        return now

    def _own_actions(self, actions: Ints, seats: Bools) -> Ints:
        if np.shape(actions) != seats.shape:
            raise UserError(f"a bot's actions have shape {seats.shape}, not {np.shape(actions)}")
        own = np.asarray(actions)[seats]
        return self.game.checked_actions(own, own.shape)

    def _record(self, state: Any, actions: Ints, events: Events) -> None:
        for game, recorder in self._recorders.items():
            recorder.add(state, game, actions[:, game], events)
        self.stop_recording([game for game in self._recorders if state.outcome[game]])
