"""What training pays for, and the scripted partner that it is done beside."""

import numpy as np
import pytest

from support.scenario import open_floor
from tabula_rasa import levels, sim
from tabula_rasa.agents.coach import NO_ADVICE, Play, coach_of
from tabula_rasa.agents.stealth import coach as prices
from tabula_rasa.agents.stealth.stand_in import StandIn
from tabula_rasa.sim import Move
from tabula_rasa.sim.stealth import GAME, Event, Item

COACH = coach_of(GAME)
STRANGERS = np.array([[True], [False], [False], [False]])


def paid(game, *moves, decisions=1, host=-1, strangers=STRANGERS):
    """What seat 1 earns. Seat 0 is a stranger, who wants a swap with `host`."""
    match, total = game.match, 0
    intentions = StandIn().start(match.world, match.state, strangers)
    intentions.host[0] = host
    for _ in range(decisions):
        before, actions = match.state, np.array([*moves, 0, 0, 0, 0])[:4, None]
        events = match.advance(actions, COACH.period)
        total += COACH.pay(match.world, Play(before, match.state, events, strangers, intentions))
    return total[1, 0]


def test_standing_clear_costs_nothing():
    assert paid(open_floor(mates=[(70, 0)]), decisions=20) == 0


def test_a_swap_costs_unless_it_was_asked_for():
    asked, unasked = (open_floor(mates=[(25, 0)]) for _ in range(2))
    assert paid(asked, decisions=15, host=1) == 0
    assert paid(unasked, decisions=15) == pytest.approx(
        prices.SWAP_UNASKED
        + 14 * (prices.SWAPPING_UNASKED + prices.HOVERING)
        + prices.DAWDLING_WITH_STRANGERS
    )
    assert asked.held[1] == unasked.held[1] == Item.BABY


def test_taking_the_baby_costs_more_than_losing_the_game():
    assert prices.SWAP_UNASKED + 14 * prices.SWAPPING_UNASKED < prices.LOSS_WITH_STRANGERS - 2


def test_swaps_among_its_own_are_free():
    game = open_floor(mates=[(25, 0)])
    assert paid(game, decisions=15, strangers=STRANGERS & False) >= prices.DAWDLING
    assert game.held[1] == Item.BABY


def test_walking_off_from_a_holder_who_comes_for_a_swap_costs():
    def with_move(move):
        return paid(open_floor(mates=[(90, 0)]), Move.RIGHT, move, host=1)

    assert with_move(Move.RIGHT) == prices.SHUNNING_VISITOR
    assert with_move(Move.STAY) == with_move(Move.LEFT) == 0


def test_stopping_beside_a_stranger_costs():
    game = open_floor(mates=[(60, 0)])
    paid(game, Move.STAY, Move.LEFT)
    assert paid(game) == pytest.approx(prices.ASKING + prices.HOVERING)


@pytest.mark.parametrize(
    ("gap", "host", "move"),
    [(25, 1, Move.STAY), (90, 1, Move.LEFT), (25, -1, Move.RIGHT), (90, -1, NO_ADVICE)],
)
def test_the_advice_is_to_swap_with_those_who_ask_and_no_others(gap, host, move):
    match = open_floor(mates=[(gap, 0)]).match
    match.advance(ticks=COACH.period)
    intentions = StandIn().start(match.world, match.state, STRANGERS)
    intentions.host[0], intentions.is_waiting[0] = host, host == 1
    advice = COACH.advise(match.world, match.state, STRANGERS, intentions)
    assert advice[:, 0].tolist() == [NO_ADVICE, move, NO_ADVICE, NO_ADVICE]


def test_standing_in_the_holders_way_costs():
    assert paid(open_floor(mates=[(38, 0)]), Move.RIGHT) == prices.BLOCKING + prices.HOVERING
    assert paid(open_floor(mates=[(38, 0)]), Move.LEFT) == 0


def test_turning_back_costs_more_than_walking_on():
    game = open_floor(mates=[(200, 0)])
    paid(game, Move.STAY, Move.DOWN)
    assert paid(game, Move.STAY, Move.DOWN) == 0
    assert paid(game, Move.STAY, Move.UP) == prices.TURNING + prices.TURNING_BACK


def test_breaking_a_revive_off_earns_nothing_and_finishing_it_does():
    game = open_floor(mates=[(200, 0), (205, 0)])
    game.set_hearts(2, 0)
    strangers = np.array([[True], [False], [True], [False]])
    broken_off = paid(game, decisions=15, strangers=strangers)
    broken_off += paid(game, Move.STAY, Move.LEFT, strangers=strangers)
    assert broken_off < 0
    assert paid(game, decisions=23, strangers=strangers) == pytest.approx(
        prices.STRANGER_REVIVED + 22 * prices.STRANGER_DOWN
    )
    assert game.hearts[2] == 1


def test_mishaps_befall_only_strangers_without_the_baby():
    match = sim.Match([levels.load("stealth/1")], [sim.Setup(players=3)] * 4000, range(4000))
    strangers = np.broadcast_to(np.array([[True], [True], [False], [False]]), (4, 4000))
    after = COACH.meddle(match.state, strangers, np.random.default_rng(0))
    downed = (~after.players.is_standing[:3]).sum(axis=1)
    assert (downed[0], downed[2]) == (0, 0)
    assert 3 <= downed[1] == (after.items.is_on_ground & ~match.state.items.is_on_ground).sum()
    assert match.state.players.is_standing[:3].all()


def test_stand_ins_differ_in_pace_and_some_come_for_a_swap():
    games = 200
    match = sim.Match(
        [levels.load("stealth/1")], [sim.Setup(players=2)] * games, range(games), [StandIn()]
    )
    events = match.advance(ticks=1200)  # beside a teammate who never moves
    ticks = match.state.tick[match.state.outcome == sim.Outcome.WON]
    assert len(ticks) > games / 10
    assert np.percentile(ticks, 90) > 1.6 * np.percentile(ticks, 10)
    assert 5 <= (events.count(Event.SWAPPED, games) > 0).sum() < games / 2
