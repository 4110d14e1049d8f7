"""From a name, a path or a text to a checked level of whichever game it names."""

import json
import re
import tomllib
from collections.abc import Callable, Mapping
from importlib.resources import files
from importlib.resources.abc import Traversable
from os import PathLike
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

from ..sim import Level, Replay, UserError
from ..sim.errors import unknown
from ..sim.registry import Registry
from .escape import folders as theme_folders
from .problems import LevelError, Problem

MAX_BYTES = 16 * 2**20
SUFFIX, JSON_SUFFIX = ".toml", ".json"
BOM = "\ufeff"
CAMPAIGN = "campaign"  # the name of each game's own, beside its levels
JSON_GAME = "escape"  # its files are another program's JSON, which names no game
_JSON_OPENING = re.compile(r"\s*(\{|\[\s*[{\]])")  # no TOML begins so

Read = TypeVar("Read")
LevelSpec: TypeAlias = Level | str | PathLike[str]
Reader: TypeAlias = Callable[[dict[str, Any]], Level]  # raises LevelError

readers = Registry[Reader](
    "game",
    "tabula_rasa.readers",
    stealth=f"{__package__}.stealth:read",
    escape=f"{__package__}.escape.reader:read",
)


def shipped(game: str | None = None) -> list[str]:
    """The names of the levels that come with the product, in the order of play."""
    names = (name.partition("/") for name in _shipped_files())
    return [
        f"{folder}/{stem}"
        for folder, _, stem in names
        if stem != CAMPAIGN and game in (None, folder)
    ]


def shipped_campaigns() -> list[str]:
    """One for each game."""
    return [name for name in _shipped_files() if name.partition("/")[2] == CAMPAIGN]


def load(level: LevelSpec) -> Level:
    """Read a shipped level by name, such as `stealth/1`, or a file. A level is passed through."""
    if not isinstance(level, str | PathLike):
        if not hasattr(level, "document"):
            raise UserError(f"expected a level, a level's name or a path, not {level!r}")
        return level
    return parse(text_of(level).removeprefix(BOM), str(level))


def text_of(source: str | PathLike[str]) -> str:
    """A shipped file or a user's, as it was saved: with its byte-order mark and its line ends."""
    try:
        with (shipped_file(source) or Path(source)).open("rb") as stream:
            content = stream.read(MAX_BYTES + 1)
    except FileNotFoundError as error:
        names = [*_shipped_files()]
        alike = [name for name in names if name.split("/")[0] == str(source).split("/")[0].lower()]
        firsts = [*{name.split("/")[0]: name for name in reversed(names)}.values()]
        offered = ", ".join(alike) or f"such as {' or '.join(firsts)}"
        raise UserError(f"{source}: no such file or shipped level ({offered})") from error
    except OSError as error:
        raise UserError(f"{source}: {error.strerror}") from error
    if len(content) > MAX_BYTES:
        raise UserError(f"{source}: a level file can be {MAX_BYTES >> 20} MB at most")
    try:
        return content.decode()
    except UnicodeDecodeError as error:
        raise UserError(f"{source}: not UTF-8 text; save it as UTF-8") from error


def is_shipped(path: Path) -> bool:
    """Whether this is the very file of a shipped level or campaign."""
    return path.resolve() in [Path(str(file)).resolve() for file in _shipped_files().values()]


def shipped_file(name: str | PathLike[str]) -> Traversable | None:
    return _shipped_files().get(name.strip().lower()) if isinstance(name, str) else None


def parse(text: str, source: str = "level") -> Level:
    """Read the text of a level file. `source` names it in errors."""
    return parse_with(from_document, text, source)


def parse_with(read: Callable[[dict[str, Any]], Read], text: str, source: str = "level") -> Read:
    """`parse`, with another reader of the file's content."""
    documents = documents_in(text, source)
    if len(documents) != 1:
        raise LevelError([Problem((), f"holds {len(documents)} levels, and one is needed")], source)
    try:
        return read(documents[0])
    except LevelError as error:
        raise LevelError(error.problems, source, text) from None


def load_each(source: str | PathLike[str]) -> list[Level]:
    """`load`, for a file that may hold a list of levels."""
    text = text_of(source).removeprefix(BOM)
    documents = documents_in(text, str(source))
    if len(documents) < 2:
        return [parse(text, str(source))]
    levels = []
    for number, document in enumerate(documents, start=1):
        try:
            levels.append(from_document(document))
        except LevelError as error:
            raise LevelError(error.problems, f"{source}: level {number}") from None
    return levels


def documents_in(text: str, source: str) -> list[dict[str, Any]]:
    """A file of TOML holds one, and one of JSON one or a list."""
    notation = "JSON" if _JSON_OPENING.match(text) else "TOML"
    try:
        content = json.loads(text) if notation == "JSON" else tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise LevelError([Problem((), f"not valid {notation}: {error}")], source) from None
    documents = content if isinstance(content, list) else [content]
    if not all(isinstance(document, dict) for document in documents):
        raise LevelError([Problem((), "expected a level in braces, or a list of them")], source)
    return documents if notation == "TOML" else [own | {"game": JSON_GAME} for own in documents]


def from_document(document: Mapping[str, Any]) -> Level:
    """Read a level from plain data, as `Level.document` and replays give it."""
    document = folded(document)
    return readers[document["game"]](document)


def folded(document: Mapping[str, Any]) -> dict[str, Any]:
    """A level's document with its keys in lower case, and a game that there is.

    JSON's keys stay as they are, since those that we do not know must survive a save.
    """
    if document.get("game", JSON_GAME if "grid" in document else None) == JSON_GAME:
        return {**document, "game": JSON_GAME}
    document = fold_keys(document)
    if "levels" in document:
        raise LevelError([Problem((), "is a campaign, and one level is needed here")])
    if "game" not in document:
        raise LevelError([Problem(("game",), 'missing; add a line such as game = "stealth"')])
    game = str(document["game"]).strip().lower()
    if game not in readers:
        raise LevelError([Problem(("game",), unknown("game", document["game"], readers.names()))])
    return {**document, "game": game}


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
    return dict(sorted(found.items())) | theme_folders.level_files()
