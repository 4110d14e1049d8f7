"""A stealth level, as the core takes it. `tabula_rasa.levels` reads and checks the files."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias

import numpy as np

from ..arrays import Bools
from .codes import SEATS

Cell: TypeAlias = tuple[int, int]  # x, y in tiles from the top left
RobotTable: TypeAlias = Mapping[str, tuple[float, ...]]  # by kind: counts for 1 to 4 players

FORMAT = 1
WALL, FLOOR, START, EXIT = "#", ".", "S", "E"
DEFAULT_TIME_LIMIT = 180.0
MAX_SIDE = 64
MAX_ROBOTS = 64


@dataclass(frozen=True)
class Level:
    name: str
    rows: tuple[str, ...]
    guns: Mapping[str, Cell]
    spawns: Mapping[str, tuple[Cell, ...]]  # by robot kind; a table uses the first of each
    difficulty: Mapping[str, RobotTable]
    rules: Mapping[str, float] = field(default_factory=dict)
    time_limit: float = DEFAULT_TIME_LIMIT
    game: str = field(default="stealth", init=False)

    @property
    def walls(self) -> Bools:
        """(height, width)."""
        return np.array([[symbol == WALL for symbol in row] for row in self.rows])

    @property
    def start(self) -> Cell:
        return self._find(START)

    @property
    def exit(self) -> Cell:
        return self._find(EXIT)

    def robot_count(self, difficulty: str, kind: str, players: int) -> float:
        return self.difficulty[difficulty].get(kind, (0,) * SEATS)[players - 1]

    def document(self) -> dict[str, Any]:
        """The content of the level's file, as plain data."""
        return {
            "format": FORMAT,
            "game": self.game,
            "name": self.name,
            "time_limit": self.time_limit,
            "map": "".join(f"{row}\n" for row in self.rows),
            "spawns": {kind: [list(cell) for cell in cells] for kind, cells in self.spawns.items()},
            "guns": {gun: list(cell) for gun, cell in self.guns.items()},
            "difficulty": {
                name: {kind: list(counts) for kind, counts in table.items()}
                for name, table in self.difficulty.items()
            },
            "rules": dict(self.rules),
        }

    def _find(self, symbol: str) -> Cell:
        y, x = divmod("".join(self.rows).index(symbol), len(self.rows[0]))
        return x, y
