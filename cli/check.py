"""`tabula-rasa check`."""

from pathlib import Path
from typing import Annotated

import typer

from .output import complain, say


def check(
    paths: Annotated[
        list[str], typer.Argument(metavar="PATH...", help="Level files, folders or shipped names.")
    ],
) -> int:
    """Check level files, and say what is wrong and where."""
    from .. import levels
    from ..levels.files import SUFFIX
    from ..sim import UserError

    sources = []
    status = 0
    for path in paths:
        found = sorted(map(str, Path(path).rglob(f"*{SUFFIX}"))) if Path(path).is_dir() else [path]
        if not found:
            complain(f"{path}: holds no {SUFFIX} files")
            status = 1
        sources += found
    for source in sources:
        try:
            say(f"{source}: ok, {levels.load(source).name}")
        except UserError as error:
            for line in error.lines if isinstance(error, levels.LevelError) else [str(error)]:
                complain(line)
            status = 1
    return status
