"""Gymnasium's contracts for `Env` and `VectorEnv`."""

import json

import gymnasium
import numpy as np
import pytest
from gymnasium import wrappers
from gymnasium.envs.registration import EnvSpec
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode, SyncVectorEnv

from support import thin_ice
from tabula_rasa import envs
from tabula_rasa.sim import Move, UserError
from tabula_rasa.sim.stealth import Event

ID = "TabulaRasa/Stealth-v0"


@pytest.mark.usefixtures("dummy_display")
@pytest.mark.parametrize("observation", ["vector", "grid", "pixels"])
@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_the_checker_passes(players, observation):
    check_env(gymnasium.make(ID, players=players, observation=observation).unwrapped)


@pytest.mark.usefixtures("dummy_display")
def test_the_checker_passes_with_all_that_can_be_drawn(game):
    options = {name: value for name, value in game.items() if name != "max_episode_steps"}

    check_env(gymnasium.make(ID, **options).unwrapped)


def test_make_imports_the_package_and_nothing_heavy(run_python):
    code = f"""
import sys, gymnasium
env = gymnasium.make("tabula_rasa.envs:{ID}", level="stealth/6")
env.reset()
env.step(0)
print([name for name in ("pygame", "torch", "minari") if name in sys.modules])
"""
    assert run_python(code) == "[]"


def test_the_spec_survives_json():
    spec = gymnasium.make(ID, level="stealth/2", teammates={"rush": 1}).spec

    env = gymnasium.make(EnvSpec.from_json(spec.to_json()))
    env.reset(seed=0)

    assert json.loads(spec.to_json())["entry_point"] == "tabula_rasa.envs:gym_env"
    assert env.unwrapped.match.controllers() == ["agent", "rush", "rush", "rush"]


def test_numpy_numbers_go_in_and_python_numbers_come_out(game):
    env = envs.gym_env(**game)
    env.reset(seed=np.int64(3))

    for action in np.int32(1), np.uint8(2), np.array(0):
        _, *numbers, info = env.step(action)
        assert [type(number) for number in numbers] == [float, bool, bool]
    assert info["seed"] == env.np_random_seed == 3


def test_the_action_mask_suits_sample():
    env = envs.gym_env(thin_ice.PONDS)
    _, info = env.reset(seed=0)

    assert info["action_mask"].tolist() == [0, 1, 1, 0]
    assert env.action_space.sample(info["action_mask"]) in (1, 2)


@pytest.mark.parametrize("make", [gymnasium.make, gymnasium.make_vec])
def test_the_registered_environment_has_one_learner(make):
    with pytest.raises(UserError, match="several seats to learn"):
        make(ID, teammates=[None, None, "rush"])


@pytest.mark.parametrize("mode", AutoresetMode)
def test_the_native_batch_equals_a_sync_batch_of_single_games(game, mode):
    native = gymnasium.make_vec(ID, 4, autoreset_mode=mode, **game)
    sync = SyncVectorEnv([lambda: envs.gym_env(**game)] * 4, autoreset_mode=mode)

    def both(call):
        result = call(native)
        assert data_equivalence(result, call(sync), exact=True)
        return result

    both(lambda env: env.metadata["autoreset_mode"])
    both(lambda env: (env.observation_space, env.single_observation_space))
    both(lambda env: (env.action_space, env.single_action_space))
    both(lambda env: env.reset(seed=10))
    native.action_space.seed(0)
    endings = 0
    for step in range(30):
        actions = native.action_space.sample()
        _, _, terminated, truncated, _ = both(lambda env, actions=actions: env.step(actions))
        mask = (terminated | truncated) & (mode == AutoresetMode.DISABLED)
        mask[step % 4] |= step % 5 == 1
        seeds = [1, None, 2, None] if step % 2 else None
        if mask.any():
            both(lambda env, m=mask, s=seeds: env.reset(seed=s, options={"reset_mask": m}))
        endings += np.count_nonzero(terminated | truncated)
    both(lambda env: env.reset())
    assert endings > 8


@pytest.mark.parametrize("mode", AutoresetMode)
def test_several_seats_add_an_axis_but_share_their_flags(mode):
    env = envs.vector_env(num_envs=3, players=2, max_episode_steps=1, autoreset_mode=mode.value)
    env.reset(seed=0)

    observations, rewards, terminated, truncated, info = env.step(env.action_space.sample())

    assert observations in env.observation_space
    assert observations.shape == (3, *env.single_observation_space.shape) == (3, 2, 104)
    assert rewards.shape == (3,)
    assert info["seat_rewards"].shape == info["seat"].shape == env.action_space.shape == (3, 2)
    assert (terminated.tolist(), truncated.tolist()) == ([False] * 3, [True] * 3)
    if mode == AutoresetMode.SAME_STEP:
        assert info["final_obs"][2] in env.single_observation_space


