"""One floor of a run, as a course: played, saved on the way, and settled the moment it ends."""

from collections.abc import Callable
from pathlib import Path

import numpy as np

from .... import levels
from ....sim import Events, Match
from ....sim.arrays import Ints
from ....sim.guild import GAME, Event, quests, resuming
from ....sim.guild.profile import Haul, Run
from ...courses import Course, Ending
from ...live_game import LiveGame
from ...team import Team
from .career import Career

_SAVE_TICKS = 3 * GAME.ticks_per_second
_SAVED_AT_ONCE = Event.PICKED_UP, Event.DROPPED, Event.EQUIPPED


class Floor(Course):
    """`sum_up` is called once the floor is settled."""

    restart = None  # which would undo a death
    ends_when_left = True

    def __init__(self, career: Career, run: Run, sum_up: Callable[[Run, Haul], Ending]) -> None:
        super().__init__(Team(GAME.name, [None]))
        self._career, self._run, self._sum_up = career, run, sum_up
        level = levels.load(quests.dweller(run).level_name)
        self._match = self.team.new_match(level, *quests.entry(career.profile, run))
        self.can_go_on = resuming.resume(run, self._match)
        self.waits = run.moment is not None

    @property
    def teaches(self) -> bool:
        return True

    def new_match(self) -> Match:
        return self._match

    def new_game(self, record_dir: Path | None) -> LiveGame:
        return _SavedGame(self._match, record_dir, self._career, self._run.ticket)

    def conclude(self, game: LiveGame) -> Ending:
        haul = quests.haul_of(game.match.state)
        self._career.change(lambda own: quests.settle(own, self._run.ticket, haul))
        return self._sum_up(self._run, haul)


class _SavedGame(LiveGame):
    def __init__(self, match: Match, record_dir: Path | None, career: Career, ticket: int) -> None:
        super().__init__(match, record_dir)
        self._career, self._ticket = career, ticket
        self._unsaved_ticks = 0
        self._save()  # from now on, the only ways home are through the dwelling

    def advance(self, actions: Ints) -> Events:
        events = super().advance(actions)
        self._unsaved_ticks += 1
        if self._unsaved_ticks >= _SAVE_TICKS or np.isin(events.kind, _SAVED_AT_ONCE).any():
            self._save()
        return events

    def finish(self) -> None:
        """It is called again when the next game starts, by when the career may be closed."""
        if self._unsaved_ticks:
            self._save()
        super().finish()

    def _save(self) -> None:
        self._unsaved_ticks = 0
        if not self.is_over:
            self._career.change(lambda own: resuming.paused(own, self._ticket, self.match))
