"""Opening, saving and drafts: nothing is lost, and nothing is written over."""

import json
from pathlib import Path

import pygame
import pytest

from tabula_rasa import cli, levels
from tabula_rasa.cli import edit
from tabula_rasa.levels.files import shipped_file
from tabula_rasa.render.commands import COMMAND, Command
from tabula_rasa.render.shell import Shell


def change(path, old, new):
    path.write_text(path.read_text().replace(old, new))


def drafts(designer):
    return sorted(designer.data_dir.glob("drafts/*"))


@pytest.mark.parametrize(
    "as_saved",
    [str, lambda text: "\ufeff" + text.replace("\n", "\r\n").replace("spider", "Spider")],
    ids=["plain", "windows"],
)
def test_saving_changes_only_what_was_edited(designer, room, as_saved):
    text = room.read_text()
    room.write_bytes(as_saved(text).encode())
    designer.open(room).drag((3, 2))
    assert "unsaved" in designer.words
    designer.press("ctrl+s")
    assert room.read_bytes() == as_saved(text.replace("#.....#", "#..#..#", 1)).encode()
    assert "unsaved" not in designer.words
    assert drafts(designer) == []


def test_guns_that_a_file_left_out_stay_where_they_were_shown(designer, room):
    change(room, "[guns]\ngoo = [2, 1]\nemp = [1, 2]\nwater = [1, 3]\n", "")
    guns = designer.open(room).level["guns"]
    designer.press("s")
    designer.drag((3, 4))
    designer.press("ctrl+s")
    assert levels.load(room).document()["guns"] == guns
    assert "# gentle" in room.read_text()


def test_a_missing_file_starts_a_level_and_is_written_on_saving(designer, tmp_path):
    designer.open("deep/boiler-room")
    assert not (tmp_path / "deep").exists()
    designer.press("ctrl+s")
    assert levels.load("deep/boiler-room.toml").name == "Boiler Room"


@pytest.mark.parametrize("name", ["stealth/1", shipped_file("stealth/1")], ids=["name", "path"])
def test_a_shipped_level_is_saved_only_as_a_copy(designer, name):
    designer.open(name).drag((4, 3))
    designer.press("ctrl+s")
    designer.type(str(shipped_file("stealth/2")))
    assert "is a shipped level" in designer.words
    designer.type("mine")
    assert Path("mine.toml").read_text().startswith("# Teaches")
    assert levels.load("mine.toml").rows[3] != levels.load("stealth/1").rows[3]


def test_save_as_asks_before_replacing_a_level_and_never_replaces_anything_else(designer, room):
    Path("notes.toml").write_text("to do = [")
    designer.open().press("ctrl+s")
    designer.type("notes.toml")
    assert "left alone" in designer.words
    designer.type("room")
    assert levels.load(room).name == "Room"
    designer.click("Replace")
    assert levels.load(room).name == "Untitled"
    assert Path("notes.toml").read_text() == "to do = ["


def test_work_in_progress_is_saved_reopened_and_mended(designer, room):
    designer.open(room).drag((3, 0), (3, 5))
    designer.press("ctrl+s")
    assert "Mend its problems" in designer.words
    assert "no route" in designer.open(room).words
    designer.drag((3, 2), button=pygame.BUTTON_RIGHT)
    designer.press("ctrl+s")
    assert levels.load(room).rows[1:3] == ("#S.#..#", "#.....#")
    assert "# for now" in room.read_text()


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("[5, 1]]", "[50, 1]]"),
        ("goo = [2, 1]", "goo = [2, -1]"),
        ("[guns]", "[guns]\nlaser = [3, 3]"),
        ("[spawns]", "[spawns]\ntank = [[3, 3]]"),
        ("[difficulty.hard]", "[difficulty.hard]\ntank = [0, 0, 0, 0]"),
        ("[guns]", "[rules]\nheartz = 2\n[guns]"),
    ],
)
def test_what_no_tool_can_reach_is_removed_from_the_list_of_problems(designer, room, old, new):
    change(room, old, new)
    designer.open(room).click("Remove it")
    designer.press("ctrl+s")
    assert levels.load(room).document() == designer.level


