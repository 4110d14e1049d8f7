"""The bars above and below the room: lives, gauges and missions; the message and the bag."""

import math

import pygame
from pygame import FRect

from ...sim.escape.codes import STEPS_PER_SECOND
from .. import text
from ..colours import BAD, BLACK, GOOD, INK, MUTED, mix
from ..page import Page
from . import icons, pictures
from .moment import Moment
from .news import Message

_NARROWEST, _WIDEST = 760, 1150  # units
_TITLE_ROW, _ROW, _MESSAGE_ROW, _BAG_ROW = 44, 28, 40, 62
_MISSION_ROWS, _MISSION_SIZE = 3, 23
_BUTTONS_WIDTH = 400
_LOW = 0.25  # of a gauge


class Hud:
    """Boxes are in the units of `page`. `room` is the part of the canvas that is left."""

    def __init__(self, canvas: pygame.Surface, moment: Moment) -> None:
        scale = min(canvas.width / _NARROWEST, max(canvas.height / 860, 0.66), canvas.height / 420)
        self.page, self.moment = Page(canvas, scale), moment
        self.bounds = FRect(0, 0, canvas.width / scale, canvas.height / scale)
        self._span = self.bounds.inflate(min(_WIDEST - self.bounds.width, -28), 0)
        colours = moment.dressing.colours
        self.accent, self.fill = colours.accent, mix(colours.background, BLACK, 0.45)
        self.well, self.edge = (mix(colours.background, colours.primary, s) for s in (0.12, 0.45))
        self._missions = self._flowed()
        self._missions_top = _TITLE_ROW + _ROW * bool(moment.gauges)
        rows = min(self._missions[-1].bottom / _ROW, _MISSION_ROWS)
        top, bottom = self._missions_top + rows * _ROW + 6, self.bounds.bottom - _BAG_ROW
        self._between = FRect(0, top, self.bounds.width, bottom - _MESSAGE_ROW - top)
        self.room = self.page.rect(self._between).clip(canvas.get_rect())
        self.buttons = FRect(self._span.right - _BUTTONS_WIDTH, bottom, _BUTTONS_WIDTH, 52)
        self.slots = self._slot_boxes(FRect(self._span.left + 50, bottom, 0, 52))

    def draw(self, title: str, message: Message | None, chosen_slot: int | None) -> None:
        page, room = self.page, self.room
        page.canvas.fill(self.fill, (0, 0, room.width, room.top))
        page.canvas.fill(self.fill, (0, room.bottom, room.width, page.canvas.height))
        for y in (room.top - 1, room.bottom):
            page.canvas.fill(self.edge, (0, y, room.width, 1))
        self._draw_title(title)
        self._draw_gauges()
        self._draw_missions()
        self._draw_bag(chosen_slot)
        if message:
            self._draw_message(message)

    def width_of(self, words: str, size: float) -> float:
        return text.line(words, round(size * self.page.scale), INK, 10**5).width / self.page.scale

    def _draw_title(self, title: str) -> None:
        page, moment, span, y = self.page, self.moment, self._span, _TITLE_ROW / 2 + 2
        hearts = int(moment.scene["full_lives"])
        left = span.right - 72 - 28 * hearts
        page.text(title, (span.left, y), 32, self.accent, anchor="midleft", width=left - span.left)
        for heart in range(hearts):
            picture = icons.HEART if heart < moment.lives else icons.LOST_HEART
            page.art(picture, (left + 14 + 28 * heart, y))
        clock = text.clock(moment.tick / STEPS_PER_SECOND)
        page.text(clock, (span.right, y), 27, MUTED, anchor="midright")

    def _draw_gauges(self) -> None:
        page, gauges, y = self.page, self.moment.gauges, _TITLE_ROW + _ROW / 2
        for column, (title, (now, most)) in enumerate(gauges.items()):
            width = min(self._span.width / len(gauges), 380)
            left, share = self._span.left + column * width, min(max(now / max(most, 1), 0), 1)
            label = min(self.width_of(title, 23) + 10, width * 0.4)
            page.text(title, (left, y), 23, anchor="midleft", width=label)
            bar = FRect(left + label, y - 6, width - label - 66, 12)
            page.meter(bar, share, BAD if share <= _LOW else self.accent)
            page.text(str(now), (bar.right + 8, y), 23, anchor="midleft", width=56)

    def _flowed(self) -> list[FRect]:
        """A box for each mission, in rows from the top."""
        boxes, x, y = [], self._span.left, 0
        for mission in self.moment.dressing.missions:
            width = min(self.width_of(mission["description"], _MISSION_SIZE) + 52, self._span.width)
            if x + width > self._span.right + 1:
                x, y = self._span.left, y + _ROW
            boxes.append(FRect(x, y, width, _ROW))
            x += width
        return boxes

    def _draw_missions(self) -> None:
        """Where there are too many rows, they scroll to the first mission that is undone."""
        page, moment, boxes = self.page, self.moment, self._missions
        first = next((box for box, done in zip(boxes, moment.done, strict=True) if not done), None)
        hidden = min((first or boxes[-1]).top, max(boxes[-1].bottom - _MISSION_ROWS * _ROW, 0))
        for number, box in enumerate(boxes):
            if not 0 <= box.top - hidden < _MISSION_ROWS * _ROW:
                continue
            x, y = box.left + 11, box.centery + self._missions_top - hidden
            ink = GOOD if moment.done[number] else INK if moment.is_due(number) else MUTED
            page.art(icons.TICK if moment.done[number] else icons.circle(ink), (x, y))
            if moment.dressing.has_fixed_order and not moment.done[number]:
                page.text(str(number + 1), (x, y + 1), 19, ink)
            words = moment.dressing.missions[number]["description"]
            page.text(
                words, (x + 17, y + 1), _MISSION_SIZE, ink, anchor="midleft", width=box.w - 30
            )

    def _slot_boxes(self, area: FRect) -> list[FRect]:
        width, count = self.buttons.left - area.left - 10, self.moment.capacity
        across = count if width / count >= area.height / 2 else math.ceil(count / 2)
        pitch = min(width / across, area.height / math.ceil(count / across) + 3)
        top = area.centery - pitch * math.ceil(count / across) / 2 + 1.5
        corners = (
            (area.left + n % across * pitch, top + n // across * pitch) for n in range(count)
        )
        return [FRect(corner, (pitch - 3, pitch - 3)) for corner in corners]

    def _draw_bag(self, chosen: int | None) -> None:
        page, moment, x, y = self.page, self.moment, self._span.left, self.buttons.centery
        ink = BAD if moment.is_bag_full else INK
        page.text("Bag", (x, y - 10), 21, MUTED, anchor="midleft")
        page.text(f"{len(moment.bag)}/{moment.capacity}", (x, y + 11), 21, ink, anchor="midleft")
        for slot, box in enumerate(self.slots):
            is_filled = slot < len(moment.bag)
            edge = self.accent if slot == chosen and is_filled else None
            page.panel(box, mix(self.well, INK, 0.12 * is_filled), edge, 6)
            if is_filled:
                picture = moment.dressing.item_picture(moment.bag[slot])
                page.art(picture, box.center, 0.92 * box.width / pictures.SIDE)

    def _draw_message(self, message: Message) -> None:
        """On two small lines, if it is too long for one."""
        page, box = self.page, FRect(self._span.left, self._between.bottom, self._span.width, 40)
        if self.width_of(message.words, 26) <= box.width:
            page.text(message.words, box.center, 26, message.colour)
            return
        first, *rest = text.wrapped(message.words, round(21 * page.scale), page.rect(box).width)
        for row, words in enumerate((first, " ".join(rest))):
            y = box.top + 12 + 18 * row if rest else box.centery
            page.text(words, (box.centerx, y), 21, message.colour, width=box.width)
