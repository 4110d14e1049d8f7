"""The first screen: a card for each game."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from functools import partial

from pygame import FRect

from .cards import Card
from .colours import MUTED, NIGHT
from .form import Form
from .launcher import OpenMenu
from .page import Page
from .painter import painters
from .router import Router
from .shell import Folder, Shell
from .widgets import Button, Control

TITLE = "Tabula Rasa"
_CARDS = FRect(30, 190, 820, 330)
_GAP = 20


def launch(
    menus: Mapping[str, OpenMenu],
    bot_choices: Callable[[str], Sequence[str]],
    *,
    start: str | None = None,
    record_dir: Folder = None,
    data_dir: Folder = None,
) -> None:
    """Offer the games that `menus` names, until the window is closed.

    It opens on the menu of the game `start`, if given. The rest is as for `play`.
    """
    with closing(Shell(TITLE, data_dir, record_dir)) as shell:

        def enter(game: str) -> None:
            shell.window.native.title = painters[game].title
            menus[game](Router(shell, bot_choices(game)), ("All Games", come_back))

        def come_back() -> None:
            shell.window.native.title = TITLE
            shell.show(arcade)

        arcade = Arcade(shell, [*menus], enter)
        if start:
            arcade.focus = start
            enter(start)
        else:
            come_back()
        shell.run()


class Arcade(Form):
    size = (880, 660)

    def __init__(self, shell: Shell, games: Sequence[str], enter: Callable[[str], None]) -> None:
        super().__init__(games[0], escape=None)
        pitch = (_CARDS.width + _GAP) / len(games)
        self._controls: list[Control] = []
        for column, game in enumerate(games):
            box = FRect(_CARDS.left + column * pitch, _CARDS.top, pitch - _GAP, _CARDS.height)
            own = painters[game]
            # The game that shares the launcher's name also says what kind it is.
            heading = f"{TITLE}: the {game} game" if own.title == TITLE else own.title
            self._controls.append(
                Card(game, box, partial(enter, game), own.cover, heading, own.tagline, inset=24)
            )
        self._controls.append(Button("Quit", FRect(320, 556, 240, 56), shell.close))

    def controls(self) -> list[Control]:
        return self._controls

    def decorate(self, page: Page) -> None:
        page.canvas.fill(NIGHT)
        page.text(TITLE, (440, 84), 92)
        page.text("Choose a game", (440, 142), 28, MUTED)
