"""The stealth game's palette, and how its levels look while they are edited."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import partial

import numpy as np

from ....levels import LevelError, Problem
from ....levels.stealth.reader import unchecked
from ....sim.arrays import Ints
from ....sim.stealth import Rules
from ....sim.stealth.codes import GUN_NAMES, ROBOT_NAMES
from ....sim.stealth.level import EXIT, FLOOR, FORMAT, MAX_SIDE, START, WALL
from ...art import Art
from ...colours import BAD, MUTED, NIGHT, Colour, css, dim
from ...editor import Cell, Document, Edit, Kit, Piece, Rows, Tool, Work
from ...editor.icons import ARROW, CROSS
from .. import costumes, shapes
from . import layout, tables
from .forms import ROBOT_TITLES, Forms

WALL_COLOUR: Colour = (92, 100, 132)
FLOOR_COLOUR: Colour = (31, 34, 47)
_NO_TILE = dim(BAD, 0.4)  # a symbol that is none
_LEFT_OUT = 0.3  # the opacity of a robot that the trial does not have
_NEW_SIZE = (14, 12)

_ROBOTS = dict(zip(ROBOT_NAMES, map(costumes.robot_portrait, range(len(ROBOT_NAMES))), strict=True))
_GUNS = {gun: Art(shapes.item_at_rest(item).shapes, 21) for item, gun in enumerate(GUN_NAMES)}
_GUN_TITLES = dict(zip(GUN_NAMES, ("Goo gun", "EMP gun", "Water gun"), strict=True))
_MARKS = {START: costumes.portrait(0), EXIT: Art(shapes.EXIT.shapes, 36)}


def _swatch(colour: Colour) -> Art:
    square = 'x="-9" y="-9" width="18" height="18" rx="2"'
    return Art(f'<rect {square} fill="{css(colour)}" stroke="{css(MUTED)}"/>', 11)


class StealthKit(Kit):
    players = 2

    def __init__(self) -> None:
        self._forms = Forms()

    def blank(self) -> Document:
        width, height = _NEW_SIZE
        inner = [FLOOR * (width - 2)] * (height - 2)
        inner[0], inner[-1] = START + inner[0][1:], inner[-1][1:] + EXIT
        rows = [WALL * width, *(WALL + row + WALL for row in inner), WALL * width]
        return {"format": FORMAT, "game": "stealth", "name": "Untitled", "map": "\n".join(rows)}

    def tools(self, document: Document) -> Sequence[Tool]:
        brush = "Drag to paint {}. Shift fills a rectangle, and the right button erases"
        robot = "Click to add a {} to every table and team size. Drag one to move it"
        gun = "Click where the {} lies if nobody starts with it"
        return [
            Tool(
                "Wall",
                _swatch(WALL_COLOUR),
                "w",
                brush.format("walls"),
                partial(layout.paint, WALL),
            ),
            Tool(
                "Floor",
                _swatch(FLOOR_COLOUR),
                "f",
                brush.format("floor"),
                partial(layout.paint, FLOOR),
            ),
            Tool(
                "Move",
                ARROW,
                "v",
                "Drag a robot, a gun, the start or the exit. Click a robot for its number",
                layout.move,
                selects=True,
            ),
            *(
                Tool(
                    name.title(),
                    _MARKS[mark],
                    mark.lower(),
                    f"Click to put the {name} there",
                    partial(layout.place_mark, mark),
                )
                for mark, name in layout.MARKS.items()
            ),
            *(
                Tool(
                    kind.title(),
                    _ROBOTS[kind],
                    str(key),
                    robot.format(title.lower()),
                    partial(layout.place_robot, kind),
                )
                for key, (kind, title) in enumerate(ROBOT_TITLES.items(), 1)
            ),
            *(
                Tool(
                    title.split()[0],
                    _GUNS[name],
                    str(key),
                    gun.format(f"{name} gun"),
                    partial(layout.place_gun, name),
                )
                for key, (name, title) in enumerate(_GUN_TITLES.items(), len(ROBOT_NAMES) + 1)
            ),
            Tool(
                "Erase",
                CROSS,
                "x",
                "Drag to remove robots and walls, as the right button does",
                layout.erase,
            ),
        ]

    def ground(self, document: Document) -> Ints:
        width, height = layout.size_of(document)
        tiles = np.array(
            [row + [""] * (width - len(row)) for row in layout.rows_of(document) or [[]]]
        )
        colours = np.full((height, width, 3), _NO_TILE, np.uint8)
        colours[tiles == ""] = NIGHT
        colours[tiles == WALL] = WALL_COLOUR
        colours[np.isin(tiles, [FLOOR, START, EXIT])] = FLOOR_COLOUR
        return colours

    def pieces(self, work: Work) -> Iterator[Piece]:
        level, trial = work.document, f"for a team of {work.players} on {work.difficulty}"
        for mark, cell in layout.marks(level):
            yield Piece(cell, _MARKS[mark], f"The {layout.MARKS[mark]}")
        for gun, title in _GUN_TITLES.items():
            if gun in level["guns"]:
                yield Piece(tuple(level["guns"][gun]), _GUNS[gun], title)
        for kind, title in ROBOT_TITLES.items():
            count = tables.counts_of(level, work.difficulty, kind)[work.players - 1]
            for position, (x, y) in enumerate(level["spawns"].get(kind, ())):
                chance, number = tables.chance(count, position), str(position + 1)
                games = {0.0: "no game", 1.0: "every game"}.get(chance, f"{chance:.0%} of games")
                words = f"{title} {number}: in {games} {trial}"
                opacity = _LEFT_OUT + (1 - _LEFT_OUT) * chance
                yield Piece((x, y), _ROBOTS[kind], words, number, opacity)

    def forms(self, work: Work) -> Mapping[str, Rows]:
        forms = self._forms
        return {
            "Level": forms.level(work),
            "Robots": forms.robots(work),
            "Rules": forms.rules(work),
        }

    def properties(self, work: Work, cell: Cell) -> Rows:
        return self._forms.robot(work, cell)

    def salvage(self, document: Document, error: LevelError) -> Document:
        """Not if an entry has the wrong shape, or the level is too large to work on."""
        level = unchecked(document)
        are_numbers = all(
            type(value) in (int, float) and abs(value) < math.inf for value in level.rules.values()
        )
        spawns = sum(map(len, level.spawns.values()))
        sides = len(level.rows), *map(len, level.rows)
        if not are_numbers or max(sides) > MAX_SIDE or spawns > MAX_SIDE**2:
            raise error
        return level.document()

    def removal(self, document: Document, problem: Problem) -> Edit | None:
        part, name = problem.key[0], problem.key[-1]
        known = {"spawns": ROBOT_NAMES, "guns": GUN_NAMES, "rules": vars(Rules())}
        width, height = layout.size_of(document)
        cell = problem.cell
        is_off_map = cell and not (0 <= cell[0] < width and 0 <= cell[1] < height)
        is_of_a_kind = (part, len(problem.key)) in (("spawns", 2), ("difficulty", 3))
        if is_of_a_kind and name not in ROBOT_NAMES:
            return partial(tables.remove_kind, kind=name)
        if part == "spawns" and is_off_map:
            return partial(tables.remove_robots, is_doomed=lambda other: other == cell)
        if part in ("guns", "rules") and (name not in known[part] or is_off_map):
            return lambda level: level[part].pop(name)
        return None
