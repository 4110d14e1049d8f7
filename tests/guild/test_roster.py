"""Each kind does what the roster says of it, and a plain chaser in its place does not."""

from dataclasses import replace

import numpy as np
import pytest

from support.dwellings import PIXEL, Fight, arena, attack, dwelling
from tabula_rasa.sim import Move
from tabula_rasa.sim.guild import Event, Mode, world
from tabula_rasa.sim.guild.tables import ABILITIES, KIND_CODES, ROSTER, Kind

BEHAVIOURS = []
BOW = {"gear": ["Short Bow"]}


def shown_by(*kinds):
    return lambda check: BEHAVIOURS.extend((kind, check) for kind in kinds) or check


def watch(kind, distance=6, seconds=4, action=0, letter="e", **rules):
    return Fight(arena(kind, distance, letter), **rules).hold(action, seconds)


def speeds(fight, enemy=0):
    """Pixels a second, on each tick."""
    return np.hypot(*np.diff(fight.series("enemy_place")[:, enemy]))


def hurt_when_running(kind, distance, move):
    """Whether a hero who runs for half a second once an attack is announced is hurt by it."""
    fight = Fight(arena(kind, distance))
    fight.until(Event.ANNOUNCED)
    return len(fight.hold(move, 0.5).hold(0, 0.6).events(Event.HURT)) > 0


def blows_to_kill(kind):
    fight = Fight(arena(kind, 1), attack=20)
    fight.until(Event.KILLED, attack())
    return len(fight.events(Event.HIT))


def most_shots(fight):
    return (fight.series("shot_ability") > 0).sum(axis=0).max()


@shown_by("goblin", "gnoll", "waheela")
def calls_a_sleeping_packmate(kind):
    fight = Fight(dwelling("H...e..... .........e", kind, rooms=[(0, 0, 6, 2), (8, 0, 10, 2)]))
    return fight.hold(0, 0.5).mode(1) != "asleep"


@shown_by("goblin", "gremlin", "bat")
def is_frail(kind):
    return Fight(arena(kind, 1)).scene["enemy_health"][0] < 35


@shown_by("ratman", "gremlin", "griffin")
def outruns_the_hero(kind):
    fight = watch(kind, 9, 1).hold(Move.UP_LEFT, 3)
    return speeds(fight)[fight.series("enemy_mode")[0, 1:] == Mode.HUNTING].max() > 150


@shown_by("ratman", "bat")
def veers_off_the_straight_line(kind):
    return np.ptp(watch(kind, 9, 1).series("enemy_place")[1, 0]) > 8 * PIXEL


@shown_by("kobold", "gremlin", "flayer")
def backs_off_and_hurts_from_afar(kind):
    fight = watch(kind, 2, 6)
    return fight.gap() > 100 and fight.events(Event.HURT).tick.max() > 120


@shown_by("gnoll")
def closes_in_from_both_sides(kind):
    fight = Fight(dwelling(" ".join(["." * 12] * 4 + ["H.......ee.."] + ["." * 12] * 4), kind))
    rows = fight.hold(0, 1.5).series("enemy_place")[1, :2] / PIXEL - fight.place()[1]
    return rows.min() < -60 and rows.max() > 60


@shown_by("gremlin")
def throws_at_where_the_hero_stood(kind):
    fight = Fight(arena(kind, 5))
    landing = fight.until(Event.UNLEASHED)
    return landing.place[:, 0].tolist() == (fight.place() * PIXEL).tolist()


@shown_by("slime", "ogre", "golem")
def is_slow(kind):
    return speeds(watch(kind, 8, 1)).max() <= 65


@shown_by("slime")
def splits_in_two(kind):
    fight = Fight(arena(kind, 1), attack=500)
    fight.until(Event.KILLED, attack())
    return fight.scene["left"] == 2 and len(fight.events(Event.SPLIT)) == 1


