"""What Tiled writes is read as Tiled means it."""

import gzip
import json
import sys
import zlib

import numpy as np
import pytest

from support.tiled_maps import (
    atlas,
    box,
    den,
    enemy,
    group,
    object_layer,
    packed,
    picture,
    png,
    points,
    problems,
    properties,
    tile_layer,
    tiled_map,
    write,
)
from tabula_rasa import levels
from tabula_rasa.levels.tiled.facts import facts_of
from tabula_rasa.levels.tiled.maps import Map
from tabula_rasa.levels.tiled.outlines import outline_of
from tabula_rasa.levels.tiled.raster import blocked
from tabula_rasa.sim.grids import flood

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstd.compress}
CELLS = np.array([[0, 1, 2], [3, 0x80000001, 0xE0000002]], "<u4")
RED, BLUE = png(np.full((32, 32, 3), (255, 0, 0))), png(np.full((32, 32, 3), (0, 0, 255)))


def packed_layer(content, compression):
    data = packed(PACKERS[compression](content))
    return tile_layer("floor", CELLS, data=data, encoding="base64", compression=compression)


def walls_of(*objects, width=4, height=3, **more):
    tiled = Map(tiled_map([object_layer("walls", objects)], width, height, **more))
    (sheet,) = tiled.sheets
    return blocked([outline_of(tiled, sheet, own) for own in sheet.layer.objects], tiled.shape)


@pytest.mark.parametrize("compression", PACKERS)
def test_every_packing_gives_the_same_cells(compression):
    tiled = Map(tiled_map([packed_layer(CELLS.tobytes(), compression)]))
    assert tiled.sheets[0].patches[0][2].tolist() == CELLS.tolist()


@pytest.mark.parametrize("compression", PACKERS)
@pytest.mark.parametrize("size", [20, 2**20])
def test_data_of_another_size_is_refused(compression, size):
    assert problems(tiled_map([packed_layer(bytes(size), compression)])) == [
        "floor: its data is not 3 x 2 tiles; save the map again in Tiled"
    ]


def test_layers_that_would_unpack_to_too_much_are_not_unpacked():
    layer = tile_layer("floor", CELLS, data="damaged", width=4000, height=4000)
    assert "unpack to more than 16 MB" in problems(tiled_map([layer]))[0]


def test_the_facts_of_a_map():
    chunks = [
        {"x": x, "y": -2, "width": 3, "height": 2, "data": CELLS.ravel().tolist()} for x in (-3, 6)
    ]
    things = [box(0, 0, rotation=10), box(0, 0, gid=0x40000001), box(0, 0, ellipse=True)]
    layers = [
        tile_layer("Ground", CELLS, chunks=chunks),
        group("Top", [object_layer("Bits", things)], offsety=-8),
    ]
    assert [*facts_of(Map(tiled_map(layers, infinite=True)))] == [
        "a Tiled map of 8 x 6 tiles of 32 x 32 px, orthogonal, infinite",
        "  Ground: tilelayer; 10 non-empty of 12; 4 flagged; csv; 2 chunks; used x -3..8, y -2..-1",
        "  Top: group; offset 0, -8 px",
        "  Top/Bits: objectgroup; 3 objects (1 rectangle, 1 tile, 1 ellipse); 1 rotated; 1 flagged",
    ]


@pytest.mark.parametrize(
    ("thing", "expected"),
    [
        (box(32, 32, 64, 32), ".... .##. ...."),
        (box(22, 22, 84, 52), ".... .##. ...."),  # it grazes the tiles around
        (box(66, 0, 2, 96), "..#. ..#. ..#."),
        (box(34, 34, 6, 6), ".... .#.. ...."),
        (box(64, 0, 96, 32, rotation=90), ".#.. .#.. .#.."),
        (box(0, 0, 128, 96, ellipse=True), ".##. #### .##."),
        (box(0, 0, 128, 32, capsule=True), "#### .... ...."),
        (box(0, 0, polygon=points((0, 0), (100, 0), (0, 100))), "###. ##.. #..."),
        (box(4, 4, polyline=points((0, 0), (120, 0), (120, 90))), "#### ...# ...#"),
        (box(32, 64, 64, 32, gid=0x80000001), ".... .##. ...."),
        (box(-500, -500, 532, 5000), "#... #... #..."),
        (box(128, 0, 2, 96), ".... .... ...."),
    ],
)
def test_a_shape_blocks_whole_tiles(thing, expected):
    assert picture(walls_of(thing)) == expected


def test_a_tile_object_hangs_from_where_its_tileset_says():
    walls = walls_of(box(64, 32, 64, 64, gid=1), tilesets=[atlas(objectalignment="center")])
    assert picture(walls) == ".##. .##. ...."


@pytest.mark.parametrize("turn", range(0, 180, 15))
def test_no_wall_is_too_thin_at_any_angle(turn):
    along = np.array([np.cos(np.radians(turn)), np.sin(np.radians(turn))])
    x, y = 323 - 600 * along
    walls = walls_of(box(x, y, 1200, 1, rotation=turn), width=20, height=20)
    start, goal = (tuple((10 + side * along * (6, -6)).astype(int)) for side in (1, -1))
    reached = np.zeros_like(walls)
    reached[start] = True
    assert not flood(reached, ~walls)[goal]
    assert walls.sum() <= 40


