"""The screen on which people play: fixed ticks, drawn smoothly in between."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

import numpy as np
import pygame

from ..sim.arrays import Ints
from ..sim.events import NO_EVENTS
from . import gamepads
from .colours import ACCENT, INK
from .commands import Command, command_of
from .courses import Course, Ending
from .keyboard import pressed
from .live_game import LiveGame
from .page import banner
from .painter import Caption, Errand
from .shell import Screen, Shell
from .tutor import Tutor

LINGER_SECONDS = 1.0  # on a finished game, to see how it ended and let go of the keys
_ERRAND_FRAME = 0.08  # seconds of an errand's work between two frames


class _AbandonedError(Exception):
    """Ends an errand."""


class GameScreen(Screen):
    def __init__(
        self,
        shell: Shell,
        course: Course,
        game: LiveGame,
        *,
        on_pause: Callable[["GameScreen"], None],
        on_end: Callable[["GameScreen", Ending], None],
    ) -> None:
        self.game, self._shell, self._course = game, shell, course
        self._on_pause, self._on_end = on_pause, on_end
        self._people, self._painter = course.team.people, course.team.painter()
        self._tutor = Tutor(shell.progress) if course.teaches and self._people else None
        self._is_waiting = course.waits and bool(self._people)
        self._ending: Ending | None = None
        self._blend = 0.0  # ticks of real time since the last tick was played
        self._has_errand = self._wants_errand = False  # one runs; and it is not yet abandoned
        self.shows_pointer = self._painter.uses_pointer
        self._heed_settings()
        self._painter.see(game.match.scene(), NO_EVENTS)

    def handle(self, event: pygame.Event) -> None:
        controls = self._shell.controls
        is_playing = self._people and not self.game.is_over
        if is_playing and self._painter.handle(event, controls.push(event, self._people)):
            controls.forget_taps()
            self._is_waiting = self._wants_errand = False
            return
        wants_pause = (
            pressed(event) == pygame.KSCAN_ESCAPE
            or command_of(event) == Command.START
            or event.type == pygame.WINDOWFOCUSLOST
            or (event.type == gamepads.UNPLUGGED and event.slot < len(self._people))
        )
        if wants_pause and not self.game.is_over:
            self._wants_errand = False
            self._on_pause(self)

    def update(self, seconds: float) -> bool:
        has_changed = bool(self._people) and self._painter.elapse(seconds)
        if not self._has_errand and (errand := self._painter.take_errand()):
            self._has_errand = self._wants_errand = True
            self._shell.after_frame(partial(self._run, errand))
        return self._has_errand or self._play(seconds) or has_changed

    def _play(self, seconds: float) -> bool:
        controls = self._shell.controls
        if self._is_waiting and not any(any(controls.steer(s, self._people)) for s in self._people):
            return False
        self._is_waiting = False
        rate, shown = self.game.match.game.ticks_per_second, self._blend
        self._blend = max(self._blend + seconds * rate, self._painter.is_impatient())
        while self._blend >= 1 and not self.game.is_over:
            actions = self._actions()
            if actions is None:
                self._blend = 1
                return shown < 1
            controls.forget_taps()
            self._play_tick(actions)
            self._blend -= 1
        if self._ending and self._blend >= 1 + LINGER_SECONDS * rate:
            self._on_end(self, self._ending)
        return True

    def draw(self, canvas: pygame.Surface) -> None:
        self._heed_settings()
        labels = self._course.team.labels(self._shell.controls)
        self._painter.paint(canvas, Caption(self.game.match.levels[0].name, labels), self._blend)
        is_clear = not (self.game.is_over or self._painter.is_covered())
        if self._is_waiting:
            banner(canvas, "Move to play on", ACCENT, size=0.04, y=min(0.9, self._painter.banner_y))
        elif self._tutor and self._tutor.hint and is_clear:
            banner(canvas, self._tutor.hint.words, INK, size=0.032, y=self._painter.banner_y)
        if self.game.warning:
            banner(canvas, self.game.warning, ACCENT, size=0.024, y=0.89)

    def _run(self, errand: Errand) -> None:
        """Pausing ends it, and so does anything that the painter takes as input."""
        shown = time.perf_counter()

        def keep_alive() -> None:
            nonlocal shown
            if (seconds := time.perf_counter() - shown) > _ERRAND_FRAME:
                self._shell.frame(seconds)
                shown = time.perf_counter()
            if not (self._wants_errand and self._shell.window.is_open):
                raise _AbandonedError

        with suppress(_AbandonedError):
            errand(self.game.match, keep_alive)
        self._has_errand = False

    def _play_tick(self, actions: Ints) -> None:
        painter, match = self._painter, self.game.match
        events = self.game.advance(actions)
        painter.see(match.scene(), events)
        self._shell.speaker.play(painter.sounds, painter.cues())
        if self._tutor and self._shell.settings.value.shows_hints:
            self._tutor.watch(painter, 1 / match.game.ticks_per_second)
        elif self._tutor:
            self._tutor.hint = None
        if self.game.is_over:  # at once, or closing the window now would lose the win
            self._ending = self._course.conclude(self.game)

    def _heed_settings(self) -> None:
        self._painter.view = replace(
            self._shell.settings.value.view(), people=frozenset(self._people)
        )

    def _actions(self) -> Ints | None:
        """(seats, 1), or None while the game waits for someone."""
        actions = np.zeros((self.game.match.game.seats, 1), np.int16)
        for seat in self._people:
            action = self._painter.action(self._shell.controls.steer(seat, self._people))
            if action is None:
                return None
            actions[seat] = action
        return actions
