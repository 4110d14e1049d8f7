"""The robots, and the attacks that they have under way."""

import math

from pygame import Vector2

from ...sim.stealth import Kind, Mode
from ..art import Art
from ..colours import WHITE, Colour, dim
from ..lighting import Light
from . import costumes, palette, shapes
from .lights import power
from .moment import Moment, Robot
from .stage import Stage

_STEP_LENGTH = 14
_CHARGE_SECONDS = 0.5  # before a strike, in which the mark's ring closes
_PUFFS = 54
_FIRE: tuple[Colour, ...] = ((150, 100, 36), (150, 58, 8), (150, 30, 0), (140, 14, 0))
_FIRELIGHT: Colour = (255, 50, 0)
_SIGNS = {Mode.INVESTIGATING: shapes.SEARCHING, Mode.ALERT: shapes.ALERTED}


def draw(stage: Stage, moment: Moment) -> None:
    for robot in moment.robots:
        size = robot.size / shapes.ROBOT_SIZES[robot.kind]
        if robot.is_lantern:
            lantern = shapes.LANTERN if moment.is_plain else costumes.LANTERN
            stage.figure(lantern, robot.place, size=size)
            continue
        strength = power(robot, moment)
        is_shaking = robot.is_confused and moment.shakes
        shake = Vector2(4 * stage.zoom * math.sin(moment.time * 55) * is_shaking, 0)
        opacity = strength if robot.mode == Mode.DEAD else 1
        art = _body(robot, strength)
        art = art if moment.is_plain else costumes.robot(art, robot)
        place = robot.place + shake + Vector2(robot.act.lean) * stage.zoom
        stage.figure(art, place, size=size, heading=robot.heading, opacity=opacity)
        if sign := _SIGNS.get(robot.mode):
            if not moment.is_plain and robot.mode == Mode.ALERT:
                sign = costumes.ALARM
            stage.figure(sign, robot.place - Vector2(0, robot.size / 2 + 20) * stage.zoom)


def draw_attacks(stage: Stage, moment: Moment) -> None:
    for robot in moment.robots:
        if robot.mode == Mode.ATTACKING and robot.kind == Kind.SHOCK:
            _charge(stage, moment, robot)
        elif robot.mode == Mode.ATTACKING and robot.kind == Kind.FLAME:
            _burst(stage, moment, robot)


def shine_burst(stage: Stage, moment: Moment, robot: Robot) -> None:
    reach, spread = robot.attack_range, moment.burst_spread
    stage.shine(Light(robot.place, reach, _FIRELIGHT, robot.heading, spread))


def charge_of(robot: Robot) -> float:
    """How near a shock-bot is to its strike, from 0 to 1."""
    return 1 - min(max(robot.mode_left, 0) / _CHARGE_SECONDS, 1)


def _body(robot: Robot, strength: float) -> Art:
    if robot.kind == Kind.SPIDER:
        stride = round(math.sin((robot.place.x + 2 * robot.place.y) * math.pi / 2 / _STEP_LENGTH))
        return shapes.spider(costumes.spider_colour(robot.hits), stride)
    if robot.kind == Kind.SHOCK:
        return shapes.shock_bot()
    return shapes.flame_bot(0 if robot.mode == Mode.DISABLED else round(strength, 1))


def _charge(stage: Stage, moment: Moment, robot: Robot) -> None:
    """A spark grows between the prongs, and a ring closes on the spot that will be struck."""
    charge = charge_of(robot)
    spark, radius = robot.ahead(robot.size * 0.7 * stage.zoom), moment.lightning_radius
    stage.glow(robot.mark, radius * 1.5, dim(palette.ROBOTS[Kind.SHOCK], 0.7))
    stage.circle(robot.mark, radius, palette.SPARK, 2)
    stage.circle(robot.mark, radius * (2 - charge), dim(palette.SPARK, 0.3 + 0.7 * charge), 1)
    for quarter in range(4):
        spoke = Vector2(radius, 0).rotate(45 + 90 * quarter)
        stage.line(robot.mark + spoke * 0.6, robot.mark + spoke, palette.SPARK, 2)
    stage.glow(spark, (14 + 24 * charge) * stage.zoom, palette.SPARK)
    stage.circle(spark, (2 + 5 * charge) * stage.zoom, WHITE)


def _burst(stage: Stage, moment: Moment, robot: Robot) -> None:
    """The whole cone that burns is lit, and puffs of fire stream down it."""
    reach, spread = robot.attack_range, moment.burst_spread
    if moment.is_plain:  # elsewhere all light comes before the figures
        shine_burst(stage, moment, robot)
    puffs = []
    for puff in range(_PUFFS):
        age = (moment.time * 2.4 + puff / _PUFFS) % 1
        aside = (puff * 0.618 % 1 - 0.5) * spread * 0.8  # the golden ratio scatters them evenly
        place = robot.ahead(reach * (0.2 + 0.72 * age), aside)
        puffs.append((place, reach * (0.06 + 0.1 * age), _FIRE[int(age * len(_FIRE))]))
    stage.spray(robot.place, puffs)
