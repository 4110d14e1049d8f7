"""The strip above the maze: level, calm and time, then a card for each player."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import FRect

from ...sim.stealth import Item
from .. import text
from ..colours import BAD, INK, MUTED, NIGHT, PANEL, dim, mix
from ..page import Page
from ..painter import Caption
from . import costumes, palette, shapes
from .moment import Moment

_HEIGHT = 92
_NARROWEST, _WIDEST = 760, 1000  # units; on a wider canvas it keeps to the middle
_SMALLEST_SCALE = 0.4  # below which it could not be read, and is left out
_GAP = 8
_ITEM_NAMES = {Item.GOO: "Goo", Item.EMP: "EMP", Item.WATER: "Water", Item.BABY: "Baby"}


class _Card(NamedTuple):
    seat: int
    hearts: int
    item: int
    label: str


def draw(canvas: pygame.Surface, moment: Moment, caption: Caption) -> int:
    """Draw along the top of the canvas. Returns how many rows of pixels that took."""
    scale = min(canvas.width / _NARROWEST, canvas.height / 560, max(canvas.height / 960, 0.7))
    if scale < _SMALLEST_SCALE:
        return 0
    labels = [*caption.seats, *[""] * len(moment.players)]
    cards = tuple(_Card(p.seat, p.hearts, p.item, labels[p.seat]) for p in moment.players)
    strip = _strip(canvas.width, scale, caption.level_name, cards, moment.full_hearts)
    canvas.blit(strip)
    page, width = _page(canvas, scale)
    _calm_meter(page, moment, FRect(width / 2 - 70, 13, 190, 12))
    page.text(text.clock(moment.clock), (width - 14, 20), 28, anchor="midright")
    return strip.height


def _page(canvas: pygame.Surface, scale: float) -> tuple[Page, float]:
    """And its width."""
    width = min(canvas.width / scale, _WIDEST)
    return Page(canvas, scale, ((canvas.width - width * scale) / 2, 0)), width


@lru_cache(maxsize=2)
def _strip(
    pixels: int, scale: float, level_name: str, cards: tuple[_Card, ...], full_hearts: int
) -> pygame.Surface:
    """All that seldom changes."""
    strip = pygame.Surface((pixels, round(_HEIGHT * scale)), depth=32)
    strip.fill(NIGHT)
    page, width = _page(strip, scale)
    page.text(level_name, (14, 20), 28, anchor="midleft", width=width / 2 - 160)
    pitch = (width - _GAP) / len(palette.PLAYERS)
    left = (width - pitch * len(cards) + _GAP) / 2
    for card in cards:
        _card(page, FRect(left + pitch * card.seat, 38, pitch - _GAP, 48), card, full_hearts)
    return strip


def _calm_meter(page: Page, moment: Moment, bar: FRect) -> None:
    words, ink = ("Crying!", BAD) if moment.is_crying else ("Calm", MUTED)
    page.text(words, (bar.left - 10, 20), 24, ink, anchor="midright")
    page.meter(bar, moment.calm, palette.calm_colour(moment.calm))
    page.art(costumes.baby(moment), (bar.right + 18, bar.centery - 1), 1.1)


def _card(page: Page, card: FRect, player: _Card, full_hearts: int) -> None:
    colour, is_down = palette.PLAYERS[player.seat], not player.hearts
    page.panel(card, mix(PANEL, colour, 0.05), dim(colour, 0.25 if is_down else 0.6))
    face = shapes.player(player.seat, is_down=is_down)
    page.art(face, (card.left + 23, card.centery + 3), 0.8, opacity=0.5 if is_down else 1)

    left, room = card.left + 45, card.width - 45 - 54
    pitch = min(21, room / full_hearts)
    for heart in range(full_hearts):
        place = left + pitch * (heart + 0.5), card.top + 15
        page.art(shapes.heart(is_full=heart < player.hearts), place, pitch / 21)
    label = player.label or f"Player {player.seat + 1}"
    page.text(label, (left + 1, card.top + 36), 21, INK, anchor="midleft", width=room)

    x = card.right - 28
    if is_down:
        page.text("Down", (x, card.centery), 21, BAD)
    elif player.item != Item.NOTHING:
        icon = shapes.item_at_rest(player.item)
        page.art(icon, (x, card.top + 16), 1.1 if player.item == Item.BABY else 0.68)
        page.text(_ITEM_NAMES[player.item], (x, card.top + 37), 19, MUTED)
