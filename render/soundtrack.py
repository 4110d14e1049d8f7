"""A film's sound: the cues that the speaker would have played, mixed a piece at a time."""

import numpy as np
from numpy.typing import NDArray

from .film import Film
from .painter import painters
from .synth import RATE
from .voices import Voice, admit

_FASTEST = 2  # beyond this speed the sounds, which keep their length, would run together


def has_sound(film: Film) -> bool:
    return film.speed <= _FASTEST and bool(painters[film.replay.game].sounds)


class Soundtrack:
    def __init__(self, film: Film) -> None:
        self._replay, self._painter = film.replay, painters[film.replay.game]()
        self._painter.view = film.view
        self._samples_per_tick = RATE / film.replay.ticks_per_second / film.speed
        self._tick = film.replay.first_tick  # the next to be heard
        self._done = 0  # samples
        self._starts: dict[Voice, int] = {}  # the sample at which each began

    def read(self, samples: int) -> NDArray[np.float32]:
        """The next (2, samples), left and right."""
        self._start_cues(before=self._done + samples)
        piece = np.zeros((2, samples), np.float32)
        for voice, start in list(self._starts.items()):
            wait, played = max(start - self._done, 0), max(self._done - start, 0)
            part = voice.clip.samples[played : played + samples - wait]
            piece[:, wait : wait + len(part)] += np.outer((voice.left, voice.right), part)
            if played + len(part) == len(voice.clip.samples):
                del self._starts[voice]
        self._done += samples
        return piece

    def _start_cues(self, before: int) -> None:
        replay, painter = self._replay, self._painter
        for tick in range(self._tick, replay.last_tick + 1):
            start = round((tick - replay.first_tick) * self._samples_per_tick)
            if start >= before:
                return
            painter.see(replay.scene(tick), replay.events_at(tick))
            new = admit(self._starts, painter.sounds, painter.cues())
            self._starts |= dict.fromkeys(new, start)
            self._tick = tick + 1
