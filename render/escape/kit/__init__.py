"""Escape It's builder: the game in the level editor."""

from .kit import EscapeKit

__all__ = ["EscapeKit"]
