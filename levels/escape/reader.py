"""Turns the web game's JSON into an escape room, or lists all that is wrong with it."""

import json
import re
from collections.abc import Iterator
from typing import Any

from ...sim import UserError
from ...sim.errors import unknown
from ...sim.escape import Level, MissionKind, Theme
from ...sim.escape.codes import MAX_CAPACITY, MAX_LIVES, MAX_MISSIONS, MAX_SIGHT, STEPS_PER_SECOND
from ...sim.escape.level import FORMAT, NO_CELL, Cell, Mission, packed
from ..problems import LevelError, Problem, cut, is_plain_line
from . import loader
from .grid import KEY, Grid, respelt, whole
from .unfinished import unfinished
from .validator import ITEM_PREFIX, MAX_WORDS, format_fault

DEFAULT_THEME = "forest"
SHORTEST_TIME_LIMIT, LONGEST_TIME_LIMIT = 180, 86_400  # seconds
_STEPS_PER_CELL = 4  # in the time limit of a large level
_NUMBERS = ("format", "lives", "inventoryCapacity", "sight", "timeLimit")
_KNOWN = (*_NUMBERS, "game", "name", "themeId", "fixedOrder", "missions", "legend", "grid")
_KINDS = {name: code for code, name in MissionKind.names().items()}
_PLACE = re.compile(r"\s*(\d{1,3})\s*,\s*(\d{1,3})\s*")


