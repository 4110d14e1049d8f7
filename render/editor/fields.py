"""What a property form is made of: rows of fields. They hold values and know nothing of drawing.

A field's action may raise `UserError`, and the designer is then told why nothing changed.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from ...sim import UserError
from ..colours import INK, MUTED, Colour


@dataclass(frozen=True)
class Text:
    value: str
    put: Callable[[str], None]
    longest: int = 80

    @property
    def words(self) -> str:
        return self.value

    def enter(self, words: str) -> None:
        self.put(words.strip())


@dataclass(frozen=True)
class Number:
    value: float
    put: Callable[[float], None]
    step: float = 1  # of the up and down keys
    unit: str = ""
    colour: Colour = INK
    longest: int = 12

    @property
    def words(self) -> str:
        return f"{self.value:.10g}"

    def enter(self, words: str) -> None:
        self.put(self.read(words))

    def read(self, words: str) -> float:
        try:
            number = float(words.strip().removesuffix(self.unit.strip()))
        except ValueError:
            number = math.nan
        if not math.isfinite(number):
            raise UserError(f"{words.strip()!r} is no number; write one such as 2 or 1.5")
        return int(number) if number.is_integer() else number


@dataclass(frozen=True)
class Pick:
    """One of some options, between two arrows."""

    value: str
    options: Sequence[str]
    put: Callable[[str], None]

    def turn(self, step: int) -> None:
        self.put(self.options[(self.options.index(self.value) + step) % len(self.options)])


@dataclass(frozen=True)
class Press:
    """A button. Without an action it is greyed out."""

    label: str
    action: Callable[[], None] | None
    hint: str = ""
    is_main: bool = False


@dataclass(frozen=True)
class Label:
    words: str
    colour: Colour = MUTED


Field: TypeAlias = Text | Number | Pick | Press | Label


@dataclass(frozen=True)
class Row:
    """A label, which no other row of its form has, and fields that share the rest of the width."""

    label: str
    fields: Sequence[Field]
    hint: str = ""  # in the status line, while the pointer is on it
    indent: float = 0.3  # the label's share of the width


@dataclass(frozen=True)
class Note:
    """A paragraph, which can be clicked if it has an action."""

    words: str
    colour: Colour = MUTED
    action: Callable[[], None] | None = None
    hint: str = ""


@dataclass(frozen=True)
class Meter:
    share: float


Rows: TypeAlias = Sequence[Row | Note | Meter]


@dataclass(frozen=True)
class Question:
    """A form over the editor, which waits for an answer."""

    heading: str
    rows: Rows
    answers: Sequence[Press]  # Enter gives the main one, and Esc the last
    width: float = 540
