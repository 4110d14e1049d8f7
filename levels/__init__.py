"""The shipped levels, and the reading and checking of level files."""

from .files import LevelSpec, from_document, load, load_all, of_replay, parse, readers, shipped
from .problems import LevelError, Problem

__all__ = [
    "LevelError",
    "LevelSpec",
    "Problem",
    "from_document",
    "load",
    "load_all",
    "of_replay",
    "parse",
    "readers",
    "shipped",
]
