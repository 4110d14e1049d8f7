"""Warnings of attacks. Only lightning has a wind-up in the rules; the rest go by who is near."""

from itertools import pairwise

from pygame import Vector2

from ...sim.stealth import Kind, Mode
from ..colours import WHITE, Colour, dim, mix
from ..particles import bolt
from ..sightlines import Sightlines
from . import palette
from .moment import Moment, Robot
from .robots import charge_of
from .viewport import Viewport

_NOTICE = 100  # pixels beyond its reach at which a robot begins to threaten
_AHEAD = 25  # degrees beyond its cone, for one that has seen nobody yet
_PILOT: Colour = (255, 170, 50)


def threat_of(robot: Robot, moment: Moment, sight: Sightlines) -> float:
    """How near a robot is to having someone in its reach, from 0 to 1."""
    if robot.mode == Mode.ATTACKING:
        return 1
    if robot.mode > Mode.ATTACKING or robot.is_confused:
        return 0
    threat = 0.0
    for player in moment.players:
        distance, bearing = (player.place - robot.place).as_polar()
        nearness = 1 - (distance - robot.attack_range) / _NOTICE
        if player.hearts and nearness > threat:
            aside = abs((bearing - robot.heading + 180) % 360 - 180)
            is_wary = robot.mode == Mode.ALERT or aside < robot.sight_spread / 2 + _AHEAD
            if is_wary and sight.is_clear(robot.place, player.place):
                threat = min(nearness, 1)
    return threat


def draw_ground(stage: Viewport, moment: Moment) -> None:
    """Where a bite or a burst would land."""
    for robot in moment.robots:
        threat, reach = robot.act.threat, robot.attack_range
        if not threat or not stage.frame.shows(robot.place, reach + _NOTICE):
            continue
        if robot.kind == Kind.SPIDER:
            stage.glow(
                robot.place, reach + 46 * (1 - threat), dim(palette.CRY, threat**0.5), "wave"
            )
        elif robot.kind == Kind.FLAME and robot.mode != Mode.ATTACKING:
            _chevrons(stage, moment, robot)
        elif robot.kind == Kind.SHOCK and robot.mode == Mode.ATTACKING:
            _aim(stage, moment, robot)


def draw(stage: Viewport, moment: Moment) -> None:
    """A flame-bot's pilot light swells, and a shock-bot's prongs crackle."""
    for number, robot in enumerate(moment.robots):
        threat, size = robot.act.threat, robot.size * stage.zoom
        if robot.kind == Kind.FLAME and robot.mode <= Mode.ALERT:
            nozzle, swell = robot.ahead(0.72 * size), threat + 0.15 * moment.pulse(2.7)
            stage.glow(nozzle, size * (0.25 + 0.5 * swell), _PILOT)
            stage.circle(nozzle, size * (0.04 + 0.08 * swell), mix(_PILOT, WHITE, 0.7))
        elif robot.kind == Kind.SHOCK and threat:
            tips = robot.ahead(0.78 * size, -23), robot.ahead(0.78 * size, 23)
            stage.glow(robot.ahead(0.72 * size), 0.8 * size, dim(palette.ROBOTS[1], threat))
            arc = bolt(moment.flicker(15) % 16 + number, *tips, 3)
            stage.path(arc, mix(palette.ROBOTS[1], WHITE, 0.7 * threat), 1.5)


def _chevrons(stage: Viewport, moment: Moment, robot: Robot) -> None:
    """The outline of the burst, and bars that fill it from the nozzle as it becomes likelier."""
    threat, reach, spread = robot.act.threat, robot.attack_range, moment.burst_spread
    colour = mix(dim(palette.ROBOTS[Kind.FLAME], 0.7), _PILOT, threat)
    outline = stage.sight.fan(robot.place, reach, robot.heading, spread)
    stage.path([*outline, robot.place], colour, 1 + threat)
    for bar in (0.42, 0.62, 0.82):
        ends = [robot.ahead(reach * (bar - 0.07 * abs(n)), n * spread * 0.3) for n in (-1, 0, 1)]
        if threat > bar - 0.2 and all(stage.sight.is_clear(robot.place, end) for end in ends):
            stage.path(ends, colour, 3)


def _aim(stage: Viewport, moment: Moment, robot: Robot) -> None:
    """Dashes lead from the robot to its mark, which fills as it charges."""
    charge, start = charge_of(robot), robot.ahead(robot.size * 0.7 * stage.zoom)
    stage.glow(robot.mark, moment.lightning_radius * charge, palette.SPARK, "wave")
    end = robot.mark.move_towards(start, moment.lightning_radius)
    stops: list[Vector2] = [start.lerp(end, stop / 9) for stop in range(10)]
    for dash in list(pairwise(stops))[::2]:
        stage.path(dash, mix(palette.ROBOTS[Kind.SHOCK], palette.SPARK, charge), 1.5)
