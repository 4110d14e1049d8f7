"""Escape It's level files, as the web game and people save them."""

import json
import pickle
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.mutations import JSON_VALUES, mutated
from tabula_rasa import levels
from tabula_rasa.sim import Match, Setup, UserError
from tabula_rasa.sim.escape.solver import solve

STORED = Path(__file__).parents[1] / "stored" / "escape-level-1.json"
TEXT = STORED.read_text("utf-8")
ROWS = {"name": "Glade", "grid": ["Sk.", "T.E"]}


def lines_of(text):
    with pytest.raises(levels.LevelError) as refusal:
        levels.parse(text, "room.json")
    return refusal.value.lines


def test_the_stored_level_of_the_web_game_opens_as_a_forest_and_is_won():
    level = levels.load(STORED)
    assert (level.theme.id, level.name, level.lives, level.capacity) == (
        "forest",
        "Forêt noire",
        2,
        4,
    )
    assert (level.has_fixed_order, level.document()["format"]) == (True, 1)
    assert solve(level).verdict == "solved"


def test_unknown_keys_survive_a_save_at_every_depth(tmp_path):
    written = json.loads(TEXT) | {"Levels": {"A": [1.5, None], "a": "\ud83d"}, "levels": 10**30}
    levels.save(levels.parse(json.dumps(written)), tmp_path / "saved.json")
    text = (tmp_path / "saved.json").read_text("utf-8")
    assert json.loads(text) == written | {"format": 1, "game": "escape", "themeId": "forest"}
    assert "Zoë" in text
    assert levels.load_stages(tmp_path / "saved.json")[0].level == levels.parse(text)


@pytest.mark.parametrize(
    "change",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: f"\n[{text}]",
        lambda text: text.replace(
            '"lives": 2', '"Lives": 2.0, "themeId": " Forest", "sight": null'
        ),
        lambda text: text.replace('"tree"', '"TREE "').replace("needsKey", "needskey"),
        lambda text: text.replace('"lives"', '"Game": "Escape", "format": "1", "lives"'),
    ],
    ids=["Notepad", "a list of one", "loose entries", "loose cells", "its game"],
)
def test_a_file_reads_the_same_however_it_was_saved(change, tmp_path):
    (tmp_path / "room.json").write_bytes(change(TEXT).encode())
    assert levels.load(tmp_path / "room.json").document() == levels.load(STORED).document()


def test_rows_of_symbols_and_a_legend_are_saved_as_cells():
    legend = {"e": {"type": "car", "config": {"needsKey": False}}}
    level = levels.from_document({"grid": ["S e"], "legend": legend})
    assert [cell["type"] for cell in level.document()["grid"][0]] == ["campfire", "empty", "car"]
    assert level.document()["grid"][0][2]["config"] == {"needsKey": False}
    assert levels.parse(levels.to_text(level)) == level == pickle.loads(pickle.dumps(level))


