"""The one exception for mistakes that a user can mend, and the reading of users' arguments."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from numbers import Integral
from typing import Any, TypeGuard


class UserError(ValueError):
    """Bad input. The message is one line that names the cause and the mend."""


def unknown(what: str, name: object, choices: Iterable[str]) -> str:
    """Word the complaint about a name that is not among `choices`."""
    names = list(choices)
    close = get_close_matches(str(name).lower(), names, n=1, cutoff=0.7)
    mend = f"did you mean {close[0]!r}?" if close else f"choose from {', '.join(names)}"
    return f"unknown {what} {name!r}; {mend}"


def whole_number(name: str, value: object, low: int, high: int | None = None) -> int:
    """`value` as an int, if it is a whole number in range."""
    if isinstance(value, Integral) and not isinstance(value, bool):
        number = int(value)
        if low <= number and (high is None or number <= high):
            return number
    span = f"of {low} or more" if high is None else f"from {low} to {high}"
    raise UserError(f"{name} must be a whole number {span}, not {value!r}")


def is_list(value: object) -> TypeGuard[Sequence[Any]]:
    """Whether an argument that is one thing or several is several. A text is one."""
    return isinstance(value, Sequence) and not isinstance(value, str)
