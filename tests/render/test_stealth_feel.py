"""Warnings, effects, the options of a view, and hints."""

import numpy as np
import pytest

from support.scenario import flame, shock, spider
from support.stealth_film import BLUE, PINK, PLAYER_COLOURS, WHITE, Film
from tabula_rasa.render.painter import Hint, View
from tabula_rasa.render.stealth import hints
from tabula_rasa.sim import Move
from tabula_rasa.sim.stealth import Event, Item

PLAY = View(follows=True, people={0})


def bitten(view):
    robot = spider(-20, 0)
    return Film(robot, view=view, spider_attack_cooldown=60, spider_speed=0, holding=Item.NOTHING)


def hinted(film, ticks=0, move=Move.STAY):
    return [hint.name for hint in film.take(ticks, move).painter.hints()]


def test_a_spider_is_ringed_in_red_before_it_bites():
    def behind(facing):
        film = Film(spider(60, 0, facing), spider_speed=0).take(ticks=12)
        assert not film.game.events(Event.ATTACKED)
        return film.added((100, 0), 10)[..., 0].max()

    assert behind(Move.LEFT) > 100 > 30 > behind(Move.UP)


def test_a_flame_bot_outlines_its_burst_before_anybody_is_in_it():
    def outline(player_place):
        film = Film(flame(170, -60), flame_speed=0)
        film.game.put_player(0, player_place)
        assert not film.take(ticks=12).game.events(Event.ATTACKED)
        return film.added((30, -60), 3)[..., 1].max()

    assert outline((0, -60)) > 100 > outline((-200, 100))


def test_goo_flies_and_leaves_a_splat_that_dries():
    film = Film(spider(140, 0, Move.RIGHT), holding=Item.GOO, goo_cooldown=60, hearing_radius=0)
    assert film.take(ticks=2).area(PINK, (80, 0), 14) > 60
    film.game.put_robot(0, (-200, 200))
    assert film.take(ticks=20).light((140, 0))[0] > 90
    assert film.take(ticks=40).light((140, 0))[0] == 0


def test_emp_is_a_blue_ray_and_throws_sparks():
    film = Film(shock(140, 0, Move.RIGHT), holding=Item.EMP)
    assert film.take(ticks=1).area(BLUE, (70, 0), 10) > 20
    assert film.take(ticks=8).area((255, 235, 170), (140, 0), 95) > 20


def test_steam_rises_for_as_long_as_a_flame_bot_is_doused():
    film = Film(flame(140, 0, Move.RIGHT), holding=Item.WATER, water_cooldown=60, flame_speed=0)
    steam = [film.take(ticks).added((140, -42), 12)[..., 2].max() for ticks in (0, 90, 60)]
    assert max(steam[0], steam[2]) < 5 < 20 < steam[1]


def test_a_walker_bobs():
    film = Film(holder_speed=30)
    assert np.ptp([film.take(1, Move.RIGHT).centre(PLAYER_COLOURS[0])[1] for _ in range(5)]) > 1


@pytest.mark.parametrize("flashes", [True, False])
def test_a_wound_flashes_the_edge_of_the_picture_and_the_player_unless_that_is_off(flashes):
    film = bitten(View(follows=True, people={0}, flashes=flashes))
    assert (film.take(ticks=1).pixels[0, :, 0].min() > 100) == flashes
    film.take(ticks=10)
    assert any(film.take(ticks=2).area(WHITE, radius=90) > 300 for _ in range(6)) == flashes


def test_without_flashes_a_ring_shows_invincibility_and_robots_shine_steadily():
    film = bitten(View(flashes=False))
    assert film.take(ticks=20).light((0, 27))[1] > 100 + film.take(ticks=20).light((0, 27))[1]

    robot = flame(140, -20, Move.RIGHT)
    film = Film(robot, view=View(flashes=False), holding=Item.WATER, water_cooldown=60).take(125)
    warming = [film.take(ticks=3).light((240, -20))[0] for _ in range(12)]
    assert warming == sorted(warming)
    assert warming[0] < warming[-1]


@pytest.mark.parametrize(
    ("view", "shakes"), [(PLAY, True), (View(follows=True, shakes=False), False), (View(), False)]
)
def test_a_wound_shakes_the_picture_only_in_play(view, shakes):
    film = bitten(view)
    exits = {tuple(film.take(1).centre((0, 255, 0), (-200, -200), 70).round()) for _ in range(5)}
    assert (len(exits) > 1) == shakes


def test_without_shakes_a_stalled_robot_stands_still_under_its_stars():
    robot, view = spider(140, 0, Move.RIGHT), View(shakes=False)
    film = Film(robot, view=view, holding=Item.WATER, hearing_radius=0).take(ticks=10)
    assert len({film.take(ticks=1).around((140, 6), 4).tobytes() for _ in range(4)}) == 1
    assert film.area((255, 233, 168), (140, -12), 30) > 10


def test_brightness_and_the_lights_lift_the_dark_from_one_paint_to_the_next():
    film, floors = Film(), []
    for view in (View(), View(brightness=0.5), View(brightness=1), View(is_lit=True), View()):
        film.painter.view = view
        floors.append(film.take().at((210, -80))[1])
    assert floors[4] == floors[0] < floors[1] < floors[2] < floors[3]


def test_a_lone_carrier_is_told_the_goal_and_then_of_calm_and_the_cry():
    film = Film(view=PLAY, calm_drain=50, holder_speed=10)
    assert hinted(film) == ["goal"]
    assert hinted(film, 30, Move.DOWN) == ["calm", "goal"]
    assert hinted(film, 31, Move.DOWN)[0] == "cry"


@pytest.mark.parametrize(
    ("robot", "gun", "after"),
    [(spider, Item.GOO, "lantern"), (flame, Item.WATER, "doused"), (shock, Item.GOO, "wrong gun")],
)
def test_each_robot_is_introduced_when_it_is_near_and_so_is_what_a_gun_did(robot, gun, after):
    film = Film(robot(140, 0, Move.RIGHT), view=PLAY, holding=gun, goo_hits=1)
    assert {"cones", "guns", robot.__name__} <= set(hinted(film))
    assert after in hinted(film, ticks=1)
    film.game.put_player(0, (-200, 200))
    assert not {"cones", after, robot.__name__} & set(hinted(film))


def test_teamwork_is_hinted_when_it_is_possible_and_a_baby_on_the_floor_comes_first():
    film = Film(players=2, view=PLAY)
    assert hinted(film) == ["goal"]
    assert hinted(film, ticks=460) == ["goal", "swap"]
    film.game.set_hearts(1, 0)
    assert hinted(film) == ["revive", "goal", "pick up"]
    film.game.lay(Item.BABY, (100, 0))
    assert hinted(film)[0] == "floor"


def test_hints_are_short_and_have_names_of_their_own():
    every = [*hints.ROBOTS, *(hint for hint in vars(hints).values() if isinstance(hint, Hint))]
    assert len({hint.name for hint in every}) == len(every)
    assert max(len(hint.words) for hint in every) <= 70
