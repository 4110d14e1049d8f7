"""Announced attacks, each in the shape that it will hit, which fills as its time runs out."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Vector2

from ...sim.geometry import UNITS_PER_PIXEL
from ...sim.guild import Mode
from ...sim.guild.codes import Shape
from ...sim.guild.tables import ABILITIES
from ..colours import Colour
from . import palette
from .moment import Enemy, Moment
from .routes import Floor, cell_of
from .stage import Stage, arc, heading_of

_AREA, _FILL, _EDGE = 44, 104, 230  # opacities
_THINNEST = 3  # pixels to each side of a lane
_STRIDE = 12  # pixels between two looks for a wall


class Zone(NamedTuple):
    """Two outlines on the canvas: all that will be hit, and as much of it as the time has run."""

    whole: list[Vector2]
    filled: list[Vector2]
    colour: Colour


def progress_of(moment: Moment, enemy: Enemy) -> float:
    windup = int(moment.scene["ability_windup"][enemy.slot])
    if enemy.mode != Mode.WINDING_UP or not windup:
        return 1
    return max(1 - (enemy.busy_for + moment.lag * (enemy.busy_for > 0)) / windup, 0)


def draw(stage: Stage, moment: Moment, enemies: Sequence[Enemy]) -> None:
    """All go on one sheet first, so that many together hide no more of the floor than one."""
    warning = (enemy for enemy in enemies if enemy.mode in (Mode.WINDING_UP, Mode.FLYING))
    zones = [zone for enemy in warning for zone in _zones(stage, moment, enemy)]
    if not zones:
        return
    sheet, width = _sheet(stage.canvas.size), stage.width(1.4)
    boxes = [pygame.draw.polygon(sheet, (*zone.colour, _AREA), zone.whole) for zone in zones]
    for zone in zones:
        pygame.draw.polygon(sheet, (*zone.colour, _FILL), zone.filled)
    for zone in zones:
        pygame.draw.lines(sheet, (*zone.colour, _EDGE), True, zone.whole, width)
    used = Rect(boxes[0].unionall(boxes)).inflate(4 * width, 4 * width).clip(sheet.get_rect())
    stage.canvas.blit(sheet, used, used)
    sheet.fill(0, used)


def _zones(stage: Stage, moment: Moment, enemy: Enemy) -> Iterator[Zone]:
    shape, radius, degrees, length, count = (
        int(moment.scene[f"ability_{name}"][enemy.slot])
        for name in ("shape", "radius", "arc", "length", "count")
    )
    reach, span = radius / UNITS_PER_PIXEL, length / UNITS_PER_PIXEL
    progress, colour = progress_of(moment, enemy), palette.WARNINGS[enemy.ability]
    heading, scale = heading_of(enemy.aim - enemy.place), stage.scale

    def sector(place: Vector2, size: float, angle: int, share: float) -> Zone:
        centre = stage.at(place)
        points = [point.rotate(heading) for point in _sector(size * scale, angle)]
        return Zone([centre + p for p in points], [centre + p * share for p in points], colour)

    def lane(bearing: float, run: float) -> Zone:
        start, way = stage.at(enemy.place), Vector2(run * scale, 0).rotate(bearing)
        cap = [p.rotate(bearing) for p in _cap(max(reach, _THINNEST) * scale)]
        back = [start - point for point in cap]
        whole, filled = ([start + way * share + p for p in cap] + back for share in (1, progress))
        return Zone(whole, filled, colour)

    if shape in (Shape.STRIKE, Shape.RALLY):
        yield sector(enemy.place, reach, degrees, progress if shape == Shape.STRIKE else 0.15)
    elif shape in (Shape.BLAST, Shape.DIVE):
        yield sector(enemy.aim, reach, 360, progress)
    elif shape == Shape.BLINK:  # where it will come out is not yet decided
        yield sector(enemy.place, 2 * enemy.radius, 360, progress)
    elif shape == Shape.DASH:  # it slides along a wall, so none cuts its lane short
        yield lane(heading, span)
    else:
        for bearing in _bearings(heading, degrees, count):
            pierces = ABILITIES[enemy.ability].pierces
            yield lane(
                bearing, span if pierces else _run(moment.floor, *enemy.place, bearing, span)
            )


def _bearings(heading: float, degrees: int, count: int) -> list[float]:
    if degrees == 360:
        return [heading + 360 * number / count for number in range(count)]
    return [heading + degrees * (n - (count - 1) / 2) / max(count - 1, 1) for n in range(count)]


@lru_cache(maxsize=1024)
def _run(floor: Floor, x: float, y: float, bearing: float, most: float) -> float:
    """How far a bolt flies before it meets a wall."""
    start, way = Vector2(x, y), Vector2(1, 0).rotate(bearing)
    looks = range(_STRIDE, int(most), _STRIDE)
    return next((run for run in looks if not floor.has(cell_of(start + way * run))), most)


@lru_cache(maxsize=128)
def _sector(radius: float, degrees: int) -> list[Vector2]:
    return [*arc(radius, 0, degrees), *[Vector2()] * (degrees < 360)]


@lru_cache(maxsize=32)
def _cap(radius: float) -> list[Vector2]:
    return arc(radius, 0, 180)


@lru_cache(maxsize=2)
def _sheet(size: tuple[int, int]) -> pygame.Surface:
    """Clear between uses."""
    return pygame.Surface(size, pygame.SRCALPHA)
