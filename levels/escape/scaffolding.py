"""A new theme, copied from the folder `scaffold`."""

import os
import re
import shutil
from pathlib import Path

from ...sim import UserError
from ...sim.files import read_text
from ..problems import cut
from . import folders

SCAFFOLD = Path(__file__).parent / "scaffold"
_ID, _TITLE = "scaffold", "A New Theme"  # as its own files have them, in quotes


def new_theme(name: str, within: Path) -> Path:
    """`Pirate Cove` goes into the folder `pirate-cove`."""
    words = re.split(r"[\s_-]+", name.strip())
    if not (len(name) <= 40 and all(re.fullmatch(r"[A-Za-z0-9]+", word) for word in words)):
        raise UserError(
            f"{cut(name)!r} cannot name a theme; use up to 40 of A to Z, digits and -, such as "
            "pirate-cove"
        )
    theme = "-".join(words).lower()
    title = " ".join(word[0].upper() + word[1:] for word in words)
    folder = within / theme
    if theme in folders.shipped():
        raise UserError(f"there is already a theme {theme!r}; choose another name")
    try:
        folder.mkdir(parents=True)
        try:
            _fill(folder, theme, title)
        except BaseException:
            shutil.rmtree(folder)  # only what has just been made
            raise
    except OSError as error:
        if os.path.lexists(folder):
            raise UserError(f"{folder} is already there; choose another name") from None
        raise UserError(f"cannot make {folder}: {error.strerror}") from error
    return folder


def _fill(folder: Path, theme: str, title: str) -> None:
    for file in SCAFFOLD.rglob("*.*"):
        if file.suffix != ".pyc":
            text = read_text(file).replace(f'"{_ID}"', f'"{theme}"').replace(_TITLE, title)
            copy = folder / file.relative_to(SCAFFOLD)
            copy.parent.mkdir(exist_ok=True)
            copy.write_text(text, "utf-8")
