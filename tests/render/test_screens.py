"""The menus, and which screen leads to which."""

from dataclasses import replace

import pygame
import pytest

from support import thin_ice
from support.rooms import SHORT, TWO_SHORT
from support.scenario import Scenario, level_from
from tabula_rasa import levels, render
from tabula_rasa.render import text
from tabula_rasa.render.colours import INK
from tabula_rasa.sim import UserError
from tabula_rasa.sim.stealth import Item

SHIPPED = [levels.load(name) for name in levels.shipped("stealth")]
AMBUSH = level_from(
    "######\n#S..E#\n#gmws#\n######", extra="[difficulty.classic]\nspider = [1, 1, 1, 1]"
)


def test_the_main_menu_shows_the_title_the_level_and_a_start_button(viewer, level):
    viewer.play([level], start=None)
    title = render.painters[level.game].title
    assert {title, f"1. {level.name}", "Start", "How to Play", "Quit"} <= set(viewer.words)
    assert not viewer.matches
    viewer.tap("return")
    assert viewer.match.levels == (level,)


def test_the_keyboard_selects_the_level_the_players_and_who_sits_where(viewer):
    viewer.play(SHIPPED, start=None, bot_choices=["random"])
    viewer.tap("up", "up", "right", "right")  # three players
    viewer.tap("up", "left", "up", "left")  # the last difficulty, and the last level
    viewer.tap("down", "down", "down", "down", "right")  # a person in the second seat
    viewer.tap("down", "down", "return")
    assert viewer.match.levels == (SHIPPED[-1],)
    assert viewer.match.snapshot().setups[0].difficulty == "hard"
    assert viewer.match.controllers() == ["human", "human", "random"]


def test_a_held_arrow_repeats_until_it_is_let_go(viewer):
    viewer.play(SHIPPED, start=None)
    viewer.click("1. Awakening")
    viewer.hold("right")
    for seconds in (0, 0.3, 0.2, 0.1):
        viewer.wait(seconds)
    viewer.release("right")
    viewer.wait(0)
    viewer.wait(1)
    assert "5. Blackout" in viewer.words


def test_tab_visits_every_control_and_the_arrows_go_by_rows(viewer):
    viewer.play(SHIPPED, start=None)
    viewer.tap("tab", "return")
    assert "Keep the baby calm" in viewer.words
    viewer.tap("escape", "down", "left", "return")  # from Quit, below How to Play
    assert "Brightness" in viewer.words


def test_the_menu_names_a_campaign(viewer):
    viewer.play(SHIPPED[:2], start=None, title="Night Shift")
    assert "Night Shift" in viewer.words


@pytest.mark.parametrize("size", [(480, 400), (1111, 777)])
def test_the_mouse_works_the_menu_at_any_size(viewer, size):
    viewer.play(SHIPPED, start=None, bot_choices=["random"])
    viewer.resize(size)
    for words in ("1. Awakening", "1", "Person: WASD", "Start"):
        viewer.click(words)
    assert viewer.match.levels == (SHIPPED[1],)
    assert viewer.match.controllers() == ["random", "random"]


def test_the_difficulty_is_offered_only_where_a_level_has_several(viewer):
    tables = {**AMBUSH.difficulty, "empty": {}}
    viewer.play([SHORT, replace(AMBUSH, difficulty=tables)], start=None)
    assert "Difficulty" not in viewer.words
    for words in ("1. Picture", "classic", "Start"):
        viewer.click(words)
    assert len(viewer.match.scene()["robot_kind"]) == 0


def test_how_to_play_opens_and_leads_back(viewer):
    viewer.play(SHIPPED, start=None)
    viewer.click("How to Play")
    assert "Keep the baby calm" in viewer.words
    viewer.tap("escape")
    assert "Start" in viewer.words


def test_the_menu_plays_a_level_as_the_editor_left_it(viewer):
    def edit(shell, position, back):
        if position:
            raise UserError("the file is gone")
        back(replace(SHORT, name="Mended"))

    viewer.play(TWO_SHORT, start=None, open_editor=edit)
    viewer.click("Editor")
    assert "1. Mended" in viewer.words
    viewer.click("1. Mended")
    viewer.click("Editor")
    assert "the file is gone" in viewer.words


def test_a_double_click_does_not_go_through_to_the_next_screen(viewer):
    viewer.play(SHIPPED, start=None)
    quit_button = viewer.place_of("Quit")
    for clicks, place in enumerate((viewer.place_of("1. Awakening"),) * 2, start=1):
        viewer.post(pygame.MOUSEBUTTONDOWN, pos=place, button=1, clicks=clicks)
    assert "3. Trial by Fire" in viewer.words
    viewer.click("Settings")
    viewer.click("Back")
    viewer.post(pygame.MOUSEBUTTONDOWN, pos=quit_button, button=1, clicks=2)
    assert "Start" in viewer.words


def test_quit_closes_the_window(viewer, level):
    viewer.play([level], start=None)
    viewer.click("Quit")
    assert not pygame.display.get_init()


