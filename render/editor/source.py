"""The file that a level came from and goes back to."""

import os
from dataclasses import dataclass
from pathlib import Path

from ...levels import files
from ...levels.writing import document_text
from ...sim import UserError, games
from ...sim.files import atomic_write, check_writable
from .kit import Document, kits


@dataclass(frozen=True)
class Source:
    """A file as it was when it was last read or written."""

    name: str  # a shipped level's, a full path, or for a new level `new` and its game
    path: Path | None  # where saving goes; a shipped or a nameless level has none
    text: str | None  # None if there was no file
    document: Document

    @classmethod
    def new(cls, game: str, path: Path | None = None) -> "Source":
        """It takes its name from the path."""
        document = kits[game]().blank()
        if path is None:
            return cls(f"new {game} level", None, None, _read(document))
        words = "".join(c if c.isprintable() and c not in "-_" else " " for c in path.stem)
        name = words.strip()[:40].title() or document["name"]
        return cls(str(path), path, None, _read(document | {"name": name}))

    @classmethod
    def open(cls, name: str, game: str) -> "Source":
        """A shipped level or a file. One that is missing or empty starts a level of `game`."""
        folder = Path(name).parent
        is_misspelt = str(folder).lower() in games and not os.path.isdir(folder)  # noqa: PTH112
        if files.shipped_file(name) or (is_misspelt and not Path(name).suffix):
            text = files.text_of(name)
            return cls(name.strip().lower(), None, text, _parse(text, name))
        path = path_of(name)
        if (found := text_at(path)) is None:
            return cls.new(game, path)
        return cls(str(path), None if files.is_shipped(path) else path, found, _parse(found, name))

    @property
    def title(self) -> str:
        return self.path.name if self.path else self.name

    def has_changed(self) -> bool:
        """Whether someone else has written the file. A deleted one can simply be written again."""
        return self.path is not None and text_at(self.path) not in (None, self.text)

    def saved(self, document: Document, path: Path) -> "Source":
        """Write it with this file's comments and layout, in the place of any level there."""
        check_replaceable(path)
        try:
            text = document_text(document, self.text, _read)
        except UserError as error:
            if path == self.path:
                raise UserError(f"{error}; save it under another name") from None
            text = document_text(document, None, _read)
        with atomic_write(path) as file:
            file.write(text.encode())
        return Source(str(path), path, text, document)


def path_of(name: str) -> Path:
    """The full path that a designer means, through any link. A new file gets the suffix."""
    if not name.strip():
        raise UserError("give a file name, such as boiler-room.toml")
    try:
        path = Path(name).expanduser().resolve()
        if path.exists() or path.suffix.lower() == files.SUFFIX:
            return path
        return path.with_name(path.name + files.SUFFIX).resolve()
    except (OSError, RuntimeError, ValueError) as error:
        raise UserError(f"{name}: {getattr(error, 'strerror', error)}") from error


def text_at(path: Path) -> str | None:
    """None if there is no file, or an empty one."""
    text = files.text_of(path) if os.path.lexists(path) else ""
    return text if text.removeprefix(files.BOM).strip() else None


def check_replaceable(path: Path) -> None:
    """Only a level of the designer's own, which can be read, may be written over."""
    if files.is_shipped(path):
        raise UserError(f"{path.name} is a shipped level; save under another name")
    check_writable(path)
    if (text := text_at(path)) is not None:
        if not os.access(path, os.W_OK):
            raise UserError(f"{path.name} is read-only; save under another name")
        try:
            _parse(text, path.name)
        except UserError as error:
            raise UserError(f"{error}. It is left alone; save under another name") from None


def _parse(text: str, name: str) -> Document:
    return files.parse_with(_read, text.removeprefix(files.BOM), name)


def _read(document: Document) -> Document:
    document = files.folded(document)
    return kits[document["game"]]().read(document)[0]
