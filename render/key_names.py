"""What is printed on the keys, in the keyboard's present layout."""

from collections.abc import Sequence
from functools import cache

import pygame

from .keyboard import ARROWS, SCANCODES, Keys

_WORDS = {"KP_": "Num ", "LCTRL": "L Ctrl", "RCTRL": "R Ctrl", "LSHIFT": "L Shift"}
_WORDS |= {"RSHIFT": "R Shift", "LALT": "L Alt", "RALT": "R Alt", "PAGE": "Page "}


def key_name(scancode: int) -> str:
    return names().get(scancode, f"Key {scancode}")


def named_keys(scancodes: Sequence[int]) -> Keys:
    """One seat's keys, with a label such as WASD."""
    own = [*map(key_name, scancodes)]
    if tuple(scancodes) == ARROWS.scancodes:
        label = ARROWS.label
    elif all(name.startswith("Num ") for name in own):
        label = "Keypad"
    else:
        label = ("" if max(map(len, own)) == 1 else "/").join(own)
    return Keys(label, *scancodes)


@cache
def names() -> dict[int, str]:
    """By scancode. It needs a display, and is cleared when the layout changes."""
    found = {}
    for constant in sorted(name for name in dir(pygame) if name.startswith("KSCAN_")):
        name = constant.removeprefix("KSCAN_")
        for short, words in _WORDS.items():
            name = name.replace(short, words)
        found[getattr(pygame, constant)] = name.title()
    place_of = pygame.key.ScancodeWrapper(range(SCANCODES))  # type: ignore[arg-type]
    for code in (*range(ord("!"), ord("~") + 1), *range(ord("¡"), ord("ÿ"))):  # what the font has
        if scancode := place_of[code]:
            found[scancode] = chr(code).upper()
    return found
