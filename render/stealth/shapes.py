"""The stealth game's art, in the rules' pixels at the default sizes. What turns faces right.

The `pixels` observation shows these shapes, so they must not change: add to `costumes.py`.
"""

import math
from functools import cache, lru_cache

from pygame import Vector2

from ...sim.stealth import Item
from ..art import Art
from ..colours import BAD, WHITE, Colour, css, dim, mix
from . import palette

PLAYER_RADIUS = 16
BABY_RADIUS = 8
ROBOT_SIZES = (24, 36, 48)

DARK = "#0b0b12"
OUTLINE = f'stroke="{DARK}" stroke-width="2"'
# A sprout, round ears, pointed ears and an antenna tell the seats apart without their colours.
_HEADGEAR = (
    '<path d="M0-14C-12-15-12-22-11-25-4-25 0-21 0-14 0-21 4-25 11-25 12-22 12-15 0-14z"/>',
    '<circle cx="-12" cy="-13" r="7"/><circle cx="12" cy="-13" r="7"/>',
    '<path d="M-15-5-15-24-2-15zM15-5 15-24 2-15z"/>',
    '<path d="M-3-12 0-22 3-12z"/><circle cy="-22" r="4.5"/>',
)
_BOLT = "M2-8-5 1.5H-.5L-2 8 5-1.5H.5z"
_DROP = "M0-7C3-3 5-.5 5 2A5 5 0 0 1-5 2C-5-.5-3-3 0-7z"
_FIRE = "M0-12C2-6 9-3 9 4A9 8.5 0 0 1-9 4C-9 0-6-2-5-5-4-3-3-2-2-2-3-6-2-9 0-12z"
_GUN_MARKS = ("M-5 0a5 5 0 1 0 10 0 5 5 0 1 0-10 0z", _BOLT, _DROP)


def player(
    seat: int,
    heading: float = 90,
    *,
    is_down: bool = False,
    is_lit: bool = False,
    eye_height: float = 3.4,
) -> Art:
    """A player stays upright, and its eyes look along its heading."""
    colour = WHITE if is_lit else palette.PLAYERS[seat]
    if is_down:
        eyes = f'<path d="M-9-4l6 6m0-6-6 6M3-4l6 6m0-6-6 6" {OUTLINE}/>'
    else:
        gaze = Vector2(4, 0).rotate(round(heading / 45) * 45)
        eyes = "".join(
            f'<ellipse cx="{gaze.x + side:.1f}" cy="{gaze.y - 4:.1f}" rx="2.4" ry="{eye_height}"/>'
            for side in (-5, 5)
        )
    return Art(
        f'<g fill="{css(dim(colour, 0.8))}" {OUTLINE}>{_HEADGEAR[seat]}<circle r="16.5"/></g>'
        f'<circle cy="-1.5" r="14" fill="{css(colour)}"/><g fill="{DARK}">{eyes}</g>',
        28,
    )


def baby(*, is_crying: bool = False) -> Art:
    asleep = '<path d="M-5-.5q1.7 2 3.4 0M1.6-.5q1.7 2 3.4 0"/>'
    wailing = f'<path d="M-5-3l3 1M5-3 2-2"/><ellipse cy="3" rx="2.4" ry="2" fill="{DARK}"/>'
    return Art(
        f'<circle r="8.8" fill="#fff" stroke="{DARK}" stroke-width="1.6"/>'
        f'<g fill="none" stroke="#445">{wailing if is_crying else asleep}</g>',
        10,
    )


@cache
def gun(item: int) -> Art:
    colour = palette.ITEMS[item]
    mark = Art(f'<path d="{_GUN_MARKS[item]}" fill="{css(dim(colour, 0.25))}"/>', 8)
    return Art(
        f'<path d="M-15-10 15 0-15 10z" fill="{css(colour)}" '
        f'stroke="{css(mix(colour, WHITE, 0.55))}" stroke-width="1.6"/>'
        + mark.placed(-6.5, 0, 90, 0.75),
        20,
    )


def item_at_rest(item: int) -> Art:
    """As it lies on the ground: a gun points up."""
    return baby() if item == Item.BABY else Art(gun(item).placed(0, 0, -90), 20)


@lru_cache(maxsize=64)
def spider(colour: Colour = palette.ROBOTS[0], stride: int = 0) -> Art:
    """`stride` swings the legs, from -1 to 1."""
    legs = "".join(
        f"M{hip} {9 * side}L{hip * 1.6 + swing} {17 * side} {hip * 2.3 + swing} {20 * side}"
        for side in (-1, 1)
        for leg, hip in enumerate((-8, -3, 3, 8))
        for swing in [2.5 * stride * side * (-1) ** leg]
    )
    return Art(
        f'<path d="{legs}" fill="none" stroke="{css(dim(colour, 0.85))}" stroke-width="2.4"/>'
        f'<rect x="-12" y="-12" width="24" height="24" rx="6" fill="{css(colour)}" {OUTLINE}/>'
        f'<rect x="2" y="-8.5" width="8" height="17" rx="4" fill="{DARK}"/>'
        '<circle cx="6" cy="-4" r="2.2" fill="#fff"/><circle cx="6" cy="4" r="2.2" fill="#fff"/>',
        31,
    )


