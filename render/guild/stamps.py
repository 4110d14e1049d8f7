"""Which pictures a Tiled map puts where, as Tiled shows it."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from pygame import Surface

from ...levels.guild.layers import DOOR, SPAWNS, START
from ...levels.tiled.cells import TRANSPOSED
from ...levels.tiled.maps import Map, Sheet
from ...levels.tiled.outlines import bounds_of, outline_of
from ...sim.arrays import Floats, Ints
from .tile_pictures import TilePictures, tint_of

_MARKERS = SPAWNS, START, DOOR  # the game draws what their objects stand for


@dataclass(frozen=True, eq=False)
class Look:
    picture: Surface
    gid: int  # for its flags
    tint: tuple[int, ...]
    turn: float = 0  # degrees clockwise
    sides: tuple[float, float] = 0, 0  # in tiles, before a turn


class Stamps:
    """All that is visible, in the order of drawing. Places are in tiles from the top left."""

    def __init__(self, tiled: Map) -> None:
        self._tiled, self._pictures = tiled, TilePictures(tiled)
        self._cell = np.array([tiled.file.tilewidth, tiled.file.tileheight])
        self.looks: list[Look] = []
        self.has_tiles = False
        parts = [
            part
            for sheet in tiled.sheets
            if all(layer.visible for layer in sheet.lineage)
            for part in (*self._of_tiles(sheet), *self._of_objects(sheet), *self._of_image(sheet))
        ]
        self.look = np.concatenate([np.zeros(0, np.intp), *(look for look, _ in parts)])
        # (4, stamps): left, top, right, bottom
        self.boxes = np.concatenate([np.zeros((0, 4)), *(boxes for _, boxes in parts)]).T.copy()

    def _of_tiles(self, sheet: Sheet) -> Iterator[tuple[Ints, Floats]]:
        if not sheet.used:
            return
        filled = [(np.argwhere(cells)[:, ::-1], (x, y), cells) for x, y, cells in sheet.patches]
        places = np.concatenate([own + corner for own, corner, _ in filled])
        gids = np.concatenate([cells[cells > 0] for _, _, cells in filled])
        across, _, down = self._tiled.file.renderorder.partition("-")
        signs = -1 if across == "left" else 1, -1 if down == "up" else 1
        order = np.lexsort((places * signs).T)
        kinds, kind = np.unique(gids[order], return_inverse=True)
        looks, boxes, tint = np.full(len(kinds), -1), np.zeros((len(kinds), 4)), tint_of(sheet)
        for at, gid in enumerate(kinds.tolist()):
            if picture := self._pictures.tile(gid):
                looks[at], boxes[at] = self._add(Look(picture, gid, tint)), self._box(picture, gid)
                self.has_tiles = True
        corners = np.tile(places[order] + self._corner(sheet), 2)
        is_drawn = looks[kind] >= 0
        yield looks[kind][is_drawn], (corners + boxes[kind])[is_drawn]

    def _box(self, picture: Surface, gid: int) -> Floats:
        """From its cell's top left. A larger tile stands on the cell's bottom left corner."""
        tileset = self._tiled.tileset_of(gid)
        assert tileset
        size = np.array(picture.size[::-1] if gid & TRANSPOSED else picture.size) / self._cell
        spare = np.zeros(2)
        if tileset.tilerendersize == "grid":
            size = size / (size if tileset.fillmode == "stretch" else size.max())
            spare = (1 - size) / (2, -2)
        x, y = (tileset.tileoffset.x, tileset.tileoffset.y) / self._cell + spare
        return np.array([x, y + 1 - size[1], x + size[0], y + 1])

    def _of_objects(self, sheet: Sheet) -> Iterator[tuple[Ints, Floats]]:
        things = [own for own in sheet.layer.objects if own.visible and sheet.name not in _MARKERS]
        if sheet.layer.draworder == "topdown":
            things.sort(key=lambda thing: thing.y)
        for thing in things:
            tileset = self._tiled.tileset_of(thing.gid)
            if thing.gid and tileset and (picture := self._pictures.tile(thing.gid)):
                outline = outline_of(self._tiled, sheet, thing)
                sides = math.dist(*outline[:2]), math.dist(*outline[1:3])
                tint, turn = tint_of(sheet, thing.opacity), thing.rotation % 360
                look = self._add(Look(picture, thing.gid, tint, turn, sides))
                # The tileset's offset is stretched and turned with the picture.
                corner, right, _, below = np.array(outline)
                shift = (right - corner) * tileset.tileoffset.x / picture.width
                shift += (below - corner) * tileset.tileoffset.y / picture.height
                yield np.array([look]), np.array([bounds_of(outline)]) + np.tile(shift, 2)

    def _of_image(self, sheet: Sheet) -> Iterator[tuple[Ints, Floats]]:
        if picture := self._pictures.image(sheet.layer.image, sheet.layer.transparentcolor):
            corner = self._corner(sheet)
            box = [*corner, *(corner + picture.size / self._cell)]
            yield np.array([self._add(Look(picture, 0, tint_of(sheet)))]), np.array([box])

    def _corner(self, sheet: Sheet) -> Floats:
        corner: Floats = sheet.offset / self._cell - self._tiled.span[:2]
        return corner

    def _add(self, look: Look) -> int:
        self.looks.append(look)
        return len(self.looks) - 1
