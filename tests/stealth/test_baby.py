import math

import pytest

from support.scenario import flame, open_floor, scenario, shock, spider
from tabula_rasa.sim import Move
from tabula_rasa.sim.stealth import Event, Item, Mode, Outcome


def test_calm_starts_at_100_and_drains_10_a_second_while_the_holder_moves():
    game = open_floor()
    assert game.calm == 100
    game.hold(Move.RIGHT, seconds=4)
    assert game.calm == 60


def test_calm_fills_15_a_second_while_the_holder_stands_whatever_the_others_do():
    game = open_floor(mates=[(100, 0)])
    game.set_calm(10)
    game.hold(Move.STAY, Move.RIGHT, seconds=4)
    assert game.calm == 70


def test_calm_is_capped_at_100():
    game = open_floor()
    game.wait(2)
    game.hold(Move.RIGHT, seconds=1)
    assert game.calm == 90


def test_on_the_ground_the_baby_counts_as_still():
    game = open_floor(holding=Item.GOO)
    game.set_calm(10)
    game.hold(Move.RIGHT, seconds=2)
    assert game.calm == 40


def test_the_baby_cries_after_10_s_of_moving_even_against_a_wall():
    game = open_floor()
    game.hold(Move.RIGHT, ticks=299)
    assert not game.is_crying
    game.hold(Move.RIGHT, ticks=1)
    assert game.is_crying
    assert game.events(Event.CRIED) == [(300, -1, -1, (608, 0), 0)]


@pytest.mark.parametrize("move", [Move.STAY, Move.RIGHT])
def test_a_cry_lasts_3_s_with_the_meter_frozen_and_leaves_it_at_50(move):
    game = open_floor()
    game.upset_baby()
    course = game.watch(lambda: (game.is_crying, game.calm), move, seconds=3)
    assert course == [(True, 0)] * 89 + [(False, 50)]


def test_a_hit_on_the_holder_starts_a_cry_and_another_starts_the_3_s_again():
    game = open_floor(spider(20, 0), spider_speed=0)
    game.set_calm(80)
    game.wait(ticks=31)
    game.put_robot(0, (500, 0))
    assert game.ticks_of(Event.CRIED) == game.ticks_of(Event.HURT) == [1, 31]
    course = game.watch(lambda: (game.is_crying, game.calm), seconds=3)
    assert course == [(True, 81)] * 89 + [(False, 50)]


def test_a_hit_on_someone_else_starts_no_cry():
    game = open_floor(spider(280, 0, Move.RIGHT), mates=[(300, 0)])
    game.wait(ticks=1)
    assert (game.hearts, game.is_crying) == ([3, 2], False)


def test_a_cry_brings_every_robot_at_one_and_a_half_times_its_speed():
    game = open_floor(spider(600, 0), shock(-576, 0), flame(0, 384, Move.DOWN))
    game.wait(1)
    assert game.modes == [Mode.PATROL] * 3

    game.upset_baby()
    before = [math.hypot(*game.robot(number).place) for number in range(3)]
    game.wait(1)
    after = [math.hypot(*game.robot(number).place) for number in range(3)]
    assert game.modes == [Mode.ALERT] * 3
    assert [a - b for a, b in zip(before, after, strict=True)] == pytest.approx([270, 180, 105])


def test_the_crys_speed_replaces_the_chases():
    game = open_floor(spider(115, 0))
    game.upset_baby()
    assert game.robot_speeds(ticks=3) == [270] * 3


def test_the_alert_ends_with_the_cry_in_a_search_and_then_patrol():
    game = open_floor(flame(600, 400), flame_speed=20)
    game.upset_baby()
    modes = game.watch(lambda: game.modes[0], seconds=5)
    assert modes == [Mode.ALERT] * 89 + [Mode.INVESTIGATING] * 60 + [Mode.PATROL]


def test_a_cry_leads_a_robot_through_the_maze_to_a_baby_on_the_ground():
    game = scenario(
        """
        #########
        #S#s..gE#
        #.###.#m#
        #.....#w#
        #########
        """,
        cry_time=10,
    )
    game.lay(Item.BABY, (0, 0))
    game.put_player(0, game.centre_of([7, 3]))
    game.give(0, Item.WATER)
    game.upset_baby()
    game.wait(3.4)
    assert game.outcome == Outcome.PLAYING  # ten tiles or so, at 270 px a second
    game.wait(1)
    assert game.outcome == Outcome.BABY_FOUND


@pytest.mark.parametrize("robot", [spider, shock, flame])
def test_a_doorpost_does_not_pin_a_robot_that_follows_a_cry(robot):
    game = scenario(
        """
        #########
        #Sgmw.E.#
        #.......#
        ######.##
        #########
        """,
        robot(420, 120),
        cry_time=10,
    )
    game.lay(Item.BABY, (450, 222))  # where a level's gun would lie in the nook
    game.upset_baby()
    game.wait(5)
    assert game.outcome == Outcome.BABY_FOUND


def test_during_a_cry_a_robot_passes_by_a_player_that_it_sees():
    game = open_floor(spider(384, 0), mates=[(280, 40)], gun_range=0)
    game.upset_baby()
    game.wait(1)
    assert game.robot().place == (384 - 31 * 9, 0)


def test_during_a_cry_a_robot_still_attacks_a_player_in_range():
    game = open_floor(shock(480, 0), mates=[(280, 0)], gun_range=0)
    game.upset_baby()
    game.wait(1)
    assert game.hearts == [3, 2]


def test_a_cry_follows_the_baby_as_it_is_carried():
    game = open_floor(spider(576, 0))
    game.upset_baby()
    game.hold(Move.DOWN, seconds=2.9)
    assert game.robot().place[1] > 150


def test_cones_do_not_notice_a_baby_on_the_ground():
    game = open_floor(spider(360, 0))
    game.lay(Item.BABY, (300, 0))
    game.wait(1)
    assert (game.modes, game.outcome) == ([Mode.PATROL], Outcome.PLAYING)
