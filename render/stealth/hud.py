"""The strip above the maze: level, calm and time, then a card for each player."""

import pygame
from pygame import FRect

from ...sim.stealth import Item
from .. import text
from ..colours import BAD, INK, MUTED, NIGHT, PANEL, dim, mix
from ..page import Page
from ..painter import Caption
from . import palette, shapes
from .moment import Moment, Player

_HEIGHT = 92
_NARROWEST, _WIDEST = 760, 1000  # units; on a wider canvas it keeps to the middle
_SMALLEST_SCALE = 0.4  # below which it could not be read, and is left out
_GAP = 8
_ITEM_NAMES = {Item.GOO: "Goo", Item.EMP: "EMP", Item.WATER: "Water", Item.BABY: "Baby"}


def draw(canvas: pygame.Surface, moment: Moment, caption: Caption) -> int:
    """Draw along the top of the canvas. Returns how many rows of pixels that took."""
    scale = min(canvas.width / _NARROWEST, canvas.height / 560, max(canvas.height / 960, 0.7))
    if scale < _SMALLEST_SCALE:
        return 0
    width, height = min(canvas.width / scale, _WIDEST), round(_HEIGHT * scale)
    page = Page(canvas, scale, ((canvas.width - width * scale) / 2, 0))
    canvas.fill(NIGHT, (0, 0, canvas.width, height))

    page.text(caption.level_name, (14, 20), 28, anchor="midleft", width=width / 2 - 160)
    _calm_meter(page, moment, FRect(width / 2 - 70, 13, 190, 12))
    page.text(text.clock(moment.clock), (width - 14, 20), 28, anchor="midright")

    pitch = (width - _GAP) / len(palette.PLAYERS)
    left = (width - pitch * len(moment.players) + _GAP) / 2
    for player in moment.players:
        card = FRect(left + pitch * player.seat, 38, pitch - _GAP, 48)
        label = caption.seats[player.seat] if player.seat < len(caption.seats) else ""
        _card(page, card, player, moment.full_hearts, label or f"Player {player.seat + 1}")
    return height


def _calm_meter(page: Page, moment: Moment, bar: FRect) -> None:
    words, ink = ("Crying!", BAD) if moment.is_crying else ("Calm", MUTED)
    page.text(words, (bar.left - 10, 20), 24, ink, anchor="midright")
    page.meter(bar, moment.calm, palette.calm_colour(moment.calm))
    page.art(shapes.baby(is_crying=moment.is_crying), (bar.right + 18, bar.centery), 1.15)


def _card(page: Page, card: FRect, player: Player, full_hearts: int, label: str) -> None:
    colour, is_down = palette.PLAYERS[player.seat], not player.hearts
    page.panel(card, mix(PANEL, colour, 0.05), dim(colour, 0.25 if is_down else 0.6))
    face = shapes.player(player.seat, is_down=is_down)
    page.art(face, (card.left + 23, card.centery + 3), 0.8, opacity=0.5 if is_down else 1)

    left, room = card.left + 45, card.width - 45 - 54
    pitch = min(21, room / full_hearts)
    for heart in range(full_hearts):
        place = left + pitch * (heart + 0.5), card.top + 15
        page.art(shapes.heart(is_full=heart < player.hearts), place, pitch / 21)
    page.text(label, (left + 1, card.top + 36), 21, INK, anchor="midleft", width=room)

    x = card.right - 28
    if is_down:
        page.text("Down", (x, card.centery), 21, BAD)
    elif player.item != Item.NOTHING:
        icon = shapes.item_at_rest(player.item)
        page.art(icon, (x, card.top + 16), 1.1 if player.item == Item.BABY else 0.68)
        page.text(_ITEM_NAMES[player.item], (x, card.top + 37), 19, MUTED)
