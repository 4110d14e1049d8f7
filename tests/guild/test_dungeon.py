"""Rooms, the kill counter, the locked door and exit, and loot."""

import numpy as np
import pytest

from support.dwellings import Fight, arena, attack, dwelling
from tabula_rasa import sim
from tabula_rasa.sim import Move
from tabula_rasa.sim.fields import RADIUS, Fields
from tabula_rasa.sim.guild import Action, Event, items
from tabula_rasa.sim.maps import Maps

RIGHT = 9 * 5  # an attack
TWO_ROOMS = {"rooms": [(4, 0, 8, 1), (9, 0, 14, 1)]}


def test_enemies_sleep_until_their_own_room_is_entered():
    fight = Fight(dwelling("H......e.....e", "ogre", **TWO_ROOMS)).hold(0, 1)
    assert [fight.mode(0), fight.mode(1), fight.scene["left"]] == ["asleep", "asleep", 2]
    assert fight.until(Event.ENTERED, Move.RIGHT).target.tolist() == [0]
    assert fight.mode(0) != "asleep" == fight.hold(0, 1).mode(1)


def test_a_sleeper_that_is_hit_wakes_and_hunts_from_beyond_its_aggro_range():
    level = dwelling("H..........e..", "ogre", **TWO_ROOMS)
    fight = Fight(level, carried={"gear": ["Short Bow"]}).hold(RIGHT).hold(0, 1.5)
    assert fight.mode() == "hunting"
    assert Fight(dwelling("H..........e..", "ogre")).hold(0, 1).mode() == "watching"


def test_the_door_opens_when_only_the_boss_is_left_and_the_exit_when_that_is_dead():
    fight = Fight(dwelling("e...HDXB", "slime"), attack=5000).hold(Move.RIGHT + RIGHT, 0.6)
    assert fight.place()[0] == 5 * 32 - 11
    fight.until(Event.SPLIT, attack())
    assert (fight.hold(0, 0.3).scene["left"], fight.scene["door_open"], fight.mode(1)) == (
        2,
        0,
        "sealed",
    )
    fight.until(Event.DOOR_OPENED, attack())
    assert fight.scene["kills"].tolist() == [1, 0, 0, 2]
    assert fight.hold(Move.RIGHT, ticks=12).outcome == "playing"
    assert fight.place()[0] > 6 * 32
    fight.until(Event.EXIT_OPENED, attack(1))
    assert fight.outcome == "won"


def test_a_boss_without_a_door_cannot_be_touched_until_it_is_the_last():
    fight = Fight(dwelling("e..#HB.X", "ogre"), attack=5000).hold(RIGHT, 2)
    assert (fight.mode(1), len(fight.events(Event.HIT))) == ("sealed", 0)


def test_each_variant_drops_its_own_trophy_and_walking_near_picks_it_up():
    fight = Fight(dwelling("eHE..B..X"), attack=5000)
    for enemy in range(3):
        while fight.mode(enemy) != "dead":
            fight.hold(attack(enemy))
    fight.hold(Move.LEFT, 0.5).hold(Move.RIGHT, 0.7)
    assert fight.bag == {"Goblin Ear": 1, "Fine Goblin Ear": 1, "Prize Goblin Ear": 1}
    assert np.count_nonzero(fight.scene["bag_slots"]) == 1 + 2 + 3


@pytest.mark.parametrize(("held", "picked"), [(143, 1), (144, 0)])
def test_common_trophies_stack_and_with_no_room_a_drop_stays_on_the_ground(held, picked):
    fight = Fight(arena("goblin", 1), attack=99, carried={"bag": {"Goblin Ear": held}})
    fight.until(Event.KILLED, attack())
    assert fight.hold(0, 0.2).bag == {"Goblin Ear": 144}
    assert np.count_nonzero(fight.scene["loot_item"]) == 1 - picked


