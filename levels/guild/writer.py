"""From a dwelling to a map that Tiled opens."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from ...sim import Level, UserError
from ...sim.files import atomic_write
from ..files import BOM, parse
from ..lines import JsonLines
from ..tiled.embedding import image_holders
from ..tiled.images import decoded, file_names, image_in
from ..tiled.schema import name_of
from .properties import number_in, property_of, table_of


def map_of(level: Level) -> dict[str, Any]:
    """Its document, with the name and the strengths back among the properties."""
    document = level.document()
    del document["game"]
    strengths = [_strength(*table) for table in document.pop("difficulty").items()]
    name = {"name": "name", "type": "string", "value": document.pop("name")}
    document["properties"] = [*document.get("properties", []), name, *strengths]
    return document


def unpack_images(document: dict[str, Any], folder: Path) -> None:
    """Move a map's images to files. One whose name another file has there gets a number."""
    holders, names = image_holders(document), {}
    for wanted, text in document.pop("images", {}).items():
        if image := image_in(content := decoded(text)):
            paths = (folder / name for name in file_names(wanted, image))
            path = next(own for own in paths if not os.path.lexists(own) or _holds(own, content))
            if not os.path.lexists(path):
                with atomic_write(path) as file:
                    file.write(content)
            names[wanted] = path.name
    for holder in holders:
        holder["image"] = names.get(holder["image"], holder["image"])


def restrengthened(like: str, level: Level, source: str) -> str | None:
    """`like` with the level's strengths, if as the file `source` that reads back as the level."""
    text, bom = like.removeprefix(BOM), BOM * like.startswith(BOM)
    with suppress(UserError):
        old = parse(text, source)
        strengths = level.document()["difficulty"]
        if old.game == level.game and isinstance(json.loads(text), dict):
            text = _with_strengths(text, old.document()["difficulty"], strengths)
            if parse(text, source) == level:
                return bom + text
    return None


def _with_strengths(text: str, old: dict[str, float], new: dict[str, float]) -> str:
    """Every other character stays."""
    changed = {table: value for table, value in new.items() if old.get(table) != value}
    if old == new:
        return text
    if not isinstance(listed := json.loads(text).get("properties"), list):
        start = JsonLines(text).span([])[0] + 1
        added = json.dumps([_strength(*table) for table in changed.items()])
        return f'{text[:start]} "properties":{added},{text[start:]}'
    lines, parts, unwritten = JsonLines(text), [], dict(changed)
    start, end = lines.span(["properties"])
    at = start + 1
    for position, entry in enumerate(listed):
        first, last = lines.span(["properties", position])
        gap, written, at = text[at:first].replace(",", ""), text[first:last], last
        table = table_of(name_of(entry)) if isinstance(entry, dict) else None
        if table in changed:
            written = _with_value(written, changed[table])
            unwritten.pop(table, None)
        if table is None or table in new:
            parts.append(gap + written)
    parts += [f" {json.dumps(_strength(*table))}" for table in unwritten.items()]
    return text[: start + 1] + ",".join(parts) + text[at:end] + text[end:]


def _with_value(written: str, value: float) -> str:
    """A property keeps its type, if that can hold the value."""
    entry, number = json.loads(written), _plain(value)
    changes: dict[str, Any] = {"value": str(number) if isinstance(entry["value"], str) else number}
    if entry.get("type") == "int" and isinstance(number, float):
        changes["type"] = "float"
    for key, own in changes.items():
        start, end = JsonLines(written).span([key])
        written = written[:start] + json.dumps(own) + written[end:]
    return written


def _strength(table: str, value: float) -> dict[str, Any]:
    return {"name": property_of(table), "type": "float", "value": _plain(value)}


def _plain(value: float) -> float:
    return int(value) if number_in(value).is_integer() else value


def _holds(path: Path, content: bytes) -> bool:
    with suppress(OSError):
        return path.stat().st_size == len(content) and path.read_bytes() == content
    return False
