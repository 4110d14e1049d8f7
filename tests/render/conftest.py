"""A viewer on SDL's dummy driver, driven a frame at a time by the test."""

from contextlib import ExitStack, closing, nullcontext

import numpy as np
import pygame
import pytest

from support import thin_ice, thin_ice_painter  # noqa: F401  (it registers itself)
from tabula_rasa import levels, render, sim
from tabula_rasa.render import launcher, text
from tabula_rasa.render.live_game import LiveGame
from tabula_rasa.render.page import Page
from tabula_rasa.render.shell import Shell


class Viewer:
    """Keys are named as on a US keyboard. All that is read back is what was drawn or played."""

    def __init__(self, monkeypatch, exit_stack):
        self.matches = []
        self._monkeypatch, self._exit_stack = monkeypatch, exit_stack
        self._words, self._places = [], {}
        line, page_text, begin = text.line, Page.text, LiveGame.__init__

        def note_line(words, *style):
            self._words.append(words)
            return line(words, *style)

        def note_place(page, words, place, *style, **options):
            self._places[words] = page.to_pixels(place)
            page_text(page, words, place, *style, **options)

        def note_match(game, match, record_dir):
            self.matches.append(match)
            begin(game, match, record_dir)

        monkeypatch.setattr(text, "line", note_line)
        monkeypatch.setattr(Page, "text", note_place)
        monkeypatch.setattr(LiveGame, "__init__", note_match)

    def play(self, levels, *, start=0, seed=1, **options):
        self._open(lambda: render.play(levels, start=start, seed=seed, **options))

    def watch(self, replay, **options):
        self._open(lambda: render.watch(replay, **options))

    def post(self, kind, **details):
        pygame.event.post(pygame.Event(kind, details))

    def hold(self, *names, kind=pygame.KEYDOWN, letter=0):
        for name in names:
            self.post(kind, scancode=getattr(pygame, f"KSCAN_{name.upper()}"), key=letter)

    def release(self, *names):
        self.hold(*names, kind=pygame.KEYUP)

    def tap(self, *names):
        for name in names:
            self.hold(name)
            self.release(name)
        self.wait(0)

    def click(self, words):
        self.click_at(self.place_of(words))

    def click_at(self, pixel):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.post(kind, pos=tuple(pixel), button=pygame.BUTTON_LEFT)
        self.wait(0)

    def type(self, words):
        self.post(pygame.TEXTINPUT, text=words)
        self.wait(0)

    def win(self):
        """A level whose exit is to the right of its start."""
        self.hold("d")
        self.wait(3)
        self.release("d")

    def steps(self, seconds=1 / 30):
        """Which way each player goes while some time passes."""
        before = self.match.scene()["player_place"]
        self.wait(seconds)
        return np.sign(self.match.scene()["player_place"] - before).T.tolist()

    def resize(self, size):
        self.shell.window.native.size = size
        self.wait(0)

    def wait(self, seconds):
        """One frame, however long."""
        self.shell.frame(seconds + 1e-9)

    def place_of(self, words):
        return self._places[words]

    @property
    def words(self):
        """All the text on the screen."""
        self._words = []
        self.post(pygame.WINDOWEXPOSED)
        self.wait(0)
        return self._words

    @property
    def picture(self):
        return pygame.image.tobytes(self.shell.window.canvas, "RGB")

    @property
    def match(self):
        return self.matches[-1]

    @property
    def tick(self):
        return int(self.match.state.tick[0])

    def _open(self, launch):
        """Close the last window, and take the new one's loop over."""
        self._exit_stack.close()
        with self._monkeypatch.context() as patch:
            patch.setattr(launcher, "closing", nullcontext)
            patch.setattr(Shell, "run", lambda shell: setattr(self, "shell", shell))
            launch()
        self._exit_stack.enter_context(closing(self.shell))
        self.wait(0)


@pytest.fixture(autouse=True)
def _dummy_driver(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")


@pytest.fixture
def viewer(monkeypatch):
    with ExitStack() as exit_stack:
        yield Viewer(monkeypatch, exit_stack)


@pytest.fixture(params=["stealth", "thin_ice"])
def level(request):
    """A level of each game."""
    return levels.load("stealth/1") if request.param == "stealth" else thin_ice.PONDS[2]


@pytest.fixture
def replay(level, tmp_path):
    """Two seconds of random play, which run out of time."""
    match = sim.Match([level], [sim.Setup()], [2], ["random"], time_limit=2)
    match.record(0, tmp_path / "game.replay")
    while not match.is_over[0]:
        match.advance()
    return sim.Replay(tmp_path / "game.replay")
