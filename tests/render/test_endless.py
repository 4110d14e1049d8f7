"""Endless runs in the viewer."""

from dataclasses import replace

import pygame
import pytest

from support import thin_ice
from support.rooms import SHORT
from tabula_rasa import levels, render, sim
from tabula_rasa.sim.stealth import Item, Outcome


def end(viewer, outcome):
    """As a game that ends so on its next tick."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(type(viewer.match.game), "play_tick", lambda *a: a[2].outcome.fill(outcome))
        viewer.wait(2)


def test_a_typed_seed_gives_a_friends_run(viewer):
    viewer.play([SHORT], start=None, seed=None)
    viewer.click("Campaign")
    viewer.tap("down")
    viewer.type("4")
    viewer.type("x2")
    viewer.click("Start")
    typed = viewer.match
    assert typed.levels == (levels.endless(42, 1),)
    viewer.play([SHORT], start=None, seed=42, endless=True)
    assert viewer.match.state_hash() == typed.state_hash()


def test_typing_a_seed_can_be_given_up_and_the_arrows_step_it(viewer):
    viewer.play([SHORT], start=None, seed=7)
    for words in ("Campaign", "7"):
        viewer.click(words)
    viewer.type("99")
    viewer.tap("escape", "right")
    assert "8" in viewer.words
    viewer.tap("return")
    viewer.post(pygame.KEYDOWN, scancode=pygame.KSCAN_BACKSPACE, key=pygame.K_BACKSPACE)
    viewer.tap("return")
    assert "8" in viewer.words


def test_the_baby_goes_round_and_each_game_is_recorded_truly(viewer, tmp_path, monkeypatch):
    rung = lambda seed, number, name: replace(SHORT, name=name)  # noqa: E731
    monkeypatch.setitem(levels.ladders._parts, "stealth", rung)
    viewer.play([SHORT], endless=True, seats=["rush"] * 3, record_dir=tmp_path)
    holders = []
    for _ in range(4):
        holders.append(viewer.match.scene()["player_item"].tolist().index(Item.BABY))
        viewer.wait(5)
        words = viewer.words
        viewer.click("Next Level")
    assert holders == [0, 1, 2, 0]
    assert {"Run 1, level 4", "Next, Player 2 carries the baby"} <= set(words)
    for replay in map(sim.Replay, tmp_path.iterdir()):
        replay.verify(levels.of_replay(replay))


def test_three_losses_end_a_run_whose_length_is_kept(viewer, tmp_path):
    viewer.play([SHORT], endless=True, seed=5, data_dir=tmp_path)
    viewer.tap("escape")
    assert "Restart Level" not in viewer.words
    viewer.tap("escape")
    for outcome, words in (
        (Outcome.HOLDER_DOWN, {"Baby holder down!", "2 lives left", "Retry"}),
        (Outcome.WON, {"2 lives left", "Next Level"}),
        (Outcome.BABY_FOUND, {"Last life"}),
        (Outcome.ALL_DOWN, {"Run Over", "1 level won", "A new best!", "To share this run: seed 5"}),
    ):
        end(viewer, outcome)
        viewer.tap("escape")  # which would throw the run away
        assert words <= set(viewer.words)
        viewer.tap("return")
    names = [match.levels[0].name[-1] for match in viewer.matches]
    seeds = [int(match.state.seed[0]) for match in viewer.matches]
    assert (names, len(set(seeds)), seeds[0]) == ([*"11221"], 4, seeds[-1])
    viewer.play([SHORT], start=None, data_dir=tmp_path)
    viewer.click("Campaign")
    assert "Best run: 1 level" in viewer.words


def test_a_game_without_an_endless_mode_offers_none(viewer):
    viewer.play(thin_ice.PONDS, start=None)
    assert "Mode" not in viewer.words
    with pytest.raises(sim.UserError, match="game with an endless mode 'thin_ice'"):
        render.play(thin_ice.PONDS, endless=True)
