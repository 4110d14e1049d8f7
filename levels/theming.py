"""Escape It's themes, as users reach them. The game is imported only once one is asked for."""

# ruff: noqa: PLC0415

from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from .escape import folders

if TYPE_CHECKING:
    from ..sim.escape import Theme
    from .escape.audit import Audit


def themes() -> dict[str, Path]:
    """The folder of every theme that levels can name, by its id. None of them is read."""
    return folders.by_id()


def add_theme(folder: str | PathLike[str]) -> str:
    """As `--theme`: let levels name the theme in a folder, and run its hooks. Gives its id."""
    return folders.add(folder)


def load_theme(name: str) -> "Theme":
    """By its id, as its files now stand."""
    from .escape import loader

    return loader.theme(name)


def check_theme(folder: str | PathLike[str]) -> "Audit":
    """Read a theme and its levels, and try its hooks on them. This runs the folder's code."""
    from .escape import audit

    return audit.audit(folder)


def new_theme(name: str, within: str | PathLike[str] | None = None) -> Path:
    """Make a small theme to start from, by default among the user's own. Gives its folder."""
    from .escape import scaffolding

    return scaffolding.new_theme(name, Path(within) if within else folders.own_folder())
