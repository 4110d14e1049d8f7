"""Playing a dwelling with the mouse, the keys and a gamepad, and what is drawn of it."""

import sys
from dataclasses import replace

import numpy as np
import pygame
import pytest

from support import tiled_maps as tiled
from support.pads import Pad
from tabula_rasa import levels, render, sim
from tabula_rasa.render.guild import belongings, stage
from tabula_rasa.render.guild.routes import Floor, Route, cell_of
from tabula_rasa.render.reel import Reel
from tabula_rasa.render.team import Team
from tabula_rasa.sim.events import NO_EVENTS
from tabula_rasa.sim.guild import Action, Event, Mode, Outcome, items
from tabula_rasa.sim.guild.tables import ROSTER

PAINTER = render.painters["guild"]
LEFT, RIGHT = pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT
VARIANTS = {"e": "standard", "E": "elite", "B": "boss"}
BAG = {"Goblin Ear": 8, "Prize Goblin Ear": 1, "Steel Sword": 1, "Iron Helm": 1}
FAR = """
    ##########################
    #.......####...........#B#
    #.H..............#...e.D.#
    #.......####...........#X#
    ##########################
"""
DUEL = """
    ###########
    #.......#B#
    #...H.e.D.#
    #.......#X#
    ###########
"""
MAZE = """
    ##############
    #H#...#...#B##
    #.#.#.#.#.#.X#
    #...#...#..D.#
    ##############
"""


def den(picture, kind="goblin", room=None):
    grid = np.array([[*row] for row in picture.split()])

    def cells(letter):
        return np.argwhere(grid == letter)[:, ::-1].tolist()

    def boxes(letter):
        return [tiled.box(32 * x, 32 * y) for x, y in cells(letter)]

    layers = {
        "collusion": boxes("#"),
        "boss_door": boxes("D"),
        "exits": boxes("X"),
        "hero_start": [tiled.point(*cells("H")[0])],
        "room_triggers": [tiled.box(*(32 * n for n in room or (0, 0, *grid.shape[::-1])))],
        "enemy_spawns": [
            tiled.enemy(*cell, kind, variant)
            for letter, variant in VARIANTS.items()
            for cell in cells(letter)
        ],
    }
    floors = [
        tiled.tile_layer(name, 0 * (grid == "#")) for name in ("background", "floor", "edges")
    ]
    objects = [tiled.object_layer(*own) for own in layers.items()]
    document = tiled.tiled_map(floors + objects, *grid.shape[::-1], tilesets=[], game="guild")
    return levels.from_document(document)


ROOM = den(FAR)


@pytest.fixture
def play(viewer, monkeypatch):
    """Begins a game in a small window, with what the hero carries."""
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    new_match = Team.new_match

    def begin(level, **carried):
        def with_things(team, level, setup, seed):
            return new_match(team, level, replace(setup, carried=carried), seed)

        monkeypatch.setattr(Team, "new_match", with_things)
        viewer.play([level])
        viewer.resize((640, 480))
        viewer.wait(1 / 30)
        return viewer

    return begin


@pytest.fixture
def said(monkeypatch):
    """The words that are drawn over the dwelling."""
    words, label = [], stage.Stage.label
    monkeypatch.setattr(stage.Stage, "label", lambda *own: (words.append(own[1]), label(*own)))
    return words


def scene(viewer):
    return viewer.match.scene()


def hero(viewer):
    return scene(viewer)["hero_place"] / 30


def bag(viewer):
    return items.named(scene(viewer)["bag"])


def mouse(viewer, button, cell, kinds=(pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)):
    size = viewer.shell.window.canvas.size
    scale = stage.scale_for(size, render.View(follows=True))
    pixel = np.divide(size, 2) + (np.multiply(cell, 32) + 16 - hero(viewer)) * scale
    for kind in kinds:
        viewer.post(kind, pos=tuple(pixel), button=button)
    viewer.wait(0)


