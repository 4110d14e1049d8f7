"""The hall's five keepers, and the hero. Each stands on the origin, and is about 70 tall."""

from ....sim.guild import Style, hub, items
from ....sim.guild.profile import Profile
from ...art import Art
from ..art import hero

LINE = 'stroke="#24140c" stroke-width="1.6"'
_HERO_RADIUS = 41


def hero_of(profile: Profile, step: int = 0, *, faces_left: bool = False) -> Art:
    weapon = hub.worn_in(profile, "primary")
    art = hero(int(items.STYLE[items.code_of(weapon.name)]) if weapon else Style.MELEE, step)
    upright = art.placed(0, -0.8 * _HERO_RADIUS, scale=_HERO_RADIUS / art.reach)
    turned = f'<g transform="scale({-1 if faces_left else 1} 1)">{upright}</g>'
    return Art(f'<ellipse rx="18" ry="5" opacity=".3"/>{turned}', 2 * _HERO_RADIUS)


def _figure(skin: str, coat: str, girth: int, dress: str, hair: str, behind: str = "") -> Art:
    """`dress` goes over the coat, `hair` over the head, and `behind` under everything."""
    shapes = f"""
    <ellipse rx="{girth + 5}" ry="5" opacity=".3"/><g {LINE}>{behind}
    <path d="M-9-9h7v9h-9zM9-9h-7v9h9z" fill="#4a2f1e"/>
    <path d="M{-girth} -8L{3 - girth} -35Q0-45 {girth - 3} -35L{girth} -8Q0-4 {-girth} -8z"
      fill="{coat}"/>{dress}
    <path d="M{3 - girth} -36q-8 4-7 17h6zM{girth - 3} -36q8 4 7 17h-6z" fill="{coat}"/>
    <circle cx="{-1 - girth}" cy="-18" r="3.6" fill="{skin}"/>
    <circle cx="{1 + girth}" cy="-18" r="3.6" fill="{skin}"/>
    <circle cy="-50" r="12.5" fill="{skin}"/>
    <path d="M-3-44q3 2.4 6 0" fill="none" stroke-width="1.2"/>{hair}</g>
    <circle cx="-4.6" cy="-50" r="1.7" fill="#24140c"/>
    <circle cx="4.6" cy="-50" r="1.7" fill="#24140c"/>"""
    return Art(shapes, 80)


CAPTAIN = _figure(
    "#e9b78e",
    "#8f9aa8",
    14,
    '<path d="M-8-39h16l1 32q-9 2-18 0z" fill="#2f5d9e"/><path d="M-13-20h26v4h-26z" '
    'fill="#5a3a22"/><path d="M0-34l4 5-4 6-4-6z" fill="#f2c45a" stroke-width="1"/>',
    '<path d="M-13-47q-3-18 13-18t13 18q-3-9-9-11-7 6-17 11z" fill="#b5481f"/>'
    '<path d="M11-48q7 8 2 21-5-8-5-15z" fill="#b5481f"/>',
    '<path d="M-12-38h24l8 35h-40z" fill="#8c2430"/>',
)
TRADER = _figure(
    "#c98e62",
    "#3f7d4e",
    17,
    '<path d="M-14-37q14 9 28 0l-3 7q-11 7-22 0z" fill="#e8dcc0"/>'
    '<circle cy="-22" r="3" fill="#f2c45a" stroke-width="1"/>',
    '<path d="M0-46q-6-3-10 3 6 2 10-1 4 3 10 1-4-6-10-3z" fill="#3a2418" stroke-width="1"/>'
    '<path d="M7-64q6-12 15-11-2 10-13 14z" fill="#f2c45a"/>'
    '<path d="M-19-56q6-3 8-4 2-9 11-9t11 9q2 1 8 4-19 4-38 0z" fill="#7a2f5c"/>',
)
SMITH = _figure(
    "#9a6444",
    "#a8452c",
    19,
    '<path d="M-8-38h16l4 31q-12 2-24 0z" fill="#54382a"/>',
    '<path d="M-12-48q4 3 12 2t12-2q1 19-12 21-13-2-12-21z" fill="#2e2a2c"/>'
    '<path d="M-3-42h6" stroke="#d9a083"/><path d="M-12-55q12-4 24 0l-2-4q-10-4-20 0z" '
    'fill="#c9382e" stroke-width="1"/>',
    '<path d="M21-14l5-27" stroke="#7b5230" stroke-width="4"/>'
    '<path d="M18-47l17 3-2 10-17-3z" fill="#9aa3ad"/>',
)
PORTER = _figure(
    "#f0c6a0",
    "#b98a35",
    13,
    '<path d="M-12-21h24v4h-24z" fill="#5a3a22"/><circle cx="5" cy="-14" r="3" fill="none" '
    'stroke="#ffe08a"/><path d="M5-11v5h3" fill="none" stroke="#ffe08a"/>',
    '<path d="M-13-51q-1-15 13-15 12 0 17 10l-5 4q-12-9-25 1z" fill="#3b7f86"/>',
    '<path d="M-13-54q-6 12-2 17h30q4-5-2-17z" fill="#e0b04e"/>',
)
SCRIBE = _figure(
    "#e6bd9c",
    "#55448f",
    15,
    '<path d="M-3-39h6v33h-6z" fill="#f2c45a" stroke-width="1"/>',
    '<path d="M-10-44q10-3 20 0-2 14-10 20-8-6-10-20z" fill="#ecebe6"/>'
    '<path d="M-12-55q1-11 12-11t12 11q-12-4-24 0z" fill="#3d3070"/>'
    '<g fill="none" stroke-width="1"><circle cx="-4.6" cy="-50" r="4"/>'
    '<circle cx="4.6" cy="-50" r="4"/></g>',
)
