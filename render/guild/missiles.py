"""Shots in flight, and fires on the ground."""

import math
from collections.abc import Iterator
from functools import cache

from pygame import Vector2

from ...sim.geometry import UNITS_PER_PIXEL
from ...sim.guild.tables import ABILITIES
from ..art import Art
from ..colours import WHITE, Colour, css, mix
from . import palette
from .moment import Moment
from .stage import Stage, heading_of

_OUTLINE = 'stroke="#17131a" stroke-width="1.5"'
_ARROW = Art(
    '<path d="M-16 0H10" stroke="#e8cf9c" stroke-width="2.4"/>'
    '<path d="M8-4 18 0 8 4ZM-18-4-11 0-18 4-15 0Z" fill="#fff"/>',
    19,
)
_SPINE = Art(f'<path d="M-14-3 15 0-14 3-10 0Z" fill="#ffd9b0" {_OUTLINE}/>', 16)
_ROCK = Art(
    f'<path d="M-19-5-10-17 7-19 19-6 16 11 2 19-14 14Z" fill="#94816a" {_OUTLINE}/>'
    '<path d="M-10-15 6-17 10-5-4 1-16-5Z" fill="#b8a58a"/>',
    20,
)
_CLEAVER = Art(
    '<path d="M-17 4H0" stroke="#8a5a34" stroke-width="5"/>'
    f'<path d="M-4-9H15V7H-4Z" fill="#d5d9e2" {_OUTLINE}/>',
    20,
)
_GUST = Art('<path d="M-4-14Q16 0-4 14Q5 0-4-14ZM-13-8Q-2 0-13 8Q-8 0-13-8Z" fill="#d6f3ff"/>', 16)
_POINTED = {"arrow": _ARROW, "volley": _SPINE, "spine-storm": _SPINE, "gale": _GUST}
_SPINNING = {"boulder": _ROCK, "avalanche": _ROCK, "cleaver-toss": _CLEAVER}
_SPIN_STEP = 30  # degrees; few enough pictures to keep
_TONGUE = (
    '<path d="M0 6Q-10 5-8-4Q-6-9{0}-21Q3-12 7-6Q11 4 0 6Z" fill="#f4591f"/>'
    '<path d="M0 5Q-6 4-4-2Q-2-5{1}-11Q6-1 0 5Z" fill="#ffd766"/>'
)
_SPOTS = (0, -10), (-14, 3), (14, 4), (0, 14)
_FLAMES = [
    Art(
        "".join(
            Art(_TONGUE.format(f" {4 * sway:.1f}", f" {2 * sway:.1f}"), 21).placed(
                x, y, scale=0.8 + 0.15 * sway
            )
            for number, (x, y) in enumerate(_SPOTS)
            for sway in [math.sin(math.tau * frame / 6 + 2 * number)]
        ),
        32,
    )
    for frame in range(6)
]


def hazards(moment: Moment, pool: str) -> Iterator[tuple[int, Vector2, Vector2, float]]:
    """Of each shot or fire: its ability, place, step in a tick, and radius."""
    scene = moment.scene
    at = scene[f"{pool}_ability"].nonzero()[0]
    columns = [
        (scene[f"{pool}_{name}"][..., at].T / UNITS_PER_PIXEL).tolist()
        for name in ("place", "velocity", "radius")
    ]
    for ability, place, step, radius in zip(
        scene[f"{pool}_ability"][at].tolist(), *columns, strict=True
    ):
        yield ability, Vector2(place) - Vector2(step) * moment.lag, Vector2(step), radius


def draw_fires(stage: Stage, moment: Moment) -> None:
    for _, place, _, radius in hazards(moment, "fire"):
        if stage.frame.shows(place, 2 * radius):
            stage.glow(place, 1.5 * radius, palette.FIRE, 0.4)
            stage.stamp(
                _FLAMES[int(12 * moment.time + place.x) % len(_FLAMES)], place, 1.1 * radius
            )


def draw_shots(stage: Stage, moment: Moment) -> None:
    for ability, place, step, radius in hazards(moment, "shot"):
        name, colour = ABILITIES[ability].id, palette.LOOKS[ability]
        if not stage.frame.shows(place, 4 * radius):
            continue
        if name in _POINTED:
            stage.stamp(_POINTED[name], place, _POINTED[name].reach, heading_of(step))
        elif name in _SPINNING:
            turn = int(16 * moment.time) * _SPIN_STEP
            stage.stamp(_SPINNING[name], place, max(radius, 18), turn)
        else:
            stage.glow(place, 2.6 * radius, colour, 0.6, "spot")
            stage.stamp(_orb(colour), place, 3.2 * radius, 15 * round(heading_of(step) / 15))


@cache
def _orb(colour: Colour) -> Art:
    """Of radius 10, with a tail."""
    return Art(
        f'<path d="M-2-9-31 0-2 9Z" fill="{css(colour)}" opacity=".55"/>'
        f'<circle r="10" fill="{css(colour)}"/>'
        f'<circle r="5.5" fill="{css(mix(colour, WHITE, 0.8))}"/>',
        32,
    )
