import math
from dataclasses import fields
from pathlib import Path

import numpy as np
import pytest

from support.scenario import OPEN_FLOOR, films, level_from, open_floor, wander
from tabula_rasa import levels
from tabula_rasa.sim import Match, Move, Setup, UserError
from tabula_rasa.sim.stealth import GAME, Event, Kind, Mode, Outcome, Rules

# Nobody can be seen or heard from the start, and the robots' room is large.
TWO_ROOMS = """
    ###########
    #Sgmw.....#
    #########.#
    #########.#
    #########.#
    #s.s.z.f..#
    #.........#
    #s.z.....E#
    ###########
"""
PAGE = Path(__file__).parents[2] / "docs" / "stealth.md"


def with_table(**counts):
    lines = [f"{kind} = {[count] * 4}" for kind, count in counts.items()]
    return level_from(TWO_ROOMS, extra="\n".join(["[difficulty.classic]", *lines]))


def test_a_table_uses_the_first_spawns_of_each_kind():
    scene = Match([with_table(spider=2, flame=1)], [Setup()], [0]).scene()
    assert scene["robot_kind"].tolist() == [Kind.SPIDER, Kind.SPIDER, Kind.FLAME]
    assert (scene["robot_place"].T / 2880).tolist() == [[1.5, 5.5], [3.5, 5.5], [7.5, 5.5]]
    assert scene["robot_mode"].tolist() == [Mode.PATROL] * 3


def test_one_batch_mixes_difficulties_and_classic_is_the_default():
    tables = "[difficulty.classic]\nspider = [1, 1, 1, 1]\n[difficulty.hard]\nspider = [2, 3, 3, 3]"
    setups = [Setup(), Setup(difficulty="hard"), Setup(players=2, difficulty="hard")]
    match = Match([level_from(TWO_ROOMS, extra=tables)], setups, [0, 0, 0])
    assert [len(match.scene(game)["robot_kind"]) for game in range(3)] == [1, 2, 3]


def test_a_count_of_1_3_is_one_robot_and_a_second_in_30_percent_of_games():
    match = Match([with_table(spider=1.3, shock=0.5)], [Setup()] * 1000, range(1000))
    spiders, shocks, flames = np.transpose(
        [np.bincount(match.scene(game)["robot_kind"], minlength=3) for game in range(1000)]
    )
    assert (set(spiders), set(shocks), set(flames)) == ({1, 2}, {0, 1}, {0})
    assert (spiders.mean(), shocks.mean()) == pytest.approx((1.3, 0.5), abs=0.045)
    assert abs(np.corrcoef(spiders, shocks)[0, 1]) < 0.1


def test_the_seed_decides_the_extra_robot_and_a_higher_count_never_takes_it_away():
    def spiders(count, seeds):
        match = Match([with_table(spider=count)], [Setup()] * len(seeds), seeds)
        return np.array([len(match.scene(game)["robot_kind"]) for game in range(len(seeds))])

    seeds = np.arange(60)
    assert (spiders(1.3, seeds) == spiders(1.3, seeds[::-1])[::-1]).all()
    assert set(spiders(1.6, seeds) - spiders(1.3, seeds)) == {0, 1}


def test_adding_a_spider_leaves_the_other_robots_luck_alone():
    tables = [with_table(spider=spiders, shock=2, flame=1) for spiders in (1, 2)]
    rules = {"player_speed": 0, "holder_speed": 0, "calm_drain": 0}
    match = Match(tables, [Setup(level, rules=rules) for level in (0, 1, 0)], [7, 7, 8])
    fewer, more, reseeded = (film["robot_place"] for film in films(match, wander(match, 240)))
    assert np.array_equal(fewer, np.delete(more, 1, axis=1))
    assert not np.array_equal(fewer, reseeded)


def test_a_setup_overrides_the_level_which_overrides_the_default_all_in_one_batch():
    plain = level_from(OPEN_FLOOR)
    slow = level_from(OPEN_FLOOR, extra="[rules]\nholder_speed = 60\nhearts = 5")
    fast = {"holder_speed": 300}
    match = Match(
        [plain, slow], [Setup(0), Setup(1), Setup(0, 1, rules=fast), Setup(1, rules=fast)], [0] * 4
    )
    match.advance(np.full((4, 4), Move.RIGHT), ticks=30)
    scenes = [match.scene(game) for game in range(4)]
    assert [(s["player_place"][0, 0] - s["start"][0]) / 30 for s in scenes] == [120, 60, 300, 300]
    assert [s["player_hearts"][0] for s in scenes] == [3, 5, 3, 5]


def test_a_duration_is_rounded_to_whole_ticks():
    game = open_floor(mates=[(25, 0)], swap_time=0.26)
    game.wait(1)
    assert game.ticks_of(Event.SWAPPED) == [8]


@pytest.mark.parametrize(
    ("setup", "message"),
    [
        (Setup(players=0), "1 to 4 players"),
        (Setup(players=5), "1 to 4 players"),
        (Setup(level=1), "level"),
        (Setup(difficulty="clasic"), "did you mean 'classic'"),
        (Setup(rules={"spider_sped": 1}), "did you mean 'spider_speed'"),
        (Setup(rules={"hearts": 0}), "hearts must be a whole number from 1 to 9"),
        (Setup(rules={"hearts": 1.5}), "hearts must be a whole number"),
        (Setup(rules={"hearts": "3"}), "hearts must be"),
        (Setup(rules={"hearts": [3]}), "hearts must be"),
        (Setup(rules={"cry_time": math.nan}), "cry_time must be a number"),
    ],
    ids=str,
)
def test_an_impossible_setup_is_refused(setup, message):
    with pytest.raises(UserError, match=message):
        Match([levels.load("stealth/1")], [setup], [0])


def table_rows():
    lines = (line for line in PAGE.read_text("utf-8").splitlines() if line.startswith("| "))
    return [[cell.strip(" `") for cell in line.split("|")[1:-1]] for line in lines]


def test_the_rules_page_lists_every_rule_with_its_default_unit_and_range():
    listed = {row[0]: row[1:4] for row in table_rows()}
    for entry in fields(Rules):
        unit = entry.metadata["unit"]
        expected = [f"{entry.default:g}", unit.name, f"{unit.low:g} to {unit.high:g}"]
        assert listed.get(entry.name) == expected, entry.name


def test_the_rules_page_names_every_code_scene_array_and_observation_block():
    page = PAGE.read_text("utf-8")
    codes = [name.upper() for kinds in (Event, Mode, Outcome) for name in kinds.names().values()]
    blocks = {".".join(field.name.split(".")[:2]) for field in GAME.observation_fields}
    names = [*codes, *open_floor().scene, *(b for b in blocks if not b.startswith("wall."))]
    assert [name for name in names if f"`{name}`" not in page] == ["ABSENT"]
    assert f"{len(GAME.observation_fields)} numbers" in page
