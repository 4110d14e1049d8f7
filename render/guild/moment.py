"""A scene and its events in a painter's terms: pixels, seconds and plain numbers."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
from pygame import FRect, Vector2

from ...sim import Events, Scene
from ...sim.arrays import Floats
from ...sim.geometry import TICKS_PER_SECOND, UNITS_PER_PIXEL
from ...sim.guild import Event, Mode, Outcome, items
from ...sim.guild.bag import PICK_UP_REACH
from ...sim.guild.codes import AIMS, NO_ITEM, TILE_PIXELS
from ...sim.guild.wounds import can_be_hit
from .dwelling import dwelling_of
from .routes import Floor

_LEAP = 2 * TILE_PIXELS  # what goes further in a tick has not walked there
_MOST_SHOWN = {Event.CRITICAL: 4, Event.ANNOUNCED: 0, Event.CALLED: 5, Event.UNLEASHED: 8}
_FIGURES = (
    "kind", "variant", "mode", "health", "full_health", "busy_for", "is_rallied", "ability"
)  # fmt: skip


class Happening(NamedTuple):
    time: float
    kind: int
    actor: int
    target: int
    place: Vector2
    amount: int

    @property
    def seed(self) -> int:
        """One of a few, so that particles' fates stay in their cache."""
        return (round(self.time * TICKS_PER_SECOND) + 7 * self.target) % 16


class Enemy(NamedTuple):
    slot: int
    place: Vector2
    step: Vector2  # over the last tick
    aim: Vector2
    radius: float
    kind: int
    variant: int
    mode: int
    health: int
    full_health: int
    busy_for: int  # ticks
    is_rallied: int
    ability: int


class Loot(NamedTuple):
    item: int
    amount: int
    place: Vector2
    is_lost: bool


def happenings(events: Events) -> list[Happening]:
    return [
        Happening(tick / TICKS_PER_SECOND, kind, actor, target, Vector2(x, y) / UNITS_PER_PIXEL, n)
        for _, tick, kind, actor, target, x, y, n in events.table.T.tolist()
    ]


def latest(news: Sequence[Happening]) -> list[Happening]:
    """The last few of each kind. In a crowd, more would only hide the fight."""
    counts, kept = dict.fromkeys(Event.names(), 0), []
    for own in reversed(news):
        counts[own.kind] += 1
        if counts[own.kind] <= _MOST_SHOWN.get(own.kind, 10):
            kept.append(own)
    return kept[::-1]


def direction_of(aim: int) -> Vector2:
    return Vector2(0, -1).rotate((aim - 1) * 360 / AIMS)


def aim_along(way: Vector2) -> int:
    return 1 + round(Vector2(0, -1).angle_to(way) * AIMS / 360) % AIMS


class Moment:
    """`blend` of the way from the scene before. Past 1, only time goes on."""

    def __init__(self, scene: Scene, before: Scene | None = None, blend: float = 1) -> None:
        self.scene, self._before, self.dwelling = scene, before or scene, dwelling_of(scene)
        self.tick, self.lag = int(scene["tick"]), 1 - min(max(blend, 0), 1)  # lag is in ticks
        self.time = (self.tick - 1 + blend) / TICKS_PER_SECOND
        self.is_playing = self["outcome"] == Outcome.PLAYING
        step = (scene["hero_place"] - self._before["hero_place"]) / UNITS_PER_PIXEL
        self.hero_step = Vector2(step.tolist())
        place = Vector2(scene["hero_place"].tolist()) / UNITS_PER_PIXEL
        self.hero = place - self.hero_step * self.lag

    def __getitem__(self, name: str) -> int:
        return int(self.scene[name])

    @property
    def floor(self) -> Floor:
        return self.dwelling.floors[self["door_open"]]

    @property
    def health(self) -> float:
        """The hero's, as a share."""
        return self["hero_health"] / int(self.scene["hero_stats"][0])

    @cached_property
    def free_slots(self) -> int:
        return int((self.scene["bag_slots"] == NO_ITEM).sum())

    @cached_property
    def places(self) -> Floats:
        """(2, enemies)."""
        return self.scene["enemy_place"] / UNITS_PER_PIXEL - self._steps * self.lag

    @cached_property
    def loot(self) -> list[Loot]:
        scene, at = self.scene, self.scene["loot_item"].nonzero()[0]
        places = map(Vector2, (scene["loot_place"][:, at].T / UNITS_PER_PIXEL).tolist())
        item, count, is_lost = (
            scene[f"loot_{n}"][at].tolist() for n in ("item", "count", "is_lost")
        )
        return [*map(Loot, item, count, places, map(bool, is_lost))]

    @property
    def is_bag_full(self) -> bool:
        """Whether something lies in reach that does not fit."""
        reach = PICK_UP_REACH / UNITS_PER_PIXEL
        near = [own.item for own in self.loot if own.place.distance_to(self.hero) <= reach]
        if not near:
            return False
        held, free = self.scene["bag"][near], np.array(self.free_slots)
        return not items.room_for(np.array(near), held, free).all()

    def place_of(self, enemy: int) -> Vector2:
        return Vector2(self.places[:, enemy].tolist())

    def enemies(self, area: FRect) -> list[Enemy]:
        """The living ones in an area, from the top down."""
        scene, (x, y) = self.scene, self.places
        is_inside = (x >= area.left) & (x <= area.right) & (y >= area.top) & (y <= area.bottom)
        at = (is_inside & (scene["enemy_mode"] >= Mode.SEALED)).nonzero()[0]
        at = at[y[at].argsort(kind="stable")]
        points = self.places, self._steps, scene["enemy_aim"] / UNITS_PER_PIXEL
        columns = (
            at.tolist(),
            *(map(Vector2, own[:, at].T.tolist()) for own in points),
            (scene["enemy_radius"][at] / UNITS_PER_PIXEL).tolist(),
            *(scene[f"enemy_{name}"][at].tolist() for name in _FIGURES),
        )
        return [*map(Enemy._make, zip(*columns, strict=True))]

    def enemies_within(self, reach: float) -> list[Enemy]:
        """Of a square round the hero."""
        return self.enemies(FRect(self.hero, (0, 0)).inflate(2 * reach, 2 * reach))

    def nearest(self, place: Vector2, reach: float) -> list[int]:
        """The enemies in reach of a place that can be hit, the nearest first."""
        apart = np.hypot(self.places[0] - place.x, self.places[1] - place.y)
        at = ((apart <= reach) & can_be_hit(self.scene["enemy_mode"])).nonzero()[0]
        slots: list[int] = at[apart[at].argsort(kind="stable")].tolist()
        return slots

    @cached_property
    def _steps(self) -> Floats:
        steps = (self.scene["enemy_place"] - self._before["enemy_place"]) / UNITS_PER_PIXEL
        walked: Floats = steps * (np.abs(steps).max(axis=0) < _LEAP)
        return walked
