"""Tools, the view and the property forms."""

from copy import deepcopy

import pygame
import pytest

from tabula_rasa import levels
from tabula_rasa.render.colours import BAD

RIGHT = pygame.BUTTON_RIGHT


def counts(designer, kind="spider"):
    return {name: table.get(kind) for name, table in designer.level["difficulty"].items()}


def test_a_fast_drag_paints_an_unbroken_wall_and_is_one_step(designer, room):
    before = designer.open(room).rows
    designer.drag((2, 4), (4, 1))
    painted = ["#######", "#S..#.#", "#..##.#", "#.##..#", "#.#..E#", "#######"]
    assert designer.rows == painted
    assert "no route" in designer.words
    designer.press("ctrl+z")
    assert designer.rows == before
    assert "no route" not in designer.words
    designer.click("Redo")
    assert designer.rows == painted


def test_a_new_change_ends_the_redos_and_one_that_changes_nothing_does_not(designer, room):
    designer.open(room).drag((3, 2))
    designer.press("ctrl+z", "ctrl+z")
    designer.drag((0, 0))
    designer.press("ctrl+shift+z")
    assert designer.rows[2] == "#..#..#"
    designer.press("ctrl+z")
    designer.drag((2, 2))
    designer.press("ctrl+y")
    assert designer.rows[2] == "#.#...#"


def test_problems_show_during_a_drag_and_escape_drops_it(designer, room):
    before = designer.open(room).level
    designer.drag((3, 3), (4, 3), releases=False)
    assert "[4, 3] is in a wall" in designer.words
    edge = designer.screen.editor.canvas.rect_of((4, 3)).midleft
    assert designer.shell.window.canvas.get_at(edge)[:3] == BAD
    designer.press("escape")
    designer.post(pygame.MOUSEBUTTONUP, pos=edge, button=pygame.BUTTON_LEFT)
    assert "in a wall" not in designer.words
    assert designer.level == before


def test_shift_fills_a_rectangle_that_spares_the_exit_and_may_leave_the_map(designer, room):
    designer.open(room).key("shift+left shift")
    designer.drag((3, 3), (9, 9))
    assert designer.rows[2:5] == ["#.....#", "#..####", "#..##E#"]


def test_the_start_the_exit_and_the_guns_move_and_cannot_be_erased(designer, room):
    designer.open(room).press("s")
    designer.drag((3, 2))
    designer.click("Move")
    designer.drag((5, 4), (1, 4))
    designer.drag((2, 1), (3, 3))
    designer.press("5")
    designer.drag((2, 2))
    moved = designer.level
    assert designer.rows[1:5] == ["#.....#", "#..S..#", "#.....#", "#E....#"]
    assert moved["guns"] == {"goo": [3, 3], "emp": [2, 2], "water": [1, 3]}
    designer.drag((3, 2), button=RIGHT)
    assert "move them instead" in designer.words
    designer.press("e")
    designer.drag((3, 2))
    assert "a tile each" in designer.words
    assert designer.level == moved


def test_a_new_robot_joins_every_game_and_erasing_it_restores_the_tables(designer, room):
    before = designer.open(room).level
    designer.press("1")
    designer.drag((3, 2))
    assert designer.level["spawns"]["spider"] == [[4, 3], [3, 2], [5, 1]]
    assert counts(designer) == {"classic": [2, 2, 2.5, 3], "hard": [3, 3, 3, 3]}
    designer.press("3")
    designer.drag((2, 4))
    assert counts(designer, "flame") == {"classic": [1] * 4, "hard": [1] * 4}
    designer.drag((3, 2), (2, 4), button=RIGHT)
    assert designer.level == before


def test_erasing_a_robot_lowers_only_the_counts_that_had_it(designer, room):
    designer.open(room).drag((5, 1), button=RIGHT)
    assert counts(designer) == {"classic": [1, 1, 1, 1], "hard": [1, 1, 1, 1]}


def test_a_robot_is_moved_and_renumbered_without_touching_the_tables(designer, room):
    before = counts(designer.open(room))
    designer.press("v")
    designer.drag((5, 1), (4, 3))
    assert "has a robot already" in designer.words
    designer.drag((5, 1), (4, 1))
    assert "Spider at [4, 1]" in designer.words
    assert "In games 0% 0% 50% 100%" in designer.words
    designer.fill("Number", "1")
    assert designer.level["spawns"]["spider"] == [[4, 1], [4, 3]]
    assert counts(designer) == before


