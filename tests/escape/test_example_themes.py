"""Mechanics that the engine knows nothing of, each made by a small theme in `themes`."""

import os
from pathlib import Path

import numpy as np
import pytest

from support.rooms_escape import Play, room
from tabula_rasa import levels
from tabula_rasa.levels.escape import folders
from tabula_rasa.sim import Match, Setup
from tabula_rasa.sim.escape.solver import solve

THEMES = sorted((Path(__file__).parent / "themes").glob("*/"))
every_theme = pytest.mark.parametrize("theme", [folder.name for folder in THEMES])


@pytest.fixture(autouse=True)
def _trusted(monkeypatch):
    monkeypatch.setenv(folders.VARIABLE, os.pathsep.join(map(str, THEMES)))


def cells(game, tile):
    return np.argwhere(game.scene["tiles"] == game.legend["tiles"].index(tile))[:, ::-1].tolist()


@pytest.mark.parametrize("folder", THEMES, ids=lambda folder: folder.name)
def test_the_theme_passes_its_check(folder):
    audit = levels.check_theme(folder)
    assert (audit.faults, audit.doubts, len(audit.passed)) == ([], [], 2)


@every_theme
def test_its_level_is_solved_with_actions_that_win(theme):
    level = levels.load(f"escape/{theme}-1")
    solution = solve(level)
    game = Play("SE", theme)
    game.match = Match([level], [Setup()], [solution.seed])
    for action in solution.actions:
        game.act(action)
    assert (solution.verdict, game.outcome) == ("solved", "won")


@every_theme
def test_a_game_goes_the_same_alone_and_in_a_padded_batch(theme):
    level, seeds = levels.load(f"escape/{theme}-1"), [5, 6, 7]
    larger = room("S" + "." * 11 + f" {'.' * 12}" * 6 + " " + "." * 11 + "E", theme)
    setups = [Setup(level=0), *[Setup(level=1)] * 3]
    among = Match([larger, level], setups, [1, *seeds], ["random"])
    alone = [Match([level], [Setup()], [seed], ["random"]) for seed in seeds]
    for _ in range(8):
        for match in (among, *alone):
            match.advance(ticks=5)
        assert [among.state_hash(n) for n in (1, 2, 3)] == [own.state_hash() for own in alone]


@pytest.mark.parametrize(
    ("theme", "picture", "entries", "verdict"),
    [
        ("ice", "S~~~ ~~~~ ~~E~ ~~~~", {}, "impossible"),  # nothing stops a slide in line with it
        ("countdown", "S.D.D.E", {}, "impossible"),
        ("alchemy", "WSvr.BE", {}, "impossible"),
        ("outbreak", "LLLLL## SsabmE#", {"missions": [{"type": "extinguish"}]}, "impossible"),
        ("shadows", "#G# S.E", {"lives": 1}, "impossible"),
        ("paradox", "#P#### Sk.DDE", {}, "impossible"),
        ("quake", "SC#E", {}, "unknown"),  # another seed might do better
        ("dungeon", "SA.E", {}, "unknown"),
    ],
)
def test_a_hopeless_room_is_proved_so_unless_luck_is_in_it(theme, picture, entries, verdict):
    assert solve(room(picture, theme, **entries)).verdict == verdict


def test_a_slide_ends_where_the_ice_does_or_before_a_wall_or_the_edge():
    game = Play("S~~.~~# E####~#", "ice")
    assert [game.go(move).place for move in "RRDU"] == [(3, 0), (5, 0), (5, 1), (5, 0)]
    assert game.go("R").place == (5, 0)


def test_a_slide_can_end_on_the_exit():
    assert Play("S~~~E", "ice").go("R").outcome == "won"


def test_the_countdown_runs_by_each_steps_duration():
    game = Play("SD.E", "countdown").do("force")
    assert game.scene["gauge:Seconds"].tolist() == [1, 6]
    assert game.go("." * 6).outcome == "playing"
    assert (game.go(".").outcome, game.said) == ("too_late", ["late"])


