"""Rule numbers: declared in a designer's units, checked, and converted for the core."""

import reprlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from functools import cache, lru_cache
from numbers import Real
from typing import Any

from .errors import UserError, unknown


@dataclass(frozen=True)
class Unit:
    """A kind of quantity. Its bounds keep the core's integers from overflowing."""

    name: str
    low: float
    high: float
    to_core: Callable[[float], int] = round
    whole: bool = True


def rule(default: float, unit: Unit) -> Any:
    """Declare a field of a game's `Rules`."""
    return field(default=default, metadata={"unit": unit})


def check(rules: type, changes: Mapping[str, object]) -> None:
    """Refuse unknown names and impossible values for a game's `Rules` class."""
    units = _units(rules)
    for name, value in changes.items():
        if name not in units:
            raise UserError(unknown("rule", name, units))
        unit = units[name]
        if not _fits(value, unit):
            kind = "a whole number" if unit.whole else "a number"
            raise UserError(
                f"{name} must be {kind} from {unit.low:g} to {unit.high:g} ({unit.name}), "
                f"not {reprlib.repr(value)}"
            )


def core_numbers(rules: type, changes: Mapping[str, float]) -> tuple[int, ...]:
    """Every number of a `Rules` class, after `changes`, in the core's units and in order."""
    check(rules, changes)
    return _converted(rules, tuple(changes.items()))


@lru_cache(maxsize=1024)
def _converted(rules: type, changes: tuple[tuple[str, float], ...]) -> tuple[int, ...]:
    values = vars(rules(**dict(changes)))
    return tuple(unit.to_core(values[name]) for name, unit in _units(rules).items())


@cache
def _units(rules: Any) -> dict[str, Unit]:
    return {entry.name: entry.metadata["unit"] for entry in fields(rules)}


def _fits(value: Any, unit: Unit) -> bool:
    if isinstance(value, bool) or not isinstance(value, Real):
        return False
    return not value < unit.low and value <= unit.high and (value % 1 == 0 or not unit.whole)
