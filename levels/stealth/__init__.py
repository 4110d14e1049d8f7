"""The stealth game's levels: reading and generating them."""

from .generator import generate
from .reader import read

__all__ = ["generate", "read"]
