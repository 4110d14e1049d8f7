"""Policy files: what they hold, how they choose, and all the ways in which they can be wrong."""

import json
import pickle
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from stable_baselines3 import DQN, PPO
from stable_baselines3.common.vec_env import VecNormalize
from torch import nn

from support import thin_ice
from support.policies import random_policy
from tabula_rasa import envs, levels, playtest, sim
from tabula_rasa.agents.policy import Policy

STORED = Path(__file__).parents[1] / "stored"


@pytest.fixture
def path(tmp_path):
    random_policy().save(tmp_path / "Mine.npz")
    return tmp_path / "Mine.npz"


def rewrite(path, header=None, **arrays):
    with np.load(path) as stored:
        content = dict(stored)
    content["header"] = json.dumps(json.loads(content["header"].item()) | (header or {})).encode()
    np.savez(path, **content | arrays)


def hash_after(bot, ticks=60):
    match = sim.Match([levels.load("stealth/2")], [sim.Setup(players=3)], [5], [bot] * 3)
    match.advance(ticks=ticks)
    return match.state_hash()


@pytest.mark.parametrize("activation", [nn.ReLU, nn.Tanh])
def test_a_file_chooses_as_the_sb3_model_does(activation, tmp_path):
    env = envs.sb3_env("stealth/3", num_games=32, players=2)
    options = {"net_arch": [32, 24], "activation_fn": activation}
    model = PPO("MlpPolicy", env, n_steps=8, policy_kwargs=options, seed=1, device="cpu")
    Policy.from_sb3(model).save(tmp_path / "own.npz")
    policy, observations, chosen = Policy.load(tmp_path / "own.npz"), env.reset(), set()
    for _ in range(40):
        expected, _ = model.predict(observations, deterministic=True)
        assert policy.choose(observations).tolist() == expected.tolist()
        chosen.update(expected.tolist())
        observations = env.step(model.predict(observations)[0])[0]
    assert len(chosen) > 2
    assert (policy.period, policy.observation) == (3, "vector")


def test_models_that_a_file_cannot_hold_are_refused():
    env = envs.sb3_env("stealth/1")
    models = {
        "MlpPolicy of a PPO": DQN("MlpPolicy", env, buffer_size=10),
        "ReLU or Tanh": PPO("MlpPolicy", env, policy_kwargs={"activation_fn": nn.ELU}),
        "VecNormalize": PPO("MlpPolicy", VecNormalize(env)),
    }
    for complaint, model in models.items():
        with pytest.raises(sim.UserError, match=complaint):
            Policy.from_sb3(model)
    with pytest.raises(sim.UserError, match="trained on the 'tactical' observation"):
        Policy.from_sb3(PPO("MlpPolicy", env), observation="tactical")


def test_a_path_plays_as_the_policy_does_and_needs_no_unpickling(path, monkeypatch):
    for name in "load", "loads", "Unpickler":
        monkeypatch.setattr(pickle, name, lambda *_, **__: pytest.fail("unpickled"))
    assert Policy.load(path).settings == {"seed": 0}
    assert hash_after(path) == hash_after(f" {path} ") == hash_after(random_policy())
    assert hash_after(path) != hash_after(random_policy(seed=1))


def test_a_path_goes_wherever_a_bots_name_does(path):
    report = playtest.run(
        thin_ice.PONDS[0], teams=[random_policy("vector", "thin_ice")], episodes=2
    )
    assert report.results[0].episodes == 2
    for teammates in path, str(path), [path, "rush"], {str(path): 1}:
        env = envs.gym_env("stealth/1", players=3, teammates=teammates)
        env.reset(seed=0)
        env.step(0)
        assert env.unwrapped.match.controllers()[1] == str(path)


def test_playing_beside_a_policy_imports_no_torch(path):
    script = (
        "import sys; from tabula_rasa import envs; "
        f"env = envs.gym_env(players=3, teammates=[{str(path)!r}, 'trained']); "
        "env.reset(); env.step(0); sys.exit('torch' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


@pytest.mark.parametrize(
    ("header", "arrays", "complaint"),
    [
        ({"observation_version": 7}, {}, "version 7 of the 'tactical' observation.*version 1"),
        ({"format": 2, "layers": "new"}, {}, "needs a newer Tabula Rasa"),
        ({"observation": "smell"}, {}, "unknown observation 'smell'"),
        ({"game": "chess"}, {}, "unknown game 'chess'"),
        ({"layers": 3}, {}, "damaged"),
        ({"layers": 1}, {}, "has 12 actions"),
        ({"period": 0}, {}, "damaged"),
        ({}, {"weights_0": np.zeros((5, 12))}, "cannot follow"),
        ({}, {"biases_1": np.full(9, np.nan)}, "finite"),
        ({}, {"weights_0": np.array([print], object)}, "damaged"),
    ],
)
def test_a_wrong_file_gets_a_clear_error(path, header, arrays, complaint):
    rewrite(path, header, **arrays)
    with pytest.raises(sim.UserError, match=f"Mine.npz: .*{complaint}"):
        hash_after(path)


def test_cut_damaged_and_foreign_files_get_a_clear_error(path, tmp_path):
    whole = path.read_bytes()
    np.savez(tmp_path / "other.npz", numbers=np.arange(3))
    np.save(tmp_path / "one.npy", np.arange(3))
    foreign = [(tmp_path / name).read_bytes() for name in ("other.npz", "one.npy")]
    scrambled = whole[:900] + bytes(50) + whole[950:]
    for content in b"", whole[: len(whole) // 2], scrambled, pickle.dumps({}), *foreign:
        path.write_bytes(content)
        with pytest.raises(sim.UserError, match="not a policy, or a damaged one"):
            Policy.load(path)
    with pytest.raises(sim.UserError, match="No such file"):
        hash_after("missing.npz")


def test_a_policy_of_another_game_is_refused(tmp_path):
    random_policy("vector", "thin_ice").save(tmp_path / "skater.npz")
    with pytest.raises(sim.UserError, match="plays thin_ice, not stealth"):
        hash_after(tmp_path / "skater.npz")


@pytest.mark.parametrize(
    ("name", "expected"), [("tactical", "494ac2347b735c48"), ("vector", "747e5c7d2f9c314e")]
)
def test_stored_policies_still_play_the_same_game(name, expected):
    """If an observation has changed, raise its version and keep the old one for these."""
    assert hash_after(STORED / f"policy-1-{name}-1.npz", ticks=300) == expected
