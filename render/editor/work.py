"""The level in hand: its history, its problems, and how it is tried out."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from ...levels import LevelError, Problem
from ...sim import Level, UserError, games
from ...sim.arrays import Ints
from ...sim.game import DEFAULT_DIFFICULTY
from ..art import Art
from .kit import Cell, Document, Edit, Kit, Request

UNDO_STEPS = 1000

Value = TypeVar("Value")


@dataclass(frozen=True, eq=False)
class Version:
    """Its document is never changed."""

    document: Document
    level: Level | None  # if it can be played
    problems: Sequence[Problem]
    name: str  # of the change that made it


class Work:
    def __init__(self, kit: Kit, document: Document) -> None:
        self.kit, self.game = kit, games[document["game"]]
        self.kept = self._shown = Version(*kit.read(document), "")  # they differ during a drag
        self._undone: list[Version] = []
        self._earlier: deque[Version] = deque(maxlen=UNDO_STEPS)
        self.players = kit.players
        self.wanted_difficulty = DEFAULT_DIFFICULTY
        self.selected: Cell | None = None
        self.request: Request | None = None  # any change drops it

    @property
    def document(self) -> Document:
        return self._shown.document

    @property
    def level(self) -> Level | None:
        return self._shown.level

    @property
    def problems(self) -> Sequence[Problem]:
        return self._shown.problems

    @cached_property
    def ground(self) -> Ints:
        return self.kit.ground(self.document)

    @cached_property
    def scenery(self) -> Sequence[Sequence[Art | None]]:
        return self.kit.scenery(self.document)

    @property
    def size(self) -> Cell:
        return self.ground.shape[1], self.ground.shape[0]

    @property
    def difficulties(self) -> list[str]:
        return list(self.document.get("difficulty") or [DEFAULT_DIFFICULTY])

    @property
    def difficulty(self) -> str:
        offered = self.difficulties
        return self.wanted_difficulty if self.wanted_difficulty in offered else offered[0]

    @property
    def to_undo(self) -> str | None:
        return self.kept.name if self._earlier else None

    @property
    def to_redo(self) -> str | None:
        return self._undone[-1].name if self._undone else None

    def change(self, name: str, edit: Edit) -> None:
        """One step that can be undone. If it raises `UserError`, nothing has changed."""
        self.preview(name, edit)
        self.keep()

    def setter(self, name: str, edit: Callable[[Document, Value], None]) -> Callable[[Value], None]:
        """For a field: it makes a change of a value."""
        return lambda value: self.change(name, lambda document: edit(document, value))

    def ask(self, request: Request | None) -> None:
        self.request = request

    def answer(self, cell: Cell) -> None:
        """If the cell is refused, the request stands."""
        if request := self.request:
            self.change(request.name, lambda document: request.apply(document, cell))
            self.request = None

    def replace(self, name: str, other: Document) -> None:
        self._show(Version(*self.kit.read(other), name))
        self.keep()

    def preview(self, name: str, edit: Edit) -> None:
        """Show a change to the version that was last kept."""
        self.abandon()
        document = self.kit.copy(self.kept.document)
        edit(document)
        try:
            self._show(Version(*self.kit.read(document), name))
        except LevelError as error:
            raise UserError(error.problems[0].message) from None

    def keep(self) -> None:
        if self.document != self.kept.document:
            self._earlier.append(self.kept)
            self.kept, self._undone = self._shown, []
        self.abandon()

    def abandon(self) -> None:
        self._show(self.kept)

    def undo(self) -> None:
        self._undone.append(self.kept)
        self.kept = self._earlier.pop()
        self.abandon()

    def redo(self) -> None:
        self._earlier.append(self.kept)
        self.kept = self._undone.pop()
        self.abandon()

    def _show(self, version: Version) -> None:
        if version is not self._shown:
            self._shown, self.request = version, None
            vars(self).pop("ground", None)
            vars(self).pop("scenery", None)
