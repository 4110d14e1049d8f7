"""What can be laid over a replay to study it: cones, routes and the robots' states."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import pygame
from pygame import FRect, Vector2

from ...levels.stealth.floor import beside, steps_from
from ...sim import Replay
from ...sim.arrays import Ints
from ...sim.geometry import TICKS_PER_SECOND, UNITS_PER_PIXEL
from ...sim.stealth import Kind, Mode
from .. import text
from ..colours import ACCENT, BAD, GOOD, INK, MUTED, NIGHT, WHITE, Colour, dim, mix
from ..page import Page
from . import palette
from .moment import Moment, Robot
from .viewport import Viewport

CONES, ROUTES, STATES = NAMES = ("Cones", "Routes", "States")

_TRAIL_SECONDS, _PLAYER_SECONDS, _ROBOT_SECONDS = 6, 4, 3
_STRIDE = 3  # ticks between the points of a route
_STATES = {
    Mode.PATROL: ("Patrolling", INK),
    Mode.INVESTIGATING: ("Searching", ACCENT),
    Mode.ALERT: ("Chasing", BAD),
    Mode.DISABLED: ("Doused", MUTED),
    Mode.REIGNITING: ("Reigniting", ACCENT),
}
_ATTACKS = ("Biting", "Charging", "Burning")  # by kind


def draw_cones(stage: Viewport, moment: Moment) -> None:
    """A line round all that a robot sees, and a dashed one as far as it can attack."""
    for robot in moment.robots:
        reach = max(robot.sight_range, robot.attack_range)
        if robot.mode > Mode.ATTACKING or not stage.frame.shows(robot.place, reach):
            continue
        cone = stage.sight.fan(robot.place, robot.sight_range, robot.heading, robot.sight_spread)
        stage.path([*cone, robot.place], mix(palette.ROBOTS[robot.kind], WHITE, 0.45), 1.5)
        spread = (360, robot.sight_spread, moment.burst_spread)[robot.kind]
        edge = stage.sight.fan(robot.place, robot.attack_range, robot.heading, spread)[1:]
        stride = 3 if robot.kind == Kind.SPIDER else 1
        for dash in list(pairwise(edge[::stride]))[::2]:
            stage.path(dash, WHITE, 2)


def draw_states(stage: Viewport, moment: Moment) -> None:
    size = round(pygame.math.clamp(min(stage.canvas.size) / 45, 14, 26))
    taken: list[FRect] = []
    for robot in moment.robots:
        if (robot.mode == Mode.DEAD and not robot.is_lantern) or not stage.frame.shows(robot.place):
            continue
        words, colour = _state_of(robot)
        label = text.line(words, size, colour, 20 * size)
        below = stage.to_pixels(robot.place + Vector2(0, robot.size / 2 + 12) * stage.zoom)
        plate = label.get_frect(midtop=round(below)).inflate(size / 2, 4)
        while plate.collidelist(taken) >= 0:
            plate.y += plate.height
        taken.append(plate)
        Page(stage.canvas, 1).panel(plate, NIGHT, radius=size / 4)
        stage.canvas.blit(label, label.get_rect(center=plate.center))


def _state_of(robot: Robot) -> tuple[str, Colour]:
    if robot.is_lantern:
        return "Lantern", MUTED
    if robot.mode == Mode.ATTACKING:
        return _ATTACKS[robot.kind], BAD
    if robot.is_confused and robot.mode < Mode.ATTACKING:
        return "Stalled", MUTED
    return _STATES[robot.mode]


class WayOut:
    """The shortest way to the exit of one level."""

    def __init__(self, stage: Viewport, exit_place: Vector2) -> None:
        self._stage = stage
        floor = {(x, y) for y, x in np.argwhere(~stage.sight.walls).tolist()}
        self._steps = steps_from(self._cell_of(exit_place), floor)

    def draw(self, start: Vector2) -> None:
        """Arrowheads from tile to tile."""
        stage, steps, cell = self._stage, self._steps, self._cell_of(start)
        while steps.get(cell):
            onward = next(near for near in beside(cell) if steps.get(near) == steps[cell] - 1)
            way = Vector2(onward) - cell
            for along in (0, 0.5):
                tip = (Vector2(cell) + Vector2(0.5) + way * along) * stage.tile
                left, right = (tip + way.rotate(turn) * 11 * stage.zoom for turn in (-140, 140))
                stage.path((left, tip, right), GOOD, 3)
            cell = onward

    def _cell_of(self, place: Vector2) -> tuple[int, int]:
        return int(place.x // self._stage.tile), int(place.y // self._stage.tile)


class Tracks:
    """Where everybody is at every tick of a replay."""

    def __init__(self, replay: Replay) -> None:
        self._first_tick = replay.first_tick
        self._players, self._robots = (replay.series(f"{who}_place") for who in ("player", "robot"))

    def draw(self, stage: Viewport, moment: Moment) -> None:
        """Lines where the players have been, and dots where they and the robots go next."""
        now = round(moment.clock * TICKS_PER_SECOND) - self._first_tick
        for number, robot in enumerate(moment.robots):
            ahead = _stretch(self._robots[:, number], now, _ROBOT_SECONDS)
            _dots(stage, ahead, mix(palette.ROBOTS[robot.kind], WHITE, 0.25))
        for player in moment.players:
            track, colour = self._players[:, player.seat], palette.PLAYERS[player.seat]
            trail = [*_stretch(track, now, -_TRAIL_SECONDS), player.place]
            stage.path(trail, dim(colour, 0.75), 2)
            _dots(stage, _stretch(track, now, _PLAYER_SECONDS), colour)


def _stretch(track: Ints, now: int, seconds: float) -> list[Vector2]:
    """The places within some seconds of now, at ticks that do not shift as time passes."""
    start, end = sorted((now, max(round(now + seconds * TICKS_PER_SECOND), 0)))
    places = track[:, start + -start % _STRIDE : end : _STRIDE] / UNITS_PER_PIXEL
    return [Vector2(place) for place in places.T.tolist()]


def _dots(stage: Viewport, places: Sequence[Vector2], colour: Colour) -> None:
    for place in places:
        if stage.frame.shows(place):
            stage.circle(place, 2.6 * stage.zoom, colour)
