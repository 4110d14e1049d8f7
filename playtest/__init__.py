"""Bots play many games of a level, to measure how hard it is."""

from .results import Report, Result, wilson_interval
from .runner import run

__all__ = ["Report", "Result", "run", "wilson_interval"]
