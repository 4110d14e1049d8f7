"""Options that several commands share."""

import sys
from pathlib import Path
from typing import Annotated

import typer

Difficulty = Annotated[str, typer.Option(metavar="NAME", help="Which of a level's robot tables.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print only JSON on standard output.")]
GameSeed = Annotated[int, typer.Option(metavar="S", min=0, help="Decides every game's seed.")]
Workers = Annotated[
    int | None, typer.Option(metavar="N", min=1, help="Processes. By default, one for each core.")
]


def bot_list(text: str, option: str = "--bots") -> list[str]:
    """Split `a,b,c`. A `module:name` may then be found in the current folder too."""
    names = [name.strip() for name in text.split(",")]
    if not all(names):
        raise typer.BadParameter(f"{text!r} has an empty name.", param_hint=option)
    if ":" in text:
        sys.path.append(str(Path.cwd()))
    return names


def files_in(paths: list[str], suffix: str) -> list[str]:
    """`paths`, with each folder replaced by the files below it that end in `suffix`."""
    files = []
    for path in paths:
        below = [
            str(file) for file in sorted(Path(path).rglob("*")) if file.suffix.lower() == suffix
        ]
        if Path(path).is_dir() and not below:
            raise typer.BadParameter(f"{path} holds no {suffix} files.")
        files += below or [path]
    return files
