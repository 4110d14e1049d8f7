"""How each of the stealth game's sounds is made. Tunes are in C, so that any two go together.

The more often a sound is heard, the quieter it is: footsteps at -29 dB, a win at -16.
"""

from collections.abc import Sequence
from functools import partial

from ...sim.arrays import Floats
from ..synth import (
    BUZZY,
    HOLLOW,
    SOFT,
    after,
    glide,
    mix,
    noise,
    notes,
    ramp,
    sound,
    struck,
    swelling,
    tone,
    wobbling,
)
from ..voices import Sounds

# A small mouth's harmonics, at about 450 Hz.
_CLOSED = (1, 0.35, 0.06, 0.02)
_OPEN = (0.5, 0.9, 1, 0.3, 0.1, 0.12, 0.16, 0.07, 0.02)


def _bubble(hertz: float, seconds: float = 0.07) -> Floats:
    return struck(tone(glide(seconds, hertz, 2.1 * hertz)))


def _thump(hertz: float, seconds: float) -> Floats:
    return struck(tone(glide(seconds, hertz, 0.5 * hertz, 0.35 * hertz), SOFT))


def _voice(seconds: float, pitches: Sequence[float], openness: float) -> Floats:
    """One breath: the mouth opens, as far as `openness`, and closes again."""
    pitch = wobbling(glide(seconds, *pitches), 7, 0.018)
    mouth = openness * ramp(seconds, 0, 1, 1, 0.8, 0.2)
    return swelling((1 - mouth) * tone(pitch, _CLOSED) + mouth * tone(pitch, _OPEN), 0.2)


@sound(-23)
def _goo() -> Floats:
    splat = struck(noise(0.1, 400, 1400))
    return mix(struck(tone(glide(0.16, 520, 190, 380), SOFT)), after(0.04, 0.35 * splat))


@sound(-23)
def _emp() -> Floats:
    return struck(wobbling(tone(glide(0.26, 1500, 600, 330), HOLLOW[:3]), 55, 0.5))


@sound(-24)
def _water() -> Floats:
    spray = swelling(wobbling(noise(0.24, 1100, 3400), 27, 0.4), 0.15)
    return mix(0.6 * spray, after(0.07, _bubble(700)), after(0.15, 0.7 * _bubble(950)))


@sound(-25)
def _wrong_gun() -> Floats:
    return after(0.09, notes([1, -3], gap=0.08, ring=0.13, harmonics=HOLLOW))


@sound(-21)
def _spider_beaten() -> Floats:
    """A last gulp, and the lantern lights."""
    return mix(_bubble(240, 0.14), after(0.12, 0.6 * notes([16, 21], gap=0.08, ring=0.5)))


@sound(-21)
def _shock_beaten() -> Floats:
    """It runs down."""
    return swelling(wobbling(tone(glide(0.65, 660, 330, 70), BUZZY[:6]), 16, 0.6), 0.15)


@sound(-23)
def _steam() -> Floats:
    """The flame-bot's fire goes out."""
    return mix(_thump(260, 0.2), 0.5 * swelling(struck(noise(1.1, 2400, 5600)), 0.12))


@sound(-27)
def _sputter() -> Floats:
    """Its lighter clicks, ever faster."""
    click = struck(noise(0.035, 900, 2600))
    return mix(*(after(start, (0.6 + start) * click) for start in (0, 0.2, 0.35, 0.46, 0.54)))


@sound(-22)
def _reignite() -> Floats:
    rise = tone(glide(0.5, 90, 220), SOFT)
    return swelling(noise(0.5, 160, 700) + 0.6 * rise, 0.25)


@sound(-21)
def _spotted() -> Floats:
    return notes([14, 21], gap=0.07, ring=0.2, harmonics=HOLLOW[:5])


@sound(-22)
def _bite() -> Floats:
    snap = struck(noise(0.045, 1200, 3600) + tone(glide(0.045, 900, 500)))
    return mix(0.7 * snap, after(0.06, snap))


@sound(-21)
def _charge() -> Floats:
    return swelling(wobbling(tone(glide(0.5, 220, 1050), BUZZY[:4]), 34, 0.45), 0.9)


