"""Runs the parts of a benchmark, and prints how each figure stands to its aim."""

import argparse
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from report import markdown

Row = tuple[str, str, bool]  # what was measured, the figure, and whether it meets its aim


def hold_to_aims(description: str, *parts: Callable[[Path], Iterator[Row]]) -> int:
    """Each part gets an empty folder. Gives the exit status."""
    by_name = {part.__name__: part for part in parts}
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--only", nargs="+", choices=by_name, default=[*by_name])
    rows = []
    for name in parser.parse_args().only:
        with TemporaryDirectory() as folder:
            for what, figure, holds in by_name[name](Path(folder)):
                rows.append([what, figure, "Met" if holds else "MISSED"])
                print(*rows[-1], sep=": ", file=sys.stderr, flush=True)
    print(markdown(["", "Measured", "Aim"], rows))
    return int(any(row[2] != "Met" for row in rows))
