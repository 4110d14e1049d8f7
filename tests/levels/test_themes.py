"""Finding, reading and checking Escape It's themes."""

import json
import pickle
import shutil
import tomllib
from pathlib import Path

import pytest
import tomlkit
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from support.mutations import TOML_VALUES, mutated
from tabula_rasa import levels
from tabula_rasa.levels.escape import folders
from tabula_rasa.levels.files import is_shipped
from tabula_rasa.sim import Match, Setup, UserError
from tabula_rasa.sim.escape.solver import solve
from tabula_rasa.sim.registry import Registry

STORED = Path(__file__).parents[1] / "stored" / "theme-1"
LEVEL = "escape/cellar-1"


@pytest.fixture(autouse=True)
def cellar(tmp_path, monkeypatch):
    """A new theme among the user's own."""
    monkeypatch.setattr(folders, "data_folder", lambda: tmp_path / "data")
    monkeypatch.setenv(folders.VARIABLE, "")
    return levels.new_theme("cellar")


def edit(file, old, new):
    """With nothing old, the new goes at the end."""
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new, 1) if old else f"{text}\n{new}\n", "utf-8")


def test_the_stored_theme_opens_and_its_level_is_won():
    assert levels.add_theme(STORED) == "theme-1"
    assert levels.check_theme(STORED).faults == []
    assert len(solve(levels.load("escape/theme-1-1")).actions) == 19


def test_a_new_theme_is_sound_has_all_its_art_and_its_level_is_won(cellar):
    audit, theme = levels.check_theme(cellar), levels.load_theme("Cellar")
    assert (audit.faults, audit.doubts, theme.about.name) == ([], [], "Cellar")
    names = [*theme.tile_names[1:], *theme.item_names[1:], "player", "cover"]
    assert {name.replace(":", "-") for name in names} == set(theme.art)
    assert solve(levels.load(LEVEL)).verdict == "solved"


@pytest.mark.parametrize(
    ("file", "old", "new", "entry", "mend"),
    [
        ("theme.toml", "format = 1", "format = 2", "format", "upgrade tabula-rasa"),
        ("theme.toml", '"stairs"', '"stair"', "exit", "did you mean 'stairs'?"),
        ("theme.toml", '"stairs"', '"wall"', "exit", "walkable = true"),
        ("theme.toml", '"stairs"', '"floor"', "exit", "already the ground"),
        ("theme.toml", "sight = 3", "sight = 11", "sight", "from 1 to 10"),
        ("theme.toml", '"#ffd082"', '"gold"', "colours.accent", 'such as "#68aa44"'),
        ("theme.toml", "goes out", r"\u001b", "messages.burnt-out", "no control character"),
        ("tiles.toml", 'colour = "#2a', 'color = "#2a', "wall.color", "did you mean 'colour'?"),
        ("tiles.toml", '"Door"', "7", "door.label", "expected words in quotes, not 7"),
        ("tiles.toml", '"hazards"', '"traps"', "spikes.category", "'objects' or 'hazards'"),
        ("tiles.toml", '"lantern:lit"', '"lantern:lot"', "stairs.needs", "'lantern:lit'?"),
        ("tiles.toml", '"lantern:lit"', '""', "stairs.needs", "blank name"),
        ("tiles.toml", "default = true", "default = 3", "stairs.config.isdark.default", "true or"),
        ("items.toml", '"#ffb030"', '"red"', "lantern.states.lit.colour", "such as"),
        ("items.toml", '= "dark"', '= "out"', "lantern.dropped", "choose from dark, lit"),
        ("interactions.toml", "oil =", "oyl =", "light.sets", "unknown variable 'oyl'"),
        ("interactions.toml", "1.0", "nan", "light.seconds", "from 0.05 to 60"),
        ("interactions.toml", "seconds = 1.0", 'effect = "glow"', "light.effect", "def glow("),
        ("hazards.toml", "[spikes]", "[spike]", "spike", "did you mean 'spikes'?"),
        ("hazards.toml", "damage = 1", 'damage = "a lot"', "spikes.damage", "a whole number"),
    ],
)
def test_a_mistake_is_named_by_its_file_line_entry_and_mend(cellar, file, old, new, entry, mend):
    line = (cellar / file).read_text().partition(old)[0].count("\n") + 1
    edit(cellar / file, old, new)
    fault = levels.check_theme(cellar).faults[0]
    assert fault.startswith(f"{cellar / file}:{line}: {entry}: ")
    assert mend in fault


