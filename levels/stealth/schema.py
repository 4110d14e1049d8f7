"""The shape of a stealth level's document, with pydantic's complaints put in plain words."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, StrictFloat, StrictInt, ValidationError

from ...sim.errors import unknown
from ...sim.stealth.codes import SEATS
from ...sim.stealth.level import DEFAULT_TIME_LIMIT, FORMAT
from ..problems import LevelError, Problem

_Cell = tuple[StrictInt, StrictInt]
_Count = Annotated[StrictFloat, Field(ge=0, allow_inf_nan=False)]
_Counts = Annotated[tuple[_Count, ...], Field(min_length=SEATS, max_length=SEATS)]


class Document(BaseModel):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True)

    format: StrictInt
    game: str
    name: Annotated[str, Field(min_length=1, max_length=80)]
    map: str
    time_limit: Annotated[StrictFloat, Field(gt=0, le=86_400)] = DEFAULT_TIME_LIMIT
    spawns: dict[str, tuple[_Cell, ...]] = {}
    guns: dict[str, _Cell] = {}
    difficulty: dict[str, dict[str, _Counts]] = {}
    rules: dict[str, Any] = {}


# For each top key: how many keys deep its values lie, and what they look like.
_EXPECTED = {
    "format": (1, f"format = {FORMAT}"),
    "name": (1, 'up to 80 characters in quotes, such as name = "The Vault"'),
    "map": (1, 'rows of #, ., S and E between """ and """'),
    "time_limit": (1, "seconds, above 0 and up to 86400, such as time_limit = 180"),
    "spawns": (2, "a list of [x, y] tiles for each kind, such as spider = [[5, 2], [8, 5]]"),
    "guns": (2, "one [x, y] tile for each gun, such as goo = [1, 2]"),
    "difficulty": (
        3,
        "tables such as [difficulty.classic], with four counts of 0 or more for each kind "
        "(for 1, 2, 3 and 4 players), such as spider = [1, 2, 2, 3]",
    ),
    "rules": (1, "a [rules] table, with lines such as spider_speed = 150"),
}


def validated(document: dict[str, Any]) -> Document:
    version = document.get("format")
    if isinstance(version, int) and version != FORMAT:
        mend = "upgrade tabula-rasa" if version > FORMAT else f"write format = {FORMAT}"
        message = f"this release reads format {FORMAT}, not {version}; {mend}"
        raise LevelError([Problem(("format",), message)])
    try:
        return Document.model_validate(document)
    except ValidationError as error:
        # A misspelt key comes first: it often explains a missing one.
        errors = sorted(error.errors(), key=lambda entry: entry["type"] != "extra_forbidden")
        problems = [_problem(entry["type"], entry["loc"]) for entry in errors]
        raise LevelError(list(dict.fromkeys(problems))) from None


def _problem(kind: str, location: tuple[int | str, ...]) -> Problem:
    top = str(location[0])
    if kind == "extra_forbidden":
        return Problem((top,), unknown("key", top, Document.model_fields))
    depth, expected = _EXPECTED[top]
    is_absent = kind == "missing" and len(location) == 1
    key = tuple(part for part in location[:depth] if isinstance(part, str))
    return Problem(key, f"{'missing; ' * is_absent}expected {expected}")
