"""Gamepads, which are SDL's own virtual devices."""

import sys

import pytest

from support.pads import Pad
from support.rooms import FLOOR, TWO_SHORT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reaches SDL through pygame's file")


@pytest.fixture(autouse=True)
def _heard_without_a_focus(monkeypatch):
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")


@pytest.mark.parametrize(
    ("stick", "step"),
    [((1, 0.3), [1, 0]), ((-0.6, -0.5), [-1, -1]), ((0.1, 0.9), [0, 1]), ((0.3, 0.2), [0, 0])],
)
def test_a_gamepad_plugged_in_mid_game_steers_in_eight_directions(viewer, stick, step):
    viewer.play(FLOOR)
    viewer.wait(0.1)
    Pad(viewer).push(*stick)
    assert viewer.steps() == [step]
    assert {"Gamepad 1", "Gamepad 1 is ready: Virtual Controller"} <= set(viewer.words)


def test_the_cross_steers_and_its_shortest_tap_counts_once(viewer):
    viewer.play(FLOOR)
    pad = Pad(viewer)
    pad.tap("dpad_up")
    assert [viewer.steps(), viewer.steps()] == [[[0, -1]], [[0, 0]]]
    pad.hold("dpad_down")
    pad.hold("dpad_left")
    assert viewer.steps() == [[-1, 1]]


def test_gamepads_go_to_the_people_in_order_and_the_keys_still_work(viewer):
    viewer.play(FLOOR, seats=["rush", None, None, None])
    first, second = Pad(viewer), Pad(viewer)
    first.push(0, 1)
    viewer.hold("l", "left")
    assert viewer.steps()[1:] == [[0, 1], [1, 0], [-1, 0]]
    viewer.release("l")
    second.push(0, -1)
    assert viewer.steps()[2] == [0, -1]


def test_unplugging_pauses_and_the_gamepad_comes_back_to_the_same_person(viewer):
    viewer.play(FLOOR, seats=[None, None])
    first, second = Pad(viewer), Pad(viewer)
    first.push(-1, 0)
    first.unplug()
    assert "Paused" in viewer.words
    second.tap("start")
    second.push(0, 1)
    assert viewer.steps() == [[0, 0], [0, 1]]
    Pad(viewer).push(1, 0)
    assert viewer.steps() == [[1, 0], [0, 1]]


def test_a_shoulder_button_in_the_menu_moves_a_gamepad_to_another_person(viewer):
    viewer.play(FLOOR, start=None, seats=[None, None])
    pad = Pad(viewer)
    pad.tap("rightshoulder")
    assert {"Person: WASD", "Person: Gamepad 2"} <= set(viewer.words)
    pad.tap("start")
    pad.push(0, 1)
    assert viewer.steps() == [[0, 0], [0, 1]]


def test_a_gamepad_alone_gets_through_menus_a_game_and_its_replay(viewer, tmp_path):
    viewer.play(TWO_SHORT, start=None, record_dir=tmp_path)
    pad = Pad(viewer)
    pad.tap("dpad_down", "dpad_right", "a")
    assert "Brightness" in viewer.words
    pad.tap("b", "start", "b")
    assert "Paused" not in viewer.words
    pad.push(1, 0)
    viewer.wait(3)
    pad.push(0, 0)
    for stick in ((0, 0.6), (0.6, 0.7), (0, 1), (0, 0)):  # one push, however it wanders
        pad.push(*stick)
    pad.tap("a")
    assert "Take Over" in viewer.words
    pad.tap("dpad_down", "dpad_left", "a")  # round to the last button
    assert "Level Complete!" in viewer.words


def test_a_trembling_stick_does_not_redraw_a_menu(viewer):
    viewer.play(FLOOR, start=None)
    pad = Pad(viewer)
    viewer.shell.window.canvas.fill("black")
    pad.push(0.1, -0.05)
    assert not any(viewer.picture)


def test_the_key_check_shows_a_gamepad(viewer):
    viewer.play(FLOOR, start=None)
    pad = Pad(viewer)
    viewer.click("Settings")
    viewer.click("Key Check")
    at_rest = viewer.picture
    pad.push(1, 0)
    assert viewer.picture != at_rest
    assert "Virtual Controller" in viewer.words
