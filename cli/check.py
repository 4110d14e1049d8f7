"""`tabula-rasa check`."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from .output import complain, say

if TYPE_CHECKING:
    from ..levels.escape.audit import Audit
    from ..sim import Level


def check(
    paths: Annotated[
        list[str],
        typer.Argument(
            metavar="PATH...", help="Levels, campaigns, themes, folders or shipped names."
        ),
    ],
) -> int:
    """Check levels, campaigns and themes, and say what is wrong and where.

    Checking a theme runs its hooks. So one that lies deeper in a folder is passed over, unless it
    is installed.
    """
    status = 0
    for path in paths:
        for fault in _faults(path):
            complain(fault)
            status = 1
    return status


def _faults(path: str) -> Iterator[str]:
    """What is sound is said on the way."""
    from .. import levels
    from ..levels.escape import folders

    file, name = Path(path), path.strip().lower()
    folder = file.parent if file.name.lower() in (*folders.DATA_FILES, folders.HOOKS_FILE) else file
    if folders.is_theme(folder):
        return _of_theme(levels.check_theme(folder))
    if os.path.isdir(path):  # noqa: PTH112  (this one never raises)
        return _of_folder(path)
    if not os.path.lexists(path) and "/" not in name and name in levels.themes():
        return _of_known_theme(name, levels.themes()[name])
    return _of_file(path)


def _of_folder(path: str) -> Iterator[str]:
    from .. import levels
    from ..levels.escape.folders import ABOUT
    from ..levels.finding import files_below, is_level_file

    below = files_below(path)
    themes = [file.parent for file in below if file.name == ABOUT]
    files = [own for own in below if not {*themes} & {*own.parents} and is_level_file(own)]
    if not (themes or files):
        raise typer.BadParameter(f"{path} holds no level files or themes.")
    for file in files:
        yield from _of_file(str(file))
    for folder in themes:
        known = {own.resolve(): name for name, own in levels.themes().items()}
        if name := known.get(folder.resolve()):
            yield from _of_known_theme(name, folder)
        else:
            say(f"{folder}: not checked, since a theme can hold code; if you trust it, name it")


def _of_file(source: str) -> Iterator[str]:
    from .. import levels
    from ..levels.files import MAP_GAME, read_each
    from ..sim import UserError

    try:
        is_campaign = levels.is_campaign(source)
        for found in [levels.load_campaign(source)] if is_campaign else read_each(source):
            if isinstance(found, levels.LevelError):
                _describe_map(source)
                yield from found.lines
            else:
                say(f"{source}: ok, {found.name}")
                if not isinstance(found, levels.Campaign) and found.game == MAP_GAME:
                    _note_missing_images(source, found)
    except UserError as error:
        yield from error.lines if isinstance(error, levels.LevelError) else [str(error)]


def _describe_map(source: str) -> None:
    """If the file is a Tiled map that can be read at all."""
    from ..levels.files import BOM, is_map, text_of
    from ..levels.notation import json_in
    from ..sim import UserError

    with suppress(UserError):
        content = json_in(text_of(source).removeprefix(BOM), source)
        if isinstance(content, dict) and is_map(content):
            from ..levels.tiled.facts import facts_of
            from ..levels.tiled.maps import Map

            whole, *layers = facts_of(Map(content))
            for line in (f"{source}: {whole}", *layers):
                say(line)


def _note_missing_images(source: str, level: "Level") -> None:
    from ..levels.tiled.images import WANTED
    from ..levels.tiled.maps import Map

    for name in Map(level.document()).missing_images():
        complain(f"note: {source}: {name!r} is not drawn, since it is missing or is no {WANTED}")


def _of_known_theme(name: str, folder: Path) -> Iterator[str]:
    from ..levels.escape.audit import audit_known

    return _of_theme(audit_known(name, folder))


def _of_theme(audit: "Audit") -> Iterator[str]:
    for line in audit.passed:
        say(line)
    for line in audit.doubts:
        complain(f"note: {line}")
    yield from audit.faults
