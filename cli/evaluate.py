"""`tabula-rasa evaluate`."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from .options import AsJson, Cluster, Difficulty, GameSeed, Workers, bot_list, level_files
from .output import INTERRUPTED, complain, print_json, print_table, progress, say

if TYPE_CHECKING:
    from ..playtest.scores import Evaluation, Figure, Score


def evaluate(
    policies: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[POLICY]...", help="Policy files or bots' names. By default, `trained`."
        ),
    ] = None,
    levels: Annotated[
        list[str] | None,
        typer.Option(
            "--level",
            metavar="LEVEL",
            help="A shipped name, a file or a folder; repeat it for more. By default, 100 "
            "generated levels that training never uses.",
        ),
    ] = None,
    partners: Annotated[
        str | None, typer.Option(metavar="A,B", help="Only some of the partners.")
    ] = None,
    episodes: Annotated[int, typer.Option(metavar="K", min=1, help="Games in each cell.")] = 200,
    seed: GameSeed = 0,
    difficulty: Difficulty = "classic",
    workers: Workers = None,
    cluster: Cluster = None,
    plot: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            help="A .png, .svg or .pdf. By default, a new cross-play.png here; none with --json.",
        ),
    ] = None,
    as_json: AsJson = False,
) -> int:
    """Score policies beside partners that they never met."""
    from ..playtest import crossplay, plots
    from ..sim.recorder import unused_path

    if plot:
        plots.kind_of(plot)
    names = [name for text in policies or [] for name in bot_list(text, "POLICY")]
    with progress("Playing") as on_progress:
        evaluation = crossplay.evaluate(
            names or crossplay.DEFAULT_POLICY,
            levels=level_files(levels) if levels else None,
            partners=None if partners is None else bot_list(partners, "--partners"),
            episodes=episodes,
            seed=seed,
            difficulty=difficulty.strip().lower(),
            workers=workers or os.cpu_count() or 1,
            cluster=cluster,
            on_progress=on_progress,
        )
    if as_json:
        print_json(evaluation.to_json())
    else:
        for score in evaluation.scores:
            _print_score(evaluation, score)
        plot = plot or unused_path(Path(), "cross-play", ".png")
    if plot:
        plots.save(plots.cross_play(evaluation), plot)
        (complain if as_json else say)(f"Plotted {plot}")
    if evaluation.was_interrupted:
        complain("Interrupted; the cells hold the games of the finished batches.")
    return INTERRUPTED if evaluation.was_interrupted else 0


def _print_score(evaluation: "Evaluation", score: "Score") -> None:
    from ..playtest.scores import PASSED, Cell

    exam, alone = evaluation.exam, score.alone.figure()
    cells = [score.alone, *(cell for row in score.matrix.values() for cell in row.values())]
    fewest, most = (pick(cell.counts["games"] for cell in cells) for pick in (min, max))
    games = str(most) if fewest == most else f"{fewest} to {most}"
    say(
        f"{score.policy}: {games} games a cell on {len(evaluation.levels)} levels, "
        f"exam version {exam.version}, with 95% intervals"
    )
    say(f"In every seat, it won {_share(alone)}.")
    tables = [
        (
            ["Won beside", *(f"As {role},\n{share}" for role, share in score.columns)],
            [
                [name, *(_share(c.figure()) for c in row.values())]
                for name, row in score.matrix.items()
            ],
        ),
        (
            ["Beside", *(measure.title for measure in exam.measures.values())],
            [
                [
                    name,
                    *(_tally(Cell.of_all(row.values()).figure(m)) for m in exam.measures.values()),
                ]
                for name, row in score.matrix.items()
                if exam.measures
            ],
        ),
        (
            ["Drill", "Tries", "Passed"],
            [
                [exam.drills[name].title, str(cell.counts["tries"]), _share(cell.figure(PASSED))]
                for name, cell in score.drills.items()
            ],
        ),
    ]
    for headings, rows in tables:
        if rows:
            say("")
            print_table(headings, [rows], range(1, len(headings)))
    say("")


def _share(figure: "Figure") -> str:
    if figure.interval is None:
        return "-"
    low, high = figure.interval
    return f"{figure.value:.1%} ({low * 100:.0f}-{high * 100:.0f})"


def _tally(figure: "Figure") -> str:
    if figure.value is None:
        return "-"
    return (
        f"{figure.value:.2f}" if figure.interval is None else f"{figure.count} of {figure.out_of}"
    )
