"""What stands in the hall. Each piece has its origin in the middle of its front edge."""

from ....sim.guild import hub
from ...art import Art
from ..art import icon
from . import keepers
from .keepers import LINE

_OAK, _DARK, _PALE, _IRON, _GOLD = "#8a5a32", "#5a3820", "#b9854c", "#4b4d57", "#f2c45a"
_PAPER = "#efdfb8"


def _box(x: float, y: float, width: float, height: float, fill: str, radius: float = 2) -> str:
    size = f'width="{width}" height="{height}" rx="{radius}"'
    return f'<rect x="{x}" y="{y}" {size} fill="{fill}" {LINE}/>'


def _shadow(width: float) -> str:
    return (
        f'<rect x="{-width / 2 - 5}" y="-12" width="{width + 10}" height="19" rx="9" opacity=".3"/>'
    )


def _item(name: str, x: float, y: float, radius: float, degrees: float = 0) -> str:
    art = icon(hub.item_of(name))
    return art.placed(x, y, degrees, radius / art.reach)


def _flame(x: float, y: float, scale: float) -> str:
    tongue = (
        'd="M0 0C-14 0-13-14-7-21-6-16-4-15-3-15-5-24 0-30 3-34 4-24 12-20 12-10 12-4 7 0 0 0z"'
    )
    layers = (("#e8551f", 1), ("#ffa62e", 0.72), ("#fff0a8", 0.4))
    return "".join(
        Art(f'<path {tongue} fill="{fill}"/>', 0).placed(x, y, 0, scale * share)
        for fill, share in layers
    )


def _candle(x: float, y: float) -> str:
    return _box(x - 3, y - 12, 6, 12, "#f6ecd0", 1) + _flame(x, y - 12, 0.32)


