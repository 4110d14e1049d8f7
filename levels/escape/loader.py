"""From a theme's folder to a checked `Theme`."""

import os
import sys
import traceback
from collections.abc import Callable, Mapping, Sequence
from dataclasses import fields, is_dataclass, replace
from functools import cache, lru_cache, partial
from pathlib import Path
from types import ModuleType
from typing import Any, get_args, get_type_hints

from pydantic import TypeAdapter, ValidationError

from ...sim import UserError
from ...sim.errors import unknown
from ...sim.escape.theme import EMPTY, HOOKS, About, Hazard, Interaction, Item, Theme, Tile
from ...sim.files import read_text
from ..files import documents_in, fold_keys
from ..problems import LevelError, Problem
from . import folders
from .validator import FORMAT, problems_of

HOOKS_FILE = "hooks.py"
_FILES: dict[str, Any] = {
    folders.ABOUT: About,
    "tiles.toml": dict[str, Tile],
    "items.toml": dict[str, Item],
    "interactions.toml": dict[str, Interaction],
    "hazards.toml": dict[str, Hazard],
}
_VOID = Tile("Nothing", "The edge of the world.", "#000000", symbol=" ")
# The keys whose values are names, which match in any letter case.
_NAMING = {"ground", "start", "exit", "friend", "fire", "tiles", "links_to", "becomes", "item"}
_NAMING |= {"needs", "uses", "gives", "leaves", "unless", "dropped", "when", "needs_when"}
_NAMING |= {"type", "category", "zone", "choices", "art"}
_LISTS = {"tiles", "links_to", "needs", "uses", "gives", "unless"}  # of which one needs no brackets


class ThemeError(UserError):
    """A theme that cannot be played. `lines` describes its problems, one each."""

    def __init__(self, lines: Sequence[str]) -> None:
        self.lines = [*lines]
        more = f" (and {len(lines) - 1} more: see `check`)" if len(lines) > 1 else ""
        super().__init__(lines[0] + more)

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        return type(self), (self.lines,)


def theme(name: str) -> Theme:
    """By its id, as its files now stand."""
    known = folders.by_id()
    if name.strip().lower() not in known:
        raise UserError(
            f"the theme {name!r} is not installed; put its folder in {folders.own_folder()}, or "
            f"give --theme FOLDER. The themes here are {', '.join(known)}"
        )
    return read_theme(known[name.strip().lower()], name.strip().lower())


def read_theme(folder: Path, name: str | None = None) -> Theme:
    """It runs the folder's hooks, so the folder must be one that the user trusts."""
    files = [*map(folder.joinpath, (*_FILES, HOOKS_FILE)), *folder.glob("art/*")]
    stamps = [(file, file.stat()) for file in files if os.path.isfile(file)]  # noqa: PTH113
    fingerprint = tuple((file.name, own.st_mtime_ns, own.st_size) for file, own in stamps)
    return _read(folder, name or folder.resolve().name.lower(), fingerprint)


@lru_cache(maxsize=64)
def _read(folder: Path, name: str, fingerprint: object) -> Theme:
    texts = {
        file: read_text(folder / file)
        for file in _FILES
        if file == folders.ABOUT or (folder / file).exists()
    }
    parts, complaints = [], []
    for file, kind in _FILES.items():
        try:
            parts.append(_part(kind, texts.get(file, ""), str(folder / file)))
        except LevelError as error:
            complaints += LevelError(error.problems, str(folder / file), texts[file]).lines
    if complaints:
        raise ThemeError(complaints)
    about, tiles, items, interactions, hazards = parts
    wanted = {*HOOKS, *(own.effect for own in interactions.values())}
    found = Theme(
        name,
        about,
        {EMPTY: _VOID} | tiles,
        items,
        interactions,
        hazards,
        {key: hook for key, hook in _hooks(folder / HOOKS_FILE, name).items() if key in wanted},
        {file.stem.lower(): read_text(file) for file in sorted(folder.glob("art/*.svg"))},
        partial(read_theme, folder, name),
    )
    for file, problem in problems_of(found):
        complaints += LevelError([problem], str(folder / file), texts.get(file, "")).lines
    if complaints:
        raise ThemeError(complaints)
    return found


