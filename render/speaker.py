"""Plays cues on the sound device, if there is one."""

import io
import os
import wave
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from threading import Thread

import pygame

from . import sdl, synth
from .painter import Cue
from .voices import MOST_VOICES, Clip, Sounds, Voice, admit, clip_of

MENU_SOUNDS: Sounds = {
    "move": synth.sound(-33)(lambda: synth.notes([19], gap=0, ring=0.06)),
    "choose": synth.sound(-26)(lambda: synth.notes([19, 24], gap=0.055, ring=0.14)),
    "back": synth.sound(-28)(lambda: synth.notes([16, 12], gap=0.055, ring=0.12)),
}

_BUFFER = 1024  # samples: 23 ms, since the mixer may wait on Python whenever a sound ends
_FADE_MS = 80  # a dead stop would click


class Speaker:
    """Opens the mixer when first asked to play, or uses one that the calling program has open."""

    def __init__(self) -> None:
        self.volume = 1.0  # from 0 to 1; a half sounds about half as loud
        self._has_device: bool | None = None  # not known until it is tried
        self._owns_mixer = False
        self._loaded: dict[Clip, pygame.mixer.Sound] = {}
        self._channels: dict[Voice, pygame.mixer.Channel] = {}

    @property
    def is_silent(self) -> bool:
        """Whether there is no sound device."""
        return not (self._has_device or self._open())

    def prepare(self, sounds: Sounds) -> None:
        """Synthesise sounds in the background, so that no frame has to."""
        Thread(target=lambda: list(map(clip_of, sounds.values())), name="synthesis").start()

    def play(self, sounds: Sounds, cues: Sequence[Cue]) -> None:
        """Start the cues. Even none opens the mixer, so a game pays for that on its first tick."""
        if self.volume <= 0 or not self._open() or not cues:
            return
        self._forget_finished()
        new = admit(self._channels, sounds, cues, gain=min(self.volume, 1) ** 2)
        for voice, channel in self._channels.items():
            channel.set_volume(voice.left, voice.right)
        for voice in new:
            if voice.clip not in self._loaded:
                self._loaded[voice.clip] = _load(voice.clip)
            if free := pygame.mixer.find_channel():
                free.set_volume(voice.left, voice.right)  # first, so that no sample escapes it
                free.play(self._loaded[voice.clip])
                self._channels[voice] = free

    def hush(self) -> None:
        """Stop every sound of ours."""
        self._forget_finished()
        for channel in self._channels.values():
            channel.fadeout(_FADE_MS)

    def rest(self) -> None:
        """Close the mixer unless a sound is playing: an open one works even at silence."""
        self._forget_finished()
        if not self._channels:
            self.close()

    def close(self) -> None:
        """Let go of the device until the next `play`."""
        self.hush()
        self._channels, self._loaded = {}, {}
        if self._owns_mixer:
            self._owns_mixer = False
            pygame.mixer.quit()

    def _open(self) -> bool:
        if self._has_device is not False and not pygame.mixer.get_init():
            self.close()  # sounds do not outlive their mixer
            try:
                # SDL would swallow SIGTERM, and ALSA list every card that it does not find.
                with sdl.settings(SDL_NO_SIGNAL_HANDLERS="1"), _no_standard_error():
                    pygame.mixer.init(synth.RATE, -16, 2, _BUFFER, allowedchanges=0)
            except (pygame.error, OSError):
                pass
            else:
                self._owns_mixer = True
                pygame.mixer.set_num_channels(MOST_VOICES)
        self._has_device = bool(pygame.mixer.get_init())
        return self._has_device

    def _forget_finished(self) -> None:
        self._channels = {
            voice: channel
            for voice, channel in self._channels.items()
            if pygame.mixer.get_init() and channel.get_sound() is self._loaded[voice.clip]
        }


def _load(clip: Clip) -> pygame.mixer.Sound:
    """As a WAV file, which SDL converts to whatever format the mixer has."""
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((2, 2, synth.RATE, 0, "NONE", ""))
        writer.writeframes((clip.samples * 32767).astype("h").repeat(2).tobytes())
    file.seek(0)
    return pygame.mixer.Sound(file)


@contextmanager
def _no_standard_error() -> Iterator[None]:
    """Discard what C libraries write there."""
    with os.fdopen(os.dup(2), "wb") as kept, open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(kept.fileno(), 2)
