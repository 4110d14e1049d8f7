"""Campaign files, and rewriting a level file in its own layout."""

from dataclasses import replace
from pathlib import Path

import pytest

from support.designs import HALL, YARD
from tabula_rasa import envs, levels, sim

CAMPAIGN = """format = 1
name = "Night Shift"
bots = "average, trained"

[[levels]]
level = "maps/hall.toml"
targets.normal = 0.9

[[levels]]
level = "stealth/2"
targets = { normal = [0.5, 0.6, 0.6, 1] }
"""


@pytest.fixture
def load(tmp_path):
    (tmp_path / "maps").mkdir()
    (tmp_path / "maps" / "hall.toml").write_text(HALL)

    def load(text):
        (tmp_path / "night.toml").write_bytes(text.encode())
        return levels.load_campaign(tmp_path / "night.toml")

    return load


def test_a_campaign_lists_levels_from_its_own_folder_with_their_targets(load, tmp_path):
    campaign = load(CAMPAIGN)
    assert [level.name for level in campaign.levels] == ["Hall", "Short Circuit"]
    assert [stage.targets["normal"] for stage in campaign.stages] == [
        (0.9,) * 4,
        (0.5, 0.6, 0.6, 1),
    ]
    assert campaign.stages[0].bots == ("average", "trained")
    env = envs.gym_env(tmp_path / "night.toml")
    assert env.reset(options={"level": 1})[1]["level"] == 1
    with pytest.raises(sim.UserError, match="is a campaign, and one level is needed"):
        levels.load(tmp_path / "night.toml")


def test_a_campaign_as_people_save_it_reads_the_same(load):
    typed = (
        CAMPAIGN.replace("levels", "Levels").replace("normal", "NORMAL").replace("s/h", "s\\\\h")
    )
    assert load("\ufeff" + typed.replace("\n", " \r\n").replace("stealth", " Stealth")) == load(
        CAMPAIGN
    )


def test_the_stored_campaign_opens():
    campaign = levels.load_campaign(Path(__file__).parents[1] / "stored" / "campaign-1.toml")
    assert [stage.label for stage in campaign.stages] == ["stealth/2", "stealth/5"]
    assert campaign.stages[1].targets == {"normal": (0.4, 0.5, 0.5, 0.5), "hard": (0.3,) * 4}


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("format = 1", "format = 2", "upgrade"),
        ('name = "Night Shift"', "", "name: expected"),
        ("bots =", "bot =", "did you mean 'bots'"),
        ("average", "avrage", "did you mean 'average'"),
        ("trained", "rush,rush,rush,rush", "4 seats, not 5"),
        ("trained", "os:system", "cannot name code"),
        ("hall.toml", "hal.toml", "level 1: .*hal.toml: no such file"),
        ("maps/hall.toml", "night.toml", "level 1: .*is a campaign"),
        ("0.9", "90", "level 1: a target is a win rate from 0 to 1"),
        ("0.9", "nan", "level 1: a target"),
        (", 1]", "]", "level 2: .*a list of 4"),
        ("targets.normal", "targets", "name the robot table"),
    ],
)
def test_a_mistake_is_named(load, old, new, complaint):
    with pytest.raises(sim.UserError, match=f"night.toml: .*{complaint}"):
        load(CAMPAIGN.replace(old, new))


def test_the_shipped_campaign_has_the_six_levels_and_their_curves():
    stages = levels.load_campaign("stealth/campaign").stages
    assert [stage.label for stage in stages] == levels.shipped("stealth")
    for stage, team in zip(stages, (0.9, 0.82, 0.74, 0.66, 0.58, 0.5), strict=True):
        normal = (team - 0.1, team, team, team)
        assert stage.targets["normal"] == pytest.approx(normal)
        assert stage.targets["easy"] == pytest.approx([1 - (1 - rate) / 2 for rate in normal])
        assert stage.targets["hard"] == pytest.approx([rate - 0.2 for rate in normal])


HEAD = 'format = 1\ngame = "stealth"\nname = "A"  # keep\nmap = "S.......E"\n'


@pytest.mark.parametrize(
    "text",
    [
        YARD,
        "\ufeff" + YARD.replace("\n", "\r\n"),
        YARD.replace("[difficulty", "[Difficulty").replace("spider", "SPIDER"),
        YARD.replace("[[7, 1], [6, 4]]", "[\n  [7, 1],  # keep\n  [6, 4],\n]"),
        YARD + "[difficulty.tuned]\nspider = [2, 2, 2, 2]  # keep\n",
        HEAD + "[spawns]\nspider = [[7, 0]]",
        HEAD
        + "spawns = { spider = [[7, 0]] }\ndifficulty = { classic = { spider = [1, 1, 1, 1] } }",
        HEAD + "spawns.spider = [[7, 0]]\ndifficulty.classic.spider = [1, 1, 1, 1]\n[rules]\n",
        HEAD + "[spawns]\nspider = [[7, 0]]\n[difficulty]\nclassic.spider = [1, 1, 1, 1]\n",
        HEAD + "[spawns]\nspider = [[7, 0]]\n[difficulty]  # keep\n",
    ],
)
def test_a_rewritten_file_keeps_its_comments_in_any_layout(text):
    old = levels.parse(text.removeprefix("\ufeff"))
    spiders = (*old.spawns["spider"], (5, old.start[1]))
    tables = {**old.difficulty, "tuned": {"spider": (0.25, 1, 2, len(spiders))}}
    new = replace(old, spawns={**old.spawns, "spider": spiders}, difficulty=tables)
    written = levels.to_text(new, like=text)
    assert levels.parse(written.removeprefix("\ufeff")) == new
    assert (written.count("# "), written[0]) == (text.count("# "), text[0])
    assert written.count("\r\n") == written.count("\n") * ("\r" in text)
