"""Each finding is raised on a level that was built with its flaw, and none on a sound level."""

from dataclasses import replace

import numpy as np
import pytest

from tabula_rasa import levels, playtest
from tabula_rasa.playtest import intervals

SOUND = levels.load("stealth/2")
EMPTY_ROW = "#" * 12
CELLAR = [f"#{'.' * 10}#", f"#{'#' * 9}.#", f"#{'.' * 10}#", f"#.{'#' * 9}#"] * 4


def variant(name, spiders=(), counts=None, **changes):
    """The sound level, with other spiders first."""
    spawns = {**SOUND.spawns, "spider": (*spiders, *SOUND.spawns["spider"][:2])}
    table = {**SOUND.difficulty["classic"], **({"spider": counts} if counts else {})}
    return replace(SOUND, name=name, spawns=spawns, difficulty={"classic": table}, **changes)


FLAWED = {
    "punished_size": variant(
        "Crowded", [(9, 5), (10, 8), (8, 5), (6, 7), (7, 7), (8, 9), (6, 9)], (1, 1, 9, 2)
    ),
    "ambush": variant("Ambush", [(3, 1)]),
    "out_of_time": variant("Hurry", time_limit=15),
    "rush_works": variant("Stroll", rules={"hearts": 9}),
    "idle_robot": variant(
        "Cellar",
        [(10, 26)],
        (2, 2, 3, 3),
        rows=(*SOUND.rows[:-1], f"#.{'#' * 10}", *CELLAR, EMPTY_ROW),
    ),
}
HARDER = replace(levels.load("stealth/1"), rules={"hearts": 1})


def findings_of(*played):
    quick = [replace(level, time_limit=min(level.time_limit, 60)) for level in played]
    options = {"teams": ["average"], "episodes": 60, "styles": False, "films": False}
    return playtest.study(quick, **options).findings


@pytest.fixture(scope="module")
def findings():
    return findings_of(SOUND, *FLAWED.values())


def test_a_sound_level_has_none(findings):
    assert [finding for finding in findings if finding.level == SOUND.name] == []


@pytest.mark.parametrize("kind", FLAWED)
def test_a_flaw_is_found_where_it_was_built_and_nowhere_else(findings, kind):
    assert {finding.level for finding in findings if finding.kind == kind} == {FLAWED[kind].name}


def test_a_finding_names_its_culprit(findings):
    figures = {finding.kind: finding.figures for finding in findings}
    assert figures["punished_size"]["players"] == 3
    assert (figures["ambush"]["robot"], figures["ambush"]["tile"]) == ("spider 1", (3, 1))
    assert [(r["tile"], r["present"]) for r in figures["idle_robot"]["robots"]] == [((10, 26), 240)]


def test_a_level_is_easier_than_the_one_before_only_in_the_wrong_order():
    found = findings_of(SOUND, HARDER, replace(SOUND, name="Again"))
    (easier,) = (finding for finding in found if finding.kind == "easier_than_before")
    assert (easier.level, easier.figures["before"]) == ("Again", HARDER.name)
    assert f"{easier.figures['win_rate_before']:.0%} there" in easier.text


def test_a_campaigns_target_is_missed_only_by_the_team_size_that_is_far_from_it():
    stage = levels.Stage("Easy", levels.load("stealth/1"), None, {"classic": (0.2, 0.95, 1, 1)})
    options = {"players": [1, 2], "episodes": 40, "styles": False, "films": False}
    found = playtest.study(levels.Campaign("Shift", (stage,)), **options).findings
    missed = [finding.figures for finding in found if finding.kind == "off_target"]
    assert [(figures["players"], figures["target"]) for figures in missed] == [(1, 0.2)]


def test_the_intervals_of_differences_are_the_published_ones():
    # Newcombe (1998), example a.
    assert intervals.gap_interval((48, 80), (56, 70)) == pytest.approx((0.0524, 0.3339), abs=5e-5)


def test_equal_levels_are_seldom_called_different():
    only = np.random.default_rng(0).multinomial(200, [0.15, 0.15, 0.7], size=(1000, 4))
    ends = [[intervals.paired_gap_interval(a, b, 200, looks=4) for a, b, _ in run] for run in only]
    alarms = [any(low > 0 or high < 0 for low, high in run) for run in ends]
    assert 0.02 < np.mean(alarms) < 0.06
