"""The one exception for mistakes that a user can mend."""

from collections.abc import Iterable
from difflib import get_close_matches


class UserError(ValueError):
    """Bad input. The message is one line that names the cause and the mend."""


def unknown(what: str, name: object, choices: Iterable[str]) -> str:
    """Word the complaint about a name that is not among `choices`."""
    names = list(choices)
    close = get_close_matches(str(name).lower(), names, n=1, cutoff=0.7)
    mend = f"did you mean {close[0]!r}?" if close else f"choose from {', '.join(names)}"
    return f"unknown {what} {name!r}; {mend}"
