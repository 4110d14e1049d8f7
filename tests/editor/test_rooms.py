"""Escape It's builder: its files, and the solver's verdict."""

import json
from pathlib import Path

import pytest

from tabula_rasa import cli, levels
from tabula_rasa.cli.edit import open_builder
from tabula_rasa.levels.verdicts import Trial
from tabula_rasa.playtest.critic import Playtester
from tabula_rasa.playtest.proof import prove
from tabula_rasa.render.editor import Source
from tabula_rasa.sim import UserError

PLAIN = {"name": "Plain", "grid": ["S.k.E"]}
TWO_PONDS = {"name": "Ponds", "grid": ["~Srw~kE", " n     "]}  # and a raft for one


def write(name, content):
    Path(name).write_text(json.dumps(content))
    return Path(name)


def verdicts_on(room):
    told = []
    prove(Trial(levels.from_document(room), 1, "classic", ""), told.append)
    return told


def test_keys_that_we_do_not_know_survive_a_move_and_a_save(designer):
    car = {"type": "car", "config": {"needsKey": False, "Horn": 1}, "Paint": "red"}
    missions = [{"type": "escape", "Stars": 3}]
    path = write(
        "a.json", {"Mine": [1], "grid": [["campfire", "ground", car]], "missions": missions}
    )
    designer.open_room(path).drag((2, 0), (1, 0))
    designer.press("ctrl+s")
    saved = json.loads(path.read_text())
    assert (saved["Mine"], saved["grid"][0][1], saved["missions"]) == ([1], car, missions)


def test_a_room_with_problems_opens_and_saves_without_losing_them(designer):
    missions = [{"type": "dance"}]
    path = write("a.json", {"lives": 99, "grid": [["campfire", "ufo"]], "missions": missions})
    assert "3 problems" in designer.open_room(path).words
    designer.fill("Lives", "3")
    designer.click("Missions")
    designer.click("1. Dance")
    designer.press("ctrl+s")
    saved = json.loads(path.read_text())
    assert (saved["grid"][0][1]["type"], saved["missions"]) == ("ufo", missions)
    designer.click("dance")
    designer.press("1")
    designer.drag((1, 0))
    assert not designer.screen.editor.work.problems


@pytest.mark.parametrize(
    ("room", "words"),
    [
        (PLAIN | {"themeId": "moon"}, "the theme 'moon' is not installed"),
        (PLAIN | {"missions": "all"}, "expected a list"),
        ({"grid": ["S?E"]}, "is no symbol"),
    ],
)
def test_what_cannot_be_held_does_not_open_and_is_not_written_over(designer, capsys, room, words):
    before = write("a.json", room).read_text()
    assert cli.main(["edit", "a.json"]) == 1
    assert words in capsys.readouterr().err
    designer.open_room().press("ctrl+s")
    designer.type("a")
    assert "It is left alone" in designer.words
    assert Path("a.json").read_text() == before


def test_one_level_of_a_list_is_picked_and_saved_to_a_file_of_its_own(designer):
    before = write("all.json", [PLAIN | {"themeId": "moon"}, PLAIN, TWO_PONDS]).read_text()
    designer.open_room("all.json").click("1. Plain")
    assert "'moon' is not installed" in designer.words
    designer.click("3. Ponds")
    designer.press("ctrl+s")
    designer.type("all.json")
    assert "holds a list of levels" in designer.words
    designer.press("escape", "ctrl+s", "return")
    assert levels.load("ponds.json").name == "Ponds"
    assert Path("all.json").read_text() == before
    with pytest.raises(UserError, match="holds 3 levels"):
        Source.open("all.json#4", "escape")


def test_a_draft_comes_back_with_its_theme_and_palette(designer):
    designer.open_room("new.json", theme="prison").press("3")
    designer.drag((4, 4))
    designer.open_room("new.json").press("return")
    assert designer.level["grid"][4][4]["type"] == "wall"
    assert "Camera" in [tool.name for tool in designer.screen.editor.hand.tools]


def test_a_new_room_asks_for_its_theme_and_an_old_one_keeps_its_own(designer, capsys):
    designer.open_room().press("ctrl+n")
    designer.click("Prison Escape")
    assert designer.level["themeId"] == "prison"
    assert cli.main(["edit", str(write("a.json", PLAIN)), "--theme-id", "prison"]) == 1
    assert "keeps its own theme" in capsys.readouterr().err


def test_the_menus_builder_saves_into_its_folder_and_goes_back(designer, tmp_path):
    returns, shell = [], designer.open_room().shell
    open_builder(shell, lambda: returns.append(1), theme="prison", folder=tmp_path / "mine")
    designer.press("ctrl+s", "return", "ctrl+w")
    assert levels.load(tmp_path / "mine/untitled.json").theme.id == "prison"
    assert returns == [1]


def test_the_solver_tells_of_the_way_the_soft_locks_and_the_spare_items():
    *early, last = verdicts_on(TWO_PONDS)
    assert (last.headline, last.is_final) == ("Solved", True)
    assert not any(verdict.is_final for verdict in early)
    assert last.aside == f"in {len(last.showings[0].actions)} steps"
    assert [showing.cell for showing in last.showings] == [None, (0, 0)]
    assert "Never needed: knife." in last.lines


def test_the_solver_names_the_mission_that_blocks():
    last = verdicts_on({"grid": ["S.E"], "missions": [{"type": "escape", "description": "Go"}]})[-1]
    assert (last.headline, last.showings) == ("Impossible", ())
    assert last.lines[0].startswith('"Go" cannot be done')


def test_one_window_judges_either_game_in_its_own_way(designer, room):
    write("ponds.json", TWO_PONDS)
    designer.open(room, critic=Playtester(bot="rush")).press("ctrl+o")
    designer.click("ponds.json")
    designer.wait_for("Soft lock at 0,0")
    assert not {"Bot", "Players", "Tune", "Table", "Map"} & set(designer.words.split())
    for words in "Watch the solution", "Soft lock at 0,0":
        designer.click(words)
        assert "Missions Name" not in designer.words
        designer.press("escape")
        assert "Watch the solution" in designer.words
    designer.press("ctrl+shift+s")
    designer.type("room.toml")
    assert "a level of another game" in designer.words
    designer.press("escape", "ctrl+o")
    designer.click("room.toml")
    designer.wait_for("of 200 games")
