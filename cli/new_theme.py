"""`tabula-rasa new-theme`."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from .output import say


def new_theme(
    name: Annotated[str, typer.Argument(metavar="NAME", help="Such as pirate-cove.")],
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Where its folder goes. By default, with your themes."),
    ] = None,
) -> None:
    """Start an Escape It theme from a small one that already plays."""
    from .. import levels

    folder = levels.new_theme(name, out)
    path, level = shlex.quote(str(folder)), f"escape/{folder.name}-1"
    is_found = levels.themes().get(folder.name, Path()).resolve() == folder.resolve()
    option = "" if is_found else f" --theme {path}"
    say(f"Made {folder}. Its files explain themselves; start with theme.toml and tiles.toml. Then:")
    say(f"  tabula-rasa check {path}")
    for command in ("solve", "play", "edit"):
        say(f"  tabula-rasa {command} {level}{option}")
