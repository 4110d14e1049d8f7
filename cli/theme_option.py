"""`--theme FOLDER`, which goes before or after any command's name."""

from typing import Annotated, Any

import typer

_LATEST = "the id of the last --theme"


def commands_of(app: typer.Typer) -> Any:
    """The app, ready to be called, with the option on it and on each of its commands."""
    holder = typer.Typer(add_completion=False)
    holder.command()(_declaration)
    group: Any = typer.main.get_command(app)
    for command in (group, *group.commands.values()):
        command.params += typer.main.get_command(holder).params
    return group


def given(context: typer.Context) -> str | None:
    """The id of the theme that the command was given, if any."""
    return context.meta.get(_LATEST)


def _trust(context: typer.Context, folders: list[str] | None) -> None:
    for folder in folders or ():
        from ..levels.escape.folders import trusting

        context.meta[_LATEST] = context.with_resource(trusting(folder))


def _declaration(
    folders: Annotated[
        list[str] | None,
        typer.Option(
            "--theme",
            metavar="FOLDER",
            help="Also use the Escape It theme in this folder, and run its code.",
            callback=_trust,
            expose_value=False,
        ),
    ] = None,
) -> None:
    """Typer makes options only from a function's parameters."""
