"""The keys and gamepad buttons beside those that steer."""

import pygame

from ..verbs import Verbs


class Verb(Verbs):
    """In the bag, ATTACK equips."""

    ATTACK = (pygame.KSCAN_SPACE, pygame.KSCAN_RETURN), pygame.CONTROLLER_BUTTON_A, "A"
    DROP = (pygame.KSCAN_Q, pygame.KSCAN_BACKSPACE), pygame.CONTROLLER_BUTTON_X, "X"
    BAG = (pygame.KSCAN_TAB, pygame.KSCAN_I), pygame.CONTROLLER_BUTTON_Y, "Y"
    RETREAT = (pygame.KSCAN_R,), pygame.CONTROLLER_BUTTON_LEFTSHOULDER, "LB"
