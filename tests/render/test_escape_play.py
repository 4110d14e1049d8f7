"""Playing an escape room by keyboard, mouse and gamepad."""

import sys

import pygame
import pytest

from support.pads import Pad
from support.rooms_escape import room
from tabula_rasa import levels
from tabula_rasa.render import game_screen
from tabula_rasa.render.escape.board import Board
from tabula_rasa.render.escape.hud import Hud
from tabula_rasa.render.escape.moment import Moment

STEP = 1 / 7


class Player:
    def __init__(self, viewer, monkeypatch):
        self._viewer, draw = viewer, Board.draw_player

        def note_board(board, *arguments):
            self._board = board
            draw(board, *arguments)

        monkeypatch.setattr(Board, "draw_player", note_board)

    def enter(self, picture, **entries):
        self._viewer.play([room(picture, **entries)])
        self._viewer.resize((480, 400))

    def tap(self, keys):
        for key in keys.split():
            self._viewer.tap(key)
            self._viewer.wait(STEP)

    def idle(self, steps):
        for _ in range(steps):
            self._viewer.wait(STEP)

    def pixel_of(self, cell):
        return self._board.centre_of(cell) + self._board.canvas.get_abs_offset()

    @property
    def now(self):
        return Moment(self._viewer.match.scene())

    @property
    def bag(self):
        return [self.now.dressing.item_names[code] for code in self.now.bag]

    @property
    def reads(self):
        return " ".join(self._viewer.words)


@pytest.fixture
def player(viewer, monkeypatch):
    return Player(viewer, monkeypatch)


def test_standing_idle_sends_waits(viewer, player):
    player.enter("S...E")
    viewer.wait(1)
    assert (viewer.tick, player.now.place) == (7, (0, 0))


def test_a_tap_is_one_step_however_quick_or_slow_and_a_hold_walks_on(viewer, player):
    player.enter("S.........E")
    viewer.tap("d", "d", "right")
    player.idle(5)
    assert player.now.place == (3, 0)
    viewer.hold("d")
    for _ in range(4):
        viewer.wait(0.05)
    viewer.release("d")
    player.idle(3)
    assert player.now.place == (4, 0)
    viewer.hold("d")
    player.idle(5)
    assert player.now.place[0] >= 8


def test_a_key_held_against_a_hazard_costs_one_life(viewer, player):
    player.enter("S.BE")
    viewer.hold("d")
    player.idle(8)
    assert player.now.lives == 2
    assert "The bear mauls you!" in player.reads


def test_an_interaction_must_be_held_while_the_game_stands_still(viewer, player):
    player.enter("SaTE")
    player.tap("d e")
    viewer.hold("space")
    player.idle(1)
    tick = viewer.tick
    player.idle(6)
    assert viewer.tick == tick
    viewer.release("space")
    player.idle(12)
    assert player.now.tile((2, 0)).label == "Tree"
    assert "keep holding" in player.reads
    viewer.hold("space")
    player.idle(13)
    assert player.now.tile((2, 0)).label == "Ground"


def test_several_offers_open_a_menu_which_escape_closes(viewer, player):
    player.enter(".T. SaT ..E")
    player.tap("d e space")
    assert {"right", "above"} <= set(viewer.words)
    player.tap("escape")
    assert not {"above", "Paused"} & set(viewer.words)
    player.tap("space down")
    viewer.hold("space")
    player.idle(13)
    assert [player.now.tile(cell).label for cell in ((1, 0), (2, 1))] == ["Ground", "Tree"]
    assert player.now.place == (1, 1)


def test_a_full_bag_says_so_and_the_chosen_slot_is_dropped(player):
    player.enter("Skar.E", inventoryCapacity=2)
    player.tap("d e d e d e")
    assert "Your bag is full" in player.reads
    player.tap("q")
    assert "Something lies here already" in player.reads
    player.tap("d 2 q")
    assert player.bag == ["key"]


def test_a_shut_exit_says_why(player):
    missions = [{"type": "rescue", "description": "Find Sam"}, {"type": "escape"}]
    player.enter("FkSE", missions=missions)
    player.tap("d")
    assert "The car is locked" in player.reads
    player.tap("a e d d")
    assert "Still to do: Find Sam." in player.reads


def test_tooltips_keep_the_fogs_secrets(viewer, player):
    player.enter("TS.BE")
    for cell in (0, 0), (3, 0):
        viewer.post(pygame.MOUSEMOTION, pos=player.pixel_of(cell))
        assert {"Tree", "Bear"} & set(viewer.words) == ({"Tree"} if cell == (0, 0) else set())


def test_the_mouse_alone_wins_and_walks_around_hazards(viewer, player):
    player.enter("S^k. ...E", sight=10)
    viewer.click_at(player.pixel_of((2, 0)))
    player.idle(6)
    viewer.click("Pick up")
    player.idle(2)
    viewer.click_at(player.pixel_of((3, 1)))
    player.idle(12)
    assert player.now.lives == 3
    assert "Victory!" in viewer.words


def test_a_click_on_a_slot_drops_it(viewer, player):
    player.enter("Sk.E")
    player.tap("d e")
    hud = Hud(viewer.shell.window.canvas, player.now)
    viewer.click_at(hud.page.to_pixels(hud.slots[0].center))
    player.idle(1)
    assert (player.bag, bool(player.now.underfoot)) == ([], True)


@pytest.mark.skipif(sys.platform != "linux", reason="reaches SDL through pygame's file")
def test_a_gamepad_walks_picks_up_and_holds(viewer, player, monkeypatch):
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    player.enter("SaTE")
    pad = Pad(viewer)
    pad.tap("dpad_right", "x")
    player.idle(3)
    assert "Hold A" in viewer.words
    pad.hold("a")
    player.idle(13)
    assert (player.bag, player.now.tile((2, 0)).label) == (["axe"], "Ground")


def test_hints_lead_from_deed_to_deed_and_own_up_to_a_lost_room(player):
    player.enter("S.k.E")
    player.tap("h")
    assert "follow the dots, and pick up the key" in player.reads
    player.tap("d d e h")
    assert 'finish "Escape by the car"' in player.reads
    player.enter("STkE")
    player.tap("h")
    assert "can no longer be won" in player.reads


def test_the_window_lives_while_a_hint_is_sought_and_pausing_ends_the_search(viewer, monkeypatch):
    monkeypatch.setattr(game_screen, "_ERRAND_FRAME", -1)
    viewer.play([levels.load("escape/forest-3")])
    viewer.tap("h")
    assert any(words.startswith("Hint:") for words in viewer.words)
    viewer.play([levels.load("escape/forest-3")])
    viewer.shell.after_frame(lambda: viewer.hold("escape"))
    viewer.tap("h")
    assert "Paused" in viewer.words
    viewer.tap("escape")
    assert not any(words.startswith(("Hint:", "Looking")) for words in viewer.words)
