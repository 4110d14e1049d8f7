"""Who sits where: a person or a bot in each seat."""

import math
from collections.abc import Sequence
from functools import partial
from pathlib import PurePath
from typing import TypeVar

from ..sim import BotSpec, Level, Match, Setup, UserError, find_bot, games
from ..sim.bots import name_of
from .colours import WHITE, mix
from .controls import Controls
from .keyboard import DEFAULT_KEYS
from .painter import painters
from .widgets import Option

PERSON = "human"  # as replays name one

Thing = TypeVar("Thing")


class Team:
    """`seats` has None for each person. A seat that is added gets the first of `bot_choices`."""

    def __init__(
        self, game: str, seats: Sequence[BotSpec | None], bot_choices: Sequence[str] = ()
    ) -> None:
        self.game, self.painter = games[game], painters[game]
        self.most_players = min(self.game.seats, len(DEFAULT_KEYS))
        if not 1 <= len(seats) <= self.most_players:
            raise UserError(f"{game} takes 1 to {self.most_players} players, not {len(seats)}")
        everyone = [None, *bot_choices, *seats]
        self._occupants = [bot for n, bot in enumerate(everyone) if bot not in everyone[:n]]
        for bot in self._occupants:
            if bot is not None:
                find_bot(self.game, bot)
        self._teammate = next(iter(bot_choices), None)
        self.reseat(seats)

    @property
    def seats(self) -> list[BotSpec | None]:
        return self._seats[: self.players]

    @property
    def people(self) -> list[int]:
        return [seat for seat, bot in enumerate(self.seats) if bot is None]

    def reseat(self, seats: Sequence[BotSpec | None]) -> None:
        """A bot that is not on offer gives way to the usual teammate: a file may have named it."""
        known = [bot if bot in self._occupants else self._teammate for bot in seats]
        self.players = min(max(len(seats), 1), self.most_players)
        self._seats = [*known, *[self._teammate] * self.most_players]

    def turn_players(self, step: int) -> None:
        self.players = neighbour(range(1, self.most_players + 1), self.players, step)

    def labels(self, controls: Controls) -> list[str]:
        """For each seat, a person's keys or gamepad, or a bot's name."""
        return [
            controls.label(seat, self.people) if bot is None else short_name(bot)
            for seat, bot in enumerate(self.seats)
        ]

    def options(self, controls: Controls) -> list[Option]:
        colours = self.painter.seat_colours
        return [
            Option(
                seat_name(seat),
                f"Person: {label}" if seat in self.people else f"Bot: {label}",
                partial(self._turn_seat, seat),
                mix(colours[seat % len(colours)], WHITE, 0.25),
            )
            for seat, label in enumerate(self.labels(controls))
        ]

    def new_match(self, level: Level, setup: Setup, seed: int) -> Match:
        return Match([level], [setup], [seed], self.seats, time_limit=math.inf, caller=PERSON)

    def _turn_seat(self, seat: int, step: int) -> None:
        self._seats[seat] = neighbour(self._occupants, self._seats[seat], step)


def seat_name(seat: int) -> str:
    return f"Player {seat + 1}"


def short_name(bot: BotSpec) -> str:
    """A seat has room for a few letters, and a path's telling ones are at its end."""
    path = PurePath(name_of(bot))
    return path.parent.name if path.stem == "policy" and path.parent.name else path.name


def neighbour(things: Sequence[Thing], current: Thing, step: int) -> Thing:
    return things[(things.index(current) + step) % len(things)]
