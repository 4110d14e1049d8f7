"""How bites, lightning and wounds look, and the team's good and bad news."""

from collections.abc import Callable

from pygame import Vector2

from ...sim.stealth import Event, Kind
from ..colours import ACCENT, BAD, GOOD, WHITE, Colour, dim, mix
from ..particles import bolt, burst, eased
from . import palette, props, shapes
from .effects import Effect, Look
from .moment import Moment
from .viewport import Viewport

Drawing = Callable[[Viewport, Moment, Effect, float], None]


def wave(colour: Colour, radius: float) -> Drawing:
    """A ring of light that spreads."""

    def draw(stage: Viewport, moment: Moment, effect: Effect, progress: float) -> None:
        spread = (16 + radius * eased(progress)) * stage.zoom
        stage.glow(effect.place, spread, dim(colour, 1 - progress), "wave")

    return draw


def flecks(colour: Colour, reach: float) -> Drawing:
    """Drops that fly apart and fall."""

    def draw(stage: Viewport, moment: Moment, effect: Effect, progress: float) -> None:
        for offset, age, luck in burst(effect.seed, 12, progress):
            place = effect.place + (offset * reach + Vector2(0, 14 * age**2)) * stage.zoom
            radius = (2.5 + 3 * luck) * (1 - age) * stage.zoom
            stage.circle(place, radius, mix(colour, WHITE, 0.4 * luck))

    return draw


def sparks(colour: Colour, reach: float, count: int) -> Drawing:
    """Streaks that fly apart, white hot at first."""

    def draw(stage: Viewport, moment: Moment, effect: Effect, progress: float) -> None:
        for offset, age, _ in burst(effect.seed + 1, count, progress):
            tip = offset * reach * stage.zoom
            ends = effect.place + tip * (0.6 + 0.4 * age), effect.place + tip
            stage.path(ends, mix(WHITE, colour, min(3 * age, 1)), 3 * (1 - age))

    return draw


def _confetti(stage: Viewport, moment: Moment, win: Effect, progress: float) -> None:
    for number, (offset, age, luck) in enumerate(burst(win.seed, 44, progress)):
        place = win.place + (offset * 190 + Vector2(0, 50 * age**2)) * stage.zoom
        half = Vector2(6 * (1 - age**3) * stage.zoom, 0).rotate(900 * luck * (1 + age))
        stage.path((place - half, place + half), palette.PLAYERS[number % 4], 4 * (1 - age**3))


def _lightning(stage: Viewport, moment: Moment, strike: Effect, progress: float) -> None:
    robot, seed = moment.robots[strike.actor], moment.flicker(15) % 16
    arc = bolt(seed, robot.ahead(robot.size * 0.7 * stage.zoom), strike.place, 6)
    blue, strength = palette.ROBOTS[robot.kind], (1 - progress) * (1 if moment.flashes else 0.4)
    stage.glow(strike.place, moment.lightning_radius * 2.6, dim(palette.SPARK, strength))
    for kink in arc:
        stage.glow(kink, 30 * stage.zoom, dim(blue, 0.7 * strength))
    for colour, width in ((blue, 6), (WHITE, 2.5)):
        stage.path(arc, colour, width * (1 - 0.7 * progress))


def _scorch(stage: Viewport, moment: Moment, strike: Effect, progress: float) -> None:
    size = moment.lightning_radius / 18 / stage.zoom
    stage.figure(props.SHADOW, strike.place, size=size, opacity=1 - progress)


def _bite(stage: Viewport, moment: Moment, bite: Effect, progress: float) -> None:
    """Jaws snap shut on the player."""
    gap = Vector2(0, 7 + 22 * (1 - eased(2.5 * progress))) * stage.zoom
    place, opacity = moment.players[bite.target].place, min(3 * (1 - progress), 1)
    stage.figure(props.FANGS, place - gap, opacity=opacity)
    stage.figure(props.FANGS, place + gap, heading=180, opacity=opacity)


def _heart(stage: Viewport, moment: Moment, effect: Effect, progress: float) -> None:
    """It floats up from a player: a whole one that is won back, or a broken one."""
    if effect.amount:
        art = shapes.heart(is_full=True) if effect.kind == Event.REVIVED else props.BROKEN_HEART
        place = effect.place - Vector2(0, 34 + 36 * eased(progress)) * stage.zoom
        stage.figure(art, place, size=1.25, opacity=min(3 * (1 - progress), 1))


def _startle(stage: Viewport, moment: Moment, sighting: Effect, progress: float) -> None:
    """A robot's eyes flare as it spots someone."""
    robot = moment.robots[sighting.actor]
    flare = dim(mix(palette.ROBOTS[robot.kind], WHITE, 0.4), (1 - progress) * moment.flashes)
    stage.glow(robot.ahead(0.3 * robot.size * stage.zoom), 34 * stage.zoom, flare)


ON_THE_FLOOR = (Look(Event.LIGHTNING, 1.6, _scorch),)
IN_THE_AIR = (
    Look(Event.SPOTTED, 0.35, _startle),
    Look(Event.ATTACKED, 0.3, _bite, Kind.SPIDER),
    Look(Event.LIGHTNING, 0.3, _lightning),
    Look(Event.LIGHTNING, 0.4, sparks(palette.SPARK, 56, 10)),
    Look(Event.REIGNITED, 0.5, sparks(palette.ROBOTS[Kind.FLAME], 60, 12)),
    Look(Event.HURT, 0.4, sparks(BAD, 70, 12)),
    Look(Event.HURT, 0.9, _heart),
    Look(Event.DOWNED, 0.7, wave(BAD, 80)),
    Look(Event.PICKED_UP, 0.35, wave(ACCENT, 26)),
    Look(Event.SWAPPED, 0.5, wave(ACCENT, 54)),
    Look(Event.SWAPPED, 0.5, sparks(ACCENT, 56, 8)),
    Look(Event.REVIVED, 0.6, wave(GOOD, 60)),
    Look(Event.REVIVED, 0.9, _heart),
    Look(Event.WON, 0.9, wave(GOOD, 170)),
    Look(Event.WON, 0.95, _confetti),
    Look(Event.LOST, 0.9, wave(BAD, 170)),
)