@shown_by("bat", "minotaur")
def rushes_through_the_hero_and_beyond(kind):
    fight = watch(kind, 5, 3)
    overshoot = fight.place()[0] - fight.series("enemy_place")[0, 0].min() / PIXEL
    return speeds(fight).max() >= 390 and overshoot > 50 and len(fight.events(Event.HURT)) > 0


@shown_by("bat")
def evades_blows(kind):
    return len(watch(kind, 1, 8, attack(), attack=0).events(Event.MISSED)) >= 2


@shown_by("crawler")
def bursts_forward(kind):
    pace = speeds(watch(kind, 8, 2))
    return pace.max() > 350 and 0 < np.median(pace[pace > 0][pace[pace > 0] < 350]) <= 80


@shown_by("crawler")
def lets_arrows_pass_over(kind):
    fight = Fight(arena(kind, 10, rooms=[]), carried=BOW).hold(attack()).hold(0, 1.2)
    return len(fight.events(Event.SWUNG)) == 1 and not len(fight.events(Event.HIT))


@shown_by("bugbear")
def hits_twice_as_hard_as_others_of_its_tier(kind):
    return watch(kind, 1, 2).events(Event.HURT).amount[0] >= 2 * 10 * 1.85


@shown_by("bugbear", "gnoll")
def patrols_and_goes_back_to_it_when_the_hero_escapes(kind):
    fight = Fight(arena(kind, 18), speed=450).hold(0, 3)
    walked = np.ptp(fight.series("enemy_place")[:, 0], axis=1).max() / PIXEL
    while fight.mode() != "hunting":
        fight.hold(Move.RIGHT)
    while fight.gap() < 380:
        fight.hold(Move.LEFT)
    return fight.hold(0, 0.2).mode() == "watching" and walked > 90


@shown_by("ogre", "golem")
def hits_an_area_that_a_short_run_does_not_leave(kind):
    return hurt_when_running(kind, 1, Move.UP_LEFT)


@shown_by("golem", "manticore", "dragon")
def hits_behind_itself(kind):
    for seed in range(4):
        fight = Fight(arena(kind, 1), seed)
        fight.until(Event.ANNOUNCED)
        fight.hold(Move.RIGHT, ticks=9).until(Event.UNLEASHED)
        if fight.place()[0] > fight.place(0)[0] and len(fight.events(Event.HURT)):
            return True
    return False


@shown_by("golem")
def halves_blows_with_its_armour(kind):
    return Fight(arena(kind, 1), attack=40).until(Event.HIT, attack()).amount[0] == 20


@shown_by("flayer")
def shoots_through_walls_and_defense(kind):
    fight = Fight(dwelling("H.#...e ..#.... .......", kind), defense=900)
    return fight.until(Event.HURT).amount[0] > 25


@shown_by("howler")
def stuns(kind):
    fight = watch(kind, 2, 4)
    frozen = fight.series("hero_frozen_for") > 0
    return frozen.any() and not fight.series("hero_is_stone").any()


@shown_by("manticore")
def looses_a_volley(kind):
    return most_shots(watch(kind, 6, 2)) == 5


@shown_by("gorgon")
def petrifies_only_a_hero_who_looks(kind):
    looks, turned = (Fight(arena(kind, 6)).hold(move) for move in (Move.RIGHT, Move.LEFT))
    return [len(own.hold(0, 2.5).events(Event.PETRIFIED)) for own in (looks, turned)] == [1, 0]


@shown_by("griffin", "dragon")
def comes_down_on_the_hero_from_the_air(kind):
    fight = watch(kind, 7, 3, attack(), attack=1)
    aloft = set(np.flatnonzero(fight.series("enemy_mode")[0] == Mode.FLYING).tolist())
    is_untouched = not aloft & set(fight.events(Event.HIT).tick.tolist())
    return bool(aloft) and is_untouched and max(aloft) + 1 in fight.events(Event.HURT).tick


@shown_by("chimera")
def strikes_three_times_running(kind):
    ticks = watch(kind, 1, 2).events(Event.HURT).tick
    return len(ticks) >= 3 and ticks[2] - ticks[0] <= 36


