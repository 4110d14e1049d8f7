"""Watching replays."""

import numpy as np
import pygame

from tabula_rasa import levels, render
from tabula_rasa.render.reel import Reel
from tabula_rasa.render.window import Window
from tabula_rasa.sim import Game, Match, Replay, Setup


def test_watching_runs_no_rule_and_ends_with_escape(replay, monkeypatch):
    pictures = []

    def keep_pace(window, fps):
        pictures.append(pygame.image.tobytes(window.canvas, "RGB"))
        if len(pictures) == 8:
            pygame.event.post(pygame.Event(pygame.KEYDOWN, scancode=pygame.KSCAN_ESCAPE))
        return 0.2

    monkeypatch.delattr(Game, "step")
    monkeypatch.setattr(Window, "keep_pace", keep_pace)
    render.watch(replay)
    assert len(set(pictures)) == 8


def test_a_replay_can_be_paused_stepped_and_restarted(viewer, replay):
    viewer.watch(replay)
    opening = viewer.picture
    viewer.wait(1)
    viewer.tap("space")
    paused = viewer.picture
    viewer.wait(1)
    assert "0:01.0 / 0:02" in viewer.words
    viewer.tap("period")
    assert viewer.picture != paused
    viewer.tap("r")
    assert viewer.picture == opening


def test_the_arrows_seek_as_far_as_the_ends(viewer, replay):
    viewer.watch(replay)
    viewer.tap("right")
    assert {"0:02.0 / 0:02", "Out of time!"} <= set(viewer.words)
    viewer.tap("left")
    assert "0:00.0 / 0:02" in viewer.words


def test_a_moment_looks_the_same_whether_played_to_or_sought(tmp_path):
    match = Match([levels.load("stealth/1")], [Setup()], [0], ["random"])
    match.state.robots.place[:, 0, 0] = match.state.players.place[:, 0, 0]  # for a bite's sparks
    match.record(0, tmp_path / "bite.replay")
    match.advance(ticks=20)
    match.stop_recording()

    def last_of(*times):
        reel, canvas = Reel(Replay(tmp_path / "bite.replay")), pygame.Surface((400, 400))
        for seconds in times:
            reel.paint(canvas, seconds)
        return pygame.image.tobytes(canvas, "RGB")

    assert last_of(0.15) == last_of(*np.arange(9) / 60, 0.15) == last_of(0.6, 0.15)
