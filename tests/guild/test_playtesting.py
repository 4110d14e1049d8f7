"""Scripted heroes, the environment, reports, the tuner and careers."""

import json
from dataclasses import replace

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env

from support.dwellings import arena, den_of, dwelling
from tabula_rasa import cli, envs, levels, playtest, sim
from tabula_rasa.agents.guild import CAUTIOUS, errands
from tabula_rasa.playtest.guild import careers
from tabula_rasa.playtest.guild.career import FARMS, PLANS, PUSHES, USUAL, Career
from tabula_rasa.playtest.guild.economy import Economy
from tabula_rasa.sim.guild import Action, Event, hub, items, quests
from tabula_rasa.sim.guild.profile import Haul, Profile
from tabula_rasa.sim.guild.tables import ROSTER


def test_skill_takes_less_damage():
    def damage(bot):
        match = sim.Match(
            [arena("ogre", 4, "B")], [sim.Setup(rules={"health": 9000})] * 16, range(16), [bot]
        )
        events = match.advance(ticks=450)
        return events.amount[events.kind == Event.HURT].sum()

    assert damage("expert") < damage("average") < damage("novice")


def test_the_cautious_retreat_where_the_greedy_die():
    level = dwelling("H" + "." * 28 + "B X" + "." * 29, "golem")
    results = playtest.run(
        level,
        teams=["novice", "greedy-novice"],
        episodes=8,
        rules={"strength": 35, "health": 40, "attack": 0},
    ).results
    assert "retreated" in results[0].losses
    assert results[1].losses == {"died": 8}


def test_a_hero_drops_common_trophies_to_take_a_prize():
    setup = sim.Setup(rules={"attack": 900}, carried={"bag": {"Bat Fang": 144}})
    match = sim.Match([den_of()], [setup], [0], ["expert"])
    match.advance(ticks=300)
    haul = quests.haul_of(match.state)
    assert (haul.outcome, haul.bag) == ("won", {"Prize Goblin Ear": 1, "Bat Fang": 126})


def test_the_expert_clears_the_first_dwelling():
    match = sim.Match([levels.load("guild/goblin-den")], [sim.Setup()], [0], ["expert"])
    while not match.is_over[0]:
        match.advance(ticks=60)
    assert quests.haul_of(match.state).kills == (36, 2, 1)
    assert quests.haul_of(match.state).outcome == "won"


def test_the_environment_passes_the_checker_and_a_retreat_costs_nothing():
    env = gymnasium.make("tabula_rasa.envs:TabulaRasa/Guild-v0", reward="sparse")
    check_env(env.unwrapped, skip_render_check=True)
    env.reset(seed=0)
    steps = [env.step(Action.RETREAT) for _ in range(31)]
    assert [step[1:3] for step in steps[-2:]] == [(0, False), (0, True)]


def test_the_observation_has_the_nearest_enemies_the_walls_and_the_lead():
    env = envs.gym_env(dwelling("H#e ..e", "slime"), carried={"gear": ["Yew Bow"]})
    seen = dict(zip(env.observation_names, env.reset(seed=0)[0].tolist(), strict=True))
    assert [round(seen[f"enemy_place.{axis}.{n}"] * 400) for n in "01" for axis in "xy"] == [
        64,
        0,
        64,
        32,
    ]
    assert [seen[f"enemy.present.{n}"] for n in "012"] == [1, 1, 0]
    assert [seen[f"wall.{at}"] for at in ("+1+0", "+0+1", "-1+0", "+3+0")] == [1, 0, 1, 1]
    assert (seen["lead.x"], seen["lead.y"], seen["style.ranged"]) == (0, pytest.approx(1), 1)


def test_a_report_names_the_deadliest_and_counts_replays_as_it_does_live_games(tmp_path):
    level = den_of("dragon", name="Den", time_limit=30, tier=1)
    options = {"teams": ["greedy-novice"], "episodes": 20, "styles": False, "films": False}
    study = playtest.study(level, record=tmp_path / "games", **options)
    assert [finding.kind for finding in study.findings] == ["deadly_room"]
    assert (
        "The deadliest was a lone Dragon from [1, 2]"
        in study.write(tmp_path / "r.html")[0].read_text()
    )
    recorded = playtest.study(replays=tmp_path / "games", films=False)
    assert recorded.chapters[0].reference.whole.ledger == study.chapters[0].reference.whole.ledger


