"""Escape It's builder: the palette, the forms, links and missions."""

import json
from pathlib import Path

import pygame
import pytest

from tabula_rasa import levels
from tabula_rasa.render.editor import kits

PRISON = {
    "name": "Block",
    "themeId": "prison",
    "legend": {
        ".": "floor",
        "S": "bunk",
        "E": "gate",
        "F": {"type": "inmate", "config": {"name": "Al"}},
        "c": {"type": "camera", "config": {"direction": "left", "range": 2}},
        "p": {"type": "control_panel", "config": {"controlsCamera": {"x": 4, "y": 2}}},
    },
    "grid": ["S.....", ".p....", "....c.", "F....E"],
}


@pytest.fixture
def builder(designer):
    Path("block.json").write_text(json.dumps(PRISON))
    return designer.open_room("block.json")


def cell(builder, x, y):
    return builder.level["grid"][y][x]


def link_of(builder, x, y):
    target = cell(builder, x, y)["config"].get("controlsCamera")
    return target and (target["x"], target["y"])


def use(builder, name, *cells):
    hand = builder.screen.editor.hand
    hand.take(next(tool for tool in hand.tools if tool.name == name))
    builder.drag(*cells)


@pytest.mark.parametrize("theme", kits["escape"]().themes())
def test_a_new_room_of_any_theme_is_sound_and_each_tool_places_its_own_thing(designer, theme):
    editor = designer.open_room(theme=theme).screen.editor
    assert (editor.work.size, editor.work.problems) == ((20, 15), ())
    assert "(locked)" in designer.words
    found, tools = editor.work.level.theme, editor.hand.tools[1:-1]
    for number, tool in enumerate(tools):
        editor.hand.take(tool)
        designer.drag((number % 20, 3 + number // 20))
    placed = {cell(designer, number % 20, 3 + number // 20)["type"] for number in range(len(tools))}
    assert len(placed) == len(found.tiles) + len(found.item_names) - 1
    assert not editor.work.problems


def test_a_brush_goes_round_the_start_which_only_moves_or_is_erased(builder):
    use(builder, "Wall", (0, 0), (2, 0))
    assert [cell(builder, x, 0)["type"] for x in range(3)] == ["bunk", "wall", "wall"]
    use(builder, "Bunk", (3, 0))
    assert [cell(builder, x, 0)["type"] for x in (0, 3)] == ["floor", "bunk"]
    builder.drag((5, 3))
    assert "The exit is there" in builder.words
    builder.drag((3, 0), button=pygame.BUTTON_RIGHT)
    assert "has no start" in builder.words
    builder.press("ctrl+z")
    assert "problem" not in builder.words


def test_a_tiles_form_is_made_from_its_fields(builder):
    builder.drag((4, 2))
    builder.click("left")
    builder.click("Yes")
    builder.fill("Range", "4")
    assert cell(builder, 4, 2)["config"] == {"direction": "up", "range": 4, "active": False}
    builder.fill("Range", "11")
    assert "from 1 to 10" in builder.words
    builder.press("escape")
    builder.drag((0, 3))
    builder.fill("Name", "Bo")
    assert cell(builder, 0, 3)["config"] == {"name": "Bo"}
    builder.press("ctrl+z", "ctrl+z")
    assert cell(builder, 4, 2)["config"]["range"] == 2


def test_a_link_is_made_by_a_click_on_a_fitting_tile_and_is_drawn(builder):
    use(builder, "Camera", (5, 0))
    use(builder, "Control panel", (1, 0))
    between = builder.pixel_of((3, 0))
    plain = builder.shell.window.canvas.get_at(between)
    builder.click("Link")
    builder.drag((2, 0))
    assert "That is no camera" in builder.words
    assert cell(builder, 2, 0)["type"] == "floor"
    builder.drag((5, 0))
    assert link_of(builder, 1, 0) == (5, 0)
    assert builder.shell.window.canvas.get_at(between) != plain
    builder.click("Link")
    builder.press("escape")
    assert "Esc cancels" not in builder.words
    builder.click("Unlink")
    assert link_of(builder, 1, 0) is None


def test_a_link_follows_both_its_ends_and_clears_when_its_target_goes(builder):
    builder.drag((4, 2), (5, 1))
    builder.drag((1, 1), (2, 2))
    assert link_of(builder, 2, 2) == (5, 1)
    assert cell(builder, 5, 1)["config"]["range"] == 2
    builder.click("Room")
    builder.click("right and bottom")
    builder.fill("Width", "8")
    assert link_of(builder, 4, 2) == (7, 1)
    use(builder, "Wall", (7, 1))
    assert link_of(builder, 4, 2) is None
    assert not builder.screen.editor.work.problems


def test_shrinking_moves_the_exit_in_and_clears_links_that_are_cut(builder):
    builder.fill("Width", "4")
    assert (cell(builder, 3, 3)["type"], link_of(builder, 1, 1)) == ("gate", None)
    builder.fill("Width", "1")
    builder.fill("Height", "1")
    assert "no room for the start and the exit" in builder.words
    builder.press("escape")
    builder.fill("Height", "100")
    builder.fill("Width", "100")
    assert builder.screen.editor.work.level.tiles.shape == (100, 100)


def test_a_cameras_line_of_sight_shows_until_it_is_off(builder):
    assert builder.colour_at((2, 2)) != builder.colour_at((3, 0))
    builder.drag((4, 2))
    builder.click("Yes")
    assert builder.colour_at((2, 2)) == builder.colour_at((3, 0))


def test_missions_are_added_aimed_reordered_and_removed(builder):
    use(builder, "Spoon", (2, 0))
    builder.click("Missions")
    builder.click("Add a mission")
    assert builder.level["missions"][0] == {"type": "collect", "targetId": "spoon"}
    builder.click("Add a mission")
    builder.click("Pick on the map")
    builder.drag((2, 0))
    assert "That is no inmate" in builder.words
    builder.drag((0, 3))
    assert "2. Rescue Al" in builder.words
    builder.fill("Describe", "Free Al")
    builder.click("Earlier")
    builder.click("No")
    rescue = {"type": "rescue", "targetId": "0,3", "description": "Free Al"}
    assert (builder.level["missions"][0], builder.level["fixedOrder"]) == (rescue, True)
    use(builder, "Select", (0, 3), (1, 3))
    assert builder.level["missions"][0]["targetId"] == "1,3"
    builder.click("Missions")
    builder.click("Remove")
    assert [mission["type"] for mission in builder.level["missions"]] == ["collect", "escape"]


def test_a_new_mission_asks_for_nothing_that_the_room_lacks(builder):
    builder.click("Missions")
    builder.click("Add a mission")
    builder.click("Add a mission")
    assert [own["type"] for own in builder.level["missions"]] == ["rescue", "reach", "escape"]
    builder.click("Reach")
    assert builder.level["missions"][1]["type"] == "collect"


def test_a_tile_that_is_selected_again_shows_its_properties_again(builder):
    builder.drag((4, 2))
    builder.click("Missions")
    builder.drag((3, 0))
    builder.drag((4, 2))
    assert "Camera at 4,2" in builder.words


def test_a_menus_square_window_is_wider_while_the_editor_has_it(designer):
    window = designer.open_room().shell.window.native
    width, height = window.size
    designer.open(game="escape", critic=designer.critic, back=lambda: None)
    assert window.size[0] > width
    designer.click("Menu")
    assert window.size == (width, height)


def test_a_place_to_reach_can_be_dragged_and_stays_on_a_shrinking_grid(designer):
    missions = [{"type": "reach", "targetId": "3,0"}]
    Path("block.json").write_text(json.dumps(PRISON | {"missions": missions}))
    designer.open_room("block.json").drag((3, 0), (5, 1))
    designer.fill("Width", "5")
    assert designer.level["missions"] == [{"type": "reach", "targetId": "4,1"}]
    designer.click("Missions")
    designer.click("Add the escape")
    assert "2. Escape by the main gate" in designer.words


def test_the_rooms_numbers_are_saved_and_bad_ones_refused(builder):
    for label, words in ("Lives", "5"), ("Capacity", "2"), ("Sight", "3"), ("Lives", "0"):
        builder.fill(label, words)
    assert "lives must be a whole number from 1 to 10" in builder.words
    builder.press("escape", "ctrl+s")
    saved = levels.load("block.json")
    assert (saved.lives, saved.capacity, saved.sight) == (5, 2, 3)
