"""Levels, seats and teammates, and what bad input gets."""

import re
from collections import Counter

import numpy as np
import pytest

from support import thin_ice
from support.scenario import level_from
from tabula_rasa import envs, levels
from tabula_rasa.sim import Move, UserError

ROOM = "######\n#S.gm#\n#wss.#\n#...E#\n######"
HARD = "[difficulty.classic]\nspider = [0, 0, 0, 0]\n[difficulty.hard]\nspider = [2, 2, 2, 2]"


class Clock:
    """A bot that notes when it is asked."""

    period = 5

    def __init__(self):
        self.asked = []

    def start(self, world, state, seats):
        return None

    def act(self, world, state, seats, memory):
        self.asked.append(int(state.tick[0]))
        return np.zeros(seats.shape, np.int16), None


def lineups(games, **options):
    env = envs.vector_env(num_envs=games, **options)
    _, info = env.reset(seed=0)
    return env, [env.match.controllers(game) for game in range(games)], info


@pytest.mark.parametrize(
    ("options", "lineup"),
    [
        ({}, "agent agent agent agent"),
        ({"players": 2}, "agent agent"),
        ({"players": 1, "seat": "random"}, "agent"),
        ({"players": 1, "teammates": "rush"}, "agent"),
        ({"teammates": "rush"}, "agent rush rush rush"),
        ({"teammates": "rush", "players": 3, "seat": 1}, "rush agent rush"),
        ({"teammates": []}, "agent"),
        ({"teammates": ["rush", "novice"]}, "agent rush novice"),
        ({"teammates": ("rush", "novice"), "seat": 1}, "rush agent novice"),
        ({"teammates": ["rush", "novice"], "seat": np.int64(2)}, "rush novice agent"),
        ({"teammates": ["rush", "novice"], "players": 2}, "agent novice"),
        (
            {"teammates": ["rush", "novice", "rush", "expert"], "seat": 2},
            "rush novice agent expert",
        ),
        ({"teammates": ["rush", None, None]}, "rush agent agent"),
        ({"teammates": [None, "rush", None, "novice"]}, "agent rush agent novice"),
        ({"teammates": {"rush": 0, "novice": 2}, "players": 3, "seat": 2}, "novice novice agent"),
    ],
    ids=str,
)
def test_who_sits_where(options, lineup):
    env = envs.parallel_env(**options)
    _, infos = env.reset(seed=0)

    seats = [seat for seat, name in enumerate(lineup.split()) if name == "agent"]
    assert env.match.controllers() == lineup.split()
    assert {agent: info["seat"] for agent, info in infos.items()} == {
        f"player_{seat}": seat for seat in seats
    }


@pytest.mark.parametrize(
    ("options", "lineup"),
    [
        ({}, "agent"),
        ({"players": 2}, "agent expert"),
        ({"players": 3, "seat": 2}, "expert expert agent"),
        ({"teammates": "rush"}, "agent rush rush rush"),
        ({"teammates": ["rush", None]}, "rush agent"),
    ],
    ids=str,
)
def test_a_gymnasium_learner_is_alone_or_beside_experts_by_default(drive, options, lineup):
    assert drive("gym", **options).env.match.controllers() == lineup.split()


def test_actions_reach_the_learners_seats_and_no_others(drive):
    driver = drive("parallel", teammates=[Clock(), None, Clock(), None])

    driver.step([Move.DOWN, Move.UP])

    assert driver.env.match.scene()["player_facing"][1].tolist() == [0, 1024, 0, -1024]


def test_a_random_seat_is_drawn_evenly_and_observed_from():
    env, teams, info = lineups(600, teammates=["rush", "novice"], seat="random")
    seats = [team.index("agent") for team in teams]

    observations, *_, later = env.step(np.full(600, Move.UP))

    assert info["seat"].tolist() == later["seat"].tolist() == seats
    assert np.bincount(seats) == pytest.approx([200] * 3, abs=40)
    assert {tuple(name for name in team if name != "agent") for team in teams} == {
        ("rush", "novice")
    }
    field = env.observation_names.index
    assert observations[:, field("self.holds.baby")].tolist() == [seat == 0 for seat in seats]
    assert (observations[:, field("self.facing.y")] == -1).all()


