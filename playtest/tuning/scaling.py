"""What the tuner needs to know about a game."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol, TypeAlias

from ...sim import Level
from ...sim.registry import Registry

Counts: TypeAlias = Mapping[str, float]  # of each kind of enemy, for one team size
Tables: TypeAlias = Mapping[str, Mapping[int, Counts]]  # by name, then by team size


class Scaling(Protocol):
    """The ways in which one of a level's tables can be made easier and harder."""

    def counts(self, players: int, table: str | None = None) -> Counts:
        """The level's own: that table's if it has one so named, or else those tuned from."""

    def ladder(self, players: int) -> Sequence[Counts]:
        """From the fewest to the most, through `counts(players)`.

        Neighbours differ in one kind by one enemy at most. So the win rate between them, where
        a fraction is the chance of that enemy, is a straight line. A game that scales its enemies'
        strength takes steps that are small enough for the same to hold.
        """

    def level_with(self, tables: Tables, *, alone: bool = False) -> Level:
        """The level with those columns, and the spawns that they need.

        `alone` drops the other tables, for a level that is only tried out.
        """


# Each is called with a level and the name of the table to tune from.
scalings = Registry[Callable[[Any, str], Scaling]](
    "game to tune",
    "tabula_rasa.scalings",
    stealth="tabula_rasa.playtest.stealth.scaling:RobotTables",
    guild="tabula_rasa.playtest.guild.scaling:Strengths",
)
