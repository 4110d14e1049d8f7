"""What is chosen before a game: the level or the run, the difficulty and the team."""

import secrets
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from ..levels import endless, ladders, load
from ..sim import AnyGame, Level, Scene, Setup, UserError
from ..sim.errors import unknown
from ..sim.game import DEFAULT_DIFFICULTY, difficulties_of
from ..sim.random import SEED_LIMIT, checked_seed
from .team import Team, neighbour

_RUN_SEEDS = 100_000  # of a run that is not given one: short enough to tell a friend


class Shelf(Sequence[Level]):
    """Levels of one game, or their shipped names, each of which is read when first wanted."""

    def __init__(self, game: str, levels: Sequence[Level | str]) -> None:
        self.game, self._levels = game, [*levels]

    def __len__(self) -> int:
        return len(self._levels)

    def __getitem__(self, position: Any) -> Any:
        self[position] = level = load(self._levels[position])
        return level

    def __setitem__(self, position: int, level: Level) -> None:
        self._levels[position] = level


class Lobby:
    """The choices as they stand. Any that it holds can be played."""

    def __init__(
        self,
        levels: Sequence[Level],
        team: Team,
        *,
        start: int | None,
        difficulty: str,
        seed: int | None = None,
        title: str | None = None,
        is_endless: bool = False,
    ) -> None:
        if start is not None and start not in range(len(levels)):
            raise UserError(f"start must be from 0 to {len(levels) - 1}, not {start!r}")
        self.levels = levels if isinstance(levels, Shelf) else Shelf(team.game.name, levels)
        self.team, self.title = team, title
        self.position = _opening_position(levels, start, difficulty)
        self.seed = None if seed is None else checked_seed(seed)
        self.run_seed = secrets.randbelow(_RUN_SEEDS) if self.seed is None else self.seed
        self.is_endless = is_endless
        if is_endless:
            endless(self.run_seed, 1, team.game.name)
        self.wanted_difficulty = difficulty
        self._opening = lru_cache(maxsize=8)(self._new_opening)

    @property
    def has_endless(self) -> bool:
        return self.team.game.name in ladders

    @property
    def level(self) -> Level:
        level: Level = self.levels[self.position]
        return level

    @property
    def difficulties(self) -> list[str]:
        return difficulties_of(self.level)

    @property
    def setup(self) -> Setup:
        """With the difficulty that was asked for, wherever a level has it."""
        offered = self.difficulties
        preferred = (self.wanted_difficulty, DEFAULT_DIFFICULTY, *offered)
        return Setup(0, self.team.players, next(name for name in preferred if name in offered))

    def stage_name(self, position: int) -> str:
        """By which a win is kept. It outlasts a change to the level's map."""
        level, title = self.levels[position], self.title or self.team.painter.title
        return f"{level.game}/{title}/{position + 1}/{level.name}"

    def replace_level(self, level: Level) -> None:
        self.levels[self.position] = level
        self._opening.cache_clear()

    def turn_mode(self, step: int) -> None:
        self.is_endless = not self.is_endless

    def turn_level(self, step: int) -> None:
        self.position = (self.position + step) % len(self.levels)

    def turn_run(self, step: int) -> None:
        self.run_seed = (self.run_seed + step) % SEED_LIMIT if self.run_seed or step > 0 else 0

    def turn_difficulty(self, step: int) -> None:
        self.wanted_difficulty = neighbour(self.difficulties, self.setup.difficulty, step)

    def preview(self) -> Scene:
        """How the chosen game might open."""
        if self.is_endless:
            return self._opening(None, self.run_seed, self.team.players, DEFAULT_DIFFICULTY)
        return self._opening(self.position, 0, self.team.players, self.setup.difficulty)

    def _new_opening(self, position: int | None, run: int, players: int, difficulty: str) -> Scene:
        game: AnyGame = self.team.game
        level = endless(run, 1, game.name) if position is None else self.levels[position]
        world: Any = game.build([level])
        return game.scene(
            world, game.reset(world, [Setup(0, players, difficulty)], [self.seed or 0])
        )


def game_of(levels: Sequence[Level]) -> str:
    if isinstance(levels, Shelf):
        return levels.game
    names = sorted({level.game for level in levels})
    if len(names) != 1:
        raise UserError(f"play needs levels of one game, not of {', '.join(names) or 'none'}")
    return names[0]


def _opening_position(levels: Sequence[Level], start: int | None, difficulty: str) -> int:
    """`start`, or else the first level that has the difficulty."""
    positions = range(len(levels)) if start is None else [start]
    offered = {position: difficulties_of(levels[position]) for position in positions}
    for position, names in offered.items():
        if difficulty in names:
            return position
    choices = dict.fromkeys(name for names in offered.values() for name in names)
    raise UserError(unknown("difficulty", difficulty, choices))
