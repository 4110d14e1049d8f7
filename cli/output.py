"""Printing. Users' text is never read as markup or as terminal codes."""

import json
import re
import sys
from collections.abc import Callable, Container, Iterator, Sequence
from contextlib import contextmanager

INTERRUPTED = 130  # the shell's exit status for Ctrl-C
UNMET = 1  # an expectation or a target
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def plain(text: str) -> str:
    """`text` on one line, with control characters spelt out."""
    return _CONTROLS.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def interval(low: float, high: float) -> str:
    return f"{low * 100:.1f}-{high:.1%}"


def say(line: str) -> None:
    print(plain(line))


def complain(line: str) -> None:
    print(plain(line), file=sys.stderr)


def print_json(data: object) -> None:
    print(json.dumps(data, indent=2))


def print_table(
    headings: Sequence[str], sections: Sequence[Sequence[Sequence[str]]], figures: Container[int]
) -> None:
    """Each section is some rows. `figures` are the columns to set flush right."""
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True, show_edge=False)
    for column, heading in enumerate(headings):
        if column in figures:
            width = max(len(row[column]) for rows in sections for row in rows)
            table.add_column(heading, justify="right", min_width=width)
        else:
            table.add_column(heading, overflow="fold")
    for rows in sections:
        table.add_section()
        for row in rows:
            table.add_row(*map(plain, row))
    console = Console(markup=False, emoji=False, highlight=False)
    if not console.is_terminal:
        console.width = 200  # a row stays on one line in a file or a pipe
    console.print(table)


@contextmanager
def progress(doing: str) -> Iterator[Callable[[int, int], None]]:
    """A bar on standard error, if that is a terminal. Call what it gives with (done, total)."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console = Console(stderr=True)
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task(doing, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
