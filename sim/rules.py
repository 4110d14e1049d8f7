"""Rule numbers: declared in a designer's units, checked, and converted for the core."""

from collections.abc import Callable, Mapping
from dataclasses import Field, dataclass, field, fields, replace
from numbers import Real
from typing import Any, TypeVar

from .errors import UserError, unknown

RulesT = TypeVar("RulesT")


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


def override(rules: RulesT, changes: Mapping[str, object]) -> RulesT:
    """`rules` with some numbers changed. Refuses unknown names and impossible values."""
    source: Any = rules
    units = {entry.name: _unit_of(entry) for entry in fields(source)}
    for name, value in changes.items():
        if name not in units:
            raise UserError(unknown("rule", name, units))
        unit = units[name]
        if not _fits(value, unit):
            kind = "a whole number" if unit.whole else "a number"
            raise UserError(
                f"{name} must be {kind} from {unit.low:g} to {unit.high:g} ({unit.name}), "
                f"not {value!r}"
            )
    changed: RulesT = replace(source, **changes)
    return changed


def core_numbers(rules: Any) -> list[int]:
    """Every number of `rules` in the core's units, in the order of the fields."""
    return [_unit_of(entry).to_core(getattr(rules, entry.name)) for entry in fields(rules)]


def _unit_of(entry: Field[Any]) -> Unit:
    unit: Unit = entry.metadata["unit"]
    return unit


def _fits(value: object, unit: Unit) -> bool:
    if isinstance(value, bool) or not isinstance(value, Real):
        return False
    return unit.low <= float(value) <= unit.high and (float(value).is_integer() or not unit.whole)
