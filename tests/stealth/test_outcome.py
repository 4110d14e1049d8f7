import math
from dataclasses import replace

import pytest

from support.scenario import OPEN_FLOOR, flame, level_from, open_floor, scenario, shock, spider
from tabula_rasa.sim import Match, Move, Setup
from tabula_rasa.sim.stealth import Event, Item, Outcome

NEXT_DOOR = """
    #######
    #gmwSE#
    #######
"""


def test_the_level_is_won_when_the_holders_centre_is_in_the_exit_tile_whoever_lags():
    game = scenario(NEXT_DOOR, players=2)
    game.hold(Move.RIGHT, ticks=11)
    assert game.outcome == Outcome.PLAYING
    game.hold(Move.RIGHT, ticks=1)
    assert game.outcome == Outcome.WON
    assert game.events(Event.WON) == [(12, 0, -1, (48, 0), Outcome.WON)]


def test_neither_a_gunner_nor_a_lying_baby_in_the_exit_wins():
    game = scenario(NEXT_DOOR, holding=Item.GOO)
    game.hold(Move.RIGHT, ticks=9)
    assert (game.player().place, game.lying[Item.BABY]) == ((60, 0), (96, 0))
    assert game.outcome == Outcome.PLAYING


def test_handing_the_baby_to_someone_in_the_exit_wins():
    game = scenario(NEXT_DOOR, players=2)
    game.put_player(0, (35, 0))
    game.put_player(1, (60, 0))
    game.wait(2)
    assert [(event.tick, event.actor) for event in game.events(Event.WON)] == [(60, 1)]


@pytest.mark.parametrize(("x", "outcome"), [(44, Outcome.WON), (43, Outcome.HOLDER_DOWN)])
def test_a_win_beats_a_loss_in_the_same_tick(x, outcome):
    game = scenario(NEXT_DOOR, spider(70, 0), hearts=1)
    game.put_player(0, (x, 0))
    game.hold(Move.RIGHT, ticks=1)
    assert game.outcome == outcome
    assert len(game.events(Event.WON) + game.events(Event.LOST)) == 1


def test_the_game_is_lost_when_the_holder_goes_down():
    game = open_floor(spider(20, 0), mates=[(300, 300)])
    game.wait(3)
    assert game.outcome == Outcome.HOLDER_DOWN
    assert game.events(Event.LOST) == [(61, 0, -1, (0, 0), Outcome.HOLDER_DOWN)]


@pytest.mark.parametrize(
    ("mates", "outcome"), [([], Outcome.ALL_DOWN), ([(400, 0)], Outcome.PLAYING)]
)
def test_the_game_is_lost_when_everybody_is_down(mates, outcome):
    game = open_floor(spider(20, 0), mates=mates, holding=Item.NOTHING, hearts=1)
    game.wait(ticks=1)
    assert (game.hearts[0], game.outcome) == (0, outcome)


@pytest.mark.parametrize(("robot", "touch"), [(spider, 12 + 8), (shock, 18 + 8), (flame, 24 + 8)])
@pytest.mark.parametrize(("beyond", "outcome"), [(0, Outcome.BABY_FOUND), (0.1, Outcome.PLAYING)])
def test_a_baby_on_the_ground_is_lost_to_a_robots_touch(robot, touch, beyond, outcome):
    game = open_floor(robot(300, 0))
    game.lay(Item.BABY, (300 + touch + beyond, 0))
    game.wait(ticks=1)
    assert game.outcome == outcome


def test_a_carried_baby_is_safe_from_touch():
    game = open_floor(flame(10, 0, Move.RIGHT))
    game.wait(1)
    assert game.outcome == Outcome.PLAYING


@pytest.mark.parametrize(
    ("robot", "gun"), [(spider, Item.GOO), (shock, Item.EMP), (flame, Item.WATER)]
)
def test_a_robot_that_is_not_working_does_the_baby_no_harm(robot, gun):
    game = open_floor(robot(100, 0), holding=gun, goo_hits=1)
    game.wait(ticks=1)
    game.lay(Item.BABY, (100, 0))
    game.wait(5.9)
    assert game.outcome == Outcome.PLAYING


@pytest.mark.parametrize(
    ("robot", "baby", "losses"),
    [
        (shock, (0, 30), [16]),
        (shock, (0, 31), []),
        (flame, (-40, 0), [1]),
        (flame, (-41, 0), []),
        (flame, (0, 38), []),
    ],
)
def test_a_baby_on_the_ground_is_lost_to_lightning_and_to_flame(robot, baby, losses):
    game = open_floor(robot(100, 0))
    game.lay(Item.BABY, baby)
    game.wait(0.9)
    lost = [(tick, 0, -1, baby, Outcome.BABY_FOUND) for tick in losses]
    assert game.events(Event.LOST) == lost


def test_a_finished_game_stands_still():
    game = scenario(NEXT_DOOR)
    game.hold(Move.RIGHT, ticks=12)
    finished = game.match.state_hash()
    game.hold(Move.LEFT, seconds=1)
    assert game.match.state_hash() == finished
    assert game.ticks_of(Event.WON) == [12]


def test_a_match_is_cut_off_at_the_levels_limit_which_is_180_s_unless_it_says_otherwise():
    level = level_from(OPEN_FLOOR)
    assert level.time_limit == 180
    short = replace(level, time_limit=1)
    limited, free = (Match([short], [Setup()], [0], time_limit=t) for t in (None, math.inf))
    limited.advance(ticks=40)
    free.advance(ticks=40)
    assert (limited.scene()["tick"], limited.scene()["outcome"]) == (30, Outcome.OUT_OF_TIME)
    assert (free.scene()["tick"], free.scene()["outcome"]) == (40, Outcome.PLAYING)
