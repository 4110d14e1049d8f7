"""The hero's five stats, weapons and defences, and enemies' variants."""

import numpy as np
import pytest

from support.dwellings import Fight, arena, attack, dwelling
from tabula_rasa import sim
from tabula_rasa.sim import Move
from tabula_rasa.sim.guild import Action, Event
from tabula_rasa.sim.guild.tables import ABILITY_CODES

RIGHT, LEFT = 9 * 5, 9 * 13  # attacks
ASLEEP = {"rooms": [(0, 0, 0, 0), (11, 0, 31, 21)]}  # for an arena


def sleeper_at(pixels, weapon, aim=RIGHT):
    """The damage of one attack on a sleeping rockman that far to the right."""
    level = arena("rockman", 1, **ASLEEP)
    spawn = level.spawns[0]
    object.__setattr__(spawn, "place", (level.start[0] + pixels, spawn.place[1]))
    fight = Fight(level, carried={"gear": [weapon]}).hold(aim).hold(0, 1.2)
    return fight.events(Event.HIT).amount.tolist()


def test_a_melee_blow_lands_within_80_pixels_ahead_when_the_swing_ends():
    assert [sleeper_at(80, "Iron Sword"), sleeper_at(81, "Iron Sword")] == [[14], []]
    assert sleeper_at(60, "Iron Sword", LEFT) == []
    fight = Fight(arena("ogre", 2)).hold(RIGHT, 1.3)
    assert fight.events(Event.HIT).tick.tolist() == [7, 22, 37]


def test_magic_hits_all_round_and_an_arrow_flies_to_its_range():
    assert [sleeper_at(n, "Ash Staff", LEFT) for n in (120, 121)] == [[21], []]
    assert [sleeper_at(n, "Short Bow") for n in (370, 440)] == [[16], []]


def test_an_arrow_finds_an_enemy_between_two_aims_and_stops_at_the_first():
    level = dwelling("H......... .......ee.", "ogre", rooms=[(0, 0, 0, 0), (5, 0, 10, 2)])
    fight = Fight(level, carried={"gear": ["Short Bow"]}).hold(RIGHT).hold(0, 1.5)
    assert fight.events(Event.HIT).target.tolist() == [0]


@pytest.mark.parametrize("weapon", ["Iron Sword", "Short Bow", "Ash Staff"])
def test_no_blow_passes_a_wall(weapon):
    fight = Fight(dwelling("H#e", "ogre"), carried={"gear": [weapon]}).hold(RIGHT, 3)
    assert len(fight.events(Event.SWUNG)) > 1
    assert not len(fight.events(Event.HIT)) + len(fight.events(Event.HURT))


def test_criticals_come_at_their_chance_and_double_the_damage():
    setup = sim.Setup(rules={"crit": 25}, carried={"gear": []})
    match = sim.Match([arena("rockman", 2)], [setup] * 2000, range(2000))
    events = match.advance(np.full((1, 2000), RIGHT, np.int16), ticks=8)
    assert {*events.amount[events.kind == Event.CRITICAL]} == {20}
    assert {*events.amount[events.kind == Event.HIT]} == {10}
    assert events.count(Event.CRITICAL, 2000).mean() == pytest.approx(0.25, abs=0.03)


def test_defense_takes_a_share_off_each_hit():
    hits = [
        Fight(arena("ogre", 2), defense=n).until(Event.HURT).amount[0] for n in (0, 100, 10_000)
    ]
    assert hits == [44, 22, 1]


def test_gear_adds_to_the_five_stats_and_speed_is_in_pixels_a_second():
    gear = ["Iron Sword", "Padded Shirt", "Buckler", "Walking Boots", "Lucky Penny"]
    fight = Fight(arena("ogre", 20), carried={"gear": gear}, health=100, crit=5)
    assert fight.scene["hero_stats"].tolist() == [114, 14, 2, 156, 8]
    assert fight.place()[0] - fight.hold(Move.LEFT, 1).place()[0] == 156


def test_a_swarm_cannot_hit_twice_within_half_a_second():
    level = dwelling("eeeee ee.ee e.H.e ee.ee eeeee")
    hits = Fight(level).hold(0, 4).events(Event.HURT).tick
    assert np.diff(hits).min() == 15
    assert len(Fight(level, invincible_time=0).hold(0, 4).events(Event.HURT)) > len(hits)


