"""A resizable window that keeps a frame rate. Several can be open at once."""

import os
import time
from typing import ClassVar

import pygame

from ..sim import UserError
from . import sdl
from .art import Art

OPENING_SIDE = 960
SMALLEST_SIZE = (480, 400)
_DESKTOP_SHARE = 0.9  # leaves room for a title bar and a task bar
_BLIND_DRIVERS = ("offscreen", "dummy", "evdev")
_NO_DISPLAY = (
    "there is no display to open a window on; `tabula-rasa playtest` and "
    "`tabula-rasa replay FILE --video OUT.gif` work without one"
)
_ICON = Art(  # a sleeping baby
    '<circle r="30" fill="#fff" stroke="#0b0b12" stroke-width="3"/>'
    '<path d="M-18-1q6 8 12 0M6-1q6 8 12 0" fill="none" stroke="#445" stroke-width="4"/>',
    32,
)


class Window:
    _open: ClassVar[list["Window"]] = []
    _owns_display: ClassVar[bool] = False  # false while the display is the calling program's

    def __init__(self, title: str) -> None:
        self._start_display()
        side = min(OPENING_SIDE, int(min(pygame.display.get_desktop_sizes()[0]) * _DESKTOP_SHARE))
        self.native = pygame.Window(title, (side, side), resizable=True, hidden=True)
        self.native.minimum_size = min(side, SMALLEST_SIZE[0]), min(side, SMALLEST_SIZE[1])
        # X11 can share memory with us, which is up to ten times as fast as going through OpenGL.
        is_x11 = pygame.display.get_driver() == "x11"
        with sdl.settings(**({"SDL_FRAMEBUFFER_ACCELERATION": "0"} if is_x11 else {})):
            self.native.get_surface()  # SDL may make the window anew for it, and lose the focus
        icon = pygame.Surface((64, 64), pygame.SRCALPHA)
        _ICON.stamp(icon, (32, 32), 1)
        self.native.set_icon(icon)
        self.native.show()
        self.is_full_screen = False
        self._last_frame = time.perf_counter()
        self._open.append(self)

    @property
    def is_open(self) -> bool:
        return self in self._open

    @property
    def canvas(self) -> pygame.Surface:
        return self.native.get_surface()

    def set_full_screen(self, is_wanted: bool) -> None:
        if is_wanted and not self.is_full_screen:
            self.native.set_fullscreen(desktop=True)
        elif self.is_full_screen and not is_wanted:
            self.native.set_windowed()
        self.is_full_screen = is_wanted

    def flip(self) -> None:
        self.native.flip()

    def keep_pace(self, fps: float) -> float:
        """Sleep until the next frame is due. Returns the seconds since the last."""
        last, now = self._last_frame, time.perf_counter()
        self._last_frame = max(now, last + 1 / fps)
        time.sleep(self._last_frame - now)
        return self._last_frame - last

    def close(self) -> None:
        if not self.is_open:
            return
        self._open.remove(self)
        if pygame.display.get_init():
            self.native.destroy()
        if not self._open and Window._owns_display:
            Window._owns_display = False
            pygame.display.quit()

    @classmethod
    def poll(cls) -> list[pygame.Event]:
        """Drain the events of all windows, and close those that the user has closed."""
        events = pygame.event.get() if cls._open else []
        for event in events:
            for window in list(cls._open):
                is_its_own = event.type == pygame.WINDOWCLOSE and event.window is window.native
                if is_its_own or event.type == pygame.QUIT:
                    window.close()
        return events

    @classmethod
    def _start_display(cls) -> None:
        if pygame.display.get_init():
            return
        try:
            # SDL would swallow SIGTERM, and libwayland complain of an unset folder.
            with sdl.settings(SDL_NO_SIGNAL_HANDLERS="1", XDG_RUNTIME_DIR=os.devnull):
                pygame.display.init()
        except pygame.error as error:
            raise UserError(_NO_DISPLAY) from error
        driver = pygame.display.get_driver()
        if driver in _BLIND_DRIVERS and driver not in os.environ.get("SDL_VIDEODRIVER", "").lower():
            pygame.display.quit()
            raise UserError(_NO_DISPLAY)
        cls._owns_display = True
