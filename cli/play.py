"""`tabula-rasa play`."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from .edit import FIRST_GAME, open_builder, open_editor
from .options import bot_list, data_dir
from .recordings import recording_in

if TYPE_CHECKING:
    from ..levels import Stage
    from ..render.router import Router
    from ..render.shell import Action
    from ..sim import Level

FIRST_CAMPAIGN = f"{FIRST_GAME}/campaign"
DEFAULT_TEAMMATE = "expert"


def play(
    level: Annotated[
        str | None,
        typer.Argument(
            metavar="[LEVEL]",
            help="A shipped name or a file. With a game's name, a campaign or nothing, a menu "
            "opens.",
        ),
    ] = None,
    players: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, help="Seats in play, people and bots together."),
    ] = None,
    bots: Annotated[
        str | None,
        typer.Option(
            metavar="B",
            help="Bots take the last seats. One name or policy file fills all seats but the first, "
            f"`a,b` gives one seat each, and a number gives that many of `{DEFAULT_TEAMMATE}`.",
        ),
    ] = None,
    difficulty: Annotated[
        str | None,
        typer.Option(
            metavar="NAME", help="Which robot table. By default classic, or the menu's last."
        ),
    ] = None,
    endless: Annotated[
        bool, typer.Option("--endless", help="Generated levels, ever harder, from --seed.")
    ] = False,
    seed: Annotated[
        int | None, typer.Option(metavar="S", min=0, help="By default, a new one each game.")
    ] = None,
    record: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Where replays go. By default, your data folder."),
    ] = None,
) -> None:
    """Play in a window, with up to four people on one keyboard or on gamepads."""
    from .. import levels, render

    if endless and (level or difficulty):
        raise typer.BadParameter(
            "it makes its own levels, so name no level or difficulty.", param_hint="--endless"
        )
    if (game := (level or FIRST_GAME).strip().lower()) in _OWN_MENUS:
        if any(option is not None for option in (players, bots, difficulty, seed)):
            raise typer.BadParameter(f"{game}'s menu takes only --record; name one of its levels.")
        launch(game, record)
        return
    title, start = None, None
    if level is None or game == FIRST_GAME or levels.is_campaign(level):
        chosen = levels.load_campaign(FIRST_CAMPAIGN if game == FIRST_GAME else str(level))
        stages, title = chosen.stages, chosen.name
    else:
        stages, start = tuple(levels.load_stages(level)), 0
    game = stages[0].level.game
    played: Sequence[Level] = [stage.level for stage in stages]
    if start is not None and len(stages) == 1:
        if game == "guild":
            played, start = _dwellings_around(played[0])
        else:
            shipped = tuple(_shipped_stages(game))
            if played[0] in (alike := [stage.level for stage in shipped]):
                stages, played, start = shipped, alike, alike.index(played[0])
    choices = bot_choices(game)
    with recording_in(record) as folder:
        render.play(
            played,
            start=start,
            title=title,
            seats=None if players is None and bots is None else _seats(players, bots, choices[0]),
            bot_choices=choices,
            difficulty=difficulty and difficulty.strip().lower(),
            seed=seed,
            endless=endless,
            record_dir=folder,
            data_dir=data_dir(),
            open_editor=partial(open_editor, stages),
            open_menu=_OWN_MENUS.get(game),
        )


def launch(game: str | None = None, record: Path | None = None) -> None:
    """Open the launcher, from which each of the product's games is a click away, or one's menu."""
    from ..render import arcade

    menus = {FIRST_GAME: _open_first_campaign, **_OWN_MENUS}
    with recording_in(record) as folder:
        arcade.launch(menus, bot_choices, start=game, record_dir=folder, data_dir=data_dir())


def _open_first_campaign(router: "Router", way_out: "tuple[str, Action]") -> None:
    from .. import levels
    from ..render.launcher import open_campaign

    campaign = levels.load_campaign(FIRST_CAMPAIGN)
    open_campaign(
        router,
        way_out,
        [stage.level for stage in campaign.stages],
        title=campaign.name,
        bot_choices=bot_choices(campaign.stages[0].level.game),
        open_editor=partial(open_editor, campaign.stages),
    )


def _open_escape_menu(router: "Router", way_out: "tuple[str, Action]") -> None:
    from ..render.escape.menu import Menu

    router.shell.show(Menu(router, way_out, data_dir() / "rooms", open_builder))


def _open_guild_menu(router: "Router", way_out: "tuple[str, Action]") -> None:
    from ..render.guild.hall.menu import Menu

    Menu(router, way_out, data_dir()).open()


_OWN_MENUS = {"escape": _open_escape_menu, "guild": _open_guild_menu}


def _dwellings_around(level: "Level") -> "tuple[Sequence[Level], int]":
    """The shipped ones, if it is one of them, and its position. Maps are too slow to read all."""
    from .. import levels
    from ..render.lobby import Shelf
    from ..sim.guild.tables import ROSTER

    for position, kind in enumerate(ROSTER):
        if kind.dwelling == level.name and levels.load(kind.level_name) == level:
            shelf = Shelf(level.game, [own.level_name for own in ROSTER])
            shelf[position] = level
            return shelf, position
    return [level], 0


def _shipped_stages(game: str) -> "Iterator[Stage]":
    """Those that can be read, so that one broken theme does not stop the others."""
    from .. import levels, sim

    for name in levels.shipped(game):
        with suppress(sim.UserError):
            yield levels.load_stages(name)[0]


def bot_choices(game: str) -> list[str]:
    """The viewer's, with the usual teammate first."""
    from .. import sim

    return sorted(sim.bot_names(sim.games[game]), key=lambda name: name != DEFAULT_TEAMMATE)


def _seats(players: int | None, bots: str | None, default: str) -> list[str | None]:
    """None for each person, then the bots."""
    if bots is None:
        names = []
    elif bots.strip().isdecimal():
        names = [default] * min(int(bots), 99)
    else:
        names = bot_list(bots)
        if len(names) == 1 and players:
            names *= min(max(players - 1, 1), 99)
    people = 1 if players is None else min(players, 99) - len(names)
    if people < 0:
        raise typer.BadParameter(
            f"{len(names)} bots do not fit {players} seats.", param_hint="--bots"
        )
    return [*[None] * people, *names]
