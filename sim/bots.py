"""What a bot is, and how one is found by name."""

from collections.abc import Callable
from inspect import signature
from os import PathLike
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, Protocol, TypeAlias, runtime_checkable

import numpy as np

from .arrays import Bools, Floats, Indices, Ints, which
from .errors import UserError, unknown, whole_number
from .game import AnyGame, State
from .registry import Registry


@runtime_checkable
class Bot(Protocol):
    """Plays any number of seats in a batch of games. `seats` is a (seats, games) mask.

    Its memory is a batch (see `batch`), which is reset and snapshotted with its game. One whose
    choices cannot depend on the other games of a batch may say `same_in_any_batch = True`.
    """

    @property
    def period(self) -> int:
        """Ticks from one decision to the next. An action is held in between."""

    def start(self, world: Any, state: Any, seats: Bools) -> Any:
        """The memory to begin with, at any moment of a game."""

    def act(self, world: Any, state: Any, seats: Bools, memory: Any) -> tuple[Ints, Any]:
        """The actions, (seats, games), of which only its own count, and the new memory."""


Policy: TypeAlias = Callable[[Floats], Any]  # (n, fields) observations to (n,) actions
BotSpec: TypeAlias = str | PathLike[str] | Bot | type | Policy

# `expert` is the entry `stealth.expert` in the stealth game; an entry with no game serves all.
bots = Registry[BotSpec]("bot", "tabula_rasa.bots")
# Readers of bots that are kept in files, by the suffix without its dot.
bot_files = Registry[Callable[[Path, AnyGame], Bot]]("kind of file", "tabula_rasa.bot_files")


class PolicyBot:
    """A bot made of a plain function from observations to actions."""

    def __init__(self, game: AnyGame, policy: Policy) -> None:
        self._game, self._policy = game, policy
        self.period = game.action_repeat

    def start(self, world: Any, state: State, seats: Bools) -> None:
        return None

    def act(self, world: Any, state: State, seats: Bools, memory: None) -> tuple[Ints, None]:
        me = which(seats)
        observations = observe_seats(self._game, world, state, me)
        actions = np.zeros(seats.shape, np.int16)
        actions.put(me, self._game.checked_actions(self._policy(observations), me.shape))
        return actions, None


def observe_seats(game: AnyGame, world: Any, state: State, players: Indices) -> Floats:
    """(players, fields): the observations of some seats of some games."""
    seat, number = np.divmod(players, state.games)
    everyone = np.minimum(np.arange(seat.max(initial=0) + 1)[:, None], state.team_size - 1)
    observations: Floats = game.observe(world, state, everyone)[number, seat]
    return observations


def bot_names(game: AnyGame) -> list[str]:
    """The names of the installed bots that can play `game`."""
    names = (name.removeprefix(f"{game.name}.") for name in bots.names())
    return sorted({name for name in names if "." not in name})


def find_bot(game: AnyGame, spec: BotSpec) -> Bot:
    """Make a bot of a name, a policy's path, a `module:name`, a bot, a bot class or a function.

    A class is called with the game.
    """
    found: Any = _look_up(game, name_of(spec)) if isinstance(spec, str | PathLike) else spec
    if isinstance(found, type):
        try:
            signature(found).bind(game)
        except TypeError:
            raise UserError(
                f"the bot class {found.__name__} needs `__init__(self, game)`"
            ) from None
        found = found(game)
    if isinstance(found, Bot):
        whole_number(f"the period of the bot {name_of(spec)}", found.period, 1)
        return found
    if callable(found):
        return PolicyBot(game, found)
    raise UserError(
        f"{spec!r} is neither a bot nor a function from observations to actions; "
        "a bot has `period`, `start` and `act`"
    )


def name_of(spec: BotSpec) -> str:
    """How a bot is named in results and replays."""
    if isinstance(spec, str | PathLike):
        name = str(spec).strip()
        return name if ":" in name or kind_of_file(name) else name.lower()
    return str(getattr(spec, "name", None) or getattr(spec, "__name__", type(spec).__name__))


def key_of(spec: BotSpec) -> object:
    """Seats with the same key share one bot, which then acts for them all in one call."""
    return name_of(spec) if isinstance(spec, str | PathLike) else id(spec)


def kind_of_file(name: str) -> str | None:
    suffix = Path(name).suffix[1:].lower()
    return suffix if suffix and suffix in bot_files else None


def _look_up(game: AnyGame, name: str) -> BotSpec:
    if kind := kind_of_file(name):
        return bot_files[kind](Path(name).expanduser(), game)
    if ":" in name:
        try:
            spec: BotSpec = resolve_name(name)
        except (ImportError, AttributeError, ValueError) as error:
            raise UserError(f"cannot load the bot {name!r}: {error}") from error
        return spec
    for entry in (f"{game.name}.{name.lower()}", name.lower()):
        if entry in bots:
            return bots[entry]
    files = "".join(f", or a policy's .{kind} file" for kind in bot_files.names())
    complaint = unknown("bot", name, bot_names(game))
    raise UserError(complaint if complaint.endswith("?") else complaint + files)
