"""All that sets a novice apart from an expert."""

from dataclasses import dataclass

PERIOD = 3  # ticks between decisions, whatever the skill


@dataclass(frozen=True)
class Skill:
    reaction: int  # decisions by which its view of the robots lags
    precision: float  # the chance that a move is the one meant, and not the one next to it
    attention: float  # the chance of minding a given robot, or the calm meter, in each span
