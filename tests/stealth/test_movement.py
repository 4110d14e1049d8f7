import math
from itertools import combinations

import pytest

from support.scenario import open_floor, scenario
from tabula_rasa.sim import Move
from tabula_rasa.sim.stealth import GAME, Item

CLOCKWISE = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]
CORRIDOR = """
    #########
    #S...gmw#
    #######E#
    #########
"""


def gap(game):
    return math.dist(game.player(0).place, game.player(1).place)


def test_there_are_nine_actions_and_thirty_ticks_a_second():
    assert (GAME.action_count, GAME.ticks_per_second) == (9, 30)


def test_action_zero_stays():
    game = open_floor()
    game.hold(0, seconds=1)
    assert game.player().place == (0, 0)


@pytest.mark.parametrize(("action", "signs"), list(enumerate(CLOCKWISE, start=1)))
@pytest.mark.parametrize(("item", "speed"), [(Item.BABY, 120), (Item.GOO, 200)])
def test_actions_run_clockwise_from_up_and_diagonals_are_no_faster(action, signs, item, speed):
    game = open_floor(holding=item)
    game.hold(action, seconds=1)
    expected = tuple(sign * speed / math.hypot(*signs) for sign in signs)
    assert game.player().place == pytest.approx(expected, abs=0.5)


def test_empty_hands_move_at_full_speed():
    game = open_floor(holding=Item.NOTHING)
    game.hold(Move.LEFT, seconds=1)
    assert game.player().place == (-200, 0)


def test_each_seat_follows_its_own_action():
    game = open_floor(mates=[(100, 0), (0, 100), (-100, 0)])
    game.hold(Move.UP, Move.RIGHT, Move.DOWN, Move.STAY, seconds=1)
    places = [game.player(seat).place for seat in range(4)]
    assert places == [(0, -120), (300, 0), (0, 300), (-100, 0)]


def test_a_player_keeps_facing_the_way_it_last_moved():
    game = open_floor()
    game.hold(Move.UP, ticks=1)
    game.wait(1)
    assert game.player().facing == [0, -1024]


@pytest.mark.parametrize(
    ("move", "place"),
    [(Move.UP, (0, -32)), (Move.DOWN, (0, 32)), (Move.LEFT, (-32, 0)), (Move.UP_LEFT, (-32, -32))],
)
def test_a_wall_stops_a_player_16_px_from_its_centre(move, place):
    game = scenario(CORRIDOR)
    game.hold(move, seconds=1)
    assert game.player().place == place


def test_a_player_slides_along_a_wall():
    game = scenario(CORRIDOR)
    game.hold(Move.DOWN_RIGHT, seconds=2)
    assert game.player().place == pytest.approx((170, 32), abs=0.5)


@pytest.mark.parametrize(("y", "x"), [(32, 120), (33, 32)])
def test_a_body_is_a_square_against_a_walls_corner(y, x):
    game = scenario("""
        S..gmw
        .#...E
    """)
    game.put_player(0, (0, y))
    game.hold(Move.RIGHT, seconds=1)
    assert game.player().place == (x, y)


@pytest.mark.parametrize(("move", "signs"), list(enumerate(CLOCKWISE, start=1)))
def test_the_edge_of_a_map_without_a_border_is_a_wall(move, signs):
    game = scenario(
        """
        .g.m.
        ....w
        ..S..
        .....
        .E...
        """,
        holding=Item.NOTHING,
    )
    game.hold(move, seconds=2)
    assert game.player().place == (signs[0] * 224, signs[1] * 224)


def test_the_team_starts_spread_out_in_the_start_tile():
    game = scenario(CORRIDOR, players=4)
    places = [game.player(seat).place for seat in range(4)]
    assert max(abs(value) for place in places for value in place) <= 48 - 16
    assert min(math.dist(*pair) for pair in combinations(places, 2)) > 30


@pytest.mark.parametrize(("start", "is_blocked"), [(26, False), (25.9, True)])
def test_teammates_block_each_other_at_22_px(start, is_blocked):
    game = open_floor(mates=[(start, 0)])
    game.hold(Move.RIGHT, ticks=1)
    assert (game.player(0).place != (4, 0)) == is_blocked
    assert game.player(1).place == (start, 0)


@pytest.mark.parametrize("other", [Move.STAY, Move.LEFT])
@pytest.mark.parametrize("y", [-32, 0, 32])
def test_teammates_slide_round_each_other_in_a_corridor(other, y):
    game = scenario(CORRIDOR, players=2)
    game.put_player(0, (0, y))
    game.put_player(1, (80, y))
    gaps = game.watch(lambda: gap(game), Move.RIGHT, other, seconds=2)
    assert 22 <= min(gaps) < 30
    assert game.player(0).place[0] > game.player(1).place[0] + 50


def test_a_move_that_takes_two_apart_is_never_blocked():
    game = open_floor(mates=[(5, 0)])
    game.hold(Move.RIGHT, Move.RIGHT, seconds=1)
    assert [game.player(0).place, game.player(1).place] == [(120, 0), (205, 0)]


def test_two_on_the_very_same_spot_can_part():
    game = open_floor(mates=[(0, 0)])
    game.hold(Move.UP, seconds=1)
    assert game.player(0).place == (0, -120)


def test_a_downed_player_neither_moves_nor_blocks():
    game = open_floor(mates=[(60, 0)])
    game.give(1, Item.NOTHING)
    game.set_hearts(1, 0)
    game.hold(Move.RIGHT, Move.DOWN, seconds=1)
    assert [game.player(0).place, game.player(1).place] == [(120, 0), (60, 0)]


def test_a_robot_blocks_nobody():
    game = scenario(CORRIDOR.replace("S.", "Sf"), flame_speed=0, flame_sight_range=0)
    game.hold(Move.RIGHT, seconds=1.5)
    assert game.player().place == (180, 0)
