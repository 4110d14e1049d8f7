"""A replay as evenly spaced square pictures, for a video of any format."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TypeAlias

import pygame
from PIL import Image

from ..sim import Replay, UserError
from ..sim.errors import unknown
from .painter import View, painters
from .reel import Reel

LAST_FRAME_SECONDS = 1.5  # for which the outcome stays up
SPEEDS = (0.1, 100)
_SIZES = range(64, 2049)

OnProgress: TypeAlias = Callable[[int, int], None]  # told the frames done and due


class Film:
    """`kind` names the format in complaints."""

    def __init__(
        self, kind: str, replay: Replay, size: int, speed: float, view: View | None
    ) -> None:
        if size not in _SIZES:
            raise UserError(
                f"the {kind}'s size is from {_SIZES[0]} to {_SIZES[-1]} pixels, not {size!r}"
            )
        if not SPEEDS[0] <= speed <= SPEEDS[1]:
            raise UserError(f"the {kind}'s speed is from {SPEEDS[0]} to {SPEEDS[1]}, not {speed!r}")
        self.replay, self.size, self.speed = replay, int(size), float(speed)
        view, offered = view or View(), painters[replay.game].overlays
        spelt = {name.lower(): name for name in offered}
        self.view = replace(view, overlays={spelt.get(own.lower(), own) for own in view.overlays})
        for name in sorted(set(self.view.overlays) - set(offered)):
            if not offered:
                raise UserError(f"the {replay.game} game has no overlays; leave out {name!r}")
            raise UserError(unknown("overlay", name, offered))
        self._reel = Reel(replay, self.view)
        self.seconds = self._reel.seconds  # of the game's time, like all times here

    def picture(self, seconds: float) -> Image.Image:
        canvas = pygame.Surface((self.size, self.size), depth=32)
        self._reel.paint(canvas, seconds)
        return Image.frombytes("RGB", canvas.size, pygame.image.tobytes(canvas, "RGB"))

    def frames(
        self, frame_seconds: float, on_progress: OnProgress | None
    ) -> Iterator[tuple[Image.Image, float]]:
        """Each picture, and how many seconds it is shown for. The last has the outcome."""
        step = self.speed * frame_seconds
        due = math.ceil(self.seconds / step) + 1
        for done in range(1, due + 1):
            if done < due:
                yield self.picture((done - 1) * step), frame_seconds
            else:
                yield self.picture(self.seconds), LAST_FRAME_SECONDS
            if on_progress:
                on_progress(done, due)
