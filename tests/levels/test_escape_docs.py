"""The samples in the theme guide and the page on Escape It's levels, and what the guide covers."""

import re
from dataclasses import fields
from pathlib import Path

from tabula_rasa import levels
from tabula_rasa.levels.escape import folders
from tabula_rasa.sim.escape import Room, theme
from tabula_rasa.sim.escape.solver import solve

DOCS = Path(__file__).parents[2] / "docs"
GUIDE = (DOCS / "themes.md").read_text("utf-8")


def sample(page, language):
    return re.search(rf"^```{language}\n(.*?)^```", page, re.M | re.S)[1]


def test_the_guides_samples_make_a_theme_whose_level_is_won(tmp_path):
    files = dict(re.findall(r"^```\w+\n# (\S+)\n(.*?)^```", GUIDE, re.M | re.S))
    files |= {"levels/1.json": sample(GUIDE, "json"), "art/gold.svg": sample(GUIDE, "xml")}
    for name, text in files.items():
        (tmp_path / "pirate-cove" / name).parent.mkdir(exist_ok=True)
        (tmp_path / "pirate-cove" / name).write_text(text, "utf-8")
    audit = levels.check_theme(tmp_path / "pirate-cove")
    assert (audit.faults, audit.doubts) == ([], [])
    with folders.trusting(tmp_path / "pirate-cove"):
        assert solve(levels.load("escape/pirate-cove-1")).verdict == "solved"


def test_the_guide_names_every_key_hook_and_part_of_the_room():
    records = theme.About, theme.Colours, theme.Tile, theme.Field, theme.Item, theme.Interaction
    keys = {own.name for record in (*records, theme.Hazard, theme.Defeat) for own in fields(record)}
    names = [*keys - {"key"}, *theme.HOOKS, *(name for name in dir(Room) if name[0] != "_")]
    assert [name for name in names if not re.search(rf"[`.]{name}[`.(]", GUIDE)] == []


def test_the_sample_level_is_won():
    level = levels.parse(sample((DOCS / "escape-levels.md").read_text("utf-8"), "json"))
    assert solve(level).verdict == "solved"
