"""The base game's rules, in the forest."""

import numpy as np
import pytest

from support.rooms_escape import Play, room
from tabula_rasa import sim
from tabula_rasa.sim.escape import Action, Event

OPEN_CAR = {"E": {"type": "car", "config": {"needsKey": False}}}
ESCAPE = {"type": "escape"}


def kinds(play):
    return [own[0] for own in play.events]


def test_a_level_has_three_lives_and_room_for_eight_unless_it_says_otherwise():
    usual, own = Play("SE").scene, Play("SE", lives=10, inventoryCapacity=20).scene
    assert [(scene["lives"], len(scene["slots"])) for scene in (usual, own)] == [(3, 8), (10, 20)]


def test_a_setup_overrides_the_levels_numbers():
    setup = sim.Setup(rules={"lives": 1, "capacity": 2, "sight": 3})
    scene = sim.Match([room("S....E")], [setup], [0]).scene()
    assert (scene["lives"], len(scene["slots"]), scene["seen"].sum()) == (1, 2, 4)
    with pytest.raises(sim.UserError, match="lives must be a whole number from 1 to 10"):
        sim.Match([room("SE")], [sim.Setup(rules={"lives": 11})], [0])


@pytest.mark.parametrize("obstacle", ["T", "~", "*", "E"])
def test_trees_water_snow_and_a_locked_car_block_and_cost_nothing(obstacle):
    play = Play(f"S{obstacle}{'E' * (obstacle != 'E')}").go("R")
    assert (play.place, play.lives, kinds(play)) == ((0, 0), 3, [Event.BLOCKED])


def test_the_edge_and_the_void_block_and_a_raft_does_not():
    play = Play("S=_E", legend={"_": "empty"}).go("ULDRR")
    assert (play.place, kinds(play)) == ((1, 0), [Event.BLOCKED] * 4)


def test_fog_lifts_from_the_cell_and_its_four_neighbours_for_good():
    play = Play("..... .S... ..... ....E")
    assert play.marks("seen") == [".x...", "xxx..", ".x...", "....."]
    assert play.go("RRL").marks("seen") == [".xxx.", "xxxxx", ".xxx.", "....."]


def test_a_level_can_see_further():
    assert Play("S..... .....E", sight=3).marks("seen") == ["xxxx..", "xxx..."]


def test_a_move_takes_150_ms_and_an_interaction_1500_unless_it_is_not_on_offer():
    play = Play("SaTE").go("R.P").act(Action.INTERACT)
    assert play.scene["clock_ms"] == 600
    assert play.do("cut-tree").scene["clock_ms"] == 2100


def test_an_item_is_picked_up_only_on_request_and_while_there_is_room():
    play = Play("SakE", inventoryCapacity=1).go("R")
    assert play.bag == []
    play.go("PRP")
    assert (play.bag, play.item(1, 0), play.item(2, 0)) == (["axe"], "", "key")


def test_a_cell_holds_one_item():
    play = Play("SakE").go("RPR").drop("axe")
    assert play.bag == ["axe"]
    play.go("P").drop("axe").drop("key")
    assert (play.bag, play.item(2, 0)) == (["key"], "axe")


def test_two_of_a_kind_take_two_slots_and_one_stays_when_the_other_is_dropped():
    play = Play("SaaTE").go("RPRP")
    assert play.bag == ["axe", "axe"]
    assert play.drop("axe").offers == [("cut-tree", "right")]


def test_the_axe_lasts_and_a_felled_tree_leaves_wood():
    play = Play("SaTE .T..").go("R")
    assert play.offers == []
    assert play.go("P").offers == [("cut-tree", "right"), ("cut-tree", "down")]
    play.do("cut-tree", "down")
    assert (play.tile(1, 1), play.item(1, 1), play.bag) == ("ground", "wood", ["axe"])
    assert play.tile(2, 0) == "tree"


def test_rope_and_wood_are_used_up_to_raft_all_the_connected_water():
    play = Play("Srw~~.~ ....~.E ...~...").go("RPR")
    assert play.offers == []
    play.go("P").do("build-raft")
    cells = (3, 0), (4, 0), (4, 1), (6, 0), (3, 2)
    assert [play.tile(*cell) for cell in cells] == ["raft"] * 3 + ["water"] * 2
    assert play.bag == []


@pytest.mark.parametrize("source", ["~", "="])
def test_a_full_bucket_puts_out_one_fire(source):
    play = Play(f"Sb^E .{source}^.").go("RP")
    assert play.offers == [("fill-bucket", "down")]
    play.do("fill-bucket").do("put-out-fire")
    assert (play.tile(2, 0), play.tile(2, 1), play.bag) == ("ground", "fire", ["bucket:empty"])


def test_a_full_bag_does_not_stop_a_bucket_being_filled_and_a_dropped_one_empties():
    play = Play("Sb~E", inventoryCapacity=1).go("RP").do("fill-bucket").drop("bucket:full")
    assert play.item(1, 0) == "bucket:empty"


def test_several_interactions_on_one_cell_are_each_on_offer():
    play = Play("Srwb~E").go("RPRPRP")
    assert play.offers == [("build-raft", "right"), ("fill-bucket", "right")]
    assert play.do("fill-bucket").tile(4, 0) == "water"


