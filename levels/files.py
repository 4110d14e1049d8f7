"""From a name, a path or a text to a checked level of whichever game it names."""

import re
from collections.abc import Callable, Iterator, Mapping
from importlib.resources import files
from importlib.resources.abc import Traversable
from os import PathLike
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

from ..sim import Level, Replay, UserError
from ..sim.errors import unknown
from ..sim.registry import Registry
from .escape import folders as theme_folders
from .lines import is_json
from .notation import json_in, toml_in
from .problems import LevelError, Problem

MAX_BYTES = 16 * 2**20
MAX_LISTED = 1000  # levels in one file
SUFFIX, JSON_SUFFIX, MAP_SUFFIX = ".toml", ".json", ".tmj"
BOM = "\ufeff"
CAMPAIGN = "campaign"  # the name of each game's own, beside its levels
JSON_GAME = "escape"  # its files are another program's JSON, which names no game
MAP_GAME = "guild"  # likewise: its files are Tiled's maps
_TOML_ENTRY = re.compile(r"^[\w \t]+=", re.MULTILINE)

Read = TypeVar("Read")
LevelSpec: TypeAlias = Level | str | PathLike[str]
Reader: TypeAlias = Callable[[dict[str, Any]], Level]  # raises LevelError

readers = Registry[Reader](
    "game",
    "tabula_rasa.readers",
    stealth=f"{__package__}.stealth:read",
    escape=f"{__package__}.escape.reader:read",
    guild=f"{__package__}.guild.reader:read",
)


def shipped(game: str | None = None) -> list[str]:
    """The names of the levels that come with the product, in the order of play."""
    names = (name.partition("/") for name in _named_files(game))
    found = [
        f"{folder}/{stem}"
        for folder, _, stem in names
        if stem != CAMPAIGN and game in (None, folder)
    ]
    if game not in (None, MAP_GAME):
        return found
    from ..sim.guild.tables import ROSTER  # noqa: PLC0415  (other games never wait for it)

    dwellings = [kind.level_name for kind in ROSTER if kind.level_name in found]
    in_order = iter(dwellings)
    return [next(in_order) if name in dwellings else name for name in found]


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
        names = [*_named_files()]
        alike = [name for name in names if name.split("/")[0] == str(source).split("/")[0].lower()]
        firsts = [*{name.split("/")[0]: name for name in reversed(names)}.values()]
        offered = ", ".join(alike) or f"such as {' or '.join(firsts)}"
        raise UserError(f"{source}: no such file or shipped level ({offered})") from error
    except OSError as error:
        raise UserError(f"{source}: {error.strerror}") from error
    except ValueError as error:
        raise UserError(f"{str(source)!r} cannot be the name of a file") from error
    if len(content) > MAX_BYTES:
        raise UserError(f"{source}: a level file can be {MAX_BYTES >> 20} MB at most")
    try:
        return content.decode()
    except UnicodeDecodeError as error:
        raise UserError(f"{source}: not UTF-8 text; save it as UTF-8") from error


def is_shipped(path: Path) -> bool:
    """Whether this is the very file of a shipped level or campaign. A user's theme's is not."""
    of_themes = map(theme_folders.levels_of, theme_folders.shipped().values())
    ours = [*_shipped_files().values(), *(file for own in of_themes for file in own)]
    return path.resolve() in [Path(str(file)).resolve() for file in ours]


def shipped_file(name: str | PathLike[str]) -> Traversable | None:
    if not isinstance(name, str):
        return None
    name = name.strip().lower()
    return _named_files(name.partition("/")[0]).get(name)


def parse(text: str, source: str = "level") -> Level:
    """Read the text of a level file. `source` names it in errors."""
    return parse_with(from_document, text, source)


def parse_with(read: Callable[[dict[str, Any]], Read], text: str, source: str = "level") -> Read:
    """`parse`, with another reader of the file's content."""
    documents = documents_in(text, source)
    if len(documents) != 1:
        mend = "import them in the builder, or keep one" if documents else "add one"
        raise LevelError([Problem((), f"holds {len(documents)} levels, not one; {mend}")], source)
    try:
        return read(documents[0])
    except LevelError as error:
        raise _placed(error, source, text, 0) from None


