"""Tiled maps as Guild's levels: reading, checking, saving and drawing them."""

import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.mutations import JSON_VALUES, mutated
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
    point,
    points,
    problems,
    properties,
    tile_layer,
    tiled_map,
    write,
)
from tabula_rasa import levels
from tabula_rasa.cli.check import check
from tabula_rasa.render.editor import Source
from tabula_rasa.render.guild.ground import Ground
from tabula_rasa.sim import Match, Setup, UserError
from tabula_rasa.sim.guild import Spawn, Variant
from tabula_rasa.sim.guild.tables import ROSTER

STORED = Path(__file__).parents[1] / "stored" / "guild-level-1.tmj"
BOSS = enemy(7, 0, variant="boss")
WALL = box(160, 0, 32, 192)  # from top to bottom, with the boss and the exit behind it
NOISE = np.random.default_rng(0).integers(1, 256, (64, 64, 3))
IMAGE = png(NOISE)


def test_the_stored_map_reads_as_it_always_did():
    level = levels.load(STORED)
    assert (level.name, level.tier, level.time_limit) == ("Cellar", 2, 300)
    assert level.difficulty == {"classic": 90, "hard": 150}
    assert picture(level.walls) == ".....#.. .....#.. ........ .....#.. .....#.. .....#.."
    assert np.argwhere(level.door).tolist() == [[2, 5]]
    assert (level.start, level.exits) == ((16, 16), ((224, 160, 256, 192),))
    assert level.rooms == ((0, 0, 96, 64),)
    assert level.spawns == (
        Spawn("bat", Variant.ELITE, (80, 16), "Flit"),
        Spawn("goblin", Variant.STANDARD, (16, 144), "", ((16, 144), (80, 144))),
        Spawn("goblin", Variant.BOSS, (240, 16), "Grik the Hoarder"),
    )


def test_a_map_without_properties_takes_after_its_enemies():
    level = levels.from_document(den(enemy_spawns=[enemy(1, 1, " Ogre "), BOSS]))
    assert (level.name, level.tier, level.time_limit) == ("Goblin Den", 3, 900)
    assert level.difficulty == {"classic": 100}


def test_a_map_tile_is_a_game_tile_whatever_its_size():
    level = levels.from_document(den() | {"tilewidth": 64, "tileheight": 32})
    assert level.exits == ((112, 160, 128, 192),)


def test_a_polygon_is_walked_round_and_a_polyline_there_and_back():
    path = points((0, 0), (64, 0), (64, 64))
    walkers = [enemy(1, 1, point=False, **{shape: path}) for shape in ("polygon", "polyline")]
    around, along, _ = levels.from_document(den(enemy_spawns=[*walkers, BOSS])).spawns
    assert around.patrol == ((48, 48), (112, 48), (112, 112))
    assert along.patrol == (*around.patrol, (112, 48))


def test_a_start_that_is_partly_in_a_wall_moves_to_the_middle_of_its_tile():
    def start(x):
        document = den(hero_start=[point(0, 0, x=x, y=50)], collusion=[box(64, 32)])
        return levels.from_document(document).start

    assert (start(40), start(60)) == ((40, 50), (48, 48))


@pytest.mark.parametrize(
    ("layers", "expected"),
    [
        ({"enemy_spawns": [enemy(1, 1, "goblim"), BOSS]}, "type 'goblim'; did you mean 'goblin'?"),
        ({"enemy_spawns": [enemy(1, 1, variant="elit"), BOSS]}, "did you mean 'elite'?"),
        ({"enemy_spawns": [point(1, 1), BOSS]}, "object 1 at tile 1, 1: it has no type"),
        ({"enemy_spawns": [enemy(1, 1)]}, "has no boss"),
        ({"enemy_spawns": [BOSS, BOSS]}, "one boss, not objects 1, 2"),
        ({"enemy_spawns": [enemy(-1, 1), BOSS]}, "at tile -1, 1: it is off the map"),
        ({"enemy_spawns": [enemy(1, 1)] * 256 + [BOSS]}, "257 objects, and the limit is 256"),
        ({"room_triggers": [box(0, 0)] * 257}, "257 objects, and the limit is 256"),
        ({"collusion": [box(0, 0)]}, "hero_start: object 1 at tile 0, 0: it is in a wall"),
        ({"collusion": [box(64, 0)]}, "enemy_spawns: object 1 at tile 2, 0: it is in a wall"),
        ({"collusion": [box(192, 0), box(224, 32)]}, "tile 7, 0: the hero cannot get there"),
        ({"collusion": [box(224, 160)]}, "exits: object 1 at tile 7, 5: the hero cannot get"),
        ({"boss_door": [WALL], "enemy_spawns": [enemy(6, 1), BOSS]}, "behind the door"),
        ({"hero_start": []}, "add a point where the hero starts"),
        ({"exits": []}, "add a rectangle where the hero leaves"),
    ],
)
def test_each_mistake_in_the_objects_is_one_line(layers, expected):
    (line,) = problems(den(**layers))
    assert expected in line


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"orientation": "hexagonal"}, "the map is 'hexagonal'"),
        ({"width": 257}, "257 x 6 tiles, and a side can be 1 to 256"),
        ({"properties": properties(format=2)}, "upgrade tabula-rasa"),
        ({"properties": properties(tier=6)}, "a whole number from 1 to 5, not 6"),
        ({"properties": properties(**{"Strength.Hard": 5})}, "strength.hard: expected 10 to 1000"),
        ({"difficulty": {"classic": "much"}}, "10 to 1000 percent, not 'much'"),
    ],
)
def test_each_mistake_in_the_map_is_one_line(changes, expected):
    (line,) = problems(den() | changes)
    assert expected in line


