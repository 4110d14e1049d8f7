"""The editor's playtester, solver and tuner."""

from collections.abc import Callable, Sequence
from functools import partial

from ..levels.verdicts import Aim, News, Progress, Proposal, Tell, Trial
from ..sim import bot_names, games
from ..sim.registry import Registry
from .background import Background
from .estimate import estimate
from .lens import lens_of
from .runner import DEFAULT_BOT
from .tuning.scaling import scalings
from .tuning.tuner import CHECK_GAMES, TunedCell, tune

Judge = Callable[[Trial, Tell], None]

# For the games whose levels are judged by proof, and not by bots.
provers = Registry[Judge]("prover", "tabula_rasa.provers", escape=f"{__package__}.proof:prove")


class Playtester:
    """A `Critic` with a process of its own."""

    def __init__(
        self,
        *,
        bot: str = DEFAULT_BOT,
        workers: int = 1,
        check_games: int = CHECK_GAMES,
        judge: Judge = estimate,
    ) -> None:
        """`bot` is offered first. `workers` and `check_games` are the tuner's."""
        self._bot, self._judge = bot, judge
        self._propose = partial(propose, workers=workers, episodes=check_games)
        self._background = Background()

    def bots(self, game: str) -> Sequence[str]:
        if game in provers:
            return []
        names = bot_names(games[game])
        is_offered = self._bot in names or self._bot != DEFAULT_BOT
        return [*dict.fromkeys([self._bot] * is_offered + names)]

    def maps(self, game: str) -> Sequence[str]:
        return [] if game in provers else [*lens_of(game).maps.values()][::-1]

    def can_tune(self, game: str) -> bool:
        return game in scalings

    def judge(self, trial: Trial) -> None:
        is_by_proof = trial.level.game in provers
        judge = provers[trial.level.game] if is_by_proof else self._judge
        self._background.start(partial(judge, trial))

    def tune(self, trial: Trial, aim: Aim) -> None:
        self._background.start(partial(self._propose, trial, aim))

    def news(self) -> list[News]:
        return self._background.news()

    def stop(self) -> None:
        self._background.start(None)

    def close(self) -> None:
        self._background.close()


def propose(trial: Trial, aim: Aim, tell: Tell, *, workers: int, episodes: int) -> None:
    """Tune the trial's own table."""

    def on_progress(over: int, due: int) -> None:
        tell(Progress(over / due, f"{over:,} of about {round(due, -2):,} games"))

    (tuned,) = tune(
        trial.level,
        aim.win_rate,
        players=None if aim.is_for_every_size else trial.players,
        team=trial.bot,
        table=trial.difficulty,
        episodes=episodes,
        workers=workers,
        on_progress=on_progress,
    ).levels
    lines = [*map(_result, tuned.cells), f"Each rate was checked in {episodes:,} fresh games."]
    if not tuned.cells[0].counts:
        lines.append("The level has no enemy to add more of; place one first.")
    lines += [f"A team of {size} now meets fewer than one of {size - 1}." for _, size in tuned.dips]
    tell(Proposal(tuned.level.document(), lines, all(cell.is_met for cell in tuned.cells)))


def _result(cell: TunedCell) -> str:
    counts = ", ".join(f"{count:g} {kind}" for kind, count in cell.counts.items())
    return (
        f"Team of {cell.players}: won {cell.after.win_rate:.1%}"
        + f", with {counts}" * bool(counts)
        + ("." if cell.is_met else f". That is the nearest to {cell.target:.0%}.")
    )
