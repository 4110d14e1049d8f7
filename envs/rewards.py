"""What a step pays."""

from typing import Any

import numpy as np

from ..sim import AnyGame, Events, Outcome, State, UserError
from ..sim.arrays import Floats, Ints, any_nonzero
from ..sim.errors import unknown
from ..sim.events import NO_EVENTS
from .options import RewardFunction

NAMES = ("shaped", "sparse")
SHAPING_WEIGHT = 2.0


class Reward:
    """`sparse` is 1 for a win and -1 for a loss. `shaped` adds the change in the game's
    potential, which sums to nothing round any loop. A function prices each event.
    """

    def __init__(
        self, game: AnyGame, world: Any, reward: str | RewardFunction, players: int
    ) -> None:
        if not callable(reward) and reward not in NAMES:
            raise UserError(f"{unknown('reward', reward, NAMES)}, or pass a function of the events")
        self._game, self._world, self._reward, self._players = game, world, reward, players
        self._end_rewards = np.full(max(game.outcomes.names()) + 1, -1.0)  # by outcome
        self._end_rewards[[Outcome.PLAYING, Outcome.OUT_OF_TIME, *game.harmless_outcomes]] = 0
        self._end_rewards[Outcome.WON] = 1
        self._known: tuple[State, Floats] | None = None  # the last state whose potential was needed
        if callable(reward):
            self._prices(reward, NO_EVENTS)  # a wrong shape fails here, not in mid-step

    def pay(self, before: State, after: State, events: Events, learners: Ints) -> Floats:
        """(games, learners), float64, for the step from one state to the next."""
        if callable(self._reward):
            return self._priced(self._reward, events, learners)
        team = np.zeros(after.games)
        if self._reward == "shaped":
            was = self._potential(before)
            team += (self._potential(after) - was) * SHAPING_WEIGHT
        if any_nonzero(after.outcome):
            has_just_ended = after.outcome != before.outcome
            team += self._end_rewards.take(after.outcome) * has_just_ended
        return team.repeat(len(learners)).reshape(-1, len(learners))

    def _potential(self, state: State) -> Floats:
        if self._known is None or self._known[0] is not state:
            self._known = state, self._game.potential(self._world, state)
        return self._known[1]

    def _priced(self, function: RewardFunction, events: Events, learners: Ints) -> Floats:
        prices = self._prices(function, events)
        by_seat = np.zeros((learners.shape[1], self._players))
        np.add.at(by_seat, events.game, prices if prices.ndim == 2 else prices[:, None])
        return np.take_along_axis(by_seat, learners.T, axis=1)

    def _prices(self, function: RewardFunction, events: Events) -> Floats:
        prices = np.asarray(function(events), np.float64)
        if prices.shape not in ((len(events),), (len(events), self._players)):
            raise UserError(
                "a reward function returns an array of shape (len(events),) or "
                f"(len(events), {self._players}); for {len(events)} events it gave {prices.shape}"
            )
        return prices
