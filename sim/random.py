"""Counter-based random numbers.

A draw is a hash of what it is for, so it has no state to carry, and does not depend on other
draws, on the batch or on NumPy's generators.
"""

import hashlib
from functools import cache

import numpy as np

from .arrays import Bools, Floats, Ints, constant
from .errors import UserError, whole_number

SEED_LIMIT = 2**63  # seeds are non-negative int64

# Large odd numbers, which spread a draw's keys over 64 bits.
_SEED_STEP, _TICK_STEP, _ENTITY_STEP = (
    constant(bits, np.uint64).view(np.int64)
    for bits in (0x9E3779B97F4A7C15, 0xD1B54A32D192ED03, 0xAEF17502108EF2D9)
)
_MIXERS = [constant(bits, np.uint64) for bits in (0xBF58476D1CE4E5B9, 0x94D049BB133111EB)]
_SHIFTS = [constant(bits, np.uint64) for bits in (30, 27, 31, 1)]


def draw(seed: Ints, tick: Ints | int, purpose: str, entity: Ints | int = 0) -> Ints:
    """Uniform int64 in [0, SEED_LIMIT). The arguments broadcast; `seed` is an int64 array.

    The keys are summed, wrapping round, and scrambled by SplitMix64's finaliser.
    """
    key = seed * _SEED_STEP + _key_of(purpose) + tick * _TICK_STEP + entity * _ENTITY_STEP
    bits = key.view(np.uint64)
    bits ^= bits >> _SHIFTS[0]
    bits *= _MIXERS[0]
    bits ^= bits >> _SHIFTS[1]
    bits *= _MIXERS[1]
    bits ^= bits >> _SHIFTS[2]
    draws: Ints = (bits >> _SHIFTS[3]).view(np.int64)
    return draws


@cache
def _key_of(purpose: str) -> Ints:
    digest = hashlib.blake2b(purpose.encode(), digest_size=8).digest()
    return constant(int.from_bytes(digest, "little", signed=True), np.int64)


def below(draws: Ints, limit: Ints | int) -> Ints:
    """Turn draws into uniform integers in [0, limit)."""
    return (draws >> 32) * limit >> 31


def happens(draws: Ints, chance: Floats | float) -> Bools:
    """Turn draws into events of a given probability."""
    return (draws >> 32) < np.rint(chance * 2**31).astype(np.int64)


def checked_seed(seed: object) -> int:
    """One seed of a user's, as a Python int."""
    return whole_number("seed", seed, 0, SEED_LIMIT - 1)


def as_seeds(seeds: object) -> Ints:
    """Check users' seeds, and give them as an int64 array."""
    array = np.atleast_1d(np.asarray(seeds))
    if array.dtype.kind not in "iu" or (array < 0).any() or (array >= SEED_LIMIT).any():
        raise UserError(f"a seed is a whole number from 0 to 2**63 - 1, not {seeds!r}")
    return array.astype(np.int64)
