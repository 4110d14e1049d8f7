"""The one batched environment. Every front is a thin skin on it."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from .. import levels
from ..sim import Events, Match, Outcome, Setup, Snapshot, UserError, batch, random
from ..sim.arrays import Bools, Floats, Indices, Ints, which
from ..sim.errors import whole_number
from ..sim.events import NO_EVENTS
from ..sim.game import DEFAULT_DIFFICULTY, games
from ..sim.random import checked_seed
from ..sim.recorder import unused_path
from ..sim.replay_format import SUFFIX
from .observers import observer_for
from .options import Levels, Options, check
from .rewards import Reward
from .screen import Screen
from .seating import Seating

_FACTS = "seed", "level", "tick", "outcome"  # of the state, in every info


@dataclass(frozen=True, eq=False)
class EnvSnapshot:
    """A moment of an environment. It can be restored any number of times, and pickled."""

    origin: tuple[object, ...]  # what the environment was built from
    match: Snapshot
    learners: Ints


class Engine:
    """Episodes, learners' seats, observations and rewards on top of a `Match`.

    An episode is decided by its seed: its level, its seating, its course and the next seed.
    Arrays for callers begin with (games, learners).
    """

    def __init__(self, level: Levels, game_count: int, options: Options) -> None:
        check(options)
        pool = [loaded for _, loaded in levels.load_all(level)]
        self.game = game = games[pool[0].game]
        self.seating = Seating(
            game.seats, options.get("players"), options.get("teammates"), options.get("seat")
        )
        self.observer = observer_for(game, options.get("observation", "vector"))
        repeat = options.get("action_repeat")
        self.action_repeat = whole_number(
            "action_repeat", game.action_repeat if repeat is None else repeat, 1
        )
        self.screen = Screen(game, options.get("render_mode"), self.action_repeat)
        record = options.get("record")
        self._record_dir = None if record is None else Path(record).expanduser()

        difficulty = options.get("difficulty", DEFAULT_DIFFICULTY)
        rules = dict(options.get("rules") or {})
        setup = Setup(0, self.seating.players, difficulty, rules, 0, options.get("carried") or {})
        self._setups = [replace(setup, level=number) for number in range(len(pool))]
        self.everyone = np.arange(game_count)
        self._time_limit = options.get("time_limit")
        self.match = Match(
            pool,
            self._setups[:1] * game_count,
            self.everyone,
            self.seating.bots,
            time_limit=self._time_limit,
            keeps_difficulties=True,
        )
        # A level that lacks the difficulty fails here, not when it is first drawn.
        game.reset(self.match.world, self._setups, range(len(pool)))
        reward = options.get("reward", "shaped")
        self._reward = Reward(game, self.match.world, reward, self.seating.players)
        self.limit_steps(options.get("max_episode_steps"))
        self._learners = self.seating.draw(self.everyone)[0]
        self._has_begun = np.zeros(game_count, np.bool_)
        self._is_ready = False
        self.events: Events = NO_EVENTS

    def limit_steps(self, steps: int | None) -> None:
        """Take the place of the levels' own limits. The option `time_limit` holds too."""
        seconds = self._time_limit
        if steps is not None:
            ticks = whole_number("the limit on steps", steps, 1) * self.action_repeat
            seconds = min(ticks / self.game.ticks_per_second, seconds or math.inf)
        self.match.stop_recording()  # a replay has one limit
        self.match.set_time_limit(seconds)

    def reset(
        self,
        games: Indices,
        seeds: Sequence[int | None] = (),
        options: Sequence[Mapping[str, Any] | None] = (),
        entropy: np.random.Generator | None = None,
    ) -> None:
        """Start new episodes. `seeds` and `options` have an entry for each of `games`, or none.

        A game with no seed follows on from its last episode; its first draws on `entropy`.
        """
        last_level = len(self._setups) - 1
        given_seeds = {
            place: checked_seed(seed) for place, seed in enumerate(seeds) if seed is not None
        }
        given_levels = {
            place: whole_number('options["level"]', wishes["level"], 0, last_level)
            for place, wishes in enumerate(options)
            if wishes and "level" in wishes
        }
        episode_seeds = self._next_seeds(games, entropy)
        if given_seeds:
            episode_seeds[list(given_seeds)] = list(given_seeds.values())
        drawn = random.below(random.draw(episode_seeds, 0, "level"), len(self._setups))
        if given_levels:
            drawn[list(given_levels)] = list(given_levels.values())
        setups = [self._setups[level] for level in drawn.tolist()]
        learners, seating = self.seating.draw(episode_seeds)
        self.match.restart(games, setups, episode_seeds, seating)
        self._learners = batch.put(self._learners, games, learners)

    def step(self, actions: object, shape: tuple[int, ...]) -> Floats:
        """Play one step and give its rewards. `shape` is the front's own for (games, learners)."""
        self._require_reset()
        chosen = self.game.checked_actions(actions, shape).reshape(len(self.everyone), -1).T
        joint = chosen
        if self.game.seats > 1:
            joint = np.zeros((self.game.seats, len(self.everyone)), chosen.dtype)
            joint[self._learners, self.everyone] = chosen
        if self._record_dir is not None:
            self._begin_recordings(self._record_dir)
        before = self.match.state
        self.events = self.match.advance(joint, self.action_repeat)
        return self._reward.pay(before, self.match.state, self.events, self._learners)

    def observe(self, games: Indices | None = None) -> Ints:
        state, learners = self._part(games)
        return self.observer(self.match.world, state, learners)

    def endings(self) -> tuple[Bools, Bools]:
        """(games,) each: terminated by a win or a loss, and truncated by the time limit."""
        outcome = self.match.state.outcome
        truncated = outcome == Outcome.OUT_OF_TIME
        return (outcome != Outcome.PLAYING) ^ truncated, truncated

    def info(self, games: Indices | None = None) -> tuple[dict[str, Ints], dict[str, Ints]]:
        """New arrays: those that are (games,), and those that begin with (games, learners)."""
        state, learners = self._part(games)
        of_game = {name: getattr(state, name).astype(np.int64) for name in _FACTS}
        of_game["is_success"] = state.outcome == Outcome.WON
        of_learner = {"seat": learners.T.copy()}
        if (masks := self._masks(state, learners)) is not None:
            of_learner["action_mask"] = masks
        return of_game, of_learner

    def infos(self, games: Indices | None = None) -> list[dict[str, Any]]:
        """`info` as one dict for each learner of each game."""
        state, learners = self._part(games)
        columns = [getattr(state, name).tolist() for name in _FACTS]
        infos = []
        for seats, *facts in zip(learners.T.tolist(), *columns, strict=True):
            shared = dict(zip(_FACTS, facts, strict=True))
            shared["is_success"] = shared["outcome"] == Outcome.WON
            infos += [{**shared, "seat": seat} for seat in seats]
        if (masks := self._masks(state, learners)) is not None:
            for info, mask in zip(infos, masks.reshape(len(infos), -1), strict=True):
                info["action_mask"] = mask
        return infos

    def global_state(self) -> Floats:
        """(games, players * fields): every seat's vector observation, bots' included."""
        self._require_reset()
        seats = np.repeat(np.arange(self.seating.players)[:, None], len(self.everyone), axis=1)
        observations = self.game.observe(self.match.world, self.match.state, seats)
        return observations.reshape(len(self.everyone), -1)

    def render(self, game: int = 0) -> Any:
        self._require_reset()
        state, events = self.match.state, self.events
        # The last step's events are of another episode if the game has been reset since.
        events = events.where((events.game == game) & (state.tick[game] > 0))
        level = self.match.levels[state.level[game]]
        names = level.name, self.match.controllers(game)
        return self.screen.draw(game, self.match.scene(game), events, *names)

    def snapshot(self) -> EnvSnapshot:
        self._require_reset()
        return EnvSnapshot(self._origin(), self.match.snapshot(), self._learners)

    def restore(self, snapshot: EnvSnapshot) -> None:
        if not isinstance(snapshot, EnvSnapshot) or snapshot.origin != self._origin():
            raise UserError(
                "restore needs a snapshot of an environment with the same levels, difficulty, "
                "rules, seats, teammates and number of games"
            )
        self.match.restore(snapshot.match)
        self._learners, self.events = snapshot.learners, NO_EVENTS
        self._has_begun[:] = self._is_ready = True

    def close(self) -> None:
        self.match.stop_recording()
        self.screen.close()

    def _masks(self, state: Any, learners: Ints) -> Ints | None:
        """(games, learners, actions)."""
        mask = self.game.action_mask(self.match.world, state)
        if mask is None:
            return None
        own = mask if self.game.seats == 1 else mask[:, learners, np.arange(state.games)]
        return own.T.astype(np.int8)

    def _origin(self) -> tuple[object, ...]:
        seats = self.seating.agent_names, self.match.bot_names
        return self.game.rules_version, self.match.levels, self._setups, len(self.everyone), seats

    def _next_seeds(self, games: Indices, entropy: np.random.Generator | None) -> Ints:
        seeds = random.draw(self.match.state.seed[games], 0, "next episode")
        if not self._is_ready:
            fresh = ~self._has_begun[games]
            entropy = entropy or np.random.default_rng()
            seeds[fresh] = entropy.integers(random.SEED_LIMIT, size=np.count_nonzero(fresh))
            self._has_begun[games] = True
            self._is_ready = bool(self._has_begun.all())
        return seeds

    def _part(self, games: Indices | None) -> tuple[Any, Ints]:
        whole = self.match.state, self._learners
        return whole if games is None else batch.take(whole, games)

    def _require_reset(self) -> None:
        if not self._is_ready:
            raise UserError("call reset() first")

    def _begin_recordings(self, folder: Path) -> None:
        """At an episode's first step, so that one that is never played leaves no file."""
        state = self.match.state
        for game in which(~self.match.is_over).tolist():
            if not self.match.is_recording(game):
                name = f"{self.match.levels[state.level[game]].name} {state.seed[game]}"
                self.match.record(game, unused_path(folder, name, SUFFIX))
