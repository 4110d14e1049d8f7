"""What training needs to know about a game, beyond its rules."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

import numpy as np

from ..sim import AnyGame, Bot, Events
from ..sim.arrays import Bools, Floats, Ints
from ..sim.registry import Registry
from .senses import VECTOR

NO_ADVICE = -1


@dataclass(frozen=True, eq=False)
class Play:
    """One decision's worth of a batch of games."""

    before: Any
    after: Any
    events: Events
    strangers: Bools  # (seats, games): the partners' seats
    intentions: Any  # the memory of the coach's scripted partner, if that takes part


class Coach:
    """Serves any game. A game's own coach is a subclass that overrides what it knows better."""

    observation: str = VECTOR
    teacher: str | Bot | None = None  # imitated at the start
    scripted_partner: str | Bot = "random"
    defaults: ClassVar[Mapping[str, Any]] = {}  # for the settings that a run does not give
    # Options of the game's generator, which the generated levels take in turn.
    level_recipes: Sequence[Mapping[str, Any]] = ({},)

    def __init__(self, game: AnyGame) -> None:
        self.game = game
        self.period = game.action_repeat

    def pay(self, world: Any, play: Play) -> Floats:
        """(seats, games): what is paid on top of the `shaped` reward."""
        return np.zeros(play.strangers.shape)

    def advise(self, world: Any, state: Any, strangers: Bools, intentions: Any) -> Ints:
        """(seats, games): the right action where it is beyond doubt, and else NO_ADVICE.

        It teaches what a policy would never try by itself. The arguments are as in `Play`.
        """
        return np.full(strangers.shape, NO_ADVICE)

    def meddle(self, state: Any, strangers: Bools, luck: np.random.Generator) -> Any:
        """The state, or a copy in which something has happened that play alone seldom brings."""
        return state


coaches = Registry[type[Coach]](
    "game",
    "tabula_rasa.coaches",
    stealth=f"{__package__}.stealth.coach:StealthCoach",
    escape=f"{__package__}.escape.coach:EscapeCoach",
)


def coach_of(game: AnyGame) -> Coach:
    return coaches[game.name](game) if game.name in coaches else Coach(game)
