"""Trains one policy for every seat and team size, beside a population of partners."""

from ..progress import Progress, read_progress
from .run import Outcome, resume, train
from .settings import Settings

__all__ = ["Outcome", "Progress", "Settings", "read_progress", "resume", "train"]