def test_snow_is_crossed_with_the_sweater():
    assert Play("Ss*E").go("RPR").place == (2, 0)


@pytest.mark.parametrize("hazard", ["^", "B"])
def test_fire_and_bears_cost_a_life_and_stop_the_move_until_the_game_is_lost(hazard):
    play = Play(f"S{hazard}E").go("RR")
    assert (play.place, play.lives, play.outcome) == ((0, 0), 1, "playing")
    play.go("RR")
    assert (play.outcome, kinds(play)) == ("out_of_lives", [*[Event.HURT] * 3, Event.LOST])


def test_the_knife_is_used_up_on_a_bear_which_leaves_a_sweater():
    play = Play("SnBBE").go("RPR")
    assert (play.place, play.lives, play.bag) == ((1, 0), 3, [])
    assert (play.tile(2, 0), play.item(2, 0)) == ("ground", "sweater")
    assert play.go("RR").lives == 2


def test_the_car_needs_the_key_unless_its_config_says_not():
    assert Play("SkE").go("RR").outcome == "playing"
    assert Play("SkE").go("RPR").outcome == "won"
    assert Play("SE", legend=OPEN_CAR).go("R").outcome == "won"


def test_the_exit_opens_only_once_the_other_missions_are_done_wherever_it_is_listed():
    missions = [ESCAPE, {"type": "collect", "targetId": "axe"}]
    play = Play("aSE", legend=OPEN_CAR, missions=missions).go("R")
    assert play.place == (1, 0)
    play.go("LP").drop("axe")
    assert play.done == [True, False]
    assert play.go("RR").outcome == "won"


def test_a_level_without_an_escape_is_won_by_its_last_mission():
    assert Play("S..", missions=[{"type": "reach", "targetId": "2,0"}]).go("RR").outcome == "won"


def test_a_friend_is_walked_on_and_rescued_from_there_or_from_beside():
    play = Play("SFF", missions=[{"type": "rescue"}] * 2).go("R")
    assert play.offers == [("rescue", "here"), ("rescue", "right")]
    assert play.do("rescue", "right").done == [True, False]
    assert play.do("rescue").outcome == "won"


@pytest.mark.parametrize("target", ["Kim", "2,0"])
def test_a_named_friend_counts_only_for_their_own_mission(target):
    legend = {"K": {"type": "friend", "config": {"name": "Kim"}}}
    missions = [{"type": "rescue", "targetId": target}, {"type": "rescue"}]
    assert Play("FSK", legend=legend, missions=missions).do("rescue", "left").done == [False, True]
    assert Play("FSK", legend=legend, missions=missions).do("rescue", "right").done == [True, False]


def test_extinguishing_is_done_when_no_fire_is_left():
    play = Play("Sb^ .~. .^E", missions=[{"type": "extinguish"}, ESCAPE])
    play.go("RP").do("fill-bucket").do("put-out-fire")
    assert play.done == [False, False]
    assert play.do("fill-bucket").go("LDD").do("put-out-fire").done == [True, False]


def test_in_a_fixed_order_a_deed_done_early_waits_for_its_turn_but_a_place_does_not():
    missions = [
        {"type": "collect", "targetId": "rope"},
        {"type": "collect", "targetId": "axe"},
        {"type": "reach", "targetId": "1,0"},
    ]
    assert Play("S.ar", missions=missions).go("RRP").done == [False, True, True]
    play = Play("S.ar", missions=missions, fixedOrder=True).go("RRP")
    assert play.done == [False, False, False]
    assert play.go("RP").done == [True, True, False]
    assert play.go("LL").outcome == "won"
    assert [own[2] for own in play.events if own[0] == Event.MISSION_DONE] == [0, 1, 2]


def test_a_masked_action_is_a_wait_and_any_other_does_something():
    level = room("aS.b~~ rwTn~= ^B*sFk ....kE", inventoryCapacity=3, lives=10)
    match, luck = sim.Match([level], [sim.Setup()], [0]), np.random.default_rng(0)
    game, count, used = match.game, match.game.action_count, set()

    def essence(state):
        grids = state.tiles.reshape(-1, count), state.items.reshape(-1, count)
        return np.vstack([*grids, state.bag, state.cell, state.lives])

    for _ in range(800):
        copies = sim.batch.take(match.state, [0] * count)
        after = essence(game.step(match.world, copies, np.arange(count)[None])[0])
        mask = game.action_mask(match.world, match.state)[:, 0, 0]
        assert (after != after[:, :1]).any(axis=0)[1:].tolist() == mask[1:].tolist()
        assert (match.state.load, match.state.load <= 3) == (match.state.bag.sum(), True)
        odds = mask * np.where(np.arange(count) < Action.PICK_UP, 1, 2)
        used.add(action := luck.choice(count, p=odds / odds.sum()))
        match.advance(np.full((1, 1), action))
        if match.is_over[0]:
            match.restart(np.array([0]), [sim.Setup()], [0])
    assert {Action.PICK_UP, Action.DROP + 1} < used
    assert max(used) > Action.INTERACT
