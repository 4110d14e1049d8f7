"""What is chosen before a game: the level, the difficulty and who sits where."""

import math
import secrets
from collections.abc import Sequence
from pathlib import PurePath
from typing import Any, TypeVar

from ..sim import BotSpec, Level, Match, Scene, Setup, UserError, find_bot, games
from ..sim.bots import name_of
from ..sim.errors import unknown
from ..sim.game import DEFAULT_DIFFICULTY, difficulties_of
from ..sim.random import as_seeds
from .keyboard import ARROWS, Keys
from .painter import Caption, painters

Option = TypeVar("Option")


class Lobby:
    """The choices as they stand. Any that it holds can be played."""

    def __init__(
        self,
        levels: Sequence[Level],
        *,
        start: int | None,
        seats: Sequence[BotSpec | None],
        bot_choices: Sequence[str],
        difficulty: str,
        seed: int | None,
        keys: Sequence[Keys],
        title: str | None = None,
    ) -> None:
        names = sorted({level.game for level in levels})
        if len(names) != 1:
            raise UserError(f"play needs levels of one game, not of {', '.join(names) or 'none'}")
        self.game, self.painter = games[names[0]], painters[names[0]]
        if not 1 <= len(seats) <= self.game.seats:
            raise UserError(f"{names[0]} takes 1 to {self.game.seats} players, not {len(seats)}")
        if start is not None and start not in range(len(levels)):
            raise UserError(f"start must be from 0 to {len(levels) - 1}, not {start!r}")
        if len(keys) < self.game.seats:
            raise UserError(f"{names[0]} needs keys for {self.game.seats} seats, not {len(keys)}")
        if seed is not None:
            as_seeds([seed])

        self.levels, self.title = tuple(levels), title
        self.position = _opening_position(levels, start, difficulty)
        self.players = len(seats)
        self.occupants = _occupants([*bot_choices, *seats])
        for bot in self.occupants:
            if bot is not None:
                find_bot(self.game, bot)
        teammate = bot_choices[0] if bot_choices else None
        self._seats = [*seats, *[teammate] * (self.game.seats - len(seats))]
        self._wanted_difficulty, self._seed, self._keys = difficulty, seed, keys
        self._worlds: dict[int, Any] = {}

    @property
    def level(self) -> Level:
        return self.levels[self.position]

    @property
    def seats(self) -> list[BotSpec | None]:
        return self._seats[: self.players]

    @property
    def difficulties(self) -> list[str]:
        return difficulties_of(self.level)

    @property
    def difficulty(self) -> str:
        """The one that was asked for, wherever a level has it."""
        offered = self.difficulties
        preferred = (self._wanted_difficulty, DEFAULT_DIFFICULTY, *offered)
        return next(name for name in preferred if name in offered)

    def turn_level(self, step: int) -> None:
        self.position = (self.position + step) % len(self.levels)

    def turn_difficulty(self, step: int) -> None:
        self._wanted_difficulty = _neighbour(self.difficulties, self.difficulty, step)

    def turn_players(self, step: int) -> None:
        self.players = _neighbour(range(1, self.game.seats + 1), self.players, step)

    def turn_seat(self, seat: int, step: int) -> None:
        self._seats[seat] = _neighbour(self.occupants, self._seats[seat], step)

    def people(self) -> dict[int, list[Keys]]:
        """The keys of each seat that has a person. One who is alone has the arrows too."""
        people = [seat for seat, bot in enumerate(self.seats) if bot is None]
        return {seat: [self._keys[seat], *[ARROWS] * (len(people) == 1)] for seat in people}

    def caption(self) -> Caption:
        seats = zip(self.seats, self._keys, strict=False)
        labels = [keys.label if bot is None else _label_of(bot) for bot, keys in seats]
        return Caption(self.level.name, labels)

    def new_match(self) -> Match:
        seed = secrets.randbits(31) if self._seed is None else self._seed
        return Match(
            [self.level], [self._setup()], [seed], self.seats, time_limit=math.inf, caller="human"
        )

    def preview(self) -> Scene:
        """How the chosen game might open."""
        if self.position not in self._worlds:
            self._worlds[self.position] = self.game.build([self.level])
        world = self._worlds[self.position]
        return self.game.scene(world, self.game.reset(world, [self._setup()], [self._seed or 0]))

    def _setup(self) -> Setup:
        return Setup(players=self.players, difficulty=self.difficulty)


def _opening_position(levels: Sequence[Level], start: int | None, difficulty: str) -> int:
    """`start`, or else the first level that has the difficulty."""
    positions = range(len(levels)) if start is None else [start]
    offered = {position: difficulties_of(levels[position]) for position in positions}
    for position, names in offered.items():
        if difficulty in names:
            return position
    choices = dict.fromkeys(name for names in offered.values() for name in names)
    raise UserError(unknown("difficulty", difficulty, choices))


def _label_of(bot: BotSpec) -> str:
    """A seat has room for a few letters, and a path's telling ones are at its end."""
    path = PurePath(name_of(bot))
    return path.parent.name if path.stem == "policy" and path.parent.name else path.name


def _occupants(bots: Sequence[BotSpec | None]) -> list[BotSpec | None]:
    """A person, then each bot once."""
    everyone = [None, *bots]
    return [bot for position, bot in enumerate(everyone) if bot not in everyone[:position]]


def _neighbour(options: Sequence[Option], current: Option, step: int) -> Option:
    return options[(options.index(current) + step) % len(options)]
