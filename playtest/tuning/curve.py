"""What is believed of the win rate along a ladder, from the games played on it so far.

A place on the ladder is its total of enemies. The log-odds of a win fall from rung to rung by
amounts that are alike but not equal, so that games on one rung also tell of its neighbours, and
enough games overrule that. The belief is the normal approximation at its likeliest curve.
"""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from ...sim.arrays import Floats

# The fall in log-odds for each unit of log(1 + enemies): its mean, the doubt about that mean, and
# how much single rungs differ from it.
FALL, FALL_DOUBT, RUNG_DOUBT = 3.5, 2.0, 2.5
HOME_DOUBT = 3.0  # log-odds
GAME_WORTH = 0.8  # rungs share seeds, so their games are not quite independent
SAMPLES = 512
NEAR_ENOUGH = 0.005  # to the best that the ladder can do, where the target is beyond that


class Curve:
    def __init__(self, rungs: Sequence[float], home: int) -> None:
        """`rungs` rise, and `home` is the position of the level's own."""
        self.rungs, self.home = np.array(rungs, float), home
        self.games, self.wins = Counter[float](), Counter[float]()  # by place
        steps = np.diff(np.log1p(self.rungs))
        climbed = np.tril(np.ones((len(rungs), len(steps))), -1) * steps
        climbed -= climbed[home].copy()
        height = climbed.sum(axis=1)
        self._usual = -FALL * height
        covariance = HOME_DOUBT**2 + FALL_DOUBT**2 * np.outer(height, height)
        self._firmness = np.linalg.inv(covariance + RUNG_DOUBT**2 * climbed @ climbed.T)
        self.rates: Floats  # (rungs,), the likeliest
        self._samples: Floats  # (SAMPLES, rungs)

    def note(self, place: float, wins: int, games: int) -> None:
        self.games[place] += games
        self.wins[place] += wins

    def fit(self) -> None:
        """By Fisher scoring. Call it after noting games."""
        places = sorted(self.games)
        shares = np.array([self._shares(place) for place in places])  # (places, rungs)
        games, wins = (
            GAME_WORTH * np.array([c[p] for p in places]) for c in (self.games, self.wins)
        )
        odds = self._usual.copy()
        for _ in range(100):
            rates = _rates(odds)
            expected, slopes = shares @ rates, shares * rates * (1 - rates)
            variance = expected * (1 - expected)
            pull = slopes.T @ ((wins - games * expected) / variance)
            firmness = slopes.T * (games / variance) @ slopes + self._firmness
            step = np.linalg.solve(firmness, pull - self._firmness @ (odds - self._usual))
            odds += step / max(np.abs(step).max(), 1)
            if np.abs(step).max() < 1e-6:
                break
        self.rates = _rates(odds)
        luck = np.random.default_rng(0).standard_normal((len(odds), SAMPLES))
        self._samples = _rates(odds + np.linalg.solve(np.linalg.cholesky(firmness).T, luck).T)

    def rate_at(self, place: float) -> float:
        return float(self._shares(place) @ self.rates)

    def doubt_at(self, place: float) -> float:
        """The standard error of `rate_at`."""
        return float(np.std(self._samples @ self._shares(place)))

    def reach(self, target: float) -> float:
        """`target`, or the nearest to it that the ladder offers."""
        return _within_reach(self.rates, target)

    def place_for(self, target: float) -> float:
        return self._crossing(self.rates, target)

    def span(self, place: float, slack: float, target: float) -> tuple[float, float]:
        """The places about `place` whose rates are as near to `target` as `slack`."""
        grid = np.union1d(np.arange(self.rungs[0], self.rungs[-1], 0.01), [place, self.rungs[-1]])
        is_off = np.abs(np.interp(grid, self.rungs, self.rates) - self.reach(target)) > slack
        below, above = grid[is_off & (grid < place)], grid[is_off & (grid > place)]
        low, high = below.max(initial=grid[0] - 0.01), above.min(initial=grid[-1] + 0.01)
        return min(low + 0.01, place), max(high - 0.01, place)

    def contenders(self, target: float) -> Floats:
        """(rungs,), summing to 1: how much each is likely to count in the table for `target`."""
        places = [self._crossing(rates, target) for rates in self._samples]
        shares: Floats = np.mean([self._shares(place) for place in places], axis=0)
        return shares

    def _shares(self, place: float) -> Floats:
        """(rungs,): the share of the games at a place that are played on each rung."""
        positions = np.arange(len(self.rungs))
        position = np.interp(place, self.rungs, positions)
        shares: Floats = np.maximum(1 - np.abs(positions - position), 0)
        return shares

    def _crossing(self, rates: Floats, target: float) -> float:
        """Of the places that meet the target, the one nearest to the level's own."""
        gap, rungs, home = rates - _within_reach(rates, target), self.rungs, self.rungs[self.home]
        low = np.flatnonzero((gap[:-1] * gap[1:] <= 0) & (gap[:-1] != gap[1:]))
        places = rungs[low] + np.diff(rungs)[low] * gap[low] / (gap[low] - gap[low + 1])
        return float(places[np.abs(places - home).argmin()] if len(places) else home)


def _rates(odds: Floats) -> Floats:
    rates: Floats = 1 / (1 + np.exp(-odds.clip(-20, 20)))
    return rates


def _within_reach(rates: Floats, target: float) -> float:
    return float(min(max(target, rates.min() + NEAR_ENOUGH), rates.max() - NEAR_ENOUGH))
