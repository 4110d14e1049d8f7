"""The title picture: the hero between two packs."""

from functools import cache

from ....sim.guild.codes import Style
from ...art import Art
from .figures import hero, monster

_GROUND = 46  # where feet are
_GLOW = (
    '<defs><radialGradient id="torchlight" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="52">'
    '<stop offset="0" stop-color="#ffb450" stop-opacity="0.6"/>'
    '<stop offset="1" stop-color="#ff7830" stop-opacity="0"/></radialGradient></defs>'
    '<circle r="52" fill="url(#torchlight)" transform="scale(3.2 1)"/>'
)
# Kind, x and scale, the furthest first.
_PACKS = (
    ("dragon", -122, 1.05),
    ("minotaur", 126, 1.0),
    ("slime", 78, 0.55),
    ("goblin", -66, 0.66),
)


def _standing(art: Art, x: float, scale: float) -> str:
    """Facing the middle."""
    figure = art.placed(-abs(x), _GROUND - 0.8 * art.reach * scale, scale=scale)
    return f'<g transform="scale(-1 1)">{figure}</g>' if x > 0 else figure


@cache
def cover() -> Art:
    packs = "".join(_standing(monster(kind), x, scale) for kind, x, scale in _PACKS)
    return Art(_GLOW + packs + _standing(hero(Style.MELEE), 0, 1), 52, aspect=3.4)
