"""The report's figures, its page and its files."""

import csv
import json
import re
from collections import Counter
from dataclasses import replace
from html.parser import HTMLParser
from pathlib import Path

import numpy as np
import pytest

from support.cases import THIN_ICE
from support.designs import YARD
from tabula_rasa import levels, playtest, sim
from tabula_rasa.sim.stealth import Event, Item

NAME = '=1+1 <script>alert("é")</script>'
LEVEL = replace(levels.parse(YARD), name=NAME, rules={"hearts": 2})
QUICK = {"styles": False, "films": False}
STORED = Path(__file__).parents[1] / "stored"


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    folder = tmp_path_factory.mktemp("report")
    playtest.study(LEVEL, players=[1, 2], episodes=20).write(folder / "yard.html")
    return folder, json.loads((folder / "yard.json").read_text())


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("games")
    live = playtest.study(
        LEVEL, teams=["novice"], players=[1, 3], episodes=15, record=folder, **QUICK
    )
    for path in folder.glob("*-rush.replay"):
        path.unlink()
    return folder, live


def test_every_skill_and_style_plays(written):
    _, data = written
    assert [*Counter(row["team"] for row in data["results"])] == ["novice", "average", "expert"]
    styles = {row["team"]: row for row in data["styles"] if row["players"] == 1}
    assert {"sneak", "fighter", "rusher", "first-timer", "never rests"} < styles.keys()
    assert styles["never swaps"]["per_game"]["swaps"] == 0
    assert [m["name"] for m in data["levels"][0]["mechanics"]] == [
        "resting",
        "swapping",
        "fighting",
    ]


def test_the_csv_holds_the_jsons_rates_and_no_formula(written):
    folder, data = written
    with (folder / "yard.csv").open(encoding="utf-8-sig") as file:
        rows = [*csv.DictReader(file)]
    cells = data["results"] + data["styles"]
    assert [float(row["win_rate"]) for row in rows] == [cell["win_rate"] for cell in cells]
    assert [int(row["out_of_time"]) for row in rows] == [
        cell["losses"].get("out_of_time", 0) for cell in cells
    ]
    assert {row["name"] for row in rows} == {f"'{NAME}"}


def test_the_page_stands_alone_and_keeps_a_name_as_text(written):
    tags, texts = [], []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.append((tag, dict(attributes)))
    parser.handle_data = texts.append
    parser.feed((written[0] / "yard.html").read_text("utf-8"))
    links = [own[key] for _, own in tags for key in ("src", "href") if key in own]
    assert [link for link in links if not link.startswith(("data:", "#"))] == []
    assert NAME in texts
    counts = Counter(tag for tag, _ in tags)
    assert (counts["script"], counts["img"]) == (1, 2)
    assert counts["option"] == sum(own.get("class") == "panel" for _, own in tags) == 11 * 3


def test_the_typical_games_are_of_the_median_length_and_verify(written):
    folder, data = written
    win, loss = data["levels"][0]["typical_games"]
    assert win["outcome"] == "won" != loss["outcome"]
    (cell,) = (cell for cell in data["results"] if cell["bots"] == win["bots"])
    assert round(win["seconds"]) == cell["seconds_to_win_quartiles"][1]
    for game in win, loss:
        replay = sim.Replay(folder / "yard-files" / game["replay"])
        replay.verify(levels.of_replay(replay))


