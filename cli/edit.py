"""`tabula-rasa edit`."""

import os
from collections.abc import Callable
from contextlib import closing
from typing import TYPE_CHECKING, Annotated

import typer

from .options import bot_list, data_dir
from .output import say

if TYPE_CHECKING:
    from ..playtest.critic import Playtester
    from ..render.shell import Shell

FIRST_GAME = "stealth"


def edit(
    level: Annotated[
        str | None,
        typer.Argument(
            metavar="[LEVEL]",
            help="A shipped name or a file. A file that is not there, or none, starts a new level.",
        ),
    ] = None,
    bots: Annotated[
        str,
        typer.Option(metavar="B", help="The bot or policy file that playtests, in every seat."),
    ] = "average",
    game: Annotated[
        str, typer.Option(metavar="NAME", help="The game of a new level.")
    ] = FIRST_GAME,
) -> None:
    """Edit a level in a window, while bots playtest it."""
    bot, *others = bot_list(bots)
    if others:
        raise typer.BadParameter("give one bot, which plays every seat.", param_hint="--bots")
    with closing(_playtester(bot)) as playtester:  # first, so that it starts up beside the window
        from .. import render, sim
        from ..render.editor import Source

        game = game.strip().lower()
        source = Source.new(game) if level is None else Source.open(level, game)
        played = source.document["game"]
        sim.find_bot(sim.games[played], playtester.bots(played)[0])
        if render.edit(source, playtester, data_dir()):
            say("The unsaved work is kept as a draft, and is offered when you open that level.")


def open_editor(shell: "Shell", back: Callable[[], None], level: str | None = None) -> None:
    """Show the editor in an open window, on a shipped name, a path or a new level."""
    from ..render.editor import EditorScreen, Source

    source = Source.new(FIRST_GAME) if level is None else Source.open(level, FIRST_GAME)
    EditorScreen(shell, source, _playtester("average"), back).show()


def _playtester(bot: str) -> "Playtester":
    from ..playtest.critic import Playtester
    from ..sim.bots import name_of

    return Playtester(bot=name_of(bot), workers=os.cpu_count() or 1)
