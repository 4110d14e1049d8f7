"""The command line, as typed."""

import json
import subprocess
import sys
from importlib import metadata
from pathlib import Path

import pytest
from PIL import Image

from support.designs import HALL
from tabula_rasa import levels
from tabula_rasa.agents.policy import Policy


def test_playtest_prints_a_row_for_each_team_size(run):
    status, out, err = run("playtest hall.toml --bots rush --episodes 10")
    assert (status, err) == (0, "")
    assert [f"{size} rush" in out for size in (1, 2, 3, 4)] == [True] * 4
    assert out.count("100.0%  72.2-100.0%") == 4


def test_json_is_all_that_playtest_then_prints(run):
    _, out, _ = run("playtest hall.toml --bots Expert,random --episodes 3 --json")
    (result,) = json.loads(out)["results"]
    assert (result["level"], result["players"], result["episodes"]) == ("hall.toml", 2, 3)
    assert result["bots"] == ["expert", "random"]
    assert result["win_rate_ci"][0] <= result["win_rate"] <= result["win_rate_ci"][1]


def test_a_bot_in_the_current_folder_plays(run):
    Path("my_own_bot.py").write_text("def go_right(seen):\n    return [3] * len(seen)\n")
    _, out, _ = run("playtest hall.toml --bots my_own_bot:go_right --players 1 --episodes 2 --json")
    assert json.loads(out)["results"][0]["win_rate"] == 1


def test_a_levels_name_is_not_read_as_markup(run):
    Path("hall.toml").write_text(HALL.replace("Hall", "[red]:smile:[/]"))
    assert "[red]:smile:[/]" in run("playtest hall.toml --bots rush --episodes 1")[1]


def test_a_recorded_playtest_verifies_and_becomes_a_gif(run):
    run("playtest hall.toml --bots rush --players 2 --episodes 1 --record games")
    (path,) = Path("games").iterdir()
    status, out, _ = run(f"replay {path} --verify --video hall.gif --size 96")
    assert status == 0
    assert "verified; Hall, won after 3.6 s" in out
    with Image.open("hall.gif") as gif:
        assert gif.size == (96, 96)
        assert gif.n_frames > 30


def test_check_names_each_mistake_and_goes_on_to_the_next_file(run):
    Path("bad.toml").write_text(f"{HALL}[spawns]\nspider = [[0, 0]]\nspidr = []\n")
    status, out, err = run("check . stealth/2")
    assert status == 1
    assert out.splitlines() == ["hall.toml: ok, Hall", "stealth/2: ok, Short Circuit"]
    wall, name = err.splitlines()
    assert wall.startswith("bad.toml:8: spawns.spider: [0, 0] is in a wall")
    assert name == "bad.toml:9: spawns.spidr: unknown robot 'spidr'; did you mean 'spider'?"


def test_generate_prints_or_writes_levels_that_read_back(run):
    wanted = levels.generate(4, size=(12, 9), loops=2, robots=5)
    options = "--size 12x9 --loops 2 --robots 5"
    assert levels.parse(run(f"generate --seed 4 {options}")[1]) == wanted
    assert run(f"generate --seed 3 --count 2 --out mazes {options}")[0] == 0
    assert levels.load("mazes/maze-4.toml") == wanted


@pytest.mark.parametrize(
    ("options", "seats"),
    [
        ("", [None]),
        ("--players 3", [None] * 3),
        ("--players 4 --bots novice", [None, *["novice"] * 3]),
        ("--players 4 --bots novice,rush", [None, None, "novice", "rush"]),
        ("--players 3 --bots 1", [None, None, "expert"]),
        ("--bots rush", [None, "rush"]),
        ("--players 2 --bots rush,rush", ["rush", "rush"]),
    ],
)
def test_bots_take_the_last_seats(run, opened, options, seats):
    run(f"play stealth/3 {options}")
    assert (opened["seats"] or [None], opened["start"], len(opened["levels"])) == (seats, 2, 6)


def test_an_endless_run_is_opened_with_its_seed_and_the_data_folder(run, opened):
    run("play --endless --seed 42")
    assert (opened["endless"], opened["seed"]) == (True, 42)
    assert opened["record_dir"] == opened["data_dir"] / "replays"


def test_no_level_opens_the_menu_and_a_file_is_played_by_itself(run, opened):
    run("play")
    assert (opened["start"], opened["bot_choices"][0]) == (None, "expert")
    run("play hall.toml")
    assert [level.name for level in opened["levels"]] == ["Hall"]


