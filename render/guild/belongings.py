"""Slots, item tooltips and stats, as both the bag and the hall draw them. Items are codes."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

import pygame
from pygame import FRect

from ...sim.arrays import Ints
from ...sim.guild.codes import NO_ITEM, SLOTS, STATS
from ...sim.guild.items import BONUS, ITEMS, Item
from ..colours import ACCENT, BAD, EDGE, GOOD, INK, MUTED, NIGHT, Colour, mix
from ..page import Page
from ..text import counted
from . import art

STAT_NAMES = "Health", "Attack", "Defense", "Speed", "Crit"  # as STATS go
SLOT_NAMES = tuple(
    {"body_inner": "Shirt", "body_outer": "Armor"}.get(slot, slot.capitalize()) for slot in SLOTS
)
TROPHY_COLOURS: tuple[Colour, ...] = (INK, (110, 180, 255), (255, 190, 70))  # by variant
GEAR_COLOUR: Colour = (170, 225, 190)
TOOLTIP_HEIGHT = 172
_GAP = 4  # between slots
_LINE = 22


class Stack(NamedTuple):
    item: int
    amount: int
    slots: range


def colour_of(item: Item) -> Colour:
    return GEAR_COLOUR if item.slot else TROPHY_COLOURS[item.variant]


def stacks_of(counts: Ints) -> list[Stack]:
    """One bag's (items,) counts, in the slots that the rules give them."""
    stacks, slot = [], 0
    for code in counts.nonzero()[0].tolist():
        item = ITEMS[code]
        for left in range(int(counts[code]), 0, -item.stack):
            stacks.append(Stack(code, min(left, item.stack), range(slot, slot + item.slots)))
            slot += item.slots
    return stacks


def grid(box: FRect, columns: int, count: int) -> list[FRect]:
    """Square slots that fill the width of a box, from its top."""
    pitch = (box.width + _GAP) / columns
    side = pitch - _GAP
    cells = (divmod(slot, columns) for slot in range(count))
    return [FRect(box.left + x * pitch, box.top + y * pitch, side, side) for y, x in cells]


def draw_icon(page: Page, item: int, box: FRect, opacity: float = 1) -> None:
    icon = art.icon(ITEMS[item])
    page.art(icon, box.center, 0.42 * box.height / icon.reach, opacity=opacity)


def draw_slot(
    page: Page, box: FRect, item: int = NO_ITEM, amount: int = 1, *, is_chosen: bool = False
) -> None:
    colour = colour_of(ITEMS[item])
    fill, edge = (mix(NIGHT, colour, 0.16), mix(EDGE, colour, 0.35)) if item else (NIGHT, EDGE)
    page.panel(box, mix(fill, ACCENT, 0.14 * is_chosen), ACCENT if is_chosen else edge, 5)
    if item:
        draw_icon(page, item, box)
    if amount > 1:
        page.text(str(amount), (box.right - 4, box.bottom - 9), 21, anchor="midright")


def draw_stacks(page: Page, boxes: Sequence[FRect], stacks: Sequence[Stack], chosen: int) -> None:
    """A heavy trophy is one wide slot. Where that runs on into the next row, it is fainter."""
    for slot in range(stacks[-1].slots.stop if stacks else 0, len(boxes)):
        draw_slot(page, boxes[slot], is_chosen=slot == chosen)
    for stack in stacks:
        own = boxes[stack.slots.start : stack.slots.stop]
        for row, (_, run) in enumerate(groupby(own, key=lambda box: box.top)):
            first, *others = run
            box = first.unionall(others)
            draw_slot(page, box, stack.item, stack.amount, is_chosen=chosen in stack.slots)
            if row:
                shade = page.canvas.subsurface(page.rect(box).clip(page.canvas.get_rect()))
                shade.fill((150, 150, 150), special_flags=pygame.BLEND_MULT)


def draw_worn(page: Page, boxes: Sequence[FRect], worn: Sequence[int], chosen: int) -> None:
    """An empty slot says what goes there."""
    for slot, (box, item) in enumerate(zip(boxes, worn, strict=True)):
        draw_slot(page, box, item, is_chosen=slot == chosen)
        if not item:
            page.text(SLOT_NAMES[slot], box.center, 15, MUTED, width=box.width - 2)


def stat_words(stat: int, value: int, sign: str = "") -> str:
    return f"{value:{sign}}{'%' * (STATS[stat] == 'crit')}"


def draw_stats(page: Page, box: FRect, stats: Sequence[int]) -> None:
    """Side by side, each number over its name."""
    pitch = box.width / len(STATS)
    for stat, value in enumerate(stats):
        x = box.left + (stat + 0.5) * pitch
        page.text(stat_words(stat, value), (x, box.centery - 8), 24)
        page.text(STAT_NAMES[stat], (x, box.centery + 10), 18, MUTED, width=pitch)


def draw_tooltip(page: Page, box: FRect, code: int, worn: Sequence[int]) -> None:
    """Gear is compared with what is worn in its slot. `box` is TOOLTIP_HEIGHT high."""
    item, left, width = ITEMS[code], box.left + 12, box.width - 24
    page.panel(box, NIGHT, mix(EDGE, colour_of(item), 0.35))
    page.text(item.name, (left, box.top + 20), 27, colour_of(item), anchor="midleft", width=width)
    lines = _gear_lines(code, worn) if item.slot else _trophy_lines(item)
    for row, (words, colour, change) in enumerate(lines):
        y = box.top + 44 + row * _LINE
        page.text(words, (left, y), 21, colour, anchor="midleft", width=width)
        if change:
            ink = GOOD if change.startswith("+") else BAD
            page.text(change, (box.right - 12, y), 22, ink, anchor="midright")


def _trophy_lines(item: Item) -> Iterator[tuple[str, Colour, str]]:
    yield f"{('Common', 'Uncommon', 'Rare')[item.variant]} trophy, tier {item.tier}", MUTED, ""
    yield f"Sells for up to {item.price} gold", INK, ""
    yield f"Earns {item.reputation} reputation", INK, ""
    room = f"{item.stack} to a slot" if item.stack > 1 else f"Takes {counted(item.slots, 'slot')}"
    yield room, MUTED, ""


def _gear_lines(code: int, worn: Sequence[int]) -> Iterator[tuple[str, Colour, str]]:
    item = ITEMS[code]
    slot = SLOTS.index(item.slot)
    what = f"{item.style.capitalize()} weapon" if item.style else SLOT_NAMES[slot]
    yield what + f", tier {item.tier}" * (item.tier > 0), MUTED, ""
    for stat, (own, other) in enumerate(BONUS[:, [code, worn[slot]]].tolist()):
        if own or other:
            change = stat_words(stat, own - other, "+") if own != other else ""
            yield f"{STAT_NAMES[stat]} {stat_words(stat, own)}", INK, change
    if worn[slot] == code:
        yield "You wear this", ACCENT, ""
    else:
        yield f"You wear: {ITEMS[worn[slot]].name or 'nothing'}", MUTED, ""
