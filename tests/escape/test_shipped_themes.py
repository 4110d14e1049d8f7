"""The five shipped themes: their own rules, their art and their levels."""

import io

import pygame
import pytest

from support.rooms_escape import Play
from tabula_rasa import levels, sim
from tabula_rasa.levels.escape import loader
from tabula_rasa.sim.escape import solver
from tabula_rasa.sim.escape.codes import STEPS_PER_SECOND

THEMES = ("forest", "mansion", "station", "prison", "underwater")
LEVELS = [f"escape/{theme}-{number}" for theme in THEMES for number in (1, 2, 3)]


def cell(tile, **config):
    return {"type": tile, "config": config}


def milliseconds_to(play, interaction):
    before = int(play.scene["clock_ms"])
    return int(play.do(interaction).scene["clock_ms"]) - before


def oxygen(play):
    return int(play.scene["gauge:Oxygen"][0])


def row_of(play, y):
    return [play.tile(x, y) for x in range(play.scene["tiles"].shape[1])]


# The mansion


def test_the_brass_key_unlocks_every_door_in_a_second_and_a_half():
    assert Play("kSDE", "mansion").offers == []
    play = Play("SkDDE", "mansion").go("RPR")
    assert play.place == (1, 0)
    assert milliseconds_to(play, "unlock-door") == 1500
    assert play.go("R").do("unlock-door").go("RR").outcome == "won"


def test_a_rusty_key_opens_one_gate():
    play = Play("SrGGE", "mansion").go("RP").do("open-gate").go("RR")
    assert (play.place, play.bag, play.offers) == ((2, 0), [], [])


def test_a_ghost_costs_a_life_until_the_cross_banishes_it_in_two_seconds():
    play = Play("S+gE", "mansion", missions=[{"type": "extinguish"}, {"type": "escape"}]).go("RR")
    assert (play.place, play.lives, play.offers) == ((1, 0), 2, [])
    assert milliseconds_to(play.go("P"), "banish-ghost") == 2000
    assert (play.tile(2, 0), play.bag, play.done) == ("floor", ["cross"], [True, False])


@pytest.mark.parametrize(("item", "seen"), [(".", 7), ("c", 7), ("i", 10)])
def test_darkness_does_no_harm_but_hides_what_is_ahead_without_a_lit_candle(item, seen):
    play = Play(f"S{item}:::::::::E", "mansion")
    assert play.marks("seen") == ["xxxxxx......"]
    play.go("RP RRR")
    assert (play.lives, play.scene["seen"].sum()) == (3, seen)


def test_a_candle_lit_at_the_fireplace_burns_cobwebs_and_goes_out_when_dropped():
    play = Play("Sc%E #H##", "mansion").go("RP")
    assert play.offers == [("light-candle", "down")]
    play.do("light-candle").do("burn-cobweb").drop("candle:lit")
    assert (play.tile(2, 0), play.item(1, 0)) == ("floor", "candle:unlit")


@pytest.mark.parametrize(("picking", "lives"), [(".", 2), ("P", 3)])
def test_a_vampire_bites_whoever_passes_without_garlic(picking, lives):
    assert Play("Sa..E ##V##", "mansion").go(f"R{picking}RR").lives == lives


def test_only_the_odd_bookcase_opens():
    play = Play("BS?E", "mansion")
    assert play.offers == [("pull-book", "right")]
    assert play.do("pull-book").go("RR").outcome == "won"


# The station


def test_the_keycard_opens_every_airlock():
    play = Play("SkAAE", "station").go("RR")
    assert (play.place, play.offers) == ((1, 0), [])
    assert play.go("P").do("open-airlock").go("R").do("open-airlock").go("RR").outcome == "won"


@pytest.mark.parametrize(("picking", "lives"), [(".", 1), ("P", 3)])
def test_each_step_in_vacuum_costs_a_life_without_the_oxygen_tank(picking, lives):
    play = Play("So::.E", "station").go(f"R{picking}RRR")
    assert (play.place, play.lives) == ((4, 0), lives)


def test_the_laser_gun_has_one_shot_until_a_working_panel_charges_it():
    play = Play("SgXXE ##Q##", "station").go("RP").do("shoot-alien").go("RR")
    assert (play.place, play.lives, play.offers) == ((2, 0), 2, [("charge-gun", "down")])
    assert play.do("charge-gun").do("shoot-alien").go("RR").outcome == "won"


