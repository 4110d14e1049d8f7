import pytest

from support.scenario import flame, open_floor, polar, scenario, shock, spider
from tabula_rasa.sim import Move
from tabula_rasa.sim.stealth import Event, Item, Kind, Mode

CONES = [(spider, 120, 60), (shock, 150, 45), (flame, 180, 50)]
PILLAR = """
    gmw..E
    ......
    .S#...
    ......
"""


def is_spotted(game):
    game.wait(ticks=1)
    return bool(game.events(Event.SPOTTED))


@pytest.mark.parametrize(("robot", "reach", "degrees"), CONES)
def test_a_robot_sees_only_within_its_cone(robot, reach, degrees):
    half = degrees / 2
    inside = [(reach, 0), polar(100, half - 0.2), polar(100, 0.2 - half)]
    outside = [(reach + 0.1, 0), polar(100, half + 0.2), polar(100, -half - 0.2), (-40, 0)]
    assert [is_spotted(open_floor(robot(*place))) for place in inside] == [True] * 3
    assert [is_spotted(open_floor(robot(*place))) for place in outside] == [False] * 4


def test_the_scene_gives_every_size_and_light():
    game = open_floor(spider(300, 0), shock(300, 100), flame(300, 200))
    lengths = {
        "tile_size": 96,
        "player_radius": 16,
        "baby_radius": 8,
        "player_light_radius": 40,
        "lantern_light_radius": 100,
        "exit_light_radius": 60,
        "lightning_radius": 30,
        "robot_size": [24, 36, 48],
        "robot_sight_range": [120, 150, 180],
        "robot_attack_range": [25, 130, 140],
    }
    assert {name: (game.scene[name] / 30).tolist() for name in lengths} == lengths
    assert game.scene["robot_sight_degrees"].tolist() == [60, 45, 50]
    assert game.scene["burst_degrees"] == 40


def test_a_robot_that_sees_a_player_is_alert_and_says_so_once():
    game = open_floor(spider(110, 0))
    game.wait(ticks=5)
    assert game.modes == [Mode.ALERT]
    assert game.events(Event.SPOTTED) == [(1, 0, 0, (0, 0), Kind.SPIDER)]


@pytest.mark.parametrize(("y", "is_seen"), [(0, False), (-47, False), (-49, True)])
def test_a_wall_blocks_sight(y, is_seen):
    game = scenario(PILLAR, flame(175, y))
    game.put_player(0, (0, y))
    assert is_spotted(game) == is_seen


@pytest.mark.parametrize(("walls", "is_seen"), [("..", True), ("#.", False), ("##", False)])
def test_nothing_is_seen_across_the_very_corner_of_a_wall(walls, is_seen):
    picture = f"""
        gmwE
        S{walls[0]}..
        {walls[1]}...
    """
    assert is_spotted(scenario(picture, flame(96, 96, Move.UP_LEFT))) == is_seen


@pytest.mark.parametrize(("x", "mode"), [(-200, Mode.INVESTIGATING), (-200.1, Mode.PATROL)])
def test_a_shot_is_heard_within_200_px(x, mode):
    game = open_floor(spider(x, 0), shock(100, 0), holding=Item.EMP)
    game.wait(ticks=1)
    assert game.modes == [mode, Mode.DEAD]


def test_a_gun_that_is_not_fired_makes_no_sound():
    game = open_floor(spider(-100, 0), holding=Item.EMP)
    game.wait(1)
    assert game.modes == [Mode.PATROL]


def test_a_robot_turns_to_a_shot_and_goes_there_at_its_own_pace():
    game = open_floor(spider(-192, 0), shock(100, 0), holding=Item.EMP)
    assert game.robot_speeds(ticks=5) == [180] * 5
    assert (game.robot().facing, game.robot().place) == ([1024, 0], (-162, 0))


def test_a_shot_is_heard_through_a_wall_and_looked_into_for_2_s():
    game = scenario(PILLAR, shock(0, 96), flame(192, 0, Move.RIGHT), holding=Item.EMP)
    game.turn(0, Move.DOWN)
    modes = game.watch(lambda: game.modes[1], ticks=61)
    assert modes == [Mode.INVESTIGATING] * 60 + [Mode.PATROL]


def test_a_search_ends_within_20_px_of_the_spot():
    game = open_floor(spider(-192, 0), shock(100, 0), holding=Item.EMP)
    game.wait(ticks=1)
    game.put_player(0, (0, 400))
    game.wait(ticks=28)
    assert (game.robot().mode, game.robot().place) == (Mode.INVESTIGATING, (-18, 0))
    game.wait(ticks=1)
    assert (game.robot().mode, game.robot().place) == (Mode.PATROL, (-18, 0))


def test_a_robot_that_is_chasing_ignores_shots():
    game = open_floor(spider(110, 0), shock(200, 150), mates=[(100, 150)])
    game.give(1, Item.NOTHING)
    game.wait(ticks=1)
    game.give(1, Item.EMP)
    game.wait(ticks=4)
    assert game.ticks_of(Event.SHOT) == [2]
    assert (game.robot().mode, game.robot().place) == (Mode.ALERT, (71, 0))


def test_a_lost_player_is_searched_for_during_2_s_and_then_patrol_resumes():
    game = open_floor(flame(180, 0))
    game.wait(ticks=1)
    game.put_player(0, (-400, 300))
    course = game.watch(game.robot, ticks=61)
    assert [robot.mode for robot in course] == [Mode.INVESTIGATING] * 60 + [Mode.PATROL]
    assert course[59].place == pytest.approx((180 - 91 / 30 - 2 * 70, 0))


def test_a_robot_shot_from_behind_turns_and_spots_the_gunner_at_once():
    assert is_spotted(open_floor(spider(100, 0, Move.RIGHT), holding=Item.GOO))