def test_a_list_opens_as_several_and_a_mistake_names_its_level_and_line(tmp_path):
    path = tmp_path / "all.json"
    path.write_text(json.dumps([ROWS, ROWS]))
    assert [stage.label[-7:] for stage in levels.load_stages(path)] == ["level 1", "level 2"]
    with pytest.raises(UserError, match="holds 2 levels, not one"):
        levels.load(path)
    path.write_text(json.dumps([ROWS, ROWS | {"lives": 0}], indent=1))
    with pytest.raises(UserError, match=r"all\.json:15: level 2: lives: expected a whole number"):
        levels.load_each(path)


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ('"lives": 2', '"lives": 11', ":4: lives: expected a whole number from 1 to 10, not 11"),
        ('"lives": 2', '"lives": NaN', ":4: lives: expected a whole number"),
        ('"lives": 2', '"lives": true', ":4: lives: expected a whole number"),
        ('"lives": 2', '"lives": 2, "LIVES": 3', ":4: lives: given twice"),
        ('"lives": 2', '"lives": 2, "lives": 3', ": not valid JSON: 'lives' is given twice"),
        ('"lives": 2', '"format": 2', ":4: format: this release reads format 1; upgrade"),
        ('"lives": 2', '"score": 1e999', ":4: score: holds what JSON cannot"),
        ('"lives": 2', '"legend": ["x"]', ":4: legend: expected cells by one character"),
        ('"lives": 2', '"game": "stealth"', ": game: only escape levels are JSON"),
        ("Forêt", r"\ud800", ":3: name: expected one line"),
        ("Find the key", r"\u001b[2J", ":9: missions: mission 1: description: expected up to"),
        ('"key"', '"kee"', ":9: missions: mission 1: targetId: unknown item 'kee'; choose from"),
        ('"escape"', '"escap"', ":11: missions: mission 3: unknown type 'escap'; did you mean"),
        (
            '"rescue"',
            '"reach"',
            ':10: missions: mission 2: targetId: expected a cell such as "3,5"',
        ),
        ('"tree"', '"tre"', ":15: grid: at 1,1: unknown forest tile 'tre'; did you mean 'tree'?"),
        ('"tree"', '"car"', ":15: grid: has more than one car, at 1,1 and 2,1; keep one"),
        ('"campfire"', '"ground"', ":13: grid: has no start; place one campfire"),
        ('"needsKey": true', '"needsKey": 1', ":15: grid: at 2,1: needsKey must be true or false"),
        ('"name": "Zoë"', r'"name": "\u0000"', ":14: grid: at 2,0: name must be words in quotes"),
        ('"grid"', '"map"', ': grid: missing; add rows such as "grid": ["S..E"]'),
        ("}}]\n  ]", "}}],\n  ]", ": not valid JSON: "),
        ('{\n  "id"', '// mine\n{\n  "id"', ": not valid JSON: "),
    ],
)
def test_a_mistake_is_named_with_its_line_and_mend(old, new, line):
    assert lines_of(TEXT.replace(old, new))[0].startswith(f"room.json{line}")


def test_a_short_row_is_named_by_its_own_line():
    text = json.dumps({"grid": ["S..", "..", "..E"]}, indent=1)
    assert lines_of(text) == [
        "room.json:4: grid: row 1 has 2 cells and the others 3; make them equal"
    ]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "not valid JSON"),
        ("[]", "holds 0 levels"),
        (json.dumps([{}] * 1001), "the limit is 1000"),
        ("[1, 2]", "expected a level in braces"),
        ('{"a": ' * 40 + "1" + "}" * 40, "nests more than 32 deep"),
        ('{"a": ' * 5000, "nests more than 32 deep"),
        ('{"lives": ' + "9" * 5000 + "}", "not valid JSON"),
        (json.dumps({"grid": ["." * 101]}), "the limit is 100 x 100"),
        (json.dumps({"grid": ["."] * 100_000}), "the limit is 100 x 100"),
        (json.dumps(ROWS | {"missions": [{}] * 17}), "the limit is 16"),
        (json.dumps({"grid": [["x" * 10**6]]}), "unknown forest tile"),
    ],
    ids=range(11),
)
def test_what_is_no_level_or_passes_a_limit_gets_a_short_line(text, words):
    line = lines_of(text)[0]
    assert words in line
    assert len(line) < 300


def test_a_grid_that_is_wrong_everywhere_is_not_read_to_the_end():
    assert lines_of(json.dumps({"grid": ["?" * 100] * 100}))[-1] == "room.json: and 150 more"


@settings(max_examples=200, deadline=None, derandomize=True, database=None)
@given(st.data())
def test_a_level_with_any_value_anywhere_is_refused_or_plays_and_saves(data):
    sample = json.loads(TEXT) | {"sight": 2, "timeLimit": 9, "themeId": "forest", "legend": {}}
    text = json.dumps(mutated(data, sample, JSON_VALUES), indent=1)
    try:
        level = levels.parse(text)
    except UserError:
        return
    assert Match([level], [Setup()], [0]).scene()["lives"] == level.lives
    assert levels.parse(levels.to_text(level).encode().decode()) == level
