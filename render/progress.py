"""What people have done: levels won, best times, longest runs and hints read."""

import hashlib
import json

from pydantic import Field

from ..sim import Level, Setup, games
from .store import Stored

FILE_NAME = "progress.json"


class Progress(Stored):
    won: list[str] = Field(default_factory=list)  # the lobby's names for levels
    best_seconds: dict[str, float] = Field(default_factory=dict)
    longest_runs: dict[str, int] = Field(default_factory=dict)  # levels won in an endless run
    hints_read: list[str] = Field(default_factory=list)

    def best_time(self, level: Level, setup: Setup) -> float | None:
        return self.best_seconds.get(_contest(level, setup))

    def note_win(self, stage: str, level: Level, setup: Setup, seconds: float) -> None:
        if stage not in self.won:
            self.won.append(stage)
        best = self.best_time(level, setup)
        self.best_seconds[_contest(level, setup)] = seconds if best is None else min(best, seconds)

    def longest_run(self, game: str, players: int) -> int:
        return self.longest_runs.get(f"{game}/{players}", 0)

    def note_run(self, game: str, players: int, levels_won: int) -> None:
        self.longest_runs[f"{game}/{players}"] = max(self.longest_run(game, players), levels_won)


def _contest(level: Level, setup: Setup) -> str:
    """Times compare only on the same map, against the same table, with as many players."""
    document = games[level.game].narrowed(level, {setup.difficulty}).document()
    digest = hashlib.blake2b(json.dumps(document, sort_keys=True).encode(), digest_size=4)
    return f"{level.game}/{level.name}/{digest.hexdigest()}/{setup.difficulty}/{setup.players}"