@sound(-18)
def _lightning() -> Floats:
    crack = struck(wobbling(noise(0.22, 700, 4800), 70, 0.5))
    return mix(crack, 0.8 * struck(noise(0.7, 90, 420)), 0.7 * _thump(240, 0.25))


@sound(-20)
def _flame() -> Floats:
    roar = wobbling(noise(1, 130, 750), 13, 0.25) + 0.22 * noise(1, 900, 2800)
    return swelling(roar, 0.12)


@sound(-18)
def _hurt() -> Floats:
    return mix(_thump(300, 0.2), 0.7 * struck(tone(glide(0.24, 620, 300), HOLLOW[:5])))


@sound(-18)
def _downed() -> Floats:
    return after(0.14, notes([9, 4, 0, -3], gap=0.11, ring=0.36, harmonics=HOLLOW[:5]))


@sound(-19)
def _cry(*pitches: float) -> Floats:
    return _voice(0.85, pitches, openness=1)


@sound(-21)
def _yelp() -> Floats:
    return _voice(0.14, (430, 620), openness=0.7)


@sound(-24)
def _fuss(hertz: float) -> Floats:
    sob = _voice(0.15, (hertz, 1.12 * hertz, 0.92 * hertz), openness=0.35)
    return mix(0.7 * sob, after(0.19, sob))


@sound(-29)
def _spider_step(hertz: float) -> Floats:
    tap = struck(tone(glide(0.022, hertz, 0.8 * hertz)) + 0.5 * noise(0.022, 1200, 3000))
    return mix(tap, after(0.05, 0.6 * tap))


@sound(-30)
def _shock_hum() -> Floats:
    return swelling(tone(glide(0.6, 196), BUZZY[:6]) + 0.5 * tone(glide(0.6, 199), BUZZY[:6]))


@sound(-29)
def _flame_step(hertz: float) -> Floats:
    return mix(_thump(hertz, 0.16), 0.35 * struck(noise(0.1, 300, 900)))


@sound(-16)
def _won() -> Floats:
    chord = notes([0, 7, 16, 24], gap=0.015, ring=1.2)
    return mix(notes([7, 12, 16, 19], gap=0.11, ring=0.4), after(0.46, 0.7 * chord))


@sound(-17)
def _lost() -> Floats:
    chord = notes([-15, -8, -3, 0], gap=0.02, ring=1.1)
    return mix(notes([9, 5, 4], gap=0.22, ring=0.6), after(0.68, 0.6 * chord))


SOUNDS: Sounds = {
    "goo": _goo,
    "emp": _emp,
    "water": _water,
    "wrong_gun": _wrong_gun,
    "spider_beaten": _spider_beaten,
    "shock_beaten": _shock_beaten,
    "steam": _steam,
    "sputter": _sputter,
    "reignite": _reignite,
    "spotted": _spotted,
    "bite": _bite,
    "charge": _charge,
    "lightning": _lightning,
    "flame": _flame,
    "hurt": _hurt,
    "downed": _downed,
    "pick_up": sound(-24)(partial(notes, [12, 19], gap=0.05, ring=0.14)),
    "coo": sound(-24)(partial(_voice, 0.32, (440, 420, 560, 590), openness=0.1)),
    "swap": sound(-23)(partial(notes, [16, 12, 16], gap=0.07, ring=0.16)),
    "revive": sound(-19)(partial(notes, [0, 4, 7, 12, 16], gap=0.07, ring=0.45)),
    "fuss": partial(_fuss, 400),
    "fret": partial(_fuss, 500),
    "yelp": _yelp,
    "cry_0": partial(_cry, 400, 520, 540, 500, 390),
    "cry_1": partial(_cry, 380, 470, 460, 420, 340),
    "cry_2": partial(_cry, 430, 560, 500, 530, 400),
    "spider_step_0": partial(_spider_step, 1500),
    "spider_step_1": partial(_spider_step, 1250),
    "shock_hum": _shock_hum,
    "flame_step_0": partial(_flame_step, 290),
    "flame_step_1": partial(_flame_step, 245),
    "won": _won,
    "lost": _lost,
}
