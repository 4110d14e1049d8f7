"""The colours of a dwelling's things, and of each ability."""

from ...sim.guild.tables import ABILITIES, Ability
from ..colours import Colour

GOLD: Colour = (255, 200, 80)
BLOOD: Colour = (214, 48, 56)
FIRE: Colour = (255, 130, 40)
PORTAL: Colour = (90, 225, 255)
LOST: Colour = (235, 130, 255)
ARCANE: Colour = (170, 130, 255)
RALLY: Colour = (110, 200, 255)
DANGER: Colour = (255, 64, 52)
STUN: Colour = (255, 226, 84)
STONE: Colour = (150, 235, 160)
STEEL: Colour = (240, 232, 214)
EARTH: Colour = (176, 150, 118)

_OWN: dict[Colour, tuple[str, ...]] = {
    FIRE: ("bolt", "bolt-fan", "fire-ring", "sunburst", "stolen-bombs", "fire"),
    ARCANE: ("rune-beam",),
    EARTH: ("boulder", "avalanche", "stomp", "ground-pound", "throw"),
    (150, 240, 70): ("acid-spray", "plague-rush", "belly-flop"),
    (190, 235, 255): ("gale", "frost-breath"),
}


def _warning(ability: Ability) -> Colour:
    """By what it does to the hero."""
    harm = STONE if ability.petrifies else STUN if ability.stuns else DANGER
    return {"blink": ARCANE, "rally": RALLY}.get(ability.shape, harm)


def _look(ability: Ability) -> Colour:
    plain = STEEL if _warning(ability) == DANGER else _warning(ability)
    usual = FIRE if ability.burns else ARCANE if ability.pierces else plain
    return next((colour for colour, ids in _OWN.items() if ability.id in ids), usual)


WARNINGS, LOOKS = [*map(_warning, ABILITIES)], [*map(_look, ABILITIES)]  # by ability
