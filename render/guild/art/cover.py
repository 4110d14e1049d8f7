"""The title picture: the hero at a gate, between two packs."""

from functools import cache

from ....sim.guild.codes import Style
from ...art import Art
from .figures import hero, monster

_GROUND = 46  # where feet are
_GLOW = (
    '<defs><radialGradient id="torchlight" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="52">'
    '<stop offset="0" stop-color="#ffb450" stop-opacity="0.6"/>'
    '<stop offset="1" stop-color="#ff7830" stop-opacity="0"/></radialGradient></defs>'
    '<circle r="52" fill="url(#torchlight)" transform="scale(3 1)"/>'
)
_GATE = (
    '<path d="M-44 44V-2A44 44 0 0 1 44-2V44" fill="#f8a848" stroke="#1c1420" stroke-width="14"/>'
    '<path d="M-28 44V2A28 28 0 0 1 28 2V44Z" fill="#ffd890"/>'
    '<path d="M-44 44V-2A44 44 0 0 1 44-2V44" fill="none" stroke="#6c6480" stroke-width="10" '
    'stroke-linecap="butt" stroke-dasharray="16.2 1.6"/>'
    '<path d="M-150 43H150L144 51H-144Z" fill="#4c465c" stroke="#1c1420" stroke-width="2"/>'
)
# Kind, x and scale, the furthest first.
_PACKS = (
    ("dragon", -106, 1.05),
    ("minotaur", 116, 1.0),
    ("goblin", 64, 0.62),
    ("slime", -58, 0.46),
)


def _standing(art: Art, x: float, scale: float) -> str:
    """Facing the middle."""
    figure = art.placed(-abs(x), _GROUND - 0.8 * art.reach * scale, scale=scale)
    return f'<g transform="scale(-1 1)">{figure}</g>' if x > 0 else figure


@cache
def cover() -> Art:
    packs = "".join(_standing(monster(kind), x, scale) for kind, x, scale in _PACKS)
    return Art(_GLOW + _GATE + packs + _standing(hero(Style.MELEE), -2, 0.88), 55, aspect=3)
