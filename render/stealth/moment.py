"""A scene read into plain objects, part of the way from one tick to the next.

Places and lengths are in the rules' pixels, times in seconds, and headings in degrees clockwise
from the right.
"""

import math
from dataclasses import KW_ONLY, dataclass
from typing import Any, NamedTuple

import numpy as np
from pygame import Vector2

from ...sim import Scene
from ...sim.geometry import TICKS_PER_SECOND, UNITS_PER_PIXEL
from ...sim.stealth import Item, Kind, Mode


class Act(NamedTuple):
    """How a body moves beyond what the rules say. See `acting.py`."""

    stride: float = 0  # swings between -1 and 1 while it moves
    lean: tuple[float, float] = (0, 0)  # how far from its place it is drawn
    recoil: float = 0  # of its gun
    is_struck: bool = False  # for an instant
    is_blinking: bool = False
    threat: float = 0  # from 0 to 1, as a robot is about to attack


_AT_REST = Act()


@dataclass(slots=True)
class Body:
    place: Vector2
    heading: float
    _: KW_ONLY
    act: Act = _AT_REST

    def ahead(self, distance: float, turn: float = 0) -> Vector2:
        return self.place + Vector2(distance, 0).rotate(self.heading + turn)


@dataclass(slots=True)
class Player(Body):
    seat: int
    hearts: int
    item: int
    invincible_for: float
    partner: int
    swap_share: float
    revive_share: float


@dataclass(slots=True)
class Robot(Body):
    kind: int
    mode: int
    mode_left: float  # for the dead, minus the time since they died
    size: float
    sight_range: float
    sight_spread: float
    attack_range: float
    hits: int
    is_confused: bool
    mark: Vector2

    @property
    def is_lantern(self) -> bool:
        return self.kind == Kind.SPIDER and self.mode == Mode.DEAD


@dataclass(slots=True)
class Moment:
    time: float  # runs on once the game is over
    clock: float  # the time played
    players: list[Player]
    robots: list[Robot]
    ground_items: dict[int, Vector2]
    calm: float  # from 0 to 1
    is_crying: bool
    full_hearts: int
    exit: Vector2
    player_radius: float
    baby_radius: float
    player_light_radius: float
    lantern_light_radius: float
    exit_light_radius: float
    lightning_radius: float
    burst_spread: float
    is_plain: bool = True  # as in an observation: without costumes
    flashes: bool = True
    shakes: bool = True

    @property
    def holder(self) -> Player | None:
        return next((player for player in self.players if player.item == Item.BABY), None)

    @property
    def baby(self) -> Vector2:
        holder = self.holder
        return holder.place if holder else self.ground_items[Item.BABY]

    def pulse(self, per_second: float) -> float:
        """A wave between 0 and 1, or its mean if nothing may flash."""
        return 0.5 - 0.5 * math.cos(math.tau * per_second * self.time) * self.flashes

    def flicker(self, per_second: float) -> int:
        """A count that rises so often, or stands still if nothing may flash."""
        return int(self.time * per_second) * self.flashes


def between(before: Scene, after: Scene, blend: float) -> Moment:
    """Places and headings glide from `before`. All else is as `after` has it."""
    now = {name: array.tolist() for name, array in after.items() if name != "walls"}
    is_still = before is after
    tick = now["tick"] + (max(blend, 1) if is_still else blend) - 1
    share = min(blend, 1)
    lying = zip(now["item_on_ground"], zip(*now["item_place"], strict=True), strict=True)
    return Moment(
        time=tick / TICKS_PER_SECOND,
        clock=now["tick"] / TICKS_PER_SECOND,
        players=_players(now, _poses(before, after, "player", share)),
        robots=_robots(now, _poses(before, after, "robot", share), tick),
        ground_items={item: place_of(*spot) for item, (lies, spot) in enumerate(lying) if lies},
        calm=now["calm_percent"] / 100,
        is_crying=now["cry_ticks"] > 0,
        full_hearts=now["full_hearts"],
        exit=place_of(*now["exit"]),
        player_radius=now["player_radius"] / UNITS_PER_PIXEL,
        baby_radius=now["baby_radius"] / UNITS_PER_PIXEL,
        player_light_radius=now["player_light_radius"] / UNITS_PER_PIXEL,
        lantern_light_radius=now["lantern_light_radius"] / UNITS_PER_PIXEL,
        exit_light_radius=now["exit_light_radius"] / UNITS_PER_PIXEL,
        lightning_radius=now["lightning_radius"] / UNITS_PER_PIXEL,
        burst_spread=now["burst_degrees"],
    )


def who_moves(before: Scene, after: Scene, blend: float) -> list[bool]:
    """Whether each player, and then each robot, is on its way from one scene to the next."""
    return [
        has_moved and blend <= 1
        for name in ("player_place", "robot_place")
        for has_moved in (before[name] != after[name]).any(axis=0).tolist()
    ]


def place_of(x: float, y: float) -> Vector2:
    """A place in the core's units, in the rules' pixels."""
    return Vector2(x, y) / UNITS_PER_PIXEL


def _poses(before: Scene, after: Scene, who: str, share: float) -> list[tuple[Vector2, float]]:
    old = _pose_table(before, who)
    new = old if before is after else _pose_table(after, who)
    return [
        (
            place_of(x + (to_x - x) * share, y + (to_y - y) * share),
            heading + ((to_heading - heading + 180) % 360 - 180) * share,
        )
        for (x, y, heading), (to_x, to_y, to_heading) in zip(old, new, strict=True)
    ]


def _pose_table(scene: Scene, who: str) -> list[tuple[int, int, float]]:
    (xs, ys), facing = scene[f"{who}_place"].tolist(), scene[f"{who}_facing"]
    return list(zip(xs, ys, np.degrees(np.arctan2(facing[1], facing[0])).tolist(), strict=True))


def _players(now: dict[str, Any], poses: list[tuple[Vector2, float]]) -> list[Player]:
    return [
        Player(
            place,
            heading,
            seat=seat,
            hearts=now["player_hearts"][seat],
            item=now["player_item"][seat],
            invincible_for=now["player_invincible_ticks"][seat] / TICKS_PER_SECOND,
            partner=now["player_partner"][seat],
            swap_share=now["player_swap_percent"][seat] / 100,
            revive_share=now["player_revive_percent"][seat] / 100,
        )
        for seat, (place, heading) in enumerate(poses)
    ]


def _robots(now: dict[str, Any], poses: list[tuple[Vector2, float]], tick: float) -> list[Robot]:
    return [
        Robot(
            place,
            heading,
            kind=now["robot_kind"][robot],
            mode=now["robot_mode"][robot],
            mode_left=(now["robot_mode_until"][robot] - tick) / TICKS_PER_SECOND,
            size=now["robot_size"][robot] / UNITS_PER_PIXEL,
            sight_range=now["robot_sight_range"][robot] / UNITS_PER_PIXEL,
            sight_spread=now["robot_sight_degrees"][robot],
            attack_range=now["robot_attack_range"][robot] / UNITS_PER_PIXEL,
            hits=now["robot_hits"][robot],
            is_confused=now["robot_confused_ticks"][robot] > 0,
            mark=place_of(now["robot_mark"][0][robot], now["robot_mark"][1][robot]),
        )
        for robot, (place, heading) in enumerate(poses)
    ]
