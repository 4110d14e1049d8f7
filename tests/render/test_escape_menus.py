"""From the launcher to Escape It's menu, themes and rooms, as the command wires them."""

import json
import shutil
from contextlib import nullcontext

import pygame
import pytest

from tabula_rasa import cli, levels
from tabula_rasa.cli import play
from tabula_rasa.levels import home
from tabula_rasa.levels.escape import folders
from tabula_rasa.render import arcade

ROOM = {"name": "Lane", "grid": ["Sk.E"], "notes": "kept"}


@pytest.fixture
def rooms(monkeypatch, tmp_path):
    monkeypatch.setattr(home, "user_data_path", lambda *_, **__: tmp_path / "data")
    return tmp_path / "data" / "rooms"


@pytest.fixture
def built(monkeypatch):
    asked = []
    monkeypatch.setattr(play, "open_builder", lambda shell, back, **options: asked.append(options))
    return asked


@pytest.fixture
def launcher(viewer, monkeypatch, rooms, built):
    monkeypatch.setattr(arcade, "closing", nullcontext)
    viewer._open(lambda: cli.main([]))
    return viewer


def go(viewer, *labels):
    for label in labels:
        viewer.click(label)


def drop(viewer, path, content):
    path.write_text(json.dumps(content))
    viewer.post(pygame.DROPFILE, file=str(path))
    viewer.wait(0)


def test_the_launcher_leads_to_each_game_and_back(launcher):
    assert "Tabula Rasa: the stealth game" in launcher.words
    launcher.tap("return")
    assert "Start" in launcher.words
    go(launcher, "All Games", "Escape It")
    for page, words in ("About", "Find what"), ("How to Play", "Explore"), ("Settings", "Volume"):
        launcher.click(page)
        assert words in " ".join(launcher.words)
        launcher.click("Back")
    go(launcher, "All Games", "Quit")
    assert not launcher.shell.window.is_open


def test_a_theme_added_meanwhile_can_be_built_with(launcher, rooms, built):
    launcher.click("Escape It")
    own = shutil.copytree(folders.SHIPPED / "forest", folders.own_folder() / "forest")
    about = own / "theme.toml"
    about.write_text(about.read_text().replace("Lost in the Forest", "My Woods"))
    go(launcher, "Create New Escape Room", "My Woods")
    assert built == [{"theme": "forest", "folder": rooms}]


def test_rooms_of_one_name_are_told_apart_by_their_files(launcher, tmp_path):
    launcher.click("Escape It")
    drop(launcher, tmp_path / "twins.json", [ROOM, ROOM])
    assert {"Lane (lane.json)", "Lane (lane.2.json)"} <= set(launcher.words)


def test_the_filter_keeps_one_themes_rooms(launcher):
    go(launcher, "Escape It", "Play Escape Rooms", "All themes", "Show")
    names = {name: levels.load(name).name for name in levels.shipped("escape")}
    shown = [source for source, name in names.items() if name in launcher.words]
    assert shown == [source for source in names if source.startswith("escape/mansion")]


def test_a_dropped_list_becomes_several_rooms_to_play_and_edit(launcher, rooms, built, tmp_path):
    launcher.click("Escape It")
    drop(launcher, tmp_path / "two.json", [ROOM, ROOM | {"lives": 1}])
    saved = [json.loads(path.read_text()) for path in rooms.iterdir()]
    assert sorted((own["lives"], own["notes"]) for own in saved) == [(1, "kept"), (3, "kept")]
    launcher.tap("down", "return")
    assert built == [{"source": str(rooms / "lane.json"), "folder": rooms}]
    launcher.tap("up", "return")
    launcher.tap("d", "e", "d", "d")
    launcher.wait(2)
    launcher.click("All Rooms")
    assert any(words.startswith("Best time") for words in launcher.words)


def test_a_room_of_a_missing_theme_is_explained_and_left_alone(launcher, rooms, tmp_path):
    rooms.mkdir(parents=True)
    text = json.dumps(ROOM | {"themeId": "moon"})
    (rooms / "moon.json").write_text(text)
    go(launcher, "Escape It", "Play Escape Rooms", "Import")
    launcher.type(str(rooms / "moon.json"))
    launcher.tap("return")
    assert "the theme 'moon' is not installed" in " ".join(launcher.words)
    launcher.click("Cancel")
    launcher.tap("pageup")
    assert "the theme 'moon' is not installed" in " ".join(launcher.words)
    assert [path.read_text() for path in rooms.iterdir()] == [text]


def test_export_writes_the_room_and_overwrites_nothing(launcher, tmp_path):
    launcher.click("Escape It")
    drop(launcher, tmp_path / "lane.json", ROOM)
    launcher.click("Export")
    launcher.type(str(tmp_path / "lane.json"))
    launcher.tap("return")
    assert "already;" in " ".join(launcher.words)
    launcher.type(".copy")
    launcher.tap("return")
    assert levels.load(tmp_path / "lane.json.copy.json") == levels.load(tmp_path / "lane.json")
    assert json.loads((tmp_path / "lane.json").read_text()) == ROOM


def test_a_room_named_on_the_command_line_leads_back_to_its_games_menu(viewer, rooms):
    viewer._open(lambda: cli.main(["play", "escape/forest-1"]))
    viewer.tap("escape")
    viewer.click("Main Menu")
    assert "Play Escape Rooms" in viewer.words
