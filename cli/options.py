"""Options that several commands share."""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

Difficulty = Annotated[str, typer.Option(metavar="NAME", help="Which of a level's robot tables.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print only JSON on standard output.")]
GameSeed = Annotated[int, typer.Option(metavar="S", min=0, help="Decides every game's seed.")]
Workers = Annotated[
    int | None, typer.Option(metavar="N", min=1, help="Processes. By default, one for each core.")
]
Cluster = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="A Dask scheduler to play on instead.")
]
Players = Annotated[
    list[str] | None,
    typer.Option(metavar="N", help="Team sizes, such as 4 or 1,2. By default, every size."),
]


def sizes_of(options: list[str] | None) -> list[int] | None:
    try:
        return [int(size) for option in options or [] for size in option.split(",")] or None
    except ValueError:
        raise typer.BadParameter("give sizes such as 4 or 1,2.", param_hint="--players") from None


def rate_of(text: str, option: str) -> float:
    """From 0.6 or 60%."""
    try:
        rate = float(text.strip().removesuffix("%")) / (100 if "%" in text else 1)
    except ValueError:
        rate = -1
    if not 0 <= rate <= 1:
        raise typer.BadParameter(
            f"{text.strip()!r} is no win rate; write one as 0.6 or 60%.", param_hint=option
        )
    return rate


def team_of(text: str) -> str | list[str]:
    """One bot for every seat, or one for each."""
    names = bot_list(text)
    return names if len(names) > 1 else names[0]


def data_dir() -> Path:
    """Where the viewer keeps settings, progress, replays and drafts."""
    from ..levels.home import data_folder

    return data_folder()


def bot_list(text: str, option: str = "--bots") -> list[str]:
    """Split `a,b,c`. A `module:name` may then be found in the current folder too."""
    names = [name.strip() for name in text.split(",")]
    if not all(names):
        raise typer.BadParameter(f"{text!r} has an empty name.", param_hint=option)
    if ":" in text:
        sys.path.append(str(Path.cwd()))
    return names


def level_files(paths: list[str]) -> list[str]:
    """A folder stands for its levels. A campaign among them would only list them again."""
    from ..levels import is_campaign
    from ..levels.finding import is_level_file

    files = _expanded(paths, is_level_file, "level")
    return [file for file in files if file in paths or not is_campaign(file)]


def files_in(paths: list[str], suffix: str) -> list[str]:
    """`paths`, with each folder replaced by the files below it that end in `suffix`."""
    return _expanded(paths, lambda file: file.suffix.lower() == suffix, suffix)


def _expanded(paths: list[str], is_wanted: Callable[[Path], bool], kind: str) -> list[str]:
    from ..levels.finding import files_below

    files = []
    for path in paths:
        below = [str(file) for file in files_below(path) if is_wanted(file)]
        if os.path.isdir(path) and not below:  # noqa: PTH112  (this one never raises)
            raise typer.BadParameter(f"{path} holds no {kind} files.")
        files += below or [path]
    return files
