"""PettingZoo's contracts, and SuperSuit's."""

import warnings
from functools import partial
from types import SimpleNamespace

import numpy as np
import pytest
import supersuit
from pettingzoo import make
from pettingzoo.utils import aec_to_parallel

from support import thin_ice
from support.scenario import OPEN_FLOOR, Scenario, level_from, spider
from tabula_rasa import envs
from tabula_rasa.sim import Move, UserError
from tabula_rasa.sim.stealth import Event

with warnings.catch_warnings():  # importing the checks imports a deprecated game of PettingZoo's
    warnings.filterwarnings("ignore", "The old environment creation API", DeprecationWarning)
    from pettingzoo import test as checks

CONFIGURATIONS = [
    *(
        {"players": players, "observation": observation}
        for players in (1, 2, 3, 4)
        for observation in ("vector", "grid", "pixels")
    ),
    {"teammates": ["rush", None, None]},
    {"teammates": "rush", "seat": "random"},
    {"level": thin_ice.PONDS},
    {"level": thin_ice.PONDS, "observation": "pixels"},
]


@pytest.mark.usefixtures("dummy_display")
@pytest.mark.parametrize("options", CONFIGURATIONS, ids=lambda options: str(options)[:50])
def test_all_seven_checks_pass(options):
    aec = partial(envs.aec_env, max_cycles=6, **options)
    parallel = partial(envs.parallel_env, max_cycles=6, **options)

    checks.api_test(aec(), num_cycles=10)
    checks.parallel_api_test(parallel(), num_cycles=6)
    checks.seed_test(aec, num_cycles=10)
    checks.parallel_seed_test(parallel, num_cycles=10)
    checks.state_test(aec(), parallel(), num_cycles=10)
    checks.render_test(aec)
    if "level" in options:  # a small pond can be over in under four steps
        aec, parallel = (
            partial(make, level=thin_ice.Pond("Sea", 30, 30)) for make in (aec, parallel)
        )
    checks.max_cycles_test(SimpleNamespace(env=aec, parallel_env=parallel))


@pytest.mark.parametrize("name", ["TabulaRasa/Stealth-v0", "TabulaRasa/Stealth_v0"])
def test_the_registry_makes_both_kinds(name):
    for kind, made in ("parallel", envs.parallel_env), ("aec", envs.aec_env):
        env = make(kind, name, level="stealth/2", players=2, max_cycles=3)

        assert type(env) is made
        assert (env.possible_agents, env.max_cycles) == (["player_0", "player_1"], 3)


def test_the_last_step_holds_everyone_and_leaves_no_agents():
    env = envs.parallel_env(players=2, max_cycles=1)
    env.reset(seed=0)
    assert env.agents == env.possible_agents
    assert env.agents is not env.possible_agents

    dicts = env.step(dict.fromkeys(env.agents, 0))

    assert [list(part) for part in dicts] == [["player_0", "player_1"]] * 5
    assert env.agents == []


def test_each_agent_has_spaces_of_its_own():
    env = envs.parallel_env(players=2)

    for space in env.observation_space, env.action_space:
        assert space("player_0") is space("player_0")
        assert space("player_0") is not space("player_1")
        assert space("player_0") == space("player_1")


@pytest.mark.parametrize("front", ["parallel", "aec"])
def test_max_cycles_can_be_set_and_lifted(drive, front):
    driver = drive(front, players=1, max_episode_steps=9)
    assert driver.env.max_cycles == 9

    for limit, truncated in (1, True), (None, False):
        driver.env.max_cycles = limit
        driver.reset()
        assert driver.step([0]).truncated == truncated


def test_the_state_is_every_seats_vector_whatever_is_observed():
    env = envs.parallel_env(teammates=["rush", "rush"], observation="grid")
    env.reset(seed=0)

    observations, _ = envs.parallel_env(players=3).reset(seed=0)

    assert env.state() in env.state_space
    assert np.array_equal(env.state(), np.concatenate(list(observations.values())))


