"""Keys by their place on the keyboard, whatever letters its layout gives them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

import pygame

SCANCODES = 512  # how many SDL has

Steer: TypeAlias = tuple[int, int]  # -1, 0 or 1 on each axis; y grows downwards


@dataclass(frozen=True)
class Keys:
    """One seat's four keys, as scancodes, and what the screen calls them."""

    label: str
    up: int
    left: int
    down: int
    right: int

    @property
    def scancodes(self) -> tuple[int, int, int, int]:
        return self.up, self.left, self.down, self.right

    def steer_of(self, scancode: int) -> Steer:
        return (
            (scancode == self.right) - (scancode == self.left),
            (scancode == self.down) - (scancode == self.up),
        )


WASD = Keys("WASD", pygame.KSCAN_W, pygame.KSCAN_A, pygame.KSCAN_S, pygame.KSCAN_D)
TFGH = Keys("TFGH", pygame.KSCAN_T, pygame.KSCAN_F, pygame.KSCAN_G, pygame.KSCAN_H)
IJKL = Keys("IJKL", pygame.KSCAN_I, pygame.KSCAN_J, pygame.KSCAN_K, pygame.KSCAN_L)
ARROWS = Keys("Arrows", pygame.KSCAN_UP, pygame.KSCAN_LEFT, pygame.KSCAN_DOWN, pygame.KSCAN_RIGHT)
DEFAULT_KEYS = (WASD, TFGH, IJKL, ARROWS)


def steer_of(scancodes: Sequence[int], key_sets: Sequence[Keys]) -> Steer:
    """Where some keys point. Of two opposite ones, the later wins."""
    x = y = 0
    for scancode in scancodes:
        for keys in key_sets:
            across, down = keys.steer_of(scancode)
            x, y = across or x, down or y
    return x, y


def pressed(event: pygame.Event) -> int | None:
    """The scancode of a key press; None for any other event."""
    return int(event.scancode) if event.type == pygame.KEYDOWN else None


class Keyboard:
    """The keys that are down, and those tapped since the last tick."""

    def __init__(self) -> None:
        self.held: list[int] = []  # in the order of pressing
        self._tapped: list[int] = []

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN:
            self.held.append(event.scancode)
            self._tapped.append(event.scancode)
        elif event.type == pygame.KEYUP:
            self.held = [scancode for scancode in self.held if scancode != event.scancode]
        elif event.type == pygame.WINDOWFOCUSLOST:  # the releases will go to another window
            self.held, self._tapped = [], []

    def steer(self, key_sets: Sequence[Keys]) -> Steer:
        return steer_of(self.held + self._tapped, key_sets)

    def forget_taps(self) -> None:
        self._tapped = []
