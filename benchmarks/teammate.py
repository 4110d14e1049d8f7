"""Holds a trained policy to what it promises, with the scripted `expert` as the yardstick."""

import argparse
import os
import sys
import time
from collections.abc import Sequence
from functools import partial
from tempfile import TemporaryDirectory

import numpy as np
from report import markdown

from tabula_rasa import levels, playtest
from tabula_rasa.playtest.scores import PASSED, Cell, Figure
from tabula_rasa.sim import Level
from tabula_rasa.sim.arrays import Floats

SEED = 2027  # keep it for these figures: try settings out on other games
WORKERS = os.cpu_count() or 1
MAZES = 100
QUICK_MINUTES = 2.5  # the last update runs over

Promises = dict[str, bool]


def shipped(policy: str, episodes: int) -> Promises:
    names = levels.shipped("stealth")
    ours, expert = _win_rates(names, [policy, "expert"], episodes)
    rows = [
        [f"{number + 1} {levels.load(name).name}", _by_size(ours[number]), _by_size(expert[number])]
        for number, name in enumerate(names)
    ]
    rows.append(["All", f"{ours.mean() * 100:.1f}", f"{expert.mean() * 100:.1f}"])
    print(markdown(["Level", policy, "expert"], rows))
    is_hard = expert <= 0.95
    failures = [1 - rates[is_hard].mean() if is_hard.any() else 0 for rates in (ours, expert)]
    return {
        f"wins 80% or more in every cell (least: {ours.min():.1%})": ours.min() >= 0.8,
        f"fails half as often as expert in the {is_hard.sum()} cells where that fails 5% or more "
        f"({failures[0]:.1%} against {failures[1]:.1%})": failures[0] <= failures[1] / 2,
    }


def unseen(policy: str, episodes: int) -> Promises:
    play = partial(_win_rates, episodes=-(-episodes // MAZES))
    # Training gives the even seeds the generator's default options.
    (known,) = play([levels.generate(seed) for seed in range(0, 2 * MAZES, 2)], [policy])
    ours, expert = play(levels.generated(MAZES, "test"), [policy, "expert"])
    rates = {f"{policy}, training": known, f"{policy}, unseen": ours, "expert, unseen": expert}
    rows = [[name, _by_size(r.mean(axis=0)), f"{r.mean() * 100:.1f}"] for name, r in rates.items()]
    print(markdown([f"{MAZES} generated levels", "By team size", "All"], rows))
    return {
        "unseen levels are within 10 points of training ones": ours.mean() >= known.mean() - 0.1,
        "it is ahead of expert on unseen levels": ours.mean() > expert.mean(),
    }


def company(policy: str, episodes: int) -> Promises:
    evaluation = playtest.evaluate(
        [policy, "expert"],
        partners=["clumsy", "keeper"],
        episodes=episodes,
        seed=SEED,
        workers=WORKERS,
    )
    if evaluation.was_interrupted:
        raise KeyboardInterrupt
    exam, figures = evaluation.exam, {}
    for share, escorts in ("majority", "three escorts"), ("minority", "one escort"):
        figures[f"Won with a clumsy holder, {escorts}"] = [
            score.matrix["clumsy"]["escort", share].figure() for score in evaluation.scores
        ]
    figures["Baby taken from a keeper, by three escorts"] = [
        score.matrix["keeper"]["escort", "majority"].figure(exam.measures["baby_taken"])
        for score in evaluation.scores
    ]
    for name, drill in exam.drills.items():
        figures[drill.title] = [score.drills[name].figure(PASSED) for score in evaluation.scores]
    for name in "blocking", "unwanted_swaps", "turns_back":
        figures[exam.measures[name].title] = [
            Cell.of_all(cell for row in score.matrix.values() for cell in row.values()).figure(
                exam.measures[name]
            )
            for score in evaluation.scores
        ]
    print(markdown(["", policy, "expert"], [[t, *map(_text, pair)] for t, pair in figures.items()]))

    three, one, taken, *drills = ([f.value or 0 for f in pair] for pair in figures.values())
    return {
        "three escorts lose a third fewer games than expert's": 1 - three[0]
        <= (1 - three[1]) * 2 / 3,
        "one escort loses a third fewer games than expert's": 1 - one[0] <= (1 - one[1]) * 2 / 3,
        "the baby is taken from a keeper in under 2% of games": taken[0] < 0.02,
        "every drill is passed in 95% of tries": min(d[0] for d in drills[: len(exam.drills)])
        >= 0.95,
    }


def learning(policy: str, episodes: int) -> Promises:
    """A new policy's, whichever is under test."""
    from tabula_rasa.agents import training

    with TemporaryDirectory() as folder:
        began = time.perf_counter()
        outcome = training.train(
            folder, training.Settings(levels="stealth/1", minutes=QUICK_MINUTES)
        )
        seconds = time.perf_counter() - began
        if outcome.was_interrupted or outcome.progress is None:
            raise KeyboardInterrupt
        ((rates,),) = _win_rates(["stealth/1"], [str(outcome.policy_path)], episodes)
    share = outcome.progress.env_share
    print(f"After {seconds:.0f} s, {share:.0%} of it in the environment: {_by_size(rates)}")
    return {
        "3 minutes of training win 90% on level 1": rates.min() >= 0.9 and seconds <= 180,
        "the environment takes under 25% of them": share < 0.25,
    }


def _win_rates(on: Sequence[str | Level], bots: list[str], episodes: int) -> Floats:
    """(bots, levels, team sizes)."""
    report = playtest.run(on, teams=bots, episodes=episodes, seed=SEED, workers=WORKERS)
    if report.was_interrupted:
        raise KeyboardInterrupt
    return np.reshape([result.win_rate for result in report.results], (len(bots), len(on), -1))


def _by_size(rates: Floats) -> str:
    return " / ".join(f"{rate * 100:.1f}" for rate in rates)


def _text(figure: Figure) -> str:
    if figure.interval is None:
        return f"{figure.value or 0:.2f}"
    return f"{figure.value:.1%} of {figure.out_of:,}"


def main() -> int:
    parts = {part.__name__: part for part in (shipped, unseen, company, learning)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("policy", nargs="?", default="trained", help="a name or an .npz file")
    parser.add_argument("--episodes", type=int, default=1000, help="in each cell")
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    options = parser.parse_args()
    promises: Promises = {}
    for name in options.only:
        promises |= parts[name](options.policy, options.episodes)
        print(flush=True)
    for promise, holds in promises.items():
        print(f"{'holds' if holds else 'FAILS'}: {promise}")
    return int(not all(promises.values()))


if __name__ == "__main__":
    sys.exit(main())
