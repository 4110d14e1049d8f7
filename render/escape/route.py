"""Where a click walks to. It goes by what the player has seen, and the game has the last word."""

from collections import deque

from ...sim.escape.level import Cell
from .moment import OFFSETS, Moment, beside


def looks_safe(moment: Moment, cell: Cell) -> bool:
    if not moment.at("seen", cell) or moment.at("danger", cell) or moment.lacks(cell):
        return False
    if moment.is_exit(cell):
        return not moment.missions_left
    if hazard := moment.dressing.hazards[moment.at("tiles", cell)]:
        is_off = moment.setting(cell, hazard.when) == 0
        return is_off or not hazard.damage or any(map(moment.carries, hazard.unless))
    return moment.tile(cell).walkable


def route(moment: Moment, goal: Cell) -> list[Cell]:
    """The cells of a shortest safe walk to the goal, or to as near it as there is one."""
    came_from, frontier = {moment.place: moment.place}, deque([moment.place])
    while frontier and goal not in came_from:
        cell = frontier.popleft()
        for side in range(1, len(OFFSETS)):
            if (onward := beside(cell, side)) not in came_from and looks_safe(moment, onward):
                came_from[onward] = cell
                if not moment.is_exit(onward):
                    frontier.append(onward)
    ends = (cell for cell in came_from if cell == goal or not moment.is_exit(cell))
    cell = min(ends, key=lambda own: abs(own[0] - goal[0]) + abs(own[1] - goal[1]), default=goal)
    cells = []
    while came_from.get(cell, cell) != cell:
        cells.append(cell)
        cell = came_from[cell]
    return cells[::-1]


def side_of(cell: Cell, start: Cell) -> int | None:
    """Which side of `start` it is on, if it is there or next to it."""
    offset = cell[0] - start[0], cell[1] - start[1]
    return OFFSETS.index(offset) if offset in OFFSETS else None
