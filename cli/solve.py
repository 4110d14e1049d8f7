"""`tabula-rasa solve`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from .options import AsJson, level_files
from .output import progress, say

if TYPE_CHECKING:
    from ..sim.escape import Level
    from ..sim.escape.solver import Solution


def solve(
    levels: Annotated[
        list[str], typer.Argument(metavar="LEVEL...", help="Shipped names, files or folders.")
    ],
    seed: Annotated[int, typer.Option(metavar="S", min=0, help="For a theme with luck.")] = 0,
    effort: Annotated[
        float, typer.Option(metavar="X", min=0.01, max=20, help="Times the usual search.")
    ] = 1,
    review: Annotated[
        bool, typer.Option(help="Also look for soft locks, and for items that are never needed.")
    ] = True,
    record: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write each solution there as a replay.")
    ] = None,
    as_json: AsJson = False,
) -> int:
    """Prove escape rooms solvable or impossible. The status is 0 only if all are solved."""
    from ..levels import load_stages
    from ..sim import UserError
    from ..sim.escape import Level, solver
    from ..sim.files import check_writable

    rooms = {}
    for stage in load_stages(level_files(levels)):
        if not isinstance(stage.level, Level):
            raise UserError(f"{stage.label}: only escape rooms can be solved; try `playtest`")
        rooms[stage.label] = stage.level
    if record is not None:
        check_writable(record / "*")
    results, budget = [], round(effort * solver.BUDGET)
    for label, level in rooms.items():
        with progress("Solving") as on_progress:
            solution = solver.solve(level, seed=seed, budget=budget, on_progress=on_progress)
        result = {"level": label, "name": level.name, **_described(level, solution)}
        if solution.verdict == "solved" and record is not None:
            result["replay"] = str(solver.record(level, solution, record))
        if solution.verdict == "solved" and review:
            with progress("Reviewing") as on_progress:
                found = solver.review(level, solution, budget, on_progress)
            result["soft_locks"] = [vars(lock) for lock in found.soft_locks]
            result["unneeded_items"] = found.unneeded_items
        results.append(result)
        if not as_json:
            _tell(result)
    if as_json:
        print(json.dumps(results[0] if len(results) == 1 else _together(results)))
    return int(any(result["verdict"] != "solved" for result in results))


def _described(level: "Level", solution: "Solution") -> dict[str, Any]:
    blocked = solution.blocking_mission
    words = None if blocked is None else level.missions[blocked].description
    return {**vars(solution), "blocking_mission": words}


def _together(results: list[dict[str, Any]]) -> dict[str, Any]:
    worst = max((own["verdict"] for own in results), key=["solved", "unknown", "impossible"].index)
    return {"verdict": worst, "results": results}


def _tell(result: dict[str, Any]) -> None:
    say(f"{result['level']}: {result['verdict']}. {result['reason']}")
    if result["verdict"] == "unknown":
        say("  A higher --effort searches further.")
    for lock in result.get("soft_locks", ()):
        x, y = lock["cell"]
        say(f"  Soft lock: {lock['words']} at {x},{y}, on step {len(lock['actions'])}")
    if unneeded := result.get("unneeded_items"):
        say(f"  Never needed: {', '.join(unneeded)}")
    if "replay" in result:
        say(f"  Recorded {result['replay']}")
