"""Every number of the stealth game."""

from dataclasses import dataclass, fields
from functools import cached_property

import numpy as np

from ..arrays import Ints
from ..geometry import TICKS_PER_SECOND, UNITS_PER_PIXEL, spread_of
from ..rules import Unit, rule
from .codes import GUN_NAMES, ROBOT_NAMES

TILE_PIXELS = 96
TILE = TILE_PIXELS * UNITS_PER_PIXEL
CALM_SCALE = TICKS_PER_SECOND  # the core counts calm in thirtieths, so a rate is whole per tick


def _units(pixels: float) -> int:
    return round(pixels * UNITS_PER_PIXEL)


def _ticks(seconds: float) -> int:
    return round(seconds * TICKS_PER_SECOND)


PIXELS = Unit("pixels", 0, 960, _units)
RADIUS = Unit("pixels", 1, 22, _units)  # the team must fit the start tile
WIDTH = Unit("pixels", 2, 64, _units)
SPEED = Unit("pixels a second", 0, 450)
FACTOR = Unit("times the base speed", 0, 2, lambda factor: round(factor * 100), whole=False)
SECONDS = Unit("seconds", 0, 60, _ticks, whole=False)
ACTION_SECONDS = Unit("seconds", 0.03, 10, _ticks, whole=False)  # one tick at the least
DEGREES = Unit("degrees", 0, 360, spread_of)
PERCENT = Unit("percent", 0, 100)
COUNT = Unit("a count", 1, 99)
HEARTS = Unit("hearts", 1, 9)
DAMAGE = Unit("hearts", 0, 9)
CALM = Unit("calm points", 1, 1000, lambda points: round(points * CALM_SCALE))
CALM_RATE = Unit("calm points a second", 0, 1000)


@dataclass(frozen=True)
class Rules:
    """The numbers as a designer writes them. A level or a setup can override any."""

    player_speed: float = rule(200, SPEED)
    holder_speed: float = rule(120, SPEED)
    player_radius: float = rule(16, RADIUS)
    block_distance: float = rule(22, PIXELS)
    hearts: float = rule(3, HEARTS)
    invincible_time: float = rule(1, SECONDS)

    pickup_radius: float = rule(20, PIXELS)
    swap_radius: float = rule(30, PIXELS)
    swap_time: float = rule(2, ACTION_SECONDS)
    revive_radius: float = rule(40, PIXELS)
    revive_time: float = rule(3, ACTION_SECONDS)
    revive_hearts: float = rule(1, HEARTS)

    baby_radius: float = rule(8, RADIUS)
    calm_max: float = rule(100, CALM)
    calm_drain: float = rule(10, CALM_RATE)
    calm_fill: float = rule(15, CALM_RATE)
    calm_after_cry: float = rule(50, CALM)
    cry_time: float = rule(3, ACTION_SECONDS)

    gun_range: float = rule(150, PIXELS)
    gun_arc: float = rule(90, DEGREES)
    goo_cooldown: float = rule(0.8, SECONDS)
    emp_cooldown: float = rule(1.2, SECONDS)
    water_cooldown: float = rule(1, SECONDS)
    goo_hits: float = rule(3, COUNT)
    goo_slowdown: float = rule(33, PERCENT)
    emp_hits: float = rule(1, COUNT)
    emp_daze_time: float = rule(2, SECONDS)
    water_disable_time: float = rule(4, ACTION_SECONDS)
    reignite_time: float = rule(2, ACTION_SECONDS)
    confusion_time: float = rule(0.5, SECONDS)

    patrol_pause: float = rule(0.5, SECONDS)
    alert_speed: float = rule(1.3, FACTOR)
    cry_speed: float = rule(1.5, FACTOR)
    hearing_radius: float = rule(200, PIXELS)
    search_time: float = rule(2, ACTION_SECONDS)
    search_radius: float = rule(20, PIXELS)

    spider_size: float = rule(24, WIDTH)
    spider_speed: float = rule(180, SPEED)
    spider_sight_range: float = rule(120, PIXELS)
    spider_sight_angle: float = rule(60, DEGREES)
    spider_attack_range: float = rule(25, PIXELS)
    spider_attack_cooldown: float = rule(1, SECONDS)
    spider_damage: float = rule(1, DAMAGE)

    shock_size: float = rule(36, WIDTH)
    shock_speed: float = rule(120, SPEED)
    shock_sight_range: float = rule(150, PIXELS)
    shock_sight_angle: float = rule(45, DEGREES)
    shock_attack_range: float = rule(130, PIXELS)
    shock_attack_cooldown: float = rule(2, SECONDS)
    shock_damage: float = rule(1, DAMAGE)
    lightning_charge_time: float = rule(0.5, ACTION_SECONDS)
    lightning_radius: float = rule(30, PIXELS)

    flame_size: float = rule(48, WIDTH)
    flame_speed: float = rule(70, SPEED)
    flame_sight_range: float = rule(180, PIXELS)
    flame_sight_angle: float = rule(50, DEGREES)
    flame_attack_range: float = rule(140, PIXELS)
    flame_attack_cooldown: float = rule(2.5, SECONDS)
    flame_damage: float = rule(1, DAMAGE)
    burst_time: float = rule(1, ACTION_SECONDS)
    burst_angle: float = rule(40, DEGREES)

    player_light_radius: float = rule(40, PIXELS)
    lantern_light_radius: float = rule(100, PIXELS)
    exit_light_radius: float = rule(60, PIXELS)


def _rows_by_name() -> dict[str, int | list[int]]:
    row = {entry.name: number for number, entry in enumerate(fields(Rules))}
    traits = [name.removeprefix("spider_") for name in row if name.startswith("spider_")]
    return {
        **row,
        **{f"robot_{trait}": [row[f"{kind}_{trait}"] for kind in ROBOT_NAMES] for trait in traits},
        "gun_cooldown": [row[f"{gun}_cooldown"] for gun in GUN_NAMES],
    }


_ROWS = _rows_by_name()


@dataclass(frozen=True, eq=False)
class Rulebook:
    """Each game's `Rules` in the core's units: ticks, units, percent and cone spreads.

    `rulebook.swap_time` is (games,). `robot_speed` and the robots' other traits are
    (kinds, games), and `gun_cooldown` is (guns, games).
    """

    table: Ints  # (rules, games), int32

    @cached_property
    def encounter_range(self) -> Ints:
        """(games,): the furthest apart that any rule joins a robot and a player."""
        ranges = [
            self.gun_range,
            self.hearing_radius,
            *self.robot_sight_range,
            *self.robot_attack_range,
        ]
        furthest: Ints = np.max(ranges, axis=0)
        return furthest

    def __getattr__(self, name: str) -> Ints:
        if name not in _ROWS:
            raise AttributeError(name)
        rows: Ints = self.table[_ROWS[name]]
        vars(self)[name] = rows  # found directly from now on
        return rows