def test_a_missing_entry_is_placed_at_its_own_table(cellar):
    edit(cellar / "items.toml", 'label = "Key"\n', "")
    assert levels.check_theme(cellar).faults == [
        f"{cellar}/items.toml:3: key.label: missing; add a line such as label = ..."
    ]


@pytest.mark.parametrize(
    ("file", "text", "fault"),
    [
        ("items.toml", "[]", "items.toml: not valid TOML"),
        ("items.toml", "a." * 500 + "a = 1", "nests more than 32 deep"),
        ("items.toml", "".join(f"i{n}.label = 'I'\n" for n in range(32)), "the limit is 31"),
        ("art/key.svg", "<svg><g></svg>", "art/key.svg: not valid SVG: mismatched tag: line 1"),
        ("hooks.py", "\ndef after_move(room)", "hooks.py:2: SyntaxError: expected ':'"),
        ("hooks.py", "raise SystemExit(3)", "hooks.py:1: SystemExit"),
        ("hooks.py", "def on_tick(room): pass", "on_tick: write it as def on_tick(room, ms)"),
        ("hooks.py", "def after_move(room):\n room['oyl']", "after_move, line 2: unknown variable"),
        ("hooks.py", "def overlay(room): return 1", "overlay: return a grid of cells"),
        ("hooks.py", "def on_load(room): room['oil'] = room.here.sum()", "alone and in a batch"),
        ("levels/1.json", '{"grid": ["SkE"]}', 'write "themeId": "cellar"'),
    ],
    ids=range(11),
)
def test_a_file_that_cannot_work_is_found_by_the_check(cellar, file, text, fault):
    (cellar / file).write_text(text)
    assert fault in "\n".join(levels.check_theme(cellar).faults)


def test_the_check_tries_an_effect_that_random_play_would_not_reach(cellar):
    edit(cellar / "interactions.toml", "", 'effect = "glow"')
    edit(cellar / "hooks.py", "", "def glow(room, cell): room.say(cell, 'burnt-out')")
    assert "a fact is needed here, not a grid" in levels.check_theme(cellar).faults[0]


def test_a_hook_counts_only_the_levels_cells_and_can_mark_them_with_numbers(cellar):
    hook = """def on_load(room):
        room["oil"] = room.count(~room.cells("wall")) + 100 * room.any(~room.inside)
        room.set_item(room.cells("stairs") & room["isDark"], "key")
    """
    gauge = "def gauges(room): return {'Oil': (room['oil'], 9)}"
    (cellar / "hooks.py").write_text(f"{hook}\n{gauge}")
    scene = Match(
        [levels.from_document({"themeId": "cellar", "grid": ["S#E"]})], [Setup()], [0]
    ).scene()
    assert (scene["gauge:Oil"][0], scene["items"].tolist()) == (2, [[0, 0, 1]])


def test_what_would_silently_do_nothing_is_noted(cellar):
    (cellar / "hazards.toml").rename(cellar / "hazard.toml")
    (cellar / "art/keys.svg").write_text("<svg><text>K</text></svg>")
    edit(cellar / "hooks.py", "def after_move", "def afterMove")
    audit = levels.check_theme(cellar)
    mends = ["'hazards.toml'?", "'key'?", "<text> is not drawn", "'after_move'?"]
    assert [mend in doubt for mend, doubt in zip(mends, audit.doubts, strict=True)] == [True] * 4
    assert audit.faults == []


def test_files_from_windows_and_macos_read_the_same(cellar):
    before = levels.load_theme("cellar")
    edit(cellar / "interactions.toml", 'tiles = ["door"]', 'Tiles = " Door"')
    for file in [*cellar.rglob("*.*")]:
        file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n"))
        file.with_name(f"._{file.name}").write_bytes(b"\x00\x05\x16\x07\xff")
    (cellar / "items.toml").rename(cellar / "Items.TOML")
    after = levels.load_theme("cellar")
    for part in ("about", "tiles", "items", "interactions", "hazards"):
        assert getattr(after, part) == getattr(before, part)
    assert levels.check_theme(cellar).faults == []


