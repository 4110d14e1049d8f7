"""The main menu, and the page on how to play."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from ..sim.events import NO_EVENTS
from .colours import ACCENT, BLACK, EDGE, MUTED, NIGHT, WHITE, Colour, mix
from .form import Action, Button, Choice, Control, Form
from .lobby import Lobby
from .page import Page
from .painter import Painter

_LEFT, _MIDDLE = 30, 440
_ROW = 50
_CHOICES = FRect(_LEFT, 262, 460, 7 * _ROW - 6)
_PREVIEW = FRect(506, _CHOICES.top, 344, _CHOICES.height)
_BUTTONS_TOP, _BUTTON_HEIGHT = 628, 56


class MainMenu(Form):
    def __init__(self, lobby: Lobby, *, start: Action, explain: Action, leave: Action) -> None:
        super().__init__("Start", escape=None)
        self._lobby, self._painter = lobby, lobby.painter()
        self._buttons = [
            Button("Start", FRect(_LEFT, _BUTTONS_TOP, _CHOICES.width, _BUTTON_HEIGHT), start),
            Button("How to Play", FRect(_PREVIEW.left, _BUTTONS_TOP, 208, _BUTTON_HEIGHT), explain),
            Button("Quit", FRect(_PREVIEW.right - 120, _BUTTONS_TOP, 120, _BUTTON_HEIGHT), leave),
        ]

    def controls(self) -> list[Control]:
        choices = [
            Choice(label, _row_box(row), value, turn, colour)
            for row, (label, value, turn, colour) in enumerate(self._choices())
        ]
        return [*choices, *self._buttons]

    def decorate(self, page: Page) -> None:
        painter, lobby = self._painter, self._lobby
        page.canvas.fill(NIGHT)
        if painter.cover:
            page.art(painter.cover, (_MIDDLE, 76), 66 / painter.cover.reach)
        page.text(painter.title, (_MIDDLE, 178), 92, width=820)
        if lobby.title in (None, painter.title):
            page.text(painter.tagline, (_MIDDLE, 228), 26, MUTED, width=820)
        else:
            page.text(str(lobby.title), (_MIDDLE, 230), 34, ACCENT, width=820)
        first_free_row = len(list(self._choices()))
        for row, seat in enumerate(range(lobby.players, lobby.game.seats), first_free_row):
            box = _row_box(row)
            page.panel(box, mix(NIGHT, EDGE, 0.12))
            page.text(_seat_name(seat), (box.left + 16, box.centery), 26, EDGE, anchor="midleft")
        page.panel(_PREVIEW, BLACK, EDGE)
        painter.see(lobby.preview(), NO_EVENTS)
        painter.paint(page.canvas.subsurface(page.rect(_PREVIEW.inflate(-10, -10))), None)
        hint = "Choose with the arrows and Enter, or the mouse. Esc pauses a game."
        page.text(hint, (_MIDDLE, 712), 23, MUTED)

    def _choices(self) -> Iterator[tuple[str, str, Callable[[int], None], Colour]]:
        lobby, colours = self._lobby, self._painter.seat_colours
        yield "Level", f"{lobby.position + 1}. {lobby.level.name}", lobby.turn_level, MUTED
        if len(lobby.difficulties) > 1:
            yield "Difficulty", lobby.difficulty, lobby.turn_difficulty, MUTED
        if lobby.game.seats > 1:
            yield "Players", str(lobby.players), lobby.turn_players, MUTED
        for seat, (bot, label) in enumerate(zip(lobby.seats, lobby.caption().seats, strict=True)):
            value = f"Person: {label}" if bot is None else f"Bot: {label}"
            colour = mix(colours[seat % len(colours)], WHITE, 0.25)
            yield _seat_name(seat), value, partial(lobby.turn_seat, seat), colour


class HowToPlay(Form):
    def __init__(self, painter: type[Painter], *, back: Action) -> None:
        super().__init__("Back", escape=back)
        self._tips = painter.tips
        self._back = Button("Back", FRect(_MIDDLE - 120, 664, 240, _BUTTON_HEIGHT), back)

    def controls(self) -> list[Control]:
        return [self._back]

    def decorate(self, page: Page) -> None:
        page.canvas.fill(NIGHT)
        page.text("How to Play", (_MIDDLE, 48), 60)
        for number, tip in enumerate(self._tips):
            row, column = divmod(number, 2)
            box = FRect(14 + 431 * column, 90 + 141 * row, 421, 131)
            page.panel(box)
            page.art(tip.picture, (box.left + 58, box.centery), 50 / tip.picture.reach)
            page.text(tip.heading, (box.left + 116, box.top + 23), 27, ACCENT, anchor="midleft")
            page.paragraph(tip.words, FRect(box.left + 116, box.top + 38, 297, 88), 23)


def _row_box(row: int) -> FRect:
    return FRect(_CHOICES.left, _CHOICES.top + _ROW * row, _CHOICES.width, _ROW - 6)


def _seat_name(seat: int) -> str:
    return f"Player {seat + 1}"
