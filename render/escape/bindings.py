"""The keys and gamepad buttons beside those that steer."""

from enum import Enum

import pygame

from .. import gamepads
from ..key_names import key_name


class Verb(Enum):
    """Each has its keys, its gamepad button, and that button's name."""

    INTERACT = (pygame.KSCAN_SPACE, pygame.KSCAN_RETURN), pygame.CONTROLLER_BUTTON_A, "A"
    PICK_UP = (pygame.KSCAN_E,), pygame.CONTROLLER_BUTTON_X, "X"
    DROP = (pygame.KSCAN_Q, pygame.KSCAN_BACKSPACE), pygame.CONTROLLER_BUTTON_B, "B"
    HINT = (pygame.KSCAN_H, pygame.KSCAN_F1), pygame.CONTROLLER_BUTTON_Y, "Y"
    NEXT_SLOT = (pygame.KSCAN_TAB, pygame.KSCAN_X), pygame.CONTROLLER_BUTTON_RIGHTSHOULDER, "RB"
    SLOT_BEFORE = (pygame.KSCAN_Z,), pygame.CONTROLLER_BUTTON_LEFTSHOULDER, "LB"

    def label(self, *, on_pad: bool) -> str:
        keys, _, button = self.value
        return str(button) if on_pad else key_name(keys[0])


SLOT_KEYS = range(pygame.KSCAN_1, pygame.KSCAN_0 + 1)


def verb_of(event: pygame.Event) -> tuple[Verb | None, bool]:
    """With whether it is pressed, and not let go."""
    if event.type in (pygame.KEYDOWN, pygame.KEYUP):
        verbs = (verb for verb in Verb if event.scancode in verb.value[0])
        return next(verbs, None), event.type == pygame.KEYDOWN
    if event.type == gamepads.BUTTON:
        return next((verb for verb in Verb if event.button == verb.value[1]), None), event.is_down
    return None, False
