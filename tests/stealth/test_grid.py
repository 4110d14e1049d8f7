"""The grid observation shows what is lit, and nothing else."""

import numpy as np
import pytest

from support.scenario import flame, open_floor, scenario, shock, spider, wander
from tabula_rasa import levels
from tabula_rasa.sim import Match, Move, Setup, batch
from tabula_rasa.sim.stealth import GAME, Item, Mode

CENTRE = GAME.grid_side // 2


def planes(game, seat=0):
    grid = GAME.observe_grid(game.match.world, game.match.state, np.array([[seat]]))[0, 0]
    return dict(zip(GAME.grid_planes, np.moveaxis(grid, -1, 0), strict=True))


def marked(game, plane, seat=0):
    """The cells of a plane that are not zero, as (right, down) from the observer's."""
    return {(x - CENTRE, y - CENTRE) for y, x in np.argwhere(planes(game, seat)[plane]).tolist()}


def test_a_player_lights_the_cells_within_its_radius():
    game = open_floor()
    game.put_player(0, (8, 8))  # the middle of a cell

    near = range(-3, 4)
    assert marked(game, "floor") == {(x, y) for x in near for y in near if np.hypot(x, y) <= 2.5}
    assert marked(game, "mate") == marked(game, "baby") == {(0, 0)}
    assert not marked(game, "wall") | marked(game, "cone") | marked(game, "exit")


def test_each_seat_is_at_the_centre_of_its_own_window():
    game = open_floor(mates=[(160, -48)])

    assert marked(game, "goo", seat=0) == {(10, -3)}
    assert marked(game, "goo", seat=1) == {(0, 0)}
    assert marked(game, "baby", seat=1) == {(-10, 3)}


@pytest.mark.parametrize(("distance", "is_lit"), [(24, True), (120, False)])
def test_a_lying_gun_and_a_downed_mate_show_only_in_light(distance, is_lit):
    game = open_floor(mates=[(0, distance)])
    game.set_hearts(1, 0)
    game.lay(Item.EMP, (distance, 0))

    assert marked(game, "downed") == ({(0, 1)} if is_lit else set())
    assert marked(game, "emp") == ({(1, 0)} if is_lit else set())
    assert marked(game, "mate") == {(0, 0)}


def test_what_lies_in_the_dark_leaves_no_trace():
    here, there = open_floor(), open_floor()

    here.lay(Item.WATER, (100, 100))
    there.lay(Item.WATER, (-150, 0))

    assert np.array_equal(list(planes(here).values()), list(planes(there).values()))


@pytest.mark.parametrize(
    ("robot", "name"), [(spider, "spider"), (shock, "shock"), (flame, "flame")]
)
def test_a_robot_shows_by_its_own_cone_which_lights_what_is_ahead(robot, name):
    game = open_floor(robot(8, 168, Move.RIGHT))
    game.lay(Item.EMP, (88, 168))
    game.lay(Item.WATER, (-72, 168))

    assert marked(game, name) == {(0, 10)}
    assert planes(game)[name].max() == 128
    assert all(x >= 0 for x, _ in marked(game, "cone"))
    assert marked(game, "cone") < marked(game, "floor")
    assert marked(game, "emp") == {(5, 10)}
    assert not marked(game, "water")


def test_a_doused_robot_goes_dark():
    game = open_floor(flame(130, 0, Move.RIGHT), holding=Item.WATER)

    game.wait(ticks=1)

    assert game.modes == [Mode.DISABLED]
    assert not marked(game, "flame") | marked(game, "cone")


def test_a_dead_spider_is_a_lantern():
    game = open_floor(spider(130, 0, Move.RIGHT), holding=Item.GOO, goo_hits=1)
    game.lay(Item.EMP, (130, 80))

    game.wait(ticks=1)

    assert not marked(game, "spider") | marked(game, "cone")
    assert marked(game, "emp") == {(8, 5)}


def test_a_charge_marks_where_lightning_will_strike():
    game = open_floor(shock(100, 0))
    assert not marked(game, "lightning")

    game.wait(ticks=3)

    assert marked(game, "lightning") == {(0, 0)}
    assert planes(game)["shock"].max() == 255


def test_light_stops_at_walls_and_shows_their_faces():
    picture = """
        #########
        #S#g#mwE#
        #.#.#...#
        #.......#
        #########
    """
    game = scenario(picture, player_light_radius=400, exit_light_radius=0)

    assert {x for x, y in marked(game, "floor") if y < 9} == set(range(-3, 3))
    assert {x for x, y in marked(game, "wall") if y == 0} == {-4, 3}
    assert not marked(game, "goo")


def test_the_exit_lights_itself():
    game = scenario("#########\n#S.E.gmw#\n#########")

    assert marked(game, "exit") == {(x, y) for x in range(9, 15) for y in range(-3, 3)}


def test_the_status_plane_has_bars_for_hearts_and_calm():
    game = open_floor()
    game.set_hearts(0, 1)
    game.set_calm(50)

    assert np.count_nonzero(planes(game)["status"], axis=1).tolist() == [13, 19] + [0] * 35


def test_a_view_is_the_same_in_any_batch_and_shows_bodies_only_in_light():
    pool = [levels.load("stealth/6"), levels.load("stealth/1"), levels.generate(0, size=(8, 30))]
    setups = [
        Setup(0, 4),
        Setup(1, 2, rules={"player_light_radius": 200}),
        Setup(2, 3, rules={"spider_sight_range": 500, "spider_sight_angle": 360}),
    ]
    crowd = Match(pool, setups, [5, 6, 7])
    seats = np.array([[0, 0, 0], [3, 1, 2]])
    bodies = [GAME.grid_planes.index(name) for name in ("goo", "baby", "spider", "shock", "flame")]

    for state in wander(crowd, 240)[::40]:
        together = GAME.observe_grid(crowd.world, state, seats)
        for game in range(3):
            alone = batch.take(state, [game])
            alone.level[:] = 0
            view = GAME.observe_grid(GAME.build([pool[game]]), alone, seats[1:, [game]])
            assert np.array_equal(view[0, 0], together[game, 1])
        assert not together[together[..., GAME.grid_planes.index("floor")] == 0][:, bodies].any()
