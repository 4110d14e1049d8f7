"""Who is near whom. Few pairs ever are, so rules about two bodies run on a short list of them."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from .arrays import Bools, Indices, Ints, Points, both, first_in_group, points_at, which
from .geometry import dot

_FEW_PAIRS = 512  # up to here it is cheapest to measure them all
_MANY_GAMES = 256  # from here on it pays to leave out the games with no eligible pair


@dataclass(slots=True, eq=False)
class Pairs:
    """Pairs of bodies of the same game, ordered by first slot, then second slot, then game."""

    first: Indices
    second: Indices
    game: Indices
    offset: Points  # (2, pairs), from the first to the second
    gap_squared: Ints

    def __len__(self) -> int:
        return len(self.game)

    def where(self, mask: Bools) -> "Pairs":
        """The pairs for which `mask` holds."""
        kept = mask.nonzero()[0]
        if not len(kept):
            return NO_PAIRS
        if len(kept) == len(mask):
            return self
        return Pairs(
            self.first.take(kept),
            self.second.take(kept),
            self.game.take(kept),
            self.offset.take(kept, axis=1),
            self.gap_squared.take(kept),
        )

    def within(self, reach: Ints) -> Bools:
        """Whether each pair is at most `reach` apart."""
        reach = reach.astype(np.int64)
        return self.gap_squared <= reach * reach

    def nearest_for(self, owners: Indices) -> "Pairs":
        """Each owner's nearest pair; on a tie, the lowest. `owners` is first, second or game."""
        return self.where(first_in_group(owners, self.gap_squared)) if len(self) > 1 else self

    def renumbered(self, part: Indices, games: int) -> "Pairs":
        """Pairs that were found in `part` of a batch, as pairs of the whole batch."""
        if not len(self):
            return self
        game = part[self.game]
        first, second = (index // len(part) * games + game for index in (self.first, self.second))
        return Pairs(first, second, game, self.offset, self.gap_squared)


_NO_INDICES = np.empty(0, np.intp)
NO_PAIRS = Pairs(_NO_INDICES, _NO_INDICES, _NO_INDICES, np.empty((2, 0), np.int32), _NO_INDICES)


def close_pairs(first: Points, second: Points, eligible: Bools, reach: Ints) -> Pairs:
    """The eligible pairs at most `reach` apart.

    `first` is (2, A, games), `second` (2, B, games), and `eligible` broadcasts to (A, B, games).
    `reach` is (games,), and at most 32,000 units.
    """
    _, slots, games = second.shape
    shape = first.shape[1], slots, games
    if math.prod(shape) <= _FEW_PAIRS:
        pairs = _measure(first, second, *_every_pair(shape))
        is_close = pairs.gap_squared.reshape(shape) <= reach * reach
        return pairs.where((is_close & eligible).ravel())

    if eligible.shape[-1] >= _MANY_GAMES:
        needed = which(np.logical_or.reduce(eligible.reshape(-1, games)))
        if len(needed) * 3 < games:
            parts = [array.take(needed, axis=-1) for array in (first, second, eligible, reach)]
            return close_pairs(*parts).renumbered(needed, games)
    found = which(both(_in_box(first, second, reach), eligible))
    if not len(found):
        return NO_PAIRS
    pairs = _measure(first, second, *_indices(found, slots, games))
    return pairs.where(pairs.within(reach.take(pairs.game)))


def _in_box(first: Points, second: Points, reach: Ints) -> Bools:
    """A cheap first test, on the low 16 bits alone. It lets a few far pairs through."""
    reach = reach.astype(np.uint16)
    # Unsigned, so that one comparison tests both sides.
    apart = (first.astype(np.uint16) + reach)[:, :, None] - second.astype(np.uint16)[:, None]
    is_near = apart <= reach + reach
    in_box: Bools = is_near[0] & is_near[1]
    return in_box


def _indices(found: Indices, slots: int, games: int) -> tuple[Indices, Indices, Indices]:
    """From positions in an (A, B, games) array to each pair's first, second and game."""
    first_slot = found // (slots * games)
    second = found - first_slot * (slots * games)
    game = second - second // games * games
    return first_slot * games + game, second, game


@lru_cache(maxsize=256)
def _every_pair(shape: tuple[int, int, int]) -> tuple[Indices, Indices, Indices]:
    return _indices(np.arange(math.prod(shape)), *shape[1:])


def _measure(first: Points, second: Points, one: Indices, other: Indices, game: Indices) -> Pairs:
    offset = points_at(second, other) - points_at(first, one)
    wide = offset.astype(np.int64)
    return Pairs(one, other, game, offset, dot(wide, wide))


def match_up(pairs: Pairs, *, one_crowd: bool = False) -> Pairs:
    """Choose pairs, nearest first, so that no body is in two.

    With `one_crowd`, firsts and seconds are slots of the same array.
    """
    if len(pairs) < 2:
        return pairs
    bodies = np.array([pairs.first * 2, pairs.second * 2 + (not one_crowd)])
    is_taken = np.zeros(bodies.max() + 1, np.bool_)
    is_chosen = np.zeros(len(pairs), np.bool_)
    free = np.arange(len(pairs))
    while len(free):
        best = free[first_in_group(pairs.game[free], pairs.gap_squared[free])]
        is_chosen[best] = True
        is_taken[bodies[:, best]] = True
        free = free[~is_taken[bodies[:, free]].any(axis=0)]
    return pairs.where(is_chosen)
