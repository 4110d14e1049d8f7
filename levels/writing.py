"""Level files from levels."""

from os import PathLike
from pathlib import Path
from typing import Any

from ..sim import Level
from ..sim.files import atomic_write


def to_text(level: Level) -> str:
    """The text of a file that reads back as `level`."""
    import tomlkit  # noqa: PLC0415  (slow to import, and only writing needs it)

    def tidy(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: tidy(part) for key, part in value.items()}
        if isinstance(value, list):
            return [tidy(part) for part in value]
        if isinstance(value, str) and "\n" in value:
            return tomlkit.string(value, multiline=True)
        return int(value) if isinstance(value, float) and value.is_integer() else value

    return tomlkit.dumps({key: tidy(part) for key, part in level.document().items() if part != {}})


def save(level: Level, path: str | PathLike[str]) -> None:
    """Write a level file, in the place of any that is there."""
    with atomic_write(Path(path)) as file:
        file.write(to_text(level).encode())
