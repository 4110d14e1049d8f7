"""Makes a dwelling's enemies stronger and weaker. Their number and places stay."""

from dataclasses import replace

from ...sim.game import DEFAULT_DIFFICULTY
from ...sim.guild import Level
from ...sim.guild.level import STRENGTHS
from ..tuning.scaling import Counts, Tables

STRENGTH = "strength"  # percent of health and damage
STEP, STEPS = 1.05, 30  # from rung to rung, and the rungs to each side


class Strengths:
    def __init__(self, level: Level, base: str) -> None:
        self._level, self._own = level, level.difficulty[base]

    def counts(self, players: int, table: str | None = None) -> Counts:
        return {STRENGTH: self._level.difficulty.get(table or "", self._own)}

    def ladder(self, players: int) -> list[Counts]:
        rungs = {round(self._own * STEP**step) for step in range(-STEPS, STEPS + 1) if step}
        allowed = {min(max(rung, STRENGTHS[0]), STRENGTHS[1]) for rung in rungs}
        return [{STRENGTH: float(rung)} for rung in sorted({*allowed, self._own})]

    def level_with(self, tables: Tables, *, alone: bool = False) -> Level:
        kept = {DEFAULT_DIFFICULTY: self._own} if alone else self._level.difficulty
        new = {name: own[1][STRENGTH] if own else self._own for name, own in tables.items()}
        return replace(self._level, difficulty={**kept, **new})
