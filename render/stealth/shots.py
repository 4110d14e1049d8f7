"""How each gun's shot looks, and what it does to a robot: goo, sparks and steam."""

from pygame import Vector2

from ...sim.stealth import Event, Item
from ..colours import WHITE, dim, mix
from ..particles import bolt, burst, eased
from . import palette, props
from .blows import flecks, sparks, wave
from .effects import LONGEST_SECONDS, Effect, Look
from .moment import Moment
from .viewport import Viewport

_GOO, _EMP, _WATER = palette.ITEMS[:3]
_FLIGHT_SECONDS = 0.1  # the rules' shots land at once, so this is only long enough to be seen


def _ends(stage: Viewport, moment: Moment, shot: Effect) -> tuple[Vector2, Vector2]:
    shooter, target = moment.players[shot.actor].place, moment.robots[shot.target].place
    return shooter.move_towards(target, (moment.player_radius + 12) * stage.zoom), target


def _muzzle(stage: Viewport, moment: Moment, shot: Effect, progress: float) -> None:
    colour = dim(palette.ITEMS[shot.amount], (1 - progress) * (1 if moment.flashes else 0.4))
    stage.glow(_ends(stage, moment, shot)[0], 34 * stage.zoom, colour)


def _blob(stage: Viewport, moment: Moment, shot: Effect, progress: float) -> None:
    """It flies, and the string of goo behind it breaks into beads."""
    start, end = _ends(stage, moment, shot)
    flown = min(0.2 + 2 * progress, 1)
    for bead in range(1, 8):
        size = (2 + bead % 3) * (1 - progress)
        stage.circle(start.lerp(end, flown * bead / 8), size * stage.zoom, _GOO)
    if flown < 1:
        heading = (end - start).as_polar()[1]
        stage.figure(props.blob(_GOO), start.lerp(end, flown), heading=heading)


def _pulse(stage: Viewport, moment: Moment, shot: Effect, progress: float) -> None:
    """A straight ray through rings, unlike a shock-bot's lightning."""
    start, end = _ends(stage, moment, shot)
    stage.line(start, end, _EMP, 6 * (1 - progress))
    stage.line(start, end, mix(WHITE, _EMP, progress), 2 * (1 - progress))
    for ring in range(1, 5):
        radius = (4 + 2.5 * ring + 10 * progress) * stage.zoom
        colour = dim(mix(_EMP, WHITE, 0.3), 1 - progress)
        stage.glow(start.lerp(end, (ring + progress) / 5), radius, colour, "wave")


def _jet(stage: Viewport, moment: Moment, shot: Effect, progress: float) -> None:
    start, end = _ends(stage, moment, shot)
    tail, across = start.lerp(end, progress**2), (end - start).rotate(90) * 0.09
    stage.line(tail, end, _WATER, 5 * (1 - progress))
    for offset, age, luck in burst(shot.seed, 16, progress):
        along = min(luck + 0.5 * age, 1)
        place = start.lerp(end, along) + across * along * (offset.y + 0.4 * (-1) ** int(99 * luck))
        stage.circle(place, 3.4 * (1 - age) * stage.zoom, mix(_WATER, WHITE, 0.6 * luck))


def _stain(stage: Viewport, moment: Moment, shot: Effect, progress: float) -> None:
    colour = _GOO if shot.amount == Item.GOO else dim(_WATER, 0.5)
    size, fade = 0.4 + 0.6 * eased(10 * progress), min(2 * (1 - progress), 0.8)
    stage.figure(
        props.splat(colour), shot.place, size=size, heading=shot.seed % 4 * 90, opacity=fade
    )


def _short_circuit(stage: Viewport, moment: Moment, hit: Effect, progress: float) -> None:
    place, seed = moment.robots[hit.target].place, moment.flicker(15) % 16
    for offset, _, _ in burst(seed, 4, 0.5):
        arc = bolt(seed, place + offset * 12 * stage.zoom, place + offset * 52 * stage.zoom, 3)
        stage.path(arc, mix(WHITE, _EMP, progress), 2 * (1 - progress))


def _cloud(stage: Viewport, moment: Moment, hit: Effect, progress: float) -> None:
    art = props.STEAM if hit.amount == Item.WATER else props.SMOKE
    for offset, age, luck in burst(hit.seed, 11 if art is props.STEAM else 6, progress):
        place = hit.place + (offset * 48 + Vector2(0, -34 * age)) * stage.zoom
        size = 0.5 + (0.4 + 0.3 * luck) * eased(age)
        stage.figure(art, place, size=size, opacity=min(12 * age, 1 - age))


_STAIN_SECONDS = LONGEST_SECONDS - _FLIGHT_SECONDS
ON_THE_FLOOR = (
    Look(Event.SHOT, _STAIN_SECONDS, _stain, Item.GOO, _FLIGHT_SECONDS),
    Look(Event.SHOT, _STAIN_SECONDS, _stain, Item.WATER, _FLIGHT_SECONDS),
)
IN_THE_AIR = (
    Look(Event.SHOT, 0.15, _muzzle),
    Look(Event.SHOT, 0.25, _blob, Item.GOO),
    Look(Event.SHOT, 0.45, flecks(_GOO, 44), Item.GOO, _FLIGHT_SECONDS),
    Look(Event.SHOT, 0.26, _pulse, Item.EMP),
    Look(Event.SHOT, 0.3, sparks(palette.SPARK, 44, 8), Item.EMP),
    Look(Event.SHOT, 0.3, _jet, Item.WATER),
    Look(Event.SHOT, 0.4, flecks(_WATER, 46), Item.WATER),
    Look(Event.DESTROYED, 0.6, wave(_GOO, 90), Item.GOO),
    Look(Event.DESTROYED, 1.1, _cloud, Item.EMP, 0.2),
    Look(Event.DESTROYED, 0.45, wave(_EMP, 80), Item.EMP),
    Look(Event.DESTROYED, 0.55, _short_circuit, Item.EMP),
    Look(Event.DESTROYED, 0.7, sparks((255, 235, 170), 95, 18), Item.EMP),
    Look(Event.DISABLED, 1.3, _cloud),
)
