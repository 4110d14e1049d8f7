"""Settings, keys and progress, and how they are kept."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pygame
import pytest

from support.rooms import FLOOR, SHORT, TWO_SHORT
from tabula_rasa import levels, render
from tabula_rasa.render import key_names, tutor
from tabula_rasa.render.progress import Progress
from tabula_rasa.render.settings import Settings
from tabula_rasa.render.stealth import StealthPainter
from tabula_rasa.render.store import Store

STORED = Path(__file__).parents[1] / "stored"


@pytest.fixture
def launch(viewer, tmp_path):
    """Opens the viewer anew on the same data folder."""
    return lambda levels, start=None, **options: viewer.play(
        levels, start=start, data_dir=tmp_path, **options
    )


@pytest.fixture
def views(monkeypatch):
    """Those that the game has been painted with."""
    seen, paint = [], StealthPainter.paint
    monkeypatch.setattr(StealthPainter, "paint", lambda p, *a: (seen.append(p.view), paint(p, *a)))
    return seen


def test_settings_reach_the_game_and_the_next_launch(viewer, launch, views):
    launch(FLOOR)
    viewer.click("Settings")
    viewer.tap("left", "left", "down", "right", "right", "right")
    viewer.tap("down", "return", "down", "left", "down", "right")
    launch(FLOOR, start=0)
    assert views[-1] == render.View(False, {0}, brightness=0.3, flashes=False, shakes=False)
    assert viewer.shell.speaker.volume == 0.5


def test_settings_open_from_the_pause_menu_and_the_game_goes_on(viewer, launch, views):
    launch(FLOOR, start=0)
    viewer.wait(0.5)
    viewer.tap("escape")
    viewer.click("Settings")
    viewer.click("Follows")
    viewer.tap("escape", "escape")
    viewer.wait(0.5)
    assert (viewer.tick, len(viewer.matches), views[-1].follows) == (30, 1, False)


def test_a_bar_stops_at_its_ends(viewer, launch):
    launch(FLOOR)
    viewer.click("Settings")
    viewer.tap(*["right"] * 5, "down", "left")
    settings = viewer.shell.settings.value
    assert (settings.volume, settings.brightness) == (10, 0)


@pytest.mark.parametrize(("key", "mod"), [("F11", 0), ("RETURN", pygame.KMOD_LALT)])
def test_full_screen_has_keys_and_is_remembered(viewer, launch, key, mod):
    launch(FLOOR)
    viewer.post(pygame.KEYDOWN, scancode=getattr(pygame, f"KSCAN_{key}"), mod=mod)
    viewer.wait(0)
    assert not viewer.matches
    launch(FLOOR)
    assert viewer.shell.window.canvas.size == pygame.display.get_desktop_sizes()[0]
    viewer.tap("f11")
    assert not viewer.shell.window.is_full_screen


def change_keys(viewer, *changes):
    viewer.click("Settings")
    viewer.click("Change Keys")
    for old, new in changes:
        viewer.click(old)
        viewer.tap(new)


def test_a_key_is_changed_for_good_and_a_taken_one_is_swapped(viewer, launch):
    launch(FLOOR)
    change_keys(viewer, ("W", "q"), ("D", "h"), ("S", "escape"))
    launch(FLOOR, start=0, seats=[None, None])
    assert {"QASH", "TFGD"} <= set(viewer.words)
    viewer.hold("q", "d", "w")
    assert viewer.steps() == [[0, -1], [1, 0]]


def test_the_usual_keys_come_back(viewer, launch):
    launch(FLOOR)
    change_keys(viewer, ("W", "kp_8"))
    assert "Num 8" in viewer.words
    viewer.click("Usual Keys")
    assert [viewer.shell.controls.keys(seat) for seat in range(4)] == [*render.DEFAULT_KEYS]


def test_a_lone_person_with_an_arrow_of_their_own_loses_the_others(viewer, launch):
    launch(FLOOR)
    change_keys(viewer, ("A", "up"))
    launch(FLOOR, start=0)
    viewer.hold("up")
    assert viewer.steps() == [[-1, 0]]


def test_keys_are_named_as_the_layout_has_them(viewer, launch, monkeypatch):
    launch(FLOOR)
    azerty = {ord("z"): pygame.KSCAN_W, ord("q"): pygame.KSCAN_A}
    places = [azerty.get(code, 0) for code in range(256)]
    monkeypatch.setattr(pygame.key, "ScancodeWrapper", lambda _: places)
    viewer.post(pygame.KEYMAPCHANGED)
    assert "Person: ZQSD" in viewer.words
    key_names.names.cache_clear()


def test_the_key_check_lights_held_keys_and_counts_them(viewer, launch):
    launch(FLOOR)
    viewer.click("Settings")
    viewer.click("Key Check")
    dark = viewer.picture
    viewer.hold("w", "a", "g", "up", "z")
    viewer.wait(0)
    lit = viewer.picture
    viewer.release("w", "a", "g", "up", "z")
    assert "Most keys held at once: 4. Each player needs two." in viewer.words
    assert len({dark, lit, viewer.picture}) == 3


def test_winning_unlocks_the_next_level_even_if_the_window_closes_at_once(viewer, launch):
    launch(TWO_SHORT)
    viewer.click("1. First")
    viewer.click("Win level 1 to unlock it")
    assert not viewer.matches
    viewer.click("2. Second")
    viewer.click("Start")
    viewer.hold("d")
    viewer.wait(0.6)
    assert "Level Complete!" not in viewer.words
    launch(TWO_SHORT)
    assert {"2. Second", "Start"} <= set(viewer.words)


def test_levels_of_one_name_are_won_apart_and_folders_can_be_text(viewer, tmp_path):
    folders = {"data_dir": str(tmp_path), "record_dir": str(tmp_path / "games")}
    viewer.play([SHORT] * 3, **folders)
    viewer.win()
    viewer.click("Main Menu")
    viewer.click("2. Picture")
    assert "Win level 2 to unlock it" in viewer.words
    viewer.play([SHORT] * 3, start=None, title="Another campaign", **folders)
    assert "1. Picture" in viewer.words


def test_levels_can_all_be_opened(viewer, launch):
    launch(TWO_SHORT)
    for words in ("1. First", "Settings", "Won in turn", "Back", "Start"):
        viewer.click(words)
    assert viewer.match.levels == (TWO_SHORT[1],)


def test_bots_may_play_any_level_and_unlock_none(viewer, launch):
    launch(TWO_SHORT, seats=["rush"])
    viewer.click("Start")
    viewer.wait(3)
    viewer.click("Main Menu")
    assert {"2. Second", "Start"} <= set(viewer.words)
    assert viewer.shell.progress.value == Progress()


def test_the_best_time_is_kept_for_one_map_and_team_size(viewer, launch):
    for dawdle, line in ((1, None), (0, "A new best! It was 0:01.4"), (2, "Your best is 0:00.4")):
        launch([SHORT], start=0)
        viewer.wait(dawdle)
        viewer.win()
        assert [words for words in viewer.words if "best" in words] == [line] * bool(line)
    launch([SHORT])
    assert "Best time 0:00.4" in viewer.words
    for level, seats in ((SHORT, [None] * 2), (replace(SHORT, rules={"hearts": 9}), [None])):
        launch([level], seats=seats)
        assert "Best time 0:00.4" not in viewer.words


def test_the_menu_opens_with_the_last_team_but_a_named_level_does_not(viewer, launch):
    shipped = [levels.load("stealth/1")]
    launch(shipped, bot_choices=["rush"])
    for words in ("classic", "1", "Start"):
        viewer.click(words)
    launch(shipped, bot_choices=["random", "rush"])
    assert {"easy", "Bot: rush"} <= set(viewer.words)
    launch(shipped, start=0, bot_choices=["rush"])
    assert viewer.match.controllers() == ["human"]
    assert viewer.match.snapshot().setups[0].difficulty == "classic"


def test_a_remembered_bot_that_is_not_on_offer_is_not_loaded(viewer, launch, tmp_path):
    lineups = {"stealth": {"seats": [None, "os:abort"] * 3, "difficulty": "gone"}}
    (tmp_path / "settings.json").write_text(json.dumps({"lineups": lineups}))
    launch([SHORT], bot_choices=["rush"])
    viewer.click("Start")
    assert viewer.match.controllers() == ["human", "rush"] * 2


def test_a_hint_shows_once_on_the_first_levels_until_hints_are_turned_on_anew(
    viewer, launch, monkeypatch
):
    hints = [render.Hint("a", "Walk on"), render.Hint("b", "Rest now")]
    monkeypatch.setattr(StealthPainter, "hints", lambda painter: hints)

    def shown(seconds=0.1):
        viewer.wait(seconds)
        return [hint.words for hint in hints if hint.words in viewer.words]

    launch(FLOOR * 4, start=3)
    assert shown() == []
    launch(FLOOR * 4, start=2)
    assert [shown(), shown(tutor.SHOWN_SECONDS), shown(1.5)] == [["Walk on"], [], ["Rest now"]]
    launch(FLOOR, start=0)
    assert shown() == ["Rest now"]  # it had not had its time
    viewer.tap("escape")
    viewer.click("Settings")
    viewer.tap("up", "up", "up", "return", "escape", "escape")
    assert shown() == []
    viewer.tap("escape")
    viewer.click("Settings")
    viewer.tap("up", "up", "up", "return")
    launch(FLOOR, start=0)
    assert shown() == ["Walk on"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"volume": 99}', "is damaged (volume:"),
        (b'{"keys": [[1, 2]]}', "is damaged (keys:"),
        (b"", "is damaged (Invalid JSON"),
        (b"\xff\xfe", "not UTF-8"),
        (b'{"format": 2}', "is from a later release"),
    ],
)
def test_a_file_that_cannot_be_read_is_named_and_left_alone(
    viewer, launch, tmp_path, content, cause
):
    (tmp_path / "settings.json").write_bytes(content)
    launch(FLOOR)
    assert cause in " ".join(viewer.words)
    viewer.click("Settings")
    viewer.tap("left", "left")
    assert viewer.shell.speaker.volume == 0.5
    assert (tmp_path / "settings.json").read_bytes() == content
    viewer.wait(60)
    assert cause not in " ".join(viewer.words)


def test_a_folder_that_cannot_be_written_costs_no_game(viewer, tmp_path):
    (tmp_path / "file").touch()
    viewer.play(TWO_SHORT, data_dir=tmp_path / "file" / "data")
    viewer.win()
    assert "Changes are not being saved" in " ".join(viewer.words)
    viewer.click("Main Menu")
    assert {"2. Second", "Start"} <= set(viewer.words)


def test_two_windows_lose_none_of_each_others_changes_nor_a_later_releases(tmp_path):
    path = tmp_path / "settings.json"
    path.write_text('\ufeff{"rumble": true}\r\n')
    first, second = (Store(Settings, path, pytest.fail) for _ in range(2))
    first.set(volume=1)
    second.set(shakes=False)
    assert (
        json.loads(path.read_text()).items()
        >= {"volume": 1, "shakes": False, "rumble": True}.items()
    )


def test_stored_settings_and_progress_open(viewer, launch, tmp_path):
    for name in ("settings", "progress"):
        shutil.copy(STORED / f"{name}-1.json", tmp_path / f"{name}.json")
    launch(TWO_SHORT, bot_choices=["random", "rush"])
    assert {"2. Second", "Start", "Person: QASD", "Bot: rush"} <= set(viewer.words)
    viewer.click("2. Second")
    assert "Best time 0:12.5" in viewer.words
    viewer.click("Campaign")
    assert "Best run: 4 levels" in viewer.words
    assert viewer.shell.speaker.volume == 0.3
