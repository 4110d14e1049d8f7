"""The figures and sentences that a report derives from its tallies."""

from dataclasses import dataclass

import numpy as np

from ...sim.arrays import Floats, Ints
from ..runner import DEFAULT_BOT
from ..tally import Tally
from .chapters import Chapter, Series
from .findings import gain, of_games, percent, teams_of

ASKED_FOR = 0.1  # a mechanic is, if doing without it costs this many wins at some team size


@dataclass(frozen=True)
class Mechanic:
    name: str
    is_asked_for: bool
    text: str


def summary(chapter: Chapter) -> str:
    """How hard a level is, and why."""
    series, lens = chapter.reference, chapter.lens
    whole = series.whole
    text = f"Played by {series.name}, it was won in {of_games(whole.wins, whole.episodes)}"
    text += f", typically after {whole.second_of('won')} s." if whole.wins else "."
    if losses := whole.losses:
        (cause, count), lost = next(iter(losses.items())), sum(losses.values())
        text += f" Of the {lost:,} losses, {percent(count / lost)} came from {lens.cause(cause)}."
        threats = lens.threats(chapter.level, whole.ledger)
        worst = max(threats, key=lambda threat: threat.defeats, default=None)
        if worst and worst.defeats:
            share = percent(worst.defeats / lost)
            text += (
                f" The deadliest was {worst.name} from {list(worst.tile)}, behind {share} of them."
            )
    return text


def usual_of(chapter: Chapter) -> Series | None:
    """What the styles are compared with."""
    return chapter.named(DEFAULT_BOT, "style") or chapter.named(DEFAULT_BOT, "bots")


def mechanics(chapter: Chapter) -> list[Mechanic]:
    usual, found = usual_of(chapter), []
    for series in chapter.series:
        if not (usual and series.style and series.style.forgoes):
            continue
        name = series.style.forgoes
        pairs = [(own, full) for own in series.results if (full := usual.of_size(own.players))]
        needy = [pair for pair in pairs if gain(*pair) >= ASKED_FOR]
        if pairs:
            without, full_play = map(Tally.of_all, zip(*needy or pairs, strict=True))
            rates = (
                f"{percent(without.win_rate)} won without it, {percent(full_play.win_rate)} with"
            )
            verdict = "No need of it shows"
            if needy:
                verdict = f"Needed by {teams_of([own for own, _ in needy])}"
            found.append(Mechanic(name, bool(needy), f"{verdict}: {rates}."))
    return found


def heat(chapter: Chapter, tally: Tally) -> dict[str, Ints]:
    """Each map's counts, (height, width)."""
    plan = chapter.lens.floor_plan(chapter.level)
    if plan is None:
        return {}
    size, shape = plan.walls.size, plan.walls.shape
    return {n: tally.ledger.series(n, size)[:size].reshape(shape) for n in chapter.lens.maps}


def timeline(tally: Tally) -> dict[str, Floats]:
    """By second: the shares of games going on and lost, and of those going on, in danger."""
    length = max(second for _, second in tally.endings) + 1
    ended, lost = np.zeros((2, length))
    for (outcome, second), count in tally.endings.items():
        ended[second] += count
        lost[second] += count * (outcome != "won")
    glances, danger = (tally.ledger.series(name, length)[:length] for name in ("glances", "danger"))
    return {
        "going_on": 1 - ended.cumsum() / tally.episodes,
        "lost": lost.cumsum() / tally.episodes,
        "in_danger": danger / np.maximum(glances, 1),
    }