def test_a_held_drop_is_of_one_stack_which_lies_there_until_the_hero_comes_back():
    fight = Fight(arena("ogre", 20), carried={"bag": {"Bat Fang": 8}}).hold(Action.DROP, ticks=3)
    assert fight.hold(0, 1).bag == {"Bat Fang": 6}
    assert fight.hold(Move.LEFT, 0.6).hold(Move.RIGHT, 0.6).bag == {"Bat Fang": 8}


def test_equipping_swaps_with_what_is_worn_and_changes_the_style_of_attack():
    carried = {"gear": ["Rusty Sword"], "bag": {"Bat Fang": 1, "Yew Bow": 1}}
    fight = Fight(arena("ogre", 20), carried=carried)
    mask = fight.match.game.action_mask(fight.match.world, fight.match.state)[:, 0, 0]
    allowed = (Action.EQUIP + np.flatnonzero(mask[Action.EQUIP :])).tolist()
    assert allowed == [Action.EQUIP + 1, Action.DROP, Action.DROP + 1, Action.RETREAT]
    fight.hold(Action.EQUIP).hold(Action.EQUIP + 1, ticks=3)
    assert fight.bag == {"Bat Fang": 1, "Rusty Sword": 1}
    assert (fight.scene["hero_stats"][1], fight.scene["hero_style"]) == (18, 1)


def test_lost_trophies_lie_where_they_fell_and_as_many_as_fit_are_recovered():
    carried = {"bag": {"Bat Fang": 132}, "lost": {"Goblin Ear": 20}, "lost_at": [176, 16]}
    fight = Fight(dwelling("H......"), carried=carried)
    assert "Goblin Ear" not in fight.hold(0, 0.3).bag
    assert fight.hold(Move.RIGHT, 1).bag["Goblin Ear"] == 12
    assert fight.scene["loot_count"].sum() == 8


@pytest.mark.parametrize(
    ("carried", "complaint"),
    [
        ({"gear": ["Iron Swrod"]}, "did you mean 'iron sword'"),
        ({"gear": ["Iron Sword", "Yew Bow"]}, "no free slot"),
        ({"gear": ["Bat Fang"]}, "no free slot"),
        ({"gear": "Iron Sword"}, "a list of names"),
        ({"bag": {"Bat Fang": 145}}, "24 slots"),
        ({"bag": {"Bat Fang": -1}}, "whole number"),
        ({"purse": 3}, "unknown key"),
    ],
)
def test_what_cannot_be_carried_is_refused(carried, complaint):
    with pytest.raises(sim.UserError, match=complaint):
        Fight(arena("ogre", 20), carried=carried)


def test_without_gear_a_hero_has_the_levels_tier_in_every_slot():
    def worn(**rules):
        scene = sim.Match([arena("ogre", 20, tier=3)], [sim.Setup(rules=rules)], [0]).scene()
        return [items.ITEMS[item] for item in scene["worn"] if item]

    assert [item.tier for item in worn()] == [3] * 10
    assert [item.name for item in worn(gear_tier=0)] == ["Old Shirt", "Rusty Sword"]
    assert worn(weapon=2)[8].name == "Storm Staff"


@pytest.mark.parametrize("seed", range(3))
def test_following_the_fields_leads_to_any_tile_that_can_be_reached(seed):
    luck = np.random.default_rng(seed)
    maps = Maps([luck.random((9, 7)) < 0.3, luck.random((40, 45)) < 0.3], 10)
    fields, origin = Fields(maps), np.full(200, maps.origins[1])
    place, goal = (
        maps.centre_of(luck.choice(maps.floor[maps.floor > origin[0]], 200)) for _ in "ab"
    )
    is_near = fields.way(origin, place, goal)[1]
    assert not (is_near & (np.abs(place - goal) > RADIUS * 10).any(axis=0)).any()
    can = fields.far_steps(origin, place, goal) < 1000
    for _ in range(900):
        heading = fields.far_way(origin, place, goal)
        place = maps.slide(origin, place, 2 * np.sign(heading).astype(np.int32), np.array(3))
    assert 100 < can.sum() < 200
    assert ((np.abs(place - goal) <= 4).all(axis=0) == can).all()
