"""Where a theme's overlay, such as a camera's line of sight, lies as a room begins."""

from functools import lru_cache

import numpy as np

from ....sim import Setup, UserError
from ....sim.escape import GAME, Level, Theme
from ...art import Art
from ...editor import Piece


@lru_cache(maxsize=2)
def danger_in(level: Level, theme: Theme) -> list[Piece]:
    """`theme` is the level's own. Equal levels can hold different versions of it."""
    if "overlay" not in theme.hooks:
        return []
    try:
        world = GAME.build([level])
        danger = GAME.scene(world, GAME.reset(world, [Setup()], [0]), 0)["danger"]
    except UserError:  # a hook's mistake, which the solver's verdict tells of
        return []
    square = f'x="-10" y="-10" width="20" height="20" rx="2" fill="{theme.about.colours.danger}"'
    tint = Art(f'<rect {square} opacity=".4"/>', 10)
    return [Piece((x, y), tint, "Dangerous at the start") for y, x in np.argwhere(danger).tolist()]
