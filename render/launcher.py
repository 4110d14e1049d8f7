"""Opening the viewer: on its menu, on a level or on a replay."""

from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TypeAlias

from ..sim import BotSpec, Level, Replay, UserError
from ..sim.game import DEFAULT_DIFFICULTY
from .courses import Campaign, Endless
from .how_to_play import HowToPlay
from .keyboard import Keys
from .lobby import Lobby, game_of
from .main_menu import MainMenu
from .painter import painters
from .replay_list import ReplayList
from .router import Router
from .settings import Lineup
from .settings_screen import open_settings
from .shell import Action, Folder, Shell
from .team import Team

# It is told a level's position, and the way back, to which it gives that level as it then is.
OpenEditor: TypeAlias = Callable[[Shell, int, Callable[[Level], None]], None]
# It shows a game's menu, and is told the label and the action of the way out.
OpenMenu: TypeAlias = Callable[[Router, tuple[str, Action]], None]


def play(
    levels: Sequence[Level],
    *,
    start: int | None = None,
    title: str | None = None,
    seats: Sequence[BotSpec | None] | None = None,
    bot_choices: Sequence[str] = (),
    difficulty: str | None = None,
    seed: int | None = None,
    endless: bool = False,
    record_dir: Folder = None,
    data_dir: Folder = None,
    keys: Sequence[Keys] | None = None,
    open_editor: OpenEditor | None = None,
    open_menu: OpenMenu | None = None,
) -> None:
    """Play `levels` in order in a window, until it is closed.

    It opens on the level at `start`, or else on the main menu, which shows `title`. With
    `endless` it opens on the endless run of `seed`. `seats` has None for each person and a bot
    for each other player. The menu offers `bot_choices`, and puts the first in any seat that it
    adds. Without a `seed`, each game draws its own. Every game is recorded in `record_dir`, and
    settings and progress are kept in `data_dir`, if given. `keys` has one set for each seat, in
    the place of the settings'. `open_menu` shows the game's own menu in the place of the usual.
    """
    team = Team(game_of(levels), [None] if seats is None else seats, bot_choices)
    if keys is not None and len(keys) < team.most_players:
        name, count = team.game.name, team.most_players
        raise UserError(f"{name} needs keys for {count} seats, not {len(keys)}")
    lobby = Lobby(
        levels,
        team,
        start=start,
        difficulty=DEFAULT_DIFFICULTY if difficulty is None else difficulty,
        seed=seed,
        title=title,
        is_endless=endless,
    )
    with closing(Shell(team.painter.title, data_dir, record_dir)) as shell:
        shell.controls.given_keys = keys or ()
        router, way_out = Router(shell, bot_choices), ("Quit", shell.close)
        launcher = Launcher(router, lobby, open_editor, way_out)
        own_menu = partial(open_menu, router, way_out) if open_menu else None
        if start is not None or endless:
            launcher.begin(own_menu)
        elif own_menu:
            own_menu()
        else:
            launcher.recall(seats=seats is None, difficulty=difficulty is None)
            launcher.open_menu()
        shell.run()


def open_campaign(
    router: Router,
    way_out: tuple[str, Action],
    levels: Sequence[Level],
    *,
    title: str,
    bot_choices: Sequence[str],
    open_editor: OpenEditor,
) -> None:
    """The usual menu, in a window that is open already."""
    team = Team(game_of(levels), [None], bot_choices)
    lobby = Lobby(levels, team, start=None, difficulty=DEFAULT_DIFFICULTY, title=title)
    launcher = Launcher(router, lobby, open_editor, way_out)
    launcher.recall(seats=True, difficulty=True)
    launcher.open_menu()


def watch(
    replay: Replay,
    *,
    bot_choices: Sequence[str] = (),
    record_dir: Folder = None,
    data_dir: Folder = None,
) -> None:
    """Open a replay in the studio, until the window is closed. The options are as for `play`."""
    title = f"{painters[replay.game].title}: {replay.path.name}"
    with closing(Shell(title, data_dir, record_dir)) as shell:
        Router(shell, bot_choices).watch(replay, back=shell.close)
        shell.run()


class Launcher:
    """The main menu, and where its buttons lead."""

    def __init__(
        self,
        router: Router,
        lobby: Lobby,
        open_editor: OpenEditor | None,
        way_out: tuple[str, Action],
    ) -> None:
        self._router, self._shell, self._lobby = router, router.shell, lobby
        self._open_editor, self._way_out = open_editor, dict([way_out])

    def open_menu(self, focus: str = "Start") -> None:
        pages: dict[str, Callable[[Action], None]] = {"How to Play": self._explain}
        if self._shell.record_dir:
            pages["Replays"] = partial(self._list_replays, self._shell.record_dir)
        if self._open_editor:
            pages["Editor"] = partial(self._edit, self._open_editor)
        pages["Settings"] = self._open_settings
        buttons: dict[str, Action] = {
            label: partial(open_page, partial(self.open_menu, label))
            for label, open_page in pages.items()
        }
        menu = MainMenu(self._shell, self._lobby, self._start, buttons | self._way_out)
        menu.focus = focus
        self._shell.show(menu)

    def recall(self, *, seats: bool, difficulty: bool) -> None:
        """Take up the choices of the last game."""
        lobby = self._lobby
        lineup = self._shell.settings.value.lineups.get(lobby.team.game.name, Lineup())
        if seats:
            lobby.team.reseat(lineup.seats)
        if difficulty:
            lobby.wanted_difficulty = lineup.difficulty
            self.go_to_first_unwon()

    def go_to_first_unwon(self) -> None:
        lobby, progress = self._lobby, self._shell.progress.value
        unwon = (n for n in range(len(lobby.levels)) if lobby.stage_name(n) not in progress.won)
        lobby.position = next(unwon, 0)

    def begin(self, open_menu: Action | None = None) -> None:
        lobby, progress = self._lobby, self._shell.progress
        course = (
            Endless(lobby.team, lobby.run_seed, progress)
            if lobby.is_endless
            else Campaign(lobby, progress)
        )
        way_out = "End the Run" if lobby.is_endless else "Main Menu"
        self._router.play(course, way_out, open_menu or self.open_menu)

    def _start(self) -> None:
        team = self._lobby.team
        names = [bot if isinstance(bot, str) else None for bot in team.seats]
        lineup = {team.game.name: Lineup(seats=names, difficulty=self._lobby.wanted_difficulty)}
        self._shell.settings.change(lambda settings: settings.lineups.update(lineup))
        self.begin()

    def _explain(self, back: Action) -> None:
        self._shell.show(HowToPlay(self._lobby.team.painter, back=back))

    def _list_replays(self, folder: Path, back: Action) -> None:
        self._shell.show(ReplayList(self._shell, folder, self._router.watch_file, back))

    def _edit(self, open_editor: OpenEditor, back: Action) -> None:
        def go_back(level: Level) -> None:
            self._lobby.replace_level(level)
            back()

        try:
            open_editor(self._shell, self._lobby.position, go_back)
        except UserError as error:
            self._shell.notify(str(error))

    def _open_settings(self, back: Action) -> None:
        open_settings(self._shell, self._lobby.team, self._lobby.preview(), back=back)
