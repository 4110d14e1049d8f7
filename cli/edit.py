"""`tabula-rasa edit`."""

import os
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from .options import bot_list, data_dir
from .output import say
from .recordings import recording_in

if TYPE_CHECKING:
    from ..levels import Stage
    from ..playtest.critic import Playtester
    from ..render.shell import Shell
    from ..sim import Level

FIRST_GAME, THEMED_GAME = "stealth", "escape"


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
        str | None,
        typer.Option(
            metavar="NAME",
            help="The game of a new level. By default stealth, or escape for a .json or a theme.",
        ),
    ] = None,
    theme_id: Annotated[
        str | None,
        typer.Option(metavar="ID", help="The theme of a new escape room, such as prison."),
    ] = None,
) -> None:
    """Edit a level in a window, while bots playtest it or the solver proves it."""
    bot, *others = bot_list(bots)
    if others:
        raise typer.BadParameter("give one bot, which plays every seat.", param_hint="--bots")
    with closing(_playtester(bot)) as playtester:  # first, so that it starts up beside the window
        from .. import render, sim
        from ..render.editor import Source, kits

        theme = theme_id and theme_id.strip().lower()
        game = (game or (THEMED_GAME if theme else FIRST_GAME)).strip().lower()
        source = Source.new(game, theme=theme) if level is None else Source.open(level, game, theme)
        played = source.document["game"]
        if theme and theme != kits[played]().theme_of(source.document):
            raise sim.UserError(f"{level} keeps its own theme; --theme-id is for a new room")
        for first in playtester.bots(played)[:1]:
            sim.find_bot(sim.games[played], first)
        with recording_in(None) as folder:
            if render.edit(source, playtester, data_dir(), folder):
                say("The unsaved work is kept as a draft, and is offered when you open that level.")


def open_editor(
    stages: "Sequence[Stage]", shell: "Shell", position: int, back: "Callable[[Level], None]"
) -> None:
    """Edit one of the menu's levels in its window."""
    from .. import levels, sim
    from ..render.editor import EditorScreen, Source

    source, level = str(stages[position].source), stages[position].level

    def go_back() -> None:
        if (copy := screen.editor.filing.source.path) not in (None, opened.path):
            shell.notify(f"Your level is saved. To play it: tabula-rasa play {copy}")
        try:
            back(levels.load(source))
        except sim.UserError as error:
            shell.notify(f"The menu keeps the level as it first was, since {error}")
            back(level)

    opened = Source.open(source, level.game)
    screen = EditorScreen(shell, opened, _playtester("average"), go_back)
    screen.show()


def open_builder(
    shell: "Shell",
    back: Callable[[], None],
    *,
    source: str | None = None,
    theme: str | None = None,
    folder: Path | None = None,
) -> None:
    """Edit an escape room in the menu's window: a shipped name or a path, or else a new room of
    `theme`. One without a file of its own is saved in `folder`. If it cannot be opened, a notice
    says why, and the screen stays.
    """
    from ..render.editor import EditorScreen, Source
    from ..sim import UserError

    try:
        room = Source.open(source, THEMED_GAME) if source else Source.new(THEMED_GAME, theme=theme)
    except UserError as error:
        shell.notify(str(error))
    else:
        EditorScreen(shell, room, _playtester("average"), back, folder).show()


def _playtester(bot: str) -> "Playtester":
    from ..playtest.critic import Playtester
    from ..sim.bots import name_of

    return Playtester(bot=name_of(bot), workers=os.cpu_count() or 1)
