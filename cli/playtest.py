"""`tabula-rasa playtest`."""

import os
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from .options import AsJson, Difficulty, GameSeed, Workers, bot_list, files_in
from .output import INTERRUPTED, complain, print_json, print_table, progress

if TYPE_CHECKING:
    from ..playtest import Result


def playtest(
    levels: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[LEVEL]...", help="Shipped names, files or folders. By default, all shipped."
        ),
    ] = None,
    players: Annotated[
        list[str] | None,
        typer.Option(metavar="N", help="Team sizes, such as 4 or 1,2. By default, every size."),
    ] = None,
    bots: Annotated[
        list[str] | None,
        typer.Option(
            metavar="B",
            help="One name fills every seat, and `a,b,c` gives one each. Repeat the option to "
            "compare teams. By default, `average`.",
        ),
    ] = None,
    episodes: Annotated[
        int, typer.Option(metavar="K", min=1, help="Games for each level and team.")
    ] = 200,
    seed: GameSeed = 0,
    difficulty: Difficulty = "classic",
    workers: Workers = None,
    record: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write every game's replay there.")
    ] = None,
    as_json: AsJson = False,
) -> int:
    """Have bots play levels, and print their win rates."""
    from ..levels import shipped
    from ..levels.files import SUFFIX
    from ..playtest import run

    teams = [bot_list(team) for team in bots or []]
    with progress("Playing") as on_progress:
        report = run(
            files_in(levels, SUFFIX) if levels else shipped(),
            teams=[team[0] if len(team) == 1 else team for team in teams] or None,
            players=_sizes(players),
            episodes=episodes,
            seed=seed,
            difficulty=difficulty.strip().lower(),
            workers=workers or os.cpu_count() or 1,
            record=record,
            on_progress=on_progress,
        )
    if as_json:
        print_json(report.to_json())
    elif report.results:
        _print_table(report.results)
    if report.was_interrupted:
        finished = sum(result.episodes for result in report.results)
        complain(f"Interrupted; the results hold the {finished} games of the finished batches.")
    return INTERRUPTED if report.was_interrupted else 0


def _sizes(options: list[str] | None) -> list[int] | None:
    try:
        return [int(size) for option in options or [] for size in option.split(",")] or None
    except ValueError:
        raise typer.BadParameter("give sizes such as 4 or 1,2.", param_hint="--players") from None


def _print_table(results: "list[Result]") -> None:
    names = {result.level: result.name for result in results}
    are_distinct = len(set(names.values())) == len(names)
    sections = []
    for level, alike in groupby(results, lambda result: result.level):
        rows = [["", *_row(result)] for result in alike]
        rows[0][0] = names[level] if are_distinct else level
        sections.append(rows)
    headings = ["Level", "Team", "Games", "Won", "95% CI", "Win in", "Most lost to"]
    print_table(headings, sections, figures=range(2, 6))


def _row(result: "Result") -> list[str]:
    low, high = result.win_rate_ci
    is_uniform = len(set(result.bots)) == 1
    return [
        f"{result.players} {result.bots[0]}" if is_uniform else ", ".join(result.bots),
        str(result.episodes),
        f"{result.win_rate:.1%}",
        f"{low * 100:.1f}-{high:.1%}",
        "" if result.seconds_to_win is None else f"{result.seconds_to_win:.0f} s",
        next(iter(result.losses), "").replace("_", " "),
    ]
