"""The main menu: what to play, with whom, and the way to every other screen."""

from collections.abc import Mapping
from dataclasses import replace
from string import digits

import pygame
from pygame import FRect

from ..sim.events import NO_EVENTS
from . import text
from .colours import ACCENT, BLACK, EDGE, MUTED, NIGHT, mix
from .commands import Command, command_of
from .entry import Entry
from .form import Form, is_click
from .keyboard import pressed
from .lobby import Lobby
from .page import Page
from .shell import Action, Shell
from .team import seat_name
from .widgets import Button, Choice, Control, Option, button_row

_LEFT, _MIDDLE = 30, 440
_ROW = 48
_CHOICES = FRect(_LEFT, 226, 460, 8 * _ROW - 6)
_PREVIEW = FRect(506, _CHOICES.top, 344, _CHOICES.height)
_START = FRect(_LEFT, 618, _CHOICES.width, 56)
_PAGES = FRect(_LEFT, 686, 820, 50)
_SEED = "Seed"
_SEED_DIGITS = 18  # any number this long is a seed


class MainMenu(Form):
    """The first of `buttons` stands beside Start, and the others in a row below."""

    def __init__(
        self, shell: Shell, lobby: Lobby, start: Action, buttons: Mapping[str, Action]
    ) -> None:
        super().__init__("Start", escape=None)
        self._shell, self._lobby, self._start = shell, lobby, start
        self._painter = lobby.team.painter()
        self._entry: Entry | None = None  # while a seed is being typed
        (label, press), *others = buttons.items()
        self._buttons = [
            Button(label, FRect(_PREVIEW.left, _START.top, _PREVIEW.width, _START.height), press),
            *button_row(dict(others), _PAGES),
        ]

    def controls(self) -> list[Control]:
        refusal = f"Win level {self._lobby.position} to unlock it" if self._is_locked else ""
        return [*self._choices(), Button("Start", _START, self._start, refusal), *self._buttons]

    def handle(self, event: pygame.Event) -> None:
        command = command_of(event)
        if self._entry:
            self._type(self._entry, event)
        elif self._starts_typing(event):
            self.focus = _SEED
            self._entry = Entry(str(self._lobby.run_seed), longest=_SEED_DIGITS, allowed=digits)
            self._entry.handle(event)
        elif command in (Command.PREVIOUS, Command.NEXT) and hasattr(event, "pad"):
            step, people = 1 if command == Command.NEXT else -1, self._lobby.team.people
            self._shell.controls.gamepads.move(
                event.pad, (event.pad.slot + step) % (len(people) or 1)
            )
        else:
            self.focus = "Start" if command == Command.START else self.focus
            super().handle(event)

    def decorate(self, page: Page) -> None:
        painter, lobby = self._painter, self._lobby
        page.canvas.fill(NIGHT)
        if painter.cover:
            page.art(painter.cover, (_MIDDLE, 62), 56 / painter.cover.reach)
        page.text(painter.title, (_MIDDLE, 150), 84, width=820)
        if lobby.title in (None, painter.title):
            page.text(painter.tagline, (_MIDDLE, 196), 26, MUTED, width=820)
        else:
            page.text(str(lobby.title), (_MIDDLE, 198), 34, ACCENT, width=820)
        free_seats = range(lobby.team.players, lobby.team.most_players)
        for row, seat in enumerate(free_seats, len(self._choices())):
            box = _row_box(row)
            page.panel(box, mix(NIGHT, EDGE, 0.12))
            page.text(seat_name(seat), (box.left + 16, box.centery), 26, EDGE, anchor="midleft")
        self._draw_preview(page)
        page.text(self._hint(), (_MIDDLE, 764), 23, MUTED, width=860)

    def draw(self, canvas: pygame.Surface) -> None:
        super().draw(canvas)
        if self._entry and self.page and isinstance(seed := self.focused, Choice):
            self._entry.draw(self.page, seed.well, 27)

    @property
    def _is_locked(self) -> bool:
        """Where progress is kept, a level opens to people when the one before it is won."""
        shell, lobby = self._shell, self._lobby
        has_locks = shell.data_dir and shell.settings.value.locks_levels and lobby.team.people
        if lobby.is_endless or not has_locks:
            return False
        keys = {lobby.stage_name(lobby.position - 1), lobby.stage_name(lobby.position)}
        return lobby.position > 0 and keys.isdisjoint(shell.progress.value.won)

    def _choices(self) -> list[Choice]:
        lobby, team, options = self._lobby, self._lobby.team, []
        if lobby.has_endless:
            mode = "Endless" if lobby.is_endless else "Campaign"
            options.append(Option("Mode", mode, lobby.turn_mode))
        if lobby.is_endless:
            options.append(Option(_SEED, str(lobby.run_seed), lobby.turn_run))
        else:
            level = f"{lobby.position + 1}. {lobby.level.name}"
            options.append(Option("Level", level, lobby.turn_level))
            if len(lobby.difficulties) > 1:
                options.append(Option("Difficulty", lobby.setup.difficulty, lobby.turn_difficulty))
        if team.most_players > 1:
            options.append(Option("Players", str(team.players), team.turn_players))
        options += team.options(self._shell.controls)
        return [Choice(option, _row_box(row)) for row, option in enumerate(options)]

    def _draw_preview(self, page: Page) -> None:
        picture = FRect(_PREVIEW.topleft, (_PREVIEW.width, _PREVIEW.width)).inflate(-10, -10)
        page.panel(_PREVIEW, BLACK, EDGE)
        self._painter.view = replace(self._shell.settings.value.view(), follows=False)
        self._painter.see(self._lobby.preview(), NO_EVENTS)
        self._painter.paint(page.canvas.subsurface(page.rect(picture)), None)
        if self._is_locked:
            page.canvas.fill((70, 70, 80), page.rect(picture), pygame.BLEND_MULT)
            page.text("Locked", picture.center, 44)
        page.text(self._record(), (picture.centerx, _PREVIEW.bottom - 22), 24, ACCENT)

    def _record(self) -> str:
        lobby, progress = self._lobby, self._shell.progress.value
        if lobby.is_endless:
            won = progress.longest_run(lobby.team.game.name, lobby.team.players)
            return f"Best run: {text.counted(won, 'level')}" if won else ""
        best = progress.best_time(lobby.level, lobby.setup)
        return "" if best is None else f"Best time {text.stopwatch(best)}"

    def _hint(self) -> str:
        if self.focus == _SEED:
            return "Type a friend's seed to play the same run: three lives, and ever harder levels."
        if self._shell.controls.gamepads.all and len(self._lobby.team.people) > 1:
            return "A chooses, B goes back. A shoulder button moves your gamepad to another person."
        return "Choose with the arrows and Enter, the mouse or a gamepad. Esc pauses a game."

    def _starts_typing(self, event: pygame.Event) -> bool:
        seed = next((choice for choice in self._choices() if choice.label == _SEED), None)
        if seed and self.page and is_click(event):
            return seed.well.collidepoint(self.page.from_pixels(event.pos))
        is_digit = event.type == pygame.TEXTINPUT and event.text in digits
        opens = pressed(event) in (pygame.KSCAN_RETURN, pygame.KSCAN_BACKSPACE)
        return self.focus == _SEED and (is_digit or opens)

    def _type(self, entry: Entry, event: pygame.Event) -> None:
        command = command_of(event)
        moves_on = is_click(event) or command in (Command.UP, Command.DOWN, Command.START)
        if moves_on or command == Command.CONFIRM:
            self._lobby.run_seed = int(entry.text or self._lobby.run_seed)
        if moves_on or command in (Command.CONFIRM, Command.BACK):
            self._entry = None
        else:
            entry.handle(event)
        if moves_on:
            self.handle(event)


def _row_box(row: int) -> FRect:
    return FRect(_CHOICES.left, _CHOICES.top + _ROW * row, _CHOICES.width, _ROW - 6)
