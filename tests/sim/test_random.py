import hashlib

import numpy as np
import pytest

from tabula_rasa.sim import UserError, random

MANY = np.arange(20_000)
ONE = np.array([5])
STREAMS = {
    "seeds": lambda: random.draw(MANY, 0, "test"),
    "ticks": lambda: random.draw(ONE, MANY, "test"),
    "entities": lambda: random.draw(ONE, 0, "test", MANY),
}


def plain_draw(seed, tick, purpose, entity):
    """The generator in Python's own integers, which no platform changes."""
    bits = int.from_bytes(hashlib.blake2b(purpose.encode(), digest_size=8).digest(), "little")
    bits += seed * 0x9E3779B97F4A7C15 + tick * 0xD1B54A32D192ED03 + entity * 0xAEF17502108EF2D9
    bits %= 2**64
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 % 2**64
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB % 2**64
    return (bits ^ bits >> 31) >> 1


@pytest.mark.parametrize("seed", [0, 1, 2**63 - 1])
@pytest.mark.parametrize(("tick", "entity"), [(0, 0), (2**31 - 1, 191)])
def test_a_draw_is_fixed_by_its_seed_tick_purpose_and_entity(seed, tick, entity):
    seeds = random.as_seeds([9, seed, 3])
    draws = random.draw(seeds, np.full(3, tick, np.int32), "patrol", np.full(3, entity, np.int16))
    assert draws[1] == plain_draw(seed, tick, "patrol", entity)


@pytest.mark.parametrize("across", STREAMS)
def test_successive_draws_are_even_and_unrelated(across):
    dice = random.below(STREAMS[across](), 4)
    pairs = np.bincount(dice[:-1] * 4 + dice[1:])
    assert pairs.tolist() == pytest.approx([len(dice) / 16] * 16, rel=0.12)


def test_purposes_do_not_share_their_luck():
    first, second = (random.below(random.draw(MANY, 0, purpose), 2) for purpose in "ab")
    assert (first == second).mean() == pytest.approx(0.5, abs=0.015)


def test_below_covers_its_range_and_never_reaches_the_limit():
    ends = np.array([0, 2**63 - 1])
    assert random.below(ends, 10_000).tolist() == [0, 9_999]
    assert random.below(ends, 1).tolist() == [0, 0]


@pytest.mark.parametrize(("chance", "slack"), [(0, 0), (0.3, 0.015), (1, 0)])
def test_things_happen_as_often_as_their_chance(chance, slack):
    assert random.happens(STREAMS["seeds"](), chance).mean() == pytest.approx(chance, abs=slack)


@pytest.mark.parametrize("seed", [-1, 2**63, 2**70, 1.5, "7", None, True])
def test_a_seed_that_is_not_a_whole_number_in_range_is_refused(seed):
    with pytest.raises(UserError, match="a seed is a whole number"):
        random.as_seeds([seed])
