"""Turns a document into a stealth level, or lists all that is wrong with it."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ...sim import UserError
from ...sim.errors import unknown
from ...sim.game import DEFAULT_DIFFICULTY
from ...sim.rules import check
from ...sim.stealth import Level, Rules
from ...sim.stealth.codes import GUN_NAMES, ROBOT_NAMES, SEATS
from ...sim.stealth.level import EXIT, FLOOR, MAX_ROBOTS, MAX_SIDE, START, WALL, Cell
from ..problems import LevelError, Problem, is_plain_line
from .floor import floor_of, steps_from
from .schema import validated


def read(document: dict[str, Any]) -> Level:
    level = unchecked(document)
    problems = list(_map_problems(level.rows))
    if not problems:  # places mean nothing on a broken map
        reachable = _reachable(level)
        level = _with_every_gun(level, reachable)
        problems += _place_problems(level, set(reachable))
    problems += _name_problems(level)
    if document.get("difficulty"):
        problems += _table_problems(level)
    problems += _rule_problems(level)
    if problems:
        raise LevelError(problems)
    return level


def unchecked(document: dict[str, Any]) -> Level:
    """A level whose entries have the right shape, and which may not be playable."""
    given = validated(document)
    rows = tuple(row.strip() for row in given.map.split("\n") if row.strip())
    every_spawn = {kind: (float(len(cells)),) * SEATS for kind, cells in given.spawns.items()}
    return Level(
        name=given.name,
        rows=tuple(row.replace("s", START).replace("e", EXIT) for row in rows),
        guns=given.guns,
        spawns=given.spawns,
        difficulty=given.difficulty or {DEFAULT_DIFFICULTY: every_spawn},
        rules=given.rules,
        time_limit=given.time_limit,
    )


def _map_problems(rows: tuple[str, ...]) -> Iterator[Problem]:
    key = ("map",)
    widths = [len(row) for row in rows]
    if max(len(rows), *widths, 0) > MAX_SIDE:
        size = f"{max(widths)} x {len(rows)}"
        yield Problem(key, f"is {size} tiles; the limit is {MAX_SIDE} x {MAX_SIDE}")
        return
    usual = max(widths, key=widths.count, default=0)
    for y, row in enumerate(rows):
        strange = [x for x, symbol in enumerate(row) if symbol not in (WALL, FLOOR, START, EXIT)]
        if strange:
            x = strange[0]
            legend = f"{WALL} wall, {FLOOR} floor, {START} start or {EXIT} exit"
            yield Problem(key, f"{row[x]!r} at [{x}, {y}] is no tile; use {legend}", (x, y))
        elif len(row) != usual:
            message = f"row {y} has {len(row)} tiles and the others {usual}; make them equal"
            yield Problem(key, message, (min(len(row), usual) - 1, y))
    for mark, meaning in ((START, "start"), (EXIT, "exit")):
        cells = [(x, y) for y, row in enumerate(rows) for x, tile in enumerate(row) if tile == mark]
        if not cells:
            yield Problem(key, f"has no {meaning}; mark one tile {mark}")
        elif len(cells) > 1:
            places = " and ".join(str(list(cell)) for cell in cells[:2])
            yield Problem(key, f"has more than one {meaning}, at {places}; keep one", cells[1])


def _reachable(level: Level) -> list[Cell]:
    """The floor tiles that the team can walk to, nearest first."""
    return list(steps_from(level.start, floor_of(level.rows)))


def _with_every_gun(level: Level, reachable: list[Cell]) -> Level:
    """Guns that the file leaves out take the free tiles nearest the start."""
    taken = {level.start, level.exit, *level.guns.values()}
    free = (cell for cell in reachable if cell not in taken)
    missing = [gun for gun in GUN_NAMES if gun not in level.guns]
    return replace(level, guns={**level.guns, **dict(zip(missing, free, strict=False))})


def _place_problems(level: Level, reachable: set[Cell]) -> Iterator[Problem]:
    if level.exit not in reachable:
        ends = f"from the start at {list(level.start)} to the exit at {list(level.exit)}"
        yield Problem(("map",), f"there is no route {ends}; open a wall between them", level.exit)
    elif any(gun not in level.guns for gun in GUN_NAMES):
        yield Problem(("map",), "needs three floor tiles for the guns, besides start and exit")

    height, width = len(level.rows), len(level.rows[0])
    places = [(("guns", gun), cell) for gun, cell in level.guns.items()]
    places += [(("spawns", kind), cell) for kind, cells in level.spawns.items() for cell in cells]
    for key, (x, y) in places[: len(GUN_NAMES) + MAX_ROBOTS + 1]:
        if not (0 <= x < width and 0 <= y < height):
            fault = f"is off the map, which runs from [0, 0] to [{width - 1}, {height - 1}]"
        elif level.rows[y][x] == WALL:
            fault = "is in a wall; move it to a floor tile (x and y count from 0 at the top left)"
        elif (x, y) not in reachable and level.exit in reachable:
            fault = "is walled off from the start; move it or open a wall"
        elif key[0] == "spawns" and (x, y) == level.start:
            fault = "is the team's start; move it to another floor tile"
        elif key[0] == "guns" and list(level.guns.values()).count((x, y)) > 1:
            fault = "holds another gun too; give each a tile of its own"
        else:
            continue
        yield Problem(key, f"[{x}, {y}] {fault}", (x, y))


def _name_problems(level: Level) -> Iterator[Problem]:
    if not is_plain_line(level.name):
        yield Problem(("name",), "holds a line break or control character; remove it")
    for gun in level.guns:
        if gun not in GUN_NAMES:
            yield Problem(("guns", gun), unknown("gun", gun, GUN_NAMES))
    for kind in level.spawns:
        if kind not in ROBOT_NAMES:
            yield Problem(("spawns", kind), unknown("robot", kind, ROBOT_NAMES))
    spawns = sum(map(len, level.spawns.values()))
    if spawns > MAX_ROBOTS:
        yield Problem(("spawns",), f"lists {spawns} robots; the limit is {MAX_ROBOTS}")


def _table_problems(level: Level) -> Iterator[Problem]:
    if DEFAULT_DIFFICULTY not in level.difficulty:
        message = f"has no table named {DEFAULT_DIFFICULTY}, the default; add or rename one"
        yield Problem(("difficulty",), message)
    for name, table in level.difficulty.items():
        if not is_plain_line(name):
            yield Problem(("difficulty", name), "holds a control character; remove it")
        for kind, counts in table.items():
            key, spawns = ("difficulty", name, kind), len(level.spawns.get(kind, ()))
            if kind not in ROBOT_NAMES:
                yield Problem(key, unknown("robot", kind, ROBOT_NAMES))
            elif math.ceil(max(counts)) > spawns:
                players = counts.index(max(counts)) + 1
                yield Problem(
                    key,
                    f"asks for {max(counts):g} for a team of {players}, but spawns.{kind} lists "
                    f"{spawns}; add spawns or lower the count",
                )


def _rule_problems(level: Level) -> Iterator[Problem]:
    for name, value in level.rules.items():
        try:
            check(Rules, {name: value})
        except UserError as error:
            yield Problem(("rules", name), str(error))
