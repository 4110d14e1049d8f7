"""What is laid over the dwelling: the objective, the boss's bar, the hero's bar and messages."""

from collections.abc import Callable, Iterator, Sequence

import pygame
from pygame import FRect, Rect
from pygame.typing import Point

from ...sim.geometry import TICKS_PER_SECOND
from ...sim.guild import Event, Mode, Variant
from ...sim.guild.codes import BAG_SLOTS
from ...sim.guild.items import ITEMS
from .. import text
from ..colours import ACCENT, BAD, EDGE, INK, MUTED, NIGHT, PANEL, Colour
from ..page import Page
from . import belongings, palette
from .bindings import Verb
from .moment import Happening, Moment
from .stage import lettered, outlined

MESSAGE_SECONDS = 3.0
_NARROWEST = 720  # units
_MAP = 164
_MOST_PICK_UPS = 4


def objective(moment: Moment) -> tuple[str, Colour]:
    if moment["exit_open"]:
        return "Take the exit", palette.PORTAL
    return ("Clear the rooms", INK) if moment["left"] else ("Slay the boss", palette.GOLD)


def kills(moment: Moment) -> tuple[int, int]:
    """So far, and in all."""
    slain = moment.scene["kills"]
    return int(slain.sum()), int(slain.sum() + moment["left"] + 1 - slain[Variant.BOSS])


