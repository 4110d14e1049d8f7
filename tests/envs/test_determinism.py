"""Seeds, snapshots and copies, on every front."""

import pickle
import random
from copy import deepcopy

import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence

from tabula_rasa import envs
from tabula_rasa.sim import UserError


def arrays_in(value):
    if isinstance(value, np.ndarray):
        return [value]
    parts = value.values() if isinstance(value, dict) else value
    is_nested = isinstance(value, dict | list | tuple)
    return [array for part in parts for array in arrays_in(part)] if is_nested else []


def test_one_seed_decides_a_run_of_different_episodes_on_every_front(drive, front, game):
    log = drive(front, **game).play(21)

    assert log == drive("gym", **game).play(21)
    assert len({digest for _, tick, digest, *_ in log if tick == 0}) >= 3
    assert log != drive(front, seed=1, **game).play(21)


@pytest.mark.parametrize("front", ["vector", "aec", "sb3"])
def test_the_fronts_agree_when_every_seat_learns(drive, front):
    options = {"level": "stealth/3", "players": 3, "max_episode_steps": 7}

    assert drive(front, **options).play(21) == drive("parallel", **options).play(21)


def test_a_used_environment_plays_like_a_new_one(drive, front, game):
    used = drive(front, seed=5, **game)
    used.play(10)

    used.reset(0)

    assert used.play(10) == drive(front, **game).play(10)


def test_unseeded_environments_differ_and_leave_the_global_generators_alone(drive, front, game):
    python_state, numpy_state = random.getstate(), np.random.get_state()  # noqa: NPY002
    first, second = (drive(front, seed=None, **game) for _ in range(2))

    first.reset()
    second.reset()

    assert first.play(8) != second.play(8)
    assert random.getstate() == python_state
    assert data_equivalence(np.random.get_state(), numpy_state, exact=True)  # noqa: NPY002


def test_the_seed_in_info_brings_back_a_later_episode(drive, game):
    driver = drive("gym", **game)
    driver.play(8)
    _, info = driver.env.reset()

    assert drive("gym", seed=info["seed"], **game).play(10) == driver.play(10)


def test_a_game_is_the_same_in_any_slot_of_any_batch(game):
    def course(seeds, slot):
        env = envs.vector_env(num_envs=len(seeds), **game)
        env.reset(seed=seeds)
        env.action_space.seed(len(seeds))
        log = []
        for step in range(20):
            actions = env.action_space.sample()
            actions[slot] = step % 4
            observations, rewards, *_ = env.step(actions)
            log.append((env.match.state_hash(slot), observations[slot], rewards[slot]))
        return log

    assert data_equivalence(course([7], 0), course([1, 2, 7, 3, 4], 2), exact=True)


def test_every_tick_is_the_same_in_other_processes(run_python):
    code = """
from support import thin_ice
from tabula_rasa import envs
mixed = {"teammates": {"novice": 1, "expert": 1, "random": 1}, "seat": "random"}
for level, options in [(["stealth/2", "stealth/6"], mixed), (thin_ice.PONDS, {})]:
    env = envs.parallel_env(level, action_repeat=1, time_limit=4, **options)
    for seed in 3, None:
        env.reset(seed)
        while env.agents:
            env.step({"player_0": env.match.state.tick[0] // 2 % 4})
            print(env.match.state_hash())
"""
    hashes = run_python(code, PYTHONHASHSEED="1")

    assert hashes == run_python(code, PYTHONHASHSEED="2")
    assert len(set(hashes.split())) > 100


def test_a_snapshot_brings_back_this_episode_and_the_next_ones(drive, front, game):
    driver = drive(front, **game)
    driver.play(3)
    snapshot = driver.env.snapshot()
    future = driver.play(15)
    stranger = drive(front, seed=None, **game)

    for other in driver, driver, stranger:
        other.env.restore(snapshot)
        assert other.play(15) == future


@pytest.mark.parametrize("front", ["gym", "vector", "parallel", "sb3"])
def test_restore_gives_what_reset_gave(drive, front, game):
    driver = drive(front, **game)
    snapshot = driver.env.snapshot()
    driver.play(10)

    assert data_equivalence(driver.env.restore(snapshot), driver.returned[0], exact=True)


def test_a_snapshot_goes_on_in_another_process(drive, game, run_python, tmp_path):
    driver = drive("gym", **game)
    driver.play(2)
    (tmp_path / "moment").write_bytes(pickle.dumps((game, driver.env.snapshot())))
    code = """
import pathlib, pickle
from tabula_rasa import envs
game, snapshot = pickle.loads(pathlib.Path("moment").read_bytes())
env = envs.gym_env(**game)
env.restore(snapshot)
env.step(1)
print(env.match.state_hash(), env.reset()[1]["seed"])
"""
    driver.step([1])

    expected = f"{driver.env.match.state_hash()} {driver.env.reset()[1]['seed']}"
    assert run_python(code) == expected


@pytest.mark.parametrize("turns", range(1, 9))
def test_an_aec_snapshot_holds_the_turn_and_the_actions_so_far(turns):
    def take_turns(*limit):
        log = []
        for agent in env.agent_iter(*limit):
            observation, reward, terminated, truncated, info = env.last()
            log.append((agent, observation.tobytes(), reward, truncated, info))
            env.step(None if terminated or truncated else 2 + info["seat"])
        return log

    env = envs.aec_env(players=3, max_cycles=2)
    env.reset(seed=0)
    take_turns(turns)
    snapshot = env.snapshot()
    rest = take_turns()

    env.restore(snapshot)

    assert take_turns() == rest
    assert len(rest) == 9 - turns


@pytest.mark.parametrize(
    "change",
    [{"level": "stealth/2"}, {"players": 3}, {"teammates": "rush"}, {"rules": {"hearts": 1}}],
    ids=str,
)
def test_a_snapshot_of_something_else_is_refused(drive, front, change):
    driver = drive(front, players=2)
    digest = driver.env.match.state_hash()
    foreign = drive(front, seed=1, **{"players": 2, **change}).env.snapshot()

    for snapshot in foreign, None:
        with pytest.raises(UserError, match="restore needs a snapshot of"):
            driver.env.restore(snapshot)
    assert driver.env.match.state_hash() == digest


@pytest.mark.parametrize("copy", [deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_goes_on_alike_and_apart_even_after_drawing(drive, front, game, copy):
    original = drive(front, render_mode="rgb_array", observation="pixels", **game)
    original.play(2)
    original.env.render()

    twin = type(original)(copy(original.env))

    assert twin.play(8) == original.play(8)
    assert np.any(twin.env.render())


def test_what_was_returned_never_changes(drive, front, game):
    driver = drive(front, **game)
    copies = []
    for _ in range(100):
        driver.play(1)
        copies += deepcopy(driver.returned[len(copies) :])

    assert data_equivalence(driver.returned, copies, exact=True)


def test_writing_into_what_was_returned_alters_nothing(drive, front, game):
    driver, log = drive(front, **game), []
    for _ in range(15):
        for array in arrays_in(driver.returned):
            array.fill(1)
        log += driver.play(1)

    assert log == drive(front, **game).play(15)
