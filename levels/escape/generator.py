"""Seeded rooms for any theme: chambers, with the key to each gate somewhere before it."""

from collections.abc import Sequence
from itertools import product
from typing import Any

from ...sim import UserError
from ...sim.errors import whole_number
from ...sim.escape import Action, Level, Theme, solver
from ...sim.escape.codes import MAX_CAPACITY
from ...sim.escape.level import Cell
from ..dice import Dice, sides_of
from . import loader
from .gates import Gate, gates_of, rescue_of, supplies, wall_of
from .reader import DEFAULT_THEME, read
from .validator import ITEM_PREFIX

MIN_SIDE, MAX_SIDE = 7, 40  # a larger room's way out is too long for the solver's budget
CHAMBER_SIDE = 5  # cells, with one wall
ATTEMPTS = 30
_CELLS_PER_GATE, _MOST_GATES = 75, 8
_CELLS_PER_HAZARD = 60
_MOST_ERRANDS = 2
_BUDGET = solver.BUDGET // 4  # a room that is harder to prove gives way to the next attempt

Chamber = tuple[int, int]  # its column and row


def generate(
    seed: int,
    *,
    theme: str = DEFAULT_THEME,
    size: int | Sequence[int] = (20, 15),
    gates: int | None = None,
) -> Level:
    """A room that the solver has solved. `gates` is the most obstacles between its chambers."""
    own, (width, height) = loader.theme(theme), sides_of(size, MIN_SIDE, MAX_SIDE)
    usual = min(max(width * height // _CELLS_PER_GATE, 1), _MOST_GATES)
    gates = whole_number("gates", usual if gates is None else gates, 0, 2 * _MOST_GATES)
    for attempt in range(ATTEMPTS):
        plan = _Plan(own, width, height, Dice(seed, f"room {attempt}"))
        level = read(plan.document(f"Room {seed}", gates))
        solution = solver.solve(level, budget=_BUDGET)
        is_a_stroll = gates and gates_of(own) and Action.PICK_UP not in solution.actions
        if solution.verdict == "solved" and not is_a_stroll:
            return level
    raise UserError(
        f"none of {ATTEMPTS} rooms of the theme {own.id} could be solved; "
        "ask for a smaller size or fewer gates"
    )


class _Plan:
    def __init__(self, theme: Theme, width: int, height: int, dice: Dice) -> None:
        self._theme, self._dice, self._size = theme, dice, (width, height)
        self._walls = _walls_along(width), _walls_along(height)
        self._cells: dict[Cell, str] = {}
        self._free: dict[Chamber, list[Cell]] = {}
        self._items = 0
        for chamber in product(range(len(self._walls[0]) - 1), range(len(self._walls[1]) - 1)):
            inside = [*product(self._span(chamber, 0), self._span(chamber, 1))]
            self._cells |= dict.fromkeys(inside, theme.about.ground)
            self._free[chamber] = dice.shuffled(inside)

    def document(self, name: str, gate_count: int) -> dict[str, Any]:
        theme, about, dice = self._theme, self._theme.about, self._dice
        order, doors = self._join_chambers()
        self._put(about.start, order[:1])
        self._put(about.exit, order[-1:])
        self._supply(supplies(theme, about.exit, theme.tiles[about.exit].needs), order[-3:])
        kinds = dice.shuffled(gates_of(theme))
        last, others = len(doors) - 1, dice.shuffled(range(len(doors) - 1))
        gated = sorted([last, *others][: gate_count * bool(kinds)])  # the last leads to the exit
        for number, door in enumerate(gated):
            gate = kinds[number % len(kinds)]
            self._cells[doors[door]] = gate.tile
            self._supply(gate, order[: door + 1])
        missions = [{"type": "escape"}]
        if not kinds:  # there would be nothing to do
            for item in dice.shuffled([*theme.items])[: min(gate_count, _MOST_ERRANDS)]:
                self._supply(Gate("", (item,)), dice.shuffled(order))
                missions.insert(0, {"type": "collect", "targetId": item})
        if (rescue := rescue_of(theme)) and dice.choice([True, False]):
            self._put(rescue.tile, order[len(order) // 2 :])
            self._supply(rescue, order)
            missions.insert(0, {"type": "rescue"})
        # One that can be defeated would tempt a player to waste what a gate needs.
        hazards = [n for n, own in theme.hazards.items() if own.zone == "self" and not own.defeat]
        for _ in range(len(self._cells) // _CELLS_PER_HAZARD * bool(hazards)):
            self._put(dice.choice(hazards), order[1:] or order)
        wall, (width, height) = wall_of(theme), self._size
        return {
            "name": name,
            "themeId": theme.id,
            "inventoryCapacity": min(max(self._items, 8), MAX_CAPACITY),
            "missions": missions,
            "grid": [[self._cells.get((x, y), wall) for x in range(width)] for y in range(height)],
        }

    def _span(self, chamber: Chamber, axis: int) -> range:
        walls = self._walls[axis]
        return range(walls[chamber[axis]] + 1, walls[chamber[axis] + 1])

    def _join_chambers(self) -> tuple[list[Chamber], list[Cell]]:
        """A winding tree. Each chamber but the first has a door from one that comes before it."""
        order, doors = [self._dice.choice([*self._free])], []
        trail = [*order]
        while trail:
            x, y = trail[-1]
            sides = (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)
            if onward := [own for own in sides if own in self._free and own not in order]:
                order.append(self._dice.choice(onward))
                doors.append(self._open_door(trail[-1], order[-1]))
                trail.append(order[-1])
            else:
                trail.pop()
        return order, doors

    def _open_door(self, first: Chamber, second: Chamber) -> Cell:
        """The cells on both sides of it stay clear."""
        axis = int(first[0] == second[0])
        across = self._walls[axis][max(first[axis], second[axis])]
        along = self._dice.choice(self._span(first, 1 - axis))
        way = [(along, across + n) if axis else (across + n, along) for n in (-1, 0, 1)]
        self._cells[way[1]] = self._theme.about.ground
        for chamber in first, second:
            self._free[chamber] = [cell for cell in self._free[chamber] if cell not in way]
        return way[1]

    def _supply(self, gate: Gate, chambers: Sequence[Chamber]) -> None:
        self._items += len(gate.items)
        for thing in (*(ITEM_PREFIX + item for item in gate.items), *gate.tiles):
            self._put(thing, chambers[-4:])

    def _put(self, thing: str, chambers: Sequence[Chamber]) -> None:
        """If they are full it is left out, and the solver will notice if that matters."""
        if roomy := [chamber for chamber in chambers if self._free[chamber]]:
            self._cells[self._free[self._dice.choice(roomy)].pop()] = thing


def _walls_along(side: int) -> list[int]:
    chambers = max(round((side - 1) / CHAMBER_SIDE), 2)
    return [round(number * (side - 1) / chambers) for number in range(chambers + 1)]
