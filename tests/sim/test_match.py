"""The game loop: seats, bots, the time limit, restarts."""

import math
import sys
from collections import namedtuple
from types import ModuleType

import numpy as np
import pytest

from support.cases import STEALTH, THIN_ICE, hashes, on_every_game, play_out
from tabula_rasa import sim


class Counter:
    """Notes the tick of each of its decisions, and always picks action 1."""

    period = 4

    def start(self, world, state, seats):
        return {"decisions": np.zeros(state.games, int), "last": np.full(state.games, -1)}

    def act(self, world, state, seats, memory):
        return np.ones(seats.shape, int), {"decisions": memory["decisions"] + 1, "last": state.tick}


class Wild(Counter):
    def act(self, world, state, seats, memory):
        return np.full(seats.shape, -1), memory


class Lazy(Counter):
    period = 0


def first_field_policy(observations):
    return (observations[:, 0] > 0).astype(int) + 1


@on_every_game
def test_bots_play_a_game_the_same_alone_as_in_a_batch(case):
    for bot in case.bots:
        seats = [bot] * case.game.seats
        match = case.match(seats=seats)
        match.advance(ticks=case.ticks)
        for game in (0, 1, 2):
            alone = case.alone(game, seats)
            alone.advance(ticks=case.ticks)
            assert alone.state_hash() == match.state_hash(game)


@on_every_game
def test_a_bot_keeps_its_period_by_each_games_own_clock(case):
    match = case.match(3, [Counter()])
    match.advance()
    match.restart(np.array([1]), [case.setups[1]], [9])
    match.advance(ticks=1)
    assert match.snapshot().memories[0]["decisions"].tolist() == [1, 1, 1]
    match.advance(ticks=3)
    memory = match.snapshot().memories[0]
    assert (memory["decisions"][1], memory["last"][1]) == (1, 0)
    assert (memory["decisions"][2], memory["last"][2]) == (2, 4)


@on_every_game
def test_ticks_played_together_or_one_by_one_give_the_same_game_and_events(case):
    together, singly = case.match(seats=case.bots), case.match(seats=case.bots)
    events = together.advance(ticks=case.ticks)
    parts = [singly.advance() for _ in range(case.ticks)]
    assert hashes(together) == hashes(singly)
    assert np.array_equal(events.table, sim.events.join_events(parts).table)


@on_every_game
def test_a_restart_starts_some_games_afresh_and_leaves_the_rest(case):
    match, untouched = case.match(seats=case.bots), case.match(seats=case.bots)
    match.advance(ticks=2)
    match.restart(np.array([4]), [case.setups[1]], [101])
    match.advance(ticks=case.ticks)
    untouched.advance(ticks=case.ticks)
    assert match.state_hash(4) == untouched.state_hash(1)
    untouched.advance(ticks=2)
    assert hashes(match)[5:] == hashes(untouched)[5:]


@on_every_game
def test_dropping_games_changes_nothing_for_those_kept(case):
    match, whole = case.match(seats=case.bots), case.match(seats=case.bots)
    match.advance(ticks=2)
    match.keep(np.array([7, 2]))
    match.advance(ticks=case.ticks)
    whole.advance(ticks=case.ticks + 2)
    assert hashes(match) == [whole.state_hash(7), whole.state_hash(2)]


@on_every_game
def test_the_time_limit_stops_a_game_on_its_tick(case):
    match = case.alone(1, time_limit=1)
    match.advance(ticks=case.game.ticks_per_second - 1)
    assert not match.is_over[0]
    match.advance(ticks=5)
    assert match.state.outcome[0] == sim.Outcome.OUT_OF_TIME
    assert match.state.tick[0] == case.game.ticks_per_second


def test_a_win_on_the_last_tick_is_a_win():
    free = THIN_ICE.match(60, ["random"], time_limit=math.inf)
    play_out(free)
    winner = int(np.flatnonzero(free.state.outcome == sim.Outcome.WON)[0])
    limited = THIN_ICE.alone(winner, ["random"], time_limit=free.state.tick[winner] / 2)
    play_out(limited)
    assert limited.state.outcome[0] == sim.Outcome.WON


def test_the_callers_actions_reach_only_its_own_seats():
    match = STEALTH.alone(1, [None, Counter(), None], caller="me")
    match.advance(np.full((4, 1), sim.Move.DOWN))
    facing_down = (match.scene()["player_facing"][1] > 0).tolist()
    assert facing_down == [True, False, True, True]
    assert match.controllers() == ["me", "Counter", "me", "me"]


@on_every_game
@pytest.mark.parametrize("spec", [first_field_policy, "support_policy:act"])
def test_a_plain_function_is_a_bot(case, spec, monkeypatch):
    module = ModuleType("support_policy")
    module.act = first_field_policy
    monkeypatch.setitem(sys.modules, module.__name__, module)
    by_bot, by_hand = case.alone(0, [spec]), case.alone(0)
    for _ in range(3):
        seen = case.game.observe(by_hand.world, by_hand.state, np.zeros((1, 1), int))[0]
        actions = np.zeros((case.game.seats, 1), int) + first_field_policy(seen)
        by_hand.advance(actions, case.game.action_repeat)
        by_bot.advance(ticks=case.game.action_repeat)
    assert by_bot.state_hash() == by_hand.state_hash()


@on_every_game
@pytest.mark.parametrize(
    ("spec", "complaint"),
    [
        ("randon", "did you mean 'random'"),
        ("no_such_module:bot", "cannot load the bot"),
        (42, "neither a bot nor a function"),
        (lambda seen: np.full(len(seen), 999), "whole numbers from 0 to"),
        (Wild(), "whole numbers from 0 to .*, not -1"),
        (Lazy(), "period of the bot Lazy must be a whole number of 1 or more"),
        (Counter, r"needs `__init__\(self, game\)`"),
        (lambda seen: 0, "expected actions of shape"),
    ],
)
def test_a_bad_bot_is_named(case, spec, complaint):
    with pytest.raises(sim.UserError, match=complaint):
        case.match(seats=[spec]).advance()


def test_each_game_has_its_own_bots():
    names = "average expert fighter first-timer novice random rush rusher sneak trained"
    assert sim.bot_names(STEALTH.game) == names.split()
    assert sim.bot_names(THIN_ICE.game) == ["random"]


def test_a_batch_takes_levels_of_one_game():
    with pytest.raises(sim.UserError, match="levels of one game"):
        sim.Match([STEALTH.levels[0], THIN_ICE.levels[0]], [sim.Setup()], [0])


def test_a_memory_keeps_its_form_when_sliced_and_must_be_made_of_arrays():
    pair = namedtuple("Pair", "left right")
    kept = sim.batch.take([pair(np.arange(3), None)], [2])
    assert (kept[0].left.tolist(), kept[0].right) == ([2], None)
    with pytest.raises(sim.UserError, match="cannot hold a value of type int"):
        sim.batch.take({"count": 3}, [0])
