"""Small pictures centred on each seat: the `pixels` observation."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import pygame
from pygame import Vector2

from ...sim import Scene
from ..colours import BAD, BLACK
from . import lights, palette, robots, shapes, team
from .moment import Moment
from .seat_stage import SeatStage

TILES_ACROSS = 6
_STAGES_KEPT = 256  # so that a batch of many levels does not build each again at every step
_GAUGE_HEIGHT = 3  # pixels


class Stages:
    """The stages of the levels seen lately."""

    def __init__(self) -> None:
        self._kept: dict[tuple[object, ...], SeatStage] = {}

    def get(self, scene: Scene, side: int) -> SeatStage:
        """One on which `side` pixels span `TILES_ACROSS` tiles."""
        rows = len(scene["walls"])
        key = side, rows, *(scene[name].tobytes() for name in ("walls", "start", "exit"))
        if key not in self._kept:
            if len(self._kept) == _STAGES_KEPT:
                del self._kept[next(iter(self._kept))]
            self._kept[key] = SeatStage(scene, side // TILES_ACROSS)
        return self._kept[key]


def paint(stage: SeatStage, moment: Moment, canvases: Mapping[int, pygame.Surface]) -> None:
    side = next(iter(canvases.values())).width
    near = _near_seats(moment, list(canvases), side / 2 / stage.scale)
    stage.clear()
    lights.shine(stage, near)
    shapes.EXIT.stamp(stage.canvas, stage.to_pixels(near.exit), stage.scale)
    team.draw_ground(stage, near)
    robots.draw(stage, near)
    robots.draw_attacks(stage, near)
    team.draw(stage, near)
    team.draw_gauges(stage, near)
    for seat, canvas in canvases.items():
        _crop(stage, moment, seat, canvas)


def _near_seats(moment: Moment, seats: Sequence[int], reach: float) -> Moment:
    """Without the robots that can leave no trace within `reach` of a seat on either axis."""
    eyes = [moment.players[seat].place for seat in seats]

    def shows(place: Vector2, trace: float) -> bool:
        return any(max(abs(place.x - eye.x), abs(place.y - eye.y)) <= reach + trace for eye in eyes)

    least = max(moment.lantern_light_radius, 150)  # covers a body's glow, and a charge's ring
    showing = [
        robot
        for robot in moment.robots
        if shows(robot.place, max(robot.sight_range, robot.attack_range, least))
        or shows(robot.mark, least)
    ]
    return replace(moment, robots=showing)


def _crop(stage: SeatStage, moment: Moment, seat: int, canvas: pygame.Surface) -> None:
    """The stage around one seat, over gauges of its hearts (left) and of the calm (right)."""
    player = moment.players[seat]
    canvas.fill(BLACK)
    canvas.blit(stage.canvas, Vector2(canvas.get_rect().center) - round(player.place * stage.scale))
    half, top = canvas.width // 2, canvas.height - _GAUGE_HEIGHT
    canvas.fill(BLACK, (0, top, canvas.width, _GAUGE_HEIGHT))
    canvas.fill(
        BAD, (0, top, round((half - 2) * player.hearts / moment.full_hearts), _GAUGE_HEIGHT)
    )
    canvas.fill(
        palette.calm_colour(moment.calm), (half, top, round(half * moment.calm), _GAUGE_HEIGHT)
    )
