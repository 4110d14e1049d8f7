"""The solver's verdict on an escape room, as the editor shows it."""

from dataclasses import replace
from typing import cast

from ..levels.verdicts import Showing, Tell, Trial, Verdict
from ..sim.escape import Level, solver
from ..sim.escape.codes import STEPS_PER_SECOND


def prove(trial: Trial, tell: Tell) -> None:
    """First whether it can be won, and then what else is to be known of it."""
    level, searching = cast(Level, trial.level), Verdict("Solving…", is_rough=True)
    tell(searching)
    solution = solver.solve(
        level, on_progress=lambda done, most: tell(replace(searching, aside=_share(done, most)))
    )
    if solution.verdict != "solved":
        is_proven = solution.verdict == "impossible"
        lines = [solution.reason] + ["There may still be one: try playing it."] * (not is_proven)
        tell(Verdict(solution.verdict.title(), lines=lines, bad=is_proven, is_final=True))
        return

    steps, way = (
        len(solution.actions),
        Showing("Watch the solution", solution.seed, solution.actions),
    )
    late = [f"That takes longer than the time limit of {level.time_limit:g} s."]
    late *= steps > level.time_limit * STEPS_PER_SECOND
    solved = Verdict("Solved", f"in {steps:,} step{'s' * (steps != 1)}", good=1, showings=[way])

    def on_progress(done: int, most: int) -> None:
        tell(replace(solved, lines=[*late, f"Looking for soft locks… {_share(done, most)}"]))

    on_progress(0, 1)
    review = solver.review(level, solution, on_progress=on_progress)
    spare = ", ".join(level.theme.items[name].label.lower() for name in review.unneeded_items)
    locks = [
        Showing(
            f"Soft lock at {lock.cell[0]},{lock.cell[1]}: {lock.words}",
            solution.seed,
            lock.actions,
            lock.cell,
        )
        for lock in review.soft_locks
    ]
    lines = late + [f"Never needed: {spare}."] * bool(spare)
    lines.append("Click a move that spoils it, to watch:" if locks else "No soft lock was found.")
    tell(replace(solved, lines=lines, showings=[way, *locks], is_final=True))


def _share(done: int, most: int) -> str:
    return f"{min(done / max(most, 1), 1):.0%}"
