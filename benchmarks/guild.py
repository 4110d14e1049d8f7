"""Holds Guild's balance and its loading times to their aims."""

import os
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from aims import Row, hold_to_aims

from tabula_rasa import levels, playtest, sim
from tabula_rasa.sim.guild.tables import ROSTER

SEED = 2028  # the strengths were set on others
OPTIONS = {"teams": ["average"], "seed": SEED, "workers": os.cpu_count() or 1}


def balance(folder: Path) -> Iterator[Row]:
    for result in playtest.run("guild/dwellings", episodes=300, **OPTIONS).results:
        figure = f"{result.win_rate:.0%}, in {result.seconds_to_win:.0f} s"
        yield f"`average` clears {result.name}", figure, 0.55 <= result.win_rate <= 0.9
    late = [kind.level_name for kind in ROSTER if kind.tier >= 4]
    results = playtest.run(late, episodes=100, rules={"gear_tier": 0}, **OPTIONS).results
    best = max(result.win_rate for result in results)
    yield "The best of tiers 4 and 5 in starting gear", f"{best:.0%}", best < 0.1


def loading(folder: Path) -> Iterator[Row]:
    """From a file to the first scene and observation."""
    levels.save(levels.generate(1, "guild", kind="dragon", size=256), largest := folder / "256.tmj")
    for name, sources in ("a shipped dwelling", levels.shipped("guild")), ("256 x 256", [largest]):
        times = []
        for source in sources:
            began = time.perf_counter()
            match = sim.Match([levels.load(source)], [sim.Setup()], [0])
            match.scene(), match.game.observe(match.world, match.state, match.state.tick[None])
            times.append(time.perf_counter() - began)
        yield f"Loading {name}, at worst", f"{max(times):.2f} s", max(times) < 1


if __name__ == "__main__":
    sys.exit(hold_to_aims(__doc__, balance, loading))