def test_a_blast_door_opens_on_the_power_of_two_repaired_panels():
    play = Play("#P## SwDE #P##", "station").go("RP").do("repair-panel", "up")
    assert play.offers == [("repair-panel", "down")]
    assert play.do("repair-panel").do("open-blast-door").go("RR").outcome == "won"


def test_the_extinguisher_puts_out_every_fire():
    play = Play("Se^^E", "station").go("RR")
    assert (play.place, play.lives) == ((1, 0), 2)
    assert play.go("P").do("put-out-fire").go("R").do("put-out-fire").go("RR").outcome == "won"


# The prison


def test_a_camera_sees_five_cells_to_its_right_unless_it_is_set_otherwise():
    assert Play(".C......SE", "prison").marks("danger") == ["..xxxxx..."]
    legend = {"1": cell("camera", direction="left", range=2), "2": cell("camera", active=False)}
    assert Play("...1.2..SE", "prison", legend=legend).marks("danger") == [".xx......."]


@pytest.mark.parametrize("between", "#%BD")
def test_walls_crates_and_shut_doors_block_a_camera(between):
    assert Play(f"C.{between}.SE", "prison").marks("danger") == [".x...."]


def test_a_camera_sees_through_bars_fences_and_open_doors():
    assert Play("C|x/..SE", "prison").marks("danger") == [".xxxxx.."]


def test_each_step_in_sight_costs_one_life_however_many_cameras_see_it():
    play = Play("C...1 #S#E#", "prison", legend={"1": cell("camera", direction="left")})
    assert play.go("..").lives == 3
    assert play.go("UR").lives == 1
    assert play.said == ["spotted", "spotted"]


def test_a_control_panel_switches_its_own_camera_off_and_on():
    legend = {"P": cell("control_panel", controlsCamera={"x": 0, "y": 0})}
    play = Play("C.. C.. SPE", "prison", legend=legend)
    assert play.do("switch-camera").marks("danger") == ["...", ".xx", "..."]
    assert play.do("switch-camera").marks("danger") == [".xx", ".xx", "..."]
    assert play.said == ["camera_off", "camera_on"]


def test_a_panel_without_a_link_says_so():
    play = Play("C.. SPE", "prison").do("switch-camera")
    assert (play.said, play.marks("danger")) == (["unlinked"], [".xx", "..."])


def test_only_rotating_cameras_turn_clockwise_every_three_seconds():
    legend = {"1": cell("camera", range=1, rotating=True)}
    play = Play("S.... .1.C. ....E", "prison", legend=legend)
    assert play.go("." * 19).marks("danger") == [".....", "..x.x", "....."]
    assert play.go(".").marks("danger") == [".....", "....x", ".x..."]
    assert play.go("." * 20).marks("danger") == [".....", "x...x", "....."]


def test_interactions_count_towards_a_turn_which_catches_whoever_stands_there():
    play = Play("1.E SP.", "prison", legend={"1": cell("camera", rotating=True)})
    assert play.do("switch-camera").lives == 3
    assert play.do("switch-camera").lives == 2
    assert play.go("." * 20).lives == 2


def test_a_camera_that_is_off_does_not_turn():
    play = Play("1.E S..", "prison", legend={"1": cell("camera", rotating=True, active=False)})
    assert play.go("." * 20).scene["config:direction"][0, 0] == 1


def test_a_laser_costs_a_life_until_its_breaker_cuts_it_and_those_that_touch_it():
    play = Play("SZ==.=E", "prison", legend={"Z": cell("breaker", controlsLaser={"x": 2, "y": 0})})
    assert (play.go("RR").place, play.lives) == ((1, 0), 2)
    assert (play.do("switch-lasers").go("RRR").place, play.lives) == ((4, 0), 2)
    assert (play.go("R").place, play.lives) == ((4, 0), 1)


def test_a_spoon_digs_once_and_the_cutters_and_the_key_last():
    play = Play("Sswk%xD%E", "prison").go("RPRPRP").do("dig").go("R").do("cut-fence")
    play.go("R").do("unlock-door").go("RR")
    assert (play.place, play.bag, play.offers) == ((6, 0), ["key", "wire-cutters"], [])


