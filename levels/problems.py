"""What is wrong with a level, and where."""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..sim import UserError
from .lines import JsonLines, TomlLines, is_json

MAX_DESCRIBED = 50
MAX_QUOTED = 60  # characters


@dataclass(frozen=True)
class Problem:
    """One mistake. The message says what is wrong and how to mend it."""

    key: tuple[str, ...]  # the path to the entry in the level's document
    message: str
    cell: tuple[int, int] | None = None  # the tile, as x and y, if it concerns one
    position: int | None = None  # in the entry's list, if it concerns one of those


class LevelError(UserError):
    """A level that cannot be played. `lines` describes its `problems`, one each."""

    def __init__(
        self,
        problems: Sequence[Problem],
        source: str = "level",
        text: str = "",
        position: int | None = None,
    ) -> None:
        """`position` is the level's, in a file that holds a list of them."""
        self.problems = tuple(problems)
        self.lines = [*_described(problems[:MAX_DESCRIBED], source, text, position)]
        if len(problems) > MAX_DESCRIBED:
            self.lines.append(f"{source}: and {len(problems) - MAX_DESCRIBED} more")
        super().__init__(self.lines[0] + and_more(len(problems) - 1))
        self._arguments = self.problems, source, text, position

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        return type(self), self._arguments


def and_more(count: int) -> str:
    return f" (and {count} more: see `check`)" if count else ""


def is_plain_line(text: str) -> bool:
    """Whether `text` is free of line breaks, control characters and halves of characters."""
    return not {"Cc", "Cs", "Zl", "Zp"} & set(map(unicodedata.category, set(text)))


def cut(text: str) -> str:
    """Short enough to quote in a message."""
    return text if len(text) <= MAX_QUOTED else text[:MAX_QUOTED] + "..."


def _described(
    problems: Sequence[Problem], source: str, text: str, position: int | None
) -> Iterator[str]:
    toml, json = TomlLines(text), JsonLines(text) if is_json(text) else None
    in_list = [] if position is None else [position]
    level = "" if position is None else f"level {position + 1}"
    for problem in problems:
        if json:
            within = [] if problem.position is None else [problem.position]
            line = json.of([*in_list, *problem.key, *within, *reversed(problem.cell or ())])
        else:
            row = problem.cell[1] if problem.cell and problem.key == ("map",) else None
            line = toml.of(problem.key, row)
        key = ".".join(part if part.isprintable() else repr(part) for part in map(cut, problem.key))
        place = f"{source}:{line}" if line else source
        yield ": ".join(filter(None, [place, level, key, problem.message]))
