"""What the editor needs of a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, TypeAlias

from ...levels import LevelError, Problem, from_document
from ...levels.files import SUFFIX
from ...sim import Level, UserError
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
    group: str = ""  # its heading in the palette


@dataclass(frozen=True)
class Piece:
    """A picture on a cell."""

    cell: Cell
    picture: Art
    words: str  # in the status line, while the pointer is on it
    label: str = ""  # a few characters in the cell's corner
    opacity: float = 1


@dataclass(frozen=True)
class Link:
    """An arrow on the map."""

    first: Cell
    last: Cell


@dataclass(frozen=True)
class Request:
    """A form's wish for a cell, which the next click on the map answers."""

    name: str  # of the change
    words: str  # shown until then
    apply: Callable[[Document, Cell], None]  # it raises `UserError` for a cell that will not do
    candidates: Sequence[Cell] = ()  # they are marked
    origin: Cell | None = None  # an arrow runs from here to the pointer


class Kit(ABC):
    """One game's tools, looks and forms. Only the game's reader says what is wrong with a level."""

    players: ClassVar[int] = 1  # in the first playtest
    suffix: ClassVar[str] = SUFFIX  # of its files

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

    def themes(self) -> Mapping[str, str]:
        """The names, by id, of those that a new level can have. A level keeps its theme."""
        return {}

    def themed(self, theme: str) -> Document:
        """A new level of one of `themes`."""
        raise UserError(f"this game has no themes, so a level cannot be of {theme!r}")

    def theme_of(self, document: Document) -> str | None:
        """Its id. The palette is made anew if this changes."""
        return None

    def scenery(self, document: Document) -> Sequence[Sequence[Art | None]]:
        """Rows of pictures that each fill a cell, for a map with too many to be pieces."""
        return ()

    def links(self, work: "Work") -> Iterable[Link]:
        return ()

    def describe(self, work: "Work", cell: Cell) -> str:
        """For the status line: what the ground and the scenery are there."""
        return ""

    def copy(self, document: Document) -> Document:
        """For an edit to change. It may share the parts that the kit's edits only replace."""
        return deepcopy(document)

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
    "game to edit",
    "tabula_rasa.kits",
    stealth="tabula_rasa.render.stealth.kit:StealthKit",
    escape="tabula_rasa.render.escape.kit:EscapeKit",
)
