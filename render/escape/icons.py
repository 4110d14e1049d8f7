"""The small pictures that every theme shares. Those for a cell are as large as one."""

import math

from ..art import Art
from ..colours import BAD, EDGE, GOOD, NIGHT, Colour, css

_HEART = "M0 10C-16-1-11-12-5-11Q-1-10 0-6Q1-10 5-11C11-12 16-1 0 10Z"
_RING_STEPS = 48

HEART = Art(f'<path d="{_HEART}" fill="{css(BAD)}"/>', 13)
LOST_HEART = Art(f'<path d="{_HEART}" fill="none" stroke="{css(EDGE)}" stroke-width="2"/>', 13)
TICK = Art(
    f'<circle r="10" fill="{css(GOOD)}"/>'
    f'<path d="M-5 0-1 4 5-4" fill="none" stroke="{css(NIGHT)}" stroke-width="2.6"/>',
    11,
)
SHADOW = Art('<ellipse cy="24" rx="17" ry="6" fill="#000" opacity=".3"/>', 32)


def circle(colour: Colour) -> Art:
    return Art(f'<circle r="9.5" fill="none" stroke="{css(colour)}" stroke-width="1.8"/>', 11)


def dot(colour: Colour) -> Art:
    return Art(f'<circle r="6" fill="{css(colour)}" stroke="#000" stroke-width="2"/>', 8)


def pointer(colour: Colour) -> Art:
    """It shows which way the player faces: up, until it is turned."""
    return Art(f'<path d="M-5-30 0-36 5-30Z" fill="{css(colour)}" stroke="#000"/>', 38)


def flag(colour: Colour) -> Art:
    return Art(
        '<path d="M-10 22V-22" stroke="#000" stroke-width="7"/>'
        '<path d="M-10 22V-22" stroke="#eee" stroke-width="3.5"/>'
        f'<path d="M-8-22 20-12-8-1Z" fill="{css(colour)}" stroke="#000" stroke-width="2"/>',
        32,
    )


def brackets(colour: Colour) -> Art:
    corners = "M-29-16V-29H-16M16-29H29V-16M29 16V29H16M-16 29H-29V16"
    return Art(_outlined(corners, colour, 3), 33)


def stripes(colour: Colour) -> Art:
    """Danger, which does not rest on colour alone."""
    bands = (
        "M-32-32h8l-8 8zM-8-32h16L-32 8v-16zM24-32h8v8L-24 32h-8v-8zM32-8v16L8 32h-16zM32 24v8h-8z"
    )
    return Art(
        f'<rect x="-32" y="-32" width="64" height="64" fill="{css(colour)}" opacity=".24"/>'
        f'<path d="{bands}" fill="{css(colour)}" opacity=".36"/>',
        32,
    )


def ring(share: float, colour: Colour) -> Art:
    angle = min(round(share * _RING_STEPS) / _RING_STEPS, 0.999) * math.tau
    x, y = 25 * math.sin(angle), -25 * math.cos(angle)
    arc = f"M0-25A25 25 0 {int(angle > math.pi)} 1 {x:.2f} {y:.2f}"
    track = '<circle r="25" fill="none" stroke="#000" stroke-width="11" opacity=".6"/>'
    return Art(track + _outlined(arc, colour, 6), 32)


def _outlined(path: str, colour: Colour, width: float) -> str:
    return (
        f'<path d="{path}" fill="none" stroke="#000" stroke-width="{width + 3}" opacity=".6"/>'
        f'<path d="{path}" fill="none" stroke="{css(colour)}" stroke-width="{width}"/>'
    )