@shown_by("chimera", "dragon")
def breathes_fire_that_stays(kind):
    fight = Fight(arena(kind, 4))
    keeps_off = lambda own: Move.LEFT * (own.gap() < 100)  # noqa: E731
    return (fight.hold(keeps_off, 5).series("fire_ability") > 0).sum(axis=0).max() == 3


@shown_by("balron", "balron-lord")
def teleports(kind):
    return speeds(watch(kind, 9, 2)).max() > 60 * PIXEL


@shown_by("balron")
def casts_a_ring(kind):
    fight = watch(kind, 4, 3)
    tick = (fight.series("shot_ability") > 0).sum(axis=0).argmax()
    velocities = fight.series("shot_velocity")[..., tick]
    return most_shots(fight) == 12 and np.abs(velocities.sum(axis=1)).max() < 12


@shown_by("phoenix")
def revives_once(kind):
    fight = Fight(arena(kind, 1), attack=500)
    fight.until(Event.KILLED, attack())
    return len(fight.events(Event.HIT)) == 2 and len(fight.events(Event.REVIVED)) == 1


@shown_by("phoenix")
def leaves_a_trail_of_fire(kind):
    fires = watch(kind, 9, 2).scene
    return len({*fires["fire_place"][0, fires["fire_ability"] > 0].tolist()}) >= 2


@shown_by("rockman")
def throws_a_boulder(kind):
    return watch(kind, 8, 2).series("shot_radius").max() == 20 * PIXEL


@shown_by("rockman", "minotaur")
def takes_twice_the_blows(kind):
    return blows_to_kill(kind) >= 2 * 5


@shown_by("waheela")
def makes_others_nearby_faster(kind):
    fight = Fight(dwelling("H.......eo", kind, o="ogre")).hold(0, 2.5)
    return speeds(fight, 2).max() > 1.3 * 65


@shown_by("balron-lord")
def has_a_boss_of_four_phases(kind):
    fight = Fight(arena(kind, 1, "B"), attack=400)
    fight.until(Event.KILLED, attack(), seconds=60)
    return fight.events(Event.ENRAGED).amount.tolist() == [1, 2, 3]


def test_every_kind_has_a_behaviour_to_show():
    assert {kind for kind, _ in BEHAVIOURS} == set(KIND_CODES)
    assert len(ROSTER) == 24


@pytest.mark.parametrize(
    ("kind", "shows"), BEHAVIOURS, ids=[f"{kind} {own.__name__}" for kind, own in BEHAVIOURS]
)
def test_a_kind_shows_its_behaviour_and_a_plain_chaser_does_not(kind, shows, monkeypatch):
    assert shows(kind)
    own = ROSTER[KIND_CODES[kind]]
    names = own.id, own.name, own.dwelling, own.tier, own.trophy, own.pack
    plain = Kind(*names, 44, 10, 120, 14, ["slash"], own.boss, "slash")
    monkeypatch.setattr(world, "ROSTER", [plain if row is own else row for row in ROSTER])
    assert not shows(kind)


def test_each_boss_has_a_move_that_nothing_else_has():
    moves = [kind.boss_ability for kind in ROSTER]
    assert not {*moves} & {name for kind in ROSTER for name in kind.abilities}
    assert len({replace(own, id="") for own in ABILITIES if own.id in moves}) == 24


@pytest.mark.parametrize("kind", ROSTER, ids=lambda kind: kind.id)
def test_a_bosss_own_move_is_announced_and_hurts_a_hero_who_stands_still(kind):
    fight = Fight(arena(kind.id, 3, "B"), invincible_time=0)
    code = [own.id for own in ABILITIES].index(kind.boss_ability)
    while code not in fight.until(Event.HURT).target:
        assert fight.scene["tick"] < 900
    announced = fight.events(Event.ANNOUNCED)
    assert announced.amount[announced.target == code].min() >= 0.6 * 30
