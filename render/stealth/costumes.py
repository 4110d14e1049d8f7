"""What dresses up the plain figures of `shapes.py`: feet, faces, fangs, fins and tanks."""

from functools import cache, lru_cache

from pygame import Vector2

from ...sim.stealth import Kind, Mode
from ..art import Art
from ..colours import BAD, WHITE, Colour, css, dim, mix
from . import palette, shapes
from .moment import Moment, Player, Robot
from .shapes import DARK, OUTLINE

_FRETFUL_CALM = 0.3  # below which the baby stirs

_EYE_HEIGHT = 3.4
_BLANKET = "#ffd9a8"
_GLOSS = 'fill="none" stroke="#fff" stroke-opacity="0.55" stroke-width="2"'
_GOO = css(mix(palette.ITEMS[0], WHITE, 0.45))
_GOO_SPOTS = ((-19, -3, 6), (-3, 7, 5.5), (-5, -8, 4.5))  # x, y and radius


def player(who: Player, moment: Moment, *, is_lit: bool) -> Art:
    is_afraid = moment.is_crying or who.invincible_for > 0
    eye_height = 0.9 if who.act.is_blinking else 4.2 if is_afraid else _EYE_HEIGHT
    heading = round(who.heading / 45) * 45 % 360
    return _player(who.seat, heading, eye_height, is_afraid, is_lit)


def portrait(seat: int, heading: int = 90) -> Art:
    """A player at rest, feet and all."""
    shoes = "".join(foot.placed(*place) for foot, place in feet(seat))
    return Art(shoes + _player(seat, heading, _EYE_HEIGHT, False, False).shapes, 28)


def feet(seat: int, heading: float = 0, stride: float = 0) -> list[tuple[Art, Vector2]]:
    """Each with its place from the body's middle. They stay on the floor while the body bobs."""
    step = Vector2(5 * stride, 0).rotate(heading)
    return [
        (_foot(seat), Vector2(side * (7.5 + step.x), 15.5 + 0.6 * side * step.y))
        for side in (-1, 1)
    ]


@cache
def _foot(seat: int) -> Art:
    colour = css(dim(palette.PLAYERS[seat], 0.62))
    return Art(f'<ellipse rx="6" ry="4.2" fill="{colour}" {OUTLINE}/>', 7)


@lru_cache(maxsize=512)
def _player(seat: int, heading: int, eye_height: float, is_afraid: bool, is_lit: bool) -> Art:
    gaze = Vector2(4, 0).rotate(heading)
    if is_afraid:
        mouth = f'<ellipse cy="4.5" rx="2.2" ry="2.6" fill="{DARK}"/>'
    else:
        mouth = (
            f'<path d="M-2.6 2.2q2.6 2.8 5.2 0" fill="none" stroke="{DARK}" stroke-width="1.4"/>'
        )
    glints = '<circle cx="-5.6" cy="-5.3" r=".9"/><circle cx="4.4" cy="-5.3" r=".9"/>'
    face = Art(mouth + f'<g fill="#fff">{glints}</g>' * (eye_height > 1), 12)
    return Art(
        shapes.player(seat, heading, is_lit=is_lit, eye_height=eye_height).shapes
        + f'<path d="M-10.5-7A12 12 0 0 1-4-12.6" {_GLOSS}/>'
        + face.placed(round(gaze.x, 1), round(gaze.y, 1)),
        28,
    )


def baby(calm: float = 1, *, is_crying: bool = False) -> Art:
    return _baby(is_crying, calm < _FRETFUL_CALM)


@cache
def _baby(is_crying: bool, is_fretful: bool) -> Art:
    """Swaddled, with a curl. It opens its eyes before it cries."""
    cheek = "#ff7a7a" if is_crying or is_fretful else "#ffc9c9"
    awake = (
        '<circle r="7.6" fill="#fff"/><circle cx="-3.2" cy="-1" r="1.5" fill="#223"/>'
        '<circle cx="3.2" cy="-1" r="1.5" fill="#223"/>'
        '<path d="M-2 4.4q2-2.2 4 0" fill="none" stroke="#223"/>'
    )
    return Art(
        f'<ellipse cy="5.5" rx="9.5" ry="9" fill="{_BLANKET}" stroke="{DARK}" stroke-width="1.6"/>'
        '<path d="M-7 8 4 13M7 8 0 11" fill="none" stroke="#c9925a"/>'
        + shapes.baby(is_crying=is_crying).shapes
        + awake * (is_fretful and not is_crying)
        + f'<g fill="{cheek}"><circle cx="-5" cy="3" r="1.6"/><circle cx="5" cy="3" r="1.6"/></g>'
        '<path d="M0-5.5q-3-2 .6-3" fill="none" stroke="#a86f3c" stroke-width="1.3"/>',
        16,
    )