def test_an_infinite_map_in_a_shifted_group_is_the_same_level():
    document = den(collusion=[box(96, 32, 32, 64)])
    plain = levels.from_document(document)
    for layer in document["layers"]:
        layer["name"] = layer["name"].upper().replace("COLLUSION", "Collision")
        if "data" in layer:
            layer["chunks"] = [
                {"x": -16, "y": -3, "width": 8, "height": 6, "data": layer.pop("data")}
            ]
        else:
            layer |= {"offsetx": -512, "offsety": -96, "visible": False}
    document |= {"infinite": True, "layers": [group("All", document["layers"], offsetx=64)]}
    moved = levels.from_document(document)
    assert (moved.start, moved.spawns, moved.exits) == (plain.start, plain.spawns, plain.exits)
    assert picture(moved.walls) == picture(plain.walls)


TSX = """<?xml version="1.0" encoding="UTF-8"?>
<tileset name="mobs" tilewidth="32" tileheight="32" tilecount="2" columns="2">
 <image source="../art/mobs.png" width="32" height="32"/>
 <tile id="1" class="kobold">
  <properties><property name="Variant" value="elite"/></properties></tile>
</tileset>"""
TSJ = atlas("../art/mobs.png", type="tileset") | {
    "tiles": [{"id": 1, "type": "kobold", "properties": properties(Variant="elite")}]
}
TX = """<template><tileset firstgid="1" source="mobs.set"/>
<object name="Fang" gid="2" width="32" height="32"/></template>"""
TJ = {
    "type": "template",
    "tileset": {"firstgid": 1, "source": "mobs.set"},
    "object": {"name": "Fang", "gid": 2, "width": 32, "height": 32},
}


@pytest.mark.parametrize(("tileset", "template"), [(TSX, TJ), (TSJ, TX)], ids=["tsx", "tx"])
@pytest.mark.parametrize("is_listed", [True, False])
def test_tilesets_templates_and_images_come_along(tmp_path, tileset, template, is_listed):
    write(tmp_path / "sets/mobs.set", tileset)
    write(tmp_path / "sets/fang.t", template)
    write(tmp_path / "art/mobs.png", RED)
    write(tmp_path / "maps/mobs.png", BLUE)
    fang = {"template": "../sets/fang.t", "x": 64, "y": 64}
    tilesets = [atlas("mobs.png"), {"firstgid": 9, "source": "..\\sets\\mobs.set"}]
    spawns = [fang, fang | {"name": "Big", "properties": properties(variant="boss")}]
    document = den(tilesets[: 1 + is_listed], enemy_spawns=spawns)

    level = levels.load(write(tmp_path / "maps/den.json", document))

    assert [(own.kind, own.variant, own.name, own.place) for own in level.spawns] == [
        ("kobold", 1, "Fang", (80, 48)),
        ("kobold", 2, "Big", (80, 48)),
    ]
    assert level.document()["images"] == {"mobs.png": packed(BLUE), "mobs-2.png": packed(RED)}
    assert levels.from_document(level.document()) == level


@pytest.mark.parametrize("content", ["diary", '{"diary": 1}', "<diary/>"])
def test_a_file_that_is_not_what_the_map_says_stays_out_of_it(tmp_path, content):
    write(tmp_path / "private", content)
    level = levels.load(write(tmp_path / "den.tmj", den([atlas("private")])))
    assert level.document()["images"] == {}
    assert "diary" not in level.text

    document = den([{"firstgid": 1, "source": "private"}], collusion=[{"template": "private"}])
    tileset, template = problems(write(tmp_path / "den.tmj", document))
    assert "the tileset 'private' is missing, or is no Tiled tileset" in tileset
    assert "the template 'private' is missing, or is no Tiled template" in template


def test_a_document_never_reads_a_file(tmp_path):
    image = write(tmp_path / "tiles.png", RED)
    assert levels.from_document(den([atlas(str(image))])).document()["images"] == {}


def test_images_count_towards_the_limit(tmp_path):
    write(tmp_path / "tiles.png", RED + bytes(13 * 2**20))
    (line,) = problems(write(tmp_path / "den.tmj", den([atlas()])))
    assert "with its tilesets and images, a map can be 16 MB at most" in line


def test_a_file_holds_one_map(tmp_path):
    (line,) = problems(write(tmp_path / "dens.json", json.dumps([den(), den()])))
    assert "give each Tiled map a file of its own" in line


def test_old_tiled_wrote_properties_as_a_table():
    boss = enemy(3, 3) | {"properties": {"type": "ogre", "variant": "boss"}}
    level = levels.parse(json.dumps(den(enemy_spawns=[boss]) | {"properties": {"strength": 80}}))
    assert (level.spawns[0].kind, level.difficulty) == ("ogre", {"classic": 80})
