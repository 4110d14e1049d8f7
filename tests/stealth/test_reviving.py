import pytest

from support.scenario import open_floor, spider
from tabula_rasa.sim import Move
from tabula_rasa.sim.stealth import Event, Item


def with_seat_1_down(*mates, robots=(), **rules):
    game = open_floor(*robots, mates=mates, **rules)
    game.set_hearts(1, 0)
    return game


def test_standing_by_a_downed_player_for_3_s_revives_it_with_one_heart():
    game = with_seat_1_down((35, 0))
    game.wait(1.5)
    assert (game.hearts, game.player(1).revive_percent) == ([3, 0], 50)

    game.wait(1.5)
    assert (game.hearts, game.player(1).revive_percent) == ([3, 1], 0)
    assert game.events(Event.REVIVED) == [(90, 0, 1, (35, 0), 1)]


@pytest.mark.parametrize(("gap", "revivals"), [(40, [90]), (40.1, [])])
def test_reviving_reaches_40_px(gap, revivals):
    game = with_seat_1_down((gap, 0))
    game.wait(4)
    assert game.ticks_of(Event.REVIVED) == revivals


def test_a_helper_who_moves_starts_again():
    game = with_seat_1_down((35, 0))
    game.wait(ticks=89)
    game.hold(Move.UP, ticks=1)
    game.wait(4)
    assert game.ticks_of(Event.REVIVED) == [180]


def test_two_helpers_are_no_faster_than_one():
    game = with_seat_1_down((35, 0), (65, 0))
    game.wait(4)
    assert [(event.tick, event.actor) for event in game.events(Event.REVIVED)] == [(90, 2)]


def test_the_downed_do_not_revive_each_other():
    game = with_seat_1_down((200, 0), (225, 0))
    game.set_hearts(2, 0)
    game.wait(4)
    assert game.hearts == [3, 0, 0]


def test_an_unused_seat_is_not_revived():
    game = open_floor()
    game.wait(4)
    assert not game.events(Event.REVIVED)


def test_the_revived_get_up_empty_handed_and_then_take_what_they_dropped():
    game = with_seat_1_down((35, 0))
    game.wait(3)
    assert game.held == [Item.BABY, Item.NOTHING]
    game.wait(ticks=1)
    assert game.held == [Item.BABY, Item.GOO]


def test_reviving_comes_before_swapping():
    game = with_seat_1_down((35, 0), (-25, 0))
    game.wait(6)
    assert (game.ticks_of(Event.REVIVED), game.ticks_of(Event.SWAPPED)) == ([90], [150])


def test_the_revived_are_invincible_for_1_s():
    game = with_seat_1_down(
        (35, 0), robots=[spider(55, 0, Move.RIGHT)], gun_range=0, spider_attack_cooldown=0
    )
    game.wait(5)
    assert game.ticks_of(Event.ATTACKED)[0] == 90
    assert game.ticks_of(Event.HURT)[0] == 120
