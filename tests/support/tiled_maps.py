"""Small Tiled maps, as Tiled would write them."""

import base64
import json
from io import BytesIO

import numpy as np
from PIL import Image

from tabula_rasa import levels


def properties(**values):
    kinds = {str: "string", int: "int", float: "float"}
    return [{"name": name, "type": kinds[type(own)], "value": own} for name, own in values.items()]


def points(*pairs):
    return [{"x": x, "y": y} for x, y in pairs]


def box(x, y, width=32, height=32, **more):
    return {"x": x, "y": y, "width": width, "height": height, **more}


def point(column, row, **more):
    """In the middle of a tile."""
    return {"x": 32 * column + 16, "y": 32 * row + 16, "point": True, **more}


def enemy(column, row, kind="goblin", variant="standard", **more):
    return point(column, row, properties=properties(type=kind, variant=variant), **more)


def tile_layer(name, cells, **more):
    rows, columns = np.shape(cells)
    layer = {"type": "tilelayer", "name": name, "width": columns, "height": rows}
    return layer | {"data": np.ravel(cells).tolist(), "opacity": 1, "visible": True, **more}


def object_layer(name, objects, **more):
    objects = [{"id": number, "visible": True, **own} for number, own in enumerate(objects, 1)]
    layer = {"type": "objectgroup", "name": name, "objects": objects}
    return layer | {"opacity": 1, "visible": True, **more}


def group(name, layers, **more):
    return {"type": "group", "name": name, "layers": layers, "opacity": 1, "visible": True, **more}


def tiled_map(layers, width=8, height=6, side=32, **more):
    size = {"width": width, "height": height, "tilewidth": side, "tileheight": side}
    return {"type": "map", "orientation": "orthogonal", "layers": layers} | size | more


def den(tilesets=(), **objects):
    """An open floor of 8 x 6 tiles. `objects` take the place of a layer's."""
    usual = {
        "collusion": [],
        "enemy_spawns": [enemy(2, 0), enemy(7, 0, variant="boss")],
        "room_triggers": [box(0, 0, 96, 64)],
        "exits": [box(224, 160)],
        "hero_start": [point(0, 0)],
    }
    floors = [tile_layer(name, np.ones((6, 8), int)) for name in ("background", "floor", "edges")]
    layers = [object_layer(*own) for own in (usual | objects).items()]
    return tiled_map(floors + layers, tilesets=[*tilesets])


def png(pixels):
    """From (rows, columns, 3 or 4)."""
    Image.fromarray(np.asarray(pixels, np.uint8)).save(file := BytesIO(), "PNG")
    return file.getvalue()


def packed(content):
    return base64.b64encode(content).decode()


def atlas(image="tiles.png", side=32, **more):
    return {"firstgid": 1, "name": "tiles", "tilewidth": side, "tileheight": side} | {
        "image": image,
        **more,
    }


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(content, dict):
        content = json.dumps(content, indent=1)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def problems(source):
    """The lines that refuse a document or a file."""
    try:
        levels.from_document(source) if isinstance(source, dict) else levels.load(source)
    except levels.LevelError as error:
        return [line.removeprefix("level: ") for line in error.lines]
    return []


def picture(grid):
    return " ".join("".join(".#"[int(cell)] for cell in row) for row in grid)
