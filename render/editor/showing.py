"""A critic's game, played again and put up in the replay studio."""

import math
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from ...levels.verdicts import Showing
from ...sim import Level, Match, Replay, Setup, UserError
from ..live_game import LiveGame
from ..router import Router
from ..shell import Action, Shell


def watch(shell: Shell, level: Level, showing: Showing, back: Action) -> None:
    """Its file joins the player's replays, if those are kept."""
    match = Match([level], [Setup()], [showing.seed], time_limit=math.inf, caller="solver")
    with TemporaryDirectory() as spare:
        game = LiveGame(match, shell.record_dir or Path(spare))
        for action in showing.actions:
            game.advance(np.full((match.game.seats, 1), action, np.int16))
        game.finish()
        if game.recording is None:
            raise UserError(game.warning)
        Router(shell).watch(Replay(game.recording), back)
