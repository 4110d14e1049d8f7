"""Array types, and the few speed tricks that let rules read as rules."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Bools: TypeAlias = NDArray[np.bool_]
Floats: TypeAlias = NDArray[np.floating[Any]]
Ints: TypeAlias = NDArray[Any]  # any integer width; each field's width is set where it is made
Points: TypeAlias = Ints  # (2, ...): all the x, then all the y
Indices: TypeAlias = Ints  # flat positions in a (slots, games) array: slot * games + game


class Codes:
    """Named small integers. NumPy widens an array to 64 bits to compare it with an `IntEnum`."""

    @classmethod
    def names(cls) -> dict[int, str]:
        """Each code's name in lower case, in the order of the codes."""
        return dict(sorted((getattr(cls, key), key.lower()) for key in dir(cls) if key.isupper()))


def select(condition: Bools, if_true: Ints | int, if_false: Ints | int) -> Ints:
    """`np.where` for integers, by arithmetic, which is twice as fast on large batches."""
    chosen: Ints = (if_true - if_false) * condition + if_false
    return chosen


def which(mask: Bools) -> Indices:
    """The flat positions where `mask` is true."""
    return mask.ravel().nonzero()[0]


def some(mask: Ints) -> bool:
    """`mask.any()` at a third of its cost on one game."""
    return bool(np.count_nonzero(mask))


def points_at(points: Points, who: Indices) -> Points:
    """The (2, len(who)) points of some entities."""
    return points.reshape(2, -1).take(who, axis=1)


def put_points(points: Points, who: Indices, values: Points) -> None:
    """Set the points of some entities in place."""
    points[0].put(who, values[0])
    points[1].put(who, values[1])


def lowest(values: Ints) -> tuple[Ints, Ints]:
    """The minimum over the first axis, and its first position. `values` must fit 24 bits.

    Packing the two into one number is ten times as fast as `argmin` over a leading axis.
    """
    positions = np.arange(len(values), dtype=np.int32).reshape(-1, *[1] * (values.ndim - 1))
    packed = (values.astype(np.int32, copy=False) * 128 + positions).min(axis=0)
    return packed >> 7, packed & 127


def first_in_group(groups: Indices, costs: Ints) -> Bools:
    """Mark the cheapest entry of each group; on a tie, the earliest."""
    keys = costs.astype(np.int64) * len(costs) + np.arange(len(costs))
    best = np.empty(groups.max(initial=0) + 1, np.int64)
    best[groups] = keys
    np.minimum.at(best, groups, keys)
    is_first: Bools = best[groups] == keys
    return is_first
