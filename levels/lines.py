"""The line of a file on which an entry is written. Keys match in any letter case."""

import json
import re
from collections.abc import Sequence
from functools import cached_property
from itertools import takewhile

MAX_LINES_SEARCHED = 10_000  # of TOML
MAX_CHARACTERS_SEARCHED = 2**21  # of JSON

_JSON_OPENING = re.compile(r"\s*(\{|/[/*]|\[\s*[{\]])")  # no TOML begins so
_HEADER = re.compile(r"\s*\[+([^\[\],#]+)\]+\s*(#|$)")
_ENTRY = re.compile(r"([^#=\[]+)=")
_GAP = re.compile(r"[\s,:]*")


def is_json(text: str) -> bool:
    return bool(_JSON_OPENING.match(text))


class TomlLines:
    def __init__(self, text: str) -> None:
        self._lines = text.split("\n", MAX_LINES_SEARCHED)[:MAX_LINES_SEARCHED]

    def of(self, key: Sequence[str], row: int | None = None) -> int | None:
        """The first that has most of the key. `row` is one of a text of several lines."""
        wanted = [part.lower() for part in key]
        depths = [_shared(wanted, path) for path in self._paths]
        if not any(depths):
            return None
        found = depths.index(max(depths))
        if row is not None:
            opening = self._lines[found].partition("=")[2].strip("\"' \t\r")
            later = range(found + (not opening), len(self._lines))
            rows = [number for number in later if self._lines[number].strip()]
            found = rows[min(row, len(rows) - 1)] if rows else found
        return found + 1

    @cached_property
    def _paths(self) -> list[list[str]]:
        table: list[str] = []
        paths = []
        for line in self._lines:
            if header := _HEADER.match(line):
                table = _parts(header[1])
            entry = _ENTRY.match(line)
            paths.append(table if header else table + _parts(entry[1]) if entry else [])
        return paths


class JsonLines:
    """For a valid text."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._known: dict[int, dict[str | int, int]] = {}

    def of(self, path: Sequence[str | int]) -> int | None:
        """Of the deepest part that is there. None in a file of one line, or a very long one."""
        text, found = self._text, None
        if len(text) > MAX_CHARACTERS_SEARCHED or "\n" not in text.strip():
            return None
        start = self._after_gap(0)
        for part in path:
            name = part.lower() if isinstance(part, str) else part
            if name not in self._entries(start):
                break
            start = found = self._entries(start)[name]
        return found and text.count("\n", 0, found) + 1

    def span(self, path: Sequence[str | int]) -> tuple[int, int]:
        """Where a value that is there begins and ends."""
        start = self._after_gap(0)
        for part in path:
            start = self._entries(start)[part]
        return start, json.JSONDecoder().raw_decode(self._text, start)[1]

    def _entries(self, start: int) -> dict[str | int, int]:
        """Where the values begin in the object or list that begins there."""
        if start not in self._known:
            text, decode = self._text, json.JSONDecoder().raw_decode
            entries = self._known[start] = {}
            at = self._after_gap(start + 1)
            while text[start] in "{[" and text[at] not in "]}":
                name: str | int = len(entries)
                if text[start] == "{":
                    written, end = decode(text, at)
                    name, at = written.strip().lower(), self._after_gap(end)
                entries[name] = at
                at = self._after_gap(decode(text, at)[1])
        return self._known[start]

    def _after_gap(self, at: int) -> int:
        gap = _GAP.match(self._text, at)
        return gap.end() if gap else at


def _shared(one: Sequence[str], other: Sequence[str]) -> int:
    """How many of their first parts are the same."""
    return sum(takewhile(bool, map(str.__eq__, one, other)))


def _parts(dotted: str) -> list[str]:
    return [part.strip(" \t\"'").lower() for part in dotted.split(".")]
