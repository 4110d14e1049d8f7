"""The editor's commands, their keys, and the page that lists them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import zip_longest

import pygame

from ..colours import INK
from .fields import Label, Press, Question, Row
from .kit import Tool

_GESTURES = {
    "Shift+drag": "Fill a rectangle",
    "Wheel": "Zoom, or scroll a form",
    "Middle drag": "Pan; so do Space+drag and the arrows",
    "Tab": "Next field; Up and Down step a number",
    "Esc": "Drop a drag, or what was typed",
}


@dataclass(frozen=True)
class Command:
    name: str
    keys: Sequence[str]  # as `chord_of` names them; the first is the one shown
    action: Callable[[], None] | None  # None while it cannot be given
    words: str = ""  # if the name does not say enough

    @property
    def hint(self) -> str:
        return f"{self.words or self.name} ({self.keys[0]})"


def chord_of(event: pygame.Event) -> str:
    """Such as Ctrl+Shift+S. Digits, and letters of other scripts, go by their place."""
    name = pygame.key.name(event.key).title()
    if pygame.KSCAN_1 <= event.scancode <= pygame.KSCAN_0 and name not in ("-", "+"):
        name = str((event.scancode - pygame.KSCAN_1 + 1) % 10)
    elif pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_Z and not (name and name.isascii()):
        name = chr(ord("A") + event.scancode - pygame.KSCAN_A)
    has_ctrl = bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI))
    has_shift = bool(event.mod & pygame.KMOD_SHIFT) and (has_ctrl or name == "Tab")
    return "Ctrl+" * has_ctrl + "Shift+" * has_shift + {"Enter": "Return"}.get(name, name)


def key_sheet(
    commands: Sequence[Command], tools: Sequence[Tool], close: Callable[[], None]
) -> Question:
    """The tools' own keys are on the palette."""
    gestures = {"Drag": "Use the tool", "Right drag": tools[-1].name, **_GESTURES}
    rows = [Row(key, [Label(words, INK)], indent=0.25) for key, words in gestures.items()]
    half = -(-len(commands) // 2)
    for left, right in zip_longest(commands[:half], commands[half:]):
        beside = (right.keys[0], right.name) if right else ("", "")
        labels = [Label(left.name, INK), Label(beside[0]), Label(beside[1], INK)]
        rows.append(Row(left.keys[0], labels, indent=0.25))
    return Question("Mouse and keys", rows, [Press("Close", close, is_main=True)], width=600)
