"""Both games, and one way to drive a game through any front."""

import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pytest

from support import thin_ice, thin_ice_painter  # noqa: F401  (it registers itself)
from support.scenario import level_from
from tabula_rasa import envs
from tabula_rasa.render.window import Window

GAMES = {
    "stealth": {
        "level": ["stealth/1", "stealth/2"],
        "players": 3,
        "teammates": {"novice": 1, "random": 1},
        "seat": "random",
        "max_episode_steps": 7,
    },
    "thin_ice": {"level": thin_ice.PONDS, "max_episode_steps": 7},
}


class Step(NamedTuple):
    """Each part but the flags has one entry for each learner."""

    observations: np.ndarray
    rewards: list
    terminated: bool
    truncated: bool


class Driver:
    """One game of a front. `returned` gathers all that the front has handed out."""

    def __init__(self, env):
        self.env = env
        self.returned = []

    def reset(self, seed=None, options=None):
        self._keep(self.env.reset(seed=seed, options=options))

    def next_episode(self):
        self.reset()

    def play(self, steps):
        """Go on through episodes, with actions that follow from the seed and the tick.

        Gives plain data for each step, to compare.
        """
        log = []
        for _ in range(steps):
            match = self.env.match
            moment = int(match.state.seed[0]), int(match.state.tick[0])
            digest, learners = match.state_hash(), match.controllers().count("agent")
            luck = np.random.default_rng(moment)
            step = self.step(luck.integers(match.game.action_count, size=learners).tolist())
            rewards = np.float32(step.rewards).tolist()
            log.append((*moment, digest, step.observations.tobytes(), rewards, *step[2:]))
            if step.terminated or step.truncated:
                self.next_episode()
        return log

    def _keep(self, result):
        self.returned.append(result)
        return result


class GymDriver(Driver):
    make = envs.gym_env

    def step(self, actions):
        observation, reward, *flags, _ = self._keep(self.env.step(*actions))
        return Step(np.array([observation]), [reward], *flags)


class VectorDriver(Driver):
    make = envs.vector_env

    def step(self, actions):
        has_seats_axis = len(self.env.action_space.shape) == 2
        batch = [actions] if has_seats_axis else actions
        observations, rewards, terminated, truncated, info = self._keep(self.env.step(batch))
        rewards = info.get("seat_rewards", rewards)
        observations = observations[0] if has_seats_axis else observations
        return Step(observations, rewards.ravel().tolist(), terminated.item(), truncated.item())


class ParallelDriver(Driver):
    make = envs.parallel_env

    def step(self, actions):
        dicts = self._keep(self.env.step(dict(zip(self.env.possible_agents, actions, strict=True))))
        observations, rewards, terminated, truncated, _ = (list(d.values()) for d in dicts)
        return Step(np.array(observations), rewards, *set(terminated), *set(truncated))


class AecDriver(Driver):
    make = envs.aec_env

    def step(self, actions):
        env = self.env
        for action in actions:
            env.step(action)
        self._keep(env.last())
        observations = np.array([env.observe(agent) for agent in env.agents])
        flags = *set(env.terminations.values()), *set(env.truncations.values())
        return Step(observations, list(env.rewards.values()), *flags)


class Sb3Driver(Driver):
    make = staticmethod(envs.sb3_env)

    def reset(self, seed=None, options=None):
        if seed is not None:
            self.env.seed(seed)
        self.env.set_options(options)
        self._keep(self.env.reset())

    def next_episode(self):
        """It has begun already."""

    def step(self, actions):
        observations, rewards, dones, infos = self._keep(self.env.step(np.array(actions)))
        if not dones.all():
            return Step(observations, rewards.tolist(), False, False)
        (truncated,) = {info["TimeLimit.truncated"] for info in infos}
        observations = np.array([info["terminal_observation"] for info in infos])
        return Step(observations, rewards.tolist(), not truncated, truncated)


DRIVERS = {
    "gym": GymDriver,
    "vector": VectorDriver,
    "parallel": ParallelDriver,
    "aec": AecDriver,
    "sb3": Sb3Driver,
}


@pytest.fixture(params=GAMES)
def game(request):
    """Options for short episodes of each game, with one learner and all that can be drawn."""
    return GAMES[request.param]


@pytest.fixture(params=DRIVERS)
def front(request):
    return request.param


@pytest.fixture
def drive():
    """Builds a front by name, and resets it unless `seed` is None."""

    def build(front, level="stealth/1", seed=0, **options):
        driver = DRIVERS[front](DRIVERS[front].make(level, **options))
        if seed is not None:
            driver.reset(seed)
        return driver

    return build


@pytest.fixture
def corridor():
    """Walking right wins in 12 steps."""
    return level_from("""
        #######
        #gmw..#
        #.....#
        #.S.E.#
        #######
    """)


@pytest.fixture
def dummy_display(monkeypatch):
    """Windows open unseen, and do not wait for their frame rate."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr(Window, "keep_pace", lambda self, fps: 0)


@pytest.fixture
def run_python(tmp_path):
    """Runs code in a new process with no display, and gives what it printed."""

    def run(code, **variables):
        inherited = {k: v for k, v in os.environ.items() if "SDL_" not in k and "DISPLAY" not in k}
        path = [str(Path(__file__).parents[1]), *filter(None, [os.environ.get("PYTHONPATH")])]
        done = subprocess.run(
            [sys.executable, "-W", "error", "-c", code],
            env=inherited | {"PYTHONPATH": os.pathsep.join(path)} | variables,
            cwd=tmp_path,
            capture_output=True,
            text=True,
            check=False,
        )
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    return run
