"""What the editor needs of a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, TypeAlias

from ...levels import LevelError, Problem, from_document
from ...sim import Level
from ...sim.arrays import Ints
from ...sim.registry import Registry
from ..art import Art
from .fields import Rows

if TYPE_CHECKING:
    from .work import Work

Cell: TypeAlias = tuple[int, int]  # x, y from the top left
Document: TypeAlias = dict[str, Any]  # a level file's content, as data that JSON can hold
Edit: TypeAlias = Callable[[Document], None]  # changes a copy in place, or raises `UserError`


@dataclass(frozen=True)
class Stroke:
    """A drag so far. All its cells are on the map."""

    first: Cell
    last: Cell
    cells: Sequence[Cell]  # its path without gaps, or with Shift its rectangle


@dataclass(frozen=True)
class Tool:
    """At every move of a drag, `apply` is given a copy of the level as it was before it."""

    name: str
    picture: Art
    key: str  # a letter or a digit, or empty
    hint: str
    apply: Callable[[Document, Stroke], None]
    selects: bool = False  # the cell where it ends shows its properties


@dataclass(frozen=True)
class Piece:
    """A picture on a cell."""

    cell: Cell
    picture: Art
    words: str  # in the status line, while the pointer is on it
    label: str = ""  # a few characters in the cell's corner
    opacity: float = 1


class Kit(ABC):
    """One game's tools, looks and forms. Only the game's reader says what is wrong with a level."""

    players: ClassVar[int] = 1  # in the first playtest

    @abstractmethod
    def blank(self) -> Document:
        """A new level."""

    @abstractmethod
    def tools(self, document: Document) -> Sequence[Tool]:
        """The palette. The first is in hand at the start, and the right button has the last."""

    @abstractmethod
    def ground(self, document: Document) -> Ints:
        """(height, width, 3): the colour of each cell."""

    @abstractmethod
    def pieces(self, work: "Work") -> Iterable[Piece]:
        """All that lies on the ground, the lowest first."""

    @abstractmethod
    def forms(self, work: "Work") -> Mapping[str, Rows]:
        """The property forms, by the titles of their tabs."""

    def properties(self, work: "Work", cell: Cell) -> Rows:
        """The form of what is on a selected cell."""
        return ()

    def salvage(self, document: Document, error: LevelError) -> Document:
        """The document, with its defaults, if all that is wrong can be mended in the editor."""
        raise error

    def removal(self, document: Document, problem: Problem) -> Edit | None:
        """What takes away the cause of a problem that no tool or form can reach."""
        return None

    def read(self, document: Document) -> tuple[Document, Level | None, Sequence[Problem]]:
        """The document with its defaults, and its level or its problems."""
        try:
            level = from_document(document)
        except LevelError as error:
            return self.salvage(document, error), None, error.problems
        return level.document(), level, ()


kits = Registry[type[Kit]](
    "game to edit", "tabula_rasa.kits", stealth="tabula_rasa.render.stealth.kit:StealthKit"
)
