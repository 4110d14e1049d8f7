"""Scenes that another program steps, as arrays or in a window: the environments' render modes."""

from collections.abc import Sequence

import numpy as np
import pygame
from numpy.typing import NDArray

from ..sim import Events, Scene, UserError
from ..sim.events import NO_EVENTS
from .painter import Caption, painters
from .window import Window


class Camera:
    """Turns scenes into pictures of `size`, (width, height). It needs no display."""

    def __init__(self, game: str, size: tuple[int, int]) -> None:
        if min(size) < 1:
            raise UserError(f"a picture needs a width and a height of 1 or more, not {size}")
        self._painter = painters[game]()
        self._canvas = pygame.Surface(size, depth=32)

    def frame(
        self, scene: Scene, events: Events = NO_EVENTS, caption: Caption | None = None
    ) -> NDArray[np.uint8]:
        """A new (height, width, 3) array. `events` are this game's since the last frame."""
        self._painter.see(scene, events)
        self._painter.paint(self._canvas, caption or Caption())
        return _pixels_of(self._canvas).copy()


class SeatCamera:
    """Turns a scene into a square picture for each seat, `side` pixels across."""

    def __init__(self, game: str, side: int) -> None:
        self._painter, self._size = painters[game](), (side, side)

    def frames(self, scene: Scene, seats: Sequence[int]) -> NDArray[np.uint8]:
        """A new (seats, side, side, 3) array."""
        canvases = {seat: pygame.Surface(self._size, depth=32) for seat in seats}
        self._painter.paint_seats(scene, canvases)
        return np.array([_pixels_of(canvases[seat]) for seat in seats])


class Monitor:
    """Shows scenes in a window, `fps` a second at most. Once that is closed, it shows nothing."""

    def __init__(self, game: str, fps: float) -> None:
        if not fps > 0:
            raise UserError(f"the frame rate must be above 0, not {fps!r}")
        self._painter, self._fps = painters[game](), fps
        self._window = Window(self._painter.title)

    def show(
        self, scene: Scene, events: Events = NO_EVENTS, caption: Caption | None = None
    ) -> None:
        """`events` are this game's since the last scene."""
        Window.poll()
        if self._window.is_open:
            self._painter.see(scene, events)
            self._painter.paint(self._window.canvas, caption or Caption())
            self._window.keep_pace(self._fps)
            self._window.flip()

    def close(self) -> None:
        self._window.close()


def _pixels_of(canvas: pygame.Surface) -> NDArray[np.uint8]:
    pixels = np.frombuffer(pygame.image.tobytes(canvas, "RGB"), np.uint8)
    return pixels.reshape(canvas.height, canvas.width, 3)
