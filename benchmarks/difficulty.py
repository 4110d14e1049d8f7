"""Plays the scripted bots on the shipped levels, and holds them to the intended difficulty."""

import argparse
import os
import sys

import numpy as np
from report import markdown

from tabula_rasa import levels, playtest

BOTS = ["expert", "average", "novice", "rush"]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--episodes", type=int, default=1000, help="for each level and team")
    episodes = parser.parse_args().episodes
    names = levels.shipped("stealth")
    report = playtest.run(names, teams=BOTS, episodes=episodes, workers=os.cpu_count() or 1)
    rates = np.reshape([result.win_rate for result in report.results], (len(BOTS), len(names), -1))
    rows = [
        [f"{number + 1} {levels.load(name).name}"]
        + [" / ".join(f"{rate * 100:.0f}" for rate in sizes) for sizes in rates[:, number]]
        for number, name in enumerate(names)
    ]
    rows.append(["All", *(f"{rate * 100:.1f}" for rate in rates.mean(axis=(1, 2)))])
    print(markdown(["Level", *BOTS], rows))

    expert, average, novice, rush = rates
    pairs = average.reshape(3, 2, -1)
    steps_down = pairs[1:].max(axis=1) < pairs[:-1].min(axis=1)
    promises = {
        "expert wins 60% or more everywhere": expert.min() >= 0.6,
        "novice < average < expert": novice.mean() < average.mean() < expert.mean(),
        "average wins under 70% on levels 5 and 6": average[4:].max() < 0.7,
        "rush wins under 30% on levels 4 to 6": rush[3:].max() < 0.3,
        "for average, each level is harder than both of the pair before": steps_down.all(),
    }
    for promise, holds in promises.items():
        print(f"{'holds' if holds else 'FAILS'}: {promise}")
    return int(not all(promises.values()))


if __name__ == "__main__":
    sys.exit(main())
