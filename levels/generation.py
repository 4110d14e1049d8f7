"""Generated levels, endless runs of them, and the seeds set aside for training and for testing."""

from collections.abc import Callable
from inspect import signature
from typing import Any

from ..sim import Level, UserError
from ..sim.errors import unknown, whole_number
from ..sim.random import as_seeds, checked_seed, draw
from ..sim.registry import Registry

DEFAULT_GAME = "stealth"
SEEDS = {"train": range(1_000_000), "test": range(1_000_000, 2_000_000)}

generators = Registry[Callable[..., Level]](
    "game",
    "tabula_rasa.generators",
    stealth=f"{__package__}.stealth:generate",
    escape=f"{__package__}.escape.generator:generate",
    guild=f"{__package__}.guild.generator:generate",
)
# For each game with an endless mode: a level, from its seed, its number in the run and its name.
ladders = Registry[Callable[[int, int, str], Level]](
    "game with an endless mode", "tabula_rasa.ladders", stealth=f"{__package__}.stealth:rung"
)


def generate(seed: int, game: str = DEFAULT_GAME, **options: Any) -> Level:
    """The level that a seed and the options of the game's generator decide."""
    generator = generators[game]
    known = list(signature(generator).parameters)[1:]
    for name in options.keys() - known:
        raise UserError(unknown("option", name, known))
    return generator(checked_seed(seed), **options)


def endless(seed: int, number: int, game: str = DEFAULT_GAME) -> Level:
    """Level `number`, from 1, of the endless run that a seed decides."""
    number = whole_number("a level's number", number, 1)
    own_seed = int(draw(as_seeds([seed]), number, "endless level", 0)[0])
    return ladders[game](own_seed, number, f"Run {seed}, level {number}")


def generated(
    count: int, split: str = "train", game: str = DEFAULT_GAME, **options: Any
) -> list[Level]:
    """The first `count` levels of the `train` or the `test` seeds, which never overlap."""
    if split not in SEEDS:
        raise UserError(unknown("split", split, SEEDS))
    seeds = SEEDS[split][: whole_number("count", count, 1, len(SEEDS[split]))]
    return [generate(seed, game, **options) for seed in seeds]
