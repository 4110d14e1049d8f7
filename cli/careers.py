"""`tabula-rasa playtest guild/career`."""

from pathlib import Path

from .output import INTERRUPTED, complain, print_json, print_table, progress, say

NAME = "guild/career"


def playtest_careers(
    bots: list[str],
    count: int | None,
    hours: float | None,
    seed: int,
    report: Path | None,
    as_json: bool,
) -> int:
    from ..playtest.guild import careers, economy_page
    from ..playtest.report.files import paths_of
    from ..playtest.runner import DEFAULT_BOT

    if report:
        paths_of(report)
    with progress("Minutes in dungeons") as on_progress:
        economy = careers.careers(
            bots or DEFAULT_BOT,
            count=count or careers.CAREERS,
            hours=careers.HOURS if hours is None else hours,
            seed=seed,
            on_progress=on_progress,
        )
    if as_json:
        print_json(economy.to_json())
    else:
        for table in economy_page.tables(economy):
            say(f"{table.title}. {table.note}")
            print_table(table.headings, [table.rows], range(table.labels, len(table.headings)))
            say("")
        for finding in economy.findings():
            say(finding)
    if report:
        if economy.was_interrupted:  # an earlier, whole one stays
            report = report.with_stem(f"{report.stem}-interrupted")
        page, data = economy.write(report)
        (complain if as_json else say)(f"Wrote {page}, with {data}")
    if economy.was_interrupted:
        complain("Interrupted; the results hold the floors that had been played.")
    return INTERRUPTED * economy.was_interrupted
