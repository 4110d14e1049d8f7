"""The keys and gamepad buttons beside those that steer."""

from enum import Enum

import pygame

from .. import gamepads
from ..key_names import key_name


class Verb(Enum):
    """Each has its keys, its gamepad button, and that button's name. In the bag, ATTACK equips."""

    ATTACK = (pygame.KSCAN_SPACE, pygame.KSCAN_RETURN), pygame.CONTROLLER_BUTTON_A, "A"
    DROP = (pygame.KSCAN_Q, pygame.KSCAN_BACKSPACE), pygame.CONTROLLER_BUTTON_X, "X"
    BAG = (pygame.KSCAN_TAB, pygame.KSCAN_I), pygame.CONTROLLER_BUTTON_Y, "Y"
    RETREAT = (pygame.KSCAN_R,), pygame.CONTROLLER_BUTTON_LEFTSHOULDER, "LB"

    def label(self, *, on_pad: bool) -> str:
        keys, _, button = self.value
        return str(button) if on_pad else key_name(keys[0])


def verb_of(event: pygame.Event) -> tuple[Verb | None, bool]:
    """With whether it is pressed, and not let go."""
    if event.type in (pygame.KEYDOWN, pygame.KEYUP):
        verbs = (verb for verb in Verb if event.scancode in verb.value[0])
        return next(verbs, None), event.type == pygame.KEYDOWN
    if event.type == gamepads.BUTTON:
        return next((verb for verb in Verb if event.button == verb.value[1]), None), event.is_down
    return None, False
