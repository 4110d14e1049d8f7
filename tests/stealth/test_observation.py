import numpy as np
import pytest

from support.scenario import flame, open_floor, scenario, shock, spider
from tabula_rasa.sim import Move
from tabula_rasa.sim.stealth import GAME, Item, Outcome

VIEW = 384
BEND = """
    #######
    #S...g#
    #m###.#
    #w#E..#
    #######
"""


def shown(game, prefix, seat=0):
    """The fields under `prefix` that are not zero."""
    values = game.observation(seat).items()
    return {k.removeprefix(prefix): v for k, v in values if v and k.startswith(prefix)}


def test_every_field_has_a_name_of_its_own():
    assert len(open_floor().observation()) == len(GAME.observation_fields)


def test_a_seat_sees_what_it_holds_how_it_faces_and_where_it_is_in_its_tile():
    game = open_floor(mates=[(108, -24)])
    game.turn(1, Move.DOWN_LEFT)
    assert shown(game, "self.") == {"holds.baby": 1, "hearts": 1, "facing.x": 1}
    assert shown(game, "self.", seat=1) == pytest.approx(
        {"holds.goo": 1, "hearts": 1, "gun_ready": 1, "facing.x": -1, "facing.y": 1}
        | {"in_tile.x": 0.25, "in_tile.y": -0.5}
    )


def test_gun_ready_says_whether_the_gun_can_fire_in_the_next_tick():
    game = open_floor(spider(150, 0), holding=Item.GOO, spider_speed=0)
    ready = game.watch(lambda: game.observation()["self.gun_ready"], ticks=25)
    assert ready == [0] * 23 + [1, 0]


def test_invincible_says_whether_the_next_tick_is_safe():
    game = open_floor(spider(20, 0))
    safe = game.watch(lambda: game.observation()["self.invincible"], ticks=31)
    assert safe == [1] * 29 + [0, 1]
    assert game.observation()["self.hearts"] == pytest.approx(1 / 3, abs=0.01)


def test_a_swaps_progress_shows():
    game = open_floor(mates=[(25, 0)])
    game.wait(0.5)
    assert [game.observation(seat)["self.swapping"] for seat in (0, 1)] == pytest.approx([0.25] * 2)


def test_walls_and_the_way_to_the_exit_and_the_baby():
    game = scenario(BEND.replace("#.#", "#2#"))
    assert set(shown(game, "wall.")) == {
        "up",
        "up_right",
        "down_right",
        "down_left",
        "left",
        "up_left",
    }
    assert shown(game, "exit.") == {"way.right": 1, "route": 8 / 64}
    assert shown(game, "exit.", seat=1) == {"way.down": 1, "route": 3 / 64}
    assert shown(game, "baby.") == {"calm": 1}
    assert shown(game, "baby.", seat=1) == pytest.approx(
        {"offset.x": -1, "offset.y": -0.25, "way.up": 1, "route": 5 / 16, "calm": 1}
    )


def test_the_babys_calm_cry_and_lying_show():
    game = open_floor()
    game.lay(Item.BABY, (-24, 0))
    game.upset_baby()
    game.wait(1.5)
    assert shown(game, "baby.") == pytest.approx(
        {"offset.x": -24 / VIEW, "crying": 0.5, "on_ground": 1}
    )


def test_only_guns_on_the_ground_show_and_far_offsets_are_clipped():
    game = open_floor(players=3)
    game.lay(Item.WATER, (600, -96))
    expected = {"on_ground.water": 1, "offset.x.water": 1, "offset.y.water": -0.25}
    assert shown(game, "gun.") == pytest.approx(expected)


def test_mates_are_the_next_seats_going_round_the_team():
    game = open_floor(mates=[(96, 0), (96, 192)])
    game.set_hearts(2, 0)
    game.hold(Move.UP, ticks=1)
    assert shown(game, "mate.", seat=1) == pytest.approx(
        {"offset.y.0": 0.5, "downed.0": 1, "offset.x.1": -0.25, "offset.y.1": -4 / VIEW}
        | {"heading.y.1": -1, "hearts.1": 1, "has_baby.1": 1}
    )


def test_what_is_absent_is_all_zeros():
    game = open_floor()
    assert shown(game, "mate.") == shown(game, "robot.") == shown(game, "lightning.") == {}


def test_robots_are_listed_nearest_first():
    game = open_floor(spider(0, 288, Move.DOWN), flame(-192, 0))
    assert shown(game, "robot.") == pytest.approx(
        {"kind.flame.0": 1, "offset.x.0": -0.5, "facing.x.0": -1, "route.0": 2 / 16}
        | {"kind.spider.1": 1, "offset.y.1": 0.75, "facing.y.1": 1, "route.1": 3 / 16}
    )


def test_only_the_four_nearest_robots_that_are_not_dead_show():
    crowd = [spider(-x, 0) for x in (380, 300, 220, 340, 260)]
    game = open_floor(*crowd, shock(100, 0), holding=Item.EMP)
    game.wait(ticks=1)
    offsets = [value * VIEW for value in shown(game, "robot.offset.").values()]
    assert offsets == pytest.approx([-220, -260, -300, -340])


@pytest.mark.parametrize(
    ("x", "holding", "seconds", "threat"),
    [
        (300, Item.BABY, 0.1, 0),
        (170, Item.BABY, 0.1, 2 / 3),
        (100, Item.BABY, 0.1, 1),
        (100, Item.WATER, 0.1, -1),
        (100, Item.WATER, 5, -1 / 3),
    ],
)
def test_a_robots_threat_follows_its_mode(x, holding, seconds, threat):
    game = open_floor(flame(x, 0), holding=holding)
    game.wait(seconds)
    assert game.observation()["robot.threat.0"] == pytest.approx(threat)


def test_a_lightning_mark_shows_until_it_is_struck():
    game = open_floor(shock(100, 0))
    game.hold(Move.DOWN, ticks=1)
    assert shown(game, "lightning.") == pytest.approx({"charging": 1, "offset.y": 60 / VIEW})
    game.wait(0.5)
    assert shown(game, "lightning.") == {}


def test_the_potential_rises_with_every_step_along_the_route_and_falls_on_a_detour():
    game = scenario(BEND, calm_drain=0)
    course = [game.potential]
    for move, seconds in ((Move.RIGHT, 3.2), (Move.DOWN, 1.6), (Move.LEFT, 1.2)):
        course += game.watch(lambda: game.potential, move, seconds=seconds)
    game.hold(Move.LEFT, ticks=1)
    assert game.outcome == Outcome.WON
    assert (course[0], game.potential) == pytest.approx((0.6, 1))
    assert np.diff(course).min() >= 0
    assert np.diff(course).max() < 0.03

    detour = scenario(BEND, calm_drain=0)
    detour.hold(Move.DOWN, seconds=1)
    assert detour.potential < course[0]


def test_the_potential_counts_hearts_and_calm_but_not_where_the_escort_is():
    game = open_floor(mates=[(100, 0)])
    full = game.potential
    game.put_player(1, (-400, -300))
    assert game.potential == full
    game.set_hearts(1, 0)
    assert game.potential == pytest.approx(full - 0.15 / 2)
    game.set_calm(0)
    assert game.potential == pytest.approx(full - 0.15 / 2 - 0.05)
