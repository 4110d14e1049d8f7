"""From a theme's folder to a checked `Theme`."""

import sys
import traceback
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from pathlib import Path
from types import ModuleType
from typing import Any

from ...sim import UserError
from ...sim.escape.theme import EMPTY, HOOKS, Theme, Tile
from ..files import BOM, text_of
from ..problems import MAX_DESCRIBED, LevelError, and_more
from . import folders
from .entries import entries_in
from .folders import DATA_FILES, HOOKS_FILE
from .validator import problems_of

_VOID = Tile("Nothing", "The edge of the world.", "#000000", symbol=" ")
_REQUIRED = DATA_FILES[:2]

Texts = tuple[tuple[str, str], ...]  # each with its name


class ThemeError(UserError):
    """A theme that cannot be played. `lines` describes its problems, one each."""

    def __init__(self, lines: Sequence[str]) -> None:
        self.lines = [*lines]
        super().__init__(lines[0] + and_more(len(lines) - 1))

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        return type(self), (self.lines,)


def theme(name: str) -> Theme:
    """By its id, as its files now stand."""
    return read_theme(folders.find(name), name.strip().lower())


def read_theme(folder: Path, name: str | None = None) -> Theme:
    """It runs the folder's hooks, so the folder must be one that the user trusts.

    While the files stay the same, so does the object.
    """
    present = {file.name.lower(): file for file in folders.files_in(folder)}
    if lacking := [file for file in _REQUIRED if file not in present]:
        raise ThemeError([f"{folder / file}: missing; every theme needs one" for file in lacking])
    texts = [(file, _text(present[file])) for file in (*DATA_FILES, HOOKS_FILE) if file in present]
    art = [(file.stem.lower(), _text(file)) for file in folders.files_in(folder / "art", ".svg")]
    return _read(folder.resolve(), name or folders.id_of(folder.resolve()), (*texts,), (*art,))


def _text(file: Path) -> str:
    return text_of(file).removeprefix(BOM)


@lru_cache(maxsize=64)
def _read(folder: Path, name: str, files: Texts, art: Texts) -> Theme:
    texts, parts, complaints = dict(files), [], []
    for file in DATA_FILES:
        try:
            parts.append(entries_in(file, texts.get(file, "")))
        except LevelError as error:
            complaints += LevelError(error.problems, str(folder / file), texts[file]).lines
    if complaints:
        raise ThemeError(complaints)
    about, tiles, items, interactions, hazards = parts
    wanted = {*HOOKS, *(own.effect for own in interactions.values())}
    functions = _functions(folder / HOOKS_FILE, texts.get(HOOKS_FILE, ""), name)
    found = Theme(
        name,
        about,
        {EMPTY: _VOID} | tiles,
        items,
        interactions,
        hazards,
        {key: hook for key, hook in functions.items() if key in wanted},
        dict(art),
        partial(read_theme, folder, name),
    )
    for file, problem in problems_of(found):
        text = texts.get(file, "") if file in DATA_FILES else ""
        complaints += LevelError([problem], str(folder / file), text).lines
        if len(complaints) == MAX_DESCRIBED:
            break
    if complaints:
        raise ThemeError(complaints)
    return found


def _functions(path: Path, source: str, name: str) -> dict[str, Callable[..., Any]]:
    module = sys.modules[f"{__name__}_hooks_{name}"] = ModuleType(f"{__name__}_hooks_{name}")
    module.__file__ = str(path)
    try:
        exec(compile(source, path, "exec"), vars(module))  # not imported: that would cache it
    except (Exception, SystemExit) as error:  # the author's own code: anything can go wrong
        frames = [
            at for at in traceback.extract_tb(error.__traceback__) if at.filename == str(path)
        ]
        line = frames[-1].lineno if frames else getattr(error, "lineno", None) or 1
        cause = error.msg if isinstance(error, SyntaxError) else error
        raise ThemeError([f"{path}:{line}: {type(error).__name__}: {cause}"]) from error
    return {key: value for key, value in vars(module).items() if callable(value)}
