"""Keys, focus and the clock."""

import pygame
import pytest

from support import thin_ice
from support.rooms import FLOOR
from tabula_rasa import render

TICK = 1 / 30
DIRECTIONS = [[0, -1], [-1, 0], [0, 1], [1, 0]]
KEYS = ["w a s d", "t f g h", "i j k l", "up left down right"]


@pytest.mark.parametrize("seat", range(4))
def test_each_player_moves_with_its_own_keys(viewer, seat):
    viewer.play(FLOOR, seats=[None] * 4)
    for key, direction in zip(KEYS[seat].split(), DIRECTIONS, strict=True):
        viewer.hold(key)
        assert viewer.steps() == [direction if other == seat else [0, 0] for other in range(4)]
        viewer.release(key)


def test_keys_go_by_their_place_and_not_by_their_letter(viewer):
    viewer.play(FLOOR)
    viewer.hold("z", letter=pygame.K_w)  # as on an AZERTY keyboard
    assert viewer.steps() == [[0, 0]]
    viewer.hold("w", letter=pygame.K_z)
    assert viewer.steps() == [[0, -1]]


def test_bindings_can_be_changed(viewer):
    digits = render.Keys("1234", pygame.KSCAN_1, pygame.KSCAN_2, pygame.KSCAN_3, pygame.KSCAN_4)
    viewer.play(FLOOR, keys=[digits, *render.DEFAULT_KEYS[1:]])
    viewer.hold("4", "w")
    assert viewer.steps() == [[1, 0]]
    assert "1234" in viewer.words


def test_eight_keys_held_at_once_give_four_diagonals(viewer):
    viewer.play(FLOOR, seats=[None] * 4)
    viewer.hold("w", "a", "g", "h", "k", "j", "up", "right")
    assert viewer.steps() == [[-1, -1], [1, 1], [-1, 1], [1, -1]]


def test_a_tap_shorter_than_a_tick_counts_once(viewer):
    viewer.play(FLOOR)
    viewer.tap("d")
    assert [viewer.steps(), viewer.steps()] == [[[1, 0]], [[0, 0]]]


def test_the_later_of_two_opposite_keys_wins_while_it_is_held(viewer):
    viewer.play(FLOOR)
    viewer.hold("d", "a")
    assert viewer.steps() == [[-1, 0]]
    viewer.release("a")
    assert viewer.steps() == [[1, 0]]


@pytest.mark.parametrize(("seats", "step"), [([None, "random"], [1, 0]), ([None, None], [0, 0])])
def test_only_a_lone_person_has_the_arrows_too(viewer, seats, step):
    viewer.play(FLOOR, seats=seats)
    viewer.hold("right")
    assert viewer.steps()[0] == step


def test_losing_focus_pauses_and_releases_all_keys(viewer):
    viewer.play(FLOOR)
    viewer.hold("d")
    viewer.post(pygame.WINDOWFOCUSLOST)
    assert "Paused" in viewer.words
    viewer.tap("return")
    assert viewer.steps() == [[0, 0]]
    assert viewer.tick == 1


def test_keys_tapped_in_the_pause_menu_move_nobody(viewer):
    viewer.play(FLOOR)
    viewer.tap("escape", "s", "escape")
    assert viewer.steps() == [[0, 0]]


@pytest.mark.parametrize("fps", [10, 60, 144])
def test_the_game_keeps_its_pace_at_any_frame_rate(viewer, fps):
    viewer.play(FLOOR)
    for _ in range(fps // 2):
        viewer.wait(1 / fps)
    assert viewer.tick == 15


def test_the_picture_moves_between_ticks(viewer):
    viewer.play(FLOOR)
    viewer.hold("d")
    viewer.wait(TICK)
    on_the_tick = viewer.picture
    viewer.wait(0.9 * TICK)
    assert viewer.tick == 1
    assert viewer.picture != on_the_tick


def test_a_turn_based_game_waits_for_a_key(viewer):
    viewer.play(thin_ice.PONDS)
    viewer.wait(5)
    assert viewer.tick == 0
    viewer.tap("d")
    viewer.wait(5)
    assert viewer.tick == 1
    assert viewer.match.scene()["skater"].tolist() == [1, 0]
