"""Everybody's keys: changing them, and checking that the keyboard takes them all at once."""

from dataclasses import dataclass
from functools import partial

import pygame
from pygame import FRect

from .colours import ACCENT, EDGE, GOOD, INK, MUTED, NIGHT, PANEL, WHITE, Colour, dim, mix
from .commands import STEERS, Command, command_of
from .form import Form, is_click
from .gamepads import Pad
from .key_names import key_name
from .keyboard import DEFAULT_KEYS, pressed
from .page import Page
from .shell import Action, Shell
from .team import Team, seat_name
from .widgets import Button, Control, button_row

_WAYS = ("up", "left", "down", "right")  # as in `Keys.scancodes` and `STEERS`
_CAP_PLACES = ((0, 0), (-1, 1), (0, 1), (1, 1))  # column and row
_CAP = 112, 62
_BUTTONS = FRect(190, 664, 500, 56)


@dataclass(frozen=True)
class Cap:
    """One key."""

    label: str
    box: FRect
    press: Action
    words: str
    light: Colour | None

    def draw(self, page: Page, has_focus: bool) -> None:
        page.panel(self.box, self.light or NIGHT, ACCENT if has_focus else EDGE)
        ink, size = NIGHT if self.light else INK, 34 if len(self.words) == 1 else 26
        page.text(self.words, self.box.center, size, ink, width=self.box.width - 8)


class _Cards(Form):
    """A card for each seat, with its four keys."""

    size = (880, 740)

    def __init__(self, shell: Shell, team: Team, back: Action) -> None:
        super().__init__("Back", escape=back)
        self._shell, self._team, self._back = shell, team, back
        self._seats = range(team.most_players)

    def _draw_cards(self, page: Page, heading: str, *lines: str) -> None:
        page.canvas.fill(NIGHT)
        page.text(heading, (440, 48), 60)
        for row, line in enumerate(lines):
            page.text(line, (440, 96 + 28 * row), 25, MUTED, width=860)
        for seat in self._seats:
            box, colour = _card_box(seat), self._colour(seat)
            page.panel(box, PANEL, dim(colour, 0.6))
            page.text(seat_name(seat), (box.left + 16, box.top + 28), 30, colour, anchor="midleft")

    def _colour(self, seat: int) -> Colour:
        colours = self._team.painter.seat_colours
        return mix(colours[seat % len(colours)], WHITE, 0.25)

    def _scancodes(self) -> list[list[int]]:
        return [[*self._shell.controls.keys(seat).scancodes] for seat in range(len(DEFAULT_KEYS))]


class KeysScreen(_Cards):
    def __init__(self, shell: Shell, team: Team, back: Action) -> None:
        super().__init__(shell, team, back)
        self._awaited: list[tuple[int, int]] = []  # the seat and way of the key being asked for
        self.focus = _cap_label(0, 0)

    def controls(self) -> list[Control]:
        caps = []
        for seat, scancodes in zip(self._seats, self._scancodes(), strict=False):
            for way, scancode in enumerate(scancodes):
                words, light = key_name(scancode), None
                if (seat, way) in self._awaited:
                    words, light = "?", ACCENT
                press = partial(self._awaited.append, (seat, way))
                caps.append(Cap(_cap_label(seat, way), _cap_box(seat, way), press, words, light))
        return [*caps, *button_row({"Usual Keys": self._reset, "Back": self._back}, _BUTTONS)]

    def handle(self, event: pygame.Event) -> None:
        if not self._awaited:
            super().handle(event)
        elif is_click(event) or command_of(event) == Command.BACK:
            self._awaited.clear()
        elif scancode := pressed(event):
            self._bind(*self._awaited.pop(), scancode)

    def decorate(self, page: Page) -> None:
        lines = ["Choose a key, then press the one that you want instead."]
        for seat, way in self._awaited:
            lines = [f"Press a key for {seat_name(seat)} to go {_WAYS[way]}, or Esc to keep it."]
        self._draw_cards(page, "Keys", *lines, "A key that is already taken is swapped.")

    def _bind(self, seat: int, way: int, scancode: int) -> None:
        layouts = self._scancodes()
        old = layouts[seat][way]
        layouts = [[old if own == scancode else own for own in layout] for layout in layouts]
        layouts[seat][way] = scancode
        self._shell.controls.bind(layouts)
        self._shell.controls.start_afresh()  # or a direction would go on to move the focus
        self.menu_sound = "choose"

    def _reset(self) -> None:
        self._shell.controls.bind([keys.scancodes for keys in DEFAULT_KEYS])


class KeyCheck(_Cards):
    def __init__(self, shell: Shell, team: Team, back: Action) -> None:
        super().__init__(shell, team, back)
        self._most_held = 0

    def controls(self) -> list[Control]:
        return [Button("Back", _BUTTONS.inflate(-260, 0), self._back)]

    def handle(self, event: pygame.Event) -> None:
        """Players' keys do nothing else here, even if one is Enter."""
        ours = {scancode for layout in self._scancodes() for scancode in layout}
        self._most_held = max(self._most_held, len(ours & {*self._shell.controls.keyboard.held}))
        if pressed(event) not in ours:
            super().handle(event)

    def decorate(self, page: Page) -> None:
        controls = self._shell.controls
        self._draw_cards(
            page,
            "Key Check",
            "Everybody hold two keys, and try each diagonal. A held key that stays dark is one",
            "that the keyboard drops: give that player other keys, or a gamepad.",
        )
        for seat in self._seats:
            pad, box = self._pad_of(seat), _card_box(seat)
            if pad:
                place = box.right - 16, box.top + 28
                page.text(pad.name, place, 23, MUTED, anchor="midright", width=250)
            for way, (x, y) in enumerate(STEERS.values()):
                scancode = controls.keys(seat).scancodes[way]
                is_pushed = pad is not None and pad.held[0] * x + pad.held[1] * y > 0
                light = (
                    self._colour(seat) if is_pushed or scancode in controls.keyboard.held else None
                )
                cap = Cap("", _cap_box(seat, way), self._back, key_name(scancode), light)
                cap.draw(page, has_focus=False)
        words = f"Most keys held at once: {self._most_held}. Each player needs two."
        page.text(words, (440, 628), 27, GOOD if self._most_held >= 2 * len(self._seats) else INK)

    def _pad_of(self, seat: int) -> Pad | None:
        """As the team now stands, or else as if all were people."""
        people = self._team.people
        order = [*people, *(other for other in self._seats if other not in people)]
        return self._shell.controls.gamepads.in_slot(order.index(seat))


def _card_box(seat: int) -> FRect:
    row, column = divmod(seat, 2)
    return FRect(30 + 418 * column, 156 + 228 * row, 402, 212)


def _cap_box(seat: int, way: int) -> FRect:
    card, (column, row) = _card_box(seat), _CAP_PLACES[way]
    centre = card.centerx + column * (_CAP[0] + 8), card.top + 92 + row * (_CAP[1] + 8)
    return FRect((0, 0), _CAP).move_to(center=centre)


def _cap_label(seat: int, way: int) -> str:
    return f"{seat_name(seat)} {_WAYS[way]}"
