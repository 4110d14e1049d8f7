"""A playtest that gives an honest verdict at every moment of its course.

Games that end early are mostly lost, so the rate among those that are over would mislead. Until
a game ends, it counts as lost at the foot of the interval and as won at the top.
"""

from dataclasses import dataclass

import numpy as np

from ..levels.verdicts import Tell, Trial, Verdict
from ..sim import Outcome, games
from ..sim.arrays import Ints
from .intervals import Interval, wilson_interval
from .jobs import Job, Lot, play
from .ledger import Ledger
from .lens import lens_of

EPISODES, SEED = 200, 0  # the games of `playtest` with no options
SCOUTS = 24  # the first of them go ahead, since a small batch plays twice as fast
FEW_UNDECIDED = 0.25  # of a sample; with more, its interval has no middle worth naming


@dataclass(frozen=True)
class Standing:
    won: int
    lost: int
    playing: int

    @classmethod
    def of(cls, outcomes: Ints) -> "Standing":
        won, playing = (int(np.sum(outcomes == code)) for code in (Outcome.WON, Outcome.PLAYING))
        return cls(won, len(outcomes) - won - playing, playing)

    @property
    def games(self) -> int:
        return self.won + self.lost + self.playing

    @property
    def interval(self) -> Interval:
        most = self.won + self.playing
        return wilson_interval(self.won, self.games)[0], wilson_interval(most, self.games)[1]


def estimate(trial: Trial, tell: Tell, episodes: int = EPISODES) -> None:
    """Tell a verdict for each second or so of play."""
    earlier, counted = np.zeros(0, np.int64), Ledger()
    latest = earlier

    def peek(outcomes: Ints, ledger: Ledger) -> None:
        nonlocal latest
        latest, so_far = np.concatenate([earlier, outcomes]), ledger.row(0)
        so_far += counted
        tell(verdict_on(trial, latest, so_far, episodes))

    for numbers in filter(None, (range(episodes)[:SCOUTS], range(episodes)[SCOUTS:])):
        lot = Lot(trial.level, (trial.bot,) * trial.players, SEED, numbers, trial.difficulty)
        (played,) = play(Job([lot], is_watched=True), lambda _: None, peek)
        counted += played.tally.ledger
        earlier = latest


def verdict_on(trial: Trial, outcomes: Ints, ledger: Ledger, episodes: int) -> Verdict:
    """`outcomes` are of the games begun so far, out of `episodes`."""
    whole, scouts = Standing.of(outcomes), Standing.of(outcomes[:SCOUTS])
    best = min(whole, scouts, key=lambda sample: sample.interval[1] - sample.interval[0])
    is_final = whole.games == episodes and not whole.playing
    best = whole if is_final else best
    is_rough = best.playing > FEW_UNDECIDED * best.games
    span = f"{best.interval[0] * 100:.0f}-{best.interval[1]:.0%}"
    rate = f"{(best.won + best.playing / 2) / best.games:.0%}"
    count = f"{whole.won} won, {whole.lost} lost"
    count += (
        f" of {episodes} games" if is_final else f", {episodes - whole.won - whole.lost} to finish"
    )
    if is_final:
        headline, aside = rate, f"95% interval {span}"
    elif is_rough:
        headline, aside = span, "too early to say"
    else:
        headline, aside = f"~{rate}", f"{span} so far"
    return Verdict(
        headline,
        aside,
        [f"Win rate of {trial.players} x {trial.bot}, on {trial.difficulty}", count]
        + _main_cause(trial, outcomes) * is_final,
        whole.won / whole.games,
        whole.lost / whole.games,
        _maps(trial, ledger),
        is_rough,
        is_final,
    )


def _main_cause(trial: Trial, outcomes: Ints) -> list[str]:
    game, losses = games[trial.level.game], np.bincount(outcomes[outcomes > Outcome.WON])
    if not losses.any():
        return []
    cause = lens_of(game.name).cause(game.outcomes.names()[int(losses.argmax())])
    return [f"{losses.max()} lost to {cause}"]


def _maps(trial: Trial, ledger: Ledger) -> dict[str, dict[tuple[int, int], int]]:
    lens = lens_of(trial.level.game)
    plan = lens.floor_plan(trial.level)
    if plan is None:
        return {}
    width = plan.walls.shape[1]
    return {
        title: {
            (tile % width, tile // width): count
            for tile, count in enumerate(ledger.series(name).tolist())
            if count
        }
        for name, title in lens.maps.items()
    }