def test_the_counts_and_maps_are_those_of_the_games_events(recorded):
    folder, live = recorded
    cell = live.to_json()["results"][1]
    replays = [sim.Replay(path) for path in folder.glob("*-3p-*")]
    hurt, hearts, kinds = np.zeros(LEVEL.walls.shape, int), Counter(), Counter()
    for replay in replays:
        events = replay.events
        kinds.update(
            events.kind[(events.kind != Event.PICKED_UP) | (events.amount != Item.NOTHING)]
        )
        hits = events.where(events.kind == Event.HURT)
        np.add.at(hurt, tuple(hits.place[::-1] // (96 * 30)), 1)
        hearts.update(hits.actor.tolist())
    assert cell["maps"]["hurt"] == hurt.tolist()
    assert cell["per_game"] == {
        "cries": kinds[Event.CRIED] / 15,
        "hits": kinds[Event.HURT] / 15,
        "swaps": (kinds[Event.SWAPPED] + kinds[Event.PICKED_UP]) / 15,
        "revives": kinds[Event.REVIVED] / 15,
    }
    assert hearts.total() > 0
    assert [(enemy["name"], enemy["hearts"]) for enemy in cell["enemies"]] == [
        ("spider 1", hearts[0]),
        ("spider 2", hearts[1]),
        ("shock-bot 1", hearts[2]),
    ]
    assert np.sum(cell["maps"]["lost"]) == kinds[Event.LOST]
    assert not np.array(cell["maps"]["walked"])[LEVEL.walls].any()


def test_replays_give_the_report_of_the_games_that_they_record(recorded):
    folder, live = recorded
    again = playtest.study(replays=folder, films=False).to_json()["results"]
    assert again == [cell | {"kind": "recorded"} for cell in live.to_json()["results"]]


def test_recorded_games_stand_beside_the_bots_on_the_same_level_only(recorded):
    more_tables = replace(LEVEL, difficulty={**LEVEL.difficulty, "calm": {}})
    options = {"teams": ["rush"], "players": 1, "episodes": 2, "replays": [recorded[0], STORED]}
    study = playtest.study(more_tables, **options, **QUICK)
    rows = [(row["kind"], row["team"], row["episodes"]) for row in study.to_json()["results"]]
    assert rows == [("bots", "rush", 2), ("recorded", "novice", 15)]
    assert len(study.left_out) == 15 + len([*STORED.glob("*.replay")])


def test_a_replay_that_cannot_count_is_named(recorded, tmp_path):
    first = min(recorded[0].iterdir()).read_bytes()
    for name, content in {"a": first, "b": first, "c": b"text", "d": first[:-200]}.items():
        (tmp_path / f"{name}.replay").write_bytes(content)
    study = playtest.study(replays=tmp_path, films=False)
    assert [*study.left_out.values()] == [
        "a copy of another",
        "not a replay file, or a damaged one",
        "unfinished",
    ]
    assert study.report.results[0].episodes == 1


def test_another_game_gets_a_report(tmp_path):
    playtest.study(THIN_ICE.levels, episodes=30).write(tmp_path / "ice.html")
    assert re.search(r"\d+% came from stranded", (tmp_path / "ice.html").read_text("utf-8"))


@pytest.mark.parametrize("name", ["ice.json", "ice.csv", "ice.html"])
def test_a_report_replaces_a_report_and_nothing_else(tmp_path, name):
    study = playtest.study(THIN_ICE.levels[0], episodes=3, films=False)
    (tmp_path / name).write_text("mine")
    with pytest.raises(sim.UserError, match=f"{name}: is in the report's way"):
        study.write(tmp_path / "ice.html")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
    assert study.write(tmp_path / "new.html") == study.write(tmp_path / "new.html")


def test_a_new_report_clears_the_old_ones_replays_and_no_others(tmp_path):
    playtest.study(THIN_ICE.levels[0], episodes=9).write(tmp_path / "ice.html")
    (tmp_path / "ice-files" / "mine.replay").touch()
    assert len([*tmp_path.rglob("*.replay")]) > 1
    playtest.study(THIN_ICE.levels[1], episodes=9, films=False).write(tmp_path / "ice.html")
    assert [path.name for path in tmp_path.rglob("*.replay")] == ["mine.replay"]


def test_two_versions_are_compared_seed_by_seed():
    def compare(other):
        return playtest.run([LEVEL, other], teams=["rush"], players=1, episodes=60).differences[0]

    same, frail = compare(replace(LEVEL, name="Copy")), compare(replace(LEVEL, rules={"hearts": 1}))
    assert (same.only_first, same.only_second, same.is_real) == (0, 0, False)
    assert frail.only_first - frail.only_second == frail.first.wins - frail.second.wins
    assert frail.verdict == "harder"