def test_winding_the_clock_buys_time_once():
    game = Play("CSE", "countdown").do("wind")
    assert (game.scene["gauge:Seconds"][0], game.offers) == (6, [])


def test_a_vial_goes_from_empty_to_water_to_a_tonic_that_heals():
    game = Play("#W### Sv^rE", "alchemy").go("RP")
    assert game.do("fill").bag == ["vial:water"]
    assert game.go("RRP").do("brew-tonic").bag == ["vial:tonic"]
    assert game.lives == 2
    assert (game.do("drink").lives, game.bag) == (3, ["vial:empty"])


def test_only_venom_withers_a_briar():
    game = Play("#W### SvnBE", "alchemy").go("RP").do("fill").go("RP")
    assert game.offers == [("brew-venom", "here")]
    assert game.do("brew-venom").do("wither").go("RR").outcome == "won"


def test_mould_spreads_every_third_move_and_not_while_one_waits():
    game = Play("S...#E ###m..", "outbreak").go("RL.....")
    assert cells(game, "mould") == [[3, 1]]
    assert cells(game.go("R"), "mould") == [[3, 0], [3, 1], [4, 1]]


def test_the_cure_takes_two_studies_and_then_two_chemicals():
    game = Play("####L## SssabmE", "outbreak").go("RPRPRPRP").do("study")
    assert (game.offers, game.said) == ([("study", "up")], [])
    assert (game.do("study").offers, game.said) == ([("mix", "up")], ["formula"])
    assert game.do("mix").bag == ["formula", "cure"]
    assert game.do("spray").go("RR").outcome == "won"


def test_a_quake_fells_cracked_walls_nearby_and_drops_rubble_by_the_seed():
    picture = "........ SC.%..%E ........"
    games = [Play(picture, "quake", seed=seed).do("fire") for seed in (0, 0, 1, 2, 3)]
    rubble = [cells(game, "rubble") for game in games]
    assert cells(games[0], "cracked") == [[6, 1]]
    assert rubble[0] == rubble[1] != rubble[2]
    assert max(abs(x - 1) + abs(y - 1) for own in rubble for x, y in own) == 3


def test_a_guard_sees_whoever_has_no_shadow_beside_them():
    game = Play("#G#G## S....E #:#.##", "shadows")
    assert game.marks("danger") == ["......", "...x..", "...x.."]
    assert (game.go("RR").lives, game.go("R").lives, game.said) == (3, 2, ["seen"])


def test_a_cloak_hides_its_wearer_everywhere():
    game = Play("##G# Sc.E", "shadows").go("RPR")
    assert (game.lives, game.marks("danger")) == (3, ["....", "...."])


def test_monsters_spawn_by_the_seed_as_many_as_the_level_asks_and_one_has_the_loot():
    legend = {"A": {"type": "altar", "config": {"menace": 3}}}
    games = [Play("S.... ..A.. ....E", "dungeon", seed=n, legend=legend) for n in range(4)]
    for game in games:
        assert sorted(game.item(*cell) for cell in cells(game, "monster")) == ["", "", "gem"]
    assert len({str(cells(game, "monster")) for game in games}) > 1


def test_a_monster_bites_as_hard_as_it_was_spawned():
    game = Play("S..E A###", "dungeon").go("RR")
    assert (game.lives, game.said, game.tile(2, 0)) == (1, ["bitten"], "floor")


def test_meeting_oneself_leaves_a_portal_to_a_copy_of_the_key():
    game = Play("##P## SkwDE", "paradox").go("RPRP").do("meet")
    assert (game.tile(2, 0), game.scene["config:timeline"][0, 2]) == ("portal", 1)
    assert game.do("reach-in").bag == ["key", "key", "watch"]
    assert game.offers == [("unlock", "right")]


def test_a_timeline_that_split_without_the_key_has_none():
    game = Play("##P## SkwDE", "paradox").go("RRP").do("meet")
    assert (game.said, game.offers) == (["split"], [])
