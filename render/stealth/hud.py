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
_FACE_WIDTH, _ITEM_WIDTH = 45, 55  # at the two ends of a card
_ITEM_NAMES = {Item.GOO: "Goo", Item.EMP: "EMP", Item.WATER: "Water", Item.BABY: "Baby"}


class _Card(NamedTuple):
    seat: int
    hearts: int
    item: int


def draw(canvas: pygame.Surface, moment: Moment, caption: Caption) -> int:
    """Draw along the top of the canvas. Returns how many rows of pixels that took."""
    scale = min(canvas.width / _NARROWEST, canvas.height / 560, max(canvas.height / 960, 0.7))
    if scale < _SMALLEST_SCALE:
        return 0
    cards = tuple(_Card(player.seat, player.hearts, player.item) for player in moment.players)
    strip = _strip(canvas.width, scale, cards, moment.full_hearts)
    canvas.blit(strip)
    page, width = _page(canvas, scale)
    page.text(caption.level_name, (14, 20), 28, anchor="midleft", width=width / 2 - 160)
    _calm_meter(page, moment, FRect(width / 2 - 70, 13, 190, 12))
    page.text(text.clock(moment.clock), (width - 14, 20), 28, anchor="midright")
    for card, box in zip(cards, _boxes(width, len(cards)), strict=True):
        label = caption.seats[card.seat] if card.seat < len(caption.seats) else ""
        _card_words(page, box, card, label or f"Player {card.seat + 1}")
    return strip.height


def _page(canvas: pygame.Surface, scale: float) -> tuple[Page, float]:
    """And its width."""
    width = min(canvas.width / scale, _WIDEST)
    return Page(canvas, scale, ((canvas.width - width * scale) / 2, 0)), width


def _boxes(width: float, cards: int) -> list[FRect]:
    pitch = (width - _GAP) / len(palette.PLAYERS)
    left = (width - pitch * cards + _GAP) / 2
    return [FRect(left + pitch * seat, 38, pitch - _GAP, 48) for seat in range(cards)]


@lru_cache(maxsize=2)
def _strip(pixels: int, scale: float, cards: tuple[_Card, ...], full_hearts: int) -> pygame.Surface:
    """The background and the cards' pictures, which seldom change."""
    strip = pygame.Surface((pixels, round(_HEIGHT * scale)), depth=32)
    strip.fill(NIGHT)
    page, width = _page(strip, scale)
    for card, box in zip(cards, _boxes(width, len(cards)), strict=True):
        _card_pictures(page, box, card, full_hearts)
    return strip


def _calm_meter(page: Page, moment: Moment, bar: FRect) -> None:
    words, ink = ("Crying!", BAD) if moment.is_crying else ("Calm", MUTED)
    page.text(words, (bar.left - 10, 20), 24, ink, anchor="midright")
    page.meter(bar, moment.calm, palette.calm_colour(moment.calm))
    baby = costumes.baby(moment.calm, is_crying=moment.is_crying)
    page.art(baby, (bar.right + 18, bar.centery - 1), 1.1)


def _card_pictures(page: Page, box: FRect, card: _Card, full_hearts: int) -> None:
    colour, is_down = palette.PLAYERS[card.seat], not card.hearts
    page.panel(box, mix(PANEL, colour, 0.05), dim(colour, 0.25 if is_down else 0.6))
    face = shapes.player(card.seat, is_down=True) if is_down else costumes.portrait(card.seat)
    page.art(face, (box.left + 23, box.centery + 2), 0.8, opacity=0.5 if is_down else 1)
    pitch = min(21, (box.width - _FACE_WIDTH - _ITEM_WIDTH) / full_hearts)
    for heart in range(full_hearts):
        place = box.left + _FACE_WIDTH + pitch * (heart + 0.5), box.top + 15
        page.art(shapes.heart(is_full=heart < card.hearts), place, pitch / 21)
    if card.item != Item.NOTHING:
        place = box.right - _ITEM_WIDTH / 2, box.top + 16
        page.art(shapes.item_at_rest(card.item), place, 1.1 if card.item == Item.BABY else 0.68)


def _card_words(page: Page, box: FRect, card: _Card, label: str) -> None:
    left, room = box.left + _FACE_WIDTH + 1, box.width - _FACE_WIDTH - _ITEM_WIDTH
    page.text(label, (left, box.top + 36), 21, INK, anchor="midleft", width=room)
    x = box.right - _ITEM_WIDTH / 2
    if not card.hearts:
        page.text("Down", (x, box.centery), 21, BAD)
    elif card.item != Item.NOTHING:
        page.text(_ITEM_NAMES[card.item], (x, box.top + 37), 19, MUTED)
