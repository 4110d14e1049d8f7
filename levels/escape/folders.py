"""Where themes are found. A theme's hooks are code, so no level file has a say in this."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.resources import files
from pathlib import Path
from types import ModuleType

from ...sim import UserError
from ...sim.registry import Registry
from ..home import data_folder
from ..problems import cut

ABOUT, HOOKS_FILE = "theme.toml", "hooks.py"
DATA_FILES = (ABOUT, "tiles.toml", "items.toml", "interactions.toml", "hazards.toml")
VARIABLE = "TABULA_RASA_THEMES"  # folders, so that worker processes find them too
SHIPPED = Path(__file__).resolve().parent / "themes"

# Packages that are a theme's folder, by the theme's id.
installed = Registry[ModuleType]("theme", "tabula_rasa.themes")


def own_folder() -> Path:
    """It holds a user's themes."""
    return data_folder() / "themes"


def is_theme(folder: str | os.PathLike[str]) -> bool:
    return os.path.isfile(Path(folder, ABOUT))  # noqa: PTH113  (this one never raises)


def id_of(folder: Path) -> str:
    return folder.name.strip().lower()


def add(folder: str | os.PathLike[str]) -> str:
    """Trust one more theme, in this process and those that it starts. Gives its id."""
    path = Path(os.path.abspath(os.path.expanduser(folder)))  # noqa: PTH100, PTH111  (keeps links)
    if not is_theme(path):
        raise UserError(f"{folder}: is no theme; name the folder that holds its {ABOUT}")
    if os.pathsep in str(path):
        raise UserError(f"{path}: a theme's path cannot hold {os.pathsep!r}; rename or move it")
    os.environ[VARIABLE] = os.pathsep.join(map(str, [*_added(), path]))
    return id_of(path)


@contextmanager
def trusting(folder: str | os.PathLike[str]) -> Iterator[str]:
    """`add`, for a while."""
    before, name = os.environ.get(VARIABLE, ""), add(folder)
    try:
        yield name
    finally:
        os.environ[VARIABLE] = before


def by_id() -> dict[str, Path]:
    """A theme's id is its folder's name. A later place's theme hides an earlier one's."""
    return {**shipped(), **{id_of(own): own for own in (*_below(own_folder()), *_added())}}


def shipped() -> dict[str, Path]:
    """Ours and those of packages, which are not the user's to change."""
    themes = {id_of(folder): folder for folder in _below(SHIPPED)}
    for name in installed.names():
        with suppress(UserError):  # whoever asks for it by name is told
            themes[name.lower()] = _of_package(name)
    return themes


def find(name: str) -> Path:
    known, wanted = by_id(), name.strip().lower()
    if wanted in known:
        return known[wanted]
    if packaged := [own for own in installed.names() if own.lower() == wanted]:
        return _of_package(packaged[0])
    raise UserError(
        f"the theme {cut(name)!r} is not installed; put its folder in {own_folder()}, or "
        f"give --theme FOLDER. The themes here are {', '.join(known)}"
    )


def level_files() -> dict[str, Path]:
    """Every theme's levels, by names such as `escape/forest-1`."""
    return {
        f"escape/{theme}-{file.stem.lower()}": file
        for theme, folder in by_id().items()
        for file in levels_of(folder)
    }


def levels_of(folder: Path) -> list[Path]:
    return files_in(folder / "levels", ".json")


def files_in(folder: Path, suffix: str = "") -> list[Path]:
    """With 2 before 10, and without hidden ones, such as those that macOS adds to an archive."""
    try:
        names = [own.name for own in folder.iterdir()]
    except OSError:
        return []
    shown = [name for name in names if name.lower().endswith(suffix) and name[0] != "."]
    return [folder / name for name in sorted(shown, key=counting_order)]


def counting_order(name: str) -> str:
    return re.sub(r"\d+", lambda number: number[0].zfill(20), name)


def _below(folder: Path) -> list[Path]:
    return [*filter(is_theme, files_in(folder))]


def _of_package(name: str) -> Path:
    try:
        return Path(str(files(installed[name])))
    except Exception as error:  # another author's code, in which anything can go wrong
        cause = f"{type(error).__name__}: {error}"
        raise UserError(
            f"the package of the theme {name!r} fails ({cause}); reinstall it"
        ) from error


def _added() -> list[Path]:
    return [*map(Path, filter(is_theme, filter(None, os.getenv(VARIABLE, "").split(os.pathsep))))]
