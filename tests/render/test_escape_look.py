"""Pictures of escape rooms: in replays, videos and environments, and with a theme amiss."""

import json
from dataclasses import replace

import numpy as np
import pygame
import pytest

from support.rooms_escape import Play
from tabula_rasa import envs, levels, render, sim
from tabula_rasa.levels.escape import folders, loader
from tabula_rasa.render.escape import pictures
from tabula_rasa.sim.escape import Event
from tabula_rasa.sim.escape.scene import legend_of
from tabula_rasa.sim.events import NO_EVENTS

PAINTER = render.painters["escape"]


def picture(scene, size=(320, 280), **view):
    painter, canvas = PAINTER(), pygame.Surface(size)
    painter.view = render.View(**view)
    painter.see(scene, NO_EVENTS)
    painter.paint(canvas, render.Caption("Room"))
    return pygame.image.tobytes(canvas, "RGB")


def relabelled(scene, **entries):
    legend = json.dumps(legend_of(scene) | entries).encode()
    return {**scene, "legend": np.frombuffer(legend, np.uint8).astype(np.int32)}


@pytest.fixture
def recorded(tmp_path):
    play = Play("Sk..E")
    play.match.record(0, tmp_path / "room.replay")
    play.go("RPRRR").match.stop_recording()
    return sim.Replay(tmp_path / "room.replay")


def test_the_fog_hides_tiles_items_and_danger_until_the_lights_are_on():
    plain, other = Play("S...T.E").scene, Play("S..kB.E").scene
    other = {**other, "danger": 1 - other["seen"]}
    assert picture(plain) == picture(other)
    assert picture(plain, is_lit=True) != picture(other, is_lit=True)
    assert picture(plain) != picture({**plain, "danger": plain["seen"]})


def test_the_camera_follows_through_the_largest_room():
    rows = ["S" + "." * 99, *["." * 100] * 98, "." * 99 + "E"]
    scene = Play(" ".join(rows)).go("R" * 60).scene
    near, far = scene["tiles"].copy(), scene["tiles"].copy()
    near[0, 59] = far[0, 1] = 2
    views = [picture({**scene, "tiles": own}, follows=True) for own in (scene["tiles"], near, far)]
    assert (views[0] == views[1], views[0] == views[2]) == (False, True)


@pytest.mark.parametrize("size", [(1, 1), (40, 900), (900, 40)])
def test_any_canvas_is_filled(size):
    scene = Play("Sk.E", lives=10, inventoryCapacity=20).scene
    assert any(picture(scene, size))


@pytest.mark.parametrize("theme", [own.name for own in sorted(folders.SHIPPED.iterdir())])
def test_every_shipped_theme_shows_its_play(theme):
    env = envs.gym_env(f"escape/{theme}-1", render_mode="rgb_array")
    env.reset(seed=1)
    first = env.render()
    for action in (1, 2, 3, 4, 5, 3, 3):
        env.step(action)
    assert not np.array_equal(first, env.render())


@pytest.mark.parametrize("change", [{"theme": "gone"}, {"theme": "prison"}])
def test_a_scene_still_shows_when_its_theme_is_gone_or_changed(change):
    scene = Play("SkTE", sight=3).go("RP").scene
    plain = relabelled(scene, **change)
    assert picture(plain) != picture(scene)
    assert PAINTER.as_text(plain).splitlines()[0][1:3] == "@T"


def test_text_shows_what_is_revealed_and_on_offer():
    assert PAINTER.as_text(Play("SaTE ....").go("RP").scene).splitlines() == [
        "S@T?",
        "..??",
        "Lives 3/3",
        "Bag 1/8: Axe",
        "[ ] Escape by the car",
        "On offer: Cut tree (right)",
    ]


def test_pixel_observations_depend_on_the_scene_alone():
    play, camera = Play("Sk..E"), render.SeatCamera("escape", 84)
    opening = play.scene
    first, later, again = (camera.frames(s, [0]) for s in (opening, play.go("RP").scene, opening))
    assert (np.array_equal(first, again), np.array_equal(first, later)) == (True, False)


def test_a_replay_is_watched_and_taken_over(viewer, recorded):
    viewer.watch(recorded)
    viewer.wait(0.3)
    assert any(words.startswith("Picked up: Key") for words in viewer.words)
    assert "Hint" not in viewer.words
    viewer.click("Take Over")
    viewer.tap("return")
    viewer.tap("a")
    viewer.wait(1 / 7)
    assert viewer.match.scene()["place"].tolist() == [0, 0]
    assert viewer.match.scene()["slots"].any()


def test_a_replay_becomes_a_gif(recorded, tmp_path):
    render.write_gif(recorded, tmp_path / "room.gif")
    assert (tmp_path / "room.gif").read_bytes().startswith(b"GIF")


def test_every_event_has_a_sound_that_does_not_clip():
    for name in Event.names().values():
        assert 0 < abs(PAINTER.sounds[name]()).max() < 1


@pytest.mark.parametrize("svg", ["<svg", "<p>x</p>", '<svg viewBox="0 0 0 0"><g/></svg>'])
def test_broken_art_gets_the_badge_of_missing_art(svg):
    forest = loader.theme("forest")
    broken, bare = replace(forest, art={"key": svg}), replace(forest, art={})
    assert pictures.item_art(broken, "key") == pictures.item_art(bare, "key")
    assert pictures.item_art(bare, "key") != pictures.item_art(forest, "key")


def test_a_tile_turns_and_fades_by_its_config():
    prison = levels.load("escape/prison-1").theme
    configs = {"direction": "up"}, {"direction": "left"}, {"direction": "up", "active": False}
    assert len({pictures.tile_art(prison, "camera", config) for config in configs}) == 3
