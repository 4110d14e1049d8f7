"""Playing in a window: which screen leads to which."""

from collections.abc import Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

from ..sim import BotSpec, Level
from ..sim.game import DEFAULT_DIFFICULTY
from . import text
from .colours import ACCENT, BAD, GOOD, INK
from .dialog import Dialog
from .form import Action
from .game_screen import GameScreen
from .keyboard import DEFAULT_KEYS, Keys
from .live_game import LiveGame
from .lobby import Lobby
from .main_menu import HowToPlay, MainMenu
from .shell import Shell


def play(
    levels: Sequence[Level],
    *,
    start: int | None = None,
    title: str | None = None,
    seats: Sequence[BotSpec | None] = (None,),
    bot_choices: Sequence[str] = (),
    difficulty: str = DEFAULT_DIFFICULTY,
    seed: int | None = None,
    record_dir: Path | None = None,
    keys: Sequence[Keys] = DEFAULT_KEYS,
) -> None:
    """Play `levels` in order in a window, until it is closed.

    It opens on the level at `start`, or else on the main menu, which shows `title`.
    `seats` has None for each person and a bot for each other player. The menu offers
    `bot_choices`, and puts the first in any seat that it adds. Without a `seed`, each game draws
    its own. Every game is recorded in `record_dir`, if given. `keys` has one set for each seat.
    """
    lobby = Lobby(
        levels,
        start=start,
        title=title,
        seats=seats,
        bot_choices=bot_choices,
        difficulty=difficulty,
        seed=seed,
        keys=keys,
    )
    with (
        closing(Shell(lobby.painter.title)) as shell,
        closing(Campaign(shell, lobby, record_dir)) as campaign,
    ):
        if start is None:
            campaign.open_menu()
        else:
            campaign.start_level()
        shell.run()


def try_out(
    shell: Shell,
    level: Level,
    *,
    seats: Sequence[BotSpec | None],
    difficulty: str,
    record_dir: Path | None,
    back: Action,
) -> None:
    """Play one level in an open window. Leaving it calls `back`."""
    lobby = Lobby(
        [level],
        start=0,
        seats=seats,
        bot_choices=(),
        difficulty=difficulty,
        seed=None,
        keys=DEFAULT_KEYS,
    )
    campaign = Campaign(shell, lobby, record_dir)
    campaign.open_menu = lambda: (campaign.close(), back())  # type: ignore
    campaign.start_level()


class Campaign:
    def __init__(self, shell: Shell, lobby: Lobby, record_dir: Path | None) -> None:
        self._shell, self._lobby, self._record_dir = shell, lobby, record_dir
        self._game: LiveGame | None = None

    def open_menu(self) -> None:
        self.close()
        menu = MainMenu(
            self._lobby, start=self.start_level, explain=self._explain, leave=self._shell.close
        )
        self._shell.show(menu)

    def start_level(self) -> None:
        self.close()
        self._game = LiveGame(self._lobby.new_match(), self._record_dir)
        screen = GameScreen(
            self._game, self._lobby, self._shell.keyboard, on_pause=self._pause, on_end=self._end
        )
        self._shell.show(screen)

    def close(self) -> None:
        """Finish the recording of the latest game."""
        if self._game:
            self._game.finish()

    def _explain(self) -> None:
        self._shell.show(HowToPlay(self._lobby.painter, back=self.open_menu))

    def _next_level(self) -> None:
        self._lobby.turn_level(1)
        self.start_level()

    def _pause(self, screen: GameScreen) -> None:
        resume: Action = partial(self._shell.show, screen)
        buttons = {"Resume": resume, "Restart Level": self.start_level, "Main Menu": self.open_menu}
        self._shell.show(Dialog(screen, "Paused", INK, [], buttons, escape=resume))

    def _end(self, screen: GameScreen) -> None:
        lobby, game, leave = self._lobby, screen.game, {"Main Menu": self.open_menu}
        name, time = lobby.level.name, f"Time {text.clock(game.seconds)}"
        dialog = partial(Dialog, screen, escape=self.open_menu)
        if game.outcome != "won":
            lines = [lobby.painter.loss_reason(game.outcome), time]
            ending = dialog("Game Over", BAD, lines, {"Retry": self.start_level, **leave})
        elif lobby.position + 1 < len(lobby.levels):
            buttons = {"Next Level": self._next_level, **leave}
            ending = dialog("Level Complete!", GOOD, [name, time], buttons)
        else:
            lines = ["You made it through the last level.", name, time]
            ending = dialog("Victory!", ACCENT, lines, leave, picture=lobby.painter.cover)
        self._shell.show(ending)
