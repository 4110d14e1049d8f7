"""What a map's own properties say of the level."""

import math
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from ...sim.game import DEFAULT_DIFFICULTY
from ...sim.guild.codes import TIERS
from ...sim.guild.level import FORMAT, STRENGTHS, USUAL_STRENGTH
from ..problems import LevelError, Problem, cut, is_plain_line

DEFAULT_TIME_LIMIT = 900.0
MAX_TIME_LIMIT = 86_400
MAX_NAME = 80  # characters
STRENGTH = "strength"


def table_of(name: str) -> str | None:
    """The difficulty table whose strength a property gives, if it gives one."""
    head, dot, table = name.partition(".")
    return None if head != STRENGTH else table.strip() if dot else DEFAULT_DIFFICULTY


def property_of(table: str) -> str:
    return STRENGTH if table == DEFAULT_DIFFICULTY else f"{STRENGTH}.{table}"


def is_name(name: object) -> bool:
    return isinstance(name, str) and len(name) <= MAX_NAME and is_plain_line(name)


def number_in(value: object) -> float:
    """NaN for what is none. A new property in Tiled is a string, so "150" is one."""
    if isinstance(value, int | float | str) and not isinstance(value, bool):
        with suppress(ValueError, OverflowError):
            return float(value)
    return math.nan


class Settings:
    """The document's `name` and `difficulty` win over the properties."""

    def __init__(self, properties: Mapping[str, Any], document: Mapping[str, Any]) -> None:
        self.problems: list[Problem] = []
        if (version := number_in(properties.get("format", FORMAT))) != FORMAT:
            mend = "upgrade tabula-rasa" if version > FORMAT else f"set it to {FORMAT}"
            message = f"this release reads maps of format {FORMAT}; {mend}"
            raise LevelError([Problem(("properties", "format"), message)])
        name = document.get("name", properties.get("name", ""))
        if not is_name(name):
            self._refuse("name", f"one line of up to {MAX_NAME} characters", name)
        self.name = str(name).strip()  # or empty
        self.tier = None
        if "tier" in properties:
            if (tier := number_in(properties["tier"])) in range(1, TIERS + 1):
                self.tier = int(tier)
            else:
                self._refuse("tier", f"a whole number from 1 to {TIERS}", properties["tier"])
        limit = properties.get("time_limit", DEFAULT_TIME_LIMIT)
        self.time_limit = self._within("time_limit", limit, "seconds", 1, MAX_TIME_LIMIT)
        tables = {table_of(key): value for key, value in properties.items()}
        tables.pop(None, None)
        self.difficulty = self._difficulty(document.get("difficulty", tables))

    def _difficulty(self, tables: object) -> dict[str, float]:
        strengths = {DEFAULT_DIFFICULTY: USUAL_STRENGTH}
        if not isinstance(tables, Mapping):
            self.problems.append(Problem(("difficulty",), 'expected such as {"classic": 100}'))
            return strengths
        for written, value in tables.items():
            table = str(written).strip().lower()
            if not (table and is_name(table)):
                self._refuse(STRENGTH, "a table's name after the dot, such as hard", written)
            strengths[table] = self._within(property_of(table), value, "percent", *STRENGTHS)
        return strengths

    def _within(self, key: str, value: object, unit: str, low: int, high: int) -> float:
        if not low <= (number := number_in(value)) <= high:
            self._refuse(key, f"{low} to {high} {unit}", value)
        return number

    def _refuse(self, key: str, wanted: str, value: object) -> None:
        message = f"expected {wanted}, not {cut(repr(value))}"
        self.problems.append(Problem(("properties", key), message))
