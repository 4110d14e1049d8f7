"""The themes and rooms that there are, and rooms coming in and going out as files."""

import os
from dataclasses import dataclass
from pathlib import Path

from ... import levels
from ...levels.escape import folders, loader
from ...levels.files import JSON_SUFFIX, load_each
from ...sim import UserError
from ...sim.escape import Level, Theme
from ...sim.recorder import unused_path


@dataclass(frozen=True)
class Listing:
    """A room, or why its file cannot be played."""

    source: str  # a shipped name or a path
    is_own: bool
    level: Level | None = None
    problem: str = ""

    @property
    def name(self) -> str:
        return self.level.name if self.level else Path(self.source).name


def themes() -> tuple[list[Theme], list[str]]:
    """As their files now stand, with what is wrong with those that do not load."""
    sound, problems = [], []
    for name in folders.by_id():
        try:
            sound.append(loader.theme(name))
        except UserError as error:
            problems.append(str(error))
    return sound, problems


def listings(folder: Path) -> list[Listing]:
    """The themes' rooms, and then the user's own in `folder`."""
    shipped = [_listing(name, is_own=False) for name in folders.level_files()]
    own = sorted(folder.glob(f"*{JSON_SUFFIX}"))
    return shipped + [_listing(str(path), is_own=True) for path in own]


def bring_in(written: str, folder: Path) -> list[Path]:
    """Copy a file's rooms into `folder`, each to a new file. One bad room stops them all."""
    path = _path(written)
    rooms = [_as_room(level, path) for level in load_each(path)]
    return [_save_in(folder, room) for room in rooms]


def send_out(level: Level, written: str) -> Path:
    """To a new file, or into a folder."""
    path = _path(written)
    if os.path.isdir(path):  # noqa: PTH112  (it takes any name)
        return _save_in(path, level)
    if path.suffix.lower() != JSON_SUFFIX:
        path = Path(f"{path}{JSON_SUFFIX}")
    if os.path.lexists(path):
        raise UserError(f"{path} is there already; choose another name")
    levels.save(level, path)
    return path


def _listing(source: str, *, is_own: bool) -> Listing:
    try:
        return Listing(source, is_own, _as_room(levels.load(source), source))
    except UserError as error:
        problem = str(error).removeprefix(source).lstrip(":0123456789 ")
        return Listing(source, is_own, problem=problem.removeprefix("themeId: "))


def _as_room(level: object, source: str | Path) -> Level:
    if not isinstance(level, Level):
        raise UserError(f"{source}: a level of another game, and no escape room")
    return level


def _save_in(folder: Path, level: Level) -> Path:
    path = unused_path(folder, level.name, JSON_SUFFIX)
    levels.save(level, path)
    return path


def _path(written: str) -> Path:
    """File managers copy a path with quotes around it."""
    if not (bare := written.strip().strip("\"'")):
        raise UserError("type the path of a file")
    return Path(os.path.expanduser(bare))  # noqa: PTH111  (it leaves an unknown ~user alone)