def test_resizing_carries_the_border_and_keeps_what_a_level_needs(designer, room):
    designer.open(room).fill("Width", "9", then="tab")
    designer.type("7")
    assert designer.rows[4:] == ["#....E..#", "#.......#", "#########"]
    designer.fill("Width", "6")
    assert designer.rows[4] == "#...E#"
    assert designer.level["spawns"]["spider"] == [[4, 3]]
    designer.click("right and bottom")
    designer.fill("Width", "8")
    assert designer.rows[1] == "#..S...#"
    assert designer.level["spawns"]["spider"] == [[6, 3]]
    assert levels.from_document(designer.level).guns["goo"] == (4, 1)


@pytest.mark.parametrize(
    ("tab", "label", "typed", "complaint"),
    [
        ("Level", "Width", "65", "from 3 to 64"),
        ("Level", "Time limit", "0", "above 0"),
        ("Level", "Time limit", "nan", "is no number"),
        ("Level", "Name", "  ", "needs a name"),
        ("Robots", "Spider", "2.5", "from 0 to 2"),
        ("Rules", "hearts", "1.5", "a whole number from 1 to 9"),
    ],
)
def test_a_bad_value_is_refused_with_its_reason(designer, room, tab, label, typed, complaint):
    before = deepcopy(designer.open(room).level)
    designer.click(tab)
    designer.fill(label, typed)
    assert complaint in designer.words
    designer.press("escape")
    assert designer.level == before


def test_typing_gives_no_commands_and_a_click_elsewhere_enters_it(designer, room):
    designer.open(room).fill("Name", "[b]Süd 1", then="1")
    designer.press("backspace", "p")
    designer.drag((3, 2))
    assert designer.level["name"] == "[b]Süd"
    assert designer.rows[2] == "#..#..#"


def test_tables_are_added_renamed_filled_and_removed(designer, room):
    designer.open(room).click("Robots")
    designer.click("Add a table")
    designer.fill("Name", "Gentle")
    designer.fill("Spider", "0.25", column=1, then="tab")
    designer.press("down", "return")
    assert counts(designer)["gentle"] == [1, 0.25, 0.5, 2]
    assert designer.critic.asked[-1].difficulty == "gentle"
    designer.fill("Name", "hard")
    assert "already" in designer.words
    designer.press("escape")
    designer.click("Remove table")
    designer.click("Remove table")
    assert [*counts(designer)] == ["classic", "hard"]


def test_a_rule_is_found_overridden_and_reset(designer, room):
    designer.open(room).click("Rules")
    assert "flame speed" not in designer.words
    designer.press("tab", "tab")
    designer.type("Speed flame")
    designer.fill("flame speed", "60")
    assert designer.level["rules"] == {"flame_speed": 60}
    designer.click("Reset")
    assert designer.level["rules"] == {}


def test_a_long_form_scrolls_by_the_wheel_and_follows_the_tab_key(designer, room):
    designer.open(room).click("Rules")
    designer.wheel(designer.place_of("hearts"), -100)
    assert "exit light radius" in designer.words
    designer.press("tab", "tab", "tab")
    assert "player speed" in designer.words


def test_the_largest_map_is_zoomed_about_the_pointer_and_panned(designer):
    designer.open().fill("Width", "64", then="tab")
    designer.type("64")
    canvas, pixel = designer.screen.editor.canvas, designer.pixel_of((50, 40))
    fitted = canvas.tile
    designer.wheel(pixel, 10)
    assert canvas.tile > 5 * fitted
    assert canvas.cell_at(pixel) == (50, 40)
    designer.drag((50, 40), (48, 39), button=pygame.BUTTON_MIDDLE)
    designer.drag_pixels(pixel)
    assert designer.rows[41][51:54] == ".#."
    designer.press(*["left"] * 80, "0")
    assert canvas.tile == fitted
    assert canvas.area.contains(canvas.rect_of((63, 63)))


@pytest.mark.parametrize("size", [(480, 400), (1920, 1080), (613, 1001)])
def test_it_works_at_any_size(designer, room, size):
    designer.open(room).shell.window.native.size = size
    designer.click("Erase")
    designer.drag((0, 2))
    designer.fill("Height", "7")
    assert (designer.rows[2], len(designer.rows)) == ("......#", 7)
    designer.press("f1")
    assert "Ctrl+Shift+S Save as" in designer.words
    assert "Fit the map" in designer.words


def test_the_level_is_played_and_the_editor_is_as_it_was(designer, room):
    designer.open(room).drag((3, 2))
    designer.press("f5", "escape")
    assert "Paused" in designer.words
    designer.click("Back to the Editor")
    assert designer.rows[2] == "#..#..#"
    designer.press("ctrl+z")
    assert designer.rows[2] == "#.....#"
    designer.drag((4, 3))
    designer.press("f5")
    assert "mend the problems" in designer.words
