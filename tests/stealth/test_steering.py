import math
from collections import Counter
from itertools import groupby

import numpy as np
import pytest

from support.scenario import flame, level_from, open_floor, scenario, shock, spider
from tabula_rasa.sim import Match, Move, Setup
from tabula_rasa.sim.stealth import Event, Item, Mode

CROSSROADS = """
    #########
    ##.######
    #.?.....#
    ##.####.#
    #######.#
    #SgmwE..#
    #########
"""


@pytest.mark.parametrize(("letter", "speed"), [("s", 180), ("z", 120), ("f", 70)])
def test_a_patrol_walks_one_tile_at_its_speed_and_pauses_for_half_a_second(letter, speed):
    game = scenario(CROSSROADS.replace("?", letter))
    start, ticks = game.robot().place, round(96 / speed * 30)
    assert game.robot_speeds(ticks=ticks + 15) == [speed] * ticks + [0] * 15
    assert math.dist(start, game.robot().place) == pytest.approx(96, abs=1)
    assert game.robot_speeds(ticks=1) == pytest.approx([speed], abs=1)


def test_a_robot_faces_the_way_it_walks():
    game = scenario(CROSSROADS.replace("?", "s"))
    course = game.watch(game.robot, seconds=8)
    steps = np.sign(np.diff([robot.place for robot in course], axis=0))
    facings = np.sign([robot.facing for robot in course[1:]])
    is_walking = steps.any(axis=1)
    assert len(np.unique(steps[is_walking], axis=0)) > 1
    assert (steps == facings)[is_walking].all()


@pytest.mark.parametrize(
    ("picture", "ways"),
    [
        (CROSSROADS, {(2, 1), (1, 2), (3, 2), (2, 3)}),
        (CROSSROADS.replace("#.?", "##?"), {(2, 1), (3, 2), (2, 3)}),
        ("?....\n.###.\n####.\nSgmwE", {(1, 0), (0, 1)}),
    ],
    ids=["crossroads", "junction", "no border"],
)
def test_a_patrol_picks_evenly_among_the_floor_tiles_next_door(picture, ways):
    match = Match([level_from(picture.replace("?", "s"))], [Setup()] * 600, range(600))
    match.advance(ticks=16)
    tiles = Counter(tuple(match.scene(game)["robot_place"][:, 0] // 2880) for game in range(600))
    assert set(tiles) == ways
    assert list(tiles.values()) == pytest.approx([600 / len(ways)] * len(ways), abs=40)


@pytest.mark.parametrize(
    ("robot", "x", "speed"), [(spider, 120, 234), (shock, 150, 156), (flame, 180, 91)]
)
def test_a_chase_is_1_3_times_as_fast(robot, x, speed):
    assert open_floor(robot(x, 0)).robot_speeds(ticks=3) == [speed] * 3


def test_a_robot_goes_straight_for_a_player_that_it_sees():
    game = open_floor(spider(84, 63, Move.UP_LEFT))
    game.wait(ticks=5)
    assert game.robot().place == pytest.approx((84 - 39 * 0.8, 63 - 39 * 0.6), abs=0.3)


@pytest.mark.parametrize(("x", "target"), [(0, 0), (1, 1)])
def test_a_robot_chases_the_nearest_player_or_else_the_lower_seat(x, target):
    game = open_floor(spider(100, 20), mates=[(x, 40)], gun_range=0)
    game.wait(0.5)
    assert [event.target for event in game.events(Event.HURT)] == [target]


def test_a_spider_runs_down_a_fleeing_gunner():
    game = open_floor(spider(60, 0), holding=Item.GOO)
    game.hold(Move.LEFT, seconds=1.5)
    assert game.hearts == [2]


@pytest.mark.parametrize(("robot", "x"), [(spider, 24), (shock, 120), (flame, 130)])
def test_a_chaser_that_sees_its_target_in_range_stands_its_ground(robot, x):
    game = open_floor(robot(x, 0), holding=Item.NOTHING, hearts=9)
    game.wait(6)
    assert len(game.events(Event.ATTACKED)) > 2
    assert game.robot().place == (x, 0)


def test_an_unseen_goal_is_reached_by_the_shortest_route():
    game = scenario("""
        #######
        #.....#
        #.###.#
        #.###.#
        #S#s..#
        #...#g#
        ###Emw#
        #######
    """)
    game.upset_baby()
    places = game.watch(lambda: game.robot().place, seconds=1.4)
    tiles = [tile for tile, _ in groupby((round(x / 96), round(y / 96)) for x, y in places)]
    assert tiles == [(2, 0), (2, 1), (1, 1), (0, 1), (0, 0)]
    assert game.modes == [Mode.ALERT]


@pytest.mark.parametrize(("robot", "y"), [(shock, 170), (flame, 190)])
def test_a_doorpost_does_not_pin_a_chaser_whose_target_hugs_the_wall(robot, y):
    game = scenario(
        """
        gmw.E
        .S...
        #.###
        #.###
        """,
        robot(-32, 24, Move.DOWN),
        holding=Item.NOTHING,
    )
    game.put_player(0, (-32, y))
    game.wait(2)
    assert game.ticks_of(Event.SPOTTED) == [1]
    assert game.events(Event.ATTACKED)
