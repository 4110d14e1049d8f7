"""Shows a painter's hints one at a time, and each only once."""

from .painter import Hint, Painter
from .progress import Progress
from .store import Store

SHOWN_SECONDS = 5.0
_PAUSE_SECONDS = 1.0


class Tutor:
    def __init__(self, progress: Store[Progress]) -> None:
        self._progress = progress
        self.hint: Hint | None = None
        self._wait = 0.0

    def watch(self, painter: Painter, seconds: float) -> None:
        """A hint counts as read only once it has had its time."""
        self._wait -= seconds
        if self._wait > 0:
            return
        if hint := self.hint:
            self._progress.change(lambda progress: progress.hints_read.append(hint.name))
            self.hint, self._wait = None, _PAUSE_SECONDS
        else:
            read = self._progress.value.hints_read
            self.hint = next((hint for hint in painter.hints() if hint.name not in read), None)
            self._wait = SHOWN_SECONDS if self.hint else 0
