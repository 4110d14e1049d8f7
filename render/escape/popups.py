"""What floats over the room: tooltips, and the menu of interactions."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from ...sim.escape.codes import VOID
from ...sim.escape.level import Cell
from ...sim.escape.theme import Look
from .. import text
from ..colours import INK, MUTED, NIGHT
from .hud import Hud
from .moment import Moment, Offer

_WHERE = ("here", "above", "right", "below", "left")
_TIP_WIDTH, _TIP_LINE = 290, 21
_MENU_WIDTH, _MENU_ROW = 270, 34


def about_cell(moment: Moment, cell: Cell) -> list[Look]:
    """Nothing, of a cell in the fog."""
    dressing, looks = moment.dressing, list[Look]()
    if not moment.at("seen", cell):
        return looks
    if item := moment.at("items", cell):
        looks.append(dressing.items[item])
    code, tile = moment.at("tiles", cell), moment.tile(cell)
    if code != VOID and dressing.tile_names[code] != dressing.theme.about.ground:
        has_text = any(field.type == "text" for field in tile.config.values())
        label = tile.label + " (off)" * (moment.setting(cell, "active") == 0)
        name = dressing.texts.get(cell) if has_text else None
        looks.append(Look(f"{label}: {name}" if name else label, tile.description))
    if moment.at("danger", cell):
        looks.append(Look("Danger", "Something else reaches this spot."))
    return looks


def draw_tooltip(hud: Hud, pointer: Vector2, looks: Sequence[Look]) -> None:
    page = hud.page
    lines = [
        (line, size, ink)
        for look in looks
        for words, size, ink in ((look.label, 24, hud.accent), (look.description, 21, INK))
        for line in text.wrapped(words, round(size * page.scale), round(_TIP_WIDTH * page.scale))
    ][:12]
    if not lines:
        return
    width = min(max(hud.width_of(line, size) for line, size, _ in lines), _TIP_WIDTH) + 2
    box = FRect(pointer + Vector2(16, 20), (width + 20, _TIP_LINE * len(lines) + 14))
    if box.bottom > hud.bounds.bottom:
        box.bottom = pointer.y - 26
    box.clamp_ip(hud.bounds)
    page.panel(box, hud.fill, hud.edge, 6)
    for row, (line, size, ink) in enumerate(lines):
        place = box.left + 10, box.top + 8 + _TIP_LINE * (row + 0.5)
        page.text(line, place, size, ink, anchor="midleft", width=width)


def menu_rows(hud: Hud, player: Vector2, clearance: float, count: int) -> list[FRect]:
    """Beside the player and the cells around them, on the side with more room."""
    height = min(_MENU_ROW, (hud.bounds.height - 50) / count)
    box = FRect(0, player.y - height * count / 2, _MENU_WIDTH, height * count + 28)
    is_right = player.x <= hud.bounds.centerx
    box.left = player.x + clearance if is_right else player.x - clearance - box.width
    box.clamp_ip(hud.bounds.inflate(-16, -16))
    return [FRect(box.left, box.top + height * row, box.width, height) for row in range(count)]


def draw_menu(
    hud: Hud, rows: Sequence[FRect], offers: Sequence[Offer], choice: int, foot: str
) -> None:
    page, box = hud.page, rows[0].union(rows[-1].move(0, 26))
    page.panel(box.inflate(12, 12), hud.fill, hud.accent)
    for row, offer in zip(rows, offers, strict=True):
        is_chosen = offer is offers[choice]
        if is_chosen:
            page.panel(row, hud.accent, radius=5)
        ink, faint = (NIGHT, NIGHT) if is_chosen else (INK, MUTED)
        label, left = offer.interaction.label, (row.left + 10, row.centery)
        page.text(label, left, 25, ink, anchor="midleft", width=row.width - 70)
        page.text(_WHERE[offer.side], (row.right - 8, row.centery), 20, faint, anchor="midright")
    page.text(foot, (box.centerx, box.bottom - 10), 19, MUTED, width=box.width)
