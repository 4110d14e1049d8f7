import json
import pickle
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tabula_rasa import levels
from tabula_rasa.levels import LevelError
from tabula_rasa.sim import Match, Setup, UserError

CLEAN = '''format = 1
game = "stealth"
name = "Café"
time_limit = 90
map = """
#######
#S....#
#.###.#
#....E#
#######
"""

[spawns]
spider = [[5, 1], [3, 3]]
flame = [[5, 2]]

[guns]
goo = [1, 2]
emp = [2, 1]
water = [3, 1]

[difficulty.classic]
spider = [1, 1.5, 2, 2]

[difficulty.hard]
spider = [2, 2, 2, 2]
flame = [0, 0, 1, 1]

[rules]
spider_speed = 150
'''
BARE = 'format = 1\ngame = "stealth"\nname = "Bare"\nmap = """\n{}\n"""\n'
PAGE = Path(__file__).parents[2] / "docs" / "levels.md"


def complaints(text):
    with pytest.raises(LevelError) as caught:
        levels.parse(text, "my.toml")
    return caught.value.lines


def test_every_entry_of_a_file_is_read():
    level = levels.parse(CLEAN)
    assert (level.game, level.name, level.time_limit) == ("stealth", "Café", 90)
    assert (level.start, level.exit, level.walls.shape) == ((1, 1), (5, 3), (5, 7))
    assert level.spawns == {"spider": ((5, 1), (3, 3)), "flame": ((5, 2),)}
    assert level.guns == {"goo": (1, 2), "emp": (2, 1), "water": (3, 1)}
    assert level.robot_count("classic", "spider", 2) == 1.5
    assert level.robot_count("classic", "flame", 4) == 0
    assert level.robot_count("hard", "flame", 3) == 1
    assert level.rules == {"spider_speed": 150}


@pytest.mark.parametrize(
    "name", ["Salle\xa01", "Lab \U0001f469\u200d\U0001f52c"], ids=["no-break space", "joined emoji"]
)
def test_a_name_can_be_any_one_line_of_text(name):
    assert levels.parse(CLEAN.replace("Café", name)).name == name


def test_what_a_file_leaves_out_has_a_default():
    level = levels.parse(BARE.format("E.S....") + "[spawns]\nshock = [[5, 0], [6, 0]]")
    assert (level.time_limit, level.rules) == (180, {})
    assert level.guns == {"goo": (3, 0), "emp": (1, 0), "water": (4, 0)}
    assert level.difficulty == {"classic": {"shock": (2, 2, 2, 2)}}


@pytest.mark.parametrize("text", [CLEAN, BARE.format("S...E")], ids=["full", "bare"])
def test_a_document_round_trips_through_json(text):
    level = levels.parse(text)
    assert levels.from_document(json.loads(json.dumps(level.document()))) == level


