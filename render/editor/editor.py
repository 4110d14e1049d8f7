"""The editor's parts, and the commands that join them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from ...levels.verdicts import Critic, Showing, Trial
from ...sim import Level, UserError
from .canvas import Canvas
from .chooser import Chooser, one_of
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
        watch: Callable[[Level, Showing], None],
        leave: Callable[[], None] | None,
        folder: Path | None = None,
    ) -> None:
        self._show, self._folder = watch, folder
        self._critic, self._data_dir, self._play, self._leave = critic, data_dir, play, leave
        self.desk = Desk()
        self._take_up(source)

    def buttons(self) -> list[Command]:
        """The commands of the top bar."""
        work, filing = self.work, self.filing
        undo, redo = work.to_undo, work.to_redo
        leave = self._leave and partial(filing.before_leaving, self._leave)
        play = "Play it" + ", with bots in the other seats" * (work.game.seats > 1)
        return [Command("Menu", ["Ctrl+W"], leave, "Back to the menu")] * bool(leave) + [
            Command("New", ["Ctrl+N"], self._start_anew, "Start a new level"),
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
            Command("Play", ["F5", "P"], self._try_out, play),
            Command("Keys", ["F1", "/"], self._list_keys, "List the keys and mouse gestures"),
        ]

    def commands(self) -> list[Command]:
        canvas, review = self.canvas, self.review
        watch = partial(self._watch, review.showings[0]) if review.showings else None
        return [
            *self.buttons(),
            *[Command("Tune", ["Ctrl+T"], review.tune)] * review.can_tune,
            *[Command("Next map", ["M"], review.turn_map)] * review.has_maps,
            *[Command("Watch", ["F6"], watch)] * review.is_by_proof,
            Command("Zoom in", ["+", "=", "[+]"], partial(canvas.zoom, 1)),
            Command("Zoom out", ["-", "[-]"], partial(canvas.zoom, -1)),
            Command("Fit the map", ["0", "Home"], canvas.fit),
        ]

    def _take_up(self, source: Source) -> None:
        self.work, self.canvas = Work(kits[source.document["game"]](), source.document), Canvas()
        self.hand = Hand(self.work, self.canvas, self.desk)
        self.review = Review(self._critic, self.work, self.desk)
        self.panel = Panel(self.work, self.review, self.canvas, self._watch)
        self.filing = Filing(source, self.work, self.desk, self._data_dir, self._folder)
        self._critic.stop()
        self.filing.offer_draft()
        if source.listed:
            self._offer_list(source, cancel=self.filing.offer_draft)

    def _turn_to(self, read: Callable[[], Source]) -> None:
        source = read()  # so that a mistake shows before any question; a save may change the file
        if source.listed:
            self._offer_list(source, cancel=self.desk.dismiss)
        else:
            self.filing.before_leaving(lambda: self._take_up(read()))

    def _open(self, name: str) -> None:
        self._turn_to(partial(Source.open, name, self.work.game.name))

    def _offer_list(self, source: Source, cancel: Callable[[], None]) -> None:
        note = (
            "The file holds a list. It stays as it is, and the level is saved to a file of its own."
        )
        self.desk.ask(one_of("Which level?", note, source.listed, self._open, cancel))

    def _start_anew(self) -> None:
        def start(theme: str | None) -> None:
            self._turn_to(partial(Source.new, self.work.game.name, theme=theme))

        if themes := self.work.kit.themes():
            note = "A level keeps the theme that it begins with."
            self.desk.ask(one_of("Which theme?", note, themes, start, self.desk.dismiss))
        else:
            start(None)

    def _choose(self) -> None:
        self.desk.ask(Chooser(self.filing.folder, self._open, self.desk.dismiss))

    def _watch(self, showing: Showing) -> None:
        if level := self.work.kept.level:
            self._show(level, showing)

    def _try_out(self) -> None:
        trial = self.review.trial()
        if trial is None:
            raise UserError("mend the problems before playing")
        self._play(trial)

    def _list_keys(self) -> None:
        self.desk.ask(key_sheet(self.commands(), self.hand.tools, self.desk.dismiss))
