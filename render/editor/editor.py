"""The editor's parts, and the commands that join them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from ...levels.verdicts import Critic, Trial
from ...sim import UserError
from .canvas import Canvas
from .chooser import Chooser
from .commands import Command, key_sheet
from .desk import Desk
from .filing import Filing
from .hand import Hand
from .kit import kits
from .panel import Panel
from .review import Review
from .source import Source
from .work import Work


class Editor:
    """It has one level in hand. Opening another makes all its parts anew."""

    def __init__(
        self,
        source: Source,
        critic: Critic,
        data_dir: Path | None,
        *,
        play: Callable[[Trial], None],
        leave: Callable[[], None] | None,
    ) -> None:
        self._critic, self._data_dir, self._play, self._leave = critic, data_dir, play, leave
        self.desk = Desk()
        self._take_up(source)

    def buttons(self) -> list[Command]:
        """The commands of the top bar."""
        work, filing = self.work, self.filing
        undo, redo = work.to_undo, work.to_redo
        leave = self._leave and partial(filing.before_leaving, self._leave)
        new = partial(filing.before_leaving, lambda: self._take_up(Source.new(work.game.name)))
        return [Command("Menu", ["Ctrl+W"], leave, "Back to the menu")] * bool(leave) + [
            Command("New", ["Ctrl+N"], new, "Start a new level"),
            Command("Open", ["Ctrl+O"], self._choose, "Open a file or a shipped level"),
            Command("Save", ["Ctrl+S"], filing.save),
            Command("Save as", ["Ctrl+Shift+S"], filing.save_as),
            Command("Undo", ["Ctrl+Z"], work.undo if undo else None, f"Undo {undo or ''}".strip()),
            Command(
                "Redo",
                ["Ctrl+Y", "Ctrl+Shift+Z"],
                work.redo if redo else None,
                f"Redo {redo or ''}".strip(),
            ),
            Command("Play", ["F5", "P"], self._try_out, "Play it, with bots in the other seats"),
            Command("Keys", ["F1", "/"], self._list_keys, "List the keys and mouse gestures"),
        ]

    def commands(self) -> list[Command]:
        canvas, review = self.canvas, self.review
        return [
            *self.buttons(),
            *[Command("Tune", ["Ctrl+T"], review.tune)] * review.can_tune,
            Command("Next map", ["M"], review.turn_map),
            Command("Zoom in", ["+", "=", "[+]"], partial(canvas.zoom, 1)),
            Command("Zoom out", ["-", "[-]"], partial(canvas.zoom, -1)),
            Command("Fit the map", ["0", "Home"], canvas.fit),
        ]

    def _take_up(self, source: Source) -> None:
        self.work, self.canvas = Work(kits[source.document["game"]](), source.document), Canvas()
        self.hand = Hand(self.work, self.canvas, self.desk)
        self.review = Review(self._critic, self.work, self.desk)
        self.panel = Panel(self.work, self.review, self.canvas)
        self.filing = Filing(source, self.work, self.desk, self._data_dir)
        self._critic.stop()
        self.filing.offer_draft()

    def _choose(self) -> None:
        def choose(name: str) -> None:
            def read() -> Source:
                return Source.open(name, self.work.game.name)

            read()  # so that a mistake shows before any question; a save may then change the file
            self.filing.before_leaving(lambda: self._take_up(read()))

        self.desk.ask(Chooser(self.filing.folder, choose, self.desk.dismiss))

    def _try_out(self) -> None:
        trial = self.review.trial()
        if trial is None:
            raise UserError("mend the problems before playing")
        self._play(trial)

    def _list_keys(self) -> None:
        self.desk.ask(key_sheet(self.commands(), self.hand.tools, self.desk.dismiss))
