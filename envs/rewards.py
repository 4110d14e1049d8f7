"""What a step pays."""

from typing import Any

import numpy as np

from ..sim import Events, Match, UserError
from ..sim.arrays import Floats, Ints, any_nonzero
from ..sim.errors import unknown
from .options import RewardFunction

NAMES = ("shaped", "sparse")
SHAPING_WEIGHT = 2.0
_END_REWARDS = np.array([0.0, 1.0, 0.0, -1.0])  # by outcome: playing, won, out of time, any loss


class Reward:
    """`sparse` is 1 for a win and -1 for a loss. `shaped` adds the change in the game's
    potential, which sums to nothing round any loop. A function prices each event.
    """

    def __init__(self, reward: str | RewardFunction, players: int) -> None:
        if not callable(reward) and reward not in NAMES:
            raise UserError(f"{unknown('reward', reward, NAMES)}, or pass a function of the events")
        self._reward, self._players = reward, players
        self._known: tuple[Any, Floats] | None = None  # the last state whose potential was needed

    def pay(self, match: Match, before: Any, events: Events, learners: Ints) -> Floats:
        """(games, learners), float64, for the step from `before` to the match's state."""
        if callable(self._reward):
            return self._priced(self._reward, events, learners)
        outcome = match.state.outcome
        team = np.zeros(len(outcome))
        if self._reward == "shaped":
            was = self._potential(match, before)
            team = (self._potential(match, match.state) - was) * SHAPING_WEIGHT
        if any_nonzero(outcome):
            team += _END_REWARDS.take(outcome, mode="clip") * (outcome != before.outcome)
        rewards: Floats = team.repeat(len(learners)).reshape(-1, len(learners))
        return rewards

    def _potential(self, match: Match, state: Any) -> Floats:
        if self._known is None or self._known[0] is not state:
            self._known = state, match.game.potential(match.world, state)
        return self._known[1]

    def _priced(self, function: RewardFunction, events: Events, learners: Ints) -> Floats:
        games = learners.shape[1]
        prices = np.asarray(function(events), np.float64)
        if prices.shape not in ((len(events),), (len(events), self._players)):
            raise UserError(
                f"a reward function returns one price for each event, shape ({len(events)},), "
                f"or for each event and seat, ({len(events)}, {self._players}); not {prices.shape}"
            )
        by_seat = np.zeros((games, self._players))
        np.add.at(by_seat, events.game, prices if prices.ndim == 2 else prices[:, None])
        return np.take_along_axis(by_seat, learners.T, axis=1)
