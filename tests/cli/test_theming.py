import json
import shutil
from pathlib import Path

import pytest

from tabula_rasa import levels
from tabula_rasa.cli.options import level_files

ROOM = {"name": "Glade", "grid": ["SkE"]}


def test_new_theme_makes_one_that_is_found_at_once_and_never_overwrites(run):
    status, out, _ = run("new-theme Pirate_Cove")
    assert (status, "tabula-rasa play escape/pirate-cove-1\n" in out) == (0, True)
    assert run("check pirate-cove")[1].splitlines()[0].endswith("pirate-cove: ok, Pirate Cove")
    tiles = levels.themes()["pirate-cove"] / "tiles.toml"
    tiles.write_text("mine")
    status, _, err = run("new-theme pirate-cove")
    assert (status, "is already there" in err, tiles.read_text()) == (1, True, "mine")


def test_the_commands_that_new_theme_suggests_work(run):
    check, solve, *_ = run("new-theme cove --out art")[1].split("tabula-rasa ")[1:]
    assert run(check)[:2] == (0, "art/cove: ok, Cove\nart/cove/levels/1.json: ok, The Cellar\n")
    assert run(solve)[0] == 0


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("../cove", "cannot name a theme"),
        ('a"b', "cannot name a theme"),
        ("forest", "already a theme"),
        ("cove --out hall.toml", "cannot make hall.toml/cove"),
    ],
)
def test_new_theme_refuses_in_one_line_and_makes_nothing(run, arguments, words):
    status, _, err = run(f"new-theme {arguments}")
    assert (status, err.count("\n"), words in err) == (1, 1, True)
    assert [path.name for path in Path().iterdir()] == ["hall.toml"]


def test_the_theme_option_goes_before_or_after_the_command_and_lasts_no_longer(run):
    run("new-theme cove --out art")
    level = "art/cove/levels/1.json"
    assert (
        run(f"--theme art/cove check {level}")[0] == run(f"solve {level} --theme art/cove/")[0] == 0
    )
    assert "the theme 'cove' is not installed" in run(f"check {level}")[2]
    assert run(f"check {level} --theme art") == (
        1,
        "",
        "art: is no theme; name the folder that holds its theme.toml\n",
    )


def test_worker_processes_find_the_theme_too(run):
    run("new-theme cove --out art")
    options = "--bots random --episodes 2 --workers 2 --json --theme art/cove"
    status, out, _ = run(f"playtest art/cove {options}")
    assert (status, [own["episodes"] for own in json.loads(out)["results"]]) == (0, [2])


def test_check_runs_a_themes_code_only_if_it_is_named_or_installed(run):
    run("new-theme cove --out downloads")
    with Path("downloads/cove/hooks.py").open("a") as hooks:
        hooks.write("print('its code ran')\n")
    status, out, _ = run("check downloads")
    assert (status, out.startswith("downloads/cove: not checked"), "ran" in out) == (0, True, False)
    assert "its code ran" in run("check downloads/cove/tiles.toml")[1]
    shutil.move("downloads", levels.new_theme("other").parent / "stray")
    assert run("check data")[1].count(": ok, The Cellar") == 1


def test_check_goes_through_every_level_of_a_list(run):
    Path("all.json").write_text(json.dumps([ROOM | {"lives": 0}, ROOM, ROOM | {"grid": ["S"]}]))
    status, out, err = run("check all.json")
    assert (status, out) == (1, "all.json: ok, Glade\n")
    assert [line.split(": ")[1] for line in err.splitlines()] == ["level 1", "level 3"]


def test_a_folders_levels_are_not_its_reports_or_a_themes_files(run):
    run("new-theme cove --out .")
    Path("room10.JSON").write_text(json.dumps([ROOM]))
    Path("room2.json").write_text('{"grid": [')
    Path("report.json").write_text(json.dumps({"results": [{"level": ROOM}]}))
    assert level_files(["."]) == ["cove/levels/1.json", "hall.toml", "room2.json", "room10.JSON"]


def test_a_themes_words_stay_text_in_the_terminal(run):
    run("new-theme cove --out .")
    Path("cove/hooks.py").write_text("raise ValueError('\\x1b[2J\\n')")
    assert run("check cove")[2].endswith("hooks.py:1: ValueError: \\x1b[2J\\n\n")
