"""Bots play many games of a level, to measure how hard it is, or how good they are."""

from .crossplay import evaluate
from .results import Report, Result, wilson_interval
from .runner import run
from .scores import Evaluation

__all__ = ["Evaluation", "Report", "Result", "evaluate", "run", "wilson_interval"]
