"""Watching a replay in a window."""

from contextlib import closing

import pygame
from pygame import FRect

from ..sim import Replay
from . import text
from .art import Art
from .colours import ACCENT, INK, MUTED, NIGHT, css
from .form import Action
from .keyboard import pressed
from .page import Page
from .reel import Reel
from .shell import Screen, Shell

SEEK_SECONDS = 5
_BAR_HEIGHT = 66
_HINT = "Space: pause     Left, Right: seek     Comma, period: step     R: restart     Esc: quit"
_PLAY = Art(f'<path d="M-7-10 10 0-7 10z" fill="{css(INK)}"/>', 12)
_PAUSE = Art(f'<path d="M-5-8V8M5-8V8" stroke="{css(INK)}" stroke-width="5"/>', 12)


def watch(replay: Replay) -> None:
    """Play a replay from its track, until the window is closed."""
    reel = Reel(replay)
    with closing(Shell(f"{reel.title}: {replay.path.name}")) as shell:
        shell.show(ReplayScreen(reel, replay, leave=shell.close))
        shell.run()


class ReplayScreen(Screen):
    def __init__(self, reel: Reel, replay: Replay, *, leave: Action) -> None:
        self._reel, self._replay, self._leave = reel, replay, leave
        self._seconds = 0.0
        self._is_paused = self._is_dragging = False
        self._button = self._track = pygame.Rect()  # in pixels, as last drawn

    @property
    def _is_running(self) -> bool:
        return not self._is_paused and self._seconds < self._reel.seconds

    def handle(self, event: pygame.Event) -> None:
        if (scancode := pressed(event)) is not None:
            self._on_key(scancode)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._is_dragging = self._track.collidepoint(event.pos)
            if self._button.collidepoint(event.pos):
                self._toggle()
        elif event.type in (pygame.MOUSEBUTTONUP, pygame.WINDOWFOCUSLOST):
            self._is_dragging = False
        if self._is_dragging and event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION):
            self._seek((event.pos[0] - self._track.left) / self._track.width * self._replay.seconds)

    def update(self, seconds: float) -> bool:
        moves = self._is_running and not self._is_dragging
        if moves:
            self._seek(self._seconds + seconds)
        return moves

    def draw(self, canvas: pygame.Surface) -> None:
        scale = min(canvas.width / 760, max(canvas.height / 960, 0.6))
        top, width = canvas.height - round(_BAR_HEIGHT * scale), canvas.width / scale
        self._reel.paint(canvas.subsurface(0, 0, canvas.width, top), self._seconds)

        page, length = Page(canvas, scale, (0, top)), self._replay.seconds
        played, track = min(self._seconds, length), FRect(60, 18, width - 200, 8)
        share = played / length if length else 1
        canvas.fill(NIGHT, (0, top, canvas.width, canvas.height))
        page.art(_PAUSE if self._is_running else _PLAY, (30, 22))
        page.meter(track, share, ACCENT)
        page.panel(FRect(track.left + track.width * share - 4, 12, 8, 20), INK, radius=3)
        page.text(f"{text.clock(played)} / {text.clock(length)}", (width - 70, 23), 24)
        page.text(_HINT, (width / 2, 50), 22, MUTED)
        self._button, self._track = page.rect(FRect(8, 0, 44, 44)), page.rect(track.inflate(0, 28))

    def _on_key(self, scancode: int) -> None:
        match scancode:
            case pygame.KSCAN_SPACE:
                self._toggle()
            case pygame.KSCAN_LEFT:
                self._seek(self._seconds - SEEK_SECONDS)
            case pygame.KSCAN_RIGHT:
                self._seek(self._seconds + SEEK_SECONDS)
            case pygame.KSCAN_COMMA:
                self._step(-1)
            case pygame.KSCAN_PERIOD:
                self._step(1)
            case pygame.KSCAN_R | pygame.KSCAN_HOME:
                self._seconds, self._is_paused = 0, False
            case pygame.KSCAN_ESCAPE:
                self._leave()

    def _toggle(self) -> None:
        """Pause or go on. At the end, start again."""
        self._is_paused = self._is_running
        if self._seconds >= self._reel.seconds:
            self._seconds = 0

    def _step(self, ticks: int) -> None:
        rate = self._replay.ticks_per_second
        self._is_paused = True
        self._seek((round(min(self._seconds, self._replay.seconds) * rate) + ticks) / rate)

    def _seek(self, seconds: float) -> None:
        self._seconds = pygame.math.clamp(seconds, 0, self._reel.seconds)
