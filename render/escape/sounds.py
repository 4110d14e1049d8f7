"""Escape It's sounds, which all themes share."""

from collections.abc import Sequence

from ...sim.escape import Event
from ..painter import Cue
from ..synth import BUZZY, HOLLOW, SOFT, glide, mix, noise, notes, sound, struck, tone
from ..voices import Sounds
from .news import Happening

SOUNDS: Sounds = {
    "step": sound(-36)(lambda: struck(noise(0.05, 250, 1100))),
    "blocked": sound(-27)(lambda: struck(tone(glide(0.1, 190, 110), SOFT))),
    "picked_up": sound(-22)(lambda: notes((7, 12), gap=0.06, ring=0.2)),
    "dropped": sound(-25)(lambda: notes((4, -5), gap=0.06, ring=0.14, harmonics=HOLLOW)),
    "interacted": sound(-21)(
        lambda: mix(0.5 * struck(noise(0.12, 400, 2400)), notes((0, 7), gap=0.07, ring=0.3))
    ),
    "hurt": sound(-18)(lambda: struck(tone(glide(0.32, 330, 210, 90), BUZZY))),
    "defeated": sound(-20)(lambda: notes((-5, 0, 7), gap=0.05, ring=0.2, harmonics=BUZZY)),
    "said": sound(-28)(lambda: notes((14,), gap=0, ring=0.25)),
    "mission_done": sound(-19)(lambda: notes((12, 16, 19), gap=0.09, ring=0.45)),
    "won": sound(-16)(lambda: notes((0, 4, 7, 12, 7, 12, 16), gap=0.1, ring=0.7)),
    "lost": sound(-18)(lambda: notes((3, 0, -4, -9), gap=0.2, ring=0.7, harmonics=HOLLOW)),
}


def cues(news: Sequence[Happening], *, has_moved: bool) -> list[Cue]:
    """An event's sound has its name. An ending drowns the rest."""
    names = dict.fromkeys(Event.names()[own.kind] for own in news)
    endings = [name for name in names if name in ("won", "lost")]
    return [Cue(name) for name in endings or [*names, *["step"] * has_moved]]
