"""`tabula-rasa playtest`."""

import os
from dataclasses import asdict
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from . import careers
from .options import (
    AsJson,
    Cluster,
    Difficulty,
    GameSeed,
    Players,
    Workers,
    bot_list,
    level_files,
    rate_of,
    sizes_of,
    team_of,
)
from .output import INTERRUPTED, UNMET, complain, interval, print_json, print_table, progress, say

if TYPE_CHECKING:
    from ..playtest import Difference, Result, Study

ON_TARGET = "targets"
EPISODES = 200


def playtest(
    levels: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[LEVEL]...",
            help="Shipped names, files, campaigns or folders. Two levels are also compared. By "
            f"default, the stealth game's. `{careers.NAME}` plays whole careers.",
        ),
    ] = None,
    players: Players = None,
    bots: Annotated[
        list[str] | None,
        typer.Option(
            metavar="B",
            help="One name fills every seat, and `a,b,c` gives one each. Repeat the option to "
            "compare teams. By default, `average`; in a report, every skill.",
        ),
    ] = None,
    episodes: Annotated[
        int | None,
        typer.Option(
            metavar="K",
            min=1,
            help="Games for each level and team: 200. Or careers for each plan: 6.",
        ),
    ] = None,
    hours: Annotated[
        float | None, typer.Option(metavar="H", help="The longest that a career lasts: 6.")
    ] = None,
    seed: GameSeed = 0,
    difficulty: Difficulty = "classic",
    rule: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=N", help="Override a rule number. Repeat it for more."),
    ] = None,
    report: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE.html", help="Write a page with maps and findings, and its JSON and CSV."
        ),
    ] = None,
    styles: Annotated[
        bool, typer.Option(help="In a report: also play the styles and restricted play.")
    ] = True,
    replays: Annotated[
        list[Path] | None,
        typer.Option(metavar="DIR", help="Count recorded games. With LEVEL or --bots, bots too."),
    ] = None,
    expect: Annotated[
        str | None,
        typer.Option(
            metavar="LOW:HIGH",
            help=f"Fail unless the win rates are in a range, such as 0.5:0.7; or `{ON_TARGET}`, "
            "for a campaign's.",
        ),
    ] = None,
    workers: Workers = None,
    cluster: Cluster = None,
    record: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write every game's replay there.")
    ] = None,
    as_json: AsJson = False,
) -> int:
    """Have bots play levels, and print their win rates or write a report."""
    if careers.NAME in [level.strip().lower() for level in levels or ()]:
        others = players, rule, replays, expect, cluster, record, difficulty != "classic"
        if len(levels or ()) > 1 or any(others):
            known = "--bots, --episodes, --hours, --seed, --report and --json"
            raise typer.BadParameter(f"{careers.NAME} stands alone, and takes only {known}.")
        names = [name for own in bots or () for name in bot_list(own)]
        return careers.playtest_careers(names, episodes, hours, seed, report, as_json)
    if hours is not None:
        raise typer.BadParameter(f"it is for {careers.NAME}.", param_hint="--hours")
    from .. import playtest as tests
    from ..levels import load_stages, shipped_campaigns

    asked = level_files(levels) if levels else None if replays else shipped_campaigns()
    band = _band(expect)
    if band == ON_TARGET and bots:
        raise typer.BadParameter("the targets are of the campaign's own team.", param_hint="--bots")
    if band == ON_TARGET and not any(
        difficulty.strip().lower() in stage.targets
        for stage in (load_stages(asked) if asked else ())
    ):
        raise typer.BadParameter(
            f"no campaign has targets for {difficulty}; see --difficulty.", param_hint="--expect"
        )
    if report:
        from ..playtest.report.files import paths_of

        paths_of(report)
    options: dict[str, Any] = {
        "teams": [team_of(team) for team in bots or []] or None,
        "players": sizes_of(players),
        "episodes": episodes or EPISODES,
        "rules": dict(map(_rule, rule or ())),
        "seed": seed,
        "difficulty": difficulty.strip().lower(),
        "workers": workers or os.cpu_count() or 1,
        "cluster": cluster,
        "record": record,
    }
    with progress("Playing") as options["on_progress"]:
        if report or replays:
            options |= {"styles": bool(report and styles), "films": bool(report)}
            study = tests.study(asked, replays=replays or (), **options)
            found = study.report
        else:
            study, found = None, tests.run(asked or [], **options)

    if as_json:
        findings = {"findings": [*map(asdict, study.findings)]} if study else {}
        print_json(found.to_json() | findings)
    elif found.results:
        _print_results(found.results, study)
        _print_differences(found.differences)
    played = found.results
    if study:
        if report and found.was_interrupted:  # an earlier, whole one stays
            report = report.with_stem(f"{report.stem}-interrupted")
        _conclude(study, report, as_json)
        by_bots = [
            series for own in study.chapters for series in own.series if series.kind == "bots"
        ]
        played = [result for series in by_bots for result in series.results]
    if found.was_interrupted:
        finished = sum(result.episodes for result in played)
        complain(f"Interrupted; the results hold the {finished} games of the finished batches.")
        return INTERRUPTED
    if study and not bots:
        played = [result for chapter in study.chapters for result in chapter.reference.results]
    return _judge(played, band)


