"""Where a replay stands, and how it moves."""

from collections.abc import Sequence

import pygame

from .reel import Reel

SPEEDS = (0.25, 0.5, 1, 2, 4, 8)


class Playback:
    def __init__(self, reel: Reel) -> None:
        self._reel, self._replay = reel, reel.replay
        self.seconds = 0.0  # from the beginning; it runs on a little after the last tick
        self.speed: float = 1
        self.is_paused = False

    @property
    def is_running(self) -> bool:
        return not self.is_paused and self.seconds < self._reel.seconds

    @property
    def played(self) -> float:
        return min(self.seconds, self._replay.seconds)

    @property
    def ticks(self) -> int:
        """Played, to the nearest."""
        return round(self.played * self._replay.ticks_per_second)

    def seek(self, seconds: float) -> None:
        self.seconds = pygame.math.clamp(seconds, 0, self._reel.seconds)

    def skip(self, seconds: float) -> None:
        self.seek(self.seconds + seconds)

    def toggle(self) -> None:
        """Pause or go on. At the end, start again."""
        self.is_paused = self.is_running
        if self.seconds >= self._reel.seconds:
            self.seconds = 0

    def restart(self) -> None:
        self.seconds, self.is_paused = 0, False

    def step(self, ticks: int) -> None:
        """Pause on a tick."""
        self.is_paused = True
        self.seek((self.ticks + ticks) / self._replay.ticks_per_second)

    def jump(self, way: int, times: Sequence[float]) -> None:
        """Pause on the next of some times, or on the one before."""
        self.is_paused = True
        beyond = [time for time in times if (time - self.played) * way > 1e-6]
        self.seek(min(beyond, default=self._reel.seconds) if way > 0 else max(beyond, default=0))

    def turn_speed(self, step: int, *, wraps: bool = False) -> None:
        position = SPEEDS.index(self.speed) + step
        self.speed = SPEEDS[
            position % len(SPEEDS) if wraps else min(max(position, 0), len(SPEEDS) - 1)
        ]