class Hud:
    def __init__(self, canvas: pygame.Surface, moment: Moment) -> None:
        scale = min(canvas.width / _NARROWEST, max(canvas.height / 860, 0.66), canvas.height / 400)
        self.page, self._moment = Page(canvas, scale), moment
        self._width, self._height = canvas.width / scale, canvas.height / scale
        self.map = FRect(self._width - _MAP - 8, 8, _MAP, _MAP)
        self._bar = FRect(self._width / 2 - 330, self._height - 64, 660, 58)

    def draw(self, name: str, news: Sequence[Happening]) -> None:
        self._draw_objective(name)
        self._draw_boss()
        self._draw_hero()
        self._draw_news([own for own in news if self._moment.time - own.time < MESSAGE_SECONDS])

    def draw_buttons(self, label: Callable[[Verb], str] | None) -> dict[Verb, Rect]:
        """Without their keys' labels, they only show how things stand."""
        page, moment, bar, boxes = self.page, self._moment, self._bar, {}
        used, is_leaving = BAG_SLOTS - moment.free_slots, moment["hero_home_in"] > 0
        gone = is_leaving * (1 - moment["hero_home_in"] / max(moment["retreat_time"], 1))
        fill = ACCENT if moment.free_slots else BAD
        for verb, left, words, share, colour in (
            (Verb.BAG, 450, f"Bag {used}/{BAG_SLOTS}", used / BAG_SLOTS, fill),
            (Verb.RETREAT, 554, "Retreat", gone, palette.PORTAL),
        ):
            box = FRect(bar.left + left, bar.top + 6, 100, 46)
            page.panel(box, NIGHT, EDGE if label else None, 6)
            page.text(words, (box.centerx, box.top + (13 if label else 19)), 21)
            if label:
                page.text(label(verb), (box.centerx, box.top + 28), 17, MUTED)
            page.meter(FRect(box.left + 8, box.bottom - 9, box.width - 16, 4), share, colour)
            boxes[verb] = page.rect(box)
        return boxes

    def _draw_objective(self, name: str) -> None:
        page, moment = self.page, self._moment
        (words, colour), (slain, total) = objective(moment), kills(moment)
        page.panel(FRect(8, 8, 236, 68), PANEL, EDGE)
        page.text(name, (18, 24), 21, MUTED, anchor="midleft", width=160)
        self._count(text.clock(moment.tick / TICKS_PER_SECOND), 21, MUTED, midright=(234, 24))
        page.text(words, (18, 46), 25, colour, anchor="midleft")
        self._count(f"{slain}/{total}", 25, ACCENT, midright=(234, 46))
        page.meter(FRect(18, 62, 216, 5), slain / total, ACCENT)

    def _draw_boss(self) -> None:
        """A segment for each phase."""
        page, moment, boss = self.page, self._moment, self._moment.dwelling.boss
        mode, health, full, phases = (
            int(moment.scene[f"enemy_{name}"][boss])
            for name in ("mode", "health", "full_health", "phases")
        )
        if mode <= Mode.ASLEEP:
            return
        room = FRect(252, 8, self.map.left - 260, 54)
        box = FRect(0, 8, min(room.width, 520), 54).move_to(centerx=self._width / 2).clamp(room)
        page.panel(box, PANEL, EDGE)
        name = moment.dwelling.name_of(boss)
        page.text(name, (box.centerx, 24), 25, palette.GOLD, width=box.width - 20)
        pitch = (box.width - 16) / phases
        for phase in range(phases):
            share = min(max(health / full * phases - phase, 0), 1)
            self._gauge(FRect(box.left + 10 + phase * pitch, 39, pitch - 4, 14), share)

    def _draw_hero(self) -> None:
        page, moment, bar = self.page, self._moment, self._bar
        stats = moment.scene["hero_stats"].tolist()
        page.panel(bar, PANEL, EDGE, 10)
        box = FRect(bar.left + 10, bar.top + 13, 156, 32)
        self._gauge(box, moment.health)
        self._count(f"{moment['hero_health']} / {stats[0]}", 25, INK, center=box.center)
        belongings.draw_stats(page, FRect(bar.left + 170, bar.top, 276, bar.height), stats)

    def _gauge(self, box: FRect, share: float) -> None:
        self.page.panel(box, (58, 24, 32), radius=4)
        if share:
            filled = FRect(box.topleft, (max(box.width * share, 2), box.height))
            self.page.panel(filled, palette.BLOOD, radius=4)

    def _draw_news(self, news: Sequence[Happening]) -> None:
        for own, words, colour in [*self._headlines(news)][-1:]:
            self._say(own, words, 32, colour, center=(self._width / 2, self.map.bottom + 24))
        gains: dict[int, Happening] = {}
        for own in news:
            if own.kind == Event.PICKED_UP:
                earlier = gains[own.target].amount if own.target in gains else 0
                gains[own.target] = own._replace(amount=own.amount + earlier)
        for row, own in enumerate([*gains.values()][-_MOST_PICK_UPS:]):
            item = ITEMS[own.target]
            words, colour = f"+{own.amount} {item.name}", belongings.colour_of(item)
            self._say(own, words, 23, colour, midleft=(14, 94 + 22 * row))

    def _headlines(self, news: Sequence[Happening]) -> Iterator[tuple[Happening, str, Colour]]:
        dwelling, is_leaving = self._moment.dwelling, False
        for own in news:
            if own.kind == Event.DOOR_OPENED:
                yield own, "The way to the boss is open", palette.GOLD
            elif own.kind == Event.EXIT_OPENED:
                yield own, "The boss is slain, and the exit is open", palette.PORTAL
            elif own.kind == Event.ENRAGED:
                yield own, f"{dwelling.name_of(own.actor)} rages: phase {own.amount + 1}", BAD
            elif own.kind == Event.RETREATING:
                is_leaving = True
            elif own.kind == Event.HURT and is_leaving and not self._moment["hero_home_in"]:
                is_leaving = False
                yield own, "Your retreat is broken", BAD

    def _count(self, words: str, size: int, colour: Colour, **anchor: Point) -> None:
        """For numbers that change all the time."""
        self._put(lettered(words, max(round(size * self.page.scale), 1), colour), anchor)

    def _say(self, own: Happening, words: str, size: int, colour: Colour, **anchor: Point) -> None:
        image = outlined(words, max(round(size * self.page.scale), 1), colour)
        image.set_alpha(round(255 * min(2 * (own.time + MESSAGE_SECONDS - self._moment.time), 1)))
        self._put(image, anchor)

    def _put(self, image: pygame.Surface, anchor: dict[str, Point]) -> None:
        pixels = {name: self.page.to_pixels(place) for name, place in anchor.items()}
        self.page.canvas.blit(image, image.get_rect(**pixels))
