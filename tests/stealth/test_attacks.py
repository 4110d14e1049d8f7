import pytest

from support.scenario import flame, open_floor, polar, scenario, shock, spider
from tabula_rasa.sim import Move
from tabula_rasa.sim.stealth import Event, Item, Kind, Mode, Outcome

# The wall's upper left corner is at (48, 48).
CORNER = """
    gmwE
    S...
    .#..
"""


def unarmed(*robots, **options):
    """Nobody shoots, and no hit on seat 0 makes the baby cry."""
    return open_floor(*robots, holding=Item.NOTHING, gun_range=0, **options)


@pytest.mark.parametrize(("robot", "reach"), [(spider, 25), (shock, 130), (flame, 140)])
@pytest.mark.parametrize(("beyond", "first"), [(0, 1), (0.1, 2)])
def test_a_robot_closes_to_its_range_before_it_attacks(robot, reach, beyond, first):
    game = unarmed(robot(reach + beyond, 0))
    game.wait(ticks=2)
    assert game.events(Event.ATTACKED) == [(first, 0, 0, (0, 0), game.robot().kind)]


@pytest.mark.parametrize(
    ("robot", "x", "ticks"), [(spider, 20, 30), (shock, 99, 60), (flame, 99, 75)]
)
def test_cooldowns_run_from_an_attacks_start_and_each_attack_costs_one_heart(robot, x, ticks):
    game = unarmed(robot(x, 0), hearts=9)
    game.wait(ticks=3 * ticks)
    assert game.ticks_of(Event.ATTACKED) == [1, 1 + ticks, 1 + 2 * ticks]
    assert game.hearts == [6]


@pytest.mark.parametrize(
    ("robot", "attackers"), [(spider, [Kind.SPIDER]), (shock, []), (flame, [])]
)
def test_only_a_spider_attacks_someone_behind_it(robot, attackers):
    game = unarmed(robot(25, 0, Move.RIGHT))
    game.wait(0.5)
    assert [event.amount for event in game.events(Event.ATTACKED)] == attackers


def test_a_bite_hurts_only_the_nearest_player():
    game = unarmed(spider(20, 0), mates=[(35, 0)])
    game.wait(0.5)
    assert game.hearts == [3, 2]


def test_lightning_strikes_its_mark_after_half_a_second_of_standing_still():
    game = unarmed(shock(100, 0))
    charge = game.watch(game.robot, ticks=15)
    assert {(r.mode, r.place, r.mark) for r in charge} == {(Mode.ATTACKING, (100, 0), (0, 0))}
    assert game.hearts == [3]
    game.wait(ticks=1)
    assert game.events(Event.LIGHTNING) == [(16, 0, -1, (0, 0), 0)]
    assert game.hearts == [2]


def test_lightning_hurts_everyone_within_30_px_of_the_mark():
    game = unarmed(shock(100, 0), mates=[(0, 30), (0, -30.1), (-30, 0)])
    game.wait(ticks=16)
    assert game.hearts == [2, 2, 3, 2]


@pytest.mark.parametrize(("then", "hearts"), [(Move.DOWN, 2), (Move.STAY, 3), (Move.LEFT, 3)])
def test_lightning_leads_a_walker_so_that_stopping_or_turning_dodges_it(then, hearts):
    game = open_floor(shock(100, 0))
    game.hold(Move.DOWN, ticks=1)
    assert game.robot().mark == (0, 64)
    game.hold(then, ticks=15)
    assert (game.ticks_of(Event.LIGHTNING), game.hearts) == ([16], [hearts])


def test_lightning_does_not_lead_someone_who_pushes_at_a_wall():
    game = open_floor(shock(508, 0, Move.RIGHT))
    game.put_player(0, (608, 0))
    game.hold(Move.RIGHT, ticks=16)
    assert game.hearts == [2]


def round_the_corner(robot, picture, **rules):
    """Seat 0 is in plain view, and what lies at (30, 62) is behind the wall if there is one."""
    game = scenario(picture, robot(130, 30), players=2, gun_range=0, **rules)
    game.put_player(0, (30, 36))
    game.put_player(1, (30, 62))
    return game


@pytest.mark.parametrize("robot", [shock, flame])
@pytest.mark.parametrize(("tile", "hearts"), [("#", [2, 3]), (".", [2, 2])])
def test_a_wall_shields_a_player_from_lightning_and_flame(robot, tile, hearts):
    game = round_the_corner(robot, CORNER.replace("#", tile))
    game.wait(ticks=16)
    assert game.hearts == hearts


@pytest.mark.parametrize("robot", [shock, flame])
@pytest.mark.parametrize(("tile", "outcome"), [("#", Outcome.PLAYING), (".", Outcome.BABY_FOUND)])
def test_a_wall_shields_the_baby_from_lightning_and_flame(robot, tile, outcome):
    game = round_the_corner(robot, CORNER.replace("#", tile))
    game.lay(Item.BABY, (30, 62))
    game.wait(ticks=16)
    assert game.outcome == outcome


@pytest.mark.parametrize(
    ("reach", "degrees", "hearts"),
    [
        (139.9, 0, 2),
        (140.1, 0, 3),
        (120, 19.8, 2),
        (120, -19.8, 2),
        (120, 20.2, 3),
        (120, -20.2, 3),
    ],
)
def test_flame_fills_a_cone_140_px_long_and_40_degrees_wide(reach, degrees, hearts):
    x, y = polar(reach, degrees)
    game = unarmed(flame(-60, 0, Move.RIGHT), mates=[(x - 60, y)])
    game.wait(0.5)
    assert game.hearts == [2, hearts]


@pytest.mark.parametrize(("ticks", "hearts"), [(29, 2), (30, 3)])
def test_a_burst_burns_whoever_enters_it_during_1_s(ticks, hearts):
    game = unarmed(flame(100, 0), mates=[(0, 300)])
    game.wait(ticks=ticks)
    game.put_player(1, (50, 0))
    game.wait(ticks=1)
    assert game.hearts == [2, hearts]


def test_a_burst_keeps_the_direction_in_which_it_began():
    game = unarmed(flame(100, 0))
    game.wait(ticks=1)
    burst = game.watch(game.robot, Move.UP, ticks=28)
    assert {(*robot.facing, robot.place) for robot in burst} == {(-1024, 0, (100, 0))}
