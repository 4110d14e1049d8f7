"""The colours of menus and panels, and arithmetic on colours."""

from typing import TypeAlias

Colour: TypeAlias = tuple[int, int, int]

BLACK: Colour = (0, 0, 0)
WHITE: Colour = (255, 255, 255)
NIGHT: Colour = (9, 10, 15)
PANEL: Colour = (21, 23, 33)
EDGE: Colour = (48, 52, 70)
MUTED: Colour = (142, 149, 172)
INK: Colour = (234, 236, 244)
ACCENT: Colour = (255, 208, 130)
GOOD: Colour = (110, 235, 140)
BAD: Colour = (255, 84, 92)


def mix(first: Colour, second: Colour, share: float) -> Colour:
    """`share` of the way from one colour to another."""
    return (
        round(first[0] + (second[0] - first[0]) * share),
        round(first[1] + (second[1] - first[1]) * share),
        round(first[2] + (second[2] - first[2]) * share),
    )


def dim(colour: Colour, strength: float) -> Colour:
    return mix(BLACK, colour, strength)


def css(colour: Colour) -> str:
    return f"#{bytes(colour).hex()}"