def test_a_file_of_several_rooms_is_played_in_order(run, opened, tmp_path):
    (tmp_path / "two.json").write_text('[{"grid": ["SkE"]}, {"name": "B", "grid": ["Sk.E"]}]')
    run("play two.json")
    assert ([level.name for level in opened["levels"]], opened["start"]) == (["Untitled", "B"], 0)


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("playtest nowhere.toml", "nowhere.toml: no such file or shipped level"),
        ("playtest hall.toml --bots exprt", "did you mean 'expert'"),
        ("playtest hall.toml --bots rush,,rush", "empty name"),
        ("playtest hall.toml --players 5", "from 1 to 4, not 5"),
        ("playtest hall.toml --players two", "such as 4 or 1,2"),
        ("playtest hall.toml --players 3 --bots rush,rush", "has 2 seats, but players is 3"),
        ("playtest hall.toml --players 2,3 --bots rush,rush", "but players is 2,3"),
        ("playtest hall.toml --difficulty hard", "unknown difficulty 'hard'"),
        ("playtest hall.toml --episodes 0", "--episodes"),
        ("playtest hall.toml --record hall.toml", "hall.toml is no folder that you can write in"),
        ("play hall.toml --players 1 --bots rush,rush", "2 bots do not fit"),
        ("play hall.toml --endless", "name no level or difficulty"),
        ("replay hall.toml", "not a replay file"),
        ("replay gone.replay --verify", "No such file"),
        ("replay any.replay --video out.avi", "must end in .gif"),
        ("generate --size 200", "from 8 to 64, not 200"),
        ("generate --out hall.toml", "already exists"),
        ("generate --count 2", "need a folder"),
        ("chek hall.toml", "No such command"),
    ],
)
def test_a_mistake_gets_one_line_and_loses_nothing(run, line, complaint):
    status, out, err = run(line)
    assert (status > 0, out, len(err.splitlines())) == (True, "", 1)
    assert complaint in err
    assert Path("hall.toml").read_text() == HALL


def test_help_imports_nothing_heavy(tmp_path):
    script = "from tabula_rasa import cli; import sys; cli.main(['--help']); print(*sys.modules)"
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert "playtest" in printed
    assert not {"numpy", "pygame", "gymnasium"} & set(printed.split())


def test_a_folder_of_replays_is_verified_to_the_end_and_teams_are_told_apart(run):
    teams = "--bots rush,rush,random --bots rush,random,random"
    run(f"playtest hall.toml {teams} --episodes 1 --record games")
    Path("games/a.replay").write_text("no replay")
    status, out, err = run("replay games --verify")
    assert (status, out.count(": verified"), len(err.splitlines())) == (1, 2, 1)
    assert "hall-3p-0000-rush-random-random.replay" in out


def test_the_version_is_the_installed_one(run):
    assert run("--version") == (0, f"tabula-rasa {metadata.version('tabula-rasa')}\n", "")


def test_a_run_is_trained_extended_and_evaluated(run):
    Path("hall.toml").write_text(HALL + "time_limit = 5\n")
    Path("small.toml").write_text("games = 16\nn_steps = 8\nlayers = [8]\nminutes = 50\nseed = 1\n")
    status, out, err = run(
        "train hall.toml --settings small.toml --steps 900 --seed 2 --partners self"
    )
    assert (status, "--bots runs/1/policy.npz" in out, "% done: " in err) == (0, True, True)
    assert run("train --resume runs/1 --steps 1500")[0] == 0
    settings = Policy.load("runs/1/policy.npz").settings
    assert (settings["seed"], settings["steps"], settings["partners"]) == (2, 1500, ["self"])
    assert "minutes" not in settings
    assert Path("runs/1/curve.png").exists()

    line = "evaluate runs/1/policy.npz rush --level hall.toml --partners keeper --episodes 2"
    scores = json.loads(run(f"{line} --workers 1 --json")[1])["policies"]
    assert [score["policy"] for score in scores] == ["runs/1/policy.npz", "rush"]
    assert not Path("cross-play.png").exists()
    Path("cross-play.png").write_text("an earlier one")
    status, out, _ = run(f"{line} --workers 1")
    assert (status, out.count("keeper"), "Plotted cross-play.2.png" in out) == (0, 4, True)
    assert Path("cross-play.png").read_text() == "an earlier one"


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("train --minutes 0", "minutes: should be greater than 0"),
        ("train --resume nowhere", "settings.toml: No such file"),
        ("train --resume a --out b", "its own folder"),
        ("train --out .", "new or empty folder"),
        ("evaluate hall.npz", "hall.npz: No such file"),
        ("evaluate rush --plot out.txt", "ends in .png"),
        ("playtest --bots model.zip", "a policy's .npz file"),
    ],
)
def test_a_mistake_in_training_or_evaluating_gets_one_line(run, line, complaint):
    status, out, err = run(line)
    assert (bool(status), out, len(err.splitlines())) == (True, "", 1)
    assert complaint in err
