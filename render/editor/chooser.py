"""The question of which level to open."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

from ...levels import files
from ...sim import UserError
from .. import text
from ..colours import INK
from .fields import Field, Label, Note, Press, Question, Row, Rows, Text
from .kit import kits

_COLUMNS, _MOST = 3, 300


class Chooser:
    """Call it for the question as it stands."""

    def __init__(self, folder: Path, choose: Callable[[str], None], cancel: Callable[[], None]):
        self._folder, self._choose, self._cancel = folder, choose, cancel
        self._typed = ""
        own: list[str] = []
        suffixes = files.SUFFIX, files.JSON_SUFFIX
        with suppress(OSError):
            own = sorted(p.name for p in folder.iterdir() if p.suffix.lower() in suffixes)
        shipped = [name for name in files.shipped() if name.partition("/")[0] in kits]
        self._lists = [
            *self._list("Shipped", shipped),
            *self._list(f"In {text.folder(folder)}", own[:_MOST]),
        ]

    def __call__(self) -> Question:
        name = Text(self._typed, partial(setattr, self, "_typed"), longest=200)
        answers = [
            Press("Open", lambda: self._open(self._typed), is_main=True),
            Press("Cancel", self._cancel),
        ]
        return Question("Open", [Row("File", [name], indent=0.12), *self._lists], answers)

    def _list(self, heading: str, names: list[str]) -> Rows:
        buttons = [Press(name, partial(self._open, name)) for name in names]
        cells: list[Field] = [*buttons, *[Label("")] * (-len(names) % _COLUMNS)]
        rows = [Row("", cells[at : at + _COLUMNS]) for at in range(0, len(cells), _COLUMNS)]
        return [Note(heading, INK), *rows] if rows else []

    def _open(self, name: str) -> None:
        if not name:
            raise UserError("type a file's name, or click on one")
        is_as_typed = files.shipped_file(name) or name.startswith("~")
        self._choose(name if is_as_typed else str(self._folder / name))


def one_of(
    heading: str,
    note: str,
    labels: Mapping[str, str],
    choose: Callable[[str], None],
    cancel: Callable[[], None],
) -> Question:
    """A button for each of `labels`, which chooses its key."""
    rows = [Row("", [Press(label, partial(choose, key))]) for key, label in labels.items()]
    return Question(heading, [Note(note), *rows], [Press("Cancel", cancel)])