def test_all_problems_come_at_once():
    document = den(collusion=[WALL], enemy_spawns=[enemy(1, 1, "dog"), BOSS])
    document["layers"][1]["name"] = "Floors"
    lines = problems(document | {"properties": properties(time_limit=0)})
    assert len(lines) == 5
    assert "lacks the tile layer floor; add it in Tiled, or rename 'floors'" in lines


def test_the_shipped_dwellings_come_in_the_rosters_order():
    assert levels.shipped("guild") == [kind.level_name for kind in ROSTER]
    assert levels.load("Guild/Goblin-Den").name == "Goblin Den"


def test_a_saved_level_has_its_images_beside_it_and_reads_back(tmp_path):
    own = {"images": {"tiles.png": packed(IMAGE)}, "name": "Pit", "difficulty": {"easy": 62.5}}
    level = levels.from_document(den([atlas()]) | own)
    levels.save(level, tmp_path / "pit.tmj")
    assert (tmp_path / "tiles.png").read_bytes() == IMAGE
    assert not {"game", *own} & {*json.loads((tmp_path / "pit.tmj").read_text())}
    assert levels.load(tmp_path / "pit.tmj") == level == levels.parse(levels.to_text(level))


def test_saving_leaves_other_files_alone_and_stays_in_its_folder(tmp_path):
    names = ["tiles.png", "../up.png", str(tmp_path / "root.png"), ".profile", "text.png"]
    images = dict.fromkeys(names, packed(IMAGE)) | {"text.png": packed(b"no image")}
    level = levels.from_document(den(map(atlas, names)) | {"images": images})
    theirs = write(tmp_path / "out/tiles.png", b"theirs")
    for _ in range(2):
        levels.save(level, tmp_path / "out/den.tmj")
    assert theirs.read_bytes() == b"theirs"
    assert [*tmp_path.iterdir()] == [tmp_path / "out"]
    written = {"tiles-2.png", "up.png", "root.png", "profile.png"}
    assert {own.name for own in theirs.parent.iterdir()} == {"den.tmj", "tiles.png", *written}
    assert {*levels.load(tmp_path / "out/den.tmj").document()["images"]} == written


@pytest.fixture
def own_map(tmp_path):
    write(tmp_path / "art/tiles.png", IMAGE)
    write(tmp_path / "art/tiles.tsj", atlas())
    document = den([{"firstgid": 1, "source": "art/tiles.tsj"}])
    text = json.dumps(document | {"properties": properties(Strength=120, mood="grim")}, indent=3)
    return write(tmp_path / "den.tmj", "\ufeff" + text.replace("\n", "\r\n"))


def test_new_strengths_change_nothing_else_in_the_users_file(own_map):
    text, level = own_map.read_bytes().decode(), levels.load(own_map)
    levels.save(replace(level, difficulty={"classic": 77.5}), own_map, like=text)
    expected = text.replace(": 120", ": 77.5").replace('"int"', '"float"')
    assert own_map.read_bytes().decode() == expected


@pytest.mark.parametrize("given", [{}, {"properties": properties(**{"strength.old": "50"})}])
def test_tables_come_and_go_in_the_users_file(own_map, given):
    write(own_map, den([{"firstgid": 1, "source": "art/tiles.tsj"}]) | given)
    tuned = replace(levels.load(own_map), difficulty={"classic": 80.0, "hard": 200.0})
    levels.save(tuned, own_map, like=own_map.read_text())
    assert levels.load(own_map) == tuned
    assert "art/tiles.tsj" in own_map.read_text()


def test_a_copy_elsewhere_takes_its_files_along(own_map, tmp_path):
    tuned = replace(levels.load(own_map), difficulty={"classic": 80.0})
    levels.save(tuned, tmp_path / "far/den.tmj", like=own_map.read_text("utf-8"))
    assert levels.load(tmp_path / "far/den.tmj") == tuned