SAVED = {
    "BOM": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "no last line break": str.rstrip,
    "spaces at line ends": lambda text: text.replace("\n", " \t\n"),
    "indented": lambda text: text.replace("\n", "\n    "),
    "empty rows": lambda text: text.replace("\n", "\n\n"),
    "capitals": lambda text: text.upper().replace("CAFÉ", "Café"),
    "small letters": lambda text: text.lower().replace("café", "Café"),
    "padded names": lambda text: text.replace('"stealth"', '" Stealth "').replace("é", "é "),
    "single quotes": lambda text: text.replace('"', "'"),
    "row on the opening line": lambda text: text.replace('"""\n#', '"""#'),
    "decimal points": lambda text: text.replace("90", "90.0").replace("150", "150.0"),
    "comments": lambda text: text.replace("]\n", "]  # a note\n"),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_file_as_people_save_it_gives_the_clean_level(way, tmp_path):
    path = tmp_path / "my level.toml"
    path.write_bytes(SAVED[way](CLEAN).encode())
    assert levels.load(path) == levels.load(str(path)) == levels.parse(CLEAN)


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("format = 1", "format = 2", 1, "format: this release reads format 1, not 2; upgrade"),
        ("format = 1", "format = 0", 1, "write format = 1"),
        ("format = 1", 'format = "1"', 1, "format: expected format = 1"),
        ("format = 1", "", None, "format: missing"),
        ('game = "stealth"', "", None, "game: missing"),
        ('"stealth"', '"stelth"', 2, "did you mean 'stealth'?"),
        ('"Café"', '""', 3, "name: expected up to 80 characters"),
        ("Café", "x" * 81, 3, "name: expected up to 80 characters"),
        ("Café", r"a\nb", 3, "name: holds a line break"),
        ("= 90", "= 0", 4, "time_limit: expected seconds, above 0"),
        ("= 90", "= nan", 4, "time_limit: expected seconds"),
        ("= 90", "= 90\nTime_Limit = 5", 4, "time_limit: given twice"),
        ("= 90", "= 1,5", None, "not valid TOML"),
        ("time_limit", "time_limt", 4, "did you mean 'time_limit'?"),
        ("#.###.#", "#.###.", 8, "map: row 2 has 6 tiles and the others 7"),
        ("#.###.#", "#.#X#.#", 8, "map: 'X' at [3, 2] is no tile"),
        ("#.###.#", "#.# #.#", 8, "map: ' ' at [3, 2] is no tile"),
        ("#S.", "#..", 5, "map: has no start"),
        (".E#", "..#", 5, "map: has no exit"),
        ("#.###.#", "#S###.#", 8, "more than one start, at [1, 1] and [1, 2]"),
        ("#.###.#\n#....E#", "#.###.#\n#E...E#", 9, "more than one exit"),
        ("#.###.#\n#....E#", "#.###.#\n#E#..##", 14, "spawns.spider: [3, 3] is walled off"),
        ("[spawns]", "[spawn]", 13, "did you mean 'spawns'?"),
        ("[3, 3]", "[3, 2]", 14, "spawns.spider: [3, 2] is in a wall"),
        ("[3, 3]", "[7, 3]", 14, "[7, 3] is off the map, which runs from [0, 0] to [6, 4]"),
        ("[3, 3]", "[-2, 3]", 14, "[-2, 3] is off the map"),
        ("[3, 3]", "[1, 1]", 14, "[1, 1] is the team's start"),
        ("[3, 3]", "[3.5, 3]", 14, "spawns.spider: expected a list of [x, y] tiles"),
        ("[[5, 2]]", "[5, 2]", 15, "spawns.flame: expected a list of [x, y] tiles"),
        ("[[5, 2]]", "[[5, 2]]\nshok = []", 16, "did you mean 'shock'?"),
        ("[[5, 2]]", str([[5, 2]] * 63), 13, "spawns: lists 65 robots; the limit is 64"),
        ("goo = [1, 2]", "goo = [0, 2]", 18, "guns.goo: [0, 2] is in a wall"),
        ("goo = [1, 2]", "goo = [1]", 18, "guns.goo: expected one [x, y] tile"),
        ("water =", "watter =", 20, "did you mean 'water'?"),
        (".classic]", ".easy]", 22, "difficulty: has no table named classic"),
        ("1.5, 2, 2]", "1.5, 2, 3]", 23, "asks for 3 for a team of 4, but spawns.spider lists 2"),
        ("1.5", "2.1", 23, "difficulty.classic.spider: asks for 2.1 for a team of 2"),
        ("1.5", "-1", 23, "difficulty.classic.spider: expected"),
        ("1.5, ", "", 23, "four counts"),
        ("flame = [0", "shock = [0", 27, "difficulty.hard.shock: asks for 1"),
        ("flame = [0", "flames = [0", 27, "did you mean 'flame'?"),
        ("spider_speed", "spider_sped", 30, "did you mean 'spider_speed'?"),
        ("150", "451", 30, "spider_speed must be a whole number from 0 to 450"),
        ("150", "true", 30, "spider_speed must be a whole number"),
        pytest.param("150", "9" * 400, 30, "spider_speed must be", id="a 400-digit rule"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_mistake_is_named_with_its_line(old, new, line, message):
    (complaint,) = complaints(CLEAN.replace(old, new, 1))
    assert complaint.startswith(f"my.toml:{line}: " if line else "my.toml: ")
    assert message in complaint


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("S...#E", "there is no route from the start at [0, 0] to the exit at [5, 0]"),
        ("S...#\n####E", "there is no route"),
        ("S..E", "needs three floor tiles for the guns"),
        ("", "has no start"),
        ("S" + "." * 63 + "E", "is 65 x 1 tiles; the limit is 64 x 64"),
        ("S\n" + ".\n" * 63 + "E", "is 1 x 65 tiles"),
    ],
    ids=["walled off", "corner to corner", "cramped", "empty", "too wide", "too tall"],
)
def test_an_unplayable_map_is_refused(rows, message):
    assert message in complaints(BARE.format(rows))[0]


