"""What is being played, and what follows each game: a campaign, an endless run or one game."""

import math
import secrets
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from .. import levels
from ..sim import Level, Match, Replay, Setup, random
from . import text
from .art import Art
from .colours import ACCENT, BAD, GOOD, Colour
from .live_game import LiveGame
from .lobby import Lobby
from .progress import Progress
from .shell import Action
from .store import Store
from .team import PERSON, Team, seat_name

LIVES = 3  # in an endless run
TEACHING_LEVELS = 3  # the first ones give hints


@dataclass(frozen=True)
class Ending:
    heading: str
    colour: Colour
    lines: Sequence[str]
    onward: str | None  # the button that starts the next game
    picture: Art | None = None
    ways: Mapping[str, Action] = field(default_factory=dict)  # buttons that lead elsewhere


class Course(ABC):
    restart: str | None = "Restart Level"  # the pause menu's button
    ends_when_left = False  # so that Esc between games does not leave it
    waits = False  # whether a game stands still until a person moves

    def __init__(self, team: Team) -> None:
        self.team = team

    @property
    def teaches(self) -> bool:
        return False

    @abstractmethod
    def new_match(self) -> Match: ...

    def new_game(self, record_dir: Path | None) -> LiveGame:
        return LiveGame(self.new_match(), record_dir)

    def conclude(self, game: LiveGame) -> Ending:
        """Take note of a finished game, and get ready for the next."""
        time = f"Time {text.stopwatch(game.seconds)}"
        if game.outcome == "won":
            return Ending("Level Complete!", GOOD, [game.match.levels[0].name, time], "Play Again")
        lines = [self.team.painter.loss_reason(game.outcome), time]
        if game.match.state.outcome[0] in game.match.game.harmless_outcomes:
            return Ending("Safe and Sound", ACCENT, lines, "Retry")
        return Ending("Game Over", BAD, lines, "Retry")


class TryOut(Course):
    """One level, for which nothing is noted."""

    def __init__(self, team: Team, level: Level, difficulty: str) -> None:
        super().__init__(team)
        self._level, self._setup = level, Setup(0, team.players, difficulty)

    def new_match(self) -> Match:
        return self.team.new_match(self._level, self._setup, _any_seed())


class Takeover(Course):
    """A recorded game, played on from one of its ticks."""

    restart = "Restart from There"
    waits = True

    def __init__(self, team: Team, replay: Replay, tick: int) -> None:
        super().__init__(team)
        level = levels.of_replay(replay)
        self._match = replay.match_at(level, tick, team.seats, time_limit=math.inf, caller=PERSON)
        self._opening = self._match.snapshot()

    def new_match(self) -> Match:
        self._match.restore(self._opening)
        return self._match


class Campaign(Course):
    """The lobby's levels in order. Only games with a person in them count as progress."""

    def __init__(self, lobby: Lobby, progress: Store[Progress]) -> None:
        super().__init__(lobby.team)
        self._lobby, self._progress = lobby, progress

    @property
    def teaches(self) -> bool:
        return self._lobby.position < TEACHING_LEVELS

    def new_match(self) -> Match:
        lobby = self._lobby
        seed = _any_seed() if lobby.seed is None else lobby.seed
        return self.team.new_match(lobby.level, lobby.setup, seed)

    def conclude(self, game: LiveGame) -> Ending:
        ending, lobby = super().conclude(game), self._lobby
        if game.outcome != "won":
            return ending
        lines = [*ending.lines, *self._note_time(game.seconds)]
        if lobby.position + 1 == len(lobby.levels):
            lines = ["You made it through the last level."] * (lobby.position > 0) + lines
            return Ending("Victory!", ACCENT, lines, None, self.team.painter.cover)
        lobby.turn_level(1)
        return replace(ending, lines=lines, onward="Next Level")

    def _note_time(self, seconds: float) -> list[str]:
        if not self.team.people:
            return []
        level, setup = self._lobby.level, self._lobby.setup
        stage = self._lobby.stage_name(self._lobby.position)
        best = self._progress.value.best_time(level, setup)
        self._progress.change(lambda progress: progress.note_win(stage, level, setup, seconds))
        if best is None:
            return []
        words = "A new best! It was" if seconds < best else "Your best is"
        return [f"{words} {text.stopwatch(best)}"]


class Endless(Course):
    """Ever harder levels until the lives run out. The lead moves on a seat with each level."""

    restart = None  # which would save a life
    ends_when_left = True

    def __init__(self, team: Team, seed: int, progress: Store[Progress]) -> None:
        super().__init__(team)
        self._seed, self._progress = seed, progress
        self._begin()

    @property
    def teaches(self) -> bool:
        return self._won < TEACHING_LEVELS

    @property
    def _lead(self) -> int:
        return self._won % self.team.players

    def new_match(self) -> Match:
        level = levels.endless(self._seed, self._won + 1, self.team.game.name)
        seed = random.draw(random.as_seeds(self._seed), self._won, "endless game", self._lives)
        return self.team.new_match(
            level, Setup(0, self.team.players, lead=self._lead), int(seed[0])
        )

    def conclude(self, game: LiveGame) -> Ending:
        ending, team = super().conclude(game), self.team
        if game.outcome == "won":
            self._won += 1
            if team.people:
                self._progress.change(lambda own: own.note_run(*self._contest, self._won))
            handover = f"Next, {seat_name(self._lead)} {team.painter.lead_does}"
            lines = [*ending.lines, self._lives_left, *[handover] * (team.players > 1)]
            return replace(ending, lines=lines, onward="Next Level")
        self._lives -= 1
        if self._lives:
            return replace(ending, heading="Ouch!", lines=[ending.lines[0], self._lives_left])
        is_record = team.people and self._won > self._record
        record = "A new best!" if is_record else f"Your best is {self._record}"
        lines = [f"{text.counted(self._won, 'level')} won", ending.lines[0]]
        lines += [
            *[record] * bool(is_record or self._record),
            f"To share this run: seed {self._seed}",
        ]
        self._begin()
        return Ending("Run Over", ACCENT, lines, "Same Run Again")

    @property
    def _contest(self) -> tuple[str, int]:
        return self.team.game.name, self.team.players

    @property
    def _lives_left(self) -> str:
        return "Last life" if self._lives == 1 else f"{self._lives} lives left"

    def _begin(self) -> None:
        self._won, self._lives = 0, LIVES
        self._record = self._progress.value.longest_run(*self._contest)


def _any_seed() -> int:
    return secrets.randbits(31)
