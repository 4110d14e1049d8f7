"""Options that several commands share."""

import re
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
    from ..levels.files import SUFFIX

    return [file for file in files_in(paths, SUFFIX) if file in paths or not is_campaign(file)]


def files_in(paths: list[str], suffix: str) -> list[str]:
    """`paths`, with each folder replaced by the files below it that end in `suffix`."""
    files = []
    for path in paths:
        below = [str(file) for file in Path(path).rglob("*") if file.suffix.lower() == suffix]
        if Path(path).is_dir() and not below:
            raise typer.BadParameter(f"{path} holds no {suffix} files.")
        files += sorted(below, key=_counting_order) or [path]
    return files


def _counting_order(path: str) -> list[str]:
    """level2 comes before level10."""
    return [re.sub(r"\d+", lambda n: n[0].zfill(20), part) for part in Path(path).parts]