def test_check_finds_maps_describes_broken_ones_and_notes_missing_images(tmp_path, capsys):
    write(tmp_path / "a.tmj", den([atlas()]))
    write(tmp_path / "b.json", tiled_map([tile_layer("Floor", [[0, 7]])], 2, 1))
    write(tmp_path / "tiles.json", atlas(grid={"width": 32}))
    assert check([str(tmp_path)]) == 1
    out, err = (own.replace(f"{tmp_path}/", "").splitlines() for own in capsys.readouterr())
    assert out == [
        "a.tmj: ok, Goblin Den",
        "b.json: a Tiled map of 2 x 1 tiles of 32 x 32 px, orthogonal",
        "  Floor: tilelayer; 1 non-empty of 2; 0 flagged; csv",
    ]
    assert err[0].startswith("note: a.tmj: 'tiles.png' is not drawn")
    assert err[1] == "b.json: lacks the tile layers background, edges; add them in Tiled"
    assert check([str(tmp_path / "a.tmj")]) == 0


@pytest.mark.parametrize("name", ["guild/goblin-den", str(STORED), "new.tmj"])
def test_the_editor_leaves_maps_to_tiled(name):
    with pytest.raises(UserError, match="edited in Tiled"):
        Source.open(name, "stealth")


def drawn(layers, tilesets, size, top_left=(0, 0), scale=1, images=None):
    """(rows, columns, 3), over black."""
    images = images or {"tiles.png": packed(IMAGE)}
    canvas = pygame.Surface(size)
    Ground(tiled_map(layers, tilesets=tilesets, images=images)).draw(canvas, top_left, scale)
    return pygame.surfarray.array3d(canvas).swapaxes(0, 1)


def test_tiles_are_cut_between_margins_and_flipped():
    image = np.zeros((38, 72, 3))
    image[3:35, 37:69] = tile = NOISE[:32, :32]
    gids = [[2, 0x80000002, 0x40000002, 0x20000002, 0xA0000002]]
    tilesets, images = [atlas(margin=3, spacing=2)], {"tiles.png": packed(png(image))}
    expected = [tile, tile[:, ::-1], tile[::-1], tile.swapaxes(0, 1), np.rot90(tile, -1)]
    seen = drawn([tile_layer("floor", gids)], tilesets, (160, 32), images=images)
    assert np.array_equal(seen, np.hstack(expected))


def test_a_large_tile_stands_on_its_cell_and_objects_are_drawn_but_not_markers():
    collection = [atlas("", tiles=[{"id": 4, "image": "tiles.png"}])]
    layers = [
        group("all", [tile_layer("edges", [[0], [5]], offsetx=3)], offsetx=2),
        object_layer("props", [box(70, 0, 64, 64, gid=5, rotation=90)]),
        object_layer("enemy_spawns", [box(140, 64, 64, 64, gid=5)]),
        tile_layer("hidden", [[5] * 6], visible=False),
    ]
    expected = np.zeros((64, 200, 3))
    expected[:, 5:69], expected[:, 70:134] = NOISE, np.rot90(NOISE, -1)
    assert np.array_equal(drawn(layers, collection, (200, 64)), expected)


def test_opacity_multiplies_through_groups():
    layers = [group("all", [tile_layer("floor", [[1]], opacity=0.5)], opacity=0.5)]
    assert np.abs(drawn(layers, [atlas()], (32, 32)) - NOISE[:32, :32] / 4).max() < 3


@pytest.mark.parametrize("scale", [0.37, 1.13, 2.71, 40])
def test_there_are_no_seams_at_any_scale(scale):
    layers = [tile_layer("floor", np.ones((60, 60), int))]
    assert drawn(layers, [atlas()], (600, 300), (20.3, 27.9), scale).any(axis=2).all()


@pytest.mark.parametrize(("image", "expected"), [(IMAGE, True), (IMAGE[:99], False), (b"", False)])
def test_a_map_without_a_usable_image_says_so(image, expected):
    document = den([atlas()]) | {"images": {"tiles.png": packed(image)}}
    assert Ground(document).has_pictures == expected


@settings(max_examples=120, deadline=None, derandomize=True, database=None)
@given(st.data())
def test_a_map_with_any_value_anywhere_is_refused_or_plays_draws_and_saves(data):
    text = json.dumps(mutated(data, json.loads(STORED.read_text()), JSON_VALUES), indent=1)
    try:
        level = levels.parse(text)
    except UserError:
        return
    Match([level], [Setup()], [0], ["random"]).advance(ticks=1)
    Ground(level.document()).draw(pygame.Surface((64, 64)), (0, 0), 1)
    assert levels.parse(levels.to_text(level).encode().decode()) == level
