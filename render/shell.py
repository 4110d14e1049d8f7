"""The viewer's one loop: it feeds input and time to a screen, and draws it."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from os import PathLike
from pathlib import Path
from typing import TypeAlias

import pygame

from ..sim.interrupts import ctrl_c_deferred
from . import progress, settings
from .colours import ACCENT
from .controls import Controls
from .keyboard import pressed
from .page import banner
from .painter import Cue
from .speaker import MENU_SOUNDS, Speaker
from .store import Store
from .window import Window

Action: TypeAlias = Callable[[], None]
Folder: TypeAlias = str | PathLike[str] | None

FPS, IDLE_FPS = 60, 25  # an idle screen is not drawn, and only listens
_IDLE_AFTER = 3.0  # seconds without a change
_LONGEST_FRAME = 0.2  # seconds; after a stall the game goes on from where it was
_NOTICE_SECONDS, _LETTER_SECONDS = 2.0, 0.05  # for which a notice shows, and more for each letter


class Screen(ABC):
    """What fills the window."""

    shows_pointer = True
    menu_sound: str | None = None  # set while handling an event, for the shell to play

    @property
    def situation(self) -> object:
        """It changes when other things come to lie under the pointer, such as a question."""
        return self

    @abstractmethod
    def handle(self, event: pygame.Event) -> None: ...

    def update(self, seconds: float) -> bool:
        """Let time pass. Returns whether that changed the picture."""
        return False

    @abstractmethod
    def draw(self, canvas: pygame.Surface) -> None: ...


class Shell:
    """A window, the screen that it shows, and what all screens share.

    Settings and progress are saved in `data_dir`, and games in `record_dir`, if there is one.
    """

    def __init__(self, title: str, data_dir: Folder = None, record_dir: Folder = None) -> None:
        self.data_dir, self.record_dir = (
            None if folder is None else Path(folder).expanduser()
            for folder in (data_dir, record_dir)
        )
        self._clicked_on: object = None  # the situation at the last click
        self._notices: list[str] = []
        self._notice_age = self._idle_seconds = 0.0
        self.finish_recording: Action = lambda: None  # of the latest game
        self._chores: list[Action] = []
        self._screen: Screen
        self._is_stale = True
        settings_path = self.data_dir and self.data_dir / settings.FILE_NAME
        progress_path = self.data_dir and self.data_dir / progress.FILE_NAME
        self.settings = Store(settings.Settings, settings_path, self.notify)
        self.progress = Store(progress.Progress, progress_path, self.notify)
        self.window, self.speaker = Window(title), Speaker()
        self.controls = Controls(self.settings, self.notify)
        self._heed_settings()

    def show(self, screen: Screen) -> None:
        self._screen, self._is_stale = screen, True
        self.controls.start_afresh()
        if self.window.is_open:
            pygame.mouse.set_visible(screen.shows_pointer)

    def notify(self, words: str) -> None:
        """Say something for a few seconds, over whatever screen there is. Older notices wait."""
        self._notices = [words, *(older for older in self._notices if older != words)]
        self._notice_age, self._is_stale = 0, True

    def change_settings(self, **fields: object) -> None:
        self.settings.set(**fields)
        self._heed_settings()

    def after_frame(self, chore: Action) -> None:
        """For long work: it starts once this frame is shown, and can call `frame` itself."""
        self._chores.append(chore)

    def run(self) -> None:
        """Show frames until the window is closed."""
        while self.window.is_open:
            seconds = self.window.keep_pace(IDLE_FPS if self._idle_seconds > _IDLE_AFTER else FPS)
            self.frame(min(seconds, _LONGEST_FRAME))

    def frame(self, seconds: float) -> None:
        """One turn of the loop. It draws only if something has changed."""
        with ctrl_c_deferred():  # so that no tick is left half recorded
            for event in self.controls.repeats(seconds):
                self._handle(event)
            for raw in Window.poll():
                for event in self.controls.translate(raw):
                    self._handle(event)
            if self.window.is_open:
                self._age_notices(seconds)
                self._is_stale |= self._screen.update(seconds)
                self._idle_seconds = 0 if self._is_stale else self._idle_seconds + seconds
                if self._is_stale:
                    self._draw()
                elif self._idle_seconds > _IDLE_AFTER:
                    self.speaker.rest()
        while self._chores and self.window.is_open:
            self._chores.pop(0)()

    def close(self) -> None:
        self.finish_recording()
        self.speaker.close()
        self.controls.gamepads.close()
        if self.window.is_open:
            pygame.mouse.set_visible(True)
        self.window.close()

    def _handle(self, event: pygame.Event) -> None:
        if not self.window.is_open:
            return
        screen, self._is_stale = self._screen, True
        if _asks_for_full_screen(event):
            self.change_settings(is_full_screen=not self.window.is_full_screen)
            return
        if event.type == pygame.MOUSEBUTTONDOWN:
            if getattr(event, "clicks", 1) > 1 and screen.situation != self._clicked_on:
                return  # a double click was meant for what the first has put away
            self._clicked_on = screen.situation
        screen.handle(event)
        if screen.menu_sound and self.window.is_open:
            self.speaker.play(MENU_SOUNDS, [Cue(screen.menu_sound)])
        screen.menu_sound = None

    def _draw(self) -> None:
        self._is_stale = False
        self._screen.draw(self.window.canvas)
        if self._notices:
            banner(self.window.canvas, self._notices[0], ACCENT, size=0.028, y=0.14)
        self.window.flip()
        self.controls.gamepads.start()  # not before the first picture is up

    def _age_notices(self, seconds: float) -> None:
        if self._notices:
            self._notice_age += seconds
            if self._notice_age > _NOTICE_SECONDS + _LETTER_SECONDS * len(self._notices[0]):
                self._notices, self._notice_age, self._is_stale = self._notices[1:], 0, True

    def _heed_settings(self) -> None:
        self.speaker.volume = self.settings.value.volume / settings.STEPS
        self.window.set_full_screen(self.settings.value.is_full_screen)


def _asks_for_full_screen(event: pygame.Event) -> bool:
    has_alt = bool(getattr(event, "mod", 0) & pygame.KMOD_ALT)
    return pressed(event) == pygame.KSCAN_F11 or (pressed(event) == pygame.KSCAN_RETURN and has_alt)
