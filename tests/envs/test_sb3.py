"""Stable-Baselines3's contracts."""

import gymnasium
import numpy as np
import pytest
import supersuit
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3 import PPO
from stable_baselines3.common.env_checker import check_env
from stable_baselines3.common.evaluation import evaluate_policy
from stable_baselines3.common.monitor import Monitor
from stable_baselines3.common.vec_env import VecFrameStack, VecMonitor, VecNormalize

from support import thin_ice
from tabula_rasa import envs
from tabula_rasa.sim import Move, UserError

TINY = {"n_steps": 8, "batch_size": 16, "n_epochs": 1, "device": "cpu"}

torch.set_num_threads(1)


def trained(env, policy="MlpPolicy", algorithm=PPO, seed=0, rollouts=1):
    return algorithm(policy, env, seed=seed, **TINY).learn(rollouts * 8 * env.num_envs)


def weights(model):
    return model.policy.parameters_to_vector()


@pytest.mark.parametrize(
    "options",
    [
        *(
            {"players": players, "observation": observation}
            for players in (1, 2, 3, 4)
            for observation in ("vector", "grid", "pixels")
        ),
        {"level": thin_ice.PONDS},
    ],
    ids=lambda options: str(options)[:50],
)
def test_the_checker_passes(options):
    env = gymnasium.make("TabulaRasa/Stealth-v0", render_mode="rgb_array", **options)

    check_env(env.unwrapped, skip_render_check=False)


def test_slots_run_through_each_games_seats():
    env = envs.sb3_env(num_games=3, players=2)
    batch = envs.vector_env(num_envs=3, players=2)
    env.seed(5)
    assert np.array_equal(env.reset(), batch.reset(seed=5)[0].reshape(6, -1))
    assert [(info["seed"], info["seat"]) for info in env.reset_infos] == [
        (seed, seat) for seed in (5, 6, 7) for seat in (0, 1)
    ]

    observations, rewards, dones, infos = env.step(np.arange(6))

    assert np.array_equal(observations, batch.step(np.arange(6).reshape(3, 2))[0].reshape(6, -1))
    assert (rewards.dtype, dones.dtype) == (np.float32, np.bool_)
    assert len(set(map(id, infos))) == 6


def test_seeds_and_options_serve_one_reset():
    env = envs.sb3_env(["stealth/1", "stealth/2", "stealth/3"], num_games=12, players=2)
    chosen = [2, 2, 0, 0, 1, 1] * 4
    env.seed(0)
    env.set_options([{"level": level} for level in chosen])

    env.reset()
    assert [info["level"] for info in env.reset_infos] == chosen
    env.reset()
    assert [info["level"] for info in env.reset_infos] != chosen
    assert env.reset_infos[0]["seed"] != 0


def test_attributes_and_methods_give_one_entry_for_each_index():
    env = envs.sb3_env(num_games=2, players=2)
    env.reset()

    env.set_attr("note", "mine")

    assert env.get_attr("note") == ["mine"] * 4
    assert env.get_attr("render_mode", [0, 3]) == [None, None]
    assert env.env_is_wrapped(Monitor, 1) == [False]
    assert np.array(env.env_method("action_masks", indices=[1, 2])).tolist() == [[True] * 9] * 2
    assert len(env.env_method("snapshot")) == 4
    assert not env.has_attr("nonsense")


def test_the_monitor_counts_later_episodes_right(corridor):
    env = VecMonitor(envs.sb3_env(corridor, 2, players=2, reward="sparse", max_episode_steps=15))
    env.reset()
    episodes = [[] for _ in range(4)]

    for _ in range(45):
        _, _, dones, infos = env.step(np.array([Move.RIGHT, Move.STAY, Move.STAY, Move.STAY]))
        for slot in np.flatnonzero(dones):
            info = infos[slot]
            episodes[slot].append((info["episode"]["l"], info["episode"]["r"], info["is_success"]))
            assert env.venv.reset_infos[slot]["tick"] == 0

    assert episodes == [[(12, 1, True)] * 3] * 2 + [[(15, 0, False)] * 3] * 2


def test_the_rollout_buffer_matches_an_independent_game(game):
    model = trained(envs.sb3_env(num_games=2, **game))
    buffer = model.rollout_buffer
    observations, actions = buffer.observations.reshape(2, 8, -1), buffer.actions.reshape(2, 8)

    for slot in range(2):
        env = envs.gym_env(**game)
        observation, _ = env.reset(seed=slot)
        is_start = True
        for step in range(8):
            assert np.array_equal(observations[slot, step], observation)
            assert buffer.episode_starts[step, slot] == is_start
            observation, reward, terminated, truncated, _ = env.step(int(actions[slot, step]))
            if not truncated:  # or else PPO has added the value of what was cut off
                assert buffer.rewards[step, slot] == np.float32(reward)
            if is_start := terminated or truncated:
                observation, _ = env.reset()
    assert buffer.episode_starts[1:].any(axis=0).all()


def test_one_seed_trains_one_set_of_weights(game):
    first, again, other = (
        weights(trained(envs.sb3_env(num_games=2, **game), seed=seed, rollouts=2))
        for seed in (0, 0, 1)
    )

    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)


@pytest.mark.parametrize("observation", ["grid", "pixels"])
def test_a_cnn_trains_on_images(observation):
    env = envs.sb3_env(players=2, observation=observation, max_episode_steps=5)

    model = trained(env, "CnnPolicy")

    assert model.observation_space.shape[0] == len(env.observation_names)
    assert np.isfinite(weights(model)).all()


def test_maskable_ppo_takes_only_allowed_actions():
    buffer = trained(envs.sb3_env(thin_ice.PONDS, 8), algorithm=MaskablePPO).rollout_buffer

    ice_around = buffer.observations[:, :4]
    assert np.array_equal(buffer.action_masks, ice_around)
    assert np.take_along_axis(ice_around, buffer.actions.astype(int), axis=1).all()


def test_the_usual_wrappers_stack_and_a_policy_can_be_evaluated():
    env = envs.sb3_env(players=2, max_episode_steps=5)
    wrapped = VecNormalize(VecFrameStack(VecMonitor(env), 2))

    _, lengths = evaluate_policy(trained(wrapped), wrapped, 4, return_episode_rewards=True)

    assert lengths == [5] * 4
    assert wrapped.observation_names == env.observation_names


def test_supersuits_route_trains_too():
    batch = supersuit.pettingzoo_env_to_vec_env_v1(envs.parallel_env(players=2, max_cycles=5))
    env = supersuit.concat_vec_envs_v1(batch, 2, base_class="stable_baselines3")

    assert trained(env, seed=None).num_timesteps == 32


def test_there_is_an_image_for_each_game(game):
    env = envs.sb3_env(num_games=4, render_mode="rgb_array", **game)
    env.reset()

    assert [image.shape for image in env.get_images()] == [(512, 512, 3)] * 4
    assert env.render().shape == (1024, 1024, 3)


def test_there_must_be_a_game():
    with pytest.raises(UserError, match="num_games must be"):
        envs.sb3_env(num_games=0)
