"""Counter-based random numbers.

A draw is a hash of what it is for, so it has no state to carry, and does not depend on other
draws, on the batch or on NumPy's generators.
"""

import zlib

import numpy as np

from .arrays import Bools, Ints
from .errors import UserError

SEED_LIMIT = 2**63  # seeds are non-negative int64

_GOLDEN = np.uint64(0x9E3779B97F4A7C15)
_MIXERS = np.uint64(0xBF58476D1CE4E5B9), np.uint64(0x94D049BB133111EB)  # SplitMix64's constants
_SHIFTS = np.uint64(30), np.uint64(27), np.uint64(31)


def _mix(bits: Ints) -> Ints:
    bits = (bits ^ (bits >> _SHIFTS[0])) * _MIXERS[0]
    bits = (bits ^ (bits >> _SHIFTS[1])) * _MIXERS[1]
    mixed: Ints = bits ^ (bits >> _SHIFTS[2])
    return mixed


def draw(seed: Ints, tick: Ints | int, purpose: str, entity: Ints | int = 0) -> Ints:
    """Uniform int64 in [0, SEED_LIMIT). The arguments broadcast; `seed` is an int64 array."""
    stream = _mix(seed.view(np.uint64) * _GOLDEN + np.uint64(zlib.crc32(purpose.encode())))
    counter = np.atleast_1d(np.asarray(tick, np.int64) * 2**24 + entity).view(np.uint64)
    return (_mix(stream + counter * _GOLDEN) >> np.uint64(1)).view(np.int64)


def below(draws: Ints, limit: Ints | int) -> Ints:
    """Turn draws into uniform integers in [0, limit)."""
    return (draws >> 32) * limit >> 31


def happens(draws: Ints, chance: float) -> Bools:
    """Turn draws into events of a given probability."""
    return (draws >> 32) < round(chance * 2**31)


def as_seeds(seeds: object) -> Ints:
    """Check users' seeds, and give them as an int64 array."""
    array = np.atleast_1d(np.asarray(seeds))
    if array.dtype.kind not in "iu" or (array < 0).any() or (array >= SEED_LIMIT).any():
        raise UserError(f"a seed is a whole number from 0 to 2**63 - 1, not {seeds!r}")
    return array.astype(np.int64)
