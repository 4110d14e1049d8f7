"""What menus are told, by keyboard and gamepad alike."""

from enum import Enum, auto

import pygame

from .keyboard import ARROWS, WASD, Steer, pressed, steer_of

COMMAND = pygame.event.custom_type()  # an event with a `command`, which may be None
_FIRST_REPEAT, _LATER_REPEATS = 0.4, 0.09  # seconds


class Command(Enum):
    UP = auto()
    LEFT = auto()
    DOWN = auto()
    RIGHT = auto()
    CONFIRM = auto()
    BACK = auto()
    START = auto()  # a gamepad's button of that name
    PREVIOUS = auto()  # its shoulder buttons, or Page Up and Page Down
    NEXT = auto()


STEERS = {
    Command.UP: (0, -1),
    Command.LEFT: (-1, 0),
    Command.DOWN: (0, 1),
    Command.RIGHT: (1, 0),
}
_KEYS = {
    pygame.KSCAN_RETURN: Command.CONFIRM,
    pygame.KSCAN_KP_ENTER: Command.CONFIRM,
    pygame.KSCAN_SPACE: Command.CONFIRM,
    pygame.KSCAN_ESCAPE: Command.BACK,
    pygame.KSCAN_PAGEUP: Command.PREVIOUS,
    pygame.KSCAN_PAGEDOWN: Command.NEXT,
}


def command_of(event: pygame.Event) -> Command | None:
    if event.type == COMMAND:
        command: Command | None = event.command
        return command
    if (scancode := pressed(event)) is None:
        return None
    return _KEYS.get(scancode) or direction_of(steer_of([scancode], (WASD, ARROWS)))


def direction_of(steer: Steer) -> Command | None:
    """None for a diagonal."""
    return next((command for command, own in STEERS.items() if own == steer), None)


class Repeater:
    """Repeats a direction for as long as it is held."""

    def __init__(self) -> None:
        self._command: Command | None = None
        self._wait = 0.0

    def note(self, command: Command | None) -> None:
        """Any other command, or none, ends the repeating."""
        self._command, self._wait = command if command in STEERS else None, _FIRST_REPEAT

    def due(self, seconds: float) -> list[pygame.Event]:
        self._wait -= seconds
        if self._command is None or self._wait > 0:
            return []
        self._wait = _LATER_REPEATS
        return [pygame.Event(COMMAND, command=self._command)]
