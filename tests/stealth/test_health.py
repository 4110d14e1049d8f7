from support.scenario import open_floor, spider
from tabula_rasa.sim import Move
from tabula_rasa.sim.stealth import Event, Item, Mode, Outcome


def test_a_hit_costs_one_of_three_hearts():
    game = open_floor(spider(20, 0))
    game.wait(ticks=1)
    assert game.hearts == [2]
    assert game.events(Event.HURT) == [(1, 0, 0, (0, 0), 1)]


def test_a_hit_gives_1_s_of_invincibility():
    game = open_floor(spider(20, 0), spider_attack_cooldown=0)
    left = game.watch(lambda: game.player().invincible_ticks, ticks=31)
    assert left == [*range(30, 0, -1), 30]
    assert game.ticks_of(Event.HURT) == [1, 31]


def test_two_hits_in_one_tick_cost_one_heart_and_the_lower_robot_has_the_credit():
    game = open_floor(spider(20, 0), spider(-10, 0))
    game.wait(0.5)
    assert game.hearts == [2]
    assert [event.actor for event in game.events(Event.HURT)] == [0]


def test_at_no_hearts_a_player_is_down_and_drops_its_item_where_it_fell():
    game = open_floor(spider(280, 0, Move.RIGHT), mates=[(300, 0)])
    game.wait(ticks=61)
    assert (game.hearts, game.held) == ([3, 0], [Item.BABY, Item.NOTHING])
    assert game.lying[Item.GOO] == (300, 0)
    assert game.events(Event.DOWNED) == [(61, 0, 1, (300, 0), Item.GOO)]
    assert game.outcome == Outcome.PLAYING


def test_robots_neither_see_nor_bite_the_downed():
    game = open_floor(spider(320, 0), mates=[(300, 0)])
    game.set_hearts(1, 0)
    game.wait(1)
    assert game.modes == [Mode.PATROL]
    assert not game.events(Event.ATTACKED)


def test_a_heavy_blow_takes_only_the_hearts_that_are_left():
    game = open_floor(spider(20, 0), spider_damage=9)
    game.wait(ticks=1)
    assert (game.hearts, game.events(Event.HURT)[0].amount) == ([0], 3)
