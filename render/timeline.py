"""A replay's length as a bar, marked with what happened."""

from collections.abc import Mapping
from dataclasses import dataclass

from pygame import FRect

from ..sim import Replay
from .colours import ACCENT, INK, MUTED
from .page import Page
from .painter import Mark
from .shell import Action

_REACH = 6  # units within which the pointer is on a mark


@dataclass(frozen=True)
class Moment:
    seconds: float  # from the replay's beginning
    mark: Mark


def marked_moments(replay: Replay, marks: Mapping[int, Mark]) -> list[Moment]:
    """In the order of `marks`, which is that of drawing."""
    events, rate = replay.events, replay.ticks_per_second
    return [
        Moment((tick - replay.first_tick) / rate, mark)
        for kind, mark in marks.items()
        for tick in dict.fromkeys(events.tick[events.kind == kind].tolist())
    ]


@dataclass(frozen=True)
class Timeline:
    box: FRect
    press: Action
    moments: list[Moment]
    seconds: float
    length: float
    label: str = "Timeline"

    def seconds_at(self, x: float) -> float:
        return min(max((x - self.box.left) / self.box.width, 0), 1) * self.length

    def moment_at(self, x: float) -> Moment | None:
        def gap(moment: Moment) -> float:
            return abs(self._x_of(moment.seconds) - x)

        return min((m for m in reversed(self.moments) if gap(m) < _REACH), key=gap, default=None)

    def draw(self, page: Page, has_focus: bool) -> None:
        box, x = self.box, self._x_of(min(self.seconds, self.length))
        track = FRect(box.left, box.top + 24, box.width, 8)
        page.meter(track, (x - box.left) / box.width, ACCENT if has_focus else MUTED)
        for moment in self.moments:
            stroke = FRect(self._x_of(moment.seconds) - 2, box.top + 6, 4, 14)
            page.panel(stroke, moment.mark.colour, radius=1.5)
        page.panel(FRect(x - 4, track.top - 5, 8, 18), INK, radius=3)

    def _x_of(self, seconds: float) -> float:
        return self.box.left + self.box.width * (seconds / self.length if self.length else 1)
