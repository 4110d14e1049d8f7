"""The stealth game's levels: reading and generating them."""

from .generator import generate
from .ladder import rung
from .reader import read

__all__ = ["generate", "read", "rung"]
