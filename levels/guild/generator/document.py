"""A layout and its look, as a Tiled map."""

import zlib
from base64 import b64encode
from collections.abc import Iterator, Mapping
from itertools import count
from typing import Any

from ....sim.arrays import Ints
from ....sim.guild import Spawn, Variant
from ....sim.guild.codes import TILE_PIXELS
from ....sim.guild.level import FORMAT
from ....sim.guild.tables import Kind
from .grids import Box, rectangles
from .layout import Layout
from .tileset import Tileset

_MOUTH = 2  # tiles of its corridors that a room's trigger covers


def document_of(
    kind: Kind, layout: Layout, tileset: Tileset, pictures: Mapping[str, Ints]
) -> dict[str, Any]:
    """`pictures` are the tile layers, each (rows, columns)."""
    plan, stem = layout.plan, kind.level_name.partition("/")[2]
    triggers = [*(room.grown(_MOUTH) for room in plan.rooms[1:]), plan.boss_room]
    x, y = ((side + 0.5) * TILE_PIXELS for side in plan.rooms[0].middle)
    things = {
        "collusion": [*map(_rectangle, rectangles(~layout.free))],
        "room_triggers": [*map(_rectangle, triggers)],
        "boss_door": [_rectangle(plan.door)],
        "exits": [_rectangle(plan.exit)],
        "hero_start": [{"x": int(x), "y": int(y), "point": True}],
        "enemy_spawns": [*map(_enemy, layout.spawns)],
    }
    ids = count(1)
    layers = [
        *(_tile_layer(name, tiles) for name, tiles in pictures.items()),
        *(_object_layer(name, objects, ids) for name, objects in things.items()),
    ]
    shown = {"x": 0, "y": 0, "opacity": 1, "visible": True}
    tile = {"tilewidth": TILE_PIXELS, "tileheight": TILE_PIXELS}
    width, height = tileset.size
    return {
        "game": "guild",
        "type": "map",
        "version": "1.10",
        "orientation": "orthogonal",
        "renderorder": "right-down",
        "infinite": False,
        "width": plan.size,
        "height": plan.size,
        **tile,
        "nextlayerid": len(layers) + 1,
        "nextobjectid": next(ids),
        "properties": _properties(format=FORMAT, name=kind.dwelling, tier=kind.tier),
        "tilesets": [
            {
                "firstgid": 1,
                "name": stem,
                "image": f"{stem}.png",
                "imagewidth": width,
                "imageheight": height,
                "columns": width // TILE_PIXELS,
                "tilecount": width * height // TILE_PIXELS**2,
                "margin": 0,
                "spacing": 0,
                **tile,
            }
        ],
        "layers": [{"id": number} | shown | layer for number, layer in enumerate(layers, start=1)],
        "images": {f"{stem}.png": b64encode(tileset.png()).decode()},
    }


def _tile_layer(name: str, tiles: Ints) -> dict[str, Any]:
    return {
        "name": name,
        "type": "tilelayer",
        "width": tiles.shape[1],
        "height": tiles.shape[0],
        "encoding": "base64",
        "compression": "zlib",
        "data": b64encode(zlib.compress(tiles.astype("<u4").tobytes(), 9)).decode(),
    }


def _object_layer(name: str, objects: list[dict[str, Any]], ids: Iterator[int]) -> dict[str, Any]:
    numbered = [{"id": next(ids), "visible": True} | own for own in objects]
    return {"name": name, "type": "objectgroup", "draworder": "topdown", "objects": numbered}


def _rectangle(box: Box) -> dict[str, Any]:
    pixels = (side * TILE_PIXELS for side in box)
    return dict(zip(("x", "y", "width", "height"), pixels, strict=True))


def _enemy(spawn: Spawn) -> dict[str, Any]:
    x, y = spawn.place
    path = [{"x": stop_x - x, "y": stop_y - y} for stop_x, stop_y in spawn.patrol]
    shape = {"polyline": path} if path else {"point": True}
    properties = _properties(type=spawn.kind, variant=Variant.names()[spawn.variant])
    return {"name": spawn.name, "x": x, "y": y, **shape, "properties": properties}


def _properties(**values: int | str) -> list[dict[str, Any]]:
    return [
        {"name": name, "type": "int" if isinstance(value, int) else "string", "value": value}
        for name, value in values.items()
    ]
