"""The trader, the armory, the chest, the quest board, and runs."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.dwellings import arena
from tabula_rasa import sim
from tabula_rasa.sim.guild import hub, items, quests, resuming
from tabula_rasa.sim.guild.codes import SLOTS
from tabula_rasa.sim.guild.profile import Haul, Profile
from tabula_rasa.sim.guild.tables import ROSTER

EARS = {"Goblin Ear": 12}


def ended(profile, outcome, bag=None, lost=None, place=(50, 60)):
    bag = profile.bag if bag is None else bag
    haul = Haul(outcome, profile.gear, bag, lost or {}, place, (5, 1, 1), 90)
    return quests.settle(profile, profile.run.ticket, haul)


def owned(profile):
    return Counter(profile.gear) + Counter(profile.bag) + Counter(profile.chest)


def test_tiers_come_at_the_designs_reputation_and_open_its_dwellings():
    steps = 0, 499, 500, 1999, 2000, 6000, 14_999, 15_000
    assert [hub.tier_of(Profile(reputation=n)) for n in steps] == [1, 1, 2, 2, 3, 4, 4, 5]

    def dwellings(reputation):
        board = quests.board(Profile(reputation=reputation))
        return {kind.dwelling for dungeon in board for kind in dungeon.floors}

    assert dwellings(0) == {"Goblin Den", "Ratman Warren", "Kobold Burrow", "Bat Cave"}
    assert dwellings(500) - dwellings(0) == {
        "Gnoll Camp",
        "Gremlin Nest",
        "Slime Grotto",
        "Crawler Tunnels",
    }
    assert dwellings(15_000) == {kind.dwelling for kind in ROSTER}
    with pytest.raises(sim.UserError, match="takes 500 reputation"):
        quests.begin(Profile(), "The Wet Dark")


def test_rarer_trophies_pay_more_gold_and_reputation():
    names = "Goblin Ear", "Fine Goblin Ear", "Prize Goblin Ear", "Prize Dragon Scale"
    sold = [hub.sell(Profile(gold=0, bag={name: 1}), name) for name in names]
    assert [(own.gold, own.reputation) for own in sold] == [
        (5, 2),
        (50, 10),
        (140, 35),
        (2240, 560),
    ]


def test_selling_many_lowers_the_price_and_clearing_levels_brings_it_back():
    profile = hub.sell(Profile(gold=0, bag={"Dragon Scale": 60}), "Dragon Scale", 50)
    assert hub.offer(profile, "Dragon Scale") == 80 // 2 < profile.gold / 50 < 80
    assert hub.demand(profile, "Goblin Ear") == 100
    inside = quests.begin(profile, "Vermin Road")
    assert hub.demand(ended(inside, "retreated"), "Dragon Scale") == 50
    assert hub.demand(ended(ended(inside, "won"), "won"), "Dragon Scale") == 64


def test_the_armory_stocks_by_tier_and_by_boss_trophies():
    rookie = Profile(gold=9999, bag={"Prize Goblin Ear": 1})
    for name in "Steel Sword", "Hoarder's Charm":
        with pytest.raises(sim.UserError, match="for you yet"):
            hub.buy(rookie, name)
    assert "Steel Sword" in hub.buy(replace(rookie, reputation=500), "Steel Sword").bag
    assert (
        "Hoarder's Charm" in hub.buy(hub.sell_trophies(rookie), "Hoarder's Charm", wears=True).gear
    )
    with pytest.raises(sim.UserError, match="costs 120 gold, and you have 100"):
        hub.buy(Profile(), "Iron Sword")


def test_each_tier_has_gear_for_every_slot_and_all_names_differ():
    for tier in range(1, 6):
        assert sorted(hub.item_of(name).slot for name in items.kit(tier)) == sorted(SLOTS)
    assert len({item.name.lower() for item in items.ITEMS}) == len(items.ITEMS)


NAMES = st.sampled_from(
    [
        *("Goblin Ear", "Fine Bat Fang", "Prize Goblin Ear", "Rusty Sword", "Old Shirt"),
        *("Iron Sword", "Short Bow", "Buckler", "Hoarder's Charm", "Steel Sword"),
    ]
)
DEEDS = st.one_of(
    st.tuples(st.sampled_from([hub.sell, hub.store, hub.fetch]), NAMES, st.integers(0, 8)),
    st.tuples(st.sampled_from([hub.buy, hub.equip, hub.unequip]), NAMES),
    st.tuples(st.just(lambda profile, name: hub.buy(profile, name, wears=True)), NAMES),
    st.tuples(st.just(hub.sell_trophies)),
)


@settings(max_examples=120, derandomize=True, database=None, deadline=None)
@given(st.lists(DEEDS, min_size=10, max_size=40), st.integers(0, 2000))
def test_gold_and_items_are_conserved_over_any_deeds(deeds, gold):
    bag = {"Goblin Ear": 57, "Fine Bat Fang": 3, "Prize Goblin Ear": 2, "Iron Sword": 1}
    profile = Profile(gold=gold, reputation=450, bag=bag, chest={"Prize Goblin Ear": 38})
    for deed, *arguments in deeds:
        before, things = profile, owned(profile)
        with suppress(sim.UserError):
            profile = deed(profile, *arguments)
        assert owned(before) == things
        gained, given_up = owned(profile) - things, things - owned(profile)
        paid = sum(hub.item_of(name).price * count for name, count in gained.items())
        most = sum(hub.offer(before, name) * count for name, count in given_up.items())
        assert not (gained and given_up)
        assert given_up.total() - paid <= profile.gold - before.gold <= most - paid
        fame = sum(hub.item_of(name).reputation * count for name, count in given_up.items())
        assert profile.reputation == before.reputation + fame
        assert profile.gold == gold + profile.ledger.gold_earned - profile.ledger.gold_spent >= 0
        assert hub.slots_of(profile.bag) <= 24
        assert hub.slots_of(profile.chest) <= hub.CHEST_SLOTS
        assert len({hub.item_of(name).slot for name in profile.gear}) == len(profile.gear)


def test_a_dungeon_goes_floor_by_floor_and_pays_its_reward_once():
    first = quests.begin(Profile(), "The Old Cellars")
    second = ended(first, "won", EARS)
    assert [quests.dweller(own.run).id for own in (first, second)] == ["goblin", "ratman"]
    assert quests.entry(second, second.run)[0].carried["bag"] == EARS
    assert quests.entry(first, first.run)[1] != quests.entry(second, second.run)[1]
    home = ended(second, "won")
    assert (home.run, home.gold, home.reputation, home.bag) == (None, 100 + 210, 60, EARS)
    assert (home.ledger.dungeons, home.ledger.kills) == ({"The Old Cellars": 1}, 14)
    stale = Haul("won", (), {"Bat Fang": 9}, {}, (0, 0), (1, 1, 1), 1)
    for profile in second, home, quests.begin(home, "The Old Cellars"):
        assert quests.settle(profile, first.run.ticket, stale) == profile


def test_retreating_and_banking_keep_everything_and_the_hub_waits_meanwhile():
    inside = quests.begin(Profile(), "The Old Cellars")
    for home in ended(inside, "retreated", EARS), quests.bank(ended(inside, "won", EARS)):
        assert (home.run, home.bag, home.gold, home.lost) == (None, EARS, 100, {})
    with pytest.raises(sim.UserError, match="still in The Old Cellars"):
        hub.unequip(inside, "Rusty Sword")


def test_death_leaves_trophies_where_the_hero_fell_until_they_are_fetched():
    fallen = ended(quests.begin(Profile(), "Vermin Road"), "died", {**EARS, "Yew Bow": 1})
    assert (fallen.bag, fallen.gold, fallen.gear) == ({"Yew Bow": 1}, 100, Profile().gear)
    again = quests.begin(fallen, "The Old Cellars")
    carried = quests.entry(again, again.run)[0].carried
    assert (carried["lost"], carried["lost_at"]) == (EARS, [50, 60])
    twice = ended(again, "died", {"Goblin Ear": 3}, lost=EARS, place=(7, 8))
    assert vars(twice.lost["goblin"]) == {"things": {"Goblin Ear": 15}, "place": (7, 8)}
    assert ended(again, "retreated", lost=EARS, place=(7, 8)).lost == fallen.lost
    assert ended(again, "retreated", EARS).lost == {}


def test_a_paused_floor_resumes_exactly_unless_its_map_has_changed():
    profile = quests.begin(Profile(), "The Old Cellars")
    setup, seed = quests.entry(profile, profile.run)
    level = arena("goblin", 3)
    played, fresh = (sim.Match([level], [setup], [seed], ["expert"]) for _ in range(2))
    played.advance(ticks=90)
    run = resuming.paused(profile, profile.run.ticket, played).run
    assert run.moment.haul.bag == {"Goblin Ear": 1}
    assert resuming.resume(run, fresh)
    assert fresh.state_hash() == played.state_hash()
    assert not resuming.resume(run, sim.Match([replace(level, name="Other")], [setup], [seed]))
