"""Changes to a stealth level's map and to what stands on it."""

from collections.abc import Iterable, Iterator

from ....sim import UserError
from ....sim.errors import whole_number
from ....sim.stealth.level import EXIT, FLOOR, MAX_SIDE, START, WALL
from ...editor import Cell, Document, Stroke
from . import tables

SMALLEST_SIDE = 3
MARKS = {START: "start", EXIT: "exit"}


def rows_of(level: Document) -> list[list[str]]:
    return [list(row) for row in level["map"].split("\n") if row]


def size_of(level: Document) -> Cell:
    rows = rows_of(level)
    return max(map(len, rows), default=1), max(len(rows), 1)


def marks(level: Document) -> Iterator[tuple[str, Cell]]:
    for y, row in enumerate(rows_of(level)):
        yield from ((tile, (x, y)) for x, tile in enumerate(row) if tile in MARKS)


def gun_at(level: Document, cell: Cell) -> str | None:
    return next((gun for gun, place in level["guns"].items() if tuple(place) == cell), None)


def paint(tile: str, level: Document, stroke: Stroke) -> None:
    """The start and the exit are left standing."""
    _put(level, set(stroke.cells) - {cell for _, cell in marks(level)}, tile)


def place_mark(mark: str, level: Document, stroke: Stroke) -> None:
    if any(cell == stroke.last and other != mark for other, cell in marks(level)):
        raise UserError("the start and the exit need a tile each")
    _put(level, [cell for other, cell in marks(level) if other == mark], FLOOR)
    _put(level, [stroke.last], mark)


def place_gun(gun: str, level: Document, stroke: Stroke) -> None:
    level["guns"][gun] = list(stroke.last)


def place_robot(kind: str, level: Document, stroke: Stroke) -> None:
    """A drag that begins on a robot moves that one."""
    if tables.robot_at(level, stroke.first):
        move(level, stroke)
    else:
        _check_free(level, stroke.last)
        tables.add_robot(level, kind, stroke.last)


def move(level: Document, stroke: Stroke) -> None:
    """Of the things on one tile, a robot is on top."""
    mark = next((mark for mark, cell in marks(level) if cell == stroke.first), None)
    if stroke.first == stroke.last:
        return
    if robot := tables.robot_at(level, stroke.first):
        _check_free(level, stroke.last)
        level["spawns"][robot[0]][robot[1]] = list(stroke.last)
    elif gun := gun_at(level, stroke.first):
        place_gun(gun, level, stroke)
    elif mark:
        place_mark(mark, level, stroke)


def erase(level: Document, stroke: Stroke) -> None:
    """A drag that begins on a robot takes only robots, so that one in a wall leaves no hole."""
    began_on_robot, cells = tables.robot_at(level, stroke.first), set(stroke.cells)
    tables.remove_robots(level, cells.__contains__)
    if began_on_robot:
        return
    needed = {cell for _, cell in marks(level)} | {(x, y) for x, y in level["guns"].values()}
    before = level["map"]
    paint(FLOOR, level, stroke)
    if cells <= needed and level["map"] == before:
        raise UserError("a level always has a start, an exit and three guns; move them instead")


def resize(level: Document, size: tuple[float, float], *, at_top_left: bool) -> None:
    """A wall along the moving edge moves with it. Robots that are cut off go; the rest move in."""
    width, height = (whole_number("a side", side, SMALLEST_SIDE, MAX_SIDE) for side in size)
    if at_top_left:
        _turn_round(level)
    old_marks, old_size = dict(marks(level)), size_of(level)
    rows = [row + [WALL] * (old_size[0] - len(row)) for row in rows_of(level) or [[]]]
    rows, room_down = _stretched(rows, height)
    columns, room_across = _stretched([*map(list, zip(*rows, strict=True))], width)
    _set_rows(level, zip(*columns, strict=True))

    def is_cut_off(cell: Cell) -> bool:
        return room_across <= cell[0] < old_size[0] or room_down <= cell[1] < old_size[1]

    tables.remove_robots(level, is_cut_off)
    for mark, cell in old_marks.items():
        if is_cut_off(cell):
            _put(level, [_nearest_free(level, cell)], mark)
    for gun, (x, y) in level["guns"].items():
        if is_cut_off((x, y)):
            level["guns"][gun] = list(_nearest_free(level, (x, y)))
    if at_top_left:
        _turn_round(level)


def _stretched(lines: list[list[str]], count: int) -> tuple[list[list[str]], int]:
    """`count` lines, and how many of them come before the border."""
    if count == len(lines):
        return lines, count
    border = lines[-1:] if len(lines) > 1 and set(lines[-1]) == {WALL} else []
    fresh = [FLOOR] * len(lines[0])
    for end in 0, -1:
        if all(line[end] == WALL for line in lines):
            fresh[end] = WALL
    room = count - len(border)
    return [*(lines[: len(lines) - len(border)] + [fresh] * count)[:room], *border], room


def _nearest_free(level: Document, cell: Cell) -> Cell:
    taken = [*level["guns"].values(), *(at for own in level["spawns"].values() for at in own)]
    free = [
        (x, y)
        for y, row in enumerate(rows_of(level))
        for x, tile in enumerate(row)
        if tile == FLOOR and [x, y] not in taken
    ]
    if not free:
        raise UserError("that leaves too little floor for the start, the exit and the guns")
    return min(free, key=lambda other: abs(other[0] - cell[0]) + abs(other[1] - cell[1]))


def _turn_round(level: Document) -> None:
    width, height = size_of(level)
    _set_rows(level, [(row + [WALL] * (width - len(row)))[::-1] for row in rows_of(level)[::-1]])
    for place in [*level["guns"].values(), *(at for own in level["spawns"].values() for at in own)]:
        place[:] = width - 1 - place[0], height - 1 - place[1]


def _check_free(level: Document, cell: Cell) -> None:
    if tables.robot_at(level, cell):
        raise UserError(f"{list(cell)} has a robot already")


def _put(level: Document, cells: Iterable[Cell], tile: str) -> None:
    rows = rows_of(level) or [[]]
    for x, y in cells:
        rows[y] += [WALL] * (x + 1 - len(rows[y]))  # a file's row can be too short
        rows[y][x] = tile
    _set_rows(level, rows)


def _set_rows(level: Document, rows: Iterable[Iterable[str]]) -> None:
    level["map"] = "".join(f"{''.join(row)}\n" for row in rows)
