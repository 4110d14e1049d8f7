"""What is wrong with a level, and where."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from ..sim import UserError

MAX_DESCRIBED = 50
MAX_LINES_SEARCHED = 10_000  # for the line numbers of problems


@dataclass(frozen=True)
class Problem:
    """One mistake. The message says what is wrong and how to mend it."""

    key: tuple[str, ...]  # the path to the entry in the level's document
    message: str
    cell: tuple[int, int] | None = None  # the tile, as x and y, if it concerns one


class LevelError(UserError):
    """A level that cannot be played. `lines` describes its `problems`, one each."""

    def __init__(self, problems: Sequence[Problem], source: str = "level", text: str = "") -> None:
        self.problems = tuple(problems)
        lines = text.split("\n", MAX_LINES_SEARCHED)[:MAX_LINES_SEARCHED]
        self.lines = [_describe(problem, source, lines) for problem in problems[:MAX_DESCRIBED]]
        if len(problems) > MAX_DESCRIBED:
            self.lines.append(f"{source}: and {len(problems) - MAX_DESCRIBED} more")
        more = f" (and {len(problems) - 1} more: see `check`)" if len(problems) > 1 else ""
        super().__init__(self.lines[0] + more)
        self._arguments = self.problems, source, text

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        return type(self), self._arguments


def is_plain_line(text: str) -> bool:
    """Whether `text` is free of line breaks and control characters."""
    return not {"Cc", "Zl", "Zp"} & set(map(unicodedata.category, text))


def _describe(problem: Problem, source: str, lines: list[str]) -> str:
    line = _line_of(problem, lines)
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
        found = rows[min(problem.cell[1], len(rows) - 1)] if rows else found
    return found + 1
