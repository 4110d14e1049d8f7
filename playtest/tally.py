"""How some games ended. Tallies add up to the same in any order."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np

from .intervals import wilson_interval
from .ledger import Ledger


@dataclass(kw_only=True)
class Tally:
    """A game that runs out of time is not won."""

    endings: Counter[tuple[str, int]] = field(default_factory=Counter)  # by outcome and second
    examples: dict[tuple[str, int], int] = field(default_factory=dict)  # each one's first episode
    ticks_of_wins: int = 0
    ledger: Ledger = field(default_factory=Ledger)  # what a watcher counted

    @staticmethod
    def of_all(tallies: "Iterable[Tally]") -> "Tally":
        whole = Tally()
        for tally in tallies:
            whole.merge(tally)
        return whole

    def add(self, episode: int, outcome: str, ticks: int, ticks_per_second: int) -> None:
        ending = outcome, round(ticks / ticks_per_second)
        self.endings[ending] += 1
        self._note_example(ending, episode)
        self.ticks_of_wins += ticks * (outcome == "won")

    def merge(self, other: "Tally") -> None:
        self.endings += other.endings
        for ending, episode in other.examples.items():
            self._note_example(ending, episode)
        self.ticks_of_wins += other.ticks_of_wins
        self.ledger += other.ledger

    @property
    def outcomes(self) -> Counter[str]:
        outcomes: Counter[str] = Counter()
        for (outcome, _), count in self.endings.items():
            outcomes[outcome] += count
        return outcomes

    @property
    def episodes(self) -> int:
        return self.endings.total()

    @property
    def wins(self) -> int:
        return self.outcomes["won"]

    @property
    def win_rate(self) -> float:
        return self.wins / self.episodes

    @property
    def win_rate_ci(self) -> tuple[float, float]:
        return wilson_interval(self.wins, self.episodes)

    @property
    def losses(self) -> dict[str, int]:
        """Games not won, by cause, the commonest first."""
        causes = sorted(self.outcomes.items(), key=lambda item: (-item[1], item[0]))
        return {cause: count for cause, count in causes if cause != "won"}

    def second_of(self, outcome: str, share: float = 0.5) -> int | None:
        """The second by which that share of the games with this outcome had ended."""
        seconds = sorted(second for ending, second in self.endings if ending == outcome)
        so_far = np.cumsum([self.endings[outcome, second] for second in seconds])
        return seconds[np.searchsorted(so_far, share * so_far[-1])] if seconds else None

    def typical(self, outcome: str) -> int | None:
        """An episode that ended so after the median time."""
        second = self.second_of(outcome)
        return None if second is None else self.examples[outcome, second]

    def _note_example(self, ending: tuple[str, int], episode: int) -> None:
        self.examples[ending] = min(episode, self.examples.get(ending, episode))
