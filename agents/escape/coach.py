"""Training in escape rooms."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, ClassVar

import numpy as np

from ...sim.arrays import Bools, Floats
from ...sim.escape import Event, Outcome, State, World
from ..coach import Coach, Play
from ..senses import MASKED

STEP_COST = 0.003  # so that a finished policy, which has no luck to help it, does not dither
DROP_COST = 0.05
FIND_PAY, SIGHT_PAY = 0.3, 0.02  # for a new kind of item, and for each cell revealed
STEPS_PER_CELL = 2  # after which a game is given up, since little more is learnt from it


class EscapeCoach(Coach):
    """It has no teacher: the bots remember where they have been, which a policy cannot copy."""

    observation = MASKED
    defaults: ClassVar[Mapping[str, Any]] = {
        "games": 256,
        "layers": (128, 128),
        "n_steps": 32,
        "batch_size": 1024,
        "learning_rate": 1.5e-3,
        "gamma": 0.98,
        "ent_coef": 0.02,
    }

    def pay(self, world: World, play: Play) -> Floats:
        before, after = play.before, play.after
        finds = np.bitwise_count(after.found ^ before.found)
        sights = (after.seen ^ before.seen).sum(axis=(0, 1))
        drops = play.events.count(Event.DROPPED, after.games)
        pay: Floats = FIND_PAY * finds + SIGHT_PAY * sights - DROP_COST * drops - STEP_COST
        return pay[None]

    def meddle(self, state: State, strangers: Bools, luck: np.random.Generator) -> State:
        is_long = (state.tick >= STEPS_PER_CELL * state.size.prod(axis=0)) & (state.outcome == 0)
        return replace(
            state, outcome=np.where(is_long, np.int8(Outcome.OUT_OF_TIME), state.outcome)
        )
