"""What Escape It tells a newcomer: its emblem, the tips and the hints."""

from collections.abc import Callable, Iterator

from ..art import Art
from ..colours import ACCENT, BAD, INK
from ..painter import Hint, Tip
from . import icons
from .bindings import Verb
from .moment import Moment

_KEY = Art(
    '<path d="M-6 0H26M16 0V10M25 0V8" fill="none" stroke="#ffd082" stroke-width="6"/>'
    '<circle cx="-16" r="10" fill="none" stroke="#ffd082" stroke-width="6"/>',
    32,
)
_DOOR = Art(
    '<path d="M-24 31V-10A24 21 0 0 1 24-10V31Z" fill="#3a4058"/>'
    '<path d="M-18 31V-10A18 15 0 0 1 18-10V31Z" fill="#ffe9b8"/>'
    '<path d="M-18 31V-10Q-17-22-3-21V27Z" fill="#9a6238"/>'
    '<circle cx="-7" cy="6" r="2" fill="#ffd082"/>',
    32,
)
_FOG = Art(
    '<rect x="-30" y="-30" width="60" height="60" rx="5" fill="#2b3040"/>'
    '<path d="M-10-30h20v20h20v20h-20v20h-20v-20h-20v-20h20z" fill="#4d8040"/>'
    + icons.dot(INK).shapes,
    32,
)
_TRAIL = Art("".join(icons.dot(ACCENT).placed(x, -x) for x in (-18, 0, 18)), 32)

COVER = Art(_DOOR.shapes + _KEY.placed(-62, 8, -20, 0.8) + icons.flag(ACCENT).placed(58, 8), 32, 3)
TIPS = (
    Tip(
        _FOG,
        "Explore",
        "Walk with WASD, the arrows or a stick, or click a spot. Fog lifts for good.",
    ),
    Tip(
        _DOOR,
        "Missions",
        "Do all those at the top, in order if they have numbers. The exit opens last.",
    ),
    Tip(
        _KEY,
        "Carry",
        "E picks up. Tab or 1 to 9 chooses a slot, and Q drops it. Gamepad: X, RB and B.",
    ),
    Tip(
        icons.ring(0.7, ACCENT),
        "Interact",
        "With the right things, hold Space or A beside a tile until the ring is full.",
    ),
    Tip(
        icons.HEART,
        "Lives",
        "Hazards cost lives, unless you carry what beats them. Point at anything to read about it.",
    ),
    Tip(
        icons.stripes(BAD),
        "Danger",
        "Stripes mark where something else can reach you. Some move, so watch and wait.",
    ),
    Tip(
        icons.flag(ACCENT),
        "Flags",
        "A flag marks a place that a mission sends you to. It shows through the fog.",
    ),
    Tip(
        _TRAIL,
        "Stuck?",
        "H, or Y on a gamepad, shows the next thing to do, or says that the room is lost.",
    ),
)


def hints(moment: Moment, key: Callable[[Verb], str]) -> Iterator[Hint]:
    if moment.underfoot and not moment.is_bag_full:
        yield Hint("escape.pick-up", f"Press {key(Verb.PICK_UP)} to pick up what lies here.")
    if moment.offers:
        yield Hint("escape.interact", f"Hold {key(Verb.INTERACT)} to work on a marked tile.")
    if moment.is_bag_full:
        choose, drop = key(Verb.NEXT_SLOT), key(Verb.DROP)
        yield Hint(
            "escape.drop", f"Your bag is full. {choose} chooses a slot, and {drop} drops it."
        )
    if (moment.scene["danger"] & moment.scene["seen"]).any():
        yield Hint("escape.danger", "Striped spots are dangerous.")
    yield Hint("escape.walk", "Explore with WASD or the arrows, or click where to go.")
    if moment.tick > 300:
        yield Hint("escape.hint", f"Stuck? {key(Verb.HINT)} shows the next thing to do.")
