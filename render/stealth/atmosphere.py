"""What lingers for as long as a scene says so: shadows, the exit's beacon, steam and the cry."""

from pygame import Vector2

from ...sim.stealth import Kind, Mode
from ..colours import WHITE, dim, mix
from ..particles import stream
from . import lights, palette, props, robots, shapes, team
from .moment import Moment
from .viewport import Viewport

_BEACONS_A_SECOND = 0.5
_CRIES_A_SECOND = 0.9
_CRY_RADIUS = 130
_TEAR = (150, 215, 255)


def light(stage: Viewport, moment: Moment) -> None:
    """Shadows underfoot, and then every light."""
    for player in moment.players:
        foot = player.place + Vector2(0, 0.9 * moment.player_radius * stage.zoom)
        stage.figure(props.SHADOW, foot, size=moment.player_radius / 14)
    lights.shine(stage, moment)
    for robot in moment.robots:
        if robot.mode == Mode.ATTACKING and robot.kind == Kind.FLAME:
            robots.shine_burst(stage, moment, robot)


def draw_ground(stage: Viewport, moment: Moment) -> None:
    stage.decal(props.PAD, stage.start, opacity=0.5)
    stage.decal(props.PAD, moment.exit)
    spread = moment.time * _BEACONS_A_SECOND % 1
    stage.glow(moment.exit, 30 + 40 * spread, dim(palette.EXIT, 0.5 * (1 - spread)), "wave")
    stage.decal(shapes.EXIT, moment.exit)


def draw(stage: Viewport, moment: Moment) -> None:
    for number, robot in enumerate(moment.robots):
        if robot.mode == Mode.DISABLED:
            for offset, age, luck in stream(number, 7, moment.time * 0.7):
                place = robot.place + (offset * 26 + Vector2(0, -46 * age)) * stage.zoom
                fade = min(6 * age, 1 - age) * 0.7
                stage.figure(props.STEAM, place, size=0.4 + age * (0.4 + luck / 3), opacity=fade)
        elif robot.is_confused and robot.mode <= Mode.ATTACKING:
            for star in range(3):
                x, y = Vector2(robot.size / 2 + 6, 0).rotate(300 * moment.time + 120 * star)
                halo = Vector2(x, y / 3 - robot.size / 2) * stage.zoom
                stage.figure(props.STAR, robot.place + halo)
    for player in moment.players:
        if player.hearts and player.invincible_for:
            shield = dim(mix(palette.PLAYERS[player.seat], WHITE, 0.6), 0.8)
            stage.glow(player.place, (moment.player_radius + 13) * stage.zoom, shield, "wave")
    if moment.is_crying:
        _cry(stage, moment)


def _cry(stage: Viewport, moment: Moment) -> None:
    baby = team.baby_place(stage, moment)
    for wave in range(3):
        spread = (moment.time * _CRIES_A_SECOND + wave / 3) % 1
        colour = dim(palette.CRY, 0.85 * min(1 - spread, 8 * spread))
        stage.glow(baby, (14 + _CRY_RADIUS * spread) * stage.zoom, colour, "wave")
    for number, (_, age, luck) in enumerate(stream(0, 6, moment.time * 1.8)):
        arc = Vector2((-1) ** number * (6 + (14 + 12 * luck) * age), age * (48 * age - 38))
        stage.circle(baby + arc * stage.zoom, (2.6 - 1.4 * age) * stage.zoom, _TEAR)
