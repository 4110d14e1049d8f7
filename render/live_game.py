"""One game as it is played, and recorded if that is wanted and possible."""

import time
from pathlib import Path

from ..sim import Events, Match, UserError
from ..sim.arrays import Ints
from ..sim.recorder import unused_path
from ..sim.replay_format import SUFFIX

_CHUNK_SECONDS = 2  # what a killed window can lose; longer chunks would also drop frames


class LiveGame:
    """A match of one game, which outlives any failure of its recording."""

    def __init__(self, match: Match, record_dir: Path | None) -> None:
        self.match = match
        self.warning = ""
        self.recording: Path | None = None
        if record_dir is not None:
            stem = f"{time.strftime('%Y-%m-%d %H%M%S')} {match.levels[0].name}"
            try:
                self.recording = unused_path(record_dir, stem, SUFFIX)
                match.record(0, self.recording, _CHUNK_SECONDS * match.game.ticks_per_second)
            except UserError as error:
                self._warn(error)

    @property
    def is_over(self) -> bool:
        return bool(self.match.is_over[0])

    @property
    def outcome(self) -> str:
        return self.match.game.outcomes.names()[int(self.match.state.outcome[0])]

    @property
    def seconds(self) -> float:
        return int(self.match.state.tick[0]) / self.match.game.ticks_per_second

    def advance(self, actions: Ints) -> Events:
        try:
            return self.match.advance(actions)
        except UserError as error:
            # The tick did not count. If the recording was not to blame, it fails again below.
            self._warn(error)
            self.finish()
            return self.match.advance(actions)

    def finish(self) -> None:
        """Write what is left of the recording."""
        try:
            self.match.stop_recording()
        except UserError as error:
            self._warn(error)

    def _warn(self, error: Exception) -> None:
        self.recording = None
        self.warning = f"This game is not being recorded: {error}"
