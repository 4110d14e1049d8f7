"""Who is near whom. Few pairs ever are, so rules about two bodies run on a short list of them."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from .arrays import Bools, Indices, Ints, Points, first_in_group, points_at, which
from .geometry import dot

_COARSE_SHIFT = 4  # the first test runs on int16 places, in sixteens of units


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

    def where(self, mask: Bools) -> Self:
        """The pairs for which `mask` holds."""
        kept = which(mask)
        if len(kept) == len(mask):
            return self
        return type(self)(
            self.first[kept],
            self.second[kept],
            self.game[kept],
            self.offset.take(kept, axis=1),
            self.gap_squared[kept],
        )

    def within(self, reach: Ints) -> Bools:
        """Whether each pair is at most `reach` apart."""
        return self.gap_squared <= reach * reach

    def nearest_for(self, owners: Indices) -> Self:
        """Each owner's nearest pair; on a tie, the lowest. `owners` is first, second or game."""
        return self.where(first_in_group(owners, self.gap_squared)) if len(self) > 1 else self


_NO_INDICES = np.empty(0, np.intp)
NO_PAIRS = Pairs(_NO_INDICES, _NO_INDICES, _NO_INDICES, np.empty((2, 0), np.int32), _NO_INDICES)


def close_pairs(first: Points, second: Points, eligible: Bools, reach: Ints) -> Pairs:
    """The eligible pairs at most `reach` apart.

    `first` is (2, A, games), `second` (2, B, games), and `eligible` broadcasts to (A, B, games).
    `reach` is (games,), and at most 32,000 units, whose square fits int32.
    """
    apart = _coarse(first)[:, :, None] - _coarse(second)[:, None]
    np.abs(apart, out=apart)
    found = which((np.maximum(apart[0], apart[1]) <= _coarse(reach) + 1) & eligible)
    if not len(found):
        return NO_PAIRS
    _, slots, games = second.shape
    first_slot = found // (slots * games)
    second_index = found - first_slot * (slots * games)
    game = second_index - second_index // games * games
    first_index = first_slot * games + game
    offset = points_at(second, second_index) - points_at(first, first_index)
    pairs = Pairs(first_index, second_index, game, offset, dot(offset, offset))
    return pairs.where(pairs.within(reach[game]))


def match_up(pairs: Pairs, *, one_crowd: bool = False) -> Pairs:
    """Choose pairs, nearest first, so that no body is in two.

    With `one_crowd`, firsts and seconds are slots of the same array.
    """
    if len(pairs) < 2:
        return pairs
    bodies = np.stack([pairs.first * 2, pairs.second * 2 + (not one_crowd)])
    is_taken = np.zeros(bodies.max() + 1, np.bool_)
    is_chosen = np.zeros(len(pairs), np.bool_)
    free = np.arange(len(pairs))
    while len(free):
        best = free[first_in_group(pairs.game[free], pairs.gap_squared[free])]
        is_chosen[best] = True
        is_taken[bodies[:, best]] = True
        free = free[~is_taken[bodies[:, free]].any(axis=0)]
    return pairs.where(is_chosen)


def _coarse(units: Ints) -> Ints:
    return (units >> _COARSE_SHIFT).astype(np.int16)