def test_a_broken_map_is_mended_by_painting(designer, room):
    whole = levels.load(room)
    change(room, "#S....#\n#.....#\n", "#..?..#\n#.....\n")
    assert "3 problems" in designer.open(room).words
    designer.drag((6, 2))
    designer.drag((3, 1), button=pygame.BUTTON_RIGHT)
    designer.press("s")
    designer.drag((1, 1))
    assert designer.level == whole.document()


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ('"Room"', '"Room', "not valid TOML"),
        ("format = 1", "format = 2", "upgrade"),
        ("goo = [2, 1]", "goo = 2", "room.toml:19: guns.goo: expected"),
        ("[guns]", "[rules]\nhearts = 2027-01-01\n[guns]", "rules.hearts"),
        ("#######", "#" * 65, "the limit is 64"),
    ],
)
def test_a_file_that_cannot_be_read_gets_one_line(room, capsys, old, new, complaint):
    change(room, old, new)
    before = room.read_bytes()
    assert cli.main(["edit", str(room)]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert complaint in line
    assert room.read_bytes() == before


def test_the_command_and_the_menu_open_the_editor(designer, room, monkeypatch, capsys):
    def draw_a_wall(shell):
        designer.shell, designer.screen = shell, shell._screen
        designer.frame()
        designer.drag((3, 2))

    monkeypatch.setattr(Shell, "run", draw_a_wall)
    monkeypatch.setattr(edit, "data_dir", lambda: designer.data_dir)
    assert cli.main(["edit", "room", "--bots", "Rush"]) == 0
    assert "kept as a draft" in capsys.readouterr().out

    designer.shell = None
    shell = designer.open().shell
    handed_back = []
    edit.open_editor(levels.load_stages(room), shell, 0, handed_back.append)
    designer.click("Restore")
    designer.press("ctrl+w", "return")
    assert handed_back == [levels.load(room)]
    assert levels.load(room).rows[2] == "#..#..#"


def test_a_misspelt_shipped_name_is_no_new_file(designer):
    with pytest.raises(ValueError, match="no such file or shipped level"):
        designer.open("stealth/9")


def test_a_file_changed_meanwhile_is_overwritten_only_on_request(designer, room):
    designer.open(room).drag((3, 2))
    change(room, '"Room"', '"Theirs"')
    designer.post(pygame.WINDOWFOCUSGAINED)
    designer.press("ctrl+s")
    assert levels.load(room).name == "Theirs"
    designer.click("Load it")
    assert (designer.level["name"], designer.rows[2]) == ("Theirs", "#.....#")
    designer.press("ctrl+z")
    change(room, '"Theirs"', '"Again"')
    designer.press("ctrl+s")
    designer.click("Overwrite")
    assert (levels.load(room).name, levels.load(room).rows[2]) == ("Room", "#..#..#")


def test_a_file_broken_meanwhile_is_left_alone(designer, room):
    designer.open(room).drag((3, 2))
    room.write_text("half a thought")
    designer.press("ctrl+s")
    assert "left alone" in designer.words
    assert room.read_text() == "half a thought"


def test_with_nothing_unsaved_it_follows_the_file(designer, room):
    designer.open(room)
    change(room, '"Room"', '"Theirs"')
    designer.post(pygame.WINDOWFOCUSGAINED)
    assert "Theirs" in designer.words


@pytest.mark.parametrize("name", ["room.toml", "missing.toml", "stealth/1", None])
def test_unsaved_work_is_offered_after_a_crash(designer, room, name):
    designer.open(name).drag((0, 3), (9, 3))
    work = designer.level
    assert json.loads(drafts(designer)[0].read_text())["format"] == 1
    assert "Restore" not in designer.open("stealth/2").words
    designer.open(name).press("escape")
    assert designer.level != work
    designer.open(name).press("return")
    assert designer.level == work
    designer.open(name).click("Discard")
    assert drafts(designer) == []


def test_a_draft_of_an_older_file_does_not_silently_replace_the_newer(designer, room):
    designer.open(room).drag((3, 2))
    change(room, '"Room"', '"Theirs"')
    assert "changed since" in designer.open(room).words
    designer.press("return", "ctrl+s")
    assert "Overwrite" in designer.words
    assert levels.load(room).name == "Theirs"


@pytest.mark.parametrize("content", ['{"format": 2}', '{"format": 1, "lev', "[]"])
def test_a_draft_that_cannot_be_read_is_left_alone(designer, room, content):
    designer.open(room).drag((3, 2))
    (draft,) = drafts(designer)
    draft.write_text(content)
    assert "Restore" not in designer.open(room).words
    designer.drag((3, 2))
    designer.press("ctrl+s")
    assert draft.read_text() == content


def test_a_double_click_discards_only_the_draft_that_was_shown(designer, room):
    for cell in (3, 2), (4, 2):
        designer.open(room).press("escape")
        designer.drag(cell)
    assert "1 more draft" in designer.open(room).words
    designer.click("Discard")
    designer.post(pygame.MOUSEBUTTONDOWN, pos=designer.place_of("Discard"), button=1, clicks=2)
    assert "Restore" in designer.words
    assert len(drafts(designer)) == 1


def test_it_warns_when_no_draft_can_be_kept(designer, room):
    designer.data_dir.mkdir()
    (designer.data_dir / "drafts").touch()
    designer.open(room).drag((3, 2))
    assert "No draft is kept" in designer.words
    assert designer.rows[2] == "#..#..#"


def test_opening_another_level_or_leaving_asks_about_unsaved_work(designer, room):
    left = []
    designer.open(back=lambda: left.append(True)).drag((5, 5))
    designer.press("ctrl+o")
    designer.click("room.toml")
    designer.click("Keep a draft")
    designer.drag((3, 2))
    designer.click("Menu")
    designer.press("escape")
    designer.post(COMMAND, command=Command.BACK)
    designer.click("Cancel")
    assert not left
    designer.press("ctrl+w", "return")
    assert left
    assert designer.critic.is_closed
    assert levels.load(room).rows[2] == "#..#..#"
    assert "Restore" in designer.open().words
