"""Level files from levels."""

import json
from collections.abc import Callable, Mapping
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any

from ..sim import Level, UserError
from ..sim.files import atomic_write, check_writable
from .files import BOM, JSON_GAME, MAP_GAME, fold_keys, from_document, parse_with

_QUOTES = '"""'


def to_text(level: Level, like: str | None = None) -> str:
    """The text of a file that reads back as `level`.

    `like` is the text of an earlier version, whose comments and layout are then kept.
    """
    if level.game == MAP_GAME:
        return _map_text(level, like, None)
    return document_text(level.document(), like, lambda given: from_document(given).document())


def document_text(
    document: Mapping[str, Any], like: str | None, read: Callable[[dict[str, Any]], dict[str, Any]]
) -> str:
    """`to_text`, for a level that need not be playable. `read` fills in a file's defaults."""
    if document["game"] == JSON_GAME:
        return _json_text(document)
    import tomlkit  # noqa: PLC0415  (slow to import, and only writing needs it)

    if like is None:
        return tomlkit.dumps(_tidy({key: part for key, part in document.items() if part != {}}))
    for read_old in (read, fold_keys):  # a default that the changes have moved must be spelt out
        old = parse_with(read_old, like.removeprefix(BOM))
        text = edited(like, partial(_update, old=old, new=document))
        if parse_with(read, text.removeprefix(BOM)) == document:
            return text
    raise UserError(f"{document['name']}: the changes do not fit the layout of its file")


def save(level: Level, path: str | PathLike[str], like: str | None = None) -> None:
    """Write a level file, in the place of any that is there. A map's images go beside it."""
    is_map = level.game == MAP_GAME
    text = _map_text(level, like, Path(path)) if is_map else to_text(level, like)
    with atomic_write(Path(path)) as file:
        file.write(text.encode())


def edited(text: str, edit: Callable[[Any], None]) -> str:
    """`text`, after `edit` has changed its TOML document. Its line ends and its BOM stay."""
    import tomlkit  # noqa: PLC0415

    written = tomlkit.parse(text.removeprefix(BOM).replace("\r\n", "\n"))
    edit(written)
    line_end = "\r\n" if "\r\n" in text else "\n"
    return BOM * text.startswith(BOM) + tomlkit.dumps(written).replace("\n", line_end)


def spelling_of(key: str, written: Mapping[str, Any]) -> str:
    """A key as a file has it."""
    return next((spelt for spelt in written if spelt.strip().lower() == key), key)


def _map_text(level: Level, like: str | None, path: Path | None) -> str:
    """With a `path` to write to, the images are written beside it. Without, they stay inside."""
    from .guild import writer  # noqa: PLC0415  (other games never wait for it)

    if like and (text := writer.restrengthened(like, level, str(path.absolute() if path else ""))):
        return text
    document = writer.map_of(level)
    if path:
        check_writable(path)
        writer.unpack_images(document, path.parent)
    return _json_text(document)


def _json_text(document: Mapping[str, Any]) -> str:
    """An entry to a line, or a list's entries."""
    line = partial(json.dumps, ensure_ascii=False)

    def text_of(value: Any) -> str:
        if not (isinstance(value, list) and value):
            return line(value)
        return "[\n  " + ",\n  ".join(map(line, value)) + "\n ]"

    entries = [f" {line(key)}: {text_of(value)}" for key, value in document.items()]
    text = "{\n" + ",\n".join(entries) + "\n}\n"
    return text.encode(errors="backslashreplace").decode()  # half a character stays an escape


def _update(written: Any, old: Mapping[str, Any], new: Mapping[str, Any]) -> None:
    """Touch only what differs, so that what a file leaves to the defaults stays unwritten."""
    for key in old.keys() - new.keys():
        written.pop(spelling_of(key, written), None)
    for key, value in new.items():
        before, spelt = old.get(key), spelling_of(key, written)
        if value == before:
            continue
        if isinstance(value, dict) and spelt in written:
            _update(written[spelt], before if before and written[spelt] else {}, value)
        elif isinstance(value, list) and before and len(value) >= len(before) and spelt in written:
            for position, part in enumerate(value[: len(before)]):
                if part != before[position]:
                    written[spelt][position] = _tidy(part)
            written[spelt].extend(_tidy(value[len(before) :]))
        else:
            written[spelt] = _tidy(value)


def _tidy(value: Any) -> Any:
    import tomlkit  # noqa: PLC0415

    if isinstance(value, dict):
        return {key: _tidy(part) for key, part in value.items()}
    if isinstance(value, list):
        return [_tidy(part) for part in value]
    if isinstance(value, str) and "\n" in value:
        quoted = tomlkit.string(value, multiline=True).as_string()
        return tomlkit.value(quoted.replace(_QUOTES, _QUOTES + "\n", 1))  # so that rows line up
    return int(value) if isinstance(value, float) and value.is_integer() else value
