"""The list of commands, and the one line that a user's mistake gets."""

import io
import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from . import (
    check,
    edit,
    evaluate,
    export,
    generate,
    new_theme,
    play,
    playtest,
    replay,
    solve,
    theme_option,
    train,
    tune,
)
from .output import complain, say

app = typer.Typer(
    help="Deterministic co-op games: play, playtest and tune levels, train teammates, watch "
    "replays.\n\n"
    "With no command, the launcher opens.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (
    play.play,
    edit.edit,
    playtest.playtest,
    tune.tune,
    train.train,
    evaluate.evaluate,
    replay.replay,
    check.check,
    solve.solve,
    generate.generate,
    new_theme.new_theme,
    export.export,
):
    app.command()(command)


@app.callback(invoke_without_command=True)
def _launcher(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    if version:
        from importlib import metadata

        say(f"tabula-rasa {metadata.version('tabula-rasa')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        play.launch()


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command, and give its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a level's name can be in any script
    try:
        commands = theme_option.commands_of(app)
        return int(commands(arguments, prog_name="tabula-rasa", standalone_mode=False) or 0)
    except typer.TyperException as error:
        complain(f"{error.format_message()} See --help.")
        return 2
    except ValueError as error:
        from ..sim import UserError

        if not isinstance(error, UserError):
            raise
        complain(str(error))
        return 1
