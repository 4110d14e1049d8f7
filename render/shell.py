"""The viewer's one loop: it feeds input and time to a screen, and draws it."""

from abc import ABC, abstractmethod
from pathlib import Path

import pygame

from ..sim.interrupts import ctrl_c_deferred
from .keyboard import Keyboard
from .window import Window

FPS = 60
_LONGEST_FRAME = 0.2  # seconds; after a stall the game goes on from where it was


class Screen(ABC):
    """What fills the window."""

    @abstractmethod
    def handle(self, event: pygame.Event) -> None: ...

    def update(self, seconds: float) -> bool:
        """Let time pass. Returns whether that changed the picture."""
        return False

    @abstractmethod
    def draw(self, canvas: pygame.Surface) -> None: ...


class Shell:
    """A window and the screen that it shows."""

    def __init__(self, title: str, data_dir: Path | None = None) -> None:
        self.data_dir = data_dir
        self.window = Window(title)
        self.keyboard = Keyboard()
        self._screen: Screen
        self._is_stale = True

    def show(self, screen: Screen) -> None:
        self._screen, self._is_stale = screen, True
        self.keyboard.forget_taps()

    def run(self) -> None:
        """Show frames until the window is closed."""
        while self.window.is_open:
            seconds = self.window.keep_pace(FPS)
            with ctrl_c_deferred():  # so that no tick is left half recorded
                self.frame(min(seconds, _LONGEST_FRAME))

    def frame(self, seconds: float) -> None:
        """One turn of the loop. It draws only if something has changed."""
        for event in Window.poll():
            if self.window.is_open:
                self.keyboard.handle(event)
                self._screen.handle(event)
                self._is_stale = True
        if self.window.is_open and (self._screen.update(seconds) or self._is_stale):
            self._screen.draw(self.window.canvas)
            self.window.flip()
            self._is_stale = False

    def close(self) -> None:
        self.window.close()
