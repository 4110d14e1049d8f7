"""The rooms that can be played, a few to a page."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from ...sim import UserError
from ...sim.escape import Level
from ...sim.game import DEFAULT_DIFFICULTY
from ...sim.recorder import unused_path
from .. import text
from ..cards import Pager
from ..colours import MUTED, NIGHT
from ..courses import Campaign
from ..form import Form
from ..lobby import Lobby
from ..page import Page
from ..router import Router
from ..shell import Action
from ..team import Team, neighbour
from ..widgets import Choice, Control, Option, button_row
from . import library, room_card
from .library import Listing
from .path_prompt import PathPrompt
from .room_card import BUTTONS_WIDTH, RoomButton

_ALL, _OWN = "All themes", "Your own rooms"
_PER_PAGE = 5
_IMPORT = (
    "Type the path of a room's JSON file, or drop it here. A list of rooms comes in as several."
)
_EXPORT = "Type the path of a new file, or of a folder. Nothing is overwritten."


class _Rooms(Campaign):
    """Any room may be somebody's first."""

    @property
    def teaches(self) -> bool:
        return True


class Browser(Form):
    """The user's own rooms are in `folder`. `edit` is told a room's source, and the way back."""

    size = (880, 800)

    def __init__(
        self, router: Router, folder: Path, edit: Callable[[str, Action], None], back: Action
    ) -> None:
        super().__init__("", escape=back)
        self._router, self._shell, self._folder, self._edit = router, router.shell, folder, edit
        self._filter, self._listings = _ALL, list[Listing]()
        self._pager = Pager(self._listings, _PER_PAGE)
        ask = partial(self._ask, "Import", _IMPORT, "", self._bring_in)
        self._buttons = button_row({"Import": ask, "Back": back}, FRect(438, 730, 412, 50))

    def open(self, source: str | None = None) -> None:
        """With the files as they now stand, on the page of one of them."""
        self._listings = library.listings(self._folder)
        self._filter = self._filter if self._filter in self._filters else _ALL
        self._list(source)
        self._shell.show(self)

    def controls(self) -> list[Control]:
        buttons = [
            button
            for row, listing in enumerate(self._pager.shown)
            if listing.level
            for button in self._buttons_of(listing, listing.level, _card_box(row))
        ]
        show = Choice(Option("Show", self._filter, self._turn_filter), FRect(438, 24, 412, 50), 80)
        return [*buttons, *self._pager.choices(FRect(30, 730, 280, 50)), *self._buttons, show]

    def handle(self, event: pygame.Event) -> None:
        self._pager.handle(event)
        if event.type != pygame.DROPFILE:
            super().handle(event)
            return
        try:
            self._bring_in(event.file)
        except UserError as error:
            self._shell.notify(str(error))

    def decorate(self, page: Page) -> None:
        page.canvas.fill(NIGHT)
        page.text("Escape Rooms", (30, 50), 56, anchor="midleft")
        names = [own.level.name for own in self._listings if own.level]
        progress = self._shell.progress.value
        for row, listing in enumerate(self._pager.shown):
            has_twin = listing.level is not None and names.count(listing.level.name) > 1
            room_card.draw(page, _card_box(row), listing, progress, has_twin=has_twin)
        if not self._pager.things:
            page.text("None yet. Create one, or drop a room's file here.", (440, 380), 30, MUTED)

    @property
    def _filters(self) -> list[str]:
        themes = (own.level.theme.about.name for own in self._listings if own.level)
        return [*dict.fromkeys([_ALL, *themes, _OWN])]

    def _turn_filter(self, step: int) -> None:
        self._filter = neighbour(self._filters, self._filter, step)
        self._list(None)

    def _list(self, source: str | None) -> None:
        def passes(own: Listing) -> bool:
            theme = own.level and own.level.theme.about.name
            return self._filter in (_ALL, theme) or (own.is_own and self._filter == _OWN)

        self._pager = Pager([*filter(passes, self._listings)], _PER_PAGE)
        if source in (sources := [own.source for own in self._pager.things]):
            self._pager.turn_to(sources.index(source))
            self.focus = f"Play {source}"

    def _buttons_of(self, listing: Listing, level: Level, card: FRect) -> list[RoomButton]:
        source, left, top = listing.source, card.right - BUTTONS_WIDTH - 10, card.top + 10
        back = partial(self.open, source)
        usual = text.folder(unused_path(Path.home(), level.name, ".json"))
        export = partial(self._ask, "Export", _EXPORT, usual, partial(self._send_out, level))
        play, edit = partial(self._play, listing), partial(self._edit, source, back)
        return [
            RoomButton("Play", source, FRect(left, top, BUTTONS_WIDTH, 48), play),
            RoomButton("Edit", source, FRect(left, top + 54, 84, 42), edit),
            RoomButton("Export", source, FRect(left + 90, top + 54, 110, 42), export),
        ]

    def _play(self, listing: Listing) -> None:
        """A win leads on to the next room in the list."""
        rooms = {own.source: own.level for own in self._pager.things if own.level}
        sources, levels = [*rooms], [*rooms.values()]
        team, start = Team(Level.game, [None]), sources.index(listing.source)
        lobby = Lobby(levels, team, start=start, difficulty=DEFAULT_DIFFICULTY)
        course = _Rooms(lobby, self._shell.progress)
        self._router.play(course, "All Rooms", lambda: self.open(sources[lobby.position]))

    def _ask(self, verb: str, about: str, path: str, accept: Callable[[str], None]) -> None:
        self._shell.show(PathPrompt(verb, about, path, accept, partial(self._shell.show, self)))

    def _bring_in(self, written: str) -> None:
        paths = library.bring_in(written, self._folder)
        self._shell.notify(f"Imported {text.counted(len(paths), 'room')}")
        self._filter = _OWN
        self.open(str(paths[0]))

    def _send_out(self, level: Level, written: str) -> None:
        self._shell.notify(f"Exported to {text.folder(library.send_out(level, written))}")
        self._shell.show(self)


def _card_box(row: int) -> FRect:
    return FRect(30, 92 + 126 * row, 820, 116)