def down_and_revive(env, step):
    """A spider downs seat 1, and seat 0 revives it. `step` plays one step of standing still."""
    game = Scenario(env.match)
    game.put_player(1, (300, 0))
    game.set_hearts(1, 1)
    game.put_robot(0, (280, 0), Move.RIGHT)
    for kind, steps in (Event.DOWNED, 5), (Event.REVIVED, 35):
        happened = 0
        for _ in range(steps):
            step()
            happened += env.events.count(kind, 1)[0]
        assert happened == 1
        game.put_robot(0, (-500, 300))
        game.put_player(0, (300, 30))


FLOOR = level_from(OPEN_FLOOR, [spider(0, 0)])


@pytest.mark.parametrize("front", ["parallel", "aec"])
def test_a_downed_player_stays_an_agent(drive, front):
    driver = drive(front, FLOOR, players=2, rules={"gun_range": 0})

    def step():
        observations, _, terminated, truncated = driver.step([Move.STAY] * 2)
        assert driver.env.agents == ["player_0", "player_1"]
        assert not terminated
        assert not truncated
        assert observations[1].any()
        assert observations[1] in driver.env.observation_space("player_1")
        assert driver.env.state() in driver.env.state_space

    down_and_revive(driver.env, step)


def test_a_downed_player_keeps_its_slot_in_supersuit():
    env = envs.parallel_env(FLOOR, players=2, rules={"gun_range": 0})
    batch = supersuit.pettingzoo_env_to_vec_env_v1(env)
    batch.reset(seed=0)

    def step():
        observations, _, terminated, truncated, _ = batch.step(np.zeros(2, int))
        assert len(observations) == 2
        assert not (terminated | truncated).any()

    down_and_revive(env, step)


@pytest.mark.parametrize("seed", [None, 0])
def test_supersuits_clones_play_different_games(game, seed):
    batch = supersuit.pettingzoo_env_to_vec_env_v1(envs.parallel_env(**game))
    clones = supersuit.concat_vec_envs_v1(batch, 3, base_class="gymnasium")
    clones.reset(seed=seed)

    for _ in range(10):
        *_, infos = clones.step(np.ones(3, int))

    assert len({info["seed"] for info in infos}) == 3


def test_supersuits_frame_stack_and_the_conversion_from_aec_work():
    env = supersuit.frame_stack_v1(aec_to_parallel(envs.aec_env(players=2, max_cycles=5)), 3)

    checks.parallel_api_test(env, num_cycles=10)

    assert env.reset()[0]["player_1"].shape == (3 * 104,)


def test_last_gives_the_reward_since_an_agents_own_move(drive, corridor):
    env = drive("aec", corridor, players=2).env
    paid = {agent: [] for agent in env.agents}

    for agent in env.agent_iter():
        _, reward, terminated, _, _ = env.last()
        paid[agent].append(reward)
        env.step(None if terminated else np.int32(Move.RIGHT))

    parallel = drive("parallel", corridor, players=2)
    expected = [parallel.step([Move.RIGHT] * 2).rewards[0] for _ in range(12)]
    assert paid == dict.fromkeys(env.possible_agents, [0, *expected])  # noqa: RUF024
    assert env.rewards == env.terminations == env.infos == {}


@pytest.mark.parametrize(
    "actions", [{}, {"player_0": 0}, dict.fromkeys(["player_0", "player_1", "x"], 0), [0, 0], None]
)
def test_a_parallel_step_needs_one_action_for_each_agent(drive, actions):
    with pytest.raises(UserError, match="one action for each of"):
        drive("parallel", players=2).env.step(actions)


def test_aec_misuse_is_explained_and_changes_nothing():
    env = envs.aec_env(players=2, max_cycles=1)
    with pytest.raises(UserError, match=r"call reset\(\)"):
        env.agent_iter()
    env.reset()
    env.step(0)
    env.step(0)

    with pytest.raises(UserError, match="last action is None"):
        env.step(0)

    env.step(None)
    env.step(None)
    assert env.agents == []