def load_each(source: str | PathLike[str]) -> list[Level]:
    """`load`, for a file that may hold a list of levels."""
    levels = []
    for found in read_each(source):
        if isinstance(found, LevelError):
            raise found
        levels.append(found)
    return levels


def read_each(source: str | PathLike[str]) -> Iterator[Level | LevelError]:
    """Each level of a file, or what is wrong with it."""
    text = text_of(source).removeprefix(BOM)
    documents = documents_in(text, str(source))
    if not documents:
        raise LevelError([Problem((), "holds no levels; add one")], str(source))
    for position, document in enumerate(documents):
        try:
            yield from_document(document)
        except LevelError as error:
            yield _placed(error, str(source), text, position)


def _placed(error: LevelError, source: str, text: str, position: int) -> LevelError:
    is_listed = is_json(text) and text.lstrip().startswith("[")
    return LevelError(error.problems, source, text, position if is_listed else None)


def documents_in(text: str, source: str) -> list[dict[str, Any]]:
    """A file of TOML holds one, and one of JSON one or a list."""
    if text.startswith("<?xml"):
        message = "is XML; if it is a map, save it in Tiled as a JSON map file (.tmj)"
        raise LevelError([Problem((), message)], source)
    is_named_so = source.lower().endswith((JSON_SUFFIX, MAP_SUFFIX))
    if not (is_json(text) or (is_named_so and not _TOML_ENTRY.search(text))):
        return [toml_in(text, source)]
    content = json_in(text, source)
    documents = content if isinstance(content, list) else [content]
    if len(documents) > MAX_LISTED:
        message = f"holds {len(documents)} levels, and the limit is {MAX_LISTED}; split it"
        raise LevelError([Problem((), message)], source)
    if not all(isinstance(document, dict) for document in documents):
        raise LevelError([Problem((), "expected a level in braces, or a list of them")], source)
    is_named_a_map = source.lower().endswith(MAP_SUFFIX)
    if not (is_named_a_map or any(map(is_map, documents))):
        return [_with_game(document, source) for document in documents]
    if documents is content:
        raise LevelError([Problem((), "is a list; give each Tiled map a file of its own")], source)
    return [_with_files(content, source)]


def is_map(document: Mapping[str, Any]) -> bool:
    """Whether it is one of Tiled's, sound or not."""
    has_layers = "layers" in document and "tilewidth" in document
    return "grid" not in document and (has_layers or document.get("type") == "map")


def _with_files(document: dict[str, Any], source: str) -> dict[str, Any]:
    from .tiled.embedding import embed  # noqa: PLC0415  (other games never wait for it)

    try:
        embed(document, Path(str(shipped_file(source) or source)).parent)
    except LevelError as error:
        raise LevelError(error.problems, source) from None
    return document | {"game": MAP_GAME}


def _with_game(document: dict[str, Any], source: str) -> dict[str, Any]:
    game = document.pop(next((key for key in document if key.lower() == "game"), "game"), None)
    if str(game or JSON_GAME).strip().lower() != JSON_GAME:
        message = f"only {JSON_GAME} levels are JSON; remove this entry, or write the level as TOML"
        raise LevelError([Problem(("game",), message)], source)
    return document | {"game": JSON_GAME}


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
    if document.get("game", MAP_GAME if is_map(document) else None) == MAP_GAME:
        return {**document, "game": MAP_GAME}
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


def _named_files(game: str | None = None) -> dict[str, Traversable]:
    """Shipped files, and the levels of every theme, which other games never wait for."""
    of_themes = theme_folders.level_files() if game in (None, JSON_GAME) else {}
    return {**_shipped_files(), **of_themes}


def _shipped_files() -> dict[str, Traversable]:
    found = {
        f"{folder.name}/{file.name.rpartition('.')[0]}": file
        for folder in files(__package__).iterdir()
        if folder.is_dir()
        for file in folder.iterdir()
        if file.name.endswith((SUFFIX, MAP_SUFFIX))
    }
    return dict(sorted(found.items()))
