"""A hero's profile on disk."""

import json
from contextlib import closing
from pathlib import Path

import pytest

from tabula_rasa.levels.guild import saves
from tabula_rasa.sim import UserError
from tabula_rasa.sim.guild import quests

STORED = Path(__file__).parents[1] / "stored" / "guild-profile-1.json"


@pytest.fixture
def path(tmp_path):
    return tmp_path / saves.FILE_NAME


def complaint(path):
    before = path.read_bytes()
    with pytest.raises(UserError) as caught:
        saves.read(path)
    assert path.read_bytes() == before
    assert str(path) in str(caught.value)
    assert "\n" not in str(caught.value)
    return str(caught.value)


def test_the_stored_profile_opens_with_its_run():
    profile = saves.read(STORED)
    assert (profile.gold, profile.gear) == (135, ("Iron Sword", "Old Shirt"))
    assert profile.lost["ratman"].place == (640, 480)
    home = quests.settle(profile, profile.run.ticket, profile.run.moment.haul)
    assert (home.bag, [*home.lost]) == ({"Goblin Ear": 7}, ["ratman"])


def test_what_is_written_is_read_back_even_with_a_byte_order_mark(path):
    assert saves.read(path) is None
    with closing(saves.Save(path)) as save:
        for profile in saves.new_profile(), saves.read(STORED):
            save.write(profile)
            assert saves.read(path) == profile
    path.write_text(path.read_text(), "utf-8-sig")
    assert saves.read(path) == profile


def test_each_new_hero_has_other_luck():
    assert saves.new_profile().seed != saves.new_profile().seed


@pytest.mark.parametrize(
    ("where", "value", "words"),
    [
        ("format", 2, "from a later release"),
        ("format", "1", "format"),
        ("profile.gold", -1, "gold: must be at least 0"),
        ("profile.gold", "12", "gold: Input should be a valid integer"),
        ("profile.seed", 2**63, "seed: must be at most"),
        ("profile.glod", 1, "glod"),
        ("profile.bag", {"Goblin Nose": 1}, "bag: unknown item 'Goblin Nose'"),
        ("profile.bag", {"Goblin Ear": -2}, "bag.Goblin Ear: must be at least 1"),
        ("profile.bag", {"Buckler": 25}, "it has 24 slots, and this takes 25"),
        ("profile.chest", {"Buckler": 999}, "chest: it has"),
        ("profile.gear", ["Iron Sword", "Short Bow"], "no free slot to wear Iron Sword"),
        ("profile.gear", ["Goblin Ear"], "no free slot to wear Goblin Ear"),
        ("profile.glut", {"Goblin Ear": -100}, "glut.Goblin Ear"),
        ("profile.prizes", ["yeti"], "unknown monster 'yeti'"),
        ("profile.lost.ratman.place", [-1, 0], "lost.ratman.place.x"),
        ("profile.ledger.seconds", float("nan"), "ledger.seconds"),
        ("profile.ledger.dungeons", {"Nowhere": 1}, "unknown dungeon 'Nowhere'"),
        ("profile.run.dungeon", "Nowhere", "unknown dungeon 'Nowhere'"),
        ("profile.run.floor", 9, "run.floor: must be at most"),
        ("profile.run.moment.haul.bag", {"Buckler": 25}, "run.moment.haul.bag"),
    ],
)
def test_a_wrong_entry_is_named(path, where, value, words):
    table = content = json.loads(STORED.read_text())
    *parents, key = where.split(".")
    for parent in parents:
        table = table[parent]
    table[key] = value
    path.write_text(json.dumps(content))
    assert words in complaint(path)


@pytest.mark.parametrize(
    "content", [b"", b"[]", b"{}", b'{"format": 1, "prof', "{}".encode("utf-16"), b"[" * 9999]
)
def test_a_file_that_is_no_profile_gets_one_line(path, content):
    path.write_bytes(content)
    assert complaint(path)


def test_only_one_may_write_at_a_time(path):
    with closing(saves.Save(path)), pytest.raises(UserError, match="another window"):
        saves.Save(path)
    saves.Save(path).close()


def test_files_that_are_set_aside_are_all_kept(path):
    with closing(saves.Save(path)) as save:
        assert save.set_aside() is None
        kept = []
        for content in "first", "second":
            path.write_text(content)
            kept.append(save.set_aside())
    assert [own.read_text() for own in kept] == ["first", "second"]
    assert not path.exists()