# The underwater laboratory


def test_a_step_takes_one_oxygen_or_three_in_water_and_standing_takes_none():
    play = Play("S.~.E", "underwater")
    assert play.scene["gauge:Oxygen"].tolist() == [100, 100]
    assert [oxygen(play.go(letter)) for letter in "R.URR"] == [99, 99, 99, 96, 95]


def test_each_step_without_oxygen_costs_a_life_until_a_station_refills_it():
    play = Play("OS.E", "underwater").go("RL" * 49 + "R")
    assert (oxygen(play), play.lives, play.said) == (1, 3, ["low_oxygen"])
    assert (oxygen(play.go("LL")), play.lives) == (0, 1)
    assert milliseconds_to(play, "refill-oxygen") == 2000
    assert (oxygen(play.go("R")), play.lives) == (99, 1)


def test_below_row_ten_needs_the_dive_suit():
    play = Play(" ".join("S.........d.E"), "underwater").go("D" * 11)
    assert (play.place, play.said, oxygen(play)) == ((0, 10), ["pressure"], 90)
    assert "".join(play.marks("danger")) == "...........xx"
    assert not play.go("P").scene["danger"].any()
    assert play.go("DD").outcome == "won"


def test_a_breach_floods_a_cell_further_every_second_and_a_half_up_to_a_shut_hatch():
    play = Play("!..D.SE", "underwater")
    assert "water" not in row_of(play.go("." * 9), 0)
    assert row_of(play.go("."), 0)[1:3] == ["water", "floor"]
    assert row_of(play.go("." * 40), 0)[1:5] == ["water", "water", "hatch", "floor"]
    assert row_of(play.go("L").do("open-hatch"), 0)[3:5] == ["water", "floor"]


def test_welding_takes_three_seconds_and_a_plate_and_stops_the_flood():
    assert Play("!tSE", "underwater").go("LP").offers == []
    play = Play("!.mtS.E", "underwater").go("LPLPL" + "." * 5)
    assert milliseconds_to(play, "repair-breach") == 3000
    assert row_of(play.go("." * 30), 0)[:3] == ["repaired-wall", "water", "floor"]
    assert play.bag == ["weld-torch"]


def test_the_pump_drains_its_own_pool_once_the_breach_is_sealed():
    play = Play("!~~#~ #tP## #mS.E", "underwater").go("LPUP").do("run-pump")
    assert (play.said, row_of(play, 0)[1:3]) == (["still_leaking"], ["water", "water"])
    play.go("U").do("repair-breach").go("D").do("run-pump").do("run-pump")
    assert row_of(play, 0) == ["repaired-wall", "floor", "floor", "wall", "water"]
    assert play.said[1:] == ["drained", "dry"]


# Art and levels


@pytest.mark.parametrize("name", THEMES)
def test_every_look_has_a_tooltip_and_a_picture_of_its_own(name):
    theme = loader.theme(name)
    looks = {tile: look for tile, look in theme.tiles.items() if tile != "empty"}
    looks |= {item.replace(":", "-"): theme.item_look(item) for item in theme.item_names[1:]}
    assert all(look.description for look in looks.values())
    pictures = {}
    for art in (*looks, "player", "cover"):
        image = pygame.image.load_sized_svg(io.BytesIO(theme.art[art].encode()), (32, 32))
        pixels = pygame.surfarray.array2d(image)
        assert pygame.mask.from_surface(image).count() > 100, art
        assert pixels.min() != pixels.max(), art
        assert pictures.setdefault(pixels.tobytes(), art) == art


def test_these_are_all_the_shipped_levels():
    assert sorted(levels.shipped("escape")) == sorted(LEVELS)


@pytest.mark.parametrize("name", LEVELS)
def test_a_shipped_level_is_solved_in_time_with_a_replay_that_verifies(name, tmp_path):
    level = levels.load(name)
    solution = solver.solve(level)
    assert solution.verdict == "solved", solution.reason
    replay = sim.Replay(solver.record(level, solution, tmp_path))
    replay.verify(levels.of_replay(replay))
    assert replay.outcome == "won"
    assert len(solution.actions) < level.time_limit * STEPS_PER_SECOND
