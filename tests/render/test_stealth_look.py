"""The stealth game's visual cues, read from the pixels of real games."""

import numpy as np
import pytest

from support.scenario import flame, polar, scenario, shock, spider
from support.stealth_film import (
    BLUE,
    CYAN,
    HEART,
    PINK,
    PLAYER_COLOURS,
    RED_ORANGE,
    ROOM,
    WHITE,
    Film,
    corridor,
    has_hue,
    is_colour,
)
from tabula_rasa import levels, render
from tabula_rasa.render.stealth import palette
from tabula_rasa.sim import Match, Move, Setup
from tabula_rasa.sim.stealth import Item


def test_walls_are_black_and_the_floor_is_a_dark_grey_outside_any_light():
    film = Film().take()
    assert film.at((192, 96)).tolist() == [0, 0, 0]
    assert 10 < film.at((210, -80)).min() <= film.at((210, -80)).max() <= 34


def test_the_exit_is_bright_green_and_glows_and_the_start_is_tinted():
    film = Film().take()
    assert film.area((0, 255, 0), (-192, -192)) > 2000
    assert film.light((-192, -142))[1] > 10
    red, green, blue = film.at((-42, 42))
    assert max(red, blue) + 10 < green < 60


def test_all_four_players_start_in_the_start_tile_in_their_colours():
    film = Film(players=4).take()
    assert [film.area(colour) > 250 for colour in PLAYER_COLOURS] == [True] * 4


