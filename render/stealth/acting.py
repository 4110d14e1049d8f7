"""What gives the figures life: gaits, blinks, recoil, flinches and menace."""

import math
from collections.abc import Sequence

from pygame import Vector2

from ...sim.stealth import Event, Kind, Mode
from ..painter import View
from ..sightlines import Sightlines
from . import threats
from .effects import Effect
from .moment import Act, Moment, Player, Robot

_STRIDES_A_SECOND = 2.6
_BOB = 2.6  # pixels, as are the next four
_HOVER = 1.6
_RECOIL = 8
_FLINCH = 7
_LUNGE = 11
_JOLT_SECONDS = 0.22  # in which a body recovers from any of the last three
_STRUCK_SECONDS = 0.08
_BLINK_EVERY, _BLINK_SECONDS = 3.7, 0.12


def enliven(
    moment: Moment, moving: Sequence[bool], effects: list[Effect], sight: Sightlines, view: View
) -> None:
    """Give every body its act. `moving` has each player, and then each robot."""
    moment.is_plain, moment.flashes, moment.shakes = False, view.flashes, view.shakes
    fresh = [effect for effect in effects if effect.age(moment.time) < _JOLT_SECONDS]
    for player in moment.players:
        player.act = _player_act(moment, player, moving[player.seat], fresh)
    for number, robot in enumerate(moment.robots):
        robot.act = _robot_act(moment, number, moving[len(moment.players) + number], fresh, sight)


def _player_act(moment: Moment, player: Player, is_moving: bool, fresh: list[Effect]) -> Act:
    stride = _stride(moment, player.seat) * is_moving
    lean, recoil = Vector2(0, -_BOB * abs(stride)), 0.0
    for effect in fresh:
        if effect.kind == Event.SHOT and effect.actor == player.seat:
            recoil = _RECOIL * _left(moment, effect)
            lean -= Vector2(recoil / 3, 0).rotate(player.heading) * moment.shakes
        elif effect.kind == Event.HURT and effect.target == player.seat:
            lean += _flinch(moment, effect, moment.robots[effect.actor], player)
    return Act(
        stride=stride,
        lean=(lean.x, lean.y),
        recoil=recoil,
        is_blinking=not is_moving
        and (moment.time + 1.3 * player.seat + 1) % _BLINK_EVERY < _BLINK_SECONDS,
    )


def _robot_act(
    moment: Moment, number: int, is_moving: bool, fresh: list[Effect], sight: Sightlines
) -> Act:
    robot, lean, is_struck = moment.robots[number], Vector2(), False
    if robot.kind == Kind.SHOCK and robot.mode != Mode.DEAD:
        lean.y = _HOVER * math.sin(5 * moment.time + number)
    for effect in fresh:
        if effect.kind == Event.SHOT and effect.target == number:
            lean += _flinch(moment, effect, moment.players[effect.actor], robot)
            is_struck = moment.flashes and effect.age(moment.time) < _STRUCK_SECONDS
        elif effect.kind == Event.ATTACKED and effect.actor == number and robot.kind == Kind.SPIDER:
            lean += Vector2(_LUNGE * _left(moment, effect), 0).rotate(robot.heading)
    return Act(
        stride=_stride(moment, number) * is_moving,
        lean=(lean.x, lean.y),
        is_struck=is_struck,
        threat=threats.threat_of(robot, moment, sight),
    )


def _stride(moment: Moment, number: int) -> float:
    """No two bodies are in step."""
    return math.sin(math.tau * (moment.time * _STRIDES_A_SECOND + 0.3 * number))


def _flinch(moment: Moment, blow: Effect, source: Player | Robot, body: Player | Robot) -> Vector2:
    away = (body.place - source.place).as_polar()[1]
    return Vector2(_FLINCH * _left(moment, blow) * moment.shakes, 0).rotate(away)


def _left(moment: Moment, effect: Effect) -> float:
    return (1 - effect.age(moment.time) / _JOLT_SECONDS) ** 2
