import pytest

from support.scenario import flame, open_floor, polar, scenario, shock, spider
from tabula_rasa.sim import Move
from tabula_rasa.sim.stealth import Event, Item, Kind, Mode

# Robots that stay put and notice nothing, so that only the gun is at work.
DUMMIES = {"hearing_radius": 0} | {
    f"{kind}_{trait}": 0 for kind in Kind.names().values() for trait in ("speed", "sight_range")
}


def test_a_gun_fires_by_itself_and_hits_at_once():
    game = open_floor(spider(100, 0), holding=Item.GOO)
    game.wait(ticks=1)
    assert game.events(Event.SHOT) == [(1, 0, 0, (100, 0), Item.GOO)]
    assert game.robot().hits == 1


@pytest.mark.parametrize("item", [Item.BABY, Item.NOTHING])
def test_without_a_gun_nothing_is_fired(item):
    game = open_floor(spider(100, 0), holding=item, **DUMMIES)
    game.wait(1)
    assert not game.events(Event.SHOT)


@pytest.mark.parametrize("gun", [Item.GOO, Item.EMP, Item.WATER])
@pytest.mark.parametrize(
    ("place", "shots"),
    [
        ((150, 0), 1),
        ((150.1, 0), 0),
        ((70, 70), 1),
        ((70, -70), 1),
        (polar(100, 45.5), 0),
        (polar(100, -45.5), 0),
        ((-100, 0), 0),
    ],
)
def test_a_gun_covers_150_px_and_45_degrees_to_each_side(gun, place, shots):
    game = open_floor(spider(*place), holding=gun)
    game.wait(ticks=1)
    assert len(game.events(Event.SHOT)) == shots


def test_a_gun_points_the_way_its_holder_last_moved():
    game = open_floor(spider(100, 0), spider(-80, -80), holding=Item.GOO, **DUMMIES)
    game.hold(Move.UP_LEFT, ticks=1)
    game.wait(1)
    assert [event.target for event in game.events(Event.SHOT)] == [1, 1]


@pytest.mark.parametrize(("x", "target"), [(99, 1), (100, 0)])
def test_a_gun_aims_at_the_nearest_robot_of_any_kind_or_else_the_lower(x, target):
    game = open_floor(spider(100, 10), flame(x, -10), holding=Item.GOO)
    game.wait(ticks=1)
    assert [event.target for event in game.events(Event.SHOT)] == [target]


def test_a_wall_blocks_a_shot_and_the_gun_takes_the_farther_robot_in_the_open():
    game = scenario(
        """
        gmwE
        S#..
        ....
        """,
        spider(100, 62),
        spider(50, 140),
        holding=Item.GOO,
    )
    game.turn(0, Move.DOWN_RIGHT)
    game.wait(ticks=1)
    assert [event.target for event in game.events(Event.SHOT)] == [1]


@pytest.mark.parametrize(
    ("gun", "robot", "ticks"),
    [(Item.GOO, flame, 24), (Item.EMP, flame, 36), (Item.WATER, shock, 30)],
)
def test_each_gun_has_its_cooldown(gun, robot, ticks):
    game = open_floor(robot(100, 0), holding=gun, **DUMMIES)
    game.wait(ticks=3 * ticks)
    assert game.ticks_of(Event.SHOT) == [1, 1 + ticks, 1 + 2 * ticks]


def test_a_cooldown_stays_with_the_gun_through_a_swap():
    game = open_floor(flame(100, 0), mates=[(0, 25)], **DUMMIES)
    game.wait(2.5)
    shots = [(event.tick, event.actor) for event in game.events(Event.SHOT)]
    assert shots == [(1, 1), (25, 1), (49, 1), (73, 0)]


def test_a_gun_picked_up_is_ready_whatever_was_just_fired():
    game = open_floor(flame(100, 0), holding=Item.EMP, **DUMMIES)
    game.lay(Item.GOO, (30, 0))
    game.hold(Move.RIGHT, ticks=3)
    shots = [(event.tick, event.amount) for event in game.events(Event.SHOT)]
    assert shots == [(1, Item.EMP), (2, Item.GOO)]


def test_goo_leaves_67_then_34_percent_of_a_spiders_speed():
    game = open_floor(spider(150, 0), holding=Item.GOO, spider_sight_range=0, search_radius=0)
    speeds = game.robot_speeds(ticks=34)
    assert speeds == pytest.approx([180 * 0.67] * 24 + [180 * 0.34] * 10, abs=0.5)


def test_the_third_goo_hit_makes_a_lantern_that_stays_and_is_no_target():
    game = open_floor(spider(100, 0), holding=Item.GOO, spider_speed=0)
    game.wait(4)
    assert game.ticks_of(Event.SHOT) == [1, 25, 49]
    assert game.events(Event.DESTROYED) == [(49, 0, 0, (100, 0), Item.GOO)]
    assert (game.modes, game.robot().place) == ([Mode.DEAD], (100, 0))


