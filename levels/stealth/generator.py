"""Seeded mazes with loops, rooms and robots."""

from collections.abc import Sequence
from itertools import cycle, islice

from ...sim.errors import whole_number
from ...sim.game import DEFAULT_DIFFICULTY
from ...sim.stealth import Level
from ...sim.stealth.codes import ROBOT_NAMES
from ...sim.stealth.level import (
    DEFAULT_TIME_LIMIT,
    EXIT,
    FLOOR,
    FORMAT,
    MAX_ROBOTS,
    MAX_SIDE,
    START,
    WALL,
    Cell,
)
from ..dice import Dice, sides_of
from .floor import beside, steps_from
from .reader import read

MIN_SIDE = 8
TILES_PER_LOOP, TILES_PER_ROOM, TILES_PER_ROBOT = 40, 130, 33  # of the whole map
SHORTEST_LOOP = 8  # tiles that an opening must save
QUIET_STEPS = 7  # no robot starts nearer the team than this
SECONDS_PER_STEP = 4  # of the route, in the time limit of a long level
KIND_ORDER = [
    0,
    1,
    0,
    2,
    1,
    0,
    2,
    1,
    0,
    2,
    1,
    0,
]  # five spiders to four shock-bots to three flame-bots
TEAM_SHARES = (5, 7, 9, 12)  # twelfths of the robots, for 1 to 4 players


def generate(
    seed: int,
    *,
    size: int | Sequence[int] = 20,
    loops: int | None = None,
    robots: int | None = None,
) -> Level:
    """A level of `size` tiles, one number or (width, height).

    `loops` is the most walls to open in the maze, and `robots` how many a team of four meets.
    Both default to the map's share.
    """
    width, height = sides_of(size, MIN_SIDE, MAX_SIDE)
    area = width * height
    loops = whole_number("loops", area // TILES_PER_LOOP if loops is None else loops, 0)
    robots = min(area // TILES_PER_ROBOT, MAX_ROBOTS) if robots is None else robots
    robots = whole_number("robots", robots, 0, MAX_ROBOTS)

    inside = [(x, y) for y in range(1, height - 1) for x in range(1, width - 1)]
    floor = _carve(inside, Dice(seed, "maze"))
    _clear_rooms(floor, width, height, area // TILES_PER_ROOM, Dice(seed, "rooms"))
    _open_loops(floor, inside, loops, Dice(seed, "loops"))
    start = list(steps_from(Dice(seed, "start").choice(sorted(floor)), floor))[-1]
    steps = steps_from(start, floor)
    exit_cell = list(steps)[-1]

    marks = {**dict.fromkeys(floor, FLOOR), start: START, exit_cell: EXIT}
    rows = ["".join(marks.get((x, y), WALL) for x in range(width)) for y in range(height)]
    kinds = list(islice(cycle(KIND_ORDER), robots))
    cells = _spawn_cells(steps, robots, Dice(seed, "spawns"))
    met = [kinds[: -(-robots * share // TEAM_SHARES[-1])] for share in TEAM_SHARES]
    present = [(kind, name) for kind, name in enumerate(ROBOT_NAMES) if kind in kinds]
    return read(
        {
            "format": FORMAT,
            "game": "stealth",
            "name": f"Maze {seed}",
            "time_limit": max(DEFAULT_TIME_LIMIT, SECONDS_PER_STEP * steps[exit_cell]),
            "map": "\n".join(rows),
            "spawns": {
                name: [cell for cell, its in zip(cells, kinds, strict=True) if its == kind]
                for kind, name in present
            },
            "difficulty": {
                DEFAULT_DIFFICULTY: {
                    name: [team.count(kind) for team in met] for kind, name in present
                }
            },
        }
    )


def _carve(inside: list[Cell], dice: Dice) -> set[Cell]:
    """Dig winding corridors that touch each other nowhere, not even at a corner."""
    rock, trail = set(inside), [dice.choice(inside)]
    floor = set(trail)
    while trail:
        x, y = trail[-1]
        diggable = [
            (u, v)
            for u, v in beside((x, y))
            if (u, v) in rock and floor.isdisjoint(_ahead_and_aside(u, v, u - x, v - y))
        ]
        if diggable:
            trail.append(dice.choice(diggable))
            floor.add(trail[-1])
            rock.remove(trail[-1])
        else:
            trail.pop()
    return floor


def _ahead_and_aside(x: int, y: int, dx: int, dy: int) -> list[Cell]:
    return [
        (x + dx * ahead - dy * aside, y + dy * ahead + dx * aside)
        for ahead in (0, 1)
        for aside in (-1, 0, 1)
    ]


def _clear_rooms(floor: set[Cell], width: int, height: int, rooms: int, dice: Dice) -> None:
    """Each room is cleared round a floor tile, and so is joined to the maze."""
    for _ in range(rooms):
        x, y = dice.choice(
            [(x, y) for x, y in sorted(floor) if 1 < x < width - 2 and 1 < y < height - 2]
        )
        floor.update((x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1))


def _open_loops(floor: set[Cell], inside: list[Cell], loops: int, dice: Dice) -> None:
    """Open walls whose two sides are a long walk apart."""
    for x, y in dice.shuffled([cell for cell in inside if cell not in floor]):
        if not loops:
            return
        sides = [cell for cell in beside((x, y)) if cell in floor]
        is_thin = len(sides) == 2 and (sides[0][0] == sides[1][0] or sides[0][1] == sides[1][1])
        if is_thin and sides[1] not in steps_from(sides[0], floor, SHORTEST_LOOP + 1):
            floor.add((x, y))
            loops -= 1


def _spawn_cells(steps: dict[Cell, int], robots: int, dice: Dice) -> list[Cell]:
    """Away from the start, and apart from each other while there is room."""
    quiet = min(QUIET_STEPS, max(steps.values()))
    free = dice.shuffled([cell for cell, distance in steps.items() if distance >= quiet])
    apart: list[Cell] = []
    for x, y in free:
        if len(apart) < robots and all(abs(x - u) + abs(y - v) > 2 for u, v in apart):
            apart.append((x, y))
    return list(islice(cycle([*apart, *(cell for cell in free if cell not in apart)]), robots))