def test_two_guns_on_one_tile_are_both_named():
    lines = complaints(CLEAN.replace("emp = [2, 1]", "emp = [1, 2]"))
    assert [line.split(": ")[1] for line in lines] == ["guns.goo", "guns.emp"]


def test_a_map_that_is_only_a_quote_on_the_last_line_is_a_mistake_like_any_other():
    assert "is no tile" in complaints(BARE.partition("map")[0] + 'map = "\'"')[0]


def test_all_mistakes_are_listed_and_the_message_is_one_line_that_crosses_processes():
    text = CLEAN.replace("[3, 3]", "[3, 2]").replace("150", "-1").replace("\n", "\r\n")
    with pytest.raises(LevelError, match=r"\Alevel:14: .*and 1 more.*\Z") as caught:
        levels.parse(text)
    assert [problem.cell for problem in caught.value.problems] == [(3, 2), None]
    assert pickle.loads(pickle.dumps(caught.value)).lines == caught.value.lines


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "game: missing"),
        (CLEAN.encode("utf-16"), "save it as UTF-8"),
        (CLEAN.encode("cp1252"), "save it as UTF-8"),
        (b"a = " + b"[" * 5000, "not valid TOML"),
        (b" " * (16 * 2**20 + 1), "16 MB at most"),
    ],
    ids=["empty", "UTF-16", "Windows-1252", "deeply nested", "too large"],
)
def test_a_file_that_is_no_level_is_refused_by_name(content, message, tmp_path):
    path = tmp_path / "odd.toml"
    path.write_bytes(content)
    with pytest.raises(UserError, match=rf"odd\.toml: .*{message}"):
        levels.load(path)


def test_a_level_is_found_by_name_or_passed_through():
    level = levels.load("stealth/1")
    assert levels.load(" Stealth/1 ") == level
    assert levels.load(level) is level


def test_what_is_neither_a_name_nor_a_file_is_refused(tmp_path):
    with pytest.raises(UserError, match=r"stealth/7: no such file or shipped level .*stealth/1"):
        levels.load("stealth/7")
    with pytest.raises(UserError, match=re.escape(str(tmp_path))):
        levels.load(tmp_path)
    with pytest.raises(UserError, match="expected a level"):
        levels.load(1)


def test_the_example_on_the_format_page_is_a_level():
    example, _ = re.findall(r"```toml\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)
    assert levels.parse(example).name == "Boiler Room"


SCRAPS = st.sampled_from([*"\n #.SE[]{}=,\"'-09\\", "", "[]", "1e99", "inf", "true", "2001-01-01"])


@settings(max_examples=300, deadline=None, derandomize=True, database=None)
@given(st.lists(st.tuples(st.integers(0, len(CLEAN)), st.integers(0, 4), SCRAPS), max_size=3))
def test_a_mangled_file_is_either_playable_or_refused_in_one_line(edits):
    text = CLEAN
    for at, length, scrap in edits:
        text = text[:at] + scrap + text[at + length :]
    try:
        level = levels.parse(text)
    except LevelError as error:
        lines = error.lines
    else:
        match = Match([level], [Setup(players=4)], [0])
        match.advance()
        assert match.scene()["tick"] == 1
        return
    assert all(line.startswith("level") and "\n" not in line for line in lines)
