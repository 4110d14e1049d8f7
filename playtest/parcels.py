"""A job as plain data, for a worker that has none of the user's files."""

import pickle
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from importlib import import_module, metadata
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import cloudpickle

from ..levels import from_document
from ..sim import Bot, BotSpec, UserError, find_bot, games
from ..sim.arrays import Bools, Ints
from ..sim.bots import key_of, kind_of_file, name_of
from .jobs import Job, Lot, Yield, distinct, play


@dataclass(frozen=True, eq=False)
class BotFile:
    """A bot that is kept in a file, as that was when the work began."""

    game: str
    name: str
    content: bytes

    @cached_property
    def _bot(self) -> Bot:
        with TemporaryDirectory() as folder:
            path = Path(folder, Path(self.name).name)
            path.write_bytes(self.content)
            return find_bot(games[self.game], path)

    @property
    def period(self) -> int:
        return self._bot.period

    def start(self, world: Any, state: Any, seats: Bools) -> Any:
        return self._bot.start(world, state, seats)

    def act(self, world: Any, state: Any, seats: Bools, memory: Any) -> tuple[Ints, Any]:
        return self._bot.act(world, state, seats, memory)

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        return BotFile, (self.game, self.name, self.content)


def portable(game: str, bot: BotSpec) -> BotSpec:
    """`bot`, or the content of the file that it names."""
    if isinstance(key_of(bot), str) and kind_of_file(name := name_of(bot)):
        find_bot(games[game], bot)  # so that an error names the user's own path
        return BotFile(game, name, Path(name).expanduser().read_bytes())
    return bot


def pack(job: Job) -> dict[str, Any]:
    game = games[job.lots[0].level.game]
    levels = distinct((lot.level for lot in job.lots), id)
    bots = distinct((bot for lot in job.lots for bot in lot.team), key_of)
    try:
        code = cloudpickle.dumps((bots, job.referee))
    except (pickle.PicklingError, TypeError) as error:
        raise UserError(f"a bot cannot be sent to a worker ({error}); use one worker") from error
    return {
        "game": game.name,
        "game_module": type(game).__module__,  # importing it may be what registers the game
        "versions": _versions(game.name),
        "levels": {key: level.document() for key, level in levels.items()},
        "bots": code,
        "lots": [
            vars(lot) | {"level": id(lot.level), "team": [*map(key_of, lot.team)]}
            for lot in job.lots
        ],
        "is_watched": job.is_watched,
        "is_recorded": job.is_recorded,
    }


def play_parcel(parcel: dict[str, Any], on_finished: Callable[[int], None]) -> list[Yield]:
    try:
        import_module(parcel["game_module"])
        if (own := _versions(parcel["game"])) != parcel["versions"]:
            raise UserError(f"a worker has {own}, not {parcel['versions']}; install the same there")
        bots, referee = pickle.loads(parcel["bots"])
    except ImportError as error:
        raise UserError(f"a worker cannot import {error.name}; install it there") from error
    levels = {key: from_document(document) for key, document in parcel["levels"].items()}
    lots = [
        replace(Lot(**lot), level=levels[lot["level"]], team=tuple(map(bots.get, lot["team"])))
        for lot in parcel["lots"]
    ]
    return play(Job(lots, referee, parcel["is_watched"], parcel["is_recorded"]), on_finished)


def _versions(game: str) -> str:
    product = metadata.version("tabula-rasa")
    return f"tabula-rasa {product} with {game} rules {games[game].rules_version}"
