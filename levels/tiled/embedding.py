"""A map with the files that it names inside it.

Maps end up in replays, which are shared. So a file is taken in only if it is what the map says
that it is. Any other reference stays as it was, for the reader to report.
"""

import base64
import copy
import json
import os
import posixpath
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeAlias

from ..files import MAX_BYTES
from ..notation import json_in
from ..problems import LevelError, Problem
from .cells import NUMBER
from .images import file_names, image_in
from .schema import name_of, property_list, tables_in, tile_list
from .xml import from_xml

Table: TypeAlias = dict[str, Any]

TOO_LARGE = Problem(
    (), f"with its tilesets and images, a map can be {MAX_BYTES >> 20} MB at most; use smaller ones"
)
_ROOM = 2**20  # gids that are left to a tileset which only a template names


def embed(document: Table, folder: Path) -> None:
    """Changes `document`, which need not be sound. `folder` is the one that its file is in."""
    files = _Files(folder)
    firsts = {}  # each tileset's first gid, by its file
    for tileset in tables_in(document.get("tilesets")):
        if name := _name_in(tileset, "source"):
            firsts[name] = tileset.get("firstgid")
            _embed_tileset(tileset, name, files)
    for layer in layers_in(document):
        for thing in tables_in(layer.get("objects")):
            if name := _name_in(thing, "template"):
                _embed_template(thing, name, files, document, firsts)
    if isinstance(document.setdefault("images", {}), dict):
        _embed_images(document, files)


def layers_in(holder: Table) -> Iterator[Table]:
    """Those in groups too."""
    for layer in tables_in(holder.get("layers")):
        yield layer
        yield from layers_in(layer)


def image_holders(document: Table) -> list[Table]:
    """The tilesets, tiles and layers that name an image."""
    tilesets = tables_in(document.get("tilesets"))
    tiles = [tile for tileset in tilesets for tile in tables_in(tileset.get("tiles"))]
    return [own for own in (*tilesets, *tiles, *layers_in(document)) if _name_in(own, "image")]


class _Files:
    """Names are from the map's folder."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._taken = folder, 0
        self._tables: dict[str, tuple[Table, int]] = {}

    def content(self, name: str) -> bytes:
        """Empty if there is no such plain file."""
        path = Path(os.path.abspath(self._folder / name))  # noqa: PTH100  (as Tiled reads `..`)
        with suppress(OSError, ValueError):
            if path.is_file():
                with path.open("rb") as stream:
                    return stream.read(MAX_BYTES + 1)
        return b""

    def table(self, name: str) -> Table:
        """A copy of a file of JSON or XML. Empty for any other."""
        if name not in self._tables:
            content = self.content(name)
            self.count(len(content) * (len(content) > MAX_BYTES))
            try:
                found = json_in(content.decode("utf-8-sig"), name)
            except ValueError:
                found = from_xml(content)
            found = found if isinstance(found, dict) else {}
            self._tables[name] = found, len(json.dumps(found, separators=(",", ":")))
        table, size = self._tables[name]
        self.count(size)
        return copy.deepcopy(table)

    def count(self, size: int) -> None:
        self._taken += size
        if self._taken > MAX_BYTES:
            raise LevelError([TOO_LARGE])


def _name_in(table: Table, key: str, beside: str = "") -> str:
    """The file that an entry names, from the map's folder. The entry is in the file `beside`."""
    if not (isinstance(name := table.get(key), str) and name):
        return ""
    return posixpath.normpath(posixpath.join(posixpath.dirname(beside), name.replace("\\", "/")))


def _embed_tileset(entry: Table, name: str, files: _Files) -> None:
    found = files.table(name)
    if found.get("type", "tileset") != "tileset" or not {"tilewidth", "tileheight"} <= {*found}:
        return
    if "tiles" in found:
        found["tiles"] = tile_list(found["tiles"])
    for holder in image_holders({"tilesets": [found]}):
        holder["image"] = _name_in(holder, "image", name)
    del entry["source"]
    left_out = "type", "version", "tiledversion", "firstgid", "source", "editorsettings"
    entry |= {key: value for key, value in found.items() if key not in left_out}


def _embed_template(thing: Table, name: str, files: _Files, document: Table, firsts: Table) -> None:
    """What the object says for itself wins."""
    found = files.table(name)
    if found.get("type") != "template" or not isinstance(model := found.get("object"), dict):
        return
    if "gid" in model and "gid" not in thing:
        try:
            tileset = _name_in(found["tileset"], "source", name)
            if tileset not in firsts:
                firsts[tileset] = _add_tileset(document, tileset, files)
            model["gid"] += firsts[tileset] - found["tileset"]["firstgid"]
        except (LookupError, TypeError, AttributeError):
            return
    listed = [*property_list(model.get("properties")), *property_list(thing.get("properties"))]
    own = {key: value for key, value in thing.items() if value or key not in ("type", "class")}
    thing |= model | own
    del thing["template"]
    if listed:
        thing["properties"] = [*{name_of(entry): entry for entry in listed}.values()]


def _add_tileset(document: Table, name: str, files: _Files) -> int:
    """Gives its first gid."""
    tilesets = document.setdefault("tilesets", [])
    first: int = max((own["firstgid"] + _ROOM for own in tilesets), default=1) & NUMBER
    tilesets.append({"firstgid": first, "source": name})
    _embed_tileset(tilesets[-1], name, files)
    return first


def _embed_images(document: Table, files: _Files) -> None:
    """Each gets a plain file name that no other has."""
    images = document["images"]
    for tileset in tables_in(document.get("tilesets")):
        if "tiles" in tileset:
            tileset["tiles"] = tile_list(tileset["tiles"])
    holders = [own for own in image_holders(document) if own["image"] not in images]
    paths = dict.fromkeys(_name_in(holder, "image") for holder in holders)
    taken = {name.lower() for name in (*paths, *images)}
    names = {}
    for path in paths:
        if image := image_in(content := files.content(path)):
            files.count(len(content) * 4 // 3)
            free = (
                own for own in file_names(path, image) if own == path or own.lower() not in taken
            )
            names[path] = next(free)
            taken.add(names[path].lower())
            images[names[path]] = base64.b64encode(content).decode()
    for holder in holders:
        holder["image"] = names.get(_name_in(holder, "image"), holder["image"])