def test_a_population_is_drawn_by_weight_for_each_seat_and_episode():
    env, teams, _ = lineups(400, teammates={"rush": 3, "random": 1})

    env.reset()

    drawn = Counter(name for team in teams for name in team)
    assert drawn == pytest.approx({"agent": 400, "rush": 900, "random": 300}, abs=60)
    assert len(set(map(tuple, teams))) == 8
    assert teams != [env.match.controllers(game) for game in range(400)]


def test_a_function_of_observations_is_a_teammate(drive):
    driver = drive("gym", players=2, teammates=lambda seen: np.full(len(seen), Move.DOWN))

    driver.step([Move.STAY])

    assert driver.env.match.scene()["player_facing"][:, 1].tolist() == [0, 1024]


@pytest.mark.parametrize("action_repeat", [1, 3, 12])
def test_a_bot_keeps_its_own_period(drive, action_repeat):
    clock = Clock()
    driver = drive("gym", teammates=clock, action_repeat=action_repeat)

    driver.play(24 // action_repeat)

    assert clock.asked == [0, 5, 10, 15, 20]


def test_a_step_is_its_ticks_with_the_action_held(drive):
    coarse, fine = (drive("gym", teammates="expert", action_repeat=ticks) for ticks in (6, 1))

    for move in Move.DOWN, Move.RIGHT, Move.STAY:
        whole, parts = coarse.step([move]), [fine.step([move]) for _ in range(6)]

        assert coarse.env.match.state_hash() == fine.env.match.state_hash()
        assert whole.rewards[0] == pytest.approx(sum(part.rewards[0] for part in parts))


def test_difficulty_and_rules_hold_in_every_episode(drive, front):
    level = level_from(ROOM, extra=HARD)
    changed = drive(front, level, difficulty="hard", rules={"hearts": 7}, max_episode_steps=2)

    changed.play(3)

    for driver, robots, hearts in (changed, 2, 7), (drive(front, level), 0, 3):
        scene = driver.env.match.scene()
        assert (len(scene["robot_kind"]), scene["full_hearts"]) == (robots, hearts)


def test_a_level_is_a_name_a_path_or_a_level(drive, tmp_path):
    level, path = levels.load("stealth/2"), tmp_path / "copy.toml"
    levels.save(level, path)

    env = drive("gym", ["stealth/2", path, str(path), level]).env

    assert env.match.levels == (level,) * 4


def test_each_episode_draws_one_of_the_generated_levels():
    pool = levels.generated(6, size=9)
    env = envs.gym_env(pool)
    played = set()

    for seed in [0, *[None] * 40]:
        _, info = env.reset(seed=seed)
        played.add(info["level"])
        assert np.array_equal(env.match.scene()["walls"], pool[info["level"]].walls)

    assert played == set(range(6))


def test_a_reset_can_choose_its_level_and_ignores_unknown_options(drive, front):
    driver = drive(front, thin_ice.PONDS)

    for level in 2, 0, 1:
        driver.reset(0, {"level": level, "junk": 1})
        assert driver.env.match.state.level[0] == level


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"level": "stealth/99"}, "no such file or shipped level"),
        ({"level": []}, "list of levels is empty"),
        ({"level": 1}, "expected a level"),
        ({"level": ["stealth/1", thin_ice.PONDS[0]]}, "levels of one game"),
        ({"player": 2}, "did you mean 'players'"),
        ({"players": 5}, "players must be a whole number from 1 to 4"),
        ({"players": 0, "teammates": []}, "players must be"),
        ({"level": thin_ice.PONDS, "players": 2}, "from 1 to 1"),
        ({"difficulty": "brutal"}, "unknown difficulty"),
        ({"level": ["stealth/1", levels.generate(3, size=8)], "difficulty": "hard"}, "Maze 3"),
        ({"rules": {"heart": 1}}, "did you mean 'hearts'"),
        ({"rules": {"hearts": 0}}, "hearts must be"),
        ({"rules": "hard"}, "rules is a dict"),
        ({"teammates": "exprt"}, "did you mean 'expert'"),
        ({"teammates": 3}, "neither a bot nor a function"),
        ({"teammates": ["rush"], "players": 4}, "lists 1 seats for 4 players"),
        ({"teammates": ["rush"] * 5}, "lists 5 seats for at most 4"),
        ({"teammates": ["rush", None], "players": 3}, "lists 2 seats for 3"),
        ({"teammates": ["rush", None], "seat": 0}, "seat places one learner"),
        ({"teammates": {}}, "population needs weights"),
        ({"teammates": {"rush": -1, "novice": 2}}, "population needs weights"),
        ({"teammates": {"rush": float("nan")}}, "population needs weights"),
        ({"teammates": {"rush": "often"}}, "population needs weights"),
        ({"teammates": {"rush": 1, None: 1}}, "population holds only bots"),
        ({"teammates": "rush", "seat": 4}, "from 0 to 3"),
        ({"teammates": "rush", "seat": ""}, '"random"'),
        ({"observation": "pixel"}, "did you mean 'pixels'"),
        ({"observation": ["grid"]}, "unknown observation"),
        ({"reward": "dense"}, "unknown reward"),
        ({"reward": lambda events: 0.0}, "a reward function returns"),
        ({"action_repeat": 0}, "action_repeat must be"),
        ({"time_limit": -1}, "time limit must be"),
        ({"max_episode_steps": 2.5}, "limit on steps must be"),
        ({"render_mode": "rgb"}, "unknown render_mode"),
        ({"record": True}, "record is the path of a folder"),
    ],
)
def test_a_bad_option_gets_one_clear_line_from_every_front(drive, options, complaint):
    for front in "gym", "vector", "parallel":
        with pytest.raises(UserError, match=re.escape(complaint)) as error:
            drive(front, seed=None, **options)
        assert "\n" not in str(error.value)


