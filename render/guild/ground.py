"""A dwelling's own tiles, drawn from cached squares of the screen.

Every edge is rounded to a screen pixel from its place on the whole map. So neighbours share
their edges at any scale, and nothing shimmers as the camera moves.
"""

import math
from collections import OrderedDict
from collections.abc import Callable, Hashable, Mapping
from functools import partial
from typing import Any

import numpy as np
import pygame
from pygame import Rect, Surface

from ...levels.tiled.maps import Map
from ...sim.guild.codes import TILE_PIXELS
from .stamps import Look, Stamps
from .tile_pictures import colour_of, flipped

CHUNK = 256  # screen pixels to a side
_KEPT_PIXELS = 2**24  # of chunks: 64 MB, or two screens of 3840 x 2160
_LARGEST = 1024  # screen pixels to a side of a picture that is scaled whole
_FARTHEST = 2**29  # screen pixels that a `Rect` can reach


class Ground:
    def __init__(self, document: Mapping[str, Any]) -> None:
        self._tiled = Map(document)
        self._stamps = Stamps(self._tiled)
        self._chunks, self._sprites = _Cache(_KEPT_PIXELS), _Cache(_KEPT_PIXELS // 2)
        self.has_pictures = self._stamps.has_tiles

    def draw(self, canvas: Surface, top_left: tuple[float, float], scale: float) -> None:
        """The game pixel `top_left` goes to the canvas's corner. Where the map has no picture,
        it is black.
        """
        left, top = (round(float(own) * scale) for own in top_left)
        tile, view = TILE_PIXELS * scale, canvas.get_clip().move(left, top)
        for y in range(view.top // CHUNK * CHUNK, view.bottom, CHUNK):
            for x in range(view.left // CHUNK * CHUNK, view.right, CHUNK):
                area = Rect(x, y, CHUNK, CHUNK)
                chunk = self._chunks.get((x, y, tile), partial(self._chunk, area, tile))
                canvas.blit(chunk, (x - left, y - top))

    def _chunk(self, area: Rect, tile: float) -> Surface:
        """`tile` is the screen pixels to one."""
        stamps, chunk = self._stamps, Surface(area.size, pygame.SRCALPHA)
        if colour := colour_of(self._tiled.file.backgroundcolor):
            rows, columns = self._tiled.shape
            whole = Rect(-area.x, -area.y, int(columns * tile + 0.5), int(rows * tile + 0.5))
            chunk.fill(colour, whole.clip(chunk.get_rect()))
        left, top, right, bottom = stamps.boxes
        is_seen = (left < area.right / tile) & (right > area.left / tile)
        is_seen &= (top < area.bottom / tile) & (bottom > area.top / tile)
        (seen,) = is_seen.nonzero()
        edges = np.floor(stamps.boxes[:, seen].T.round(9) * tile + 0.5).clip(-_FARTHEST, _FARTHEST)
        edges = (edges - area.topleft * 2).astype(np.intp)
        for look, (x, y, far, low) in zip(stamps.look[seen].tolist(), edges.tolist(), strict=True):
            self._stamp(chunk, stamps.looks[look], Rect(x, y, far - x, low - y))
        # Without alpha it is only copied. An odd pitch keeps SDL from its slow way of doing that.
        opaque = Surface((CHUNK + 1, CHUNK)).subsurface(chunk.get_rect())
        opaque.blit(chunk)
        return opaque

    def _stamp(self, chunk: Surface, look: Look, box: Rect) -> None:
        if max(box.size) <= _LARGEST:
            if box:
                make = partial(_sprite, look, box.size)
                chunk.blit(self._sprites.get((look, box.size), make), box)
            return
        # Only the part that shows is scaled, each pixel from its place in the whole.
        whole = self._sprites.get(look, partial(_sprite, look, None))
        if part := box.clip(chunk.get_rect()):
            across = (np.arange(part.left, part.right) - box.x + 0.5) * whole.width / box.width
            down = (np.arange(part.top, part.bottom) - box.y + 0.5) * whole.height / box.height
            piece = Surface(part.size, pygame.SRCALPHA, whole)
            source = np.ix_(across.astype(np.intp), down.astype(np.intp))
            pygame.surfarray.blit_array(piece, pygame.surfarray.pixels2d(whole)[source])
            chunk.blit(piece, part)


def _sprite(look: Look, size: tuple[int, int] | None) -> Surface:
    """Without a size, it has about its picture's own."""
    picture = flipped(look.picture, look.gid)
    if look.turn:
        stretch = min(_LARGEST, max(size or picture.size)) / (max(look.sides) or 1)
        across, down = (math.ceil(side * stretch) or 1 for side in look.sides)
        picture = pygame.transform.rotate(_scaled(picture, (across, down)), -look.turn)
    picture = _scaled(picture, size) if size else picture
    if min(look.tint) < 255:
        picture.fill(look.tint, special_flags=pygame.BLEND_RGBA_MULT)
    return picture


def _scaled(picture: Surface, size: tuple[int, int]) -> Surface:
    """Pixel art stays crisp as it grows, and detail is averaged as it shrinks."""
    shrinks = size[0] < picture.width and size[1] < picture.height
    return (pygame.transform.smoothscale if shrinks else pygame.transform.scale)(picture, size)


class _Cache:
    """The surfaces that were used last, up to so many pixels in all."""

    def __init__(self, pixels: int) -> None:
        self._room = pixels
        self._kept: OrderedDict[Hashable, Surface] = OrderedDict()

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        if key in self._kept:
            self._kept.move_to_end(key)
            return self._kept[key]
        made = self._kept[key] = make()
        self._room -= _weight(made)
        while self._room < 0 and len(self._kept) > 1:
            self._room += _weight(self._kept.popitem(last=False)[1])
        return made


def _weight(surface: Surface) -> int:
    """Even a tiny one takes memory."""
    return surface.width * surface.height + CHUNK