def test_health_comes_back_slowly_and_only_out_of_combat():
    fight = Fight(arena("goblin", 1), health=200, attack=12).hold(0, 3)
    last_blow = fight.until(Event.KILLED, attack()).tick[0]
    health = fight.hold(0, 6).series("hero_health")[last_blow:]
    assert health[0] == health[4 * 30 - 1] < 185
    assert health[-1] - health[0] == pytest.approx(2 * 0.03 * 200, abs=1)


@pytest.mark.parametrize(("kind", "distance"), [("ogre", 3), ("minotaur", 6), ("griffin", 6)])
def test_a_big_attack_misses_a_hero_who_leaves_its_area(kind, distance):
    def is_hurt(move):
        fight = Fight(arena(kind, distance))
        fight.until(Event.ANNOUNCED)
        return len(fight.hold(move, 1.4).events(Event.HURT))

    assert (is_hurt(Move.STAY), is_hurt(Move.DOWN_LEFT)) == (1, 0)


def test_a_stunned_hero_does_nothing_and_cannot_be_stunned_again_at_once():
    fight = Fight(dwelling("eee... eHe... eee...", "howler"))
    ticks = fight.until(Event.STUNNED).amount[0]
    place = fight.place().tolist()
    assert fight.hold(Move.RIGHT + RIGHT, ticks=ticks).place().tolist() == place
    assert not len(fight.events(Event.SWUNG))
    assert np.diff(fight.hold(0, 9).events(Event.STUNNED).tick).min() >= ticks + 60


def test_an_elite_has_three_times_the_health_and_hits_harder():
    plain, elite = (Fight(arena("goblin", 1, letter)) for letter in "eE")
    assert elite.scene["enemy_health"][0] == 3 * plain.scene["enemy_health"][0]
    assert elite.until(Event.HURT).amount[0] > plain.until(Event.HURT).amount[0]


def test_a_boss_has_three_phases_and_repeats_its_own_move_more_in_each():
    fight = Fight(arena("goblin", 1, "B"), attack=160).hold(0, 3)
    for phase in (1, 2):
        assert fight.until(Event.ENRAGED, attack()).amount[0] == phase
        while fight.until(Event.ANNOUNCED).target[0] != ABILITY_CODES["stolen-bombs"]:
            pass
        before = len(fight.events(Event.UNLEASHED))
        assert len(fight.hold(0, 0.8 * phase + 1.6).events(Event.UNLEASHED)) == before + 1 + phase


def test_strength_scales_health_and_damage():
    usual, double = (Fight(arena("goblin", 1), strength=n) for n in (100, 200))
    assert double.scene["enemy_health"][0] == 2 * usual.scene["enemy_health"][0]
    assert double.until(Event.HURT).amount[0] == 2 * usual.until(Event.HURT).amount[0]


def test_an_enemy_finds_its_way_round_walls_and_a_crowd_spreads_out():
    fight = Fight(dwelling("H#eee. .####. .#.... .#.### ......", "slime"), strength=10)
    assert fight.until(Event.HURT, seconds=12).actor[0] in range(3)
    crowd = Fight(dwelling("........ H....eee ........", "slime")).hold(0, 5)
    assert min(np.hypot(*crowd.place(n) - crowd.place((n + 1) % 3)) for n in range(3)) > 5


def test_a_retreat_takes_three_seconds_of_standing_unhurt():
    fight = Fight(arena("ogre", 20)).hold(Action.RETREAT)
    assert fight.hold(0, ticks=89).outcome == "playing"
    assert fight.hold(0).outcome == "retreated"
    moved = Fight(arena("ogre", 20)).hold(Action.RETREAT, 2).hold(Move.UP)
    assert moved.hold(0, 4).outcome == "playing"
    assert Fight(arena("goblin", 1)).hold(Action.RETREAT, 6).outcome == "playing"


def test_the_hero_dies_at_no_health_and_the_event_names_the_killer():
    fight = Fight(arena("ogre", 2), health=50)
    assert fight.until(Event.LOST).actor.tolist() == [0]
    assert (fight.outcome, fight.scene["hero_health"]) == ("died", 0)
