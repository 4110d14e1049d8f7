"""Generated levels."""

import hashlib
import json

import numpy as np
import pytest

from tabula_rasa import levels
from tabula_rasa.levels.stealth.floor import steps_from
from tabula_rasa.sim import Match, Setup, UserError


def floor_of(level):
    return {(x, y) for y, x in np.argwhere(~level.walls).tolist()}


def spawns_of(level):
    return [cell for cells in level.spawns.values() for cell in cells]


def robots_met(level):
    match = Match([level], [Setup(players=players) for players in (1, 2, 3, 4)], [0] * 4)
    return [len(match.scene(game)["robot_kind"]) for game in range(4)]


@pytest.mark.parametrize(
    ("sizes", "seeds"),
    [([8, 9], 150), ([20, (8, 64), (64, 8)], 20), (range(10, 65, 3), 2)],
    ids=["smallest", "usual and narrow", "up to the largest"],
)
def test_every_level_is_walled_connected_and_quiet_at_the_start(sizes, seeds):
    for size in sizes:
        for seed in range(seeds):
            level = levels.generate(seed, size=size)
            steps = steps_from(level.start, floor_of(level))

            assert level.walls.shape[::-1] == tuple(np.broadcast_to(size, 2))
            assert level.walls[[0, -1]].all()
            assert level.walls[:, [0, -1]].all()
            assert set(steps) == floor_of(level)
            assert steps[level.exit] == max(steps.values()) >= 7
            assert min(steps[cell] for cell in spawns_of(level)) >= 7
            assert len(set(spawns_of(level))) == len(spawns_of(level))


@pytest.mark.parametrize("seed", range(3))
def test_loops_opens_that_many_walls_of_the_same_maze(seed):
    none, some, most = (floor_of(levels.generate(seed, loops=loops)) for loops in (0, 4, 10**6))

    assert none < some < most
    assert len(some - none) == 4


def test_a_small_maze_without_loops_is_a_tree():
    floor = floor_of(levels.generate(0, size=11, loops=0))

    passages = sum(((x + 1, y) in floor) + ((x, y + 1) in floor) for x, y in floor)
    assert passages == len(floor) - 1


@pytest.mark.parametrize(
    ("options", "met"),
    [
        ({}, [5, 7, 9, 12]),
        ({"robots": 0}, [0, 0, 0, 0]),
        ({"robots": 1}, [1, 1, 1, 1]),
        ({"robots": 24}, [10, 14, 18, 24]),
        ({"robots": 64, "size": 8}, [27, 38, 48, 64]),
    ],
    ids=str,
)
def test_robots_is_what_a_team_of_four_meets(options, met):
    assert robots_met(levels.generate(0, **options)) == met


def test_robots_leave_the_maze_as_it_is():
    assert levels.generate(3, robots=0).rows == levels.generate(3, robots=30).rows


def test_the_time_limit_lets_a_bot_carry_the_baby_out():
    pool = levels.generated(4, size=12, robots=0)
    match = Match(pool, [Setup(level) for level in range(4)], range(4), ["rush"])

    while not match.is_over.all():
        match.advance(ticks=30)

    assert match.state.outcome.tolist() == [match.game.outcomes.WON] * 4


def test_a_seed_gives_the_same_level_in_every_release():
    pool = [
        *levels.generated(3),
        *levels.generated(3, "test"),
        levels.generate(2**63 - 1, size=(31, 9), loops=3, robots=20),
    ]
    content = [
        [level.rows, level.guns, level.spawns, level.difficulty, level.time_limit] for level in pool
    ]

    digest = hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()

    assert digest[:16] == "c8068b76cb8fbf63"


def test_training_and_test_levels_are_disjoint():
    train, test = (levels.generated(40, split, size=12) for split in ("train", "test"))

    assert levels.SEEDS["train"].stop <= levels.SEEDS["test"].start
    assert len({level.rows for level in train + test}) == 80
    assert test[1] == levels.generate(levels.SEEDS["test"][1], size=12)


@pytest.mark.parametrize("options", [{}, {"robots": 0, "size": 8}, {"size": [64, 30]}], ids=str)
def test_a_saved_level_loads_as_itself(tmp_path, options):
    level = levels.generate(5, **options)

    levels.save(level, tmp_path / "maze.toml")

    assert levels.load(tmp_path / "maze.toml") == level


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"size": 7}, "size must be a whole number from 8 to 64"),
        ({"size": (8, 65)}, "size must be"),
        ({"size": (8, 8, 8)}, "a width and a height"),
        ({"loops": -1}, "loops must be"),
        ({"robots": 65}, "robots must be"),
        ({"robot": 1}, "did you mean 'robots'"),
        ({"game": "chess"}, "unknown game"),
        ({"split": "validation"}, "unknown split"),
        ({"count": 0}, "count must be"),
    ],
    ids=str,
)
def test_a_bad_option_is_explained(options, complaint):
    with pytest.raises(UserError, match=complaint):
        levels.generated(**{"count": 1, **options})
