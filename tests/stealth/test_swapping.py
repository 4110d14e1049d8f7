import pytest

from support.scenario import open_floor
from tabula_rasa.sim import Move
from tabula_rasa.sim.stealth import Event, Item


def test_two_who_stand_still_together_swap_after_2_s():
    game = open_floor(mates=[(25, 0)])
    game.wait(ticks=59)
    assert game.held == [Item.BABY, Item.GOO]

    game.wait(ticks=1)
    assert game.held == [Item.GOO, Item.BABY]
    assert game.events(Event.SWAPPED) == [(60, 0, 1, (0, 0), 0)]


@pytest.mark.parametrize(("gap", "swaps"), [(30, [60]), (30.1, [])])
def test_a_swap_reaches_30_px(gap, swaps):
    game = open_floor(mates=[(0, gap)])
    game.wait(3)
    assert game.ticks_of(Event.SWAPPED) == swaps


def test_both_show_the_swaps_progress():
    game = open_floor(mates=[(25, 0), (200, 0)])
    game.wait(1)
    shown = [(game.player(seat).partner, game.player(seat).swap_percent) for seat in range(3)]
    assert shown == [(1, 50), (0, 50), (-1, 0)]


@pytest.mark.parametrize("moves", [(Move.UP, Move.STAY), (Move.STAY, Move.UP)])
def test_a_move_by_either_starts_the_swap_again(moves):
    game = open_floor(mates=[(25, 0)])
    game.wait(ticks=59)
    game.hold(*moves, ticks=1)
    assert game.player(0).swap_percent == 0
    game.wait(3)
    assert game.ticks_of(Event.SWAPPED) == [120]


def test_pushing_at_a_wall_is_not_standing_still():
    game = open_floor(mates=[(608, 25)])
    game.put_player(0, (608, 0))
    game.hold(Move.RIGHT, seconds=3)
    assert game.player().place == (608, 0)
    assert not game.events(Event.SWAPPED)


@pytest.mark.parametrize("moves", [(Move.UP, Move.STAY), (Move.STAY, Move.UP)])
def test_after_a_swap_one_of_the_two_must_move_before_the_next(moves):
    game = open_floor(mates=[(25, 0)])
    game.wait(5)
    game.hold(*moves, ticks=1)
    game.wait(5)
    assert game.ticks_of(Event.SWAPPED) == [60, 211]


@pytest.mark.parametrize(("left", "partners"), [(-24, [2, 1]), (-25, [1, 2]), (-26, [1, 2])])
def test_the_nearest_pair_swaps_first_and_then_the_other(left, partners):
    game = open_floor(mates=[(25, 0), (left, 0)])
    game.wait(7)
    swaps = [(event.tick, event.actor, event.target) for event in game.events(Event.SWAPPED)]
    assert swaps == [(60, 0, partners[0]), (120, 0, partners[1])]


def test_a_new_partner_does_not_inherit_the_progress():
    game = open_floor(mates=[(29, 0), (-200, 0)])
    game.wait(1)
    game.put_player(2, (-23, 0))
    game.wait(2)
    assert [(event.tick, event.target) for event in game.events(Event.SWAPPED)] == [(90, 2)]


def test_two_pairs_swap_at_once():
    game = open_floor(mates=[(25, 0), (53, 0), (78, 0)])
    game.wait(2)
    assert game.held == [Item.GOO, Item.BABY, Item.WATER, Item.EMP]


def test_a_swap_with_empty_hands_is_a_gift():
    game = open_floor(mates=[(25, 0)], holding=Item.NOTHING)
    game.wait(2)
    assert game.held == [Item.GOO, Item.NOTHING]


def test_two_with_empty_hands_do_not_swap():
    game = open_floor(mates=[(25, 0)], holding=Item.NOTHING)
    game.give(1, Item.NOTHING)
    game.wait(3)
    assert not game.events(Event.SWAPPED)


def test_the_slow_walk_goes_with_the_baby():
    game = open_floor(mates=[(25, 0)])
    game.wait(2)
    game.hold(Move.LEFT, Move.RIGHT, seconds=1)
    assert [game.player(0).place, game.player(1).place] == [(-200, 0), (145, 0)]
