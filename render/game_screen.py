"""The screen on which people play: fixed ticks, drawn smoothly in between."""

from collections.abc import Callable

import numpy as np
import pygame

from ..sim.arrays import Ints
from ..sim.events import NO_EVENTS
from .colours import ACCENT
from .keyboard import Keyboard, pressed
from .live_game import LiveGame
from .lobby import Lobby
from .page import banner
from .shell import Screen

LINGER_SECONDS = 1.0  # on a finished game, to see how it ended and let go of the keys


class GameScreen(Screen):
    def __init__(
        self,
        game: LiveGame,
        lobby: Lobby,
        keyboard: Keyboard,
        *,
        on_pause: Callable[["GameScreen"], None],
        on_end: Callable[["GameScreen"], None],
    ) -> None:
        self.game = game
        self._keyboard, self._on_pause, self._on_end = keyboard, on_pause, on_end
        self._people, self._caption = lobby.people(), lobby.caption()
        self._painter = lobby.painter()
        self._painter.see(game.match.scene(), NO_EVENTS)
        self._blend = 0.0  # ticks of real time since the last tick was played

    def handle(self, event: pygame.Event) -> None:
        wants_pause = pressed(event) == pygame.KSCAN_ESCAPE or event.type == pygame.WINDOWFOCUSLOST
        if wants_pause and not self.game.is_over:
            self._on_pause(self)

    def update(self, seconds: float) -> bool:
        rate, shown = self.game.match.game.ticks_per_second, self._blend
        self._blend += seconds * rate
        while self._blend >= 1 and not self.game.is_over:
            actions = self._actions()
            if actions is None:
                self._blend = 1
                return shown < 1
            self._keyboard.forget_taps()
            events = self.game.advance(actions)
            self._painter.see(self.game.match.scene(), events)
            self._blend -= 1
        if self._blend >= 1 + LINGER_SECONDS * rate:
            self._on_end(self)
        return True

    def draw(self, canvas: pygame.Surface) -> None:
        self._painter.paint(canvas, self._caption, self._blend)
        if self.game.warning:
            banner(canvas, self.game.warning, ACCENT, size=0.024, y=0.975)

    def _actions(self) -> Ints | None:
        """(seats, 1), or None while the game waits for someone."""
        actions = np.zeros((self.game.match.game.seats, 1), np.int16)
        for seat, key_sets in self._people.items():
            action = self._painter.action(self._keyboard.steer(key_sets))
            if action is None:
                return None
            actions[seat] = action
        return actions
