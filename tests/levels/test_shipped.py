import math

import numpy as np
import pytest

from tabula_rasa import levels
from tabula_rasa.sim import Match, Setup

# Name, side, and (spiders, shock-bots, flame-bots) for 1, 2, 3 and 4 players.
LEVELS = {
    "stealth/1": ("Awakening", 10, [(1, 0, 0), (2, 0, 0), (2, 0, 0), (3, 0, 0)]),
    "stealth/2": ("Short Circuit", 12, [(1, 1, 0), (1, 1, 0), (2, 1, 0), (2, 2, 0)]),
    "stealth/3": ("Trial by Fire", 12, [(1, 0, 1), (1, 1, 1), (1, 1, 1), (2, 1, 1)]),
    "stealth/4": ("The Gauntlet", 14, [(1, 1, 1), (2, 1, 1), (2, 2, 1), (3, 2, 2)]),
    "stealth/5": ("Blackout", 16, [(2, 1, 1), (2, 2, 1), (3, 2, 2), (4, 3, 2)]),
    "stealth/6": ("Extraction", 20, [(2, 2, 1), (3, 2, 2), (4, 3, 2), (5, 4, 3)]),
}


def test_six_levels_ship_in_the_order_of_play():
    assert levels.shipped("stealth") == list(LEVELS)


@pytest.mark.parametrize("name", LEVELS)
def test_a_level_has_its_name_size_and_classic_robots(name):
    title, side, table = LEVELS[name]
    level = levels.load(name)
    assert (level.name, level.walls.shape, level.rules) == (title, (side, side), {})
    match = Match([level], [Setup(players=players) for players in (1, 2, 3, 4)], [0] * 4)
    kinds = [match.scene(game)["robot_kind"] for game in range(4)]
    assert [tuple(np.bincount(kind, minlength=3)) for kind in kinds] == table


@pytest.mark.parametrize("name", LEVELS)
def test_the_guns_lie_within_3_tiles_of_the_start(name):
    level = levels.load(name)
    assert len(level.guns) == 3
    assert max(math.dist(level.start, cell) for cell in level.guns.values()) <= 3


@pytest.mark.parametrize("name", LEVELS)
def test_a_levels_document_reads_back_as_the_same_level(name):
    level = levels.load(name)
    assert levels.from_document(level.document()) == level


@pytest.mark.parametrize("name", LEVELS)
def test_easy_normal_and_hard_have_ever_more_robots(name):
    tables = levels.load(name).difficulty
    assert [*tables] == ["classic", "easy", "normal", "hard"]
    totals = [np.sum([*tables[own].values()], axis=0) for own in ("easy", "normal", "hard")]
    assert (np.diff(totals, axis=0) > 0).all()


def test_the_first_levels_grid_spawns_and_guns():
    level = levels.load("stealth/1")
    assert ["".join(map(str, row)) for row in level.walls.astype(int)] == [
        "1111111111",
        "1000000001",
        "1011101101",
        "1010000101",
        "1000110001",
        "1010100101",
        "1010001101",
        "1011100001",
        "1000001001",
        "1111111111",
    ]
    assert (level.start, level.exit) == ((1, 1), (8, 8))
    assert level.spawns["spider"][:3] == ((5, 2), (8, 5), (1, 7))
    assert level.guns == {"goo": (1, 2), "emp": (2, 1), "water": (3, 1)}


def test_classic_games_do_not_pay_for_the_robots_of_hard():
    level, seats = levels.load("stealth/6"), ["average"] * 4
    wide, narrow = (
        Match([level], [Setup(players=4)], [1], seats, keeps_difficulties=keeps)
        for keeps in (False, True)
    )
    for match in wide, narrow:
        match.advance(ticks=150)
    assert len(wide.state.robots.kind) > len(narrow.state.robots.kind) == 12
    assert wide.state_hash() == narrow.state_hash()
