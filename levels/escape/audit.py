"""All that `check` says of a theme's folder."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path

from ...sim import UserError
from ...sim.errors import unknown
from ...sim.escape import Level, Theme
from ...sim.escape.codes import DIRECTIONS
from ...sim.escape.theme import HOOKS
from ..files import SUFFIX, read_each, text_of
from ..problems import LevelError
from . import folders, loader
from .rehearsal import rehearse

_UNDRAWN = re.compile(r"<(text|filter|style|use|image|mask|clipPath|pattern)\b")
_FUNCTION = re.compile(r"^def (\w+)", re.MULTILINE)


@dataclass
class Audit:
    """Each entry is one line."""

    passed: list[str] = field(default_factory=list)  # the theme, and each level that is sound
    faults: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)  # what is allowed, but likely a slip


def audit(folder: str | PathLike[str]) -> Audit:
    """It runs the folder's hooks."""
    with folders.trusting(folder) as name:
        return audit_known(name, Path(folder))


def audit_known(name: str, folder: Path) -> Audit:
    """`audit`, for a theme that levels can already name."""
    found = Audit()
    try:
        theme = loader.theme(name)
    except UserError as error:
        found.faults += _lines(error)
        return found
    found.doubts += [*_stray_files(folder), *_stray_art(folder, theme)]
    found.doubts += [*_stray_functions(folder, theme), *_odd_directions(folder, theme)]
    for file in folders.levels_of(folder):
        try:
            for level in read_each(file):
                found.passed += [f"{file}: ok, {_tried(level, file, theme)}"]
        except UserError as error:
            found.faults += _lines(error)
    if theme.hooks and not folders.levels_of(folder):
        found.doubts.append(f"{folder}: its hooks were not tried; add a level as levels/1.json")
    if not found.faults:
        found.passed.insert(0, f"{folder}: ok, {theme.about.name}")
    return found


def _tried(level: object, file: Path, theme: Theme) -> str:
    """Gives its name."""
    if isinstance(level, LevelError):
        raise level
    if not (isinstance(level, Level) and level.theme.id == theme.id):
        raise UserError(f'{file}: themeId: is not this theme; write "themeId": "{theme.id}"')
    try:
        if theme.hooks:
            rehearse(level)
    except UserError as error:
        raise UserError(f"{file}: {error}") from error
    return level.name


def _lines(error: UserError) -> list[str]:
    return error.lines if isinstance(error, LevelError | loader.ThemeError) else [str(error)]


def _stray_files(folder: Path) -> Iterator[str]:
    known = (*folders.DATA_FILES, folders.HOOKS_FILE)
    for file in folders.files_in(folder, SUFFIX):
        if file.name.lower() not in known:
            yield f"{file}: is never read: {unknown('file', file.name, known)}"


def _stray_art(folder: Path, theme: Theme) -> Iterator[str]:
    names = [*theme.tiles, *theme.items, *(own.replace(":", "-") for own in theme.item_names[1:])]
    looks = [
        *theme.tiles.values(),
        *theme.items.values(),
        *map(theme.item_look, theme.item_names[1:]),
    ]
    used = dict.fromkeys([*names, *(look.art for look in looks if look.art), "player", "cover"])
    for name, svg in theme.art.items():
        file = folder / "art" / f"{name}.svg"
        if name not in used:
            yield f"{file}: is never drawn: {unknown('tile or item', name, used)}"
        if undrawn := _UNDRAWN.search(svg):
            yield f"{file}: <{undrawn[1]}> is not drawn; use plain shapes, paths and gradients"


def _stray_functions(folder: Path, theme: Theme) -> Iterator[str]:
    file = folder / folders.HOOKS_FILE
    source = text_of(file) if file.is_file() else ""
    for name in _FUNCTION.findall(source):
        if name not in theme.hooks and len(re.findall(rf"\b{name}\b", source)) == 1:
            yield f"{file}: {name} is never called: {unknown('hook', name, HOOKS)}"


def _odd_directions(folder: Path, theme: Theme) -> Iterator[str]:
    direction = theme.fields.get("direction")
    if direction and direction.type == "choice" and direction.choices != DIRECTIONS:
        mend = f"sight lines need the choices {', '.join(DIRECTIONS)}, in that order"
        yield f"{folder / 'tiles.toml'}: direction: {mend}"
