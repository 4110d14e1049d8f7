"""Bots play many games: to find how hard a level is and why, to tune it, or to be scored."""

from .crossplay import evaluate
from .intervals import wilson_interval
from .jobs import episode_seeds
from .report.study import Study, study
from .results import Difference, Report, Result
from .runner import run
from .scores import Evaluation
from .tuning.tuner import Tuning, tune

__all__ = [
    "Difference",
    "Evaluation",
    "Report",
    "Result",
    "Study",
    "Tuning",
    "episode_seeds",
    "evaluate",
    "run",
    "study",
    "tune",
    "wilson_interval",
]