def test_a_standing_player_has_a_small_dim_light_and_a_downed_one_is_half_seen():
    film = Film(players=2)
    film.game.give(1, Item.NOTHING)
    film.game.put_player(1, (-120, 120))
    assert 10 < film.take().light((-144, 120)).max() < 0.3 * 255
    assert film.light((-120, 165)).max() == 0
    film.game.set_hearts(1, 0)
    assert film.take().light((-144, 120)).max() == 0
    assert is_colour(film.at((-120, 128)), np.add(PLAYER_COLOURS[1], 22) // 2)


def test_the_baby_shows_on_its_holder_or_where_it_lies():
    film = Film()
    assert film.take().area(WHITE, (10, 11), 9) > 60
    film.game.lay(Item.BABY, (100, -80))
    assert film.take().area(WHITE, (10, 11), 9) == 0
    assert film.area(WHITE, (100, -80), 9) > 60


def test_a_crying_baby_has_a_pulsing_red_outline():
    film = Film()
    assert film.take().area(palette.CRY) == 0
    film.game.upset_baby()
    outlines = {film.take(ticks=2).area(palette.CRY, (10, 11), 16) for _ in range(3)}
    assert min(outlines) > 100
    assert len(outlines) > 1


def test_the_calm_bar_above_the_holder_and_the_huds_meter_drain_and_fill():
    film, calm = Film(calm_drain=60), palette.calm_colour(1)

    def lengths(ticks, move):
        x, y = film.take(ticks, move).game.player().place
        return np.array([film.area(calm, (x, y - 35), 24), is_colour(film.hud(), calm).sum()])

    full, drained, rested = lengths(0, Move.STAY), lengths(20, Move.LEFT), lengths(30, Move.STAY)
    assert drained / full == pytest.approx(0.6, abs=0.05)
    assert rested / full == pytest.approx(0.75, abs=0.05)


def test_the_hud_shows_every_players_hearts():
    film = Film(players=4)
    for seat in range(4):
        film.game.set_hearts(seat, [3, 1, 2, 3][seat])
    areas = is_colour(film.take().hud(), HEART).reshape(4, -1).sum(axis=1)
    assert np.rint(3 * areas / areas[0]).tolist() == [3, 1, 2, 3]


@pytest.mark.parametrize(
    ("gun", "colour"), [(Item.GOO, PINK), (Item.EMP, BLUE), (Item.WATER, CYAN)]
)
def test_a_gun_points_where_its_holder_faces_and_up_on_the_ground(gun, colour):
    film = Film(holding=gun)
    film.game.turn(0, Move.DOWN)
    assert film.take().centre(colour) == pytest.approx((0, 26), abs=5)
    film.game.lay(gun, (100, -80))
    widths = is_colour(film.take().around((100, -80), 15), colour).sum(axis=0)
    assert 0 < widths[:14].sum() < widths[14:].sum()


@pytest.mark.parametrize(
    ("robot", "colour", "reach", "spread"),
    [(spider, PINK, 120, 60), (shock, BLUE, 150, 45), (flame, RED_ORANGE, 180, 50)],
)
def test_each_robot_lights_its_cone_in_its_colour_the_way_it_faces(robot, colour, reach, spread):
    film = Film(robot(-120, -40, Move.DOWN)).take()

    def light(distance, aside):
        return film.light(np.add((-120, -40), polar(distance, 90 + aside)))

    assert has_hue(light(reach - 8, 0), colour)
    assert has_hue(light(100, spread / 2 - 4), colour)
    for outside in ((reach + 9, 0), (100, spread / 2 + 6), (80, 180)):
        assert light(*outside).max() == 0


def test_a_wall_casts_a_shadow():
    film = Film(flame(110, 60, Move.RIGHT)).take()
    assert has_hue(film.light((250, 0)), RED_ORANGE)  # just past the pillar's corner
    assert film.light((255, 24)).max() == film.light((255, 80)).max() == 0


def test_a_shot_is_a_brief_beam_in_the_guns_colour():
    film = Film(spider(140, 0, Move.RIGHT), holding=Item.WATER, hearing_radius=0)
    assert film.take(ticks=1).area(CYAN, (80, 0), 10) > 30
    assert film.take(ticks=10).area(CYAN, (80, 0), 10) == 0


def test_the_wrong_gun_makes_a_robot_shake():
    film = Film(spider(140, 0, Move.RIGHT), holding=Item.WATER, hearing_radius=0).take(ticks=8)
    shaking = [film.take(ticks=1).centre(PINK, (140, 0))[0] for _ in range(4)]
    assert np.ptp(shaking) > 3


def test_goo_darkens_a_spider_and_then_makes_a_lantern_of_it():
    film = Film(spider(140, 0, Move.RIGHT), holding=Item.GOO, spider_speed=0, hearing_radius=0)
    shades = [film.take(ticks).at((136, 7)).sum() for ticks in (0, 12, 24)]
    assert shades[0] > shades[1] > shades[2]
    film.take(ticks=60)
    assert has_hue(film.light((140, -55)), PINK)
    assert has_hue(film.light((85, 5)), PINK)
    assert film.light((140, -105)).max() == 0


def test_a_dead_shock_bot_fades_and_its_light_goes():
    film = Film(shock(140, -20, Move.RIGHT), holding=Item.EMP)
    assert has_hue(film.take().light((240, -20)), BLUE)
    fading = [film.take(ticks=8).at((138, -34))[2] for _ in range(2)]
    assert BLUE[2] > fading[0] > fading[1] > 40
    assert film.take(ticks=30).added((190, -30), 70).max() == 0


def test_a_doused_flame_bot_is_dark_red_and_flickers_then_pulses_as_it_reignites():
    film = Film(flame(140, -20, Move.RIGHT), holding=Item.WATER, water_cooldown=60).take(ticks=20)
    glimmers = {film.take(ticks=3).light((140, -52))[0] for _ in range(6)}
    assert len(glimmers) > 1
    assert film.area(palette.DOUSED, (140, -20)) > 500
    assert film.light((240, -20)).max() == 0
    film.take(ticks=100)
    changes = np.diff([film.take(ticks=3).light((240, -20))[0] for _ in range(5)])
    assert changes.min() < 0 < changes.max()


def test_lightning_is_announced_by_a_charge_and_a_mark_and_then_arcs():
    film = Film(shock(120, 0), shock_damage=0, holding=Item.NOTHING)
    assert film.take().area(palette.SPARK) == 0
    assert film.take(ticks=8).area(palette.SPARK) > 100
    assert film.area(WHITE, (95, 0), 8) > 50
    assert film.area(WHITE, (60, 0), 15) == 0
    assert film.take(ticks=8).area(WHITE, (60, 0), 15) > 20


def test_a_flame_burst_fills_its_cone_with_orange():
    film = Film(flame(130, 0))
    before = film.take().at((60, 10))
    red, green, blue = film.take(ticks=5).at((60, 10))
    assert before[0] < 220
    assert red == 255 > green > blue


def test_a_hurt_player_flashes_while_it_is_invincible():
    film = Film(spider(-20, 0), spider_attack_cooldown=60, spider_speed=0, holding=Item.NOTHING)
    film.take(ticks=12)
    looks = [tuple(film.take(ticks=4).at((0, 8))) for _ in range(7)]
    assert set(looks[:4]) == {WHITE, PLAYER_COLOURS[0]}
    assert set(looks[4:]) == {PLAYER_COLOURS[0]}


@pytest.mark.parametrize(("hearts", "colour"), [(3, (255, 208, 130)), (0, (110, 235, 140))])
def test_a_ring_shows_the_progress_of_a_swap_or_a_revival(hearts, colour):
    film = Film(players=2)
    film.game.put_player(1, (-26, 0))
    film.game.set_hearts(1, hearts)
    arcs = [film.take(ticks).area(colour, radius=70) for ticks in (0, 20, 20)]
    assert 0 == arcs[0] < arcs[1] < arcs[2]


def test_movement_glides_from_one_tick_to_the_next():
    xs = [
        Film(holder_speed=300).take(1, Move.RIGHT, blend).centre(PLAYER_COLOURS[0])[0]
        for blend in (0, 0.5, 1)
    ]
    assert np.diff(xs) == pytest.approx([5, 5], abs=0.5)


@pytest.mark.parametrize("size", [(480, 400), (960, 960), (1920, 1080), (517, 903)], ids=str)
@pytest.mark.parametrize("tiles", [(10, 10), (64, 3), (7, 40)], ids=str)
def test_any_level_shows_whole_below_the_hud_at_any_size(tiles, size):
    scene = Match([corridor(*tiles)], [Setup()], [0]).scene()
    frame = render.Camera("stealth", size).frame(scene)
    top = np.flatnonzero(frame[:, 0].any(axis=-1)).max() + 1
    assert 50 <= top <= size[1] / 6
    rows, columns = frame[top:].any(axis=-1).nonzero()
    tile = min(size[0] // tiles[0], (size[1] - top) // tiles[1])
    assert np.ptp(columns) / tile == pytest.approx(tiles[0] - 2, abs=0.8)
    assert np.ptp(rows) / tile == pytest.approx(tiles[1] - 2, abs=0.8)


def test_a_picture_smaller_than_the_map_still_shows_the_exit():
    scene = Match([corridor(64, 5)], [Setup()], [0]).scene()
    frame = render.Camera("stealth", (48, 48)).frame(scene)
    assert frame[:, -3:, 1].max() > 60


def test_the_baby_and_the_spare_guns_can_be_found_on_the_largest_level():
    scene = Match([levels.load("stealth/6")], [Setup()], [0]).scene()
    maze = render.Camera("stealth", (960, 960)).frame(scene)[92:].astype(np.int16)
    assert min(is_colour(maze, colour).sum() for colour in (WHITE, CYAN)) > 15


def test_the_text_view_has_the_map_and_the_huds_facts():
    game = scenario(ROOM, spider(192, -96), flame(-96, 192), players=2)
    assert render.painters["stealth"].as_text(game.scene).splitlines() == [
        "########",
        "#E.mw..#",
        "#....s.#",
        "#..1...#",
        "#....#.#",
        "#.f....#",
        "########",
        "0:00  calm 100%",
        "1: hearts 3, holds baby",
        "2: hearts 3, holds goo",
    ]
