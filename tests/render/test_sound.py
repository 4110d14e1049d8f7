"""The stealth game's sounds: their samples, and when and from where they are cued."""

import numpy as np
import pytest

from support.scenario import flame, open_floor, scenario, shock, spider
from tabula_rasa import render
from tabula_rasa.render import synth
from tabula_rasa.render.speaker import MENU_SOUNDS
from tabula_rasa.render.stealth.sounds import SOUNDS
from tabula_rasa.sim import Move
from tabula_rasa.sim.events import NO_EVENTS
from tabula_rasa.sim.stealth import Event, Item

EVERY_SOUND = {**SOUNDS, **MENU_SOUNDS}


def listen(game, *moves, seconds, people=()):
    """The cues of each tick while the first seats hold their moves, in one list."""
    painter, cues = render.painters["stealth"](), []
    painter.view = render.View(people=set(people))
    painter.see(game.scene, NO_EVENTS)
    actions = np.zeros((4, 1), np.int16)
    actions[: len(moves), 0] = moves
    for _ in range(round(seconds * 30)):
        events = game.match.advance(actions)
        painter.see(game.scene, events)
        cues += painter.cues()
    assert {cue.sound for cue in cues} <= set(SOUNDS)
    return cues


def names(cues):
    """Without the robots' steps and hums."""
    return [cue.sound for cue in cues if "step" not in cue.sound and "hum" not in cue.sound]


@pytest.mark.parametrize("name", EVERY_SOUND)
def test_a_sound_has_no_click_offset_or_shrillness_and_leaves_headroom(name):
    samples = EVERY_SOUND[name]()
    power = np.abs(np.fft.rfft(samples)) ** 2
    assert np.abs(samples[[0, 1, -2, -1]]).max() < 0.002
    assert abs(samples.mean()) < 1e-6
    assert power[len(power) // 2 :].sum() < 0.005 * power.sum()  # above 11 kHz
    assert np.abs(samples).max() < 0.7
    assert -34 < synth.loudness(samples) < -15


def test_a_tone_leaves_out_the_harmonics_that_would_alias():
    spectrum = np.abs(np.fft.rfft(synth.tone(synth.glide(1, 9000), synth.BUZZY)))
    assert np.flatnonzero(spectrum > spectrum.max() / 1000).tolist() == [9000, 18_000]


@pytest.mark.parametrize(
    ("gun", "robot", "expected"),
    [
        (Item.GOO, spider, ["goo", "spider_beaten"]),
        (Item.EMP, shock, ["emp", "shock_beaten"]),
        (Item.WATER, flame, ["water", "steam"]),
        (Item.EMP, flame, ["emp", "wrong_gun"] * 2),
    ],
)
def test_each_gun_and_what_it_does_is_heard(gun, robot, expected):
    game = open_floor(robot(100, 0, Move.RIGHT), holding=gun, hearing_radius=0, goo_hits=1)
    assert names(listen(game, seconds=2)) == expected


def test_a_doused_robot_sputters_before_it_reignites():
    game = open_floor(flame(100, 0, Move.RIGHT), holding=Item.WATER, water_cooldown=60)
    assert names(listen(game, seconds=6.1))[:4] == ["water", "steam", "sputter", "reignite"]


@pytest.mark.parametrize(
    ("robot", "attack"), [(spider, {"bite"}), (shock, {"charge", "lightning"}), (flame, {"flame"})]
)
def test_each_attack_is_heard_from_the_robots_side(robot, attack):
    cues = listen(open_floor(robot(-90, 0, Move.RIGHT), holding=Item.NOTHING), seconds=0.9)
    assert set(names(cues)) == {"spotted", "hurt", *attack}
    assert all(cue.pan < 0 for cue in cues if cue.sound in {"spotted", *attack} - {"lightning"})


def test_the_baby_fusses_then_frets_then_cries_but_not_while_it_is_soothed():
    game = open_floor()
    game.set_calm(45)
    heard = list(dict.fromkeys(names(listen(game, Move.RIGHT, seconds=7.4))))
    assert heard == ["fuss", "fret", "yelp", "cry_0", "cry_2", "cry_1"]
    game = open_floor()
    game.set_calm(5)
    assert listen(game, seconds=3) == []


def test_picking_up_swapping_and_reviving_are_heard():
    game = open_floor(mates=[(25, 0)])
    assert names(listen(game, seconds=2.2)) == ["swap"]
    game.give(1, Item.NOTHING)
    game.set_hearts(1, 0)
    assert names(listen(game, seconds=3.2)) == ["revive"]
    game.lay(Item.WATER, (-60, 0))
    game.lay(Item.BABY, (-120, 0))
    assert names(listen(game, Move.LEFT, seconds=0.7)) == ["pick_up", "coo"]


def test_an_ending_is_heard_once_and_then_nothing():
    assert listen(scenario("gmwSE"), Move.RIGHT, seconds=2) == [render.Cue("won")]
    game = open_floor(spider(20, 0), hearts=1)
    assert {"downed", "lost"} <= set(names(listen(game, seconds=1)))
    assert listen(game, seconds=2) == []


def test_a_robot_is_louder_when_nearer_and_unheard_far_off():
    near, further, far = (
        listen(open_floor(shock(x, 0, Move.UP)), seconds=1) for x in (100, -250, 400)
    )
    assert near[0].volume > further[0].volume > 0
    assert further[0].pan < 0 < near[0].pan
    assert far == []


def test_only_a_walking_spider_has_footsteps():
    assert listen(open_floor(spider(100, 0, Move.RIGHT)), seconds=1) == []
    heard = {cue.sound for cue in listen(scenario("Egmw.S.s."), seconds=1)}
    assert {"spider_step_0", "spider_step_1"} <= heard


def test_sounds_are_placed_for_the_people_or_else_for_the_team():
    def pan(people):
        game = open_floor(shock(100, 0, Move.UP), mates=[(200, 100)])
        return listen(game, seconds=1, people=people)[0].pan

    assert pan({1}) < pan(()) == 0 < pan({0})


def test_a_jump_is_not_heard_as_all_that_was_skipped():
    game, painter = open_floor(spider(20, 0)), render.painters["stealth"]()
    painter.see(game.scene, NO_EVENTS)
    events = game.match.advance(ticks=10)
    painter.see(game.scene, events)
    assert Event.HURT in events.kind
    assert not painter.cues()
