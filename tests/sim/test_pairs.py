from itertools import product

import numpy as np
import pytest

from tabula_rasa.sim.pairs import close_pairs, match_up

GAMES = 40
LARGEST_MAP = 64 * 96 * 30


def listed(pairs):
    """(first slot, second slot, game, squared gap) for each pair."""
    columns = pairs.first // GAMES, pairs.second // GAMES, pairs.game, pairs.gap_squared
    return [*map(tuple, np.transpose(columns).tolist())]


def crowd(seed, spread, reach, corner=0):
    generator = np.random.default_rng(seed)
    first, second = corner + generator.integers(spread, size=(2, 2, 4, GAMES), dtype=np.int32)
    eligible = generator.random((4, 4, GAMES)) < 0.8
    return first, second, eligible, generator.integers(reach + 1, size=GAMES, dtype=np.int32)


@pytest.mark.parametrize(
    ("spread", "reach", "corner"),
    [(8, 6, 12), (900, 700, -450), (900, 700, LARGEST_MAP - 900), (LARGEST_MAP, 32_000, 0)],
)
def test_close_pairs_are_exactly_the_eligible_pairs_in_reach_in_order(spread, reach, corner):
    first, second, eligible, reaches = crowd(0, spread, reach, corner)
    offsets = second[:, None].astype(np.int64) - first[:, :, None]
    gaps = (offsets**2).sum(axis=0)
    expected = [
        (a, b, game, gaps[a, b, game])
        for a, b, game in product(range(4), range(4), range(GAMES))
        if eligible[a, b, game] and gaps[a, b, game] <= int(reaches[game]) ** 2
    ]
    pairs = close_pairs(first, second, eligible, reaches)
    assert expected
    assert listed(pairs) == expected
    assert pairs.offset.T.tolist() == [
        offsets[:, a, b, game].tolist() for a, b, game, _ in expected
    ]


def test_with_nobody_eligible_there_are_no_pairs_to_choose_from():
    first, second, eligible, reach = crowd(0, 8, 20)
    pairs = close_pairs(first, second, eligible & False, reach)
    assert len(pairs) == len(pairs.nearest_for(pairs.first)) == len(match_up(pairs)) == 0


def greedy(pairs, bodies_of):
    """Take pairs nearest first, and lowest first on a tie, while their bodies are free."""
    taken, chosen = set(), []
    for pair in sorted(listed(pairs), key=lambda pair: pair[3]):
        bodies = {(body, pair[2]) for body in bodies_of(*pair[:2])}
        if not bodies & taken:
            taken |= bodies
            chosen.append(pair)
    return sorted(chosen)


def test_each_owner_gets_its_nearest_pair_and_ties_go_to_the_lower_slot():
    pairs = close_pairs(*crowd(1, 4, 6))
    assert listed(pairs.nearest_for(pairs.first)) == greedy(pairs, lambda a, b: [a])
    assert listed(pairs.nearest_for(pairs.second)) == greedy(pairs, lambda a, b: [b])


def test_matching_up_two_crowds_takes_the_nearest_first_and_nobody_twice():
    pairs = close_pairs(*crowd(2, 4, 6))
    assert listed(match_up(pairs)) == greedy(pairs, lambda a, b: [a, 4 + b])


def test_in_one_crowd_nobody_is_both_a_first_and_a_second():
    places, _, eligible, reach = crowd(3, 4, 6)
    pairs = close_pairs(places, places, eligible & ~np.tri(4, dtype=bool)[:, :, None], reach)
    assert listed(match_up(pairs, one_crowd=True)) == greedy(pairs, lambda a, b: [a, b])