def _rule(text: str) -> tuple[str, float]:
    name, _, number = text.partition("=")
    try:
        return name.strip().lower(), float(number)
    except ValueError:
        raise typer.BadParameter("write it as hearts=5.", param_hint="--rule") from None


def _band(expect: str | None) -> tuple[float, float] | str | None:
    if expect is None or expect.strip().lower() == ON_TARGET:
        return expect and ON_TARGET
    low, colon, high = (part.strip() for part in expect.partition(":"))
    if colon and (low or high):
        band = rate_of(low or "0", "--expect"), rate_of(high or "1", "--expect")
        if band[0] <= band[1]:
            return band
    raise typer.BadParameter("give a range of win rates, such as 0.5:0.7.", param_hint="--expect")


def _judge(results: "list[Result]", band: tuple[float, float] | str | None) -> int:
    status = 0
    for result in results if band else ():
        if isinstance(band, tuple):
            is_off = not band[0] <= result.win_rate <= band[1]
            wanted = f"{band[0] * 100:g} to {band[1] * 100:g}%"
        else:
            is_off, wanted = result.is_off_target, f"{(result.target or 0) * 100:g}%"
        if is_off:
            complain(
                f"{result.level}: {_team(result)} won {result.win_rate:.1%}; expected {wanted}"
            )
            status = UNMET
    return status


def _conclude(study: "Study", report: Path | None, as_json: bool) -> None:
    from collections import Counter

    if not as_json and study.findings:
        say("")
        for finding in study.findings:
            say(f"{finding.level}: {finding.text}")
    for reason, count in Counter(study.left_out.values()).items():
        first = next(path for path, own in study.left_out.items() if own == reason)
        complain(f"Left out {first}{f' and {count - 1} more' * (count > 1)}: {reason}")
    if report and study.chapters:
        page, *rest = study.write(report)
        (complain if as_json else say)(f"Wrote {page}, with {', '.join(map(str, rest))}")


def _print_results(results: "list[Result]", study: "Study | None") -> None:
    names = {result.level: result.name for result in results}
    are_distinct = len(set(names.values())) == len(names)
    has_targets = any(result.target is not None for result in results)
    recorded = {
        id(result)
        for chapter in (study.chapters if study else ())
        for series in chapter.series
        for result in series.results * (series.kind == "recorded")
    }
    sections = []
    for level, alike in groupby(results, lambda result: result.level):
        rows = [["", *_row(result, id(result) in recorded, has_targets)] for result in alike]
        rows[0][0] = names[level] if are_distinct else level
        sections.append(rows)
    figures = ["Games", "Won", "95% CI", *["Target"] * has_targets, "Win in"]
    print_table(["Level", "Team", *figures, "Most lost to"], sections, range(2, 2 + len(figures)))


def _row(result: "Result", is_recorded: bool, has_targets: bool) -> list[str]:
    return [
        _team(result) + " (recorded)" * is_recorded,
        str(result.episodes),
        f"{result.win_rate:.1%}",
        interval(*result.win_rate_ci),
        *["" if result.target is None else f"{result.target:.0%}"] * has_targets,
        "" if result.seconds_to_win is None else f"{result.seconds_to_win:.0f} s",
        next(iter(result.losses), "").replace("_", " "),
    ]


def _print_differences(differences: "list[Difference]") -> None:
    if not differences:
        return
    first, second = differences[0].first.level, differences[0].second.level
    rows = [
        [
            _team(difference.first),
            f"{difference.change * 100:+.1f}",
            "{:+.1f} to {:+.1f}".format(*(end * 100 for end in difference.change_ci)),
            difference.verdict,
        ]
        for difference in differences
    ]
    say("")
    say(f"From {first} to {second}, on the same seeds:")
    print_table(["Team", "Points won", "95% CI, all together", "The second is"], [rows], (1, 2))
    if any(difference.is_real for difference in differences):
        say("The difference is real.")
    else:
        widest = max(abs(end) for difference in differences for end in difference.change_ci)
        say(
            f"No real difference shows. One of {widest * 100:.0f} points could hide in these games."
        )


def _team(result: "Result") -> str:
    is_uniform = len(set(result.bots)) == 1
    return f"{result.players} {result.bots[0]}" if is_uniform else ", ".join(result.bots)
