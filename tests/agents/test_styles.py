"""Each style and each restriction does what its name says."""

from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from support.designs import HALL
from tabula_rasa import levels, sim
from tabula_rasa.playtest.stealth.lens import LENS
from tabula_rasa.sim.stealth import Event, Outcome

STYLES = {style.name: style for style in LENS.styles}


def counts_of(name, players):
    """Events, and ticks spent standing with the baby, in the first 20 s of some games."""
    bot, rules = (STYLES[name].bot, STYLES[name].rules) if name in STYLES else (name, {})
    setups = [sim.Setup(0, players, rules=rules)] * 30
    match, counts = sim.Match([levels.load("stealth/4")], setups, range(30), [bot] * 4), Counter()
    for _ in range(60):
        counts.update(match.advance(ticks=10).kind.tolist())
        team = match.state.players
        counts["still"] += (team.is_still & team.has_baby & ~match.is_over).sum()
    return counts


@pytest.fixture(scope="module")
def usual():
    return counts_of("average", 4)


def test_a_fighter_destroys_more_than_a_sneak():
    assert counts_of("fighter", 4)[Event.DESTROYED] > 1.2 * counts_of("sneak", 4)[Event.DESTROYED]


def test_a_rusher_hardly_stops(usual):
    assert counts_of("rusher", 4)["still"] < usual["still"] / 2


def test_restricted_play_does_without_its_mechanic(usual):
    assert counts_of("never fights", 4)[Event.SHOT] == 0 < usual[Event.SHOT]
    assert (
        counts_of("never swaps", 1)[Event.PICKED_UP] < counts_of("average", 1)[Event.PICKED_UP] / 10
    )


def test_one_who_never_rests_lets_the_baby_cry_in_an_empty_hall():
    hall = levels.parse(HALL.replace("....", "." * 20))
    bots = [STYLES["never rests"].bot, "average"]
    match = sim.Match([hall], [sim.Setup()] * 2, [1, 1], bots, seating=np.array([[0, 1]] * 4))
    assert match.advance(ticks=450).count(Event.CRIED, 2).tolist() == [1, 0]


def track(rows, bot, seed=0):
    """The tiles that a lone player goes through."""
    level = levels.parse(HALL.replace("#S....E#", "\n".join(rows)))
    match, tiles = sim.Match([replace(level, time_limit=400)], [sim.Setup()], [seed], [bot]), []
    while not match.is_over[0]:
        match.advance(ticks=6)
        tile = tuple((match.state.baby_place[:, 0] // (96 * 30)).tolist())
        tiles += [tile] * (tile not in tiles[-1:])
    assert match.state.outcome[0] == Outcome.WON
    return tiles


def test_a_first_timer_learns_of_a_dead_end_only_by_walking_into_it():
    open_way, dead_end = (
        ["S......E", ".######.", "........"],
        ["S.....#E", ".######.", "........"],
    )
    through, turned = track(open_way, "first-timer"), track(dead_end, "first-timer")
    assert through[:6] == turned[:6] == [(x, 0) for x in range(6)]
    assert turned[6:11] == [(x, 0) for x in range(4, -1, -1)]
    assert track(dead_end, "average")[1] == (0, 1)


def test_a_first_timer_finds_its_way_at_both_edges_of_the_widest_map():
    rows = ["S" + "." * 63, "#" * 63 + ".", "#" * 60 + "E..."]
    assert track(rows, "first-timer")[-5:-1] == [(63, 1), (63, 2), (62, 2), (61, 2)]


@pytest.mark.parametrize("bot", ["first-timer", "sneak", "average"])
def test_a_bot_that_says_so_plays_the_same_in_any_batch(bot):
    bank = [levels.load(name) for name in ("stealth/6", "stealth/1")]
    setups = [sim.Setup(game % 2, game % 4 + 1) for game in range(160)]
    crowd = sim.Match(bank, setups, np.arange(160), [bot] * 4)
    alone = sim.Match(bank[1:], [sim.Setup(0, 4)], [3], [bot] * 4)
    assert sim.find_bot(crowd.game, bot).same_in_any_batch
    for match in crowd, alone:
        match.advance(ticks=240)
    assert crowd.state_hash(3) == alone.state_hash(0)