def read(given: dict[str, Any]) -> Level:
    given = {
        key: whole(value) if key in _NUMBERS else value
        for key, value in respelt(given, _KNOWN).items()
        if key not in _KNOWN or value not in (None, "")
    }
    if fault := format_fault(given.get("format", FORMAT), f'"format": {FORMAT}'):
        raise LevelError([Problem(("format",), fault)])
    theme = _theme(given.get("themeId", DEFAULT_THEME))
    grid = Grid(theme, given.get("grid"), given.pop("legend", None))
    defaults = {"format": FORMAT, "game": "escape", "name": "Untitled", "themeId": theme.id}
    defaults |= {"lives": 3, "inventoryCapacity": 8, "fixedOrder": False}
    document: dict[str, Any] = defaults | given | {"themeId": theme.id}
    problems = [*_entry_problems(document), *grid.problems]
    reading = _Missions(theme, grid, document.get("missions") or [{"type": "escape"}])
    problems += [*reading.problems, *_role_problems(theme, grid, reading.has_escape)]
    if problems:
        raise unfinished(problems, document, grid, reading.written)
    document = {key: value for key, value in document.items() if key not in ("missions", "grid")}
    document |= {"name": document["name"].strip(), "missions": reading.written, "grid": grid.cells}
    steps = _STEPS_PER_CELL * grid.tiles.size
    return Level(
        text=_as_json(document),
        theme=theme,
        name=document["name"],
        time_limit=document.get("timeLimit", max(SHORTEST_TIME_LIMIT, steps // STEPS_PER_SECOND)),
        lives=document["lives"],
        capacity=document["inventoryCapacity"],
        sight=document.get("sight", theme.about.sight),
        has_fixed_order=document["fixedOrder"],
        missions=tuple(sorted(reading.missions, key=lambda own: own.kind == MissionKind.ESCAPE)),
        start=grid.where(theme.about.start)[0],
        tiles=grid.tiles,
        items=grid.items,
        config=grid.config,
    )


def cell_named(target: str) -> Cell | None:
    """By a mission's target, such as "3,5"."""
    found = _PLACE.fullmatch(target)
    return (int(found[1]), int(found[2])) if found else None


def _as_json(document: dict[str, Any]) -> str:
    """Keys that we do not know can hold anything, as long as it can be saved again."""
    try:
        return json.dumps(document, allow_nan=False)
    except (TypeError, ValueError):
        key = next(key for key, value in document.items() if not _is_json(value))
        message = "holds what JSON cannot, such as NaN, Infinity or a date; put that in quotes"
        raise LevelError([Problem((key,), message)]) from None


def _is_json(value: object) -> bool:
    try:
        return bool(json.dumps(value, allow_nan=False))
    except (TypeError, ValueError):
        return False


def _theme(name: object) -> Theme:
    try:
        return loader.theme(str(name).strip() or DEFAULT_THEME)
    except UserError as error:
        raise LevelError([Problem(("themeId",), str(error))]) from None


def _entry_problems(document: dict[str, Any]) -> Iterator[Problem]:
    name, limit = document["name"], document.get("timeLimit", 1)
    if not (isinstance(name, str) and 0 < len(name.strip()) <= 80 and is_plain_line(name)):
        yield Problem(("name",), 'expected one line of up to 80 characters, such as "Riverbank"')
    for key, most in (
        ("lives", MAX_LIVES),
        ("inventoryCapacity", MAX_CAPACITY),
        ("sight", MAX_SIGHT),
    ):
        number = document.get(key, 1)
        if not (type(number) is int and 1 <= number <= most):
            yield Problem(
                (key,), f"expected a whole number from 1 to {most}, not {cut(repr(number))}"
            )
    if not isinstance(document["fixedOrder"], bool):
        yield Problem(("fixedOrder",), "expected true or false")
    if not (type(limit) in (int, float) and 0 < limit <= LONGEST_TIME_LIMIT):
        yield Problem(("timeLimit",), "expected seconds, above 0 and up to 86400")


def _role_problems(theme: Theme, grid: Grid, needs_exit: bool) -> Iterator[Problem]:
    for role, tile, is_needed in (
        ("start", theme.about.start, True),
        ("exit", theme.about.exit, needs_exit),
    ):
        cells = grid.where(tile)
        if is_needed and not cells:
            yield Problem(KEY, f"has no {role}; place one {tile}")
        elif len(cells) > 1:
            places = " and ".join(f"{x},{y}" for x, y in cells[:2])
            yield Problem(KEY, f"has more than one {tile}, at {places}; keep one", cells[1])


class _Missions:
    """`written` are as they are saved."""

    def __init__(self, theme: Theme, grid: Grid, given: Any) -> None:
        self._theme, self._grid = theme, grid
        self.missions: list[Mission] = []
        self.written: list[dict[str, Any]] = []
        self.problems: list[Problem] = []
        self._friends = grid.where(theme.about.friend)
        if not (isinstance(given, list) and all(isinstance(own, dict) for own in given)):
            self._note('expected a list such as [{"type": "escape"}]')
        elif len(given) > MAX_MISSIONS:
            self._note(f"there are {len(given)}; the limit is {MAX_MISSIONS}")
        else:
            for number, own in enumerate(given, start=1):
                try:
                    self.written.append(respelt(own, ("type", "targetId", "description")))
                    self.missions.append(self._mission(self.written[-1]))
                except UserError as error:
                    cause = str(error).removeprefix("level: ")
                    self._note(f"mission {number}: {cause}", number - 1)
            self._check_counts()

    @property
    def has_escape(self) -> bool:
        return any(mission.kind == MissionKind.ESCAPE for mission in self.missions)

    def _note(self, message: str, position: int | None = None) -> None:
        self.problems.append(Problem(("missions",), message, position=position))

    def _mission(self, written: dict[str, Any]) -> Mission:
        theme, about = self._theme, self._theme.about
        kind = written["type"] = str(written.get("type") or "").strip().lower()
        target, items, place = str(written.get("targetId") or "").strip(), 0, None
        match kind:
            case "collect":
                item = target.lower().removeprefix(ITEM_PREFIX)
                if not (items := theme.item_set(item)):
                    raise UserError(f"targetId: {self._no_item(target)}")
                words = f"Find the {theme.item_look(item).label.lower()}"
            case "rescue" if about.friend:
                place = self._friend(target)
                words = f"Rescue {(place and self._name_at(place)) or 'a friend'}"
            case "extinguish" if about.fire:
                words = f"Get rid of every {theme.tiles[about.fire].label.lower()}"
            case "rescue" | "extinguish":
                role = "friend" if kind == "rescue" else "fire"
                raise UserError(f"the theme {theme.id} has no {role} to {kind}; remove it")
            case "reach":
                place = self._place(target)
                words = f"Reach {place[0]},{place[1]}"
            case "escape":
                words = f"Escape by the {theme.tiles[about.exit].label.lower()}"
            case _:
                raise UserError(unknown("type", cut(kind), _KINDS))
        description = " ".join(str(written.get("description") or "").split())
        if not (len(description) <= MAX_WORDS and is_plain_line(description)):
            raise UserError(
                f"description: expected up to {MAX_WORDS} characters, and no control character"
            )
        return Mission(
            _KINDS[kind], description or words, items, packed(*place) if place else NO_CELL
        )

    def _no_item(self, target: str) -> str:
        items = self._theme.items
        return unknown("item", cut(target), items) if items else "the theme has no items"

    def _place(self, target: str) -> Cell:
        if not (found := cell_named(target)):
            raise UserError(f'targetId: expected a cell such as "3,5", not {cut(target)!r}')
        x, y = found
        if not self._grid.holds(x, y):
            corner = f"{self._grid.width - 1},{self._grid.height - 1}"
            raise UserError(f"targetId: {x},{y} is off the grid, which runs from 0,0 to {corner}")
        return x, y

    def _friend(self, target: str) -> Cell | None:
        """One is named by their cell or their name. Any other target means any friend."""
        if _PLACE.fullmatch(target):
            if (place := self._place(target)) not in self._friends:
                raise UserError(
                    f"targetId: there is no {self._theme.about.friend} at {place[0]},{place[1]}"
                )
            return place
        named = [
            own for own in self._friends if target and self._name_at(own).lower() == target.lower()
        ]
        return named[0] if len(named) == 1 else None

    def _name_at(self, place: Cell) -> str:
        return " ".join(
            str(self._grid.cells[place[1]][place[0]]["config"].get("name") or "").split()
        )

    def _check_counts(self) -> None:
        kinds = [mission.kind for mission in self.missions]
        rescues, friends = kinds.count(MissionKind.RESCUE), len(self._friends)
        if kinds.count(MissionKind.ESCAPE) > 1:
            self._note("there is more than one escape; keep one")
        if rescues > friends and not self._theme.hooks:
            tile = self._theme.about.friend
            self._note(f"{rescues} ask for a rescue, but the grid has {friends}; place a {tile}")
