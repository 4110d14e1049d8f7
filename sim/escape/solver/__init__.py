"""Proves a room solvable or impossible, by searching with the real step. It knows no theme."""

from .review import Review, SoftLock, review
from .verdict import BUDGET, Solution, record, solve, solve_from

__all__ = ["BUDGET", "Review", "SoftLock", "Solution", "record", "review", "solve", "solve_from"]
