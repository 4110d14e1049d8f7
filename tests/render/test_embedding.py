"""The viewer as a guest in another program: frames, monitors, and machines without a display."""

import os
import subprocess
import sys
import time

import numpy as np
import pygame
import pytest

from tabula_rasa import levels, render
from tabula_rasa.render.window import Window
from tabula_rasa.sim import Match, Setup, UserError
from tabula_rasa.sim.stealth import Event


def random_game(level, players=1):
    return Match([level], [Setup(players=players)], [2], ["random"] * players)


def test_importing_prints_nothing_starts_nothing_and_leaves_the_environment_alone():
    script = """if True:
        import os
        before = dict(os.environ)
        import tabula_rasa.render.stealth, pygame
        assert dict(os.environ) == before
        assert not pygame.display.get_init() and not pygame.mixer.get_init()
    """
    clean = {name: value for name, value in os.environ.items() if "SDL" not in name}
    result = subprocess.run(
        [sys.executable, "-c", script],
        env={**clean, "DISPLAY": ""},
        capture_output=True,
        text=True,
        check=False,
    )
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")


def test_frames_change_with_play_and_need_neither_display_nor_mixer(level):
    match, camera = random_game(level), render.Camera(level.game, (320, 240))
    first = camera.frame(match.scene())
    events = match.advance(ticks=6)
    state_hash = match.state_hash()
    second = camera.frame(match.scene(), events)

    assert (first.shape, first.dtype, first.flags.writeable) == ((240, 320, 3), np.uint8, True)
    assert first.std() > 5
    assert not np.array_equal(first, second)
    assert match.state_hash() == state_hash
    assert not pygame.display.get_init()
    assert not pygame.mixer.get_init()


@pytest.mark.parametrize(
    ("name", "players"), [("stealth/1", 1), ("stealth/1", 4), ("stealth/6", 1)]
)
def test_a_camera_keeps_nothing_of_the_last_episode(name, players):
    camera, old = render.Camera("stealth", (300, 300)), random_game(levels.load("stealth/1"))
    old.state.robots.place[:, 0, 0] = old.state.players.place[:, 0, 0]
    events = old.advance()
    assert Event.HURT in events.kind
    camera.frame(old.scene(), events)

    new, fresh = random_game(levels.load(name), players), render.Camera("stealth", (300, 300))
    for _ in range(3):
        assert np.array_equal(camera.frame(new.scene()), fresh.frame(new.scene()))
        new.advance()


def test_the_text_of_a_scene_changes_with_play(level):
    match, painter = random_game(level), render.painters[level.game]
    before = painter.as_text(match.scene())
    match.advance(ticks=30)
    assert painter.as_text(match.scene()) != before


def test_a_camera_outlives_the_hosts_pygame_quit(level):
    match, camera = random_game(level), render.Camera(level.game, (400, 400))
    before = camera.frame(match.scene())
    pygame.quit()
    assert camera.frame(match.scene(), caption=render.Caption("New words")).shape == before.shape


def test_a_monitor_drains_events_and_keeps_its_pace(level, monkeypatch):
    naps = []
    monkeypatch.setattr(time, "perf_counter", lambda: sum(naps))
    monkeypatch.setattr(time, "sleep", naps.append)
    monitor = render.Monitor(level.game, fps=4)
    pygame.event.post(pygame.Event(pygame.USEREVENT))
    for _ in range(2):
        monitor.show(random_game(level).scene())
    is_drained = not pygame.event.peek(pygame.USEREVENT)
    monitor.close()
    assert is_drained
    assert naps == [0.25, 0.25]


def test_closing_one_of_two_monitors_or_one_twice_is_safe(level):
    scene = random_game(level).scene()
    first, second = render.Monitor(level.game, 1000), render.Monitor(level.game, 1000)
    first.close()
    first.close()
    first.show(scene)
    second.show(scene)
    assert pygame.display.get_init()
    second.close()
    assert not pygame.display.get_init()


def test_the_close_button_closes_its_own_window_only():
    first, second = Window("First"), Window("Second")
    pygame.event.post(pygame.Event(pygame.WINDOWCLOSE, window=second.native))
    Window.poll()
    are_open = first.is_open, second.is_open
    first.close()
    assert are_open == (True, False)


def test_the_window_opens_no_larger_than_the_desktop(viewer, level):
    viewer.play([level])
    assert pygame.Rect((0, 0), pygame.display.get_desktop_sizes()[0]).contains(
        viewer.shell.window.canvas.get_rect()
    )


def test_the_game_runs_with_a_bad_audio_driver(viewer, level, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    viewer.play([level], seats=["random"])
    viewer.wait(0.5)
    assert viewer.tick > 0


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_without_a_display_the_error_names_what_does_work(level, replay, monkeypatch, capfd):
    for name in ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR"):
        monkeypatch.delenv(name, raising=False)
    environment = dict(os.environ)
    for opening in (
        lambda: render.play([level]),
        lambda: render.watch(replay),
        lambda: render.Monitor(level.game, 30),
    ):
        with pytest.raises(UserError, match=r"no display.*playtest.*--video OUT\.gif"):
            opening()
    assert not pygame.display.get_init()
    assert dict(os.environ) == environment
    assert capfd.readouterr() == ("", "")
