"""Slicing and copying of batches.

A batch is an array whose last axis is the games, or None, or a dataclass, tuple, list or dict
of batches. States and bots' memories are batches, so these functions serve every game.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import is_dataclass
from typing import Any, TypeVar

import numpy as np

from .arrays import Indices, Ints
from .errors import UserError

Batch = TypeVar("Batch")


def map_arrays(function: Callable[..., Any], first: Batch, *others: Any) -> Batch:
    """Build a batch like `first` from `function` of the matching arrays of all the batches."""
    batch: Any = first
    if isinstance(batch, np.ndarray):
        batch = function(batch, *others)
    elif isinstance(batch, dict):
        batch = {
            key: map_arrays(function, part, *[other[key] for other in others])
            for key, part in batch.items()
        }
    elif isinstance(batch, tuple | list):
        parts = [map_arrays(function, *parts) for parts in zip(batch, *others, strict=True)]
        batch = getattr(batch, "_make", type(batch))(parts)  # a named tuple stays one
    elif batch is not None:
        if not hasattr(batch, "__dataclass_fields__"):
            raise UserError(
                "a state or a bot's memory is made of arrays that end in the games axis, "
                f"and cannot hold a value of type {type(batch).__name__}"
            )
        parts = [
            map_arrays(function, getattr(batch, name), *[getattr(other, name) for other in others])
            for name in batch.__dataclass_fields__
        ]
        batch = type(batch)(*parts)
    result: Batch = batch
    return result


def take(batch: Batch, games: Indices | Sequence[int]) -> Batch:
    """A new batch of some of the games."""
    return map_arrays(lambda array: array.take(games, axis=-1), batch)


def put(batch: Batch, games: Indices, part: Batch) -> Batch:
    """A new batch with `part` in the place of some of the games."""

    def replaced(array: Ints, values: Ints) -> Ints:
        array = array.copy()
        array[..., games] = values
        return array

    return map_arrays(replaced, batch, part)


def entries(batch: Batch, who: Indices) -> Batch:
    """From (slots, games) arrays, the entries at some flat positions."""
    return map_arrays(lambda array: array.take(who), batch)


def with_entries(batch: Batch, who: Indices, part: Batch) -> Batch:
    """A new batch with `part` at some flat positions."""

    def replaced(array: Ints, values: Ints) -> Ints:
        array = array.copy()
        array.put(who, values)
        return array

    return map_arrays(replaced, batch, part)


def gather(batches: Sequence[Batch], games: Sequence[int]) -> Batch:
    """A new batch of one game from each of `batches`."""

    def stacked(*arrays: Ints) -> Ints:
        columns = np.array([array[..., game] for array, game in zip(arrays, games, strict=True)])
        return np.ascontiguousarray(np.moveaxis(columns, 0, -1))

    return map_arrays(stacked, *batches)


def working_copy(state: Batch) -> Batch:
    """A copy of a dataclass batch to change in place. Its frozen parts are shared."""
    if _is_frozen(state):
        return state
    array = np.ndarray
    parts = vars(state).values()
    return type(state)(
        *[part.copy() if type(part) is array else working_copy(part) for part in parts]
    )


def roll_back(state: Any, games: Indices, earlier: Any) -> None:
    """Set some games of a working copy, in place, to what was taken from it before."""
    for part, before in zip(vars(state).values(), vars(earlier).values(), strict=True):
        if isinstance(part, np.ndarray):
            part[..., games] = before
        elif not _is_frozen(part):
            roll_back(part, games, before)


def _is_frozen(batch: Any) -> bool:
    return bool(batch.__dataclass_params__.frozen)


def from_named_arrays(like: Batch, arrays: Mapping[str, Any]) -> Batch:
    """The inverse of `named_arrays`, from nested lists, which lose an empty array's shape."""
    stored = iter([arrays.get(name) for name in named_arrays(like)])

    def restored(model: Ints) -> Ints:
        values = next(stored)
        return np.array(values, model.dtype) if model.size else model

    return map_arrays(restored, like)


def named_arrays(batch: Any, prefix: str = "") -> dict[str, Ints]:
    """The arrays of a dataclass batch by dotted name, in the order of their fields."""
    arrays: dict[str, Ints] = {}
    for name in batch.__dataclass_fields__:
        part = getattr(batch, name)
        arrays |= (
            named_arrays(part, f"{prefix}{name}.") if is_dataclass(part) else {prefix + name: part}
        )
    return arrays
