"""The stealth game's level files."""

from .reader import read

__all__ = ["read"]