def _counter(width: int, cloth: str) -> str:
    left = -width / 2
    panels = (_box(left + 8 + 37 * n, -21, 28, 15, _DARK) for n in range((width - 4) // 36))
    return (
        f"{_shadow(width)}{_box(left, -28, width, 28, _OAK)}{''.join(panels)}"
        f"{_box(left - 4, -46, width + 8, 20, _PALE, 3)}"
        f'<path d="M-20-46h40v30l-20 9-20-9z" fill="{cloth}" {LINE}/>'
        f'<path d="M-15-19l15 7 15-7" fill="none" stroke="{_GOLD}" stroke-width="2"/>'
    )


def _rack(*names: str) -> str:
    """The back of a stall, with four of its wares."""
    planks = "".join(f"M{x}-122v76" for x in range(-66, 88, 22))
    wares = (_item(name, x, -92, 17) for name, x in zip(names, (-70, -38, 38, 70), strict=True))
    return (
        f'{_box(-90, -122, 180, 80, _DARK)}<path d="{planks}" stroke="#3f2615"/>'
        f"{_box(-96, -128, 192, 10, _OAK)}{''.join(wares)}"
    )


def _notice(x: float, y: float, degrees: float) -> str:
    lines = '<path d="M-8-5h16M-8 1h16M-8 7h9" stroke="#8a7350" stroke-width="1.6"/>'
    sheet = f'{_box(-13, -15, 26, 30, _PAPER, 1)}{lines}<circle cy="-12" r="2.4" fill="#c9382e"/>'
    return Art(sheet, 0).placed(x, y, degrees)


def _shelf(y: int) -> str:
    inks = "#8c2430", "#2f5d9e", "#3f7d4e", "#b98a35", "#55448f", "#a8452c", "#d8c9a3"
    heights = [15 + (n * 5 + y) % 7 for n in range(15)]
    books = (
        _box(-68 + 9 * n, y - tall, 9, tall, inks[(n * 3 + y) % 7], 1)
        for n, tall in enumerate(heights)
    )
    return "".join(books) + _box(-74, y, 148, 5, _OAK, 1)


def _mug(x: float, y: float) -> str:
    return (
        f'{_box(x, y, 10, 12, "#aab0b8")}<ellipse cx="{x + 5}" cy="{y}" rx="6" ry="3" fill="#fff"/>'
    )


BOARD = Art(
    _box(-80, -104, 10, 104, _DARK)
    + _box(70, -104, 10, 104, _DARK)
    + _box(-76, -104, 152, 86, _OAK)
    + _box(-68, -96, 136, 70, "#6b4526")
    + _box(-88, -112, 176, 11, _PALE)
    + "".join(_notice(-49 + 33 * n, -77 + n % 2 * 3, 5 - n * 7 % 11) for n in range(4))
    + "".join(_notice(-36 + 37 * n, -45, n * 5 % 9 - 5) for n in range(3)),
    114,
)
STALL = Art(
    _rack("Gnoll Hide", "Minotaur Horn", "Griffin Feather", "Dragon Scale")
    + keepers.TRADER.placed(0, -34)
    + _counter(192, "#3f7d4e")
    + _item("Slime Core", -62, -47, 13)
    + "".join(
        _box(x, -40 - 4 * n, 14, 4, _GOLD) for x, tall in ((48, 4), (64, 2)) for n in range(tall)
    ),
    130,
)
FORGE = Art(
    _rack("Steel Sword", "Yew Bow", "Crystal Staff", "Kite Shield")
    + keepers.SMITH.placed(0, -34)
    + _counter(192, "#8c2430")
    + _item("Iron Helm", -62, -48, 15)
    + f'<path d="M44-58h42q-3 8-15 9v6l6 6h-26l6-6v-6h-13z" fill="#7f8792" {LINE}/>',
    130,
)
CHEST = Art(
    _shadow(96)
    + _box(-46, -36, 92, 36, _OAK)
    + f'<path d="M-46-36v-8q0-20 20-20h52q20 0 20 20v8z" fill="{_PALE}" {LINE}/>'
    + f'<path d="M-44-50h88M-45-18h90" stroke="{_DARK}"/>'
    + "".join(_box(x, -64, 9, 64, _IRON) for x in (-32, 23))
    + _box(-47, -39, 94, 6, _IRON)
    + _box(-8, -43, 16, 19, _GOLD, 3)
    + '<path d="M0-36v6" stroke="#24140c" stroke-width="3.4"/>',
    68,
)
DESK = Art(
    keepers.SCRIBE.placed(0, -36)
    + _counter(120, "#55448f")
    + '<path d="M0-46q-12-6-26-2v17q14-4 26 1 12-5 26-1v-17q-14-4-26 2v16" '
    + f'fill="{_PAPER}" {LINE}/>'
    + '<path d="M-21-43h15M-21-38h15M6-43h15M6-38h11" stroke="#8a7350"/>'
    + f'<path d="M42-38q-1-18 12-26 0 16-12 26z" fill="#fff" {LINE}/>'
    + _box(37, -39, 10, 8, "#2b2b45")
    + _candle(-46, -33),
    112,
)
BOOKS = Art(
    _box(-76, -104, 152, 104, "#3a2313")
    + "".join(map(_shelf, (-76, -48, -20)))
    + _box(-82, -110, 164, 9, _OAK),
    112,
)
HEARTH = Art(
    _box(-52, -160, 104, 76, "#8d8177", 0)
    + _box(-68, -88, 136, 84, "#9a8d80")
    + '<path d="M-52-136h104M-52-112h104M-68-60h136M-68-32h136M-20-160v24M24-136v24M-28-112v24'
    'M-54-88v28M54-88v28M-58-60v28M58-60v28" stroke="#6b6058" stroke-width="1.6"/>'
    + f'<path d="M-42-6v-38q0-30 42-30t42 30v38z" fill="#2b120a" {LINE}/>'
    + '<ellipse cy="-26" rx="38" ry="26" fill="#ff7a26" opacity=".3"/>'
    + _flame(-18, -12, 1.1)
    + _flame(19, -12, 1.2)
    + _flame(0, -12, 1.7)
    + _box(-30, -17, 60, 9, _DARK, 4)
    + _box(-76, -9, 152, 11, "#7d7268")
    + _box(-76, -96, 152, 12, _OAK)
    + _item("Prize Minotaur Horn", 0, -124, 24)
    + _candle(-64, -96)
    + _candle(64, -96),
    162,
)
TABLE = Art(
    _shadow(160)
    + _box(-68, -72, 136, 13, _OAK)
    + _box(-74, -36, 10, 24, _DARK)
    + _box(64, -36, 10, 24, _DARK)
    + _box(-80, -32, 160, 9, _DARK)
    + _box(-80, -62, 160, 34, _PALE, 3)
    + f'<path d="M-78-51h156M-78-40h156" stroke="{_OAK}"/>'
    + _box(-60, -10, 8, 10, _DARK)
    + _box(52, -10, 8, 10, _DARK)
    + _box(-68, -19, 136, 12, _OAK)
    + f'<ellipse cx="-30" cy="-44" rx="17" ry="9" fill="#d8d2c4" {LINE}/>'
    + f'<ellipse cx="-30" cy="-47" rx="11" ry="6" fill="#c27a34" {LINE}/>'
    + _mug(-66, -54)
    + _mug(32, -50)
    + _mug(56, -57)
    + _candle(6, -42),
    88,
)
BARREL = Art(
    _shadow(26)
    + f'<path d="M-13-34q-5 17 0 32 13 6 26 0 5-15 0-32z" fill="{_OAK}" {LINE}/>'
    + '<path d="M-15-23q15 6 30 0M-15-11q15 6 30 0" fill="none" '
    + f'stroke="{_IRON}" stroke-width="3"/>'
    + f'<ellipse cy="-34" rx="13" ry="6" fill="{_PALE}" {LINE}/>',
    44,
)
BRAZIER = Art(
    _shadow(18)
    + f'<path d="M-10-2 0-24 10-2M0-24v24" fill="none" stroke="{_IRON}" stroke-width="4"/>'
    + _flame(0, -30, 0.95)
    + f'<path d="M-16-35h32q-3 14-16 14t-16-14z" fill="{_IRON}" {LINE}/>',
    66,
)
_BLADE = Art(f'<path d="M0-15V13M-4 7H4" stroke="{_GOLD}" stroke-width="2.8"/>', 17)
CREST = Art(
    '<path d="M-17-19h34v18q0 16-17 23-17-7-17-23z" fill="#2f5d9e" '
    f'stroke="{_GOLD}" stroke-width="2.4"/>{_BLADE.placed(0, -2, 42)}{_BLADE.placed(0, -2, -42)}',
    25,
)
BANNER = Art(
    f'<path d="M-19-104h38v74l-19-12-19 12z" fill="#8c2430" {LINE}/>'
    + _box(-25, -108, 50, 5, _GOLD)
    + CREST.placed(0, -74, 0, 0.66),
    110,
    0.3,
)
TORCH = Art(
    _flame(0, -66, 0.66) + _box(-3, -68, 6, 26, _DARK) + _box(-7, -68, 14, 6, _IRON), 92, 0.2
)
