"""The camera that follows the team, and what it needs of the maze and the walls."""

import numpy as np
import pygame
import pytest
from pygame import FRect, Vector2

from support.scenario import Scenario
from support.stealth_film import PLAYER_COLOURS, corridor, is_colour, pixels_of
from tabula_rasa import levels, render
from tabula_rasa.render import text
from tabula_rasa.render.framing import Follower, Frame
from tabula_rasa.render.painter import View
from tabula_rasa.render.reel import Reel
from tabula_rasa.render.sightlines import Sightlines
from tabula_rasa.render.stealth.masonry import Masonry
from tabula_rasa.sim import Match, Replay, Setup
from tabula_rasa.sim.events import NO_EVENTS

SIZE, TILE, BOUNDS = (800, 600), 96, FRect(0, 0, 6000, 6000)
EVERYTHING = frozenset({"Cones", "Routes", "States"})


@pytest.fixture(scope="module")
def crossing(tmp_path_factory):
    """Ten seconds of four bots on the largest level."""
    path = tmp_path_factory.mktemp("replays") / "crossing.replay"
    match = Match([levels.load("stealth/6")], [Setup(players=4)], [1], ["average"] * 4)
    match.record(0, path)
    match.advance(ticks=300)
    match.stop_recording()
    return Replay(path)


def last_of(replay, view, *times):
    reel, canvas = Reel(replay, view), pygame.Surface((480, 400), depth=32)
    for seconds in times[:-1]:
        reel.wind(seconds)
    if len(times) > 1:
        reel.paint(canvas, times[-2])
    reel.paint(canvas, times[-1])
    return pygame.surfarray.array3d(canvas)


def split_team(people):
    """The second player is far to the right of the first, and the exit far below both."""
    game = Scenario(Match([corridor(40, 64)], [Setup(players=2)], [0]))
    game.put_player(0, (500, 500))
    game.put_player(1, (2200, 500))
    painter = render.painters["stealth"]()
    painter.view = View(follows=True, people=people)
    painter.see(game.scene, NO_EVENTS)
    return pixels_of(painter, SIZE)


def spots(pixels, colour):
    return np.argwhere(is_colour(pixels, colour))


def test_the_camera_keeps_two_who_part_in_view_without_a_jump_and_closes_in_again():
    middle = Vector2(3000, 3000)
    camera = Follower(SIZE, BOUNDS, TILE, [middle])
    frames = []
    for gap in [*range(0, 1500, 7), *range(1500, 0, -7), *[0] * 150]:
        places = [middle, middle + Vector2(0, gap)]
        camera.follow(places)
        frames.append(camera.frame(1))
        assert all(frames[-1].seen.inflate(-TILE, -TILE).collidepoint(place) for place in places)
    scales = np.array([frame.scale for frame in frames])
    assert scales[0] == scales[-1] == camera.closest > 2 * scales.min()
    assert np.abs(np.diff(np.log(scales))).max() < 0.025


def test_the_camera_does_not_zoom_to_and_fro_with_a_fidget():
    middle = Vector2(3000, 3000)
    for gap in range(200, 900, 50):
        camera, scales = Follower(SIZE, BOUNDS, TILE, [middle]), []
        for tick in range(200):
            camera.follow([middle, middle + Vector2(0, gap + 50 * (tick // 20 % 2))])
            scales.append(camera.frame(1).scale)
        assert len(set(scales[120:])) == 1


def test_the_camera_stops_at_the_maps_edge_and_shows_a_small_map_whole():
    assert Follower(SIZE, BOUNDS, TILE, [Vector2(50, 50)]).frame(1).seen.topleft == (0, 0)
    small = FRect(0, 0, 900, 900)
    for size in SIZE, (1920, 980):
        assert Follower(size, small, TILE, [Vector2(50, 50)]).frame(1).seen.contains(small)


def test_a_bot_that_strays_and_the_exit_get_pointers_at_the_edge():
    pixels = split_team(people={0})
    blue, green = spots(pixels[:, 150:], PLAYER_COLOURS[1]), spots(pixels, PLAYER_COLOURS[0])
    assert blue[:, 0].min() > SIZE[0] - 50
    assert (np.abs(green - (400, 300)).max(axis=1) < 20).sum() > 100
    assert (green[:, 1] > SIZE[1] - 50).sum() > 100


def test_a_person_who_strays_stays_in_view():
    blue = spots(split_team(people={0, 1})[:, 150:], PLAYER_COLOURS[1])
    assert SIZE[0] / 2 < blue[:, 0].min() < blue[:, 0].max() < SIZE[0] - 50


def test_a_followed_moment_looks_the_same_whether_played_to_or_sought(crossing):
    view = View(follows=True, overlays=EVERYTHING)
    played = last_of(crossing, view, *np.arange(1, 271) / 30)
    assert np.array_equal(played, last_of(crossing, view, 9))
    assert np.array_equal(played, last_of(crossing, view, 9.5, 9))
    assert np.array_equal(played, last_of(crossing, view, 8.5, 9))


@pytest.mark.parametrize("name", sorted(EVERYTHING))
def test_each_overlay_shows(crossing, name):
    assert name in render.painters["stealth"].overlays
    changed = last_of(crossing, View(overlays={name}), 5) != last_of(crossing, View(), 5)
    assert changed.any(axis=-1).sum() > 500


def test_the_states_overlay_names_what_each_robot_does(crossing, monkeypatch):
    words, line = [], text.line
    monkeypatch.setattr(text, "line", lambda *style: words.append(style[0]) or line(*style))
    last_of(crossing, View(overlays={"States"}), 0)
    assert words.count("Patrolling") == len(crossing.scene(0)["robot_kind"])


@pytest.mark.parametrize("size", [(9, 0), (1, 1), (3, 200), (90, 60), (2400, 40)], ids=str)
@pytest.mark.parametrize("follows", [False, True])
def test_a_canvas_of_any_size_is_filled(crossing, size, follows):
    canvas = pygame.Surface(size, depth=32)
    canvas.fill((255, 0, 255))
    Reel(crossing, View(follows=follows, overlays=EVERYTHING)).paint(canvas, 5)
    assert not is_colour(pygame.surfarray.array3d(canvas).astype(int), (255, 0, 255)).any()


def test_a_maze_that_has_slid_into_view_is_as_one_laid_afresh(crossing):
    walls = crossing.scene(0)["walls"].astype(bool)
    sliding = Masonry(walls, TILE)
    for origin in [(0, 0), (-7, 0), (-90, -33), (-60, -200), (20, 11), (-900, -900)]:
        frame = Frame((300, 200), 61.4 / TILE, Vector2(origin))
        slid, fresh = (maze.picture(frame) for maze in (sliding, Masonry(walls, TILE)))
        assert pygame.image.tobytes(slid, "RGB") == pygame.image.tobytes(fresh, "RGB")


def test_a_cones_outline_stops_at_walls_and_turns_at_their_corners():
    walls = np.zeros((5, 9), bool)
    walls[2, 3] = True
    sight, eye = Sightlines(walls, 10), Vector2(15, 25)
    assert [sight.reach(eye, degrees, 60) for degrees in (0, 90, 180)] == [15, 25, 15]
    assert sight.is_clear(eye, Vector2(45, 12))
    assert not sight.is_clear(eye, Vector2(45, 18))
    outline = sight.fan(eye, 40, 0, 60)
    for corner in ((30, 20), (30, 30), eye + Vector2(15, 5).normalize() * 40):
        assert min(point.distance_to(corner) for point in outline) < 0.1
