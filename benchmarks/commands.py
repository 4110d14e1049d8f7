"""Times each command and front, for each game, on levels of three sizes that nothing was tuned on.

The sizes are small, ten times its area, and the generator's limit, unless that is about the same.
Each figure is of one whole process.
"""

import argparse
import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from report import markdown

SEED = 1_000_777
GAMES = {  # how to generate a level, the file's suffix, and its sides
    "stealth": ("--game stealth", "toml", (10, 32, 64)),
    "escape": ("--game escape", "json", (12, 38)),
    "guild": ("--game guild --kind gnoll", "tmj", (48, 152, 256)),
}
FRONT = """
import sys, numpy as np
from tabula_rasa import envs
front, level = sys.argv[1:]
if front == "gym_env":
    env = envs.gym_env(level)
    env.reset(seed=0)
    for _ in range(1000):
        if any(env.step(env.action_space.sample())[2:4]):
            env.reset()
elif front == "parallel_env":
    env = envs.parallel_env(level)
    for _ in range(1000):
        if not env.agents:
            env.reset(seed=0)
        env.step({agent: env.action_space(agent).sample() for agent in env.agents})
else:
    env = envs.vector_env(level, 1024)
    env.reset(seed=0)
    for _ in range(100):
        env.step(env.action_space.sample())
"""


def jobs(game: str, side: int) -> dict[str, list[str]]:
    """In an order in which each finds the files that it needs."""
    recipe, suffix, _ = GAMES[game]
    level, bots = f"level.{suffix}", "--players 1 --bots expert --workers 1"
    lines = {
        "generate": f"generate {recipe} --size {side} --seed {SEED} --out {level}",
        "check": f"check {level}",
        "playtest, 20 games": f"playtest {level} {bots} --episodes 20",
        "playtest, 1 recorded": f"playtest {level} {bots} --episodes 1 --record games",
        "replay --verify": "replay games --verify",
        **({"solve": f"solve {level} --no-review"} if game == "escape" else {}),
    }
    fronts = {
        "gym_env": "1,000 steps",
        "parallel_env": "1,000 steps",
        "vector_env": "102,400 steps",
    }
    return {name: ["-m", "tabula_rasa.cli", *line.split()] for name, line in lines.items()} | {
        f"{front}, {steps}": ["-c", FRONT, front, level] for front, steps in fronts.items()
    }


def measured(arguments: list[str], folder: str) -> str:
    began = time.perf_counter()
    process = subprocess.Popen([sys.executable, *arguments], cwd=folder, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    figure = f"{time.perf_counter() - began:.2f} s, {usage.ru_maxrss / 1024:.0f} MB"
    return "failed" if status else figure


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=GAMES, default=[*GAMES])
    print(f"`--help`: {measured(['-m', 'tabula_rasa.cli', '--help'], str(Path.cwd()))}\n")
    for game in parser.parse_args().only:
        sides, rows = GAMES[game][2], {}
        for side in sides:
            with TemporaryDirectory() as folder:
                for name, arguments in jobs(game, side).items():
                    rows.setdefault(name, [name]).append(measured(arguments, folder))
        print(
            markdown([game, *(f"{side} x {side}" for side in sides)], [*rows.values()]), flush=True
        )


if __name__ == "__main__":
    main()