def test_the_autoreset_mode_belongs_to_each_instance():
    modes = [envs.vector_env(autoreset_mode=mode) for mode in AutoresetMode]

    assert [env.metadata["autoreset_mode"] for env in modes] == list(AutoresetMode)
    assert envs.vector_env().metadata["autoreset_mode"] == AutoresetMode.NEXT_STEP


@pytest.mark.parametrize("mode", [AutoresetMode.NEXT_STEP, AutoresetMode.DISABLED])
def test_episode_statistics_are_right_in_later_episodes(corridor, mode):
    options = {"level": corridor, "reward": "sparse", "max_episode_steps": 15}
    env = wrappers.vector.RecordEpisodeStatistics(
        gymnasium.make_vec(ID, 2, autoreset_mode=mode, **options)
    )
    env.reset(seed=0)
    episodes = [[], []]

    for _ in range(48):
        _, _, terminated, truncated, info = env.step(np.array([Move.RIGHT, Move.STAY]))
        for game in np.flatnonzero(terminated | truncated):
            episodes[game].append((info["episode"]["l"][game], info["episode"]["r"][game]))
        if mode == AutoresetMode.DISABLED and "episode" in info:
            env.reset(options={"reset_mask": terminated | truncated})

    assert episodes[0][:3] == [(12, 1)] * 3
    assert episodes[1] == [(15, 0)] * 3


def test_the_usual_vector_wrappers_stack(game):
    env = gymnasium.make_vec(ID, 3, **game)
    for wrapper in (
        "NormalizeObservation",
        "NormalizeReward",
        "FlattenObservation",
        "DictInfoToList",
    ):
        env = getattr(wrappers.vector, wrapper)(env)
    env.reset(seed=0)

    for _ in range(10):
        observations, rewards, _, _, infos = env.step(env.action_space.sample())

    assert np.isfinite(observations).all()
    assert rewards.shape == (3,)
    assert [info["seed"] for info in infos] == env.unwrapped.match.state.seed.tolist()
    env.close()
    assert env.unwrapped.closed


def test_the_usual_single_wrappers_stack():
    env = gymnasium.make(
        ID, observation="pixels", render_mode="rgb_array_list", max_episode_steps=3
    )
    env = wrappers.FrameStackObservation(wrappers.GrayscaleObservation(env), 4)
    env.reset(seed=0)

    steps = [env.step(Move.DOWN) for _ in range(3)]

    assert steps[-1][0].shape == (4, 84, 84)
    assert [step[3] for step in steps] == [False, False, True]
    assert len(env.render()) == 4


def test_a_snapshot_remembers_that_a_game_is_due_to_restart():
    env = envs.vector_env(num_envs=2, max_episode_steps=1)
    actions = np.ones((2, 4), int)
    env.reset(seed=0)
    env.step(actions)
    snapshot = env.snapshot()
    restart = env.step(actions)

    env.restore(snapshot)

    assert data_equivalence(env.step(actions), restart, exact=True)
    assert restart[4]["tick"].tolist() == [0, 0]


def test_a_batch_refuses_misuse_and_stays_as_it_was():
    env = gymnasium.make_vec(ID, 2, autoreset_mode="Disabled", max_episode_steps=1)
    env.reset(seed=0)
    env.step([0, 0])
    state = env.match.state

    for call, complaint in [
        (lambda: env.step([0, 0]), "game 0 is over and autoreset is disabled"),
        (lambda: env.reset(seed=[1]), "2 games need as many seeds"),
        (lambda: env.reset(seed=[1, -1]), "seed must be"),
        (lambda: env.reset(seed="12"), "seed must be"),
        (lambda: env.reset(options={"reset_mask": np.array([1, 0])}), "reset_mask must be"),
        (lambda: env.reset(options={"reset_mask": np.zeros(2, bool)}), "reset_mask must be"),
        (lambda: env.reset(options={"reset_mask": np.ones(3, bool)}), "reset_mask must be"),
        (lambda: envs.vector_env(num_envs=0), "num_envs must be"),
        (lambda: envs.vector_env(autoreset_mode="never"), "unknown autoreset_mode"),
    ]:
        with pytest.raises(UserError, match=complaint):
            call()
    assert env.match.state is state


def test_with_all_seats_learning_the_statistics_wrapper_counts_their_mean_reward(corridor):
    def to_seat_0(events):
        return (events.kind == Event.WON)[:, None] * np.array([6, 0, 0])

    env = envs.vector_env(corridor, 2, players=3, reward=to_seat_0)
    env = wrappers.vector.RecordEpisodeStatistics(env)
    _, info = env.reset(seed=0)
    while "episode" not in info:
        *_, info = env.step(np.array([[Move.STAY] * 3, [Move.RIGHT, Move.STAY, Move.STAY]]))
    assert (info["episode"]["r"].tolist(), info["seat_rewards"][1].tolist()) == ([0, 2], [6, 0, 0])
