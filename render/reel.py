"""A replay's track as pictures, at any time and in any order. No rule or bot runs."""

import math

import pygame

from ..sim import Replay
from .colours import BAD, GOOD
from .page import banner
from .painter import Caption, View, painters
from .team import short_name

_AFTERMATH_SECONDS = 1.0  # in which the last effects play out
_EFFECT_SECONDS = 2.0  # how far back an event can still show


class Reel:
    """Times are in seconds from the replay's beginning, up to `seconds`."""

    def __init__(self, replay: Replay, view: View | None = None) -> None:
        self.replay, self.painter = replay, painters[replay.game]()
        self.painter.view = view or View()
        self.painter.foresee(replay)
        self.tick: int | None = None  # that the painter last saw
        self.title = self.painter.title
        self.seconds = replay.seconds + _AFTERMATH_SECONDS

    def paint(self, canvas: pygame.Surface, seconds: float) -> None:
        replay, blend = self.replay, self.wind(seconds)
        labels = [*map(short_name, replay.controllers_at(self.tick or replay.first_tick))]
        caption = Caption(str(replay.level.get("name", "")), labels)
        self.painter.paint(canvas, caption, blend)
        if seconds >= self.seconds and replay.outcome == "won":
            banner(canvas, "Level Complete!", GOOD, size=0.07, y=0.5)
        elif seconds >= self.seconds and replay.outcome != "playing":
            banner(canvas, self.painter.loss_reason(replay.outcome), BAD, size=0.07, y=0.5)

    def wind(self, seconds: float) -> float:
        """Show the painter a time's tick. Returns how far into that tick the time is."""
        time = self.replay.first_tick + round(seconds * self.replay.ticks_per_second, 6)
        tick = min(math.ceil(time), self.replay.last_tick)
        self._wind_to(tick)
        return time - tick + 1

    def _wind_to(self, tick: int) -> None:
        """Show the painter the tick before too, so that it can blend the two."""
        replay, events = self.replay, self.replay.events
        if tick == self.tick:
            return
        if tick - 1 != self.tick and tick > replay.first_tick:
            earliest = tick - _EFFECT_SECONDS * replay.ticks_per_second
            recent = events.where((events.tick >= earliest) & (events.tick < tick))
            self.painter.see(replay.scene(tick - 1), recent)
        self.painter.see(replay.scene(tick), replay.events_at(tick))
        self.tick = tick
