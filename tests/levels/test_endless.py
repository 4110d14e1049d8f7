"""The levels of an endless run, and a lead that goes round."""

import hashlib
import json
from itertools import pairwise

import numpy as np
import pytest

from tabula_rasa import levels, sim
from tabula_rasa.sim.stealth import Item


def test_a_shared_seed_gives_the_same_run_in_every_release():
    text = json.dumps([levels.endless(42, number).document() for number in (1, 2, 9)])
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "481ae181d5594114"
    assert levels.endless(43, 1).rows != levels.endless(42, 1).rows


def test_each_level_has_more_robots_and_no_less_room_up_to_the_limit():
    run = [levels.endless(7, number) for number in (*range(1, 16), 1000)]
    robots = [sum(map(len, level.spawns.values())) for level in run]
    assert all(fewer < more for fewer, more in pairwise(robots))
    assert [len(level.rows) for level in run] == [*range(10, 22), 22, 22, 22, 22]
    assert robots[-1] == 64


@pytest.mark.parametrize(("seed", "number"), [(-1, 1), (1, 0), (0.5, 1)])
def test_an_impossible_seed_or_number_is_refused(seed, number):
    with pytest.raises(sim.UserError, match="whole number"):
        levels.endless(seed, number)


@pytest.mark.parametrize(("players", "lead"), [(2, 1), (3, 2), (4, 1)])
def test_the_lead_starts_as_the_first_seat_would_and_the_others_follow_round(players, lead):
    setups = [sim.Setup(players=players), sim.Setup(players=players, lead=lead)]
    match = sim.Match([levels.load("stealth/1")], setups, [0, 0])
    usual, turned = match.scene(0), match.scene(1)
    assert turned["player_item"][lead] == Item.BABY
    for name, array in usual.items():
        is_by_seat = name in ("player_item", "player_place")
        assert np.array_equal(turned[name], np.roll(array, lead, -1) if is_by_seat else array)


def test_the_lead_is_a_seat_in_play():
    with pytest.raises(sim.UserError, match="from 0 to 1, not 2"):
        sim.Match([levels.load("stealth/1")], [sim.Setup(players=2, lead=2)], [0])
