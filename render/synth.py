"""Building blocks for a game's sounds. Each takes or gives mono samples, `RATE` to the second."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import ParamSpec

import numpy as np

from ..sim.arrays import Floats

RATE = 44_100
SOFT = (1, 0.25, 0.08)  # strengths of a tone's harmonics, from the fundamental up
HOLLOW = (1, 0, 0.33, 0, 0.16, 0, 0.07)
BUZZY = tuple(1 / number for number in range(1, 13))

_EDGE_SECONDS = 0.003  # the shortest fade that does not click
_LISTENING_SECONDS = 0.15  # over which the ear adds up loudness
_Options = ParamSpec("_Options")


def ramp(seconds: float, *levels: float) -> Floats:
    """Straight lines through evenly spaced levels."""
    along = np.linspace(0, len(levels) - 1, round(seconds * RATE))
    return np.interp(along, np.arange(len(levels)), levels)


def glide(seconds: float, *hertz: float) -> Floats:
    """A pitch that slides through evenly spaced frequencies, or holds a single one."""
    return np.exp(ramp(seconds, *np.log(hertz)))


def tone(hertz: Floats, harmonics: Sequence[float] = (1,)) -> Floats:
    """A wave that follows a pitch. Harmonics too high for the sample rate are left out."""
    phase = (2 * np.pi * (np.cumsum(hertz) / RATE % 1)).astype(np.float32)
    wave = np.zeros(len(hertz))
    for number, strength in enumerate(harmonics[: int(RATE / 2 / hertz.max())], start=1):
        wave += strength * np.sin(number * phase)
    return wave


def noise(seconds: float, low: float, high: float) -> Floats:
    """A hiss between two frequencies, as strong as a plain tone. It is the same every time."""
    white = np.random.default_rng(round(low + high)).standard_normal(round(seconds * RATE))
    band = _filtered(white, lambda hertz: _above(hertz, low) * (1 - _above(hertz, high)))
    return band * float(np.sqrt(0.5) / band.std())


def wobbling(values: Floats, hertz: float, depth: float) -> Floats:
    """Vibrato for a pitch, and tremolo for samples. `depth` is a share of the value."""
    return values * (1 + depth * tone(np.full(len(values), hertz)))


def struck(samples: Floats) -> Floats:
    """Starts at once, and dies away by the end."""
    along = np.linspace(0, 1, len(samples))
    return _faded(samples * np.exp(-3.5 * along) * (1 - along))


def swelling(samples: Floats, peak: float = 0.5) -> Floats:
    """Rises from silence until `peak`, a share of the length, and falls back."""
    along = np.linspace(0, 1, len(samples))
    return _faded(samples * np.sin(np.interp(along, (0, peak, 1), (0, np.pi / 2, np.pi))))


def after(seconds: float, samples: Floats) -> Floats:
    return np.pad(samples, (round(seconds * RATE), 0))


def mix(*parts: Floats) -> Floats:
    """All at once, for as long as the longest."""
    whole = np.zeros(max(map(len, parts)))
    for part in parts:
        whole[: len(part)] += part
    return whole


def notes(
    semitones: Sequence[float], *, gap: float, ring: float, harmonics: Sequence[float] = SOFT
) -> Floats:
    """A tune, counted from middle C. A note is struck every `gap` seconds, and lasts `ring`."""
    strokes = (struck(tone(glide(ring, 261.63 * 2 ** (n / 12)), harmonics)) for n in semitones)
    return mix(*(after(number * gap, stroke) for number, stroke in enumerate(strokes)))


def loudness(samples: Floats) -> float:
    """Of the loudest stretch, in decibels of full scale. Bass counts for less, as in the ear."""
    span = round(_LISTENING_SECONDS * RATE)
    heard = _filtered(
        np.pad(samples, span), lambda hertz: _above(hertz, 150) * (1 + 0.6 * _above(hertz, 1500))
    )
    energy = np.cumsum(heard**2)
    return float(10 * np.log10((energy[span:] - energy[:-span]).max() / span))


def sound(decibels: float) -> Callable[[Callable[_Options, Floats]], Callable[_Options, Floats]]:
    """Decorates a recipe, so that its samples have this `loudness`, no offset and silent ends."""

    def decorate(recipe: Callable[_Options, Floats]) -> Callable[_Options, Floats]:
        @wraps(recipe)
        def make(*arguments: _Options.args, **options: _Options.kwargs) -> Floats:
            samples = _faded(recipe(*arguments, **options))
            hump = np.hanning(len(samples))
            samples -= hump * samples.sum() / hump.sum()
            return samples * float(10 ** ((decibels - loudness(samples)) / 20))

        return make

    return decorate


def _faded(samples: Floats) -> Floats:
    rise: Floats = np.minimum(np.arange(len(samples)) / (_EDGE_SECONDS * RATE), 1)
    return samples * rise * rise[::-1]


def _above(hertz: Floats, corner: float) -> Floats:
    """A smooth step from 0 to 1, of 24 dB an octave."""
    power: Floats = np.square(np.square(hertz / corner))
    return power / (1 + power)


def _filtered(samples: Floats, gain_at: Callable[[Floats], Floats]) -> Floats:
    length = 1 << (len(samples) - 1).bit_length()  # the transform is quickest at a power of two
    spectrum = np.fft.rfft(samples, length) * gain_at(np.fft.rfftfreq(length, 1 / RATE))
    return np.fft.irfft(spectrum)[: len(samples)]
