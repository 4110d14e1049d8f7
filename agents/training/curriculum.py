"""Which level each new game is played on: the more often it is lost, the more often."""

from collections.abc import Sequence

import numpy as np

from ...levels import SEEDS, generate, generators, load_all, shipped
from ...levels.generation import DEFAULT_GAME
from ...sim import Level, Setup, games
from ...sim.arrays import Bools, Floats, Ints
from ...sim.errors import whole_number
from ..coach import coach_of
from .settings import GENERATED_LEVELS, Settings

GENERATED, WITH_PARTNERS = "generated", "with partners"  # beside the levels' own labels
MEMORY = 0.98  # the weight that a level's results keep at each of its games
LEAST_WEIGHT = 0.03  # of a level that is always won; one that is always lost has 1 more
RECENT_GAMES = 400  # at most, behind each win rate that is shown


def with_defaults_of_its_game(settings: Settings) -> Settings:
    coach = coach_of(games[_named_levels(settings)[0][1].game])
    return Settings(**coach.defaults).replace(**settings.model_dump(exclude_unset=True))


def _named_levels(settings: Settings) -> list[tuple[str, Level]]:
    return load_all(settings.levels or shipped(DEFAULT_GAME))


class Curriculum:
    """The named levels together count for as much as the generated ones, if lost as often."""

    def __init__(self, settings: Settings) -> None:
        named = _named_levels(settings)
        self.game = games[named[0][1].game]
        self.coach = coach_of(self.game)
        count = settings.generated
        if count is None:
            count = GENERATED_LEVELS if not settings.levels and self.game.name in generators else 0
        recipes = self.coach.level_recipes
        self.levels = [level for _, level in named] + [
            generate(seed, self.game.name, **recipes[seed % len(recipes)])
            for seed in SEEDS["train"][:count]
        ]
        self.labels = [label for label, _ in named] + [GENERATED] * count
        seats = self.game.seats
        sizes = [whole_number("players", size, 1, seats) for size in settings.players]
        self.sizes = sorted(set(sizes or range(1, seats + 1)))
        self._setups = {
            size: [Setup(level, size, settings.difficulty) for level in range(len(self.levels))]
            for size in self.sizes
        }
        self._is_named = np.arange(len(self.levels)) < len(named)
        # (2, team sizes, levels): recent losses and games, of teams with no partner in them
        self.record: Floats = np.empty((2, seats + 1, len(self.levels)))
        self.forget()

    def forget(self) -> None:
        """Start again, for another policy."""
        self.record.fill(1)
        self._chances = self._weigh()
        self._results: dict[str, list[bool]] = {label: [] for label in self.labels}

    def draw(self, sizes: Ints, luck: np.random.Generator) -> Sequence[Setup]:
        levels = (self._chances[sizes] < luck.random(len(sizes))[:, None]).sum(axis=1)
        pairs = zip(sizes.tolist(), levels.tolist(), strict=True)
        return [self._setups[size][level] for size, level in pairs]

    def note(self, levels: Ints, sizes: Ints, is_mixed: Bools, is_won: Bools) -> None:
        """Take in how some games ended."""
        for level, size, mixed, won in zip(levels, sizes, is_mixed, is_won.tolist(), strict=True):
            label = WITH_PARTNERS if mixed else self.labels[level]
            self._results.setdefault(label, []).append(won)
            if not mixed:
                self.record[:, size, level] = self.record[:, size, level] * MEMORY + (not won, 1)

    def review(self) -> dict[str, float | None]:
        """Weigh the levels afresh, and give the recent win rates."""
        self._chances = self._weigh()
        for results in self._results.values():
            del results[:-RECENT_GAMES]
        return {label: sum(won) / len(won) if won else None for label, won in self._results.items()}

    def _weigh(self) -> Floats:
        """(team sizes, levels but the last), cumulative."""
        weights = LEAST_WEIGHT + self.record[0] / self.record[1]
        for group in self._is_named, ~self._is_named:
            weights[:, group] /= max(group.sum(), 1)
        totals = weights.cumsum(axis=1)
        chances: Floats = totals[:, :-1] / totals[:, -1:]
        return chances
