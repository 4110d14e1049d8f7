"""From a name, a path or a text to a checked level of whichever game it names."""

import tomllib
from collections.abc import Callable, Mapping, Sequence
from importlib.resources import files
from importlib.resources.abc import Traversable
from os import PathLike
from pathlib import Path
from typing import Any, TypeAlias

from ..sim import Level, Replay, UserError
from ..sim.errors import is_list, unknown
from ..sim.registry import Registry
from .problems import LevelError, Problem

MAX_BYTES = 16 * 2**20
SUFFIX = ".toml"

LevelSpec: TypeAlias = Level | str | PathLike[str]
Reader: TypeAlias = Callable[[dict[str, Any]], Level]  # raises LevelError

readers = Registry[Reader]("game", "tabula_rasa.readers", stealth=f"{__package__}.stealth:read")


def shipped(game: str | None = None) -> list[str]:
    """The names of the levels that come with the product, in the order of play."""
    return [name for name in _shipped_files() if game in (None, name.partition("/")[0])]


def load(level: LevelSpec) -> Level:
    """Read a shipped level by name, such as `stealth/1`, or a file. A level is passed through."""
    if not isinstance(level, str | PathLike):
        if not hasattr(level, "document"):
            raise UserError(f"expected a level, a level's name or a path, not {level!r}")
        return level
    source = str(level)
    file = _shipped_files().get(source.strip().lower()) if isinstance(level, str) else None
    try:
        with (file or Path(level)).open("rb") as stream:
            content = stream.read(MAX_BYTES + 1)
    except FileNotFoundError as error:
        raise UserError(
            f"{source}: no such file or shipped level ({', '.join(shipped())})"
        ) from error
    except OSError as error:
        raise UserError(f"{source}: {error.strerror}") from error
    if len(content) > MAX_BYTES:
        raise UserError(f"{source}: a level file can be {MAX_BYTES >> 20} MB at most")
    try:
        return parse(content.decode("utf-8-sig"), source)
    except UnicodeDecodeError as error:
        raise UserError(f"{source}: not UTF-8 text; save it as UTF-8") from error


def load_all(levels: LevelSpec | Sequence[LevelSpec]) -> list[tuple[str, Level]]:
    """One level or a list of them, each with the label that it was asked for by."""
    specs: Sequence[Any] = levels if is_list(levels) else [levels]
    if not specs:
        raise UserError("the list of levels is empty")
    loaded = [(spec, load(spec)) for spec in specs]
    return [(level.name if spec is level else str(spec), level) for spec, level in loaded]


def parse(text: str, source: str = "level") -> Level:
    """Read the text of a level file. `source` names it in errors."""
    try:
        return from_document(tomllib.loads(text))
    except LevelError as error:
        raise LevelError(error.problems, source, text) from None
    except (ValueError, RecursionError) as error:
        raise LevelError([Problem((), f"not valid TOML: {error}")], source) from None


def from_document(document: Mapping[str, Any]) -> Level:
    """Read a level from plain data, as `Level.document` and replays give it."""
    document = fold_keys(document)
    if "game" not in document:
        raise LevelError([Problem(("game",), 'missing; add a line such as game = "stealth"')])
    game = str(document["game"]).strip().lower()
    if game not in readers:
        raise LevelError([Problem(("game",), unknown("game", document["game"], readers.names()))])
    return readers[game]({**document, "game": game})


def of_replay(replay: Replay) -> Level:
    """The level that a replay was played on, from the copy that it holds."""
    try:
        return from_document(replay.level)
    except LevelError as error:
        raise LevelError(error.problems, f"{replay.path}: its level") from None


def fold_keys(table: Mapping[str, Any], path: tuple[str, ...] = ()) -> dict[str, Any]:
    """Keys match in any letter case."""
    folded: dict[str, Any] = {}
    for written, value in table.items():
        key = written.strip().lower()
        if key in folded:
            raise LevelError(
                [Problem((*path, key), "given twice, in different spellings; keep one")]
            )
        folded[key] = fold_keys(value, (*path, key)) if isinstance(value, Mapping) else value
    return folded


def _shipped_files() -> dict[str, Traversable]:
    found = {
        f"{folder.name}/{file.name.removesuffix(SUFFIX)}": file
        for folder in files(__package__).iterdir()
        if folder.is_dir()
        for file in folder.iterdir()
        if file.name.endswith(SUFFIX)
    }
    return dict(sorted(found.items()))
