"""What is wrong with a level, and where."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from ..sim import UserError


@dataclass(frozen=True)
class Problem:
    """One mistake. The message says what is wrong and how to mend it."""

    key: tuple[str, ...]  # the path to the entry in the level's document
    message: str
    cell: tuple[int, int] | None = None  # the tile, as x and y, if it concerns one


class LevelError(UserError):
    """A level that cannot be played. `lines` has one line for each of its `problems`."""

    def __init__(self, problems: Sequence[Problem], source: str = "level", text: str = "") -> None:
        self.problems = tuple(problems)
        self.lines = [_describe(problem, source, text) for problem in problems]
        more = f" (and {len(problems) - 1} more: see `check`)" if len(problems) > 1 else ""
        super().__init__(self.lines[0] + more)
        self._arguments = self.problems, source, text

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        return type(self), self._arguments


def _describe(problem: Problem, source: str, text: str) -> str:
    line = _line_of(problem, text.split("\n"))
    key = ".".join(part if part.isprintable() else repr(part) for part in problem.key)
    return ": ".join(filter(None, [f"{source}:{line}" if line else source, key, problem.message]))


def _line_of(problem: Problem, lines: list[str]) -> int | None:
    """Find each part of the key in turn, as a table's name or before an equals sign."""
    found = None
    for part in problem.key:
        pattern = re.compile(rf"^[^#=]*?(?<![\w-]){re.escape(part)}[\"']?\s*[.=\]]", re.IGNORECASE)
        later = range(found or 0, len(lines))
        found = next((number for number in later if pattern.match(lines[number])), found)
    if found is None:
        return None
    if problem.key == ("map",) and problem.cell:
        opening = lines[found].partition("=")[2].strip("\"' \t\r")
        rows = [n for n in range(found + (not opening), len(lines)) if lines[n].strip()]
        found = rows[min(problem.cell[1], len(rows) - 1)]
    return found + 1
