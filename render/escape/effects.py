"""Brief motion that says what has just happened. It depends on the time alone."""

import math
from collections.abc import Sequence

import pygame
from pygame import Vector2

from ...sim.escape import Event
from ..colours import BAD, GOOD, INK, dim
from ..painter import View
from . import icons
from .board import Board
from .news import Happening

SECONDS = 0.7
_BUMP_SECONDS = 0.16
_SPARKS = 10
_BURSTS = {
    Event.INTERACTED: INK,
    Event.DEFEATED: INK,
    Event.HURT: BAD,
    Event.MISSION_DONE: GOOD,
}


def lean(news: Sequence[Happening], place: Vector2, now: float) -> Vector2:
    """The player starts towards what stops them, and falls back."""
    for own in reversed(news):
        share, way = (now - own.time) / _BUMP_SECONDS, own.cell - place
        if own.kind in (Event.BLOCKED, Event.HURT, Event.DEFEATED) and 0 < share < 1:
            return way * 0.22 * math.sin(math.pi * share) if way.length() == 1 else Vector2()
    return Vector2()


def draw(board: Board, news: Sequence[Happening], now: float, view: View) -> None:
    for own in news:
        if not 0 < (share := (now - own.time) / SECONDS) < 1:
            continue
        cell, eased = Vector2(own.cell), 1 - (1 - share) ** 3
        if own.kind == Event.PICKED_UP:
            picture = board.moment.dressing.item_picture(own.target)
            board.stamp(picture, cell - (0, 0.9 * eased), 0.7, opacity=1 - share**3)
        if colour := _BURSTS.get(own.kind):
            for spark in range(_SPARKS):
                way = Vector2(0.2 + eased * (0.5 + 0.25 * (spark % 2)), 0)
                place = cell + way.rotate(360 * spark / _SPARKS)
                board.stamp(icons.dot(colour), place, 0.55, opacity=1 - share)
        if own.kind == Event.HURT:
            board.stamp(icons.HEART, cell - (0, 0.4 + eased * 0.7), 1.3, opacity=1 - share**2)
            if view.flashes and share < 0.4:
                board.canvas.fill(dim(BAD, 0.3 - 0.75 * share), None, pygame.BLEND_RGB_ADD)
