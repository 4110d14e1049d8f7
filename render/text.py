"""Text in pygame's bundled font. Any string is safe, and none outgrows its space."""

from bisect import bisect_right
from functools import lru_cache
from pathlib import Path

import pygame

from .colours import Colour

_ELLIPSIS = "…"
_FINE = 3  # text is set this much larger and shrunk, which evens out its spacing
_LONGEST = 200  # characters; more than any line holds


def clock(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"


def stopwatch(seconds: float) -> str:
    """To the tenth of a second."""
    return f"{clock(seconds)}.{int(round(seconds * 10, 6)) % 10}"


def folder(path: Path) -> str:
    """From the home folder, if it is in there."""
    path = path.absolute()
    return str("~" / path.relative_to(Path.home()) if path.is_relative_to(Path.home()) else path)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


@lru_cache(maxsize=512)
def line(words: str, size: int, colour: Colour, width: int) -> pygame.Surface:
    """One line, cut short with an ellipsis if it is wider than `width` pixels."""
    font, width = _font(size), width * _FINE
    words = "".join(c if c.isprintable() else " " for c in words[:_LONGEST])
    if font.size(words)[0] > width:
        cuts = [words[:end].rstrip() + _ELLIPSIS for end in range(len(words))]
        fitting = bisect_right(cuts, width, key=lambda cut: font.size(cut)[0])
        words = cuts[fitting - 1] if fitting else ""
    large = font.render(words if font.size(words)[0] else " ", True, colour)
    return pygame.transform.smoothscale_by(large, 1 / _FINE)


@lru_cache(maxsize=128)
def wrapped(words: str, size: int, width: int) -> list[str]:
    """`words` broken at spaces into lines of at most `width` pixels."""
    font = _font(size)
    lines: list[str] = []
    for word in words.split():
        if lines and font.size(f"{lines[-1]} {word}")[0] <= width * _FINE:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _font(size: int) -> pygame.Font:
    """Fonts are not kept, since the calling program's `pygame.quit()` would void them."""
    pygame.font.init()
    return pygame.Font(None, max(size, 1) * _FINE)
