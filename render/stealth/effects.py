"""What events leave on the screen for a moment. Each look is a function of its age alone."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from pygame import Vector2

from ...sim import Events
from ...sim.geometry import TICKS_PER_SECOND
from .moment import Moment, place_of
from .viewport import Viewport

LONGEST_SECONDS = 1.8  # a replay looks back two seconds when it is sought


@dataclass(frozen=True)
class Effect:
    """A recent event. `Event` says what its actor, target and amount are."""

    kind: int
    tick: int
    actor: int
    target: int
    place: Vector2
    amount: int

    @property
    def seed(self) -> int:
        return self.tick + 7 * self.actor

    def age(self, time: float) -> float:
        return max(time - self.tick / TICKS_PER_SECOND, 0)


@dataclass(frozen=True)
class Look:
    """One part of an effect. `draw` is also given its progress, from 0 to 1."""

    kind: int
    seconds: float
    draw: Callable[[Viewport, Moment, Effect, float], None]
    amount: int | None = None  # if only for one gun, or one kind of robot
    delay: float = 0


def effects_of(events: Events) -> Iterator[Effect]:
    for _, tick, kind, actor, target, x, y, amount in events.table.T.tolist():
        yield Effect(kind, tick, actor, target, place_of(x, y), amount)


def draw(stage: Viewport, moment: Moment, effects: list[Effect], looks: tuple[Look, ...]) -> None:
    for effect in effects:
        for look in looks:
            if look.kind == effect.kind and look.amount in (None, effect.amount):
                progress = (effect.age(moment.time) - look.delay) / look.seconds
                if 0 <= progress < 1:
                    look.draw(stage, moment, effect, progress)