def test_a_dungeon_is_playtested_floor_by_floor():
    campaign = levels.load_campaign(" Guild/The-Dragons-Road")
    assert [level.name for level in campaign.levels] == ["Phoenix Crater", "Dragon Lair"]


def test_the_tuner_changes_only_the_strength_in_a_users_map(tmp_path, capsys):
    levels.save(
        den_of(boss="ogre", name="Pit", tier=1, strength=40, time_limit=40),
        path := tmp_path / "pit.tmj",
    )
    before = json.loads(path.read_text())
    line = f"tune {path} --target 0.5 --bots greedy-novice --episodes 200 --workers 1"
    assert cli.main([*line.split(), "--in-place", "--json"]) == 0
    (result,) = json.loads(capsys.readouterr().out)["results"]
    assert result["win_rate"] == pytest.approx(0.5, abs=0.09)
    assert levels.load(path).difficulty == {"classic": 40, "tuned": result["counts"]["strength"]}
    assert json.loads(path.read_text()) | {"properties": 0} == before | {"properties": 0}


def test_a_shopper_buys_its_own_style_sells_what_it_replaces_and_stays_where_its_gear_will_do():
    profile, bought = errands.shop(Profile(gold=9000, reputation=500, bag={"Bat Fang": 3}), style=1)
    assert ("Yew Bow" in bought, "Steel Sword" in bought, profile.bag) == (True, False, {})
    assert errands.choose_dungeon(profile, 0.8, 5, {}).tier == 2
    assert errands.choose_dungeon(Profile(reputation=500), 0.8, 5, {}).tier == 1


def lived(plan, floors=400):
    """A career in which every floor is won, and drops all of its trophies."""
    career = Career("bot", CAUTIOUS, plan, 0, Profile())
    while not career.finish and len(career.floors) < floors:
        kind, bag = quests.dweller(career.run), dict(career.profile.bag)
        for variant, count in enumerate((kind.pack, 2, 1)):
            name = items.ITEMS[items.trophy_of(kind.id, variant)].name
            for _ in range(count):
                more = bag | {name: bag.get(name, 0) + 1}
                bag = more if hub.slots_of(more) <= 24 else bag
        career.go_on(Haul("won", career.profile.gear, bag, {}, (0, 0), (kind.pack, 2, 1), 180))
    return career


def test_careers_say_that_farming_loses_and_list_what_nobody_bought():
    own = [lived(plan) for plan in PLANS]
    economy = Economy(own, 0, was_interrupted=False)
    pace = {row["plan"]: row for row in economy.pace()}
    assert pace[USUAL]["finished"] == pace[PUSHES]["finished"] == 1
    assert pace[USUAL]["last_boss"]["hours"] == len(own[0].floors) / 20
    assert pace[FARMS]["tier_5"]["hours"] > pace[USUAL]["tier_5"]["hours"]
    assert "farming a lower tier loses to moving up" in economy.findings()[0]
    assert "Iron Sword" in Economy([lived(USUAL, floors=0)], 0, False).unbought()
    assert "Short Bow" not in economy.unbought()


def test_the_command_plays_careers_and_writes_their_report(tmp_path, capsys, monkeypatch):
    quick = replace(den_of("goblin"), difficulty={"classic": 10})
    monkeypatch.setattr(careers.levels, "load", lambda name: quick)
    line = (
        f"playtest guild/career --bots expert --episodes 1 --hours 0.004 --report {tmp_path}/c.html"
    )
    assert cli.main(line.split()) == 0
    assert "Income an hour" in capsys.readouterr().out
    assert "Income an hour" in (tmp_path / "c.html").read_text()
    income = json.loads((tmp_path / "c.json").read_text())["income"]
    assert income[0]["runs"] >= 3
    assert income[0]["gold_an_hour"] > 0
    assert cli.main(["playtest", "guild/career", "--players", "2"]) == 2


def test_the_roster_has_a_shipped_dwelling_for_each_row():
    assert levels.shipped("guild") == [kind.level_name for kind in ROSTER]
