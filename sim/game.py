"""What every game provides. Matches, fronts, replays and playtests are written against this."""

import hashlib
import json
from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence, Set
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar, Generic, Protocol, TypeAlias, TypeVar

import numpy as np

from . import batch
from .arrays import Bools, Codes, Floats, Ints, constant, some
from .errors import UserError, unknown
from .events import EventLog, Events
from .observations import Field
from .random import as_seeds
from .registry import Registry

DEFAULT_DIFFICULTY = "classic"
_ONE = constant(1)

Scene: TypeAlias = Mapping[str, Ints]  # one game's moment, unlit things included


class Outcome(Codes):
    """The outcomes that all games share. A game adds its causes of loss from 3 up."""

    PLAYING = 0
    WON = 1
    OUT_OF_TIME = 2  # set by `Match`, never by a rule


class Level(Protocol):
    """A checked level of any game."""

    @property
    def game(self) -> str: ...

    @property
    def name(self) -> str: ...

    @property
    def time_limit(self) -> float:
        """Seconds after which envs and playtests cut a game off."""

    def document(self) -> dict[str, Any]:
        """The content of the level's file, as plain data."""


def difficulties_of(level: Level) -> list[str]:
    tables = level.document().get("difficulty")
    return [*tables] if tables and isinstance(tables, dict) else [DEFAULT_DIFFICULTY]


def backdrop_of(document: Mapping[str, Any]) -> dict[str, Ints]:
    """A level's document as part of a scene. A replay makes it from the one copy that it holds."""
    text = json.dumps(document, separators=(",", ":")).encode()
    return {"level": np.frombuffer(text + b" " * (-len(text) % 4), "<i4")}


def document_in(scene: Scene) -> dict[str, Any]:
    """The inverse of `backdrop_of`."""
    document: dict[str, Any] = json.loads(scene["level"].tobytes())
    return document


@dataclass(frozen=True)
class Setup:
    """How one game of a batch is to be played."""

    level: int = 0  # a position in the list that the world was built from
    players: int = 1
    difficulty: str = DEFAULT_DIFFICULTY
    rules: Mapping[str, float] = field(default_factory=dict)  # applied over the level's own
    lead: int = 0  # the seat that starts as the first one usually does; the others follow round
    carried: Mapping[str, Any] = field(default_factory=dict)  # plain data, such as a hero's gear


@dataclass(eq=False)
class State:
    """What every game's state begins with. Every array of a state ends in the games axis."""

    level: Ints  # intp
    seed: Ints  # int64
    team_size: Ints  # int8; the seats in play are the first ones
    tick: Ints  # int32, ticks played
    outcome: Ints  # int8

    @property
    def games(self) -> int:
        return len(self.tick)


LevelT = TypeVar("LevelT", bound=Level)
WorldT = TypeVar("WorldT")
StateT = TypeVar("StateT", bound=State)


