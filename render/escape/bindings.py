"""The keys and gamepad buttons beside those that steer."""

import pygame

from ..verbs import Verbs


class Verb(Verbs):
    INTERACT = (pygame.KSCAN_SPACE, pygame.KSCAN_RETURN), pygame.CONTROLLER_BUTTON_A, "A"
    PICK_UP = (pygame.KSCAN_E,), pygame.CONTROLLER_BUTTON_X, "X"
    DROP = (pygame.KSCAN_Q, pygame.KSCAN_BACKSPACE), pygame.CONTROLLER_BUTTON_B, "B"
    HINT = (pygame.KSCAN_H, pygame.KSCAN_F1), pygame.CONTROLLER_BUTTON_Y, "Y"
    NEXT_SLOT = (pygame.KSCAN_TAB, pygame.KSCAN_X), pygame.CONTROLLER_BUTTON_RIGHTSHOULDER, "RB"
    SLOT_BEFORE = (pygame.KSCAN_Z,), pygame.CONTROLLER_BUTTON_LEFTSHOULDER, "LB"


SLOT_KEYS = range(pygame.KSCAN_1, pygame.KSCAN_0 + 1)
