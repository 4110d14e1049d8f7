"""Escape It's painter."""

import math
from collections.abc import Mapping, Sequence
from typing import ClassVar

import pygame
from pygame import Vector2
from pygame.math import clamp

from ...sim import Events, Scene
from ...sim.escape import Event, Outcome
from ...sim.escape.codes import STEPS_PER_SECOND
from ..colours import ACCENT, BAD, GOOD, INK, MUTED, Colour
from ..framing import Frame
from ..keyboard import Steer
from ..painter import Caption, Cue, Errand, Hint, Mark, Painter
from . import effects, guide, icons, news, sounds, text_view
from .board import Board, framed
from .cockpit import Cockpit
from .hud import Hud
from .moment import Moment

_SEAT_CELLS = 11  # across a seat's picture


class EscapePainter(Painter):
    title = "Escape It"
    tagline = "Build and play themed escape rooms"
    cover = guide.COVER
    tips = guide.TIPS
    sounds = sounds.SOUNDS
    uses_pointer = True
    banner_y = 0.79
    loss_reasons: ClassVar = {"out_of_lives": "You ran out of lives!"}
    marks: ClassVar = {
        Event.DROPPED: Mark("Dropped", MUTED),
        Event.PICKED_UP: Mark("Picked up", INK),
        Event.INTERACTED: Mark("Interaction", (110, 180, 255)),
        Event.DEFEATED: Mark("Hazard beaten", ACCENT),
        Event.HURT: Mark("Hurt", BAD),
        Event.MISSION_DONE: Mark("Mission done", GOOD),
    }

    def __init__(self) -> None:
        self._cockpit, self._is_live = Cockpit(self._say), False
        self._now: Moment | None = None
        self._before: Moment
        self._recent: list[news.Happening] = []
        self._cues: list[Cue] = []
        self._message: news.Message | None = None
        self._delay = 0.0  # seconds for which the game has stood still, while effects went on

    @property
    def _moment(self) -> Moment:
        return self._cockpit.pilot.moment

    def action(self, steer: Steer) -> int | None:
        return self._cockpit.pilot.action(steer)

    def handle(self, event: pygame.Event, push: Steer) -> bool:
        return self._cockpit.handle(event, push)

    def elapse(self, seconds: float) -> bool:
        pilot, self._is_live = self._cockpit.pilot, True
        pilot.elapse(seconds)
        self._delay += seconds * pilot.is_busy
        return pilot.is_busy

    def is_impatient(self) -> bool:
        return self._cockpit.pilot.is_impatient

    def take_errand(self) -> Errand | None:
        errand, self._cockpit.errand = self._cockpit.errand, None
        return errand

    def see(self, scene: Scene, events: Events) -> None:
        last, now = self._now, Moment(scene, self._now)
        if not (last and last.dressing is now.dressing and now.tick == last.tick + 1):
            last, self._recent, self._message = now, [], None
        self._before, self._now = last, now
        fresh = news.happenings(events, self._delay)
        earliest = self._time(0) - effects.SECONDS
        self._recent = [own for own in (*self._recent, *fresh) if own.time > earliest]
        self._message = news.message_of(now, fresh) or self._message
        self._cues = sounds.cues(fresh, has_moved=now.place != last.place)
        self._cockpit.see(now, fresh)

    def paint(self, canvas: pygame.Surface, caption: Caption | None, blend: float = 1) -> None:
        moment, cockpit, time = self._moment, self._cockpit, self._time(blend)
        hud = caption and Hud(canvas, moment)
        area = canvas.subsurface(hud.room) if hud else canvas
        share = clamp(blend, 0, 1)
        place = Vector2(self._before.place).lerp(moment.place, share)
        board = Board(area, framed(area.size, moment, place, follows=self.view.follows), moment)
        board.draw_room(self._before, share, is_lit=self.view.is_lit)
        is_playing = moment.scene["outcome"] == Outcome.PLAYING
        if self._is_live and is_playing:
            cockpit.mark(board)
        hop = 0.07 * math.sin(math.pi * share) * (moment.place != self._before.place)
        opacity = 1 if is_playing else clamp(1 - (blend - 1) / STEPS_PER_SECOND, 0.3, 1)
        board.draw_player(place + effects.lean(self._recent, place, time), hop, opacity)
        effects.draw(board, self._recent, time, self.view)
        if caption and hud:
            slot = cockpit.pilot.slot if self._is_live else None
            hud.draw(
                caption.level_name or moment.dressing.theme.about.name, self._words(time), slot
            )
            if self._is_live and is_playing:
                cockpit.draw(hud, board)

    def cues(self) -> Sequence[Cue]:
        return self._cues

    def hints(self) -> Sequence[Hint]:
        return [*guide.hints(self._moment, self._cockpit.label)]

    def paint_seats(self, scene: Scene, canvases: Mapping[int, pygame.Surface]) -> None:
        """The cells around the player, with the lives along the top and the bag along the foot."""
        moment = self._now = Moment(scene, self._now)
        place, reach = Vector2(moment.place), _SEAT_CELLS // 2
        for canvas in canvases.values():
            pixels = max(canvas.width // _SEAT_CELLS, 1)
            board = Board(canvas, Frame.around(canvas.size, pixels, place + Vector2(0.5)), moment)
            board.draw_room(moment, 1, is_lit=False)
            board.draw_player(place)
            for heart in range(moment.lives):
                board.stamp(icons.HEART, place + Vector2(heart - reach, -reach), 2)
            for slot, item in enumerate(moment.bag):
                row, column = divmod(slot, _SEAT_CELLS)
                corner = Vector2(column - reach, reach - row)
                board.stamp(moment.dressing.item_picture(item), place + corner)

    @classmethod
    def as_text(cls, scene: Scene) -> str:
        return text_view.as_text(Moment(scene))

    def _time(self, blend: float) -> float:
        tick = self._now.tick if self._now else 0
        return (tick - 1 + blend) / STEPS_PER_SECOND + self._delay

    def _say(self, words: str, colour: Colour) -> None:
        self._message = news.Message(self._time(1), words, colour) if words else None

    def _words(self, time: float) -> news.Message | None:
        """A hint stays until it is followed, and gives way to news only for a moment."""
        message, advice = self._message, self._cockpit.advice
        age = time - message.time if message else math.inf
        if advice and age > news.SHOWN_SECONDS / 3:
            return news.Message(time, advice.words, advice.colour)
        return message if age < news.SHOWN_SECONDS else None
