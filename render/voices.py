"""Which cues are heard, and how loud on each side. The speaker and a video's sound share it."""

import math
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import TypeAlias

import numpy as np

from ..sim.arrays import Floats
from .painter import Cue

MOST_VOICES = 24
MOST_REPEATS = 3  # of one sound at a time
_CEILING = 0.95  # of full scale

Recipe: TypeAlias = Callable[[], Floats]
Sounds: TypeAlias = Mapping[str, Recipe]


@dataclass(frozen=True, eq=False)
class Clip:
    samples: Floats  # mono, from -1 to 1
    peak: float


@dataclass(eq=False)
class Voice:
    """A clip that is playing, and its gain on each side."""

    clip: Clip
    left: float
    right: float


@cache
def clip_of(recipe: Recipe) -> Clip:
    samples = np.clip(recipe(), -1, 1).astype(np.float32)
    return Clip(samples, float(np.abs(samples).max()))


def admit(
    playing: Collection[Voice], sounds: Sounds, cues: Iterable[Cue], gain: float = 1
) -> list[Voice]:
    """New voices for the cues that there is room for, the loudest first.

    If all the voices together could clip, each is turned down, those in `playing` too.
    """
    voices = list(playing)
    for cue in sorted(cues, key=lambda cue: -cue.volume):
        clip = clip_of(sounds[cue.sound])
        repeats = sum(voice.clip is clip for voice in voices)
        if cue.volume > 0 and repeats < MOST_REPEATS and len(voices) < MOST_VOICES:
            angle = (min(max(cue.pan, -1), 1) + 1) * math.pi / 4  # constant power
            level = gain * min(cue.volume, 1)
            voices.append(Voice(clip, level * math.cos(angle), level * math.sin(angle)))
    worst = max(
        sum(voice.left * voice.clip.peak for voice in voices),
        sum(voice.right * voice.clip.peak for voice in voices),
    )
    if worst > _CEILING:
        for voice in voices:
            voice.left *= _CEILING / worst
            voice.right *= _CEILING / worst
    return voices[len(playing) :]
