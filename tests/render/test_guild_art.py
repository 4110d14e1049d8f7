"""Guild's figures and icons, as they come out in pixels."""

import subprocess
import sys
from itertools import combinations

import numpy as np
import pygame
import pytest

from tabula_rasa.render.guild import art
from tabula_rasa.sim.guild.codes import Style, Variant
from tabula_rasa.sim.guild.items import ITEMS
from tabula_rasa.sim.guild.tables import ROSTER

KINDS = [kind.id for kind in ROSTER]
HEROES = [(style, step) for style in Style.names() for step in range(3)]


def sprite(picture, height=100):
    return picture.sprite(height / 2 / picture.reach)


def silhouette(picture, height=100):
    """(x, y)"""
    return pygame.surfarray.array_alpha(sprite(picture, height)) > 127


def pixels(picture, height):
    return pygame.image.tobytes(sprite(picture, height), "RGBA")


def is_whole(picture):
    """It shows, and the sprite's edge does not cut it."""
    shape = silhouette(picture)
    return shape.mean() > 0.08 and not (shape[[0, -1]].any() or shape[:, [0, -1]].any())


@pytest.mark.parametrize("kind", [*KINDS, "from-a-later-release"])
def test_every_variant_draws_whole_and_ranks_differ_in_shape(kind):
    plain, elite, boss, half = (art.monster(kind, variant) for variant in Variant.names())

    assert all(map(is_whole, (plain, elite, boss)))
    assert half == plain
    for first, second in combinations((plain, elite, boss), 2):
        assert (silhouette(first) != silhouette(second)).sum() > 10


def test_no_two_figures_have_nearly_one_silhouette_at_play_size():
    shapes = {kind: silhouette(art.monster(kind, Variant.STANDARD), 48) for kind in KINDS}
    shapes["hero"] = silhouette(art.hero(Style.MELEE, 0), 48)

    for (name, first), (other, second) in combinations(shapes.items(), 2):
        for facing in (second, second[::-1]):
            assert (first & facing).sum() / (first | facing).sum() < 0.8, (name, other)


def test_all_but_fliers_stand_at_nine_tenths_of_the_height():
    figures = [art.monster(kind, 0) for kind in KINDS if kind not in ("bat", "phoenix")]

    for figure in figures + [art.hero(*pose) for pose in HEROES]:
        assert np.flatnonzero(silhouette(figure).any(axis=0))[-1] == pytest.approx(92, abs=2)


def test_the_hero_has_a_picture_for_each_weapon_and_step():
    assert all(is_whole(art.hero(*pose)) for pose in HEROES)
    assert len({pixels(art.hero(*pose), 48) for pose in HEROES}) == len(HEROES)


def test_every_item_has_an_icon_of_its_own():
    nothing, *items = ITEMS

    assert [item.name for item in items if not is_whole(art.icon(item))] == []
    assert len({pixels(art.icon(item), 32) for item in items}) == len(items)
    assert not silhouette(art.icon(nothing)).any()


def test_the_cover_is_wide_and_whole():
    assert 2 < art.COVER.aspect <= 5
    assert is_whole(art.COVER)


def test_importing_reads_no_drawing():
    script = (
        "from tabula_rasa.render.guild.art import drawings;"
        "assert drawings.sheet.cache_info().currsize == 0"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
