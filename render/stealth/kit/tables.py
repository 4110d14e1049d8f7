"""Changes to a stealth level's robots and their tables.

A count of n takes the first n spawns. So counts follow every robot that comes or goes, and each
game keeps the other robots that it had.
"""

from collections.abc import Callable
from copy import deepcopy

from ....levels.problems import is_plain_line
from ....sim import UserError
from ....sim.errors import whole_number
from ....sim.game import DEFAULT_DIFFICULTY
from ....sim.stealth.codes import SEATS
from ....sim.stealth.level import MAX_ROBOTS
from ...editor import Cell, Document

_DECIMALS = 4  # of a count, as the core keeps them


def robot_at(level: Document, cell: Cell) -> tuple[str, int] | None:
    """Its kind, and its position among that kind's spawns."""
    for kind, places in level["spawns"].items():
        if list(cell) in places:
            return kind, places.index(list(cell))
    return None


def counts_of(level: Document, table: str, kind: str) -> list[float]:
    return list(level["difficulty"][table].get(kind, [0] * SEATS))


def chance(count: float, position: int) -> float:
    """That the spawn at that position is filled."""
    return min(max(count - position, 0), 1)


def add_robot(level: Document, kind: str, cell: Cell) -> None:
    """It is in every game, of every table and team size."""
    if sum(map(len, level["spawns"].values())) >= MAX_ROBOTS:
        raise UserError(f"a level can have {MAX_ROBOTS} robots at most")
    counts = {table: counts_of(level, table, kind) for table in level["difficulty"]}
    always_filled = int(min(min(own) for own in counts.values()))
    level["spawns"].setdefault(kind, []).insert(always_filled, list(cell))
    for table, own in counts.items():
        level["difficulty"][table][kind] = [round(count + 1, _DECIMALS) for count in own]


def remove_robots(level: Document, is_doomed: Callable[[Cell], bool]) -> None:
    for kind, places in [*level["spawns"].items()]:
        doomed = [position for position, (x, y) in enumerate(places) if is_doomed((x, y))]
        for position in reversed(doomed):
            del places[position]
            for table in level["difficulty"].values():
                if kind in table:
                    table[kind] = [round(n - chance(n, position), _DECIMALS) for n in table[kind]]
        if doomed and not places:
            remove_kind(level, kind)


def remove_kind(level: Document, kind: str) -> None:
    for entries in level["spawns"], *level["difficulty"].values():
        entries.pop(kind, None)


def reorder(kind: str, position: int, level: Document, number: float) -> None:
    places = level["spawns"][kind]
    places.insert(whole_number("its number", number, 1, len(places)) - 1, places.pop(position))


def set_count(table: str, kind: str, players: int, level: Document, count: float) -> None:
    spawns, counts = len(level["spawns"].get(kind, ())), counts_of(level, table, kind)
    if not 0 <= count <= spawns:
        raise UserError(f"give a count from 0 to {spawns}, or place more of that kind on the map")
    counts[players - 1] = round(count, _DECIMALS)
    level["difficulty"][table][kind] = counts


def unused_name(level: Document) -> str:
    tables = level["difficulty"]
    names = [DEFAULT_DIFFICULTY, "easy", "normal", "hard"]
    names += [f"table-{number + 2}" for number in range(len(tables))]
    return next(name for name in names if name not in tables)


def copy_table(table: str, name: str, level: Document) -> None:
    level["difficulty"][name] = deepcopy(level["difficulty"][table])


def rename_table(table: str, name: str, level: Document) -> None:
    if not (name and is_plain_line(name)):
        raise UserError("a table needs a name, such as hard")
    if name != table and name in level["difficulty"]:
        raise UserError(f"there is a table named {name} already")
    level["difficulty"] = {
        name if old == table else old: counts for old, counts in level["difficulty"].items()
    }


def remove_table(table: str, level: Document) -> None:
    del level["difficulty"][table]
