"""The editor in a window: where each event goes."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import pygame
from pygame import Vector2

from ...levels.verdicts import Critic, Showing, Trial
from ...sim import Level
from ..commands import Command, command_of
from ..router import try_out
from ..shell import Folder, Screen, Shell
from ..window import Window
from .commands import chord_of
from .editor import Editor
from .fields import Question
from .showing import watch
from .source import Source
from .view import View

_KEY_REPEAT = (400, 45)  # milliseconds to the first, and between the others
_PAN = 60  # pixels for an arrow key
_ARROWS = {"Left": (1, 0), "Right": (-1, 0), "Up": (0, 1), "Down": (0, -1)}
_BUTTONS = pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT


class EditorScreen(Screen):
    def __init__(
        self,
        shell: Shell,
        source: Source,
        critic: Critic,
        back: Callable[[], None] | None = None,
        folder: Path | None = None,
    ) -> None:
        """With `back`, there is a way out, which closes the critic. `show` puts it up.

        `folder` is offered for saving a level that has no file.
        """
        self._shell, self._critic, self._back = shell, critic, back
        self.editor = Editor(
            source,
            critic,
            shell.data_dir,
            play=self._play,
            watch=self._watch,
            leave=back and self._leave,
            folder=folder,
        )
        self._view = View(self.editor)
        self._is_laid_out = self._needs_second_look = False
        window = shell.window
        self._menu_size = width, height = window.native.size
        # A square is how the menu opened it. Any other shape is the user's choice.
        self._own_size = _widen(window) if back and width == height else None

    @property
    def situation(self) -> object:
        return self, self.editor.desk.turns

    def show(self) -> None:
        self._shell.show(self)
        if self._shell.window.is_open:
            pygame.key.set_repeat(*_KEY_REPEAT)
            pygame.key.start_text_input()

    def handle(self, event: pygame.Event) -> None:
        desk = self.editor.desk
        with desk.telling_mistakes():
            self._on_event(event)
        with desk.telling_mistakes():
            self.editor.filing.keep_draft()
        self._is_laid_out = False

    def update(self, seconds: float) -> bool:
        editor, has_changed = self.editor, True
        editor.hand.show()
        with editor.desk.telling_mistakes():
            has_changed = editor.review.update()
            editor.filing.keep_draft()
        return has_changed or self._needs_second_look

    def draw(self, canvas: pygame.Surface) -> None:
        ui = self._view.ui
        was_seeking, focus = ui.seeks_focus, ui.focus
        self._view.draw(canvas)
        self._is_laid_out = True
        self._needs_second_look = ui.focus is not None and (was_seeking or ui.focus != focus)

    def _on_event(self, event: pygame.Event) -> None:
        view, hand, canvas = self._view, self.editor.hand, self.editor.canvas
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            view.point_at(event.pos)
            hand.move(view.pixel)
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            hand.holds_shift = bool(event.mod & pygame.KMOD_SHIFT)
            if event.key == pygame.K_SPACE:
                hand.holds_space = event.type == pygame.KEYDOWN
        match event.type:
            case pygame.MOUSEBUTTONDOWN if event.button in _BUTTONS and not hand.is_dragging:
                self._on_click(event.button)
            case pygame.MOUSEBUTTONUP:
                hand.release(event.button)
            case pygame.MOUSEWHEEL if view.is_on_map:
                canvas.zoom(event.precise_y, view.pixel)
            case pygame.MOUSEWHEEL:
                self._lay_out()
                view.ui.turn_wheel(event.precise_y)
            case pygame.KEYDOWN:
                self._on_key(event)
            case pygame.TEXTINPUT:
                self._lay_out()
                if view.ui.entry:
                    view.ui.entry.handle(event)
            case _ if command_of(event) is Command.BACK and self._back:  # a gamepad's way out
                if not (self.editor.desk.question or hand.is_dragging):
                    self.editor.filing.before_leaving(self._leave)
            case pygame.WINDOWLEAVE:
                view.point_at((-1, -1))
            case pygame.WINDOWFOCUSLOST:  # the releases will go to another window
                hand.release()
                hand.holds_shift = hand.holds_space = False
            case pygame.WINDOWFOCUSGAINED:
                self.editor.filing.follow_file()

    def _lay_out(self) -> None:
        """Controls are known from their drawing, and several events can come in one frame."""
        if not self._is_laid_out:
            self.draw(self._shell.window.canvas)

    def _on_click(self, button: int) -> None:
        view, self.editor.desk.notice = self._view, None
        self._lay_out()
        if view.ui.entry:
            try:
                view.ui.commit()
            finally:
                view.ui.type_in(None)
            self.draw(self._shell.window.canvas)
        if view.is_on_map:
            self.editor.hand.press(button, view.pixel)
        elif button == pygame.BUTTON_LEFT:
            view.ui.click()

    def _on_key(self, event: pygame.Event) -> None:
        editor, ui, chord = self.editor, self._view.ui, chord_of(event)
        if editor.hand.is_dragging:
            if chord == "Escape":
                editor.hand.cancel()
            return
        self._lay_out()
        command = next((own for own in editor.commands() if chord in own.keys), None)
        if question := editor.desk.question:
            self._answer(question, chord, event)
            return
        editor.desk.notice = None
        if chord in ("Tab", "Shift+Tab"):
            ui.tab(1 if chord == "Tab" else -1)
        elif command and (not ui.entry or chord.startswith(("Ctrl+", "F"))):
            ui.commit()
            command = next(own for own in editor.commands() if chord in own.keys)
            if command.action:
                command.action()
        elif ui.entry:
            self._type(chord, event)
        elif chord in _ARROWS:
            editor.canvas.pan(Vector2(_ARROWS[chord]) * _PAN)
        elif chord == "Escape" and editor.work.request:
            editor.work.request = None
        elif chord == "Escape":
            editor.work.selected = None
        for tool in editor.hand.tools if not ui.entry else ():
            if chord and tool.key.upper() == chord:
                editor.hand.take(tool)

    def _type(self, chord: str, event: pygame.Event) -> None:
        ui = self._view.ui
        if chord == "Return":
            ui.commit()
        elif chord == "Escape":
            ui.type_in(None)
        elif chord in ("Up", "Down"):
            ui.nudge(1 if chord == "Up" else -1)
        elif ui.entry:
            ui.entry.handle(event)

    def _answer(self, question: Question, chord: str, event: pygame.Event) -> None:
        view, steps = self._view, {"Tab": 1, "Shift+Tab": -1}
        steps |= {} if view.ui.entry else {"Right": 1, "Left": -1}
        if chord in ("Return", "Escape"):
            view.ui.commit()
            if action := question.answers[view.chosen if chord == "Return" else -1].action:
                action()
        elif chord in steps:
            view.chosen = (view.chosen + steps[chord]) % len(question.answers)
        elif view.ui.entry:
            view.ui.entry.handle(event)

    def _play(self, trial: Trial) -> None:
        try_out(
            self._shell,
            trial.level,
            seats=[None, *[trial.bot] * (trial.players - 1)],
            difficulty=trial.difficulty,
            back=self.show,
        )
        self._step_aside()

    def _watch(self, level: Level, showing: Showing) -> None:
        watch(self._shell, level, showing, back=self.show)
        self._step_aside()

    def _step_aside(self) -> None:
        """Another screen has the keys now."""
        self.editor.hand.holds_shift = self.editor.hand.holds_space = False
        pygame.key.set_repeat(0)

    def _leave(self) -> None:
        pygame.key.set_repeat(0)
        self._critic.close()
        if self._shell.window.native.size == self._own_size:
            _resize(self._shell.window, self._menu_size)
        if self._back:
            self._back()


def _widen(window: Window) -> tuple[int, int]:
    """So that the map gets about the whole height. Returns the size that it asked for."""
    height, desktop = window.native.size[1], pygame.display.get_desktop_sizes()[0]
    size = min(round(height * 1.4), round(desktop[0] * 0.95)), height
    _resize(window, size)
    return size


def _resize(window: Window, size: tuple[int, int]) -> None:
    if not window.is_full_screen:
        window.native.size = size
        window.native.position = pygame.WINDOWPOS_CENTERED


def edit(
    source: Source, critic: Critic, data_dir: Folder = None, record_dir: Folder = None
) -> bool:
    """Edit in a window until it is closed. Returns whether a draft was left in `data_dir`."""
    with closing(Shell("Level Editor", data_dir, record_dir)) as shell:
        _widen(shell.window)
        screen = EditorScreen(shell, source, critic)
        screen.show()
        shell.run()
    return screen.editor.filing.drafts.path is not None
