"""The recorded games in a folder, the newest first."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path

import pygame
from pygame import FRect

from ..sim import Replay, UserError
from ..sim.replay_format import SUFFIX
from . import text
from .colours import ACCENT, BAD, GOOD, INK, MUTED, NIGHT, PANEL, Colour, mix
from .commands import Command
from .form import Form
from .page import Page
from .shell import Action, Shell
from .team import PERSON
from .widgets import Button, Control

ROWS = 10
_ROW = 54
_COLUMNS = ((16, 164), (186, 236), (430, 176), (614, 62), (684, 130))  # left and width
_TURNS = {Command.LEFT: -1, Command.PREVIOUS: -1, Command.RIGHT: 1, Command.NEXT: 1}


@dataclass(frozen=True)
class Row:
    label: str
    box: FRect
    press: Action
    cells: tuple[tuple[str, Colour], ...]

    def draw(self, page: Page, has_focus: bool) -> None:
        page.panel(self.box, mix(PANEL, ACCENT, 0.07 * has_focus), ACCENT if has_focus else None)
        for (left, width), (words, ink) in zip(_COLUMNS, self.cells, strict=False):
            place = self.box.left + left, self.box.centery
            page.text(words, place, 25, ink, anchor="midleft", width=width)


class ReplayList(Form):
    def __init__(
        self, shell: Shell, folder: Path, watch: Callable[[Path, Action], None], back: Action
    ) -> None:
        self._shell, self._folder, self._watch, self._back = shell, folder, watch, back
        self._files = _newest_first(folder)
        self._first = 0  # of the files in view
        super().__init__(self._files[0][1].name if self._files else "Back", escape=back)

    def controls(self) -> list[Control]:
        rows = [
            Row(
                path.name,
                FRect(30, 112 + _ROW * row, 820, _ROW - 6),
                partial(self._watch, path, self._return),
                _cells(path, when),
            )
            for row, (when, path) in enumerate(self._files[self._first : self._first + ROWS])
        ]
        buttons = [Button("Back", FRect(320, 670, 240, 56), self._back)]
        if len(self._files) > ROWS:
            buttons.append(Button("Newer", FRect(30, 670, 180, 56), partial(self._turn, -1)))
            buttons.append(Button("Older", FRect(670, 670, 180, 56), partial(self._turn, 1)))
        return [*rows, *buttons]

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEWHEEL and event.y:
            self._turn(-1 if event.y > 0 else 1)
        super().handle(event)

    def obey(self, command: Command) -> None:
        if command in _TURNS and isinstance(self.focused, Row):
            self._turn(_TURNS[command])
        else:
            super().obey(command)

    def decorate(self, page: Page) -> None:
        page.canvas.fill(NIGHT)
        page.text("Replays", (440, 58), 60)
        count = len(self._files)
        if not count:
            page.text("Every game that you play will be here.", (440, 360), 32, MUTED)
        elif count > ROWS:
            span = f"{self._first + 1} to {min(self._first + ROWS, count)} of {count}"
            page.text(span, (850, 84), 24, MUTED, anchor="midright")
        page.text(f"In {text.folder(self._folder)}", (440, 758), 23, MUTED, width=840)

    def _turn(self, pages: int) -> None:
        first = self._first + pages * ROWS
        if first in range(len(self._files)):
            self._first, self.menu_sound = first, "move"

    def _return(self) -> None:
        """A game that was taken over has been recorded meanwhile."""
        self._files = _newest_first(self._folder)
        self._first = min(self._first, max(len(self._files) - 1, 0) // ROWS * ROWS)
        self._shell.show(self)


def _newest_first(folder: Path) -> list[tuple[float, Path]]:
    files = []
    for path in folder.glob(f"*{SUFFIX}"):
        with suppress(OSError):  # a broken link
            files.append((path.stat().st_mtime, path))
    return sorted(files, reverse=True)


@lru_cache(maxsize=256)
def _cells(path: Path, when: float) -> tuple[tuple[str, Colour], ...]:
    date = time.strftime("%Y-%m-%d %H:%M", time.localtime(when)), MUTED
    try:
        replay = Replay(path)
    except UserError:
        return date, (path.stem, MUTED), ("Cannot be read", BAD)
    seats = replay.controllers_at(replay.last_tick)
    people, bots = seats.count(PERSON), len(seats) - seats.count(PERSON)
    team = ["1 person" if people == 1 else f"{people} people"] * bool(people)
    team += [text.counted(bots, "bot")] * bool(bots)
    endings = {"won": ("Won", GOOD), "playing": ("Unfinished", MUTED)}
    name = str(replay.level.get("name", "")) + " (taken over)" * bool(replay.first_tick)
    length = text.clock(replay.seconds), MUTED
    return (
        date,
        (name, INK),
        (", ".join(team), MUTED),
        length,
        endings.get(replay.outcome, ("Lost", BAD)),
    )
