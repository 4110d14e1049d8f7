"""The bots' order of strength, and the levels' order of difficulty, at a small size.

`benchmarks/difficulty.py` holds the same to tighter bounds with a thousand games a cell.
"""

import numpy as np
import pytest

from support import thin_ice
from tabula_rasa import levels, playtest, sim


@pytest.fixture(scope="module")
def rates():
    """For each bot, (levels, team sizes)."""
    bots = ["rush", "novice", "average", "expert"]
    report = playtest.run(levels.shipped("stealth"), teams=bots, episodes=25)
    return dict(zip(bots, np.reshape([r.win_rate for r in report.results], (4, 6, 4)), strict=True))


def test_skill_pays_and_rushing_does_not(rates):
    assert rates["novice"].mean() + 0.1 < rates["average"].mean() < rates["expert"].mean() - 0.1
    assert rates["expert"].min() >= 0.6
    assert rates["rush"][3:].max() < 0.3


def test_each_pair_of_levels_is_harder_than_the_last(rates):
    first, middle, last = rates["average"].reshape(3, -1).mean(axis=1)
    assert first > middle > last


def test_the_random_bot_picks_evenly_among_the_actions_allowed():
    match = sim.Match(thin_ice.PONDS, [sim.Setup(1)] * 2000, range(2000), ["random"])
    match.advance()
    went_right = match.state.skater[0] == 2
    assert (went_right ^ (match.state.skater[1] == 2)).all()
    assert went_right.mean() == pytest.approx(0.5, abs=0.04)


def test_the_trained_policy_wins_with_every_team_size():
    report = playtest.run(["stealth/3", "stealth/6"], teams=["trained"], episodes=25)
    assert min(result.win_rate for result in report.results) >= 0.75
