"""Games played in the window are recorded whole, however they end."""

import errno
import signal
from itertools import count

import pygame
import pytest

from support.policies import TINY
from support.scenario import OPEN_FLOOR, level_from
from tabula_rasa import render
from tabula_rasa.agents import training
from tabula_rasa.render.window import Window
from tabula_rasa.sim import Replay, recorder


def verified(folder, level):
    replays = [Replay(path) for path in folder.iterdir()]
    for replay in replays:
        replay.verify(level)
    return replays


def on_frame(monkeypatch, number, action):
    """Make every frame take 0.2 s and no real time, and do something before one of them."""
    frames = count(1)

    def keep_pace(window, fps):
        if next(frames) == number:
            action()
        return 0.2

    monkeypatch.setattr(Window, "keep_pace", keep_pace)


def test_restarting_and_leaving_each_finish_a_recording(viewer, level, tmp_path):
    viewer.play([level], record_dir=tmp_path)
    for button in ("Restart Level", "Main Menu"):
        viewer.hold("d")
        viewer.wait(1)
        viewer.tap("escape")
        viewer.click(button)
    replays = verified(tmp_path, level)
    assert [(replay.seconds, replay.controllers) for replay in replays] == [(1, {0: ["human"]})] * 2
    assert all(level.name.lower() in replay.path.name for replay in replays)


def test_closing_the_window_finishes_the_recording(monkeypatch, level, tmp_path):
    on_frame(monkeypatch, 7, lambda: pygame.event.post(pygame.Event(pygame.QUIT)))
    render.play([level], start=0, seats=["random"], record_dir=tmp_path)
    assert [int(replay.seconds) for replay in verified(tmp_path, level)] == [1]


def test_ctrl_c_in_mid_tick_leaves_a_whole_recording(monkeypatch, level, tmp_path, request):
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, previous))
    add = recorder.Recorder.add

    def interrupted_add(self, state, *tick):
        if state.tick[0] == 2:
            signal.raise_signal(signal.SIGINT)
        add(self, state, *tick)

    monkeypatch.setattr(recorder.Recorder, "add", interrupted_add)
    on_frame(monkeypatch, 50, lambda: pytest.fail("Ctrl-C was lost"))
    with pytest.raises(KeyboardInterrupt):
        render.play([level], start=0, seats=["random"], seed=2, record_dir=tmp_path)
    assert verified(tmp_path, level)[0].last_tick >= 2
    assert not pygame.display.get_init()


def test_a_game_that_cannot_be_recorded_goes_on_and_says_so(viewer, level, tmp_path):
    (tmp_path / "file").touch()
    viewer.play([level], seats=["random"], record_dir=tmp_path / "file" / "replays")
    viewer.wait(0.5)
    assert viewer.tick > 0
    assert "This game is not being recorded: cannot record to" in " ".join(viewer.words)


def test_a_disk_that_fills_up_costs_the_game_no_tick(viewer, monkeypatch, tmp_path):
    def fail(*record, **options):
        raise OSError(errno.ENOSPC, "No space left on device")

    viewer.play([level_from(OPEN_FLOOR)], record_dir=tmp_path)
    monkeypatch.setattr(recorder, "append_record", fail)
    viewer.wait(6)
    assert viewer.tick == 180
    assert " ".join(viewer.words).endswith(".replay: No space left on device")


def test_a_policy_just_trained_plays_beside_the_keys(viewer, tmp_path):
    outcome = training.train(tmp_path / "run", training.Settings(**TINY, steps=1000))
    level = level_from(OPEN_FLOOR)
    viewer.play([level], seats=[None, str(outcome.policy_path)], record_dir=tmp_path / "games")
    start = viewer.match.scene()["player_place"]
    viewer.hold("d")
    viewer.wait(1)
    moved = viewer.match.scene()["player_place"] - start
    assert moved[0, 0] > 0
    assert moved[:, 1].any()
    assert "run" in viewer.words
    viewer.tap("escape")
    viewer.click("Main Menu")
    (replay,) = verified(tmp_path / "games", level)
    assert replay.controllers == {0: ["human", str(outcome.policy_path)]}
