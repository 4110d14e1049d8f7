"""Which part of a map is on the screen: all of it, or as much as keeps some places in view."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from pygame import FRect, Rect, Vector2
from pygame.math import clamp, lerp
from pygame.typing import Point

_TILES_ACROSS = 10  # of a square view, at its closest
_TILE_PIXELS = 56  # a small view comes closer, for tiles as large as this
_FEWEST_TILES = 6.5  # on the short side of a view that is long and thin
_WHOLE_ENOUGH = 0.8  # a map that fits at this share of the closest scale is shown whole
_MARGIN = 2.3  # tiles in view around every place that is followed
_ZOOM_STEP = 0.85  # from one scale at which the camera rests to the next
_SPARE = 1.12  # how much room there must be before it closes in again
_PAN_RATE, _OUT_RATE, _IN_RATE = 0.2, 0.2, 0.11  # shares of the gap closed in a tick


@dataclass(frozen=True)
class Frame:
    """A view of `size` pixels, at `scale` pixels a unit, with the map's corner at `origin`."""

    size: tuple[int, int]
    scale: float
    origin: Vector2  # in whole pixels, so that what stands still does not shimmer

    @classmethod
    def around(cls, size: tuple[int, int], scale: float, centre: Point) -> Self:
        return cls(size, scale, round(Vector2(size) / 2 - Vector2(centre) * scale))

    @classmethod
    def whole(cls, size: tuple[int, int], extent: Point, tile: float) -> Self:
        """All of a map that is `extent` units large."""
        return cls.around(size, _fitting(size, extent, tile), Vector2(extent) / 2)

    @property
    def seen(self) -> FRect:
        """The part of the map that is in view."""
        return FRect(-self.origin / self.scale, Vector2(self.size) / self.scale)

    def to_pixels(self, place: Vector2) -> Vector2:
        return place * self.scale + self.origin

    def rect(self, box: FRect) -> Rect:
        corner = round(self.to_pixels(Vector2(box.topleft)))
        return Rect(corner, round(self.to_pixels(Vector2(box.bottomright))) - corner)

    def shows(self, place: Vector2, radius: float = 0) -> bool:
        """Whether anything within `radius` of a place can be in view."""
        (x, y), reach = place * self.scale + self.origin, radius * self.scale
        return -reach <= x <= self.size[0] + reach and -reach <= y <= self.size[1] + reach

    def at_edge(self, place: Vector2, inset: float) -> Vector2:
        """The pixel on the way from the middle to a place that is `inset` from the view's edge."""
        middle = Vector2(self.size) / 2
        way = self.to_pixels(place) - middle
        excess = max(abs(way[axis]) / max(middle[axis] - inset, 1) for axis in (0, 1))
        return middle + way / max(excess, 1)


class Follower:
    """A camera that is told once a tick which places matter, and glides to keep them in view.

    It rests only at scales with whole pixels to a tile, and never looks far beyond `bounds`.
    """

    def __init__(
        self, size: tuple[int, int], bounds: FRect, tile: float, places: Sequence[Vector2]
    ) -> None:
        self.size, self._bounds, self._margin = size, bounds, _MARGIN * tile
        self._scales = _resting_scales(size, bounds, tile)
        self.closest = self._scales[0]
        self._rest = self.closest
        aim = self._aim(places)
        self._before = self._now = self._lead = aim  # each is x, y and the scale

    def follow(self, places: Sequence[Vector2]) -> None:
        aim = self._aim(places)
        rate = _OUT_RATE if aim[2] < self._now[2] else _IN_RATE
        self._lead = _eased(self._lead, aim, rate)  # eased twice, so that it starts gently too
        self._before, self._now = self._now, _eased(self._now, self._lead, rate)

    def frame(self, blend: float) -> Frame:
        """`blend` of the way from the tick before."""
        x, y, scale = (
            old + (new - old) * clamp(blend, 0, 1)
            for old, new in zip(self._before, self._now, strict=True)
        )
        return Frame.around(self.size, scale, self._confined((x, y), scale))

    def _aim(self, places: Sequence[Vector2]) -> tuple[float, float, float]:
        box = FRect(places[0], (0, 0)).unionall([FRect(place, (0, 0)) for place in places])
        wanted = box.inflate(2 * self._margin, 2 * self._margin).clip(self._bounds)
        room = min(self.size[0] / wanted.width, self.size[1] / wanted.height)
        fitting = (s for s in self._scales if s * (_SPARE if s > self._rest else 1) <= room)
        self._rest = next(fitting, self._scales[-1])
        return (*self._confined(box.center, self._rest), self._rest)

    def _confined(self, centre: Point, scale: float) -> tuple[float, float]:
        middle = self._bounds.center
        x, y = (max(self._bounds.size[axis] - self.size[axis] / scale, 0) / 2 for axis in (0, 1))
        return (
            clamp(centre[0], middle[0] - x, middle[0] + x),
            clamp(centre[1], middle[1] - y, middle[1] + y),
        )


def _eased(
    now: tuple[float, float, float], aim: tuple[float, float, float], zoom_rate: float
) -> tuple[float, float, float]:
    has_arrived = math.isclose(now[2], aim[2], rel_tol=0.002)
    scale = aim[2] if has_arrived else lerp(now[2], aim[2], zoom_rate)
    return lerp(now[0], aim[0], _PAN_RATE), lerp(now[1], aim[1], _PAN_RATE), scale


def _fitting(size: tuple[int, int], extent: Point, tile: float) -> float:
    """The largest scale that shows `extent`, with whole pixels to a tile unless those are few."""
    pixels = tile * min(size[0] / extent[0], size[1] / extent[1])
    return (math.floor(pixels + 1e-6) if pixels >= 2 else pixels) / tile


def _resting_scales(size: tuple[int, int], bounds: FRect, tile: float) -> list[float]:
    """From the closest to the one that shows everything."""
    whole, scales = _fitting(size, bounds.size, tile), list[float]()
    if whole * tile >= _WHOLE_ENOUGH * max(min(size) / _TILES_ACROSS, _TILE_PIXELS):
        return [whole]  # as in a square view of this height, however wide this one is
    pixels = max(math.sqrt(size[0] * size[1]) / _TILES_ACROSS, _TILE_PIXELS)
    pixels = min(pixels, min(size) / _FEWEST_TILES)
    while pixels >= 2 and pixels / tile * (_ZOOM_STEP if scales else _WHOLE_ENOUGH) > whole:
        scales.append(round(pixels) / tile)
        pixels *= _ZOOM_STEP
    return [*scales, whole]
