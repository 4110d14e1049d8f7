"""Array types, and the few speed tricks that let rules read as rules."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Bools: TypeAlias = NDArray[np.bool_]
Floats: TypeAlias = NDArray[np.floating[Any]]
Ints: TypeAlias = NDArray[Any]  # any integer width; each field's width is set where it is made
Points: TypeAlias = Ints  # (2, ...): all the x, then all the y
Indices: TypeAlias = Ints  # flat positions in a (slots, games) array: slot * games + game

_LARGE = 512  # elements; below this, a call's overhead outweighs its work


class Codes:
    """Named small integers. NumPy widens an array to 64 bits to compare it with an `IntEnum`."""

    @classmethod
    def names(cls) -> dict[int, str]:
        """Each code's name in lower case, in the order of the codes."""
        return dict(sorted((getattr(cls, key), key.lower()) for key in dir(cls) if key.isupper()))


def constant(value: int, dtype: type = np.int32) -> Ints:
    """A number as an array. Converting a Python int is half the cost of a sum on one game."""
    return np.array(value, dtype)


_ONE = constant(1, np.uint32)
_POSITION_BITS, _POSITION_MASK = constant(7), constant(127)
_POSITIONS = np.arange(128, dtype=np.int32)


def select(condition: Bools, if_true: Ints | int, if_false: Ints | int) -> Ints:
    """`np.where` for integers. On large batches arithmetic is twice as fast."""
    if condition.size < _LARGE:
        return np.where(condition, if_true, if_false)
    chosen: Ints = (if_true - if_false) * condition + if_false
    return chosen


def which(mask: Bools) -> Indices:
    """The flat positions where `mask` is true."""
    return mask.ravel().nonzero()[0]


def some(mask: Bools) -> bool:
    """`mask.any()` at a tenth of its cost on one game."""
    return 1 in mask.tobytes()


def any_nonzero(values: Ints) -> bool:
    return bool(np.count_nonzero(values))


def flat_index(slots: Indices, games: int) -> Indices:
    """From slots, (..., games), to their positions in a (slots, games) array."""
    return slots if games == 1 else slots * games + np.arange(games)


def points_at(points: Points, who: Indices) -> Points:
    """The (2, len(who)) points of some entities."""
    return points.reshape(2, -1).take(who, axis=1)


def put_points(points: Points, who: Indices, values: Points) -> None:
    """Set the points of some entities in place."""
    flat = points.reshape(2, -1, copy=False)
    flat[0][who], flat[1][who] = values[0], values[1]


def pick(table: Ints, row: Ints, game: Indices) -> Ints:
    """`table[row, game]`. On large batches a flat gather is three times as fast."""
    if len(game) < _LARGE:
        picked: Ints = table[row, game]
    else:
        picked = table.take(row * np.intp(table.shape[1]) + game)
    return picked


def clip(values: Ints, low: Ints, high: Ints) -> Ints:
    """`values.clip`, which is the fastest way on large batches and the slowest on small ones."""
    if values.size >= 4 * _LARGE:
        return values.clip(low, high)
    clipped: Ints = np.minimum(np.maximum(values, low), high)
    return clipped


def both(mask: Bools, other: Bools) -> Bools:
    """`mask & other`, which is twenty times as slow as this if `other` is the same in all games."""
    return (mask.view(np.uint8) & other.view(np.uint8)).view(np.bool_)


def lowest(values: Ints) -> tuple[Ints, Ints]:
    """The minimum over the first axis, and its first position. `values` must fit 24 bits."""
    packed = np.minimum.reduce(_packed(values))
    return packed >> _POSITION_BITS, packed & _POSITION_MASK


def lowest_few(values: Ints, count: int) -> tuple[Ints, Ints]:
    """As `lowest`, for up to `count` in order. `values` are from 0 to below 2**24."""
    packed = _packed(values)
    if values.size < _LARGE:
        packed.sort(axis=0)
        packed = packed[:count]
    else:
        rest = packed.view(np.uint32)
        found = [np.minimum.reduce(rest)]
        for _ in range(1, min(count, len(values))):
            passed = found[-1] + _ONE
            found.append(np.minimum.reduce(rest - passed) + passed)  # the found wrap to the top
        packed = np.array(found).view(np.int32)
    return packed >> _POSITION_BITS, packed & _POSITION_MASK


def _packed(values: Ints) -> Ints:
    """Value and position in one number, whose `min` is ten times as fast as `argmin`."""
    packed: Ints = values.astype(np.int32, copy=False) << _POSITION_BITS
    packed += _POSITIONS[: len(values)].reshape(-1, *[1] * (values.ndim - 1))
    return packed


def first_in_group(groups: Indices, costs: Ints) -> Bools:
    """Mark the cheapest entry of each group; on a tie, the earliest."""
    if len(costs) < 2:
        return np.ones(len(costs), np.bool_)
    keys = costs.astype(np.int64) * len(costs) + np.arange(len(costs))
    best = np.empty(np.maximum.reduce(groups, initial=0) + 1, np.int64)
    best[groups] = keys
    np.minimum.at(best, groups, keys)
    is_first: Bools = best[groups] == keys
    return is_first


def ranks_in_group(groups: Indices, costs: Ints | None = None) -> Ints:
    """Each entry's position within its group, from 0: by cost, and then as they come."""
    order = np.argsort(groups, kind="stable") if costs is None else np.lexsort((costs, groups))
    ordered, ranks = groups.take(order), np.empty(len(groups), np.intp)
    ranks[order] = np.arange(len(groups)) - np.searchsorted(ordered, ordered)
    return ranks
