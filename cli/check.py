"""`tabula-rasa check`."""

from typing import Annotated

import typer

from .options import files_in
from .output import complain, say


def check(
    paths: Annotated[
        list[str],
        typer.Argument(metavar="PATH...", help="Levels, campaigns, folders or shipped names."),
    ],
) -> int:
    """Check level and campaign files, and say what is wrong and where."""
    from .. import levels
    from ..levels.files import SUFFIX
    from ..sim import UserError

    status = 0
    for source in files_in(paths, SUFFIX):
        try:
            read = levels.load_campaign if levels.is_campaign(source) else levels.load
            say(f"{source}: ok, {read(source).name}")
        except UserError as error:
            for line in error.lines if isinstance(error, levels.LevelError) else [str(error)]:
                complain(line)
            status = 1
    return status