def test_a_message_keeps_its_capitals_whatever_its_key_and_a_state_has_its_items_colour(cellar):
    edit(cellar / "theme.toml", "", 'fire = "Run, Jo!"')
    theme = levels.load_theme("cellar")
    assert theme.about.messages["fire"] == "Run, Jo!"
    assert theme.item_look("lantern:dark").colour == theme.items["lantern"].colour


def test_an_edit_is_picked_up_at_once_and_an_untouched_theme_stays_the_same_object(cellar):
    first = levels.load(LEVEL)
    assert levels.load(LEVEL).theme is first.theme is pickle.loads(pickle.dumps(first)).theme
    edit(cellar / "theme.toml", "sight = 3", "sight = 4")
    edit(cellar / "hooks.py", '"Oil"', '"Fat"')
    match = Match([levels.load(LEVEL)], [Setup()], [0])
    assert (first.sight, match.levels[0].sight, "gauge:Fat" in match.scene()) == (3, 4, True)


@pytest.mark.parametrize("named", ["cellar", "./cellar", "{folder}", "../../cellar"])
def test_a_level_cannot_bring_a_theme_with_it(cellar, tmp_path, monkeypatch, named):
    folder = Path(shutil.move(cellar, tmp_path))
    edit(folder / "hooks.py", "", f"open({str(tmp_path / 'ran')!r}, 'w').close()")
    monkeypatch.chdir(tmp_path)
    text = json.dumps({"themeId": named.format(folder=folder), "grid": ["SE"]})
    for path in (tmp_path / "room.json", folder / "levels/1.json"):
        path.write_text(text)
        with pytest.raises(UserError, match=r"is not installed; put its folder in .* --theme"):
            levels.load(path)
        assert path.read_text() == text
    assert not (tmp_path / "ran").exists()


def test_a_package_can_be_a_theme(cellar, tmp_path, monkeypatch):
    shutil.move(cellar, tmp_path / "cellar_theme")
    (tmp_path / "cellar_theme/__init__.py").touch()
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(folders, "installed", Registry("theme", "none", cellar="cellar_theme"))
    assert levels.load(LEVEL).name == "The Cellar"
    assert is_shipped(tmp_path / "cellar_theme/levels/1.json")


def test_a_broken_theme_or_package_breaks_only_what_uses_it(cellar, monkeypatch):
    (cellar / "tiles.toml").write_bytes(b"\xff")
    monkeypatch.setattr(folders, "installed", Registry("theme", "none", lost="no_such_package"))
    assert [levels.load(name).game for name in ("stealth/1", "escape/forest-1")] == [
        "stealth",
        "escape",
    ]
    assert LEVEL in levels.shipped()
    with pytest.raises(UserError, match=r"tiles\.toml: not UTF-8"):
        levels.load(LEVEL)
    with pytest.raises(UserError, match=r"package of the theme 'lost' fails \(ModuleNotFound"):
        levels.load_theme("lost")


def test_stealth_never_looks_for_themes(monkeypatch):
    monkeypatch.delattr(folders, "by_id")
    assert len(levels.load_all(levels.shipped_campaigns()[-1:])) == len(levels.shipped("stealth"))


def test_a_level_of_the_users_own_theme_is_theirs_to_change(cellar):
    assert not is_shipped(cellar / "levels/1.json")
    assert is_shipped(folders.SHIPPED / "forest/levels/1.json")


@settings(
    max_examples=120,
    deadline=None,
    derandomize=True,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(st.data())
def test_a_theme_with_any_value_anywhere_is_refused_by_file_or_plays(cellar, data):
    file = cellar / data.draw(st.sampled_from(folders.DATA_FILES))
    text = file.read_text()
    file.write_text(tomlkit.dumps(mutated(data, tomllib.loads(text), TOML_VALUES)), "utf-8")
    try:
        match = Match([levels.load(LEVEL)], [Setup()], [0], ["random"])
        match.advance(ticks=3)
        result = str(match.scene()["legend"].astype("u1").tobytes())
    except UserError as error:
        result = str(error)
    finally:
        file.write_text(text)
    assert "cellar" in result
