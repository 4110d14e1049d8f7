"""What Guild tells a newcomer: the tips and the hints."""

from collections.abc import Callable, Iterator

from ...sim.guild import Mode, Style, Variant, items
from ..art import Art
from ..painter import Hint, Tip
from . import art
from .bindings import Verb
from .moment import Moment
from .scenery import GATE, OPEN_PORTAL
from .wayfinding import LAST_FEW

_NEAR = 300  # pixels
_MARKER = Art(
    '<path d="M-26 24Q-24-8 2-8" fill="none" stroke="#8e95ac" stroke-width="4" '
    'stroke-dasharray="1 8"/><circle cx="16" cy="-10" r="4" fill="#6eeb8c"/>'
    '<circle cx="16" cy="-10" r="12" fill="none" stroke="#6eeb8c" stroke-width="3"/>',
    32,
)
_CONE = Art(
    '<path d="M-26 0 18-26A51 51 0 0 1 18 26Z" fill="#5a2228" stroke="#ff4034" stroke-width="2"/>'
    '<path d="M-26 0 2-16.5A32 32 0 0 1 2 16.5Z" fill="#c4382f"/>',
    32,
)


def _icon(name: str) -> Art:
    return art.icon(items.ITEMS[items.code_of(name)])


TIPS = (
    Tip(
        _MARKER,
        "Move",
        "Right-click a spot, or hold the button. WASD, the arrows and a stick work too.",
    ),
    Tip(
        art.hero(Style.MELEE, 0),
        "Attack",
        "Left-click or hold to attack at the cursor. Space or a pad's A picks the nearest enemy.",
    ),
    Tip(
        _CONE,
        "Dodge",
        "A shape on the floor is an attack that lands when it is full. Step out of it.",
    ),
    Tip(
        GATE,
        "Clear the rooms",
        "The boss's door opens when all the rest are dead. The map marks the last few.",
    ),
    Tip(
        art.monster("goblin", Variant.BOSS),
        "Slay the boss",
        "It grows fiercer with each part of its bar. Its death opens the exit.",
    ),
    Tip(
        _icon("Goblin Ear"),
        "Trophies",
        "Walk over them, and sell them at the guild. Rare ones take more slots.",
    ),
    Tip(
        _icon("Iron Sword"),
        "The bag",
        "Tab, I or a pad's Y opens it. Three left clicks equip, and three right clicks drop.",
    ),
    Tip(
        OPEN_PORTAL,
        "Retreat",
        "Press R or LB, and stand unhurt for 3 s to go home. Die, and your trophies stay behind.",
    ),
)


def hints(moment: Moment, label: Callable[[Verb], str]) -> Iterator[Hint]:
    near = moment.nearest(moment.hero, _NEAR)
    if moment.tick < 300:
        yield Hint("guild.move", "Right-click to walk there, or steer with the keys or a stick.")
    if near:
        yield Hint(
            "guild.attack", f"Left-click to attack at the cursor, or hold {label(Verb.ATTACK)}."
        )
    if Mode.WINDING_UP in moment.scene["enemy_mode"][near].tolist():
        yield Hint("guild.dodge", "Step out of a red shape before it fills.")
    if moment["hero_frozen_for"] and moment["hero_is_stone"]:
        yield Hint("guild.gaze", "A green gaze turns you to stone only if you face it.")
    if moment.health < 0.4:
        yield Hint(
            "guild.retreat",
            f"Get clear to heal, or press {label(Verb.RETREAT)} and stand still to go home.",
        )
    if moment.is_bag_full:
        yield Hint(
            "guild.full",
            f"No room. Press {label(Verb.BAG)} to drop something, or retreat and sell.",
        )
    if any(loot.is_lost for loot in moment.loot):
        yield Hint("guild.lost", "The pink pointer leads to the trophies that you lost here.")
    elif moment.loot:
        yield Hint(
            "guild.loot", f"Walk over trophies to take them. {label(Verb.BAG)} opens your bag."
        )
    if 0 < moment["left"] <= LAST_FEW:
        yield Hint("guild.last", "The red pointer and the map lead to the last enemies.")
