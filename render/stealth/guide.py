"""The stealth game's cover and its how-to-play page."""

from pygame import Vector2

from ...sim.stealth import Item, Kind
from ..art import Art
from ..colours import ACCENT, GOOD, css
from ..painter import Tip
from . import costumes, palette, shapes


def _cone(kind: int, reach: int, spread: int) -> Art:
    edge, colour = Vector2(reach, 0).rotate(spread / 2), css(palette.ROBOTS[kind])
    name = f"cone-{kind}-{reach}"
    return Art(
        f'<defs><radialGradient id="{name}" gradientUnits="userSpaceOnUse" cx="0" cy="0" '
        f'r="{reach}"><stop offset="0" stop-color="{colour}" stop-opacity="0.8"/>'
        f'<stop offset="1" stop-color="{colour}" stop-opacity="0.04"/></radialGradient></defs>'
        f'<path d="M0 0L{edge.x} {-edge.y}A{reach} {reach} 0 0 1 {edge.x} {edge.y}z" '
        f'fill="url(#{name})"/>',
        reach,
    )


def _armed(seat: int, item: int, heading: int) -> Art:
    muzzle = Vector2(26, 0).rotate(heading)
    gun = shapes.gun(item).placed(muzzle.x, muzzle.y, heading)
    return Art(gun + costumes.portrait(seat, heading).shapes, 46)


def _picture(*parts: str) -> Art:
    return Art("".join(parts), 46)


_SPIDER, _SHOCK, _FLAME = map(costumes.robot_portrait, (Kind.SPIDER, Kind.SHOCK, Kind.FLAME))
_HOLDER = Art(costumes.portrait(0).shapes + costumes.baby().placed(10, 11), 28)
_WAILING = shapes.ring(palette.CRY, 11, width=2).shapes + costumes.baby(is_crying=True).shapes

COVER = Art(
    _cone(Kind.SPIDER, 120, 44).placed(-218, 4, -4)
    + _SPIDER.placed(-218, 4, -4)
    + _cone(Kind.FLAME, 130, 40).placed(212, -2, 178)
    + _FLAME.placed(212, -2, 178)
    + _armed(1, Item.GOO, 180).placed(-50, 12)
    + _armed(3, Item.WATER, 0).placed(50, 12)
    + _HOLDER.placed(-1, 4, scale=1.55),
    52,
    aspect=4.8,
)

TIPS = (
    Tip(
        _picture(shapes.EXIT.placed(20, -14, scale=0.7), _HOLDER.placed(-20, 18)),
        "Reach the exit",
        "Carry the baby to the green square. Moving is the only control. If the carrier "
        "goes down, the game is lost.",
    ),
    Tip(
        Art(_WAILING, 22),
        "Keep the baby calm",
        "Walking drains the calm bar, and standing still refills it. A cry calls every robot.",
    ),
    Tip(
        _picture(_cone(Kind.SPIDER, 66, 60).placed(-22, 0), _SPIDER.placed(-22, 0, scale=0.75)),
        "Stay out of the light",
        "Robots see only what their cones touch, but they hear shots through walls.",
    ),
    Tip(
        _picture(shapes.item_at_rest(Item.GOO).placed(-24, 0), _SPIDER.placed(16, 0, 180, 0.95)),
        "Goo stops spiders",
        "Guns fire by themselves at what you face. Goo slows a spider, then makes a lantern of it.",
    ),
    Tip(
        _picture(shapes.item_at_rest(Item.EMP).placed(-30, 0), _SHOCK.placed(18, 0, 180, 0.9)),
        "EMP kills shock-bots",
        "Their lightning strikes the ring on the floor. Stop or turn to dodge it.",
    ),
    Tip(
        _picture(
            shapes.item_at_rest(Item.WATER).placed(-31, 0),
            _FLAME.placed(15, 0, 180, 0.82),
        ),
        "Water douses flame-bots",
        "They soon light again. The wrong gun only makes a robot falter.",
    ),
    Tip(
        _picture(
            shapes.ring(ACCENT, 40, 0.7).shapes,
            costumes.portrait(2, 180).placed(16, 0),
            _HOLDER.placed(-16, 0),
        ),
        "Swap",
        "Walk over an item, or stand still against a teammate. A baby left on the floor is "
        "lost at a robot's touch.",
    ),
    Tip(
        _picture(
            shapes.ring(GOOD, 28, 0.7).placed(10, 0),
            f'<g opacity="0.5">{shapes.player(1, is_down=True).placed(10, 2)}</g>',
            costumes.portrait(3, 0).placed(-26, 14),
        ),
        "Revive",
        "Stand still beside a fallen teammate until the ring closes.",
    ),
)
