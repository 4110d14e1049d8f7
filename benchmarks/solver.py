"""Times the escape solver on one core, and holds its verdicts against exhaustive search."""

import sys
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from aims import Row, hold_to_aims

from tabula_rasa import levels, sim
from tabula_rasa.sim.escape import solver

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from support.random_rooms import can_be_won, random_room

SECONDS = 5
LARGE_SEEDS, SMALL_SEEDS = range(10_000, 10_450), range(10_000, 13_000)  # none served to tune it


def timed(level, folder: Path) -> tuple[str, float]:
    """A solved verdict counts only with a winning replay that verifies."""
    began = time.perf_counter()
    solution = solver.solve(level)
    seconds = time.perf_counter() - began
    if solution.verdict == "solved":
        replay = sim.Replay(solver.record(level, solution, folder))
        replay.verify(level)
        assert replay.outcome == "won"
    return solution.verdict, seconds


def shipped(folder: Path) -> Iterator[Row]:
    results = {name: timed(levels.load(name), folder) for name in levels.shipped("escape")}
    slowest = max(results, key=lambda name: results[name][1])
    are_met = [verdict == "solved" and seconds < SECONDS for verdict, seconds in results.values()]
    figure = f"{sum(are_met)} of {len(results)}; {slowest} takes {results[slowest][1]:.1f} s"
    yield "Shipped rooms solved in 5 s", figure, all(are_met)


def large(folder: Path) -> Iterator[Row]:
    """A room that is not proven impossible counts as solvable. A third have 75% trees."""
    are_quick: dict[bool, list[bool]] = {False: [], True: []}
    for number, seed in enumerate(LARGE_SEEDS):
        is_dense = number >= len(LARGE_SEEDS) * 2 // 3
        verdict, seconds = timed(
            random_room(seed, 20, 15, trees=0.75 if is_dense else None), folder
        )
        if verdict != "impossible":
            are_quick[is_dense].append(verdict == "solved" and seconds < SECONDS)
    every, dense = are_quick[False] + are_quick[True], are_quick[True]
    figure = f"{sum(every)} of {len(every)}; of the densest, {sum(dense)} of {len(dense)}"
    yield "Random 20 x 15 rooms solved in 5 s", figure, sum(every) >= 0.95 * len(every)


def small(folder: Path) -> Iterator[Row]:
    verdicts: Counter[tuple[str, bool | None]] = Counter()
    for seed in SMALL_SEEDS:
        level = random_room(seed, 3 + seed % 3, 3)
        if (truth := can_be_won(level, 2000)) is not None:
            verdicts[solver.solve(level).verdict, truth] += 1
    wrong = verdicts["solved", False] + verdicts["impossible", True]
    unknown = verdicts["unknown", False] + verdicts["unknown", True]
    impossible = verdicts["impossible", False]
    figure = f"{wrong} of {verdicts.total():,} ({impossible:,} impossible, {unknown} unknown)"
    yield "Verdicts on small rooms that contradict exhaustive search", figure, not wrong


if __name__ == "__main__":
    sys.exit(hold_to_aims(__doc__, shipped, large, small))