class Game(ABC, Generic[LevelT, WorldT, StateT]):
    """A game as pure functions over a batch. One game is a batch of one.

    A game's course depends on its level, setup, seed and actions, and on nothing else.
    """

    name: ClassVar[str]
    rules_version: ClassVar[int]  # rises when behaviour changes, and only then
    seats: ClassVar[int]
    ticks_per_second: ClassVar[int]
    action_repeat: ClassVar[int]  # the fronts' default
    carries: ClassVar[tuple[str, ...]] = ()  # the keys that a setup's `carried` can have
    actions: ClassVar[type[Codes]]  # numbered from 0
    outcomes: ClassVar[type[Outcome]]
    harmless_outcomes: ClassVar[tuple[int, ...]] = ()  # its own that are not won, but cost nothing
    event_kinds: ClassVar[type[Codes]]
    observation_fields: ClassVar[tuple[Field, ...]]
    observation_version: ClassVar[int] = 1  # rises when a field changes its place or meaning
    grid_planes: ClassVar[tuple[str, ...]] = ()  # none if the game has no `observe_grid`
    grid_side: ClassVar[int] = 0

    @cached_property
    def action_count(self) -> int:
        return len(self.actions.names())

    @abstractmethod
    def build(self, levels: Sequence[LevelT]) -> WorldT:
        """Work out what play never changes."""

    def kin(self, level: LevelT) -> Hashable:
        """Levels can share a world only if this is the same for all of them."""
        return None

    def narrowed(self, level: LevelT, difficulties: Set[str]) -> LevelT:
        """A level that plays the same at those difficulties, and may cost less to play."""
        return level

    def reset(self, world: WorldT, setups: Sequence[Setup], seeds: Sequence[int] | Ints) -> StateT:
        """The opening state of one game for each setup and seed."""
        if len(setups) != len(seeds):
            raise UserError(f"{len(setups)} setups need as many seeds, not {len(seeds)}")
        for players, lead in {(setup.players, setup.lead) for setup in setups}:
            if players not in range(1, self.seats + 1):
                raise UserError(f"{self.name} takes 1 to {self.seats} players, not {players!r}")
            if lead not in range(players):
                raise UserError(f"the lead is a seat from 0 to {players - 1}, not {lead!r}")
        for key in {key for setup in setups for key in setup.carried} - {*self.carries}:
            words = (
                unknown("key", key, self.carries) if self.carries else "this game has no use for it"
            )
            raise UserError(f"carried: {words}")
        common = State(
            level=np.array([setup.level for setup in setups], np.intp),
            seed=as_seeds(seeds),
            team_size=np.array([setup.players for setup in setups], np.int8),
            tick=np.zeros(len(setups), np.int32),
            outcome=np.zeros(len(setups), np.int8),
        )
        return self.set_up(world, setups, common)

    def step(self, world: WorldT, state: StateT, actions: Ints) -> tuple[StateT, Events]:
        """Advance every unfinished game by one tick. `actions` is (seats, games).

        The arguments are left untouched: the rules work on one copy of the state.
        """
        after = batch.working_copy(state)
        return after, self.step_in_place(world, after, actions)

    def step_in_place(self, world: WorldT, state: StateT, actions: Ints) -> Events:
        """`step`, for a state that nobody else holds."""
        finished = state.outcome.nonzero()[0]
        as_they_ended = batch.take(state, finished) if len(finished) else None
        state.tick += _ONE
        log = EventLog(state.tick)
        self.play_tick(world, state, actions, log)
        events = log.events()
        if as_they_ended is None:
            return events
        batch.roll_back(state, finished, as_they_ended)
        is_playing = np.ones(state.games, np.bool_)
        is_playing[finished] = False
        return events.where(is_playing[events.game])

    @abstractmethod
    def set_up(self, world: WorldT, setups: Sequence[Setup], common: State) -> StateT:
        """The game's own part of `reset`: add its arrays to `common`."""

    @abstractmethod
    def play_tick(self, world: WorldT, state: StateT, actions: Ints, log: EventLog) -> None:
        """The game's own part of `step`: apply the rules to `state` in place."""

    def checked_actions(self, actions: object, shape: tuple[int, ...]) -> Ints:
        """Users' actions as an array that `step` can trust."""
        array, count = np.asarray(actions), self.action_count
        if array.shape != shape:
            raise UserError(f"expected actions of shape {shape}, not {array.shape}")
        if array.dtype.kind not in "iu":
            raise UserError(f"actions are whole numbers from 0 to {count - 1}, not {array.dtype}")
        is_wrong = array.astype(np.uint64) >= count  # negatives wrap round
        if some(is_wrong):
            wrong = array[is_wrong][0]
            raise UserError(f"actions are whole numbers from 0 to {count - 1}, not {wrong}")
        return array.astype(np.int16)

    def action_mask(self, world: WorldT, state: StateT) -> Bools | None:
        """(actions, seats, games): which actions do something. None if the game masks none."""
        return None

    @abstractmethod
    def observe(self, world: WorldT, state: StateT, seats: Ints) -> Floats:
        """(games, observers, fields), float32: what `seats`, (observers, games), perceive."""

    def observe_grid(self, world: WorldT, state: StateT, seats: Ints) -> Ints:
        """As `observe`, but (games, observers, grid_side, grid_side, planes), uint8."""
        raise NotImplementedError

    @abstractmethod
    def potential(self, world: WorldT, state: StateT) -> Floats:
        """(games,), from 0 to 1: how promising each game looks. Shaped rewards pay its change."""

    @abstractmethod
    def scenes(self, world: WorldT, moments: StateT) -> dict[str, Ints]:
        """The scenes of a batch of moments of one game. Each array ends in the moments axis."""

    def scene(self, world: WorldT, state: StateT, game: int = 0) -> Scene:
        """One game's moment as named integer arrays, whose shapes hold for the whole game."""
        scenes = self.scenes(world, state if state.games == 1 else batch.take(state, [game]))
        backdrop = self.backdrop(world, int(state.level[game]))
        return {name: array[..., 0] for name, array in scenes.items()} | backdrop

    def backdrop(self, world: WorldT, level: int) -> dict[str, Ints]:
        """Nothing, or `backdrop_of` a level that is too large to be repeated in `scenes`."""
        return {}

    @abstractmethod
    def present_arrays(self, world: WorldT, state: StateT, game: int) -> list[Ints]:
        """One game's own arrays for its hash, without unused slots or padding."""

    def state_hash(self, world: WorldT, state: StateT, game: int = 0) -> str:
        """A digest of one game that is the same in any slot, batch, process or platform."""
        common = [state.seed[game], state.tick[game], state.outcome[game]]
        arrays = [*common, *self.present_arrays(world, state, game)]
        numbers = np.concatenate(arrays, axis=None, dtype="<i8")
        return hashlib.blake2b(numbers.tobytes(), digest_size=8).hexdigest()


AnyGame: TypeAlias = Game[Any, Any, Any]

games = Registry[AnyGame](
    "game",
    "tabula_rasa.games",
    stealth=f"{__package__}.stealth:GAME",
    escape=f"{__package__}.escape:GAME",
    guild=f"{__package__}.guild:GAME",
)


def kin_of(level: Level) -> Hashable:
    """The same for levels that can be played in one batch."""
    return level.game, games[level.game].kin(level)