def test_bad_actions_seeds_and_levels_change_nothing(drive, front, game):
    driver = drive(front, **game)
    log = driver.play(2)

    for action in -1, 9, 1.0, None, "up", [1, 1]:
        with pytest.raises(UserError, match="actions"):
            driver.step([action])
    for seed in -1, 2**63, 1.5:
        with pytest.raises(UserError, match="seed must be"):
            driver.reset(seed)
    with pytest.raises(UserError, match=r'options\["level"\] must be'):
        driver.reset(1, {"level": 3})

    assert log + driver.play(4) == drive(front, **game).play(6)


def test_nothing_works_before_a_reset_that_succeeds(drive, front):
    driver = drive(front, seed=None, players=1, render_mode="ansi")
    with pytest.raises(UserError, match="level"):
        driver.reset(0, {"level": 1})

    for call in lambda: driver.step([0]), driver.env.render, driver.env.snapshot:
        with pytest.raises(UserError, match=r"call reset\(\)"):
            call()


@pytest.mark.parametrize("front", ["gym", "parallel"])
def test_a_finished_episode_cannot_be_stepped(drive, front):
    driver = drive(front, players=1, max_episode_steps=1)
    driver.step([0])

    with pytest.raises(UserError, match="the episode is over"):
        driver.step([0])


def test_a_missing_extra_is_named(run_python):
    code = """
import sys
from tabula_rasa import envs, sim
sys.modules["stable_baselines3"] = sys.modules["minari"] = None
for call in envs.sb3_env, lambda: envs.export([], "a-v0"):
    try:
        call()
    except sim.UserError as error:
        print(error)
"""
    assert re.findall(r'pip install "\.\[(\w+)\]"', run_python(code)) == ["train", "dataset"]
