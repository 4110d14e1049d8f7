"""The list of replays, and the studio's tools."""

import gzip
import json
import os
import subprocess
import sys

import av
import pygame
import pytest
from PIL import Image

from support.rooms import FLOOR, SHORT
from tabula_rasa import levels, render, sim
from tabula_rasa.render import export, text
from tabula_rasa.render.stealth import StealthPainter
from tabula_rasa.sim.stealth import Event

LEVEL = levels.load("stealth/3")


@pytest.fixture(scope="module")
def fight(tmp_path_factory):
    """Twelve eventful seconds, of which nobody was a person."""
    path = tmp_path_factory.mktemp("fight") / "fight.replay"
    match = sim.Match([LEVEL], [sim.Setup(players=3)], [6], ["average", "rush", "novice"])
    match.record(0, path)
    match.advance(ticks=360)
    match.stop_recording()
    return sim.Replay(path)


def time_shown(viewer):
    return next(words.partition(" / ")[0] for words in viewer.words if " / " in words)


def on_timeline(viewer, share):
    studio = viewer.shell._screen
    box = studio.controls()[0].box
    return tuple(studio.page.to_pixels((box.left + share * box.width, box.centery)))


@pytest.mark.parametrize("size", [(480, 400), (1900, 500), (777, 1111)])
def test_the_timeline_is_dragged_and_every_tool_is_in_the_window(viewer, fight, size):
    viewer.watch(fight)
    viewer.resize(size)
    viewer.post(pygame.MOUSEBUTTONDOWN, pos=on_timeline(viewer, 0), button=1)
    viewer.post(pygame.MOUSEMOTION, pos=(on_timeline(viewer, 0.755)[0], 0))
    viewer.wait(1)
    assert time_shown(viewer) == "0:09.0"
    viewer.post(pygame.MOUSEBUTTONUP, pos=(0, 0), button=1)
    viewer.wait(1)
    assert time_shown(viewer) == "0:10.0"

    studio = viewer.shell._screen
    boxes = [studio.page.rect(control.box) for control in studio.controls()]
    assert all(viewer.shell.window.canvas.get_rect().contains(box) for box in boxes)
    assert all(len(box.collidelistall(boxes)) == 1 for box in boxes)


def test_events_are_jumped_to_pointed_at_and_clicked_on(viewer, fight, monkeypatch):
    monkeypatch.setattr(StealthPainter, "marks", {Event.SHOT: render.Mark("Shot", (9, 9, 9))})
    first, second, *_ = (fight.events.tick[fight.events.kind == Event.SHOT] / 30).tolist()
    viewer.watch(fight)
    viewer.tap("rightbracket", "rightbracket")
    viewer.wait(1)
    assert f"{text.stopwatch(second)}   Shot" in viewer.words
    viewer.tap("leftbracket", "leftbracket")
    assert time_shown(viewer) == "0:00.0"
    near_it = on_timeline(viewer, first / 12 + 0.005)
    viewer.post(pygame.MOUSEMOTION, pos=near_it)
    assert f"{text.stopwatch(first)}   Shot" in viewer.words
    viewer.click_at(near_it)
    viewer.tap("t", "return")
    assert viewer.tick == round(first * 30)


def test_the_speed_changes_by_key_and_by_button(viewer, fight):
    viewer.watch(fight)
    viewer.tap("minus", "minus", "minus")
    viewer.wait(2)
    assert time_shown(viewer) == "0:00.5"
    viewer.tap("equals", "equals", "equals")
    viewer.click("2x")
    viewer.wait(1)
    assert time_shown(viewer) == "0:04.5"
    viewer.tap("right")
    assert time_shown(viewer) == "0:09.5"


