"""A map, checked and unpacked, with its layers out of their groups."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeAlias

import numpy as np
from pydantic import ValidationError

from ...sim.arrays import Ints
from ..files import MAX_BYTES
from ..problems import LevelError, Problem, cut
from .cells import CELL_BYTES, NUMBER, cells_of
from .schema import Chunk, Layer, MapFile, Object, Tile, Tileset

MAX_LAYERS = 256

Span: TypeAlias = tuple[int, int, int, int]  # left, top, right, bottom in tiles; the ends are out


@dataclass(frozen=True, eq=False)
class Sheet:
    """A layer, with what its groups do to it."""

    layer: Layer
    groups: tuple[Layer, ...]  # the outermost first

    @property
    def lineage(self) -> tuple[Layer, ...]:
        return *self.groups, self.layer

    @property
    def name(self) -> str:
        return self.layer.name.strip().lower()

    @property
    def path(self) -> str:
        return "/".join(own.name for own in self.lineage)

    @cached_property
    def offset(self) -> tuple[float, float]:
        return sum(own.offsetx for own in self.lineage), sum(own.offsety for own in self.lineage)

    @property
    def chunks(self) -> Sequence[Chunk]:
        if self.layer.type != "tilelayer":
            return []
        return [self.layer] if self.layer.chunks is None else self.layer.chunks

    @cached_property
    def patches(self) -> list[tuple[int, int, Ints]]:
        """Each chunk's left, top and gids."""
        patches = []
        for chunk in self.chunks:
            if (cells := cells_of(chunk, self.layer.compression)) is None:
                cause = f"its data is not {chunk.width} x {chunk.height} tiles"
                raise LevelError([Problem((self.path,), f"{cause}; save the map again in Tiled")])
            patches.append((chunk.x, chunk.y, cells))
        return patches

    @cached_property
    def used(self) -> Span | None:
        """Around the cells that hold a tile."""
        spans = []
        for x, y, cells in self.patches:
            if cells.any():
                columns, rows = np.flatnonzero(cells.any(0)), np.flatnonzero(cells.any(1))
                spans.append((x + columns[0], y + rows[0], x + columns[-1] + 1, y + rows[-1] + 1))
        return _around(spans)


class Map:
    """Raises `LevelError` for what is no sound map. It reads no file: see `embedding.py`."""

    def __init__(self, document: Mapping[str, Any]) -> None:
        try:
            self.file = MapFile.model_validate(document)
        except ValidationError as error:
            raise LevelError([*map(_problem_of, error.errors())]) from None
        self.sheets = [*_sheets(self.file.layers, ())]  # in the order of drawing
        if len(self.sheets) > MAX_LAYERS:
            message = f"{len(self.sheets)} of them, and the limit is {MAX_LAYERS}; merge some"
            raise LevelError([Problem(("layers",), message)])
        cells = sum(chunk.width * chunk.height for own in self.sheets for chunk in own.chunks)
        if cells * CELL_BYTES > MAX_BYTES:
            message = f"they unpack to more than {MAX_BYTES >> 20} MB; make the map smaller"
            raise LevelError([Problem(("layers",), message)])
        self.span = self._span()
        self._tilesets = sorted(self.file.tilesets, key=lambda own: -own.firstgid)
        self._tiles = {own.firstgid + t.id: t for own in self._tilesets for t in own.tiles}

    @property
    def shape(self) -> tuple[int, int]:
        """Rows and columns."""
        left, top, right, bottom = self.span
        return bottom - top, right - left

    def tileset_of(self, gid: int) -> Tileset | None:
        return next((own for own in self._tilesets if own.firstgid <= gid & NUMBER), None)

    def tile_of(self, gid: int) -> Tile | None:
        """None for a tile of which its tileset says nothing."""
        return self._tiles.get(gid & NUMBER) if gid else None

    def class_of(self, thing: Object) -> str:
        """A tile object inherits its tile's."""
        owners = filter(None, [thing, self.tile_of(thing.gid)])
        return next((name for own in owners if (name := own.class_ or own.type)), "")

    def properties_of(self, thing: Object) -> dict[str, Any]:
        """Likewise."""
        tile = self.tile_of(thing.gid)
        return (tile.properties if tile else {}) | thing.properties

    def missing_images(self) -> list[str]:
        layers = (sheet.layer for sheet in self.sheets)
        holders: list[Tileset | Tile | Layer] = [*self._tilesets, *self._tiles.values(), *layers]
        return sorted({own.image for own in holders} - {"", *self.file.images})

    def _span(self) -> Span:
        """An infinite map reaches as far as its tiles do."""
        spans = []
        for sheet in self.sheets:
            if sheet.used:
                x, y = sheet.offset[0] / self.file.tilewidth, sheet.offset[1] / self.file.tileheight
                left, top, right, bottom = sheet.used
                spans.append((left + x, top + y, right + x, bottom + y))
        return (self.file.infinite and _around(spans)) or (0, 0, self.file.width, self.file.height)


def _sheets(layers: Sequence[Layer], groups: tuple[Layer, ...]) -> Iterator[Sheet]:
    for layer in layers:
        yield Sheet(layer, groups)
        yield from _sheets(layer.layers, (*groups, layer))


def _around(spans: Sequence[Sequence[float]]) -> Span | None:
    if not spans:
        return None
    (left, top, _, _), (_, _, right, bottom) = np.min(spans, axis=0), np.max(spans, axis=0)
    return math.floor(left), math.floor(top), math.ceil(right), math.ceil(bottom)


def _problem_of(error: Mapping[str, Any]) -> Problem:
    found = f"{error['msg'][0].lower()}{error['msg'][1:]}, not {cut(repr(error['input']))}"
    cause = "missing" if error["type"] == "missing" else found
    return Problem(tuple(map(str, error["loc"])), f"{cause}; save the map again in Tiled")