def _part(kind: Any, text: str, source: str) -> Any:
    (written,) = documents_in(text, source)
    document = _tidy(fold_keys(written))
    if kind is About and document.get("format") != FORMAT:
        version = document.get("format")
        is_newer = isinstance(version, int) and version > FORMAT
        mend = "upgrade tabula-rasa" if is_newer else f"write format = {FORMAT}"
        raise LevelError([Problem(("format",), f"this release reads format {FORMAT}; {mend}")])
    try:
        part = _adapter(kind).validate_python(document)
    except ValidationError as error:
        problems = [_problem(kind, dict(entry)) for entry in error.errors()]
        raise LevelError([*{problem.key: problem for problem in problems}.values()]) from None
    return _with_spellings(part, written) if kind == _FILES["tiles.toml"] else part


def _tidy(table: Mapping[str, Any]) -> dict[str, Any]:
    def tidied(key: str, value: Any) -> Any:
        if isinstance(value, Mapping):
            return _tidy(value)
        if isinstance(value, list):
            return [own.strip().lower() if isinstance(own, str) else own for own in value]
        if isinstance(value, str) and key in _NAMING:
            return [value.strip().lower()] if key in _LISTS else value.strip().lower()
        return value

    tidy = {key: tidied(key, value) for key, value in table.items()}
    if tidy.get("type") == "choice" and isinstance(tidy.get("default"), str):
        tidy["default"] = tidy["default"].strip().lower()
    return tidy


def _with_spellings(tiles: dict[str, Tile], written: Mapping[str, Any]) -> dict[str, Tile]:
    """Levels get a field's name as the theme spells it, such as `needsKey`."""
    spellings = {
        name.strip().lower(): name.strip()
        for tile in written.values()
        for key, config in tile.items()
        if key.strip().lower() == "config"
        for name in config
    }
    return {
        name: replace(
            tile, config={n: replace(f, key=spellings[n]) for n, f in tile.config.items()}
        )
        for name, tile in tiles.items()
    }


def _problem(kind: Any, entry: dict[str, Any]) -> Problem:
    """Pydantic's complaint, at the key where it arose."""
    key: tuple[str, ...] = ()
    for part in entry["loc"]:
        kind = (
            next((own for own in get_args(kind) if is_dataclass(own)), kind)
            if not _is_table(kind)
            else kind
        )
        if _is_table(kind):
            key, kind = (*key, str(part)), get_args(kind)[1]
        elif is_dataclass(kind):
            names = [field.name for field in fields(kind) if field.name != "key"]
            if part not in names:
                return Problem((*key, str(part)), unknown("key", part, names))
            key, kind = (*key, part), get_type_hints(kind)[part]
    if entry["type"] == "missing":
        return Problem(key, f"missing; add a line such as {key[-1]} = ...")
    if entry["type"] in ("dataclass_type", "dict_type"):
        return Problem(key, f"expected a table, such as [{'.'.join(key)}] with lines below it")
    expected = entry["msg"].replace("Input should be", "expected").replace("tuple", "list")
    return Problem(key, f"{expected.split(', unable')[0]}, not {entry['input']!r}")


def _is_table(kind: Any) -> bool:
    return getattr(kind, "__origin__", None) is dict


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _hooks(path: Path, name: str) -> dict[str, Callable[..., Any]]:
    if not path.exists():
        return {}
    module = sys.modules[f"{__name__}_hooks_{name}"] = ModuleType(f"{__name__}_hooks_{name}")
    module.__file__, source = str(path), read_text(path)
    try:
        exec(compile(source, path, "exec"), vars(module))  # not imported: that would cache it
    except Exception as error:  # the author's own code, in which anything can go wrong
        frames = [
            at for at in traceback.extract_tb(error.__traceback__) if at.filename == str(path)
        ]
        line = frames[-1].lineno if frames else getattr(error, "lineno", 1)
        raise ThemeError([f"{path}:{line}: {type(error).__name__}: {error}"]) from error
    return {key: value for key, value in vars(module).items() if callable(value)}
