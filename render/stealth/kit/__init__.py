"""The stealth game in the level editor."""

from .kit import StealthKit

__all__ = ["StealthKit"]
