"""A game's own keys and gamepad buttons, beside those that steer."""

from enum import Enum
from typing import Self

import pygame

from . import gamepads
from .key_names import key_name


class Verbs(Enum):
    """Each member of a subclass has its keys, its gamepad button, and that button's name."""

    def label(self, *, on_pad: bool) -> str:
        keys, _, button = self.value
        return str(button) if on_pad else key_name(keys[0])

    @classmethod
    def of(cls, event: pygame.Event) -> tuple[Self | None, bool]:
        """With whether it is pressed, and not let go."""
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            verbs = (verb for verb in cls if event.scancode in verb.value[0])
            return next(verbs, None), event.type == pygame.KEYDOWN
        if event.type == gamepads.BUTTON:
            verbs = (verb for verb in cls if event.button == verb.value[1])
            return next(verbs, None), event.is_down
        return None, False
