"""The editor on SDL's dummy driver, worked by posted events and read by what it draws."""

import time
from contextlib import ExitStack, closing

import pygame
import pytest

from support import thin_ice_kit  # noqa: F401  (it registers itself)
from tabula_rasa.render.editor import EditorScreen, Source
from tabula_rasa.render.page import Page
from tabula_rasa.render.shell import Shell

ROOM = '''\
# A room to try things in.
format = 1
game = "stealth"
name = "Room"  # for now
time_limit = 10
map = """
#######
#S....#
#.....#
#.....#
#....E#
#######
"""

[spawns]
spider = [[4, 3], [5, 1]]

[guns]
goo = [2, 1]
emp = [1, 2]
water = [1, 3]

[difficulty.classic]
spider = [1, 1, 1.5, 2]  # gentle

[difficulty.hard]
spider = [2, 2, 2, 2]
'''
MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT}


class ScriptedCritic:
    """It notes what it is asked, and tells what the test puts in `due`."""

    def __init__(self):
        self.asked, self.due, self.is_closed = [], [], False

    def bots(self, game):
        return ["rush", "random"]

    def maps(self, game):
        return ["Lost", "Seen"]

    def can_tune(self, game):
        return True

    def judge(self, trial):
        self.asked.append(trial)

    def tune(self, trial, aim):
        self.asked.append((trial, aim))

    def stop(self):
        self.asked.append(None)

    def news(self):
        news, self.due = self.due, []
        return news

    def close(self):
        self.is_closed = True


class ScriptedProver(ScriptedCritic):
    def bots(self, game):
        return []

    def maps(self, game):
        return []

    def can_tune(self, game):
        return False


class Designer:
    def __init__(self, monkeypatch, stack, data_dir):
        self.data_dir, self._stack, self._drawn, self.shell = data_dir, stack, [], None
        draw_text = Page.text

        def note(page, words, place, *style, **options):
            if page.canvas.get_clip().inflate(4, 0).collidepoint(page.to_pixels(place)):
                self._drawn.append((words, page.to_pixels(place)))
            draw_text(page, words, place, *style, **options)

        monkeypatch.setattr(Page, "text", note)

    def open(self, name=None, *, game="stealth", theme=None, critic=None, back=None):
        """Any editor that is open goes without a word, as in a crash."""
        source = Source.open(str(name), game, theme) if name else Source.new(game, theme=theme)
        self.critic = self._stack.enter_context(closing(critic or ScriptedCritic()))
        self.shell = self.shell or self._stack.enter_context(closing(Shell("Test", self.data_dir)))
        self.screen = EditorScreen(self.shell, source, self.critic, back)
        self.screen.show()
        self.frame()
        return self

    def open_room(self, name=None, *, theme=None):
        return self.open(name, game="escape", theme=theme, critic=ScriptedProver())

    @property
    def level(self):
        return self.screen.editor.work.document

    @property
    def rows(self):
        return self.level["map"].split()

    @property
    def words(self):
        """All the text on the screen, with wrapped lines joined."""
        return " ".join(words for words, _ in self._texts())

    def frame(self):
        self.shell.frame(1e-3)

    def wait_for(self, words):
        deadline = time.monotonic() + 40
        while words not in self.words:
            assert time.monotonic() < deadline, self.words
            time.sleep(0.1)

    def post(self, kind, **details):
        pygame.event.post(pygame.Event(kind, details))

    def key(self, chord, kind=pygame.KEYDOWN):
        *held, name = chord.split("+")
        scancode = getattr(pygame, f"KSCAN_{name.upper()}", 0)
        mod = sum(MODIFIERS[modifier] for modifier in held)
        self.post(kind, key=pygame.key.key_code(name), scancode=scancode, mod=mod)

    def press(self, *chords):
        for chord in chords:
            self.key(chord)
            self.key(chord.split("+")[-1], pygame.KEYUP)
        self.frame()

    def type(self, words, then="return"):
        self.post(pygame.TEXTINPUT, text=words)
        self.press(then)

    def pixel_of(self, cell):
        return self.screen.editor.canvas.rect_of(cell).center

    def colour_at(self, cell):
        corner = self.screen.editor.canvas.rect_of(cell).move(3, 3).topleft
        return tuple(self.shell.window.canvas.get_at(corner))[:3]

    def drag(self, *cells, button=pygame.BUTTON_LEFT, releases=True):
        self.drag_pixels(*map(self.pixel_of, cells), button=button, releases=releases)

    def drag_pixels(self, first, *rest, button=pygame.BUTTON_LEFT, releases=True):
        self.post(pygame.MOUSEBUTTONDOWN, pos=first, button=button)
        for pixel in rest:
            self.post(pygame.MOUSEMOTION, pos=pixel)
        if releases:
            self.post(pygame.MOUSEBUTTONUP, pos=(first, *rest)[-1], button=button)
        self.frame()

    def wheel(self, pixel, clicks):
        self.post(pygame.MOUSEMOTION, pos=pixel)
        self.post(pygame.MOUSEWHEEL, y=clicks, precise_y=clicks)
        self.frame()

    def place_of(self, start):
        """Of the text drawn last among those that are `start`, or else that begin so."""
        texts = self._texts()
        found = [place for words, place in texts if words == start]
        found = found or [place for words, place in texts if words.startswith(start)]
        return found[-1] + pygame.Vector2(2, 0)

    def click(self, words):
        self.drag_pixels(self.place_of(words))

    def fill(self, label, words, column=0, then="return"):
        """Type in a field of the row with that label."""
        texts, label_place = self._texts(), self.place_of(label)
        row = [at for _, at in texts if at.y == label_place.y and at.x > label_place.x]
        self.drag_pixels(row[column] + pygame.Vector2(2, 0))
        self.type(words, then)

    def _texts(self):
        self.frame()
        self._drawn = []
        self.post(pygame.WINDOWEXPOSED)
        self.frame()
        return self._drawn


@pytest.fixture
def designer(monkeypatch, tmp_path):
    """It works in an empty folder."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.chdir(tmp_path)
    with ExitStack() as stack:
        yield Designer(monkeypatch, stack, tmp_path / "data")


@pytest.fixture
def room(tmp_path):
    path = tmp_path / "room.toml"
    path.write_text(ROOM)
    return path