@pytest.mark.parametrize("start", range(len(SHIPPED)))
def test_every_level_loads_and_plays(viewer, start):
    viewer.play(SHIPPED, start=start, seats=[None, "random"])
    viewer.wait(0.1)
    assert viewer.tick == 3
    assert {SHIPPED[start].name, "WASD", "random"} <= set(viewer.words)


@pytest.mark.parametrize("key", ["escape", "return"])
def test_escape_pauses_and_the_game_can_be_resumed(viewer, level, key):
    viewer.play([level], seats=["random"])
    viewer.tap("escape")
    viewer.wait(1)
    assert viewer.words == ["Paused", "Resume", "Restart Level", "Settings", "Main Menu"]
    assert viewer.tick == 0
    viewer.tap(key)
    viewer.wait(0.5)
    assert viewer.tick > 0


def test_the_pause_menu_restarts_the_level(viewer, level):
    viewer.play([level], seats=["random"])
    viewer.wait(0.5)
    viewer.tap("escape", "down", "return")
    assert (len(viewer.matches), viewer.tick) == (2, 0)
    assert "Paused" not in viewer.words


def test_the_pause_menu_returns_to_the_main_menu(viewer, level):
    viewer.play([level])
    viewer.tap("escape")
    viewer.click("Main Menu")
    assert "Start" in viewer.words


@pytest.mark.parametrize(("seed", "distinct"), [(None, 2), (7, 1)])
def test_each_game_draws_a_seed_unless_one_is_given(viewer, seed, distinct):
    viewer.play([SHORT], seed=seed)
    viewer.tap("escape", "down", "return")
    assert len({int(match.state.seed[0]) for match in viewer.matches}) == distinct


@pytest.mark.parametrize(
    ("baby_place", "reason"),
    [(None, "Baby holder down!"), ((10, 0), "Baby was found!"), ((288, 0), "Everybody is down!")],
)
def test_game_over_gives_the_reason_and_offers_a_retry(viewer, baby_place, reason):
    viewer.play([AMBUSH])
    game = Scenario(viewer.match)
    game.put_robot(0, (10, 0))
    game.set_hearts(0, 3 if reason == "Baby was found!" else 1)
    if baby_place:
        game.give(0, Item.GOO)
        game.lay(Item.BABY, baby_place)
    viewer.wait(0.2)
    assert "Game Over" not in viewer.words  # the end is left in view for a moment
    viewer.wait(1)
    assert {"Game Over", reason, "Retry", "Main Menu"} <= set(viewer.words)
    viewer.tap("return")
    assert (len(viewer.matches), viewer.tick) == (2, 0)


def test_a_game_without_words_of_its_own_names_its_loss(viewer):
    viewer.play([thin_ice.Pond("Strip", 2, 5)], seats=["random"], seed=0)
    viewer.match.state.ice[2:4] = False
    viewer.wait(5)
    assert "Stranded!" in viewer.words


def test_level_complete_leads_to_the_next_level_and_the_last_to_victory(viewer):
    viewer.play(TWO_SHORT)
    viewer.win()
    assert viewer.words == ["Level Complete!", "First", "Time 0:00.4", "Next Level", "Main Menu"]
    viewer.click("Next Level")
    assert viewer.match.levels == (TWO_SHORT[1],)
    viewer.win()
    assert "Victory!" in viewer.words
    viewer.tap("return")
    assert "Start" in viewer.words


def test_people_have_no_time_limit(viewer):
    viewer.play([replace(SHORT, time_limit=0.1)])
    viewer.wait(0.5)
    assert viewer.tick == 15


def test_an_idle_screen_is_not_drawn_again(viewer, level):
    viewer.play([level])
    viewer.tap("escape")
    viewer.shell.window.canvas.fill("black")
    viewer.wait(1)
    assert not any(viewer.picture)


@pytest.mark.parametrize(
    "name", ["W" * 80, "a\0b\nc", "名前 🙂", "\u0301", "\ud800", ""], ids=ascii
)
def test_any_name_stays_on_one_line_within_its_space(name):
    image = text.line(name, 28, INK, 200)
    assert image.width <= 200
    assert image.height <= 28


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ({"seats": [None, "randon"]}, "unknown bot 'randon'"),
        ({"seats": [""]}, "unknown bot ''"),
        ({"bot_choices": ["nobody"]}, "unknown bot 'nobody'"),
        ({"difficulty": "brutal"}, "unknown difficulty 'brutal'"),
        ({"seats": [None] * 5}, "1 to 4 players, not 5"),
        ({"start": 6}, "from 0 to 5, not 6"),
        ({"keys": render.DEFAULT_KEYS[:1]}, "keys for 4 seats"),
        ({"levels": []}, "one game, not of none"),
        ({"levels": [SHORT, thin_ice.PONDS[0]]}, "one game, not of stealth, thin_ice"),
    ],
)
def test_bad_arguments_are_refused_before_a_window_opens(monkeypatch, arguments, complaint):
    monkeypatch.delattr(pygame, "Window")
    with pytest.raises(UserError, match=complaint):
        render.play(**{"levels": SHIPPED, **arguments})