def robot(body: Art, who: Robot) -> Art:
    """`body` is its plain shape."""
    if who.kind == Kind.SPIDER:
        art = _spider(body, who.hits, who.act.threat > 0.2)
    elif who.kind == Kind.SHOCK:
        art = _shock_bot(body)
    else:
        art = _flame_bot(body, who.act.stride > 0, who.mode == Mode.DISABLED)
    return _blanched(art, shapes.ROBOT_SIZES[who.kind]) if who.act.is_struck else art


def robot_portrait(kind: int) -> Art:
    if kind == Kind.SPIDER:
        return _spider(shapes.spider(), 0, False)
    if kind == Kind.SHOCK:
        return _shock_bot(shapes.shock_bot())
    return _flame_bot(shapes.flame_bot(), 0, False)


def spider_colour(hits: int) -> Colour:
    """Each hit of goo darkens it."""
    return dim(palette.ROBOTS[Kind.SPIDER], max(0.68**hits, 0.3))


@lru_cache(maxsize=64)
def _spider(body: Art, hits: int, is_rearing: bool) -> Art:
    colour = spider_colour(hits)
    fangs = "M10-9Q21-17 27-7Q19-10 12-3zM10 9Q21 17 27 7Q19 10 12 3z"
    fangs = fangs if is_rearing else "M11-7Q18-7 19-1.5L11-3zM11 7Q18 7 19 1.5L11 3z"
    glare = f'<g fill="{css(BAD)}"><circle cx="6" cy="-4" r="3"/><circle cx="6" cy="4" r="3"/></g>'
    goo = "".join(
        f'<circle cx="{x}" cy="{y}" r="{r}"/><circle cx="{x - r}" cy="{y + r / 2}" r="{r / 2}"/>'
        for x, y, r in _GOO_SPOTS[:hits]
    )
    return Art(
        f'<path d="{fangs}" fill="#fff" stroke="{DARK}"/>'
        f'<circle cx="-16" r="13.5" fill="{css(dim(colour, 0.82))}" {OUTLINE}/>'
        f'<path d="M-26-4.5-15 4.5V-4.5L-26 4.5z" fill="{DARK}"/>'
        f'{body.shapes}<path d="M-8.5-3v-2q0-3.5 3.5-3.5h2" {_GLOSS}/>'
        f'{glare * is_rearing}<g fill="{_GOO}">{goo}</g>',
        32,
    )


@lru_cache(maxsize=4)
def _shock_bot(body: Art) -> Art:
    """Swept fins make a dart of it."""
    fin, spark = css(dim(palette.ROBOTS[Kind.SHOCK], 0.72)), css(palette.SPARK)
    return Art(
        f'<path d="M16-17-27-32-20-12-28 0-20 12-27 32 16 17z" fill="{fin}" {OUTLINE}/>'
        f'<path d="M-2-20.5-21-27M-2 20.5-21 27" stroke="{spark}" stroke-width="1.8"/>'
        f'{body.shapes}<path d="M-14.5-6v-5q0-3.5 3.5-3.5h9" {_GLOSS}/>',
        43,
    )


@lru_cache(maxsize=64)
def _flame_bot(body: Art, step: int, is_doused: bool) -> Art:
    """Fuel tanks on its back, and tracks that roll."""
    tank = "#4f4436" if is_doused else "#e0a23a"
    links = "".join(
        f"M{x + 4.5 * step}-23.5v3.5M{x + 4.5 * step} 20v3.5" for x in range(-20, 17, 9)
    )
    tanks = "".join(
        f'<rect x="-35" y="{y}" width="16" height="14" rx="6" fill="{tank}" {OUTLINE}/>'
        f'<path d="M-29 {y}v14" {OUTLINE}/>'
        for y in (-15, 1)
    )
    return Art(
        f'{tanks}{body.shapes}<path d="{links}" stroke="#9a8f98" stroke-width="2"/>'
        + f'<path d="M-20.5-7v-4q0-3.5 3.5-3.5h12" {_GLOSS}/>' * (not is_doused),
        39,
    )


def _blanched(art: Art, side: int) -> Art:
    half = side / 2
    flash = f'<rect x="{-half}" y="{-half}" width="{side}" height="{side}" rx="5" fill="#fff"/>'
    return Art(f'{art.shapes}<g opacity="0.5">{flash}</g>', art.reach)


ALARM = Art(
    f'<path d="M0-15 14 10H-14z" fill="{css(BAD)}" stroke="{DARK}" stroke-width="2.5"/>'
    '<path d="M0-6V1.5M0 6v.1" stroke="#fff" stroke-width="3.2"/>',
    17,
)
LANTERN = Art(  # in a puddle of goo, with its legs curled up
    '<path d="M-20-3C-24-14-10-20-2-17 8-24 22-14 19-4 27 4 16 18 6 16-2 24-16 19-15 11-25 9-24 0'
    f'-20-3z" fill="{css(dim(palette.ITEMS[0], 0.62))}"/>'
    '<path d="M-9-7q-8-3-6-9M9-7q8-3 6-9M-9 7q-8 3-6 9M9 7q8 3 6 9" fill="none" '
    f'stroke="#54203c" stroke-width="2.4"/>{shapes.LANTERN.shapes}',
    26,
)
