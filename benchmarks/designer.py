"""Times the playtester, the report and the tuner as typed, and holds them to their aims."""

import json
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from aims import hold_to_aims

from tabula_rasa import levels

OTHER_SEED, CHECK_GAMES = 2027, 4000  # the tuner uses the seeds from 0 to 3
TOLERANCE = 0.04
GENERATED_SIZES = 10, 12, 14, 16, 18, 20


def timed(line: str) -> tuple[float, list[dict]]:
    began = time.perf_counter()
    command = [sys.executable, "-m", "tabula_rasa.cli", *line.split(), "--json"]
    done = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=False)
    return time.perf_counter() - began, json.loads(done.stdout)["results"]


def misses(results: list[dict]) -> tuple[str, bool]:
    gaps = [abs(result["win_rate"] - result["target"]) for result in results]
    text = f"mean {sum(gaps) / len(gaps) * 100:.1f}, worst {max(gaps) * 100:.1f} points"
    return text, max(gaps) <= TOLERANCE


def recheck(campaign: object, table: str) -> list[dict]:
    """On seeds that neither the search nor its check has met."""
    options = f"--difficulty {table} --episodes {CHECK_GAMES} --seed {OTHER_SEED}"
    return timed(f"playtest {campaign} {options}")[1]


def playtests(_: Path) -> Iterator[tuple[str, str, bool]]:
    (two, shared), (one, alone) = (timed(f"playtest --episodes 1000 --workers {n}") for n in (2, 1))
    yield "1,000 games in each of 24 cells, two workers", f"{two:.0f} s", two <= 60
    yield "Two workers against one", f"{one / two:.2f}x", one / two >= 1.7 and shared == alone


def reports(folder: Path) -> Iterator[tuple[str, str, bool]]:
    for level in "stealth/1", "stealth/6":
        seconds, _ = timed(f"playtest {level} --report {folder}/report.html")
        yield f"A whole report on {level}", f"{seconds:.0f} s", seconds <= 60


def one_cell(folder: Path) -> Iterator[tuple[str, str, bool]]:
    levels.save(levels.generate(levels.SEEDS["test"][0]), folder / "maze.toml")
    for level, team, target in [
        ("stealth/1", "--players 1", 0.6),
        ("stealth/4", "--players 2", 0.8),
        ("stealth/6", "--players 4", 0.7),
        ("stealth/6", "--players 4", 0.3),
        (folder / "maze.toml", "--players 3", 0.6),
        ("stealth/4", "--bots average,trained,trained,trained", 0.7),
    ]:
        name = "a generated 20 x 20" if isinstance(level, Path) else level
        seconds, results = timed(f"tune {level} {team} --target {target}")
        figure = f"{seconds:.0f} s, {results[0]['win_rate']:.1%}"
        holds = seconds <= 60 and misses(results)[1]
        yield f"Tune {name} to {target:.0%}, `{team}`", figure, holds


def _tune_campaign(name: str, campaign: object, folder: Path) -> Iterator[tuple[str, str, bool]]:
    seconds, results = timed(
        f"tune {campaign} --table normal --difficulty classic --out {folder}/tuned"
    )
    yield f"Tune the 24 cells of {name}", f"{seconds / 60:.1f} min", seconds <= 15 * 60
    yield "Their distance from the targets, as reported", *misses(results)
    yield "The same on other seeds", *misses(recheck(folder / "tuned/campaign.toml", "normal"))


def generated(folder: Path) -> Iterator[tuple[str, str, bool]]:
    """The shipped campaign's curve, on mazes that grow as its levels do."""
    text = 'format = 1\nname = "Mazes"\n'
    stages = levels.load_campaign("stealth/campaign").stages
    for seed, size, stage in zip(levels.SEEDS["test"][1:], GENERATED_SIZES, stages, strict=False):
        levels.save(levels.generate(seed, size=size), folder / f"{size}.toml")
        text += (
            f'[[levels]]\nlevel = "{size}.toml"\ntargets.normal = {[*stage.targets["normal"]]}\n'
        )
    (folder / "campaign.toml").write_text(text)
    yield from _tune_campaign("six generated levels", folder / "campaign.toml", folder)


def campaign(folder: Path) -> Iterator[tuple[str, str, bool]]:
    yield from _tune_campaign("the shipped levels", "stealth/campaign", folder)


def tables(_: Path) -> Iterator[tuple[str, str, bool]]:
    for table in "easy", "normal", "hard":
        yield f"The shipped `{table}` on other seeds", *misses(recheck("stealth/campaign", table))


if __name__ == "__main__":
    sys.exit(hold_to_aims(__doc__, playtests, reports, one_cell, campaign, generated, tables))
