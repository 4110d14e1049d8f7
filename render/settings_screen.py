"""The settings, beside a picture that shows what they do."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from ..sim import Scene
from ..sim.events import NO_EVENTS
from .colours import BLACK, EDGE, MUTED, NIGHT
from .form import Form
from .keys_screen import KeyCheck, KeysScreen
from .page import Page
from .settings import STEPS
from .shell import Action, Shell
from .team import Team
from .widgets import Choice, Control, Option, button_row

_ROW = 56
_CHOICES = FRect(30, 110, 460, 8 * _ROW - 6)
_PREVIEW = FRect(506, _CHOICES.top, 344, _CHOICES.height)
_BUTTONS = FRect(30, 570, 820, 56)
# For each label: the setting, its words when off and when on (none for a bar), and what it does.
_ROWS: dict[str, tuple[str, tuple[str, ...], str]] = {
    "Volume": ("volume", (), "How loud all sounds are."),
    "Brightness": ("brightness", (), "Lifts the darkness, for a dim screen or a bright room."),
    "Flashing": ("flashes", ("Reduced", "Full"), "Reduced leaves out flicker and flashes."),
    "Shake": ("shakes", ("Off", "On"), "Whether blows shake the picture."),
    "Camera": ("follows", ("Wide", "Follows"), "Following stays close. Wide shows more at once."),
    "Full screen": ("is_full_screen", ("Off", "On"), "F11 does this on any screen."),
    "Hints": ("shows_hints", ("Off", "On"), "Each shows once. Turn them on anew to see all again."),
    "Levels": ("locks_levels", ("All open", "Won in turn"), "Whether levels must be unlocked."),
}
_ABOUT = {
    "Change Keys": "Give any player other keys.",
    "Key Check": "See whether your keyboard can take everybody's keys at once.",
}


def open_settings(shell: Shell, team: Team, scene: Scene, *, back: Action) -> None:
    shell.show(SettingsScreen(shell, team, scene, back))


class SettingsScreen(Form):
    size = (880, 690)

    def __init__(self, shell: Shell, team: Team, scene: Scene, back: Action) -> None:
        super().__init__("Volume", escape=back)
        self._shell, self._painter = shell, team.painter()
        self._painter.see(scene, NO_EVENTS)
        here = partial(shell.show, self)
        buttons: dict[str, Action] = {
            "Change Keys": lambda: shell.show(KeysScreen(shell, team, here)),
            "Key Check": lambda: shell.show(KeyCheck(shell, team, here)),
            "Back": back,
        }
        self._buttons = button_row(buttons, _BUTTONS)

    def controls(self) -> list[Control]:
        choices = []
        for row, (label, (name, words, _)) in enumerate(_ROWS.items()):
            value = getattr(self._shell.settings.value, name)
            option = Option(
                label, words[value] if words else value / STEPS, partial(self._turn, name)
            )
            box = FRect(_CHOICES.left, _CHOICES.top + _ROW * row, _CHOICES.width, _ROW - 6)
            choices.append(Choice(option, box, label_width=170))
        return [*choices, *self._buttons]

    def decorate(self, page: Page) -> None:
        page.canvas.fill(NIGHT)
        page.text("Settings", (440, 58), 60)
        page.panel(_PREVIEW, BLACK, EDGE)
        self._painter.view = replace(self._shell.settings.value.view(), shakes=False)
        self._painter.paint(page.canvas.subsurface(page.rect(_PREVIEW.inflate(-10, -10))), None)
        about = _ROWS[self.focus][2] if self.focus in _ROWS else _ABOUT.get(self.focus, "")
        if self.focus == "Volume" and self._shell.speaker.is_silent:
            about = "No sound device was found, so the game is silent."
        page.text(about, (440, 658), 24, MUTED, width=860)

    def _turn(self, name: str, step: int) -> None:
        value = getattr(self._shell.settings.value, name)
        value = not value if isinstance(value, bool) else min(max(value + step, 0), STEPS)
        self._shell.change_settings(**{name: value})
        if name == "shows_hints" and value:
            self._shell.progress.set(hints_read=[])
