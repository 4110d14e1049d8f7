"""Where themes are found. A theme's hooks are code, so no level file has a say in this."""

import os
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path
from types import ModuleType

from ...sim import UserError
from ...sim.registry import Registry
from ..home import data_folder

ABOUT = "theme.toml"
VARIABLE = "TABULA_RASA_THEMES"  # folders, so that worker processes find them too
SHIPPED = Path(__file__).parent / "themes"

# Packages that are a theme's folder, by the theme's id.
installed = Registry[ModuleType]("theme", "tabula_rasa.themes")


def own_folder() -> Path:
    """It holds a user's themes."""
    return data_folder() / "themes"


def add(folder: str | os.PathLike[str]) -> None:
    """Trust one more theme, in this process and those that it starts."""
    path = Path(folder).expanduser().resolve()
    if not (path / ABOUT).is_file():
        raise UserError(f"{folder}: no theme, since it has no {ABOUT}")
    os.environ[VARIABLE] = os.pathsep.join([*_added(), str(path)])


def by_id() -> dict[str, Path]:
    """A theme's id is its folder's name. A later place's theme hides an earlier one's."""
    themes = {about.parent.name: about.parent for about in sorted(SHIPPED.glob(f"*/{ABOUT}"))}
    themes |= {name.lower(): Path(str(files(installed[name]))) for name in installed.names()}
    own = [about.parent for about in sorted(own_folder().glob(f"*/{ABOUT}"))]
    return themes | {folder.name.lower(): folder for folder in (*own, *map(Path, _added()))}


def level_files() -> dict[str, Traversable]:
    """Every theme's levels, by names such as `escape/forest-1`."""
    return {
        f"escape/{theme}-{file.stem.lower()}": file
        for theme, folder in by_id().items()
        for file in sorted(folder.glob("levels/*.json"), key=lambda f: (len(f.stem), f.stem))
    }


def _added() -> list[str]:
    return [*filter(None, os.environ.get(VARIABLE, "").split(os.pathsep))]
