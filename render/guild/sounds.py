"""Guild's sounds, and which events make them."""

from collections.abc import Sequence

from ...sim.arrays import Floats
from ...sim.guild import Event, Outcome, Style, Variant
from ...sim.guild.items import ITEMS
from ...sim.guild.tables import ABILITIES
from ..painter import Cue
from ..synth import (
    BUZZY,
    HOLLOW,
    SOFT,
    after,
    glide,
    mix,
    noise,
    notes,
    sound,
    struck,
    swelling,
    tone,
    wobbling,
)
from ..voices import Sounds
from .moment import Happening, Moment

_EARSHOT, _FULL_PAN = 900, 480  # pixels
_STEP_TICKS = 8
_BIG_WINDUP = 0.6  # seconds, from which on an attack is heard coming


def _thud(seconds: float, hertz: float) -> Floats:
    body = struck(tone(glide(seconds, hertz, hertz / 3), SOFT))
    return mix(body, 0.7 * struck(noise(seconds * 0.6, hertz, 9 * hertz)))


def _growl(seconds: float, *hertz: float) -> Floats:
    return swelling(wobbling(tone(glide(seconds, *hertz), BUZZY), 31, 0.5), 0.2)


SOUNDS: Sounds = {
    "step": sound(-40)(lambda: struck(noise(0.05, 180, 800))),
    "melee": sound(-27)(lambda: swelling(noise(0.14, 900, 4200), 0.3)),
    "ranged": sound(-26)(
        lambda: mix(
            struck(tone(glide(0.16, 420, 250), HOLLOW)), 0.3 * struck(noise(0.1, 2000, 6000))
        )
    ),
    "magic": sound(-24)(lambda: struck(tone(wobbling(glide(0.4, 300, 900, 500), 24, 0.08), SOFT))),
    "hit": sound(-23)(lambda: _thud(0.12, 260)),
    "critical": sound(-19)(
        lambda: mix(_thud(0.22, 220), 0.5 * notes((24, 31), gap=0.02, ring=0.3))
    ),
    "missed": sound(-30)(lambda: swelling(noise(0.1, 3000, 7000))),
    "killed": sound(-23)(lambda: mix(_growl(0.24, 240, 90), after(0.1, _thud(0.16, 140)))),
    "split": sound(-24)(lambda: struck(tone(wobbling(glide(0.25, 160, 420), 18, 0.25)))),
    "revived": sound(-22)(lambda: swelling(tone(glide(0.5, 300, 1200), HOLLOW), 0.7)),
    "enraged": sound(-17)(lambda: _growl(0.9, 80, 140, 60)),
    "called": sound(-26)(lambda: _growl(0.22, 300, 460, 380)),
    "announced": sound(-29)(lambda: swelling(tone(glide(0.35, 170, 340), HOLLOW), 0.8)),
    "strike": sound(-30)(lambda: swelling(noise(0.12, 400, 2000), 0.3)),
    "blast": sound(-21)(lambda: _thud(0.45, 120)),
    "bolts": sound(-28)(lambda: struck(tone(glide(0.16, 900, 300), HOLLOW))),
    "dash": sound(-26)(lambda: swelling(noise(0.3, 250, 1400), 0.25)),
    "blink": sound(-26)(lambda: struck(tone(glide(0.25, 1400, 300, 1600)))),
    "rally": sound(-24)(lambda: swelling(tone(glide(0.7, 300, 520, 480, 340), SOFT), 0.3)),
    "hurt": sound(-18)(lambda: mix(_thud(0.2, 180), 0.6 * _growl(0.2, 210, 130))),
    "stunned": sound(-22)(lambda: struck(tone(wobbling(glide(0.6, 1100, 800), 9, 0.1)))),
    "petrified": sound(-21)(
        lambda: mix(*(after(0.07 * n, _thud(0.08, 500 - 70 * n)) for n in range(5)))
    ),
    "picked_up": sound(-26)(lambda: notes((16, 21), gap=0.05, ring=0.16)),
    "prize": sound(-21)(lambda: notes((14, 21, 26), gap=0.07, ring=0.4)),
    "dropped": sound(-27)(lambda: _thud(0.1, 170)),
    "equipped": sound(-24)(
        lambda: mix(struck(noise(0.08, 1500, 6000)), notes((9, 14), gap=0.05, ring=0.2))
    ),
    "door_opened": sound(-18)(lambda: mix(0.6 * _growl(0.8, 50, 70), after(0.7, _thud(0.5, 110)))),
    "exit_opened": sound(-17)(lambda: notes((-3, 4, 9, 16, 21), gap=0.11, ring=0.9)),
    "retreating": sound(-26)(lambda: swelling(tone(wobbling(glide(0.9, 330, 660), 7, 0.02), SOFT))),
    "won": sound(-16)(lambda: notes((2, 9, 14, 13, 14, 18, 21), gap=0.11, ring=0.7)),
    "home": sound(-20)(lambda: notes((21, 14, 9, 14), gap=0.1, ring=0.6)),
    "lost": sound(-17)(lambda: notes((-3, -4, -8, -15), gap=0.24, ring=0.9, harmonics=HOLLOW)),
}


def cues(moment: Moment, news: Sequence[Happening]) -> list[Cue]:
    """Each sound once, from the nearest place that makes it."""
    found = {}
    if moment.hero_step and not moment.tick % _STEP_TICKS:
        found["step"] = Cue("step")
    for own in news:
        is_everywhere = own.kind in (Event.DOOR_OPENED, Event.EXIT_OPENED)
        way, name = own.place - moment.hero, _sound_of(own)
        volume = 1 if is_everywhere else min(1.2 * (1 - way.length() / _EARSHOT), 1)
        if name in SOUNDS and volume > (found[name].volume if name in found else 0):
            found[name] = Cue(name, min(max(way.x / _FULL_PAN, -0.9), 0.9), volume)
    return [*found.values()]


def _sound_of(own: Happening) -> str:
    """Unless it says otherwise here, an event's sound has its name."""
    if own.kind == Event.SWUNG:
        return Style.names()[own.target]
    if own.kind == Event.UNLEASHED:
        ability = ABILITIES[own.target]
        is_round = ability.shape == "strike" and ability.arc == 360
        return "blast" if is_round or ability.shape == "dive" else ability.shape
    if own.kind == Event.ANNOUNCED and ABILITIES[own.target].windup < _BIG_WINDUP:
        return ""
    if own.kind == Event.PICKED_UP and ITEMS[own.target].variant != Variant.STANDARD:
        return "prize"
    if own.kind == Event.LOST and own.amount == Outcome.RETREATED:
        return "home"
    return Event.names()[own.kind]
