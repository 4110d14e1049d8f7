"""What an evaluation needs to know about a game, beyond its rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ..sim import AnyGame, BotSpec
from ..sim.registry import Registry
from .jobs import Referee


@dataclass(frozen=True)
class Measure:
    """One of a referee's counts for each of another. Every game is counted in `games`."""

    title: str
    count: str
    per: str = "games"
    scale: float = 1  # to the unit in the title
    is_share: bool = False  # of `per`, so that it has a confidence interval


@dataclass(frozen=True)
class Drill:
    """A situation that a referee brings about, once in a game at most.

    The referee counts `tries` and `passes`.
    """

    title: str
    partner: BotSpec
    partner_seat: int  # the policy has all the others
    referee: Referee


@dataclass(frozen=True)
class Exam:
    """The defaults serve any game."""

    version: int = 1  # rises when a partner, a measure or a drill changes
    partners: Mapping[str, BotSpec] = field(default_factory=lambda: {"random": "random"})
    roles: tuple[str, str] = ("first", "other")  # the first seat's, and the others'
    referee: Referee | None = None
    measures: Mapping[str, Measure] = field(default_factory=dict)
    drills: Mapping[str, Drill] = field(default_factory=dict)


exams = Registry[Exam]("game", "tabula_rasa.exams", stealth=f"{__package__}.stealth:EXAM")


def exam_of(game: AnyGame) -> Exam:
    return exams[game.name] if game.name in exams else Exam()
