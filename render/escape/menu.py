"""Escape It's own menu."""

from functools import partial
from pathlib import Path
from typing import Protocol

import pygame
from pygame import FRect

from ... import levels
from ...sim import Setup, UserError
from ...sim.escape import GAME
from .. import text
from ..cards import place_art
from ..colours import ACCENT, MUTED, NIGHT
from ..dialog import Dialog
from ..form import Form
from ..how_to_play import HowToPlay
from ..page import Page
from ..replay_list import ReplayList
from ..router import Router
from ..settings_screen import open_settings
from ..shell import Action, Shell
from ..team import Team
from ..widgets import Button, Control, button_row
from . import guide, library, pictures
from .browser import Browser
from .painter import EscapePainter
from .theme_picker import ThemePicker

_SHOWN_THEMES = 6
_SAMPLE = {"name": "Camp", "sight": 10, "grid": ["TTTTT", "T.k.T", "TS.~~", "T.E~~", "TTTTT"]}
_ABOUT = (
    "Find what you need, and get out.",
    "Each theme has its own tiles, items and dangers.",
    "Build a room, and a solver says if it can be won.",
    "Share it as a file: export it, or drop one here.",
    "tabula-rasa new-theme starts a theme of your own.",
)


class OpenBuilder(Protocol):
    def __call__(
        self,
        shell: Shell,
        back: Action,
        *,
        source: str | None = None,
        theme: str | None = None,
        folder: Path | None = None,
    ) -> None: ...


class Menu(Form):
    """The user's own rooms are in `folder`."""

    size = (880, 740)

    def __init__(
        self, router: Router, way_out: tuple[str, Action], folder: Path, open_builder: OpenBuilder
    ) -> None:
        super().__init__("Play Escape Rooms", escape=None)
        shell = self._shell = router.shell
        self._build = partial(open_builder, shell, folder=folder)
        self._themes, _ = library.themes()
        self._browser = Browser(
            router, folder, lambda source, back: self._build(back, source=source), self._open
        )
        pages: dict[str, Action] = {
            "How to Play": lambda: shell.show(HowToPlay(EscapePainter, back=self._open))
        }
        if records := router.shell.record_dir:
            pages["Replays"] = lambda: shell.show(
                ReplayList(shell, records, router.watch_file, self._open)
            )
        pages |= {"Settings": self._open_settings, "About": self._explain} | dict([way_out])
        self._buttons = [
            Button("Play Escape Rooms", FRect(210, 440, 460, 64), self._browser.open),
            Button("Create New Escape Room", FRect(210, 518, 460, 64), self._pick_theme),
            *button_row(pages, FRect(30, 630, 820, 52)),
        ]

    def controls(self) -> list[Control]:
        return [*self._buttons]

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.DROPFILE:
            self._browser.handle(event)
        else:
            super().handle(event)

    def decorate(self, page: Page) -> None:
        page.canvas.fill(NIGHT)
        page.art(guide.COVER, (440, 84), 1.7)
        page.text(EscapePainter.title, (440, 186), 88)
        page.text(EscapePainter.tagline, (440, 236), 27, MUTED)
        shown = self._themes[:_SHOWN_THEMES]
        for column, theme in enumerate(shown):
            pitch = min(830 / len(shown), 166)
            box = FRect(445 + (column - len(shown) / 2) * pitch, 280, pitch - 10, 90)
            place_art(page, pictures.cover_art(theme), box)
            lines = text.wrapped(theme.about.name, 20, round(box.width))
            for row, line in enumerate(lines[:2]):
                page.text(line, (box.centerx, box.bottom + 14 + 17 * row), 20, MUTED, width=pitch)
        if more := len(self._themes) - len(shown):
            page.text(f"and {text.counted(more, 'other theme')}", (440, 422), 20, MUTED)

    def _open(self) -> None:
        self._themes, _ = library.themes()
        self._shell.show(self)

    def _pick_theme(self) -> None:
        self._themes, problems = library.themes()
        for problem in problems:
            self._shell.notify(problem)
        self._shell.show(
            ThemePicker(self._themes, lambda name: self._build(self._open, theme=name), self._open)
        )

    def _open_settings(self) -> None:
        team = Team(GAME.name, [None])
        try:
            sample = team.new_match(levels.from_document(_SAMPLE), Setup(), 0)
        except UserError as error:  # a broken theme of the user's hides the forest
            self._shell.notify(str(error))
        else:
            open_settings(self._shell, team, sample.scene(), back=self._open)

    def _explain(self) -> None:
        back = {"Back": self._open}
        self._shell.show(Dialog(self, "About", ACCENT, _ABOUT, back, escape=self._open))
