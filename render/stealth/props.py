"""Small pieces of art for effects and for the floor."""

from functools import lru_cache

from ..art import Art
from ..colours import BAD, WHITE, Colour, css, dim, mix
from . import palette
from .shapes import DARK


def _haze(colour: str, opacity: float, squash: float = 1) -> Art:
    stops = "".join(
        f'<stop offset="{offset}" stop-color="{colour}" stop-opacity="{opacity * share}"/>'
        for offset, share in ((0, 1), (0.55, 0.7), (1, 0))
    )
    return Art(
        '<defs><radialGradient id="haze" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="20">'
        f'{stops}</radialGradient></defs><g transform="scale(1 {squash})">'
        '<circle r="20" fill="url(#haze)"/></g>',
        20,
    )


@lru_cache(maxsize=8)
def blob(colour: Colour) -> Art:
    """A drop in flight, to the right."""
    return Art(
        f'<path d="M-16 0C-7-2-4-7 2-7A7 7 0 0 1 2 7C-4 7-7 2-16 0z" fill="{css(colour)}"/>'
        '<circle cx="3" cy="-2" r="2.2" fill="#fff" opacity="0.8"/>',
        17,
    )


@lru_cache(maxsize=8)
def splat(colour: Colour) -> Art:
    drops = ((-26, -13, 3), (25, -19, 3.5), (29, 10, 2.4), (-13, 26, 3), (3, -29, 2))
    return Art(
        f'<g fill="{css(dim(colour, 0.8))}"><path d="M-15-5C-17-13-8-17-2-14 3-12 6-16 11-19 '
        "17-22 20-15 15-11 11-7 17-4 18 2 19 10 10 11 6 12 2 14 5 22-1 22-7 22-3 13-9 12-14 11-20 "
        '14-24 10-28 4-14 2-15-5z"/>'
        + "".join(f'<circle cx="{x}" cy="{y}" r="{radius}"/>' for x, y, radius in drops)
        + f'</g><ellipse cx="-3" cy="-3" rx="5" ry="3" fill="{css(mix(colour, WHITE, 0.5))}"/>',
        35,
    )


SHADOW = _haze("#000", 0.75, 0.7)
STEAM = _haze("#e6eef4", 0.8)
SMOKE = _haze("#6d7384", 0.8)
FANGS = Art(  # one jaw, which bites downwards
    f'<path d="M-19 2Q0-15 19 2L14 11 9 0 5 8 0-2-5 8-9 0-14 11z" fill="#fff" stroke="{DARK}" '
    'stroke-width="1.5"/>',
    22,
)
BROKEN_HEART = Art(
    f'<g fill="{css(BAD)}" stroke="{DARK}" stroke-width="1.2">'
    '<path d="M-2 8C-15-1-10-11-2-4.5L-4-1 0 2z"/><path d="M2 8C15-1 10-11 2-4.5L0-1 4 2z"/></g>',
    13,
)
STAR = Art(
    f'<path d="M0-6 1.7-1.7 6 0 1.7 1.7 0 6-1.7 1.7-6 0-1.7-1.7z" fill="#ffe9a8" stroke="{DARK}" '
    'stroke-width="0.6"/>',
    7,
)
PAD = Art(  # a whole tile: the start's, or the exit's
    f'<rect x="-48" y="-48" width="96" height="96" fill="{css(palette.EXIT)}" opacity="0.16"/>'
    '<path d="M-40-24V-40H-24M24-40H40V-24M40 24V40H24M-24 40H-40V24" fill="none" '
    f'stroke="{css(palette.EXIT)}" stroke-opacity="0.45" stroke-width="3"/>',
    48,
)
