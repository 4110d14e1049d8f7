"""Escape It's bots, which explore any theme under fog."""

from .explorer import AVERAGE, EXPERT, NOVICE, Explorer, Skill

__all__ = ["AVERAGE", "EXPERT", "NOVICE", "Explorer", "Skill"]
