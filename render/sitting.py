"""The games of one course, and the dialogs between them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from .colours import INK
from .courses import Course, Ending
from .dialog import Dialog
from .game_screen import GameScreen
from .settings_screen import open_settings
from .shell import Action, Shell


class Sitting:
    """`leave` is the label and the action of the way out. `watch` opens a replay's file."""

    def __init__(
        self,
        shell: Shell,
        course: Course,
        leave: tuple[str, Action],
        watch: Callable[[Path, Action], None],
    ) -> None:
        self._shell, self._course = shell, course
        self._leave_label, self._after = leave
        self._watch = watch

    def start_game(self) -> None:
        self._shell.finish_recording()
        game = self._course.new_game(self._shell.record_dir)
        self._shell.finish_recording = game.finish
        self._shell.show(
            GameScreen(self._shell, self._course, game, on_pause=self._pause, on_end=self._end)
        )

    def _leave(self) -> None:
        self._shell.finish_recording()
        self._after()

    def _pause(self, screen: GameScreen) -> None:
        shell, restart = self._shell, self._course.restart
        resume: Action = partial(shell.show, screen)
        settings = partial(
            open_settings,
            shell,
            self._course.team,
            screen.game.match.scene(),
            back=partial(self._pause, screen),
        )
        buttons = {"Resume": resume, **({restart: self.start_game} if restart else {})}
        buttons |= {"Settings": settings, self._leave_label: self._leave}
        shell.speaker.hush()
        shell.show(Dialog(screen, "Paused", INK, [], buttons, escape=resume))

    def _end(self, screen: GameScreen, ending: Ending) -> None:
        buttons: dict[str, Action] = {ending.onward: self.start_game} if ending.onward else {}
        buttons |= ending.ways
        focus = next(iter(buttons), self._leave_label)
        if recording := screen.game.recording:
            back = partial(self._end, screen, ending)
            buttons["Watch Replay"] = partial(self._watch, recording, back)
        buttons[self._leave_label] = self._leave
        dialog = Dialog(
            screen,
            ending.heading,
            ending.colour,
            ending.lines,
            buttons,
            escape=None if self._course.ends_when_left else self._leave,
            picture=ending.picture,
        )
        dialog.focus = focus
        self._shell.show(dialog)
