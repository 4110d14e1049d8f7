"""Guild's generator, and the dwellings that it has shipped."""

import os
import shutil
import subprocess
from collections import Counter
from importlib.resources import files

import numpy as np
import pytest
from PIL import Image

from tabula_rasa import cli, levels, sim
from tabula_rasa.levels.guild.generator.grids import blocks, covered, distances, pinches
from tabula_rasa.levels.guild.generator.homes import HOMES
from tabula_rasa.levels.guild.generator.layout import shortest_walk
from tabula_rasa.sim.guild import Variant
from tabula_rasa.sim.guild.tables import ROSTER

ONE_OF_EACH_STYLE = [*{HOMES[kind.id].style: kind for kind in ROSTER}.values()]


def tile_of(place):
    return place[0] // 32, place[1] // 32


def holds(box, place):
    return box[0] <= place[0] < box[2] and box[1] <= place[1] < box[3]


def assert_is_a_home_of(kind, level):
    assert (level.name, level.tier) == (kind.dwelling, kind.tier)
    assert {spawn.kind for spawn in level.spawns} == {kind.id}
    *others, boss = level.spawns
    elites = [spawn for spawn in others if spawn.variant == Variant.ELITE]
    assert (boss.variant, boss.name) == (Variant.BOSS, kind.boss)
    assert len({spawn.name for spawn in elites} - {""}) == 2
    assert len({spawn.place for spawn in others}) == kind.pack + 2
    assert any(spawn.patrol for spawn in others) == kind.patrols

    *rooms, arena = level.rooms
    homes = [[room for room in rooms if holds(room, spawn.place)] for spawn in others]
    groups = Counter(home for (home,) in homes)
    assert 6 <= len(rooms) == len(groups) <= 9
    assert groups[rooms[0]] <= 3
    assert max(groups.values()) <= kind.pack / 5 + 1.5  # with an elite
    assert not any(holds(room, level.start) for room in level.rooms)
    assert min(np.hypot(*np.subtract(s.place, level.start)) for s in level.spawns) > 12 * 32

    floor = ~level.walls
    assert not pinches(floor).any()
    assert (covered(blocks(floor)) == floor).all()
    assert len(distances(floor, tile_of(level.start))) == floor.sum()
    before_door = distances(floor & ~level.door, tile_of(level.start))
    assert all(tile_of(spawn.place) in before_door for spawn in others)
    assert tile_of(boss.place) not in before_door
    assert holds(arena, boss.place)
    assert holds(arena, level.exits[0])
    assert floor.sum() - level.door.sum() - len(before_door) > 0.9 * 16 * 14


@pytest.mark.parametrize("kind", ROSTER, ids=lambda kind: kind.id)
def test_every_kind_has_a_shipped_dwelling(kind):
    level = levels.load(kind.level_name)

    assert min(level.walls.shape) >= 100
    assert_is_a_home_of(kind, level)


@pytest.mark.parametrize("number", range(len(ONE_OF_EACH_STYLE)))
def test_every_style_gives_sound_dwellings_on_small_and_large_maps(number):
    kind, size = ONE_OF_EACH_STYLE[number], (48, 61, 48, 77, 120, 48, 256)[number % 7]

    level = levels.generate(number + 1, "guild", kind=kind.id, size=size)

    assert level.walls.shape == (size, size)
    assert_is_a_home_of(kind, level)


def test_the_seed_decides_the_dwelling():
    first, again, other = (levels.generate(seed, "guild", size=48) for seed in (5, 5, 6))

    assert first == again
    assert (first.walls != other.walls).any()


def test_a_walk_doubles_back_for_a_side_room():
    hallway = np.ones((1, 20), np.bool_)

    assert shortest_walk(hallway, [(5, 0), (12, 0), (0, 0), (19, 0)]) == 5 + 19


def test_a_sanctum_is_the_same_on_both_sides():
    walls = levels.load("guild/final-sanctum").walls

    assert (walls == walls[:, ::-1]).all()


@pytest.mark.parametrize(
    ("options", "words"),
    [({"kind": "orge"}, "ogre"), ({"size": 47}, "48"), ({"size": 257}, "256")],
)
def test_bad_options_are_refused_with_the_mend(options, words):
    with pytest.raises(sim.UserError, match=words):
        levels.generate(0, "guild", **options)


def test_the_command_writes_maps_that_each_keep_their_own_tiles(tmp_path):
    options = ["--kind", "Giant Bat", "--size", "48", "--count", "2", "--out", str(tmp_path)]

    assert cli.main(["generate", *options]) == 0

    written = levels.load(tmp_path / "dwelling-1.tmj").document()
    made = levels.generate(1, "guild", kind="bat", size=48).document()
    assert written["layers"] == made["layers"]
    assert [*written["images"].values()] == [*made["images"].values()]


@pytest.mark.skipif(not shutil.which("tmxrasterizer"), reason="Tiled is not installed")
def test_tiled_draws_a_shipped_dwelling(tmp_path):
    path = files("tabula_rasa.levels.guild") / "slime-grotto.tmj"
    command = ["tmxrasterizer", "--tilesize", "2", "--show-layer", "background"]
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}

    subprocess.run([*command, str(path), tmp_path / "map.png"], check=True, env=environment)

    with Image.open(tmp_path / "map.png") as image:
        red, green, _, opacity = np.asarray(image.convert("RGBA")).T
    assert opacity.all()
    assert (green > red).all()
