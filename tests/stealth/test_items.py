import pytest

from support.scenario import open_floor, scenario
from tabula_rasa.sim import Move
from tabula_rasa.sim.stealth import Event, Item


@pytest.mark.parametrize(
    ("players", "held", "lying"),
    [
        (1, [Item.BABY], {Item.GOO, Item.EMP, Item.WATER}),
        (2, [Item.BABY, Item.GOO], {Item.EMP, Item.WATER}),
        (3, [Item.BABY, Item.GOO, Item.EMP], {Item.WATER}),
        (4, [Item.BABY, Item.GOO, Item.EMP, Item.WATER], set()),
    ],
)
def test_the_loadout_of_each_team_size(players, held, lying):
    game = open_floor(players=players)
    assert (game.held, set(game.lying), game.hearts) == (held, lying, [3] * players)


def test_walking_over_an_item_swaps_it_for_what_is_held():
    game = open_floor()
    game.lay(Item.EMP, (60, 0))
    game.hold(Move.RIGHT, ticks=10)
    assert game.held == [Item.EMP]
    assert game.lying[Item.BABY] == (60, 0)
    assert Item.EMP not in game.lying
    assert game.events(Event.PICKED_UP) == [(10, 0, Item.EMP, (60, 0), Item.BABY)]


@pytest.mark.parametrize(("aside", "held"), [(20, Item.GOO), (20.1, Item.BABY)])
def test_an_items_reach_is_20_px(aside, held):
    game = open_floor()
    game.lay(Item.GOO, (60, aside))
    game.hold(Move.RIGHT, seconds=1)
    assert game.held == [held]


def test_what_was_put_down_waits_until_the_player_has_left_and_come_back():
    game = open_floor()
    game.lay(Item.GOO, (40, 0))
    game.hold(Move.RIGHT, ticks=6)
    game.wait(1)
    game.hold(Move.RIGHT, ticks=9)
    assert game.held == [Item.GOO]

    game.hold(Move.LEFT, ticks=6)
    assert game.held == [Item.BABY]
    assert len(game.events(Event.PICKED_UP)) == 2


@pytest.mark.parametrize(("holding", "held"), [(Item.NOTHING, Item.EMP), (Item.GOO, Item.GOO)])
def test_only_empty_hands_take_what_is_already_in_reach(holding, held):
    game = open_floor(holding=holding)
    game.lay(Item.EMP, (10, 0))
    game.wait(ticks=1)
    assert game.held == [held]


def test_of_two_items_in_reach_the_nearer_is_taken():
    game = open_floor(holding=Item.NOTHING)
    game.lay(Item.GOO, (15, 0))
    game.lay(Item.WATER, (0, 10))
    game.wait(1)
    assert game.held == [Item.WATER]
    assert game.lying[Item.GOO] == (15, 0)


@pytest.mark.parametrize(
    ("x", "held"), [(15, [Item.EMP, Item.NOTHING]), (16, [Item.NOTHING, Item.EMP])]
)
def test_an_item_that_two_reach_goes_to_the_nearer_or_else_the_lower_seat(x, held):
    game = open_floor(mates=[(30, 0)], holding=Item.NOTHING)
    game.give(1, Item.NOTHING)
    game.lay(Item.EMP, (x, 0))
    game.wait(ticks=5)
    assert game.held == held


def test_a_downed_player_takes_nothing():
    game = open_floor(mates=[(100, 0)])
    game.set_hearts(1, 0)
    game.wait(1)
    assert game.held == [Item.BABY, Item.NOTHING]


def test_a_levels_guns_lie_30_px_off_centre_towards_a_wall():
    game = scenario("""
        ######
        #g..E#
        #.S..#
        #w..m#
        ######
    """)
    assert game.lying == {Item.GOO: (-126, -126), Item.EMP: (222, 126), Item.WATER: (-126, 126)}


def test_walking_down_the_middle_of_a_corridor_never_drops_the_baby():
    game = scenario("""
        #####
        #Sgm#
        ###w#
        #E..#
        #####
    """)
    game.hold(Move.RIGHT, seconds=1.6)
    game.hold(Move.DOWN, seconds=1.6)
    assert game.player().place == (192, 192)
    assert not game.events(Event.PICKED_UP)
