"""Where the rooms lie and which are joined: cells of a lattice, with the boss's room beyond."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce
from itertools import combinations, pairwise
from typing import TypeAlias

from ...dice import Dice
from .grids import STEPS, Box, Tile
from .homes import Style

ROOMS = 6, 7, 7, 8, 8, 9  # to choose from, less the start and the boss's
ARENA = 16  # a boss's room is this deep at least, and holds 16 x 14 tiles whatever its shape
LANE, MAZE_PITCH = 3, 5  # of a maze's passages
_PORCH = 2  # rows between the boss's room and the lattice
_DOOR = 4
_MOST_ROWS = 4  # of the lattice, so that the way to the boss stays short

Link: TypeAlias = tuple[Tile, Tile]


@dataclass(frozen=True)
class Plan:
    size: int
    cells: list[Box]  # each room's share of the map
    rooms: list[Box]  # the start, and then the dwelling rooms, with the nearer ones first
    links: list[tuple[Box, Box]]
    boss_room: Box
    approach: Box  # the corridor that leads to it
    door: Box
    exit: Box

    @property
    def bounds(self) -> Box:
        return reduce(Box.joined, self.cells)


def draw_plan(dice: Dice, style: Style, size: int) -> Plan | None:
    """None, if this throw of the dice has led nowhere."""
    depth = max(ARENA, min(style.boss_room, size // 8 * 2))
    top = 1 + depth + _PORCH
    width, height = (min(style.pitch, side) for side in ((size - 2) // 4, (size - 1 - top) // 2))
    if style.is_maze:
        width, height = width - width % MAZE_PITCH, height - height % MAZE_PITCH
    columns, rows = (size - 2) // width, min((size - 1 - top) // height, _MOST_ROWS)
    if style.is_mirrored:
        width, columns, rows = width // 2 * 2, 3, 3
        height = min(style.pitch, (size - 1 - top) // rows)
    left, spare = size // 2 - columns * width // 2, (size - 1 - top - rows * height) // 2
    if (graph := _mirrored(dice) if style.is_mirrored else _grown(dice, columns, rows)) is None:
        return None
    places, links, last = graph
    cells = {
        (x, y): Box(left + x * width, top + spare + y * height, width, height) for x, y in places
    }
    rooms = {place: _room(dice, style, cells[place], place == places[0]) for place in places}
    if style.is_mirrored:
        rooms |= {(2, y): rooms[0, y]._replace(left=rooms[0, y].left + 2 * width) for y in range(3)}

    x, y = rooms[last].middle
    breadth = depth + 2
    boss_left = max(1, min(x - breadth // 2, size - 1 - breadth))
    boss_room = Box(boss_left, 1 + spare, breadth, depth)
    inside = boss_room.middle[1]
    door = LANE if style.is_maze else _DOOR
    door_left = rooms[last].left + MAZE_PITCH if style.is_maze else x - door // 2
    turn = _turning(0 if style.is_mirrored else dice.choice(range(4)), size)
    return Plan(
        size,
        [*map(turn, cells.values())],
        [*map(turn, rooms.values())],
        [(turn(rooms[one]), turn(rooms[other])) for one, other in links],
        turn(boss_room),
        approach=turn(Box(door_left, inside, door, y - inside)),
        door=turn(Box(door_left, boss_room.top + depth, door, 1)),
        exit=turn(Box(boss_room.middle[0] - 1, inside - ARENA // 2, 2, 2)),
    )


def _grown(dice: Dice, columns: int, rows: int) -> tuple[list[Tile], list[Link], Tile] | None:
    """A way from the bottom row to the top one, side rooms off it, and then loops."""

    def free_beside(place: Tile) -> list[Tile]:
        near = [(place[0] + x, place[1] + y) for x, y in STEPS]
        return [(x, y) for x, y in near if 0 <= x < columns and 0 <= y < rows and (x, y) not in way]

    count = min(1 + dice.choice(ROOMS), columns * rows)
    length = count - dice.choice((1, 2, 3))
    way = [(dice.choice(range(columns)), rows - 1)]
    while len(way) < length and (ahead := free_beside(way[-1])):
        way.append(dice.choice(ahead))
    last, links = way[-1], [*pairwise(way)]
    if last[1] > 0 or len(way) < length:
        return None
    while len(way) < count:
        if not (sides := [(place, side) for place in way[1:] for side in free_beside(place)]):
            return None
        links.append(dice.choice(sides))
        way.insert(way.index(links[-1][0]) + 1, links[-1][1])
    loops = [
        (one, other)
        for one, other in combinations(way[1:], 2)
        if abs(one[0] - other[0]) + abs(one[1] - other[1]) == 1 and (one, other) not in links
    ]
    return (way, links + dice.shuffled(loops)[: dice.choice((1, 2))], last) if loops else None


def _mirrored(dice: Dice) -> tuple[list[Tile], list[Link], Tile]:
    """A nave, and an aisle of three rooms on either side of it."""
    places = [(1, 2), (1, 1), (0, 1), (2, 1), (0, 2), (2, 2), (0, 0), (2, 0), (1, 0)]
    links: list[Link] = [((1, 2), (1, 1))]
    for x in (0, 2):
        links += [((1, 1), (x, 1)), ((x, 1), (x, 2)), ((x, 1), (x, 0)), ((x, 0), (1, 0))]
    return places, links + [((1, 1), (1, 0))] * dice.choice((0, 1)), (1, 0)


def _room(dice: Dice, style: Style, cell: Box, is_start: bool) -> Box:
    least, most = (8, 10) if is_start else style.sides
    step = MAZE_PITCH if style.is_maze else 2 if style.is_mirrored else 1
    space = cell.grown(-1 if style.is_maze else -2)
    width, height = (
        min(dice.choice(range(least, most + 1, step)), side) for side in (space.width, space.height)
    )
    if style.is_mirrored:
        return Box.around(space.middle, width, height)
    x, y = (
        dice.choice(range(0, slack + 1, step))
        for slack in (space.width - width, space.height - height)
    )
    return Box(space.left + x, space.top + y, width, height)


def _turning(quarters: int, size: int) -> Callable[[Box], Box]:
    def turn(box: Box) -> Box:
        for _ in range(quarters):
            box = Box(size - box.top - box.height, box.left, box.height, box.width)
        return box

    return turn
