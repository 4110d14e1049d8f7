"""The shipped levels, and the reading, checking, writing and generating of level files."""

from .files import LevelSpec, from_document, load, load_all, of_replay, parse, readers, shipped
from .generation import SEEDS, generate, generated, generators
from .problems import LevelError, Problem
from .writing import save, to_text

__all__ = [
    "SEEDS",
    "LevelError",
    "LevelSpec",
    "Problem",
    "from_document",
    "generate",
    "generated",
    "generators",
    "load",
    "load_all",
    "of_replay",
    "parse",
    "readers",
    "save",
    "shipped",
    "to_text",
]
