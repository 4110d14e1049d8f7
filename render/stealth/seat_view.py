"""Small pictures centred on each seat: the `pixels` observation."""

from collections.abc import Sequence
from dataclasses import replace

import pygame
from pygame import Vector2

from ...sim import Scene
from ..colours import BAD, BLACK
from . import palette
from .moment import Moment
from .stage import Stage

TILES_ACROSS = 6
_STAGES_KEPT = 256  # so that a batch of many levels does not build each again at every step
_MOST_ZOOM = 1.25  # any more, and a crowd would hide itself
_GAUGE_HEIGHT = 3  # pixels


class Stages:
    """The stages of the levels seen lately."""

    def __init__(self) -> None:
        self._kept: dict[tuple[object, ...], Stage] = {}

    def get(self, scene: Scene, side: int) -> Stage:
        """One on which `side` pixels span `TILES_ACROSS` tiles."""
        rows, columns = scene["walls"].shape
        key = side, rows, *(scene[name].tobytes() for name in ("walls", "start", "exit"))
        if key not in self._kept:
            if len(self._kept) == _STAGES_KEPT:
                del self._kept[next(iter(self._kept))]
            tile = side // TILES_ACROSS
            self._kept[key] = Stage(scene, (columns * tile, rows * tile), _MOST_ZOOM)
        return self._kept[key]


def near_seats(moment: Moment, seats: Sequence[int], reach: float) -> Moment:
    """Without the robots that can leave no trace within `reach` of a seat on either axis."""
    eyes = [moment.players[seat].place for seat in seats]

    def shows(place: Vector2, trace: float) -> bool:
        return any(max(abs(place.x - eye.x), abs(place.y - eye.y)) <= reach + trace for eye in eyes)

    least = max(moment.lantern_light_radius, 150)  # covers a body's glow, and a charge's ring
    robots = [
        robot
        for robot in moment.robots
        if shows(robot.place, max(robot.sight_range, robot.attack_range, least))
        or shows(robot.mark, least)
    ]
    return replace(moment, robots=robots)


def crop(stage: Stage, moment: Moment, seat: int, canvas: pygame.Surface) -> None:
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
