"""All that lights the maze."""

import random
from collections.abc import Iterator

from ...sim.stealth import Kind, Mode
from ..colours import WHITE, dim, mix
from ..lighting import Light
from . import palette
from .moment import Moment, Robot
from .stage import Stage

_PLAYER_LIGHT = 0.3
_PATROL_LIGHT = 0.85  # a robot that is after someone shines in full
_FADE_SECONDS = 0.7
_WARMING_SECONDS = 2.0  # before a flame-bot is alight again
_FLICKERS_A_SECOND = 10


def shine(stage: Stage, moment: Moment) -> None:
    for light in _lights(stage, moment):
        stage.shine(light)


def _lights(stage: Stage, moment: Moment) -> Iterator[Light]:
    yield Light(moment.exit, moment.exit_light_radius, palette.EXIT)
    for item, place in moment.ground_items.items():
        yield Light(place, 30 * stage.zoom, dim(palette.ITEMS[item], 0.3))
    for player in moment.players:
        if player.hearts:
            colour = dim(mix(palette.PLAYERS[player.seat], WHITE, 0.7), _PLAYER_LIGHT)
            yield Light(player.place, moment.player_light_radius * stage.zoom, colour)
    for robot in moment.robots:
        colour, strength = palette.ROBOTS[robot.kind], power(robot, moment)
        if robot.is_lantern:
            yield Light(robot.place, moment.lantern_light_radius, dim(colour, 0.6))
        elif strength:
            yield Light(robot.place, robot.size * 1.2 * stage.zoom, dim(colour, 0.4 * strength))
            if robot.mode not in (Mode.DISABLED, Mode.DEAD):
                cone = dim(colour, strength * (_PATROL_LIGHT if robot.mode == Mode.PATROL else 1))
                yield Light(robot.place, robot.sight_range, cone, robot.heading, robot.sight_spread)


def power(robot: Robot, moment: Moment) -> float:
    """How alive a robot looks, from 0 to 1."""
    if robot.mode == Mode.DISABLED:
        flicker = random.Random(moment.flicker(_FLICKERS_A_SECOND)).random()
        return 0.5 * flicker if flicker > 0.5 and moment.flashes else 0
    if robot.mode == Mode.REIGNITING:
        warmth = 1 - min(robot.mode_left / _WARMING_SECONDS, 1)
        return (0.3 + 0.5 * warmth) * (0.3 + 0.7 * moment.pulse(2.5))
    if robot.mode == Mode.DEAD and robot.kind == Kind.SHOCK:
        return max(0, 1 + min(robot.mode_left, 0) / _FADE_SECONDS)
    return 1
