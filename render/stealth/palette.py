"""The stealth game's colours."""

from ..colours import ACCENT, BAD, WHITE, Colour

PLAYERS: tuple[Colour, ...] = ((0, 255, 0), (0, 136, 255), (255, 255, 0), (170, 0, 255))
ROBOTS: tuple[Colour, ...] = ((255, 105, 180), (65, 105, 225), (255, 69, 0))  # by kind
ITEMS: tuple[Colour, ...] = ((255, 105, 180), (65, 105, 225), (0, 255, 255), WHITE)  # by item

UNLIT_FLOOR: Colour = (18, 18, 21)
UNLIT_WALL_EDGE: Colour = (33, 36, 50)
EXIT: Colour = (0, 255, 0)
CRY: Colour = (255, 40, 40)
SPARK: Colour = (190, 215, 255)
FLAME_BODY: Colour = (235, 45, 20)
DOUSED: Colour = (84, 16, 14)
_CALM: Colour = (170, 225, 255)


def calm_colour(share: float) -> Colour:
    """The calm meter warns as it runs low."""
    return _CALM if share > 0.5 else ACCENT if share > 0.25 else BAD
