"""The file that a level came from and goes back to."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from ...levels import LevelError, files
from ...levels.lines import is_json
from ...levels.writing import document_text
from ...sim import UserError, games
from ...sim.files import atomic_write, check_writable
from .kit import Document, Kit, kits

_NUMBERED = re.compile(r"(.+)#(\d{1,6})")  # one level of a file's list
_MOST_LISTED = 500


@dataclass(frozen=True)
class Source:
    """A file as it was when it was last read or written."""

    name: str  # a shipped level's, a full path, or for a new level `new` and its game
    path: Path | None  # where saving goes; a shipped or a nameless level has none
    text: str | None  # None if there was no file
    document: Document
    listed: Mapping[str, str] = field(default_factory=dict)  # to choose from: titles by name

    @classmethod
    def new(cls, game: str, path: Path | None = None, theme: str | None = None) -> "Source":
        """It takes its name from the path."""
        kit = _kit_of(game)()
        document = kit.themed(theme) if theme else kit.blank()
        if path is None:
            return cls(f"new {kit.theme_of(document) or game} level", None, None, _read(document))
        words = "".join(c if c.isprintable() and c not in "-_" else " " for c in path.stem)
        name = words.strip()[:40].title() or document["name"]
        return cls(str(path), path, None, _read(document | {"name": name}))

    @classmethod
    def open(cls, name: str, game: str, theme: str | None = None) -> "Source":
        """A shipped level or a file. One that is missing or empty starts a level of `theme`, and
        of `game` unless its suffix is another's. `rooms.json#2` is the second of a list.
        """
        folder = Path(name).parent
        is_misspelt = str(folder).lower() in games and not os.path.isdir(folder)  # noqa: PTH112
        if files.shipped_file(name) or (is_misspelt and not Path(name).suffix):
            text = files.text_of(name)
            return cls(name.strip().lower(), None, text, _parse(text, name))
        numbered = None if os.path.lexists(name) else _NUMBERED.fullmatch(name)
        if numbered and os.path.isfile(numbered[1]):  # noqa: PTH113
            return cls._of_list(Path(numbered[1]).resolve(), int(numbered[2]))
        suffix = Path(name).suffix.lower()
        game = files.MAP_GAME if suffix == files.MAP_SUFFIX else game
        game = next((own for own in (game, *kits.names()) if _kit_of(own).suffix == suffix), game)
        path = path_of(name, kits[game].suffix)
        if (found := text_at(path)) is None:
            return cls.new(game, path, theme)
        if _is_list(found):
            return cls._of_list(path)
        return cls(str(path), None if files.is_shipped(path) else path, found, _parse(found, name))

    @classmethod
    def _of_list(cls, path: Path, number: int | None = None) -> "Source":
        """Without a number, the first that opens, and all of them to choose from."""
        text = files.text_of(path)
        documents = files.documents_in(text.removeprefix(files.BOM), path.name)
        every = range(1, len(documents) + 1)
        if not every or (number is not None and number not in every):
            raise UserError(
                f"{path.name} holds {len(every)} levels, so none is number {number or 1}"
            )
        errors = []
        for at in [number] if number else every:
            try:
                source = cls(f"{path}#{at}", None, text, _read(documents[at - 1]))
            except LevelError as error:
                errors.append(LevelError(error.problems, f"{path.name}: level {at}"))
                continue
            named = enumerate(documents[:_MOST_LISTED], start=1)
            listed = {f"{path}#{n}": f"{n}. {own.get('name', 'Untitled')}" for n, own in named}
            return source if number or len(every) == 1 else replace(source, listed=listed)
        raise errors[0]

    @property
    def title(self) -> str:
        is_of_a_file = self.path or Path(self.name).is_absolute()
        return Path(self.name).name if is_of_a_file else self.name

    def has_changed(self) -> bool:
        """Whether someone else has written the file. A deleted one can simply be written again."""
        return self.path is not None and text_at(self.path) not in (None, self.text)

    def saved(self, document: Document, path: Path) -> "Source":
        """Write it with this file's comments and layout, in the place of any level there."""
        check_replaceable(path, document["game"])
        try:
            text = document_text(document, self.text, _read)
        except UserError as error:
            if path == self.path:
                raise UserError(f"{error}; save it under another name") from None
            text = document_text(document, None, _read)
        with atomic_write(path) as file:
            file.write(text.encode())
        return Source(str(path), path, text, document)


def path_of(name: str, suffix: str) -> Path:
    """The full path that a designer means, through any link. A new file gets the suffix."""
    if not name.strip():
        raise UserError(f"give a file name, such as boiler-room{suffix}")
    try:
        path = Path(name).expanduser().resolve()
        if path.exists() or path.suffix.lower() == suffix:
            return path
        return path.with_name(path.name + suffix).resolve()
    except (OSError, RuntimeError, ValueError) as error:
        raise UserError(f"{name}: {getattr(error, 'strerror', error)}") from error


def text_at(path: Path) -> str | None:
    """None if there is no file, or an empty one."""
    text = files.text_of(path) if os.path.lexists(path) else ""
    return text if text.removeprefix(files.BOM).strip() else None


def check_replaceable(path: Path, game: str) -> None:
    """Only one level of that game, the designer's own and readable, may be written over."""
    if files.is_shipped(path):
        raise UserError(f"{path.name} is a shipped level; save under another name")
    check_writable(path)
    if (text := text_at(path)) is not None:
        if not os.access(path, os.W_OK):
            raise UserError(f"{path.name} is read-only; save under another name")
        try:
            if _is_list(text):
                raise UserError(f"{path.name} holds a list of levels")
            if _parse(text, path.name)["game"] != game:
                raise UserError(f"{path.name} is a level of another game")
        except UserError as error:
            raise UserError(f"{error}. It is left alone; save under another name") from None


def _is_list(text: str) -> bool:
    text = text.removeprefix(files.BOM)
    return is_json(text) and text.lstrip().startswith("[")


def _parse(text: str, name: str) -> Document:
    return files.parse_with(_read, text.removeprefix(files.BOM), name)


def _read(document: Document) -> Document:
    document = files.folded(document)
    return _kit_of(document["game"])().read(document)[0]


def _kit_of(game: str) -> type[Kit]:
    if game == files.MAP_GAME:
        raise UserError("Guild's maps are edited in Tiled (mapeditor.org); open the .tmj there")
    return kits[game]
