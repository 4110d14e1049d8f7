"""What a map holds, in words."""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from ..problems import cut
from .cells import NUMBER
from .maps import Map, Sheet


def facts_of(tiled: Map) -> Iterator[str]:
    """A line for the map, and one for each layer."""
    file = tiled.file
    size = f"{file.width} x {file.height} tiles of {file.tilewidth} x {file.tileheight} px"
    yield f"a Tiled map of {size}, {_plain(file.orientation)}" + ", infinite" * file.infinite
    for sheet in tiled.sheets:
        facts: list[str] = [sheet.layer.type]
        if any(offset := (sheet.layer.offsetx, sheet.layer.offsety)):
            facts.append("offset {:g}, {:g} px".format(*offset))
        if sheet.layer.type == "tilelayer":
            facts += _of_tiles(sheet)
        elif sheet.layer.type == "objectgroup":
            facts += _of_objects(sheet)
        yield f"  {_plain(sheet.path)}: {'; '.join(facts)}"


def _of_tiles(sheet: Sheet) -> Iterator[str]:
    grids = [cells for _, _, cells in sheet.patches]
    yield f"{sum(map(np.count_nonzero, grids))} non-empty of {sum(own.size for own in grids)}"
    yield f"{sum(np.count_nonzero(own > NUMBER) for own in grids)} flagged"
    is_packed = any(isinstance(chunk.data, str) for chunk in sheet.chunks)
    yield (sheet.layer.compression or "base64") if is_packed else "csv"
    if sheet.layer.chunks is not None:
        yield _counted(len(grids), "chunk")
        if sheet.used:
            left, top, right, bottom = sheet.used
            yield f"used x {left}..{right - 1}, y {top}..{bottom - 1}"


def _of_objects(sheet: Sheet) -> Iterator[str]:
    things = sheet.layer.objects
    counts = Counter(thing.shape for thing in things)
    shapes = ", ".join(f"{count} {shape}" for shape, count in counts.items())
    yield _counted(len(things), "object") + f" ({shapes})" * bool(things)
    yield f"{sum(thing.rotation != 0 for thing in things)} rotated"
    yield f"{sum(thing.gid > NUMBER for thing in things)} flagged"


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}" + "s" * (count != 1)


def _plain(name: str) -> str:
    return cut(name) if name.isprintable() else repr(cut(name))
