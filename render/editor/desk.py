"""What the parts of the editor share: the question that is up, and the line that was last said."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ...sim import UserError
from ..colours import BAD, INK, Colour
from .fields import Question


class Desk:
    def __init__(self) -> None:
        self._asking: Callable[[], Question] | None = None
        self.notice: tuple[str, Colour] | None = None
        self.turns = 0  # how often a question has come or gone

    @property
    def question(self) -> Question | None:
        return self._asking() if self._asking else None

    def ask(self, question: Question | Callable[[], Question]) -> None:
        """A function is called again whenever the question is drawn."""
        self._asking = question if callable(question) else lambda: question
        self.notice, self.turns = None, self.turns + 1

    def dismiss(self) -> None:
        self.turns += self._asking is not None
        self._asking = self.notice = None

    def say(self, words: str, colour: Colour = INK) -> None:
        self.notice = words, colour

    @contextmanager
    def telling_mistakes(self) -> Iterator[None]:
        try:
            yield
        except UserError as error:
            self.say(str(error), BAD)
