"""Announced attacks, each in the shape that it will hit, which fills as its time runs out."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Vector2

from ...sim.geometry import UNITS_PER_PIXEL
from ...sim.guild import Mode
from ...sim.guild.codes import Shape
from ...sim.guild.tables import ABILITIES
from ..colours import Colour, dim
from . import palette
from .moment import Enemy, Moment
from .routes import Floor, cell_of
from .stage import Stage, arc, heading_of

_AREA, _FILL = 52, 128  # opacities
_THINNEST = 3  # pixels to each side of a lane
_STRIDE = 16  # pixels between two looks for a wall
_MOST_FILLED = 14  # zones; in a crowd, the further ones are only outlined
_MOST_SHOWN = 32  # enemies' warnings; more would be a tangle in which none can be read
_FIGURES = "shape", "radius", "arc", "length", "count"


class Zone(NamedTuple):
    """An outline in the canvas's pixels, from the threat's own place."""

    still: list[Vector2]
    growing: list[Vector2]  # these move as it fills: along `way`, or else out from the place
    way: Vector2 | None = None

    def points(self, place: Vector2, share: float) -> list[Vector2]:
        if self.way is None:
            return [place + point * share for point in (*self.growing, *self.still)]
        tip = place + self.way * share
        return [tip + point for point in self.growing] + [place + point for point in self.still]


def progress_of(moment: Moment, enemy: Enemy) -> float:
    windup = int(moment.scene["ability_windup"][enemy.slot])
    if enemy.mode != Mode.WINDING_UP or not windup:
        return 1
    return max(1 - (enemy.busy_for + moment.lag * (enemy.busy_for > 0)) / windup, 0)


def draw(stage: Stage, moment: Moment, enemies: Sequence[Enemy]) -> None:
    """They are filled on one sheet, so that many together hide no more of the floor than one."""
    warning = [enemy for enemy in enemies if enemy.mode in (Mode.WINDING_UP, Mode.FLYING)]
    warning.sort(key=lambda enemy: moment.hero.distance_squared_to(enemy.place))
    del warning[_MOST_SHOWN:]
    slots = [enemy.slot for enemy in warning]
    figures = zip(*(moment.scene[f"ability_{n}"][slots].tolist() for n in _FIGURES), strict=True)
    filled: list[tuple[list[Vector2], list[Vector2], Colour]] = []
    rays = 0
    for enemy, own in zip(warning, figures, strict=True):
        shape, colour = own[0], palette.WARNINGS[enemy.ability]
        place = stage.at(enemy.aim if shape in (Shape.BLAST, Shape.DIVE) else enemy.place)
        zones = _zones(moment.floor, stage.scale, enemy.ability, own, _stance(enemy, shape))
        share = progress_of(moment, enemy)
        if shape == Shape.BOLTS:
            _draw_rays(stage, place, zones, share, colour, is_crowded=rays > _MOST_FILLED)
            rays += len(zones)
        elif shape == Shape.RALLY:  # it does the hero no harm, so it is only a ring that spreads
            pygame.draw.lines(stage.canvas, dim(colour, 0.6), True, zones[0].points(place, 1))
            pygame.draw.lines(stage.canvas, colour, True, zones[0].points(place, share), 2)
        elif len(filled) < _MOST_FILLED:
            filled += [(zone.points(place, 1), zone.points(place, share), colour) for zone in zones]
        else:
            pygame.draw.lines(stage.canvas, colour, True, zones[0].points(place, 1))
    if not filled:
        return
    sheet = _sheet(stage.canvas.size)
    boxes = [pygame.draw.polygon(sheet, (*colour, _AREA), whole) for whole, _, colour in filled]
    for _, part, colour in filled:
        pygame.draw.polygon(sheet, (*colour, _FILL), part)
    used = boxes[0].unionall(boxes).inflate(4, 4).clip(sheet.get_rect())
    stage.canvas.blit(sheet, used, used)
    sheet.fill(0, used)
    for whole, _, colour in filled:
        pygame.draw.lines(stage.canvas, colour, True, whole, stage.width(1.6))


def _draw_rays(
    stage: Stage,
    place: Vector2,
    zones: Sequence[Zone],
    share: float,
    colour: Colour,
    *,
    is_crowded: bool,
) -> None:
    """A bolt's lane is outlined, and a line runs along it. In a crowd the lane is a line too."""
    canvas, faint = stage.canvas, dim(colour, 0.75)
    ways = [zone.way for zone in zones if zone.way is not None]
    if is_crowded:
        pygame.draw.lines(canvas, faint, False, [p for way in ways for p in (place, place + way)])
        return
    for zone, way in zip(zones, ways, strict=True):
        pygame.draw.lines(canvas, colour, True, zone.points(place, 1))
        pygame.draw.line(canvas, colour, place, place + way * share, stage.width(4))


def _stance(enemy: Enemy, shape: int) -> tuple[float, float, float, float]:
    """As much of its place, heading and size as its zones depend on, which stays as it winds up."""
    x, y = round(enemy.place) if shape == Shape.BOLTS else (0, 0)
    has_heading = shape in (Shape.STRIKE, Shape.BOLTS, Shape.DASH)
    return x, y, has_heading * round(heading_of(enemy.aim - enemy.place), 1), enemy.radius


@lru_cache(maxsize=512)
def _zones(
    floor: Floor,
    scale: float,
    ability: int,
    figures: tuple[int, ...],
    stance: tuple[float, float, float, float],
) -> list[Zone]:
    (shape, radius, degrees, length, count), (x, y, heading, size) = figures, stance
    reach, span = radius / UNITS_PER_PIXEL, length / UNITS_PER_PIXEL

    def lane(bearing: float, run: float) -> Zone:
        cap = arc(max(reach, _THINNEST) * scale, bearing, 180)
        return Zone([-point for point in cap], cap, Vector2(run * scale, 0).rotate(bearing))

    if shape == Shape.DASH:  # it slides along a wall, so none cuts its lane short
        return [lane(heading, span)]
    if shape == Shape.BOLTS:
        pierces, start = ABILITIES[ability].pierces, Vector2(x, y)
        bearings = _bearings(heading, degrees, count)
        return [lane(own, span if pierces else _run(floor, start, own, span)) for own in bearings]
    if shape == Shape.BLINK:  # where it will come out is not yet decided
        reach = 2 * size
    return [Zone([Vector2()] * (degrees < 360), arc(reach * scale, heading, degrees))]


def _bearings(heading: float, degrees: int, count: int) -> list[float]:
    if degrees == 360:
        return [heading + 360 * number / count for number in range(count)]
    return [heading + degrees * (n - (count - 1) / 2) / max(count - 1, 1) for n in range(count)]


def _run(floor: Floor, start: Vector2, bearing: float, most: float) -> float:
    """How far a bolt flies before it meets a wall."""
    way, looks = Vector2(1, 0).rotate(bearing), range(_STRIDE, int(most), _STRIDE)
    return next((run for run in looks if not floor.has(cell_of(start + way * run))), most)


@lru_cache(maxsize=2)
def _sheet(size: tuple[int, int]) -> pygame.Surface:
    """Clear between uses."""
    return pygame.Surface(size, pygame.SRCALPHA)
