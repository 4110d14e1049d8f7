"""What events leave on the screen for a moment: beams, arcs, sparks and rings."""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from pygame import Vector2

from ...sim import Events
from ...sim.geometry import TICKS_PER_SECOND
from ...sim.stealth import Event
from ..colours import ACCENT, BAD, GOOD, WHITE, Colour, dim, mix
from . import palette
from .moment import Moment, place_of
from .stage import Stage


@dataclass(frozen=True)
class Effect:
    """An event that shows. `Event` says what its actor, target and amount are."""

    kind: int
    time: float
    actor: int
    target: int
    place: Vector2
    amount: int

    def progress(self, time: float) -> float:
        """From 0 as it begins to 1 when it is gone."""
        return max(time - self.time, 0) / _LOOKS[self.kind][0]


Look = Callable[[Stage, Moment, Effect, float], None]  # the last is the progress


def effects_of(events: Events) -> Iterator[Effect]:
    for _, tick, kind, actor, target, x, y, amount in events.table.T.tolist():
        if kind in _LOOKS:
            yield Effect(kind, tick / TICKS_PER_SECOND, actor, target, place_of(x, y), amount)


def draw(stage: Stage, moment: Moment, effects: list[Effect]) -> None:
    for effect in effects:
        if (progress := effect.progress(moment.time)) < 1:
            _LOOKS[effect.kind][1](stage, moment, effect, progress)


def _beam(stage: Stage, moment: Moment, shot: Effect, progress: float) -> None:
    shooter, colour = moment.players[shot.actor], palette.ITEMS[shot.amount]
    muzzle = shooter.place.move_towards(shot.place, moment.player_radius * stage.zoom)
    target = moment.robots[shot.target].place
    stage.line(muzzle, target, colour, 6 * (1 - progress))
    stage.line(muzzle, target, mix(WHITE, colour, progress), 1.5)
    stage.glow(target, 34 * stage.zoom, dim(colour, 1 - progress))


def _arc(stage: Stage, moment: Moment, strike: Effect, progress: float) -> None:
    robot = moment.robots[strike.actor]
    start, luck = robot.ahead(robot.size * 0.7 * stage.zoom), random.Random(int(moment.time * 15))
    across = (strike.place - start).rotate(90) * 0.12
    kinks = [
        start.lerp(strike.place, kink / 7) + across * luck.uniform(0.2, 1) * (-1) ** kink
        for kink in range(1, 7)
    ]
    stage.glow(strike.place, moment.lightning_radius * 2, dim(palette.SPARK, 1 - progress))
    for colour, width in ((palette.ROBOTS[robot.kind], 6), (WHITE, 2.5)):
        for ends in pairwise([start, *kinks, strike.place]):
            stage.line(*ends, colour, width * (1 - 0.7 * progress))


def _sparks(colour: Colour | None = None) -> Look:
    """Flecks that fly apart, in a colour or else in that of the gun."""

    def look(stage: Stage, moment: Moment, effect: Effect, progress: float) -> None:
        fleck = mix(colour or palette.ITEMS[effect.amount], WHITE, 0.2)
        for number in range(10):
            distance = (16 + (30 + 14 * (number % 2)) * _eased(progress)) * stage.zoom
            place = effect.place + Vector2(distance, 0).rotate(36 * number + 50 * effect.time)
            stage.circle(place, 4.5 * (1 - progress) * stage.zoom, fleck)

    return look


def _ripple(colour: Colour, radius: float) -> Look:
    def look(stage: Stage, moment: Moment, effect: Effect, progress: float) -> None:
        spread = (16 + radius * _eased(progress)) * stage.zoom
        stage.circle(effect.place, spread, dim(colour, 1 - 0.7 * progress), 5 * (1 - progress))

    return look


def _eased(progress: float) -> float:
    return 1 - (1 - progress) ** 2


# For each kind of event that shows: for how many seconds, and how.
_LOOKS: dict[int, tuple[float, Look]] = {
    Event.SHOT: (0.22, _beam),
    Event.LIGHTNING: (0.3, _arc),
    Event.DESTROYED: (0.5, _sparks()),
    Event.DISABLED: (0.5, _sparks()),
    Event.HURT: (0.4, _sparks(BAD)),
    Event.PICKED_UP: (0.3, _ripple(ACCENT, 22)),
    Event.SWAPPED: (0.4, _ripple(ACCENT, 44)),
    Event.REVIVED: (0.5, _ripple(GOOD, 44)),
    Event.WON: (0.9, _ripple(GOOD, 170)),
    Event.LOST: (0.9, _ripple(BAD, 170)),
}
