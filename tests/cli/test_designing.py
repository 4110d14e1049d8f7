"""A designer's commands, as typed: reports, comparisons, expectations, campaigns and tuning."""

import json
from pathlib import Path

import pytest

from support.designs import HALL, YARD
from tabula_rasa import levels

RUSH = "--bots rush --players 1 --workers 1"
CAMPAIGN = """format = 1
name = "Shift"
bots = "rush"
[[levels]]
level = "../hall.toml"  # a warm-up
targets.classic = 1
[[levels]]
level = "yard.toml"
targets.classic = 0.95
targets.normal = 0.6
"""


@pytest.fixture(autouse=True)
def _files(run):
    Path("shift").mkdir()
    Path("shift/yard.toml").write_text(YARD)
    Path("shift/campaign.toml").write_text(CAMPAIGN)


@pytest.mark.parametrize(
    ("band", "status"), [("0.9:1", 0), ("90%:", 0), (":0.9", 1), ("0.5:0.7", 1), ("1:1", 0)]
)
def test_an_expectation_sets_the_exit_status(run, band, status):
    code, _, err = run(f"playtest hall.toml {RUSH} --episodes 3 --expect {band}")
    assert (code, "hall.toml: 1 rush won 100.0%; expected" in err) == (status, bool(status))


def test_a_campaign_is_played_by_its_own_team_and_held_to_its_targets(run):
    status, out, err = run(
        "playtest shift/campaign.toml --players 1 --episodes 40 --expect targets"
    )
    assert (status, "Target" in out, out.count("1 rush")) == (1, True, 2)
    assert (len(err.splitlines()), "yard.toml" in err, "expected 95%" in err) == (1, True, True)


def test_a_folder_stands_for_its_levels_and_check_reads_its_campaign_too(run):
    assert len(json.loads(run(f"playtest shift {RUSH} --episodes 1 --json")[1])["results"]) == 1
    assert run("check shift")[1].splitlines()[0] == f"{Path('shift/campaign.toml')}: ok, Shift"


def test_a_folders_levels_come_in_counting_order(run):
    for number in 10, 2, 1:
        Path(f"shift/level{number}.toml").write_text(HALL.replace("Hall", f"No. {number}"))
    assert [line.split()[-1] for line in run("check shift")[1].splitlines()[1:4]] == [
        "1",
        "2",
        "10",
    ]


def test_a_campaign_opens_the_menu(run, opened):
    run("play shift/campaign.toml")
    assert (opened["start"], opened["title"], len(opened["levels"])) == (None, "Shift", 2)


def test_two_levels_get_a_verdict(run):
    options = f"{RUSH} --episodes 40"
    assert "The difference is real." in run(f"playtest hall.toml shift/yard.toml {options}")[1]
    assert "No real difference shows." in run(f"playtest hall.toml hall.toml {options}")[1]


def test_a_report_is_written_and_replays_make_one_too(run):
    line = f"playtest hall.toml {RUSH} --episodes 30 --no-styles --record games --report out/r.html"
    status, out, _ = run(line)
    assert (status, "Running blindly for the exit works" in out) == (0, True)
    assert {path.name for path in Path("out").iterdir()} == {"r.html", "r.json", "r.csv", "r-files"}
    status, out, _ = run("playtest --replays games --bots novice --players 1 --episodes 2 --json")
    assert [(row["bots"], row["episodes"]) for row in json.loads(out)["results"]] == [
        (["novice"], 2),
        (["rush"], 30),
    ]


def test_a_tuned_campaign_is_written_to_a_folder_and_meets_its_targets_there(run):
    line = "tune shift/campaign.toml --table normal --players 1 --episodes 300 --workers 1"
    status, out, _ = run(f"{line} --out tuned --json")
    (result,) = json.loads(out)["results"]
    assert (status, result["is_met"], result["table"]) == (0, True, "normal")
    assert Path("shift/yard.toml").read_text() == YARD
    assert 'level = "hall.toml"  # a warm-up' in Path("tuned/campaign.toml").read_text()
    assert all(
        "normal" in own.difficulty for own in levels.load_campaign("tuned/campaign.toml").levels
    )
    again = f"playtest tuned/yard.toml {RUSH} --difficulty normal --episodes 300 --json"
    assert (
        json.loads(run(f"{again} --seed {result['seed']}")[1])["results"][0]["wins"]
        == result["wins"]
    )


def test_a_target_out_of_reach_is_said_and_fails(run):
    status, out, _ = run(f"tune hall.toml {RUSH} --target 50% --episodes 20 --in-place")
    assert (status, "cannot reach 50%; the nearest is 100.0%" in out) == (1, True)
    assert "tuned" in levels.load("hall.toml").difficulty


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("playtest hall.toml --expect 50:70", "write one as 0.6 or 60%"),
        ("playtest hall.toml --expect 0.7:0.5", "such as 0.5:0.7"),
        ("playtest hall.toml --expect targets", "no campaign has targets"),
        ("playtest hall.toml --report hall.toml", "ends in .html"),
        ("playtest hall.toml --report hall.toml/r.html", "no folder that you can write in"),
        ("playtest hall.toml --report r.html --difficulty hard", "unknown difficulty"),
        ("playtest --replays shift", "no .replay files"),
        ("playtest --replays hall.toml", "none of the replays counts"),
        ("playtest hall.toml --cluster nonsense://", "cannot reach a Dask scheduler"),
        ("tune hall.toml", "nothing to tune"),
        ("tune hall.toml --target 60", "write one as 0.6 or 60%"),
        ("tune hall.toml --target 0.5,0.6", "a list of 4"),
        ("tune hall.toml --target 0.5 --difficulty hard", "unknown difficulty"),
        ("tune hall.toml --target 0.5 --bots rush,rush --players 3", "has 2 seats"),
        ("tune shift/yard.toml --target 0.5 --out hall.toml", "already exists"),
        ("tune shift/campaign.toml --out shift", "campaign.toml: already exists"),
        ("playtest shift/campaign.toml --expect targets --bots novice", "campaign's own team"),
        ("tune shift/campaign.toml --out one.toml", "need a folder"),
        ("tune hall.toml ./hall.toml --target 0.5 --in-place", "two of the levels"),
        ("tune stealth/1 --target 0.5 --in-place", "cannot be changed in place"),
    ],
)
def test_a_mistake_gets_one_line_before_any_work(run, line, complaint):
    status, out, err = run(line)
    assert (status > 0, out, len(err.splitlines())) == (True, "", 1)
    assert complaint in err
    assert Path("hall.toml").read_text() == HALL