def test_the_lights_and_each_overlay_change_the_picture_and_change_it_back(viewer, fight):
    viewer.watch(fight)
    viewer.tap("right", "space")

    def scene():
        return viewer.picture[: len(viewer.picture) * 3 // 4]

    plain, pictures = scene(), set()
    for words, key in (("Lights", "l"), ("Cones", "1"), ("Routes", "2"), ("States", "3")):
        viewer.click(words)
        pictures.add(scene())
        viewer.tap(key)
        assert scene() == plain
    assert len(pictures - {plain}) == 4


def test_a_replay_is_heard_as_it_plays_and_not_as_it_is_sought(viewer, fight, monkeypatch):
    viewer.watch(fight)
    heard = []
    monkeypatch.setattr(viewer.shell.speaker, "play", lambda sounds, cues: heard.extend(cues))
    viewer.tap("space", *["period"] * 150)
    assert not heard
    viewer.tap("space")
    for _ in range(60):
        viewer.wait(1 / 30)
    assert heard


def test_a_person_takes_over_where_the_replay_stands_and_that_is_recorded(viewer, fight, tmp_path):
    viewer.watch(fight, bot_choices=["random", "rush"], record_dir=tmp_path)
    viewer.tap("right", "t")
    assert {"Play on from 0:05.0", "Person: WASD", "Bot: rush", "Bot: random"} <= set(viewer.words)
    viewer.click("Play")
    viewer.wait(1)
    assert (viewer.match.state_hash(), "Move to play on" in viewer.words) == (
        fight.hashes[150],
        True,
    )
    for button in ("Restart from There", "Back to the Replay"):
        viewer.hold("w")
        viewer.wait(1)
        viewer.release("w")
        viewer.tap("escape")
        viewer.click(button)
    assert time_shown(viewer) == "0:05.0"
    for taken in map(sim.Replay, tmp_path.iterdir()):
        taken.verify(LEVEL)
        assert (taken.first_tick, taken.last_tick) == (150, 180)
        assert taken.controllers == {150: ["human", "rush", "random"]}
    assert len([*tmp_path.iterdir()]) == 2

    viewer.watch(taken)
    viewer.tap("period", "t", "return")
    assert viewer.tick == 151


def test_any_game_is_taken_over_but_not_once_it_is_over(viewer, replay):
    viewer.watch(replay)
    viewer.tap("right", "t")
    assert "The game is over here." in " ".join(viewer.words)
    viewer.tap("comma", "t", "return")
    assert viewer.tick == replay.last_tick - 1


def test_a_replay_of_other_rules_says_why_it_cannot_be_taken_over(viewer, fight, tmp_path):
    header, rest = gzip.decompress(fight.path.read_bytes()).split(b"\n", 1)
    header = json.dumps(json.loads(header) | {"rules_version": 0}).encode()
    (tmp_path / "old.replay").write_bytes(gzip.compress(header + b"\n" + rest))
    viewer.watch(sim.Replay(tmp_path / "old.replay"))
    viewer.tap("t", "return")
    assert "Recorded under version 0" in " ".join(viewer.words)
    assert not viewer.matches


def test_videos_are_saved_beside_the_replay_and_over_nothing(viewer, replay):
    viewer.watch(replay)
    viewer.tap("equals", "equals", "equals")
    for formats in (0, 1, 1):
        viewer.tap("e", "up", "left", "left", "up", *["right"] * formats)
        viewer.click("Export")
        assert "Saved" in viewer.words
        viewer.tap("return")
    folder = replay.path.parent
    with av.open(folder / "game.mp4") as mp4, Image.open(folder / "game.2.gif") as gif:
        assert next(mp4.decode(video=0)).width == gif.width == 360


@pytest.mark.parametrize(
    "event", [pygame.Event(pygame.KEYDOWN, scancode=pygame.KSCAN_ESCAPE), pygame.Event(pygame.QUIT)]
)
def test_an_export_that_is_cancelled_or_closed_leaves_no_file(viewer, replay, monkeypatch, event):
    def write_video(*arguments, **options):
        pygame.event.post(event)
        render.write_video(*arguments, **options)

    monkeypatch.setattr(export, "write_video", write_video)
    viewer.watch(replay)
    viewer.tap("e", "return")
    assert [*replay.path.parent.iterdir()] == [replay.path]
    assert event.type == pygame.QUIT or "Take Over" in viewer.words


def test_a_game_just_played_is_listed_and_watched(viewer, tmp_path):
    viewer.play([SHORT], start=None, seats=[None, "random"], record_dir=tmp_path / "games")
    viewer.click("Replays")
    assert "Every game that you play will be here." in viewer.words
    for words in ("Back", "Start"):
        viewer.click(words)
    viewer.win()
    for words in ("Watch Replay", "Back", "Main Menu", "Replays"):
        viewer.click(words)
    assert {"Picture", "1 person, 1 bot", "Won"} <= set(viewer.words)
    viewer.tap("return")
    assert "Take Over" in viewer.words
    viewer.tap("escape")
    assert "Won" in viewer.words


def test_the_list_turns_its_pages_from_the_newest_and_names_a_damaged_file(viewer, fight, tmp_path):
    for number in range(12):
        path = tmp_path / f"{number}.replay"
        path.write_bytes(fight.path.read_bytes() if number else b"junk")
        os.utime(path, (1e9, 1e9 + number))
    viewer.play([SHORT], start=None, record_dir=tmp_path)
    viewer.click("Replays")
    assert (viewer.words.count("Unfinished"), "1 to 10 of 12" in viewer.words) == (10, True)
    viewer.tap("right", "right")
    viewer.click("Cannot be read")
    assert "a damaged one" in " ".join(viewer.words)
    viewer.post(pygame.MOUSEWHEEL, y=1)
    assert "1 to 10 of 12" in viewer.words


def test_a_killed_window_leaves_all_but_its_last_two_seconds(tmp_path):
    levels.save(FLOOR[0], tmp_path / "floor.toml")
    script = """if True:
        import os, pathlib, signal
        from tabula_rasa import levels, render
        from tabula_rasa.render.window import Window
        frames = iter(range(25, -1, -1))
        Window.keep_pace = lambda *_: 0.2 if next(frames) else os.kill(os.getpid(), signal.SIGKILL)
        render.play([levels.load("floor.toml")], start=0, record_dir=pathlib.Path("games"))
    """
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=False, timeout=60)
    (replay,) = map(sim.Replay, (tmp_path / "games").iterdir())
    replay.verify(FLOOR[0])
    assert replay.seconds == 4  # of 5
