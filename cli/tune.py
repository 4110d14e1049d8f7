"""`tabula-rasa tune`."""

import os
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from .options import (
    AsJson,
    Cluster,
    GameSeed,
    Players,
    Workers,
    level_files,
    rate_of,
    sizes_of,
    team_of,
)
from .output import INTERRUPTED, UNMET, complain, interval, print_json, print_table, progress, say

if TYPE_CHECKING:
    from ..playtest.tuning.scaling import Counts
    from ..playtest.tuning.tuner import TunedCell, TunedLevel


def tune(
    levels: Annotated[
        list[str],
        typer.Argument(metavar="LEVEL...", help="Shipped names, files, campaigns or folders."),
    ],
    target: Annotated[
        str | None,
        typer.Option(
            metavar="RATE",
            help="A win rate such as 0.6, or one for each team size: 0.5,0.6,0.6,0.6. By default, "
            "a campaign's.",
        ),
    ] = None,
    players: Players = None,
    bots: Annotated[
        str | None,
        typer.Option(
            metavar="B",
            help="The reference team: one name for every seat, or `a,b,c`. By default, the "
            "campaign's or `average`.",
        ),
    ] = None,
    out: Annotated[
        str | None,
        typer.Option(metavar="PATH", help="A file for one level; a folder for several."),
    ] = None,
    in_place: Annotated[
        bool, typer.Option("--in-place", help="Write into the levels' own files.")
    ] = False,
    force: Annotated[bool, typer.Option("--force", help="Let --out replace other files.")] = False,
    table: Annotated[
        str | None,
        typer.Option(
            metavar="NAME", help="The table to write. By default `tuned`, or all of a campaign's."
        ),
    ] = None,
    difficulty: Annotated[
        str | None,
        typer.Option(
            metavar="NAME", help="The table to begin from. By default itself, or `classic` if new."
        ),
    ] = None,
    episodes: Annotated[
        int, typer.Option(metavar="K", min=1, help="Fresh games that check each result.")
    ] = 4000,
    seed: GameSeed = 0,
    workers: Workers = None,
    cluster: Cluster = None,
    as_json: AsJson = False,
) -> int:
    """Find the robot table, or the enemies' strength, that gives a level a win rate."""
    from .. import playtest
    from ..playtest.tuning.destination import Destination

    if out and in_place:
        raise typer.BadParameter("give it or --in-place, not both.", param_hint="--out")
    sources, sizes = level_files(levels), sizes_of(players)
    if out and not any(Path(level).resolve() == Path(out).resolve() for level in levels):
        sources = [
            s
            for s in sources
            if s in levels or Path(out).resolve() not in Path(s).resolve().parents
        ]
    destination = Destination(sources, out, force) if out or in_place else None
    with progress("Tuning") as on_progress:
        tuning = playtest.tune(
            sources,
            _rates(target),
            players=sizes,
            team=None if bots is None else team_of(bots),
            table=table,
            difficulty=difficulty and difficulty.strip().lower(),
            episodes=episodes,
            seed=seed,
            workers=workers or os.cpu_count() or 1,
            cluster=cluster,
            on_progress=on_progress,
            on_level=destination.save if destination else None,
        )
    tell = complain if as_json else say
    if as_json:
        print_json(tuning.to_json())
    elif tuning.cells:
        _print_table(tuning.levels)
    for tuned in tuning.levels:
        for remark in _remarks(tuned):
            tell(f"{tuned.stage.label}: {remark}")
    if destination and destination.written:
        tell(f"Wrote {', '.join(map(str, destination.written))}")
    elif tuning.cells:
        tell("Nothing was written; --out or --in-place does that.")
    if tuning.was_interrupted:
        complain(f"Interrupted, after {len(tuning.levels)} of the levels.")
        return INTERRUPTED
    return 0 if all(cell.is_met for cell in tuning.cells) else UNMET


def _rates(target: str | None) -> float | list[float] | None:
    if target is None:
        return None
    rates = [rate_of(part, "--target") for part in target.split(",")]
    return rates if len(rates) > 1 else rates[0]


def _print_table(levels: "list[TunedLevel]") -> None:
    headings = ["Players", "Before", "Won", "After", "Won", "95% CI", "Target"]
    for tuned in levels:
        for (table, base), cells in groupby(tuned.cells, lambda cell: (cell.table, cell.base)):
            own = [*cells]
            origin = f", from {base}" * (base != table)
            kinds = "/".join(own[0].counts) or "nothing"
            say(f"{tuned.level.name}: {table}{origin} ({kinds})")
            print_table(headings, [[*map(_row, own)]], (0, 2, 4, 5, 6))
            say("")
    games = next(tuned.cells[0].after.episodes for tuned in levels if tuned.cells)
    say(f"Fresh games for each rate after: {games:,}.")


def _row(cell: "TunedCell") -> list[str]:
    return [
        str(cell.players),
        _slashed(cell.counts_before),
        f"{cell.before.win_rate:.0%}",
        _slashed(cell.counts),
        f"{cell.after.win_rate:.1%}",
        interval(*cell.after.win_rate_ci),
        f"{cell.target * 100:g}%",
    ]


def _slashed(counts: "Counts") -> str:
    return "/".join(f"{count:g}" for count in counts.values())


def _counts(counts: "Counts") -> str:
    return ", ".join(f"{count:g} {kind}" for kind, count in counts.items()) or "none"


def _remarks(tuned: "TunedLevel") -> list[str]:
    sizes = {cell.players for cell in tuned.cells}
    misses = [
        f"{cell.table} for a team of {cell.players} cannot reach {cell.target * 100:g}%; the "
        f"nearest is {cell.after.win_rate:.1%}, with {_counts(cell.counts)}. {_obstacle(cell)}"
        for cell in tuned.cells
        if not cell.is_met
    ]
    return misses + [
        f"{table} has fewer robots for a team of {size} than of {size - 1}"
        + (", as the targets demand." if {size - 1, size} <= sizes else "; only one was tuned.")
        for table, size in tuned.dips
    ]


def _obstacle(cell: "TunedCell") -> str:
    if cell.after.win_rate < cell.target:
        cause = next(iter(cell.after.losses)).replace("_", " ")
        return f"Fewer do not help, short of dropping a kind; most losses are to {cause}."
    return "More do not help, or do not fit." if cell.counts else "Give it a spawn."