@cache
def shock_bot() -> Art:
    colour, spark = css(palette.ROBOTS[1]), css(palette.SPARK)
    return Art(
        f'<path d="M16-11H25M16 11H25" stroke="{colour}" stroke-width="4"/>'
        f'<g fill="{spark}"><circle cx="26" cy="-11" r="4"/><circle cx="26" cy="11" r="4"/></g>'
        f'<rect x="-18" y="-18" width="36" height="36" rx="5" fill="{colour}" {OUTLINE}/>'
        f'<rect x="8" y="-12" width="7" height="24" rx="3" fill="{DARK}"/>'
        f'<path d="M11.5-8V8" stroke="{spark}" stroke-width="2.5"/>'
        + Art(f'<path d="{_BOLT}" fill="#fff"/>', 8).placed(-5, 0, 0, 1.5),
        34,
    )


@lru_cache(maxsize=64)
def flame_bot(heat: float = 1) -> Art:
    """`heat` runs from 0, put out, to 1."""
    body = css(mix(palette.DOUSED, palette.FLAME_BODY, heat))
    fire = css(mix(dim(palette.DOUSED, 0.4), (255, 214, 90), heat))
    tracks = "".join(f"M{x}-24v6M{x} 18v6" for x in range(-18, 19, 9))
    return Art(
        f'<path d="M18-7 32-10V10L18 7z" fill="#5a5560" {OUTLINE}/>'
        f'<path d="M31-7V7" stroke="{fire}" stroke-width="3"/>'
        f'<rect x="-24" y="-25" width="48" height="50" rx="5" fill="#4a4048" {OUTLINE}/>'
        f'<path d="{tracks}" {OUTLINE}/>'
        f'<rect x="-24" y="-18" width="48" height="36" rx="5" fill="{body}" {OUTLINE}/>'
        f'<rect x="13" y="-12" width="7" height="24" rx="3" fill="{DARK}"/>'
        f'<path d="M16.5-8V8" stroke="{fire}" stroke-width="2.5"/>'
        + Art(f'<path d="{_FIRE}" fill="{fire}"/>', 12).placed(-6, 0, 90),
        36,
    )


def ring(colour: Colour, radius: float, share: float = 1, width: float = 4) -> Art:
    """`share` of a circle, clockwise from the top."""
    angle = math.tau * min(round(share * 48) / 48, 0.999)
    end = f"{radius * math.sin(angle):.2f} {-radius * math.cos(angle):.2f}"
    return Art(
        f'<path d="M0 {-radius}A{radius} {radius} 0 {int(angle > math.pi)} 1 {end}" fill="none" '
        f'stroke="{css(colour)}" stroke-width="{width}"/>',
        radius + width,
    )


def heart(*, is_full: bool) -> Art:
    fill, edge = (css(BAD), css(BAD)) if is_full else ("none", css(dim(BAD, 0.45)))
    return Art(
        '<path d="M0 8C-13-1-8-11 0-4.5 8-11 13-1 0 8z" stroke-width="1.5" '
        f'fill="{fill}" stroke="{edge}"/>',
        11,
    )


def _sign(path: str, colour: str) -> Art:
    """A punctuation mark, edged so that it shows on any light."""
    strokes = ((DARK, 7.5), (colour, 4))
    return Art(
        "".join(
            f'<path d="{path}M0 9v.1" fill="none" stroke="{stroke}" stroke-width="{width}"/>'
            for stroke, width in strokes
        ),
        15,
    )


ALERTED = _sign("M0-10V2", "#fff")
SEARCHING = _sign("M-5-6C-5-12 5-12 5-6 5-2 0-3 0 2", "#ffd082")
LANTERN = Art(
    f'<circle r="12" fill="{css(palette.ROBOTS[0])}"/><circle r="7.5" fill="#ffc4e1"/>'
    '<circle r="4" fill="#fff"/>',
    13,
)
EXIT = Art(
    f'<rect x="-30" y="-30" width="60" height="60" rx="7" fill="{css(palette.EXIT)}"/>'
    '<path d="M2-17H18V17H2M-19 0H7M-2-9 7 0-2 9" fill="none" stroke="#053d0c" stroke-width="5"/>',
    31,
)