def click_slot(viewer, slot, button, times):
    corner = viewer.place_of("Close") - pygame.Vector2(618, 35) * 480 / 520
    pixel = corner + pygame.Vector2(54 + 64 * (slot % 6), 90 + 64 * (slot // 6)) * 480 / 520
    for clicks in range(1, times + 1):
        viewer.post(pygame.MOUSEBUTTONDOWN, pos=tuple(pixel), button=button, clicks=clicks)
        viewer.post(pygame.MOUSEBUTTONUP, pos=tuple(pixel), button=button)
        viewer.wait(0.1)


def push_right_stick(pad, x):
    pad._sdl.SDL_JoystickSetVirtualAxis(pad._device, pygame.CONTROLLER_AXIS_RIGHTX, x * 32767)


def slot_of(viewer, name):
    return scene(viewer)["bag_slots"].tolist().index(items.code_of(name))


def wears(viewer, name):
    return items.code_of(name) in scene(viewer)["worn"]


def picture(moment, size=(320, 320), caption=None, **view):
    painter, canvas = PAINTER(), pygame.Surface(size, depth=32)
    painter.view = render.View(**{"follows": True} | view)
    painter.see(moment, NO_EVENTS)
    painter.paint(canvas, caption)
    return pygame.surfarray.array3d(canvas).astype(int)


def test_a_right_click_walks_round_the_corners_of_a_maze_and_stops(play):
    game = play(den(MAZE))
    mouse(game, RIGHT, (7, 2))
    game.wait(3)
    assert hero(game) == pytest.approx((7 * 32 + 16, 2 * 32 + 16), abs=5)


def test_a_right_click_on_a_wall_goes_as_near_as_it_can_and_a_key_calls_it_off(play):
    game = play(ROOM)
    mouse(game, RIGHT, (6, -2))
    game.wait(1.5)
    assert (hero(game) // 32).tolist() == [6, 1]
    mouse(game, RIGHT, (1, 1))
    game.tap("s")
    game.wait(1)
    assert hero(game)[0] // 32 == 6


def test_a_route_snags_on_no_corner_of_a_shipped_dwelling():
    level = levels.load("guild/minotaur-maze")
    maps, start = sim.maps.Maps([level.walls], 960), pygame.Vector2(level.start)
    floor = Floor(level.walls, cell_of(start))
    for spawn, speed in zip(level.spawns[::6], (150, 173, 200, 131), strict=False):
        goal, place = cell_of(pygame.Vector2(spawn.place)), np.array([[*start]], np.int32).T * 30
        route, ticks = Route(floor, [goal]), 0
        while cell_of(here := pygame.Vector2(place[:, 0].tolist()) / 30) != goal:
            move = sim.geometry.move_of(np.array(route.steer(here))[:, None])
            step = sim.geometry.velocity_of(move, speed)
            place, ticks = maps.slide(maps.origins, place, step, np.int32(330)), ticks + 1
            assert ticks < 3000


def test_both_buttons_held_walk_and_attack_until_a_pause_lets_go(play):
    game = play(ROOM)
    for button in (RIGHT, LEFT):
        mouse(game, button, (4, 2), [pygame.MOUSEBUTTONDOWN])
    game.wait(1.1)
    assert hero(game)[0] > 5 * 32
    assert game.match.state.hero.ready_at > game.tick
    game.tap("escape", "escape")
    game.wait(1.5)
    assert game.match.state.hero.ready_at < game.tick


def test_a_left_click_strikes_once_towards_the_cursor(play):
    game = play(den(DUEL, "golem"))
    full = scene(game)["enemy_health"][0]
    mouse(game, LEFT, (1, 2))
    game.wait(0.6)
    assert scene(game)["enemy_health"][0] == full
    mouse(game, LEFT, (7, 2))
    game.wait(0.3)
    wounded = scene(game)["enemy_health"][0]
    game.wait(1)
    assert scene(game)["enemy_health"][0] == wounded < full


def test_the_keys_clear_the_rooms_slay_the_boss_and_leave(play):
    game = play(den(DUEL), gear=items.kit(5))
    assert "Clear the rooms" in game.words
    game.hold("space")
    game.wait(1)
    assert "Slay the boss" in game.words
    mouse(game, RIGHT, (8, 2))
    game.wait(1.5)
    assert "Grik the Hoarder" in game.words
    game.wait(8)
    assert "Take the exit" in game.words
    mouse(game, RIGHT, (9, 3))
    game.wait(1.5)
    assert scene(game)["outcome"] == Outcome.WON


@pytest.mark.parametrize("by", ["key", "button"])
def test_a_retreat_outlasts_a_key_that_was_already_held(play, by):
    game = play(ROOM)
    game.hold("d")
    game.wait(0.1)
    game.tap("r") if by == "key" else game.click("Retreat")
    game.wait(3.2)
    assert scene(game)["outcome"] == Outcome.RETREATED


def test_the_game_stands_still_while_the_bag_is_open(play):
    game = play(ROOM, bag=BAG)
    game.click("Bag 7/24")
    tick = game.tick
    game.wait(1)
    assert game.tick == tick
    assert {"Bag: 7 of 24 slots", "Goblin Ear"} <= set(game.words)
    game.tap("escape")
    game.wait(0.1)
    assert game.tick > tick


def test_three_left_clicks_equip_and_fewer_or_slower_ones_do_not(play):
    game = play(ROOM, bag=BAG)
    game.tap("i")
    slot = slot_of(game, "Steel Sword")
    click_slot(game, slot, LEFT, 2)
    assert {"You wear: Iron Sword", "+4"} <= set(game.words)
    game.wait(1)
    tick = game.tick
    click_slot(game, slot, LEFT, 2)
    assert not wears(game, "Steel Sword")
    click_slot(game, slot, LEFT, 1)
    assert wears(game, "Steel Sword")
    assert game.tick == tick + 1


def test_three_right_clicks_drop_even_straight_after_another_deed(play):
    game = play(ROOM, bag=BAG)
    game.tap("tab")
    for name in ("Prize Goblin Ear", "Iron Helm"):
        click_slot(game, slot_of(game, name), RIGHT, 3)
    game.wait(0.5)
    assert bag(game) == {"Goblin Ear": 8, "Steel Sword": 1}


def test_the_keys_cross_a_wide_trophy_in_one_step_and_cannot_wear_it(play):
    game = play(ROOM, bag=BAG)
    game.tap("tab", "d", "d", "space", "space", "space")
    assert "A trophy cannot be worn. Sell it at the guild." in " ".join(game.words)
    game.tap("d", "q", "q", "q")
    game.wait(0.1)
    assert bag(game).keys() == BAG.keys() - {"Steel Sword"}


@pytest.mark.skipif(sys.platform != "linux", reason="reaches SDL through pygame's file")
def test_a_gamepad_equips_aims_and_retreats(play):
    game = play(ROOM, bag={"Steel Sword": 1})
    pad = Pad(game)
    pad.tap("y", "a", "a", "a", "b")
    game.wait(0.1)
    assert wears(game, "Steel Sword")
    push_right_stick(pad, -1)
    game.wait(0.1)
    assert (scene(game)["hero_facing"], bool(scene(game)["hero_strikes_in"])) == (13, True)
    push_right_stick(pad, 0)
    pad.tap("leftshoulder")
    game.wait(3.2)
    assert scene(game)["outcome"] == Outcome.RETREATED


def test_standing_on_what_does_not_fit_says_that_the_bag_is_full(said):
    for room, is_said in ((0, True), (1, False)):
        carried = {"bag": {"Iron Helm": 24 - room}, "lost": {"Goblin Ear": 2}}
        said.clear()
        picture(sim.Match([ROOM], [sim.Setup(carried=carried)], [0]).scene())
        assert ("Bag full" in said, "Your lost trophies" in said) == (is_said, True)


def test_stacks_lie_in_the_slots_that_the_rules_give_them():
    counts = items.counts_of(BAG)
    laid = [stack.item for stack in belongings.stacks_of(counts[:, 0]) for _ in stack.slots]
    assert laid == np.trim_zeros(items.slot_items(counts)[:, 0]).tolist()


def test_a_warning_covers_what_will_be_hit_and_fills_as_time_runs():
    match = sim.Match([den(DUEL, "gorgon")], [sim.Setup()], [0])
    while (moment := match.scene())["ability_radius"][0] < 200 * 30:
        match.advance()
    calm = moment | {"enemy_mode": np.array([Mode.RESTING, Mode.SEALED])}
    late = moment | {"enemy_busy_for": np.array([1, 0])}
    plain, early, full = (picture(own, (640, 480)) for own in (calm, moment, late))
    behind_hero, beside_it = (320 - 50, 240 + 15), (320, 240 + 100)
    assert plain[behind_hero][1] < early[behind_hero][1] < full[behind_hero][1]
    assert (plain[beside_it] == full[beside_it]).all()


def test_the_map_of_a_resumed_game_shows_the_way_that_was_come():
    level = den(f"{'#' * 64} #H{'.' * 57}eDBX# {'#' * 64}", room=(60, 0, 4, 3))
    moment = sim.Match([level], [sim.Setup()], [0]).scene()
    moment |= {"hero_place": moment["enemy_place"][:, 0], "rooms_entered": np.array([1])}
    corridor = picture(moment, (860, 860), render.Caption())[705:820, 90]
    assert (corridor > 90).all()


def test_a_pointer_leads_to_the_last_enemy():
    moment = sim.Match([ROOM], [sim.Setup()], [0]).scene()
    changed = picture(moment) != picture(moment | {"left": np.array(20)})
    assert changed.any(axis=2).nonzero()[0].min() > 160


@pytest.mark.parametrize("kind", [kind.id for kind in ROSTER])
def test_every_boss_can_be_drawn_and_heard(kind):
    match = sim.Match([den(DUEL.replace("e", "."), kind)], [sim.Setup(rules={"health": 9000})], [0])
    painter, canvas, heard = PAINTER(), pygame.Surface((200, 160), depth=32), set()
    for _ in range(20):
        events = match.advance(np.array([[3 + 9 * 5]], np.int16), 6)
        painter.see(match.scene(), events)
        painter.paint(canvas, None)
        heard |= {cue.sound for cue in painter.cues()}
    assert {"melee", "door_opened"} <= heard <= PAINTER.sounds.keys()


def test_a_sound_comes_from_its_side():
    match, painter = sim.Match([den(DUEL)], [sim.Setup()], [0]), PAINTER()
    events = match.advance(np.array([[9 * 5]], np.int16), 10)
    painter.see(match.scene(), events)
    assert Event.HIT in events.kind
    assert next(cue.pan for cue in painter.cues() if cue.sound == "hit") > 0


def test_every_sound_is_audible_and_does_not_clip():
    assert all(0.01 < np.abs(recipe()).max() < 1 for recipe in PAINTER.sounds.values())


@pytest.mark.parametrize("size", [(1, 1), (64, 64), (900, 90), (90, 700)])
def test_any_canvas_is_filled(size):
    moment = sim.Match([ROOM], [sim.Setup()], [0]).scene()
    assert picture(moment, size, render.Caption()).any()


def test_lights_brightness_and_each_overlay_change_the_picture():
    moment = sim.Match([den(DUEL)], [sim.Setup()], [0]).scene()
    dark = picture(moment)
    assert dark.sum() < picture(moment, brightness=0.5).sum() < picture(moment, is_lit=True).sum()
    assert all((picture(moment, overlays={name}) != dark).any() for name in PAINTER.overlays)


def test_a_replay_looks_the_same_however_a_moment_is_reached(tmp_path):
    match = sim.Match([den(DUEL)], [sim.Setup()], [0])
    match.record(0, tmp_path / "duel.replay")
    match.advance(np.array([[9 * 5]], np.int16), 30)
    match.advance(np.array([[Action.RETREAT]], np.int16), 5)
    match.stop_recording()
    canvases = []
    for times in ([1.1], np.linspace(0, 1.1, 34)):
        reel, canvas = Reel(sim.Replay(tmp_path / "duel.replay")), pygame.Surface((320, 320))
        for seconds in times:
            reel.paint(canvas, seconds)
        canvases.append(pygame.image.tobytes(canvas, "RGB"))
    assert canvases[0] == canvases[1]


def test_a_moment_as_text_and_as_pixels():
    moment = sim.Match([den(DUEL)], [sim.Setup()], [0]).scene()
    rows = PAINTER.as_text(moment).splitlines()
    assert rows[:5] == DUEL.replace("H", "@").split()
    assert rows[5].endswith("Kills 0/2  Clear the rooms")
    pixels = render.SeatCamera("guild", 84).frames(moment, [0])[0]
    assert pixels[42, 42].tolist() == [255, 255, 255]
    assert pixels[42, 50, 0] > 2 * pixels[42, 50, 1]
