"""The hero on the hall's floor, steered or on the way to somewhere."""

import numpy as np
from pygame import Vector2
from pygame.typing import Point

from ....sim.arrays import Ints, Points
from ....sim.geometry import UNITS_PER_PIXEL
from ....sim.guild.codes import BODY, TILE
from ....sim.maps import Maps
from ....sim.routes import Routes
from ...keyboard import Steer
from . import plan

_SPEED = 280 * UNITS_PER_PIXEL  # a second
_STRIDE = 30 * UNITS_PER_PIXEL
_CORNERS = np.array([[-1, 1, -1, 1], [-1, -1, 1, 1]]) * (BODY - 2)


class Walker:
    def __init__(self) -> None:
        self._maps = Maps([plan.walls()], TILE)
        self._routes = Routes(self._maps)
        self._place = _units(plan.DOOR)
        self._way: list[Points] = []  # the places still to pass
        self._walked = 0.0  # units since it last stood
        self.faces_left = False

    @property
    def place(self) -> Vector2:
        return Vector2(self._place[:, 0].tolist()) / UNITS_PER_PIXEL

    @property
    def step(self) -> int:
        """0 standing, or 1 and 2 in turn."""
        return 1 + int(self._walked / _STRIDE) % 2 if self._walked else 0

    @property
    def is_on_the_way(self) -> bool:
        return bool(self._way)

    def head_for(self, place: Point) -> None:
        """To the nearest floor tile, cutting the corners that can be cut."""
        maps = self._maps
        gaps = np.hypot(*maps.centre_of(maps.floor) - _units(place))
        goal, tiles = maps.floor[[gaps.argmin()]], [maps.tile_at(maps.origins, self._place)]
        while (onward := self._routes.next_tile(tiles[-1], goal)) != tiles[-1]:
            tiles.append(onward)
        ahead, last, self._way = [*map(maps.centre_of, tiles)], self._place, []
        while ahead:
            clear = (n for n in reversed(range(len(ahead))) if self._is_clear(last, ahead[n]))
            last, *ahead = ahead[next(clear, 0) :]
            self._way.append(last)

    def stop(self) -> None:
        self._way = []

    def walk(self, steer: Steer, seconds: float) -> bool:
        """Returns whether it looks any different."""
        look, reach = (self.place, self.step), _SPEED * seconds
        if any(steer):
            self.stop()
            self._slide(np.array(steer)[:, None] * reach / np.hypot(*steer))
        elif self._way:
            offset = self._way[0] - self._place
            gap = float(np.hypot(*offset[:, 0]))
            self._slide(offset * min(1, reach / max(gap, 1)))
            self._way = self._way[gap <= reach :]
        else:
            self._walked = 0
        return look != (self.place, self.step)

    def _slide(self, move: Ints) -> None:
        before, whole = self._place, np.rint(move).astype(np.int32)
        self._place = self._maps.slide(self._maps.origins, before, whole, np.array(BODY))
        self._walked += float(np.hypot(*(self._place - before)[:, 0]))
        if whole[0, 0]:
            self.faces_left = bool(whole[0, 0] < 0)

    def _is_clear(self, start: Points, end: Points) -> bool:
        origins = self._maps.origins.repeat(_CORNERS.shape[1])
        return bool(self._maps.in_sight(origins, start + _CORNERS, end + _CORNERS).all())


def _units(place: Point) -> Points:
    x, y = Vector2(place) * UNITS_PER_PIXEL
    return np.array([[round(x)], [round(y)]], np.int32)
