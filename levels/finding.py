"""Which of the files below a folder are levels."""

import os
import re
from pathlib import Path

from ..sim import UserError
from .escape import folders
from .files import BOM, JSON_SUFFIX, MAP_SUFFIX, SUFFIX, is_map, text_of
from .notation import json_in

_TELLING_KEY = re.compile(r"""["'](grid|renderorder)["']\s*:""", re.IGNORECASE)


def files_below(folder: str | os.PathLike[str]) -> list[Path]:
    """With 2 before 10. Hidden files and folders are left out."""
    found = []
    for parent, children, names in os.walk(folder):
        children[:] = [name for name in children if name[0] != "."]
        found += [Path(parent, name) for name in names if name[0] != "."]
    return sorted(found, key=lambda file: [*map(folders.counting_order, file.parts)])


def is_level_file(file: Path) -> bool:
    """Or a campaign, or a broken one of either. A theme's TOML and a report's JSON are not."""
    if file.suffix.lower() == SUFFIX:
        return not (file.name.lower() in folders.DATA_FILES and folders.is_theme(file.parent))
    if file.suffix.lower() == JSON_SUFFIX:
        return _holds_a_level(file)
    return file.suffix.lower() == MAP_SUFFIX


def _holds_a_level(file: Path) -> bool:
    text = ""
    try:
        text = text_of(file).removeprefix(BOM)
        content = json_in(text, str(file))
    except UserError:
        return bool(_TELLING_KEY.search(text))
    documents = content if isinstance(content, list) else [content]
    return any(isinstance(own, dict) and (is_map(own) or _has_a_grid(own)) for own in documents)


def _has_a_grid(document: dict[str, object]) -> bool:
    """A Tiled tileset's `grid` is something else."""
    return "tilewidth" not in document and any(key.lower() == "grid" for key in document)