@pytest.mark.parametrize(("robot", "gun"), [(spider, Item.GOO), (shock, Item.EMP)])
def test_the_dead_neither_attack_nor_heed_a_cry(robot, gun):
    game = open_floor(robot(20, 0), holding=gun, goo_hits=1)
    game.upset_baby()
    game.wait(2)
    assert (game.modes, game.robot().place, game.hearts) == ([Mode.DEAD], (20, 0), [3])


def test_one_emp_hit_kills_a_shock_bot_and_its_charge_with_it():
    game = open_floor(shock(100, 0), holding=Item.NOTHING)
    game.wait(0.3)
    assert game.modes == [Mode.ATTACKING]
    game.give(0, Item.EMP)
    game.wait(2)
    assert game.events(Event.DESTROYED) == [(10, 0, 0, (100, 0), Item.EMP)]
    assert not game.events(Event.LIGHTNING)


def test_the_four_hit_emp_is_a_matter_of_rules():
    game = open_floor(shock(100, 0), holding=Item.EMP, emp_hits=4)
    game.wait(4)
    assert game.ticks_of(Event.SHOT) == [1, 37, 73, 109]
    assert game.ticks_of(Event.DESTROYED) == [109]
    assert (game.robot().place, game.hearts) == ((100, 0), [3])


def test_an_emp_hit_that_does_not_kill_dazes_for_2_s_and_does_not_slow():
    game = open_floor(shock(150, 0), holding=Item.EMP, emp_hits=4, emp_cooldown=60)
    assert game.robot_speeds(ticks=61) == [0] * 60 + [156]


def test_water_disables_a_flame_bot_for_4_s_and_it_reignites_for_2_s():
    game = open_floor(flame(100, 0, Move.RIGHT), holding=Item.WATER, water_cooldown=60)
    modes = game.watch(lambda: game.modes[0], ticks=181)
    assert modes == [Mode.DISABLED] * 120 + [Mode.REIGNITING] * 60 + [Mode.PATROL]
    assert game.events(Event.DISABLED) == [(1, 0, 0, (100, 0), Item.WATER)]
    assert game.events(Event.REIGNITED) == [(181, 0, -1, (100, 0), 0)]


def test_a_doused_flame_bot_is_harmless_blind_deaf_and_no_target_but_never_dies():
    game = open_floor(flame(100, 0), holding=Item.WATER)
    game.upset_baby()
    game.wait(13)
    assert game.ticks_of(Event.SHOT) == [1, 181, 361]
    assert (game.modes, game.robot().place) == ([Mode.DISABLED], (100, 0))
    assert not game.events(Event.SPOTTED) + game.events(Event.ATTACKED)


def test_water_puts_out_a_burst_under_way():
    game = open_floor(flame(100, 0), holding=Item.NOTHING, invincible_time=0.2)
    game.wait(ticks=3)
    game.give(0, Item.WATER)
    game.wait(1)
    assert game.ticks_of(Event.HURT) == [1]


@pytest.mark.parametrize(
    ("robot", "gun"),
    [
        (robot, gun)
        for own, robot in enumerate([spider, shock, flame])
        for gun in (Item.GOO, Item.EMP, Item.WATER)
        if gun != own
    ],
)
def test_the_wrong_gun_only_stops_a_robot_for_half_a_second(robot, gun):
    game = open_floor(robot(150, 0), holding=gun)
    speeds = game.robot_speeds(ticks=16)
    assert [speed > 0 for speed in speeds] == [False] * 15 + [True]
    assert game.events(Event.CONFUSED) == [(1, 0, 0, (150, 0), gun)]
    assert game.robot().hits == 0


@pytest.mark.parametrize(
    ("robot", "gun"), [(spider, Item.EMP), (shock, Item.GOO), (flame, Item.GOO)]
)
def test_confusion_keeps_a_robot_from_starting_an_attack(robot, gun):
    game = open_floor(robot(20, 0), holding=gun)
    game.wait(ticks=20)
    assert game.ticks_of(Event.ATTACKED) == [16]


def test_confusion_does_not_stop_an_attack_under_way():
    game = open_floor(shock(100, 0), holding=Item.NOTHING)
    game.wait(ticks=5)
    game.give(0, Item.GOO)
    game.wait(ticks=11)
    assert game.robot().confused_ticks == 5
    assert game.ticks_of(Event.HURT) == [16]


def test_confusion_does_not_cut_a_daze_short():
    game = open_floor(shock(100, 0), holding=Item.EMP, emp_hits=4)
    game.wait(ticks=1)
    game.give(0, Item.GOO)
    game.wait(ticks=1)
    assert (game.ticks_of(Event.CONFUSED), game.robot().confused_ticks) == ([2], 59)
