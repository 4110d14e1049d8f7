"""How each environment is stepped. Every subject imports its own library, when it is built.

A subject takes a batch size and gives a `Stepper`. All use uniform random actions that are drawn
beforehand, and all pay for observations, rewards and resets, unless their name says otherwise.
"""

import itertools
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from typing import Any

import numpy as np

LEVEL, DWELLING = "stealth/6", "guild/goblin-den"
SETTLING_STEPS = 300  # ours are cheapest at an episode's start, before any robot has arrived
SCAN_STEPS = 4096  # game-steps in one compiled rollout, at least


@dataclass(frozen=True)
class Stepper:
    advance: Callable[[], int]  # does some work, and gives the game-steps done
    agents: int
    observation_size: int  # for one agent
    settling_calls: int = 3


def _drawn(choices: int, *shape: int) -> Iterator[Any]:
    rounds = max(61, 100_000 // int(np.prod(shape)))
    return itertools.cycle(np.random.default_rng(0).integers(choices, size=(rounds, *shape)))


def _parallel(env: Any, settling_calls: int = 3) -> Stepper:
    observations, _ = env.reset(seed=0)
    actions = _drawn(env.action_space(env.agents[0]).n, len(env.agents))

    def advance() -> int:
        env.step(dict(zip(env.agents, next(actions).tolist(), strict=False)))
        if not env.agents:
            env.reset()
        return 1

    size = max(observation.size for observation in observations.values())
    return Stepper(advance, len(observations), size, settling_calls)


def _batched(env: Any, games: int, shape: tuple[int, ...], size: int) -> Stepper:
    actions = _drawn(9, *shape)

    def advance() -> int:
        env.step(next(actions))
        return games

    return Stepper(advance, 4, size, SETTLING_STEPS)


def our_vector(batch: int, *, generated: bool = False, **options: Any) -> Stepper:
    from tabula_rasa import envs, levels

    pool = levels.generated(64, size=20) if generated else LEVEL
    env = envs.vector_env(pool, batch, players=4, **options)
    observations, _ = env.reset(seed=0)
    return _batched(env, batch, (batch, 4), observations[0, 0].size)


def our_sb3(batch: int) -> Stepper:
    from tabula_rasa import envs

    env = envs.sb3_env(LEVEL, batch, players=4)
    env.seed(0)
    return _batched(env, batch, (batch * 4,), env.reset()[0].size)


def our_parallel(batch: int, **options: Any) -> Stepper:
    from tabula_rasa import envs

    return _parallel(envs.parallel_env(LEVEL, players=4, **options))


def _key_and_door() -> Any:
    """16 x 16: an axe opens a tree in a wall, and a key the car behind it."""
    from tabula_rasa import levels

    rows = ["......._........"] * 16
    rows[2], rows[8], rows[13] = ".S....._....k...", ".......T........", "...a..._......E."
    return levels.from_document({"grid": rows, "legend": {"_": "empty"}})


def _lone_vector(level: Any, batch: int) -> Stepper:
    from tabula_rasa import envs

    env = envs.vector_env(level, batch)
    size = env.reset(seed=0)[0][0].size
    actions = _drawn(env.single_action_space.nvec.max(), *env.action_space.shape)

    def advance() -> int:
        env.step(next(actions))
        return batch

    return Stepper(advance, 1, size, SETTLING_STEPS)


def escape_vector(batch: int) -> Stepper:
    return _lone_vector(_key_and_door(), batch)


def escape_gym(batch: int) -> Stepper:
    from tabula_rasa import envs

    env = envs.gym_env(_key_and_door())
    return _single(env, env.reset(seed=0)[0].size)


def guild_vector(batch: int) -> Stepper:
    return _lone_vector(DWELLING, batch)


def guild_fighting(batch: int) -> Stepper:
    """Random heroes seldom leave the start. These follow the observation's lead, and swing."""
    from tabula_rasa import envs
    from tabula_rasa.sim.geometry import move_of

    env = envs.vector_env(DWELLING, batch)
    seen, aims = env.reset(seed=0)[0], _drawn(17, batch)
    lead = env.observation_names.index("lead.x")

    def advance() -> int:
        nonlocal seen
        heading = seen[:, 0, lead : lead + 2].T
        moves = move_of(np.sign(heading * (np.abs(heading) > 0.1)).astype(np.intp))
        seen = env.step((moves + 9 * next(aims))[:, None])[0]
        return batch

    return Stepper(advance, 1, seen[0].size, SETTLING_STEPS)


def pettingzoo(batch: int, *, module: str, **options: Any) -> Stepper:
    return _parallel(import_module(module).parallel_env(**options))


def minigrid(batch: int, *, name: str) -> Stepper:
    env = import_module("gymnasium").make(f"minigrid:MiniGrid-{name}-16x16-v0")
    return _single(env, env.reset(seed=0)[0]["image"].size)


def _single(env: Any, size: int) -> Stepper:
    actions = _drawn(env.action_space.n, 1)

    def advance() -> int:
        if any(env.step(next(actions).item())[2:4]):
            env.reset()
        return 1

    return Stepper(advance, 1, size)


def vmas(batch: int) -> Stepper:
    """It has no autoreset, so it plays whole episodes in step, which is its cheapest way."""
    import_module("torch").set_grad_enabled(False)
    make = import_module("vmas").make_env
    env = make("navigation", batch, continuous_actions=False, max_steps=100, seed=0, n_agents=4)
    turns = itertools.cycle(enumerate([env.get_random_actions() for _ in range(100)]))

    def advance() -> int:
        turn, actions = next(turns)
        if not turn:
            env.reset()
        env.step(actions)
        return batch

    return Stepper(advance, 4, env.reset()[0].shape[1])


def _scanned(batch: int, begin: Any, play: Any, choices: int, agents: int) -> Stepper:
    """A JAX environment at its fastest: whole rollouts compiled, with no Python in between.

    `begin(key)` gives one game's state, and `play(key, state, actions)` the next state, the
    observations and the rest. The observations are kept, so that none is compiled away.
    """
    jax = import_module("jax")
    length = max(8, SCAN_STEPS // batch)

    def step(state: Any, inputs: Any) -> Any:
        state, *outputs = jax.vmap(play)(jax.random.split(inputs[0], batch), state, inputs[1])
        return state, outputs

    def rollout(key: Any, state: Any, actions: Any) -> Any:
        keys = jax.random.split(key, length + 1)
        return keys[0], *jax.lax.scan(step, state, (keys[1:], actions))

    key, actions = jax.random.PRNGKey(0), _drawn(choices, length, batch, agents)
    state = jax.jit(jax.vmap(begin))(jax.random.split(key, batch))
    stepped, (observations, *_) = jax.eval_shape(step, state, (key, next(actions)[0]))
    state = jax.tree.map(lambda a, like: jax.numpy.array(np.array(a, like.dtype)), state, stepped)
    compiled = jax.jit(rollout, donate_argnums=1)

    def advance() -> int:
        nonlocal key, state
        key, state, _ = jax.block_until_ready(compiled(key, state, next(actions)))
        return length * batch

    size = max(part.size for part in jax.tree.leaves(observations)) // batch
    return Stepper(advance, agents, size)


def jaxmarl(batch: int, *, name: str, smax_map: str = "") -> Stepper:
    scenario_of = import_module("jaxmarl.environments.smax").map_name_to_scenario
    options = {"scenario": scenario_of(smax_map)} if smax_map else {}
    env = import_module("jaxmarl").make(name, **options)

    def play(key: Any, state: Any, actions: Any) -> Any:
        by_agent = dict(zip(env.agents, actions, strict=True))
        seen, state, rewards, done, _ = env.step(key, state, by_agent)
        return state, [seen[agent] for agent in env.agents], rewards, done

    choices = env.action_space(env.agents[0]).n
    return _scanned(batch, lambda key: env.reset(key)[1], play, choices, len(env.agents))


def xminigrid(batch: int) -> Stepper:
    bare, settings = import_module("xminigrid").make("MiniGrid-DoorKey-16x16")
    env = import_module("xminigrid.wrappers").GymAutoResetWrapper(bare)

    def play(key: Any, moment: Any, actions: Any) -> Any:
        moment = env.step(settings, moment, actions[0])
        return moment, moment.observation, moment.reward, moment.step_type

    return _scanned(batch, partial(env.reset, settings), play, env.num_actions(settings), 1)


def craftax(batch: int) -> Stepper:
    make = import_module("craftax.craftax_env").make_craftax_env_from_name
    env = make("Craftax-Classic-Symbolic-v1", auto_reset=False)

    def play(key: Any, state: Any, actions: Any) -> Any:
        seen, state, reward, done, _ = env.step(key, state, actions[0], env.default_params)
        return state, seen, reward, done

    return _scanned(
        batch, lambda key: env.reset(key, env.default_params)[1], play, env.num_actions, 1
    )


@dataclass(frozen=True)
class Subject:
    label: str
    home: str  # the Python environment that it runs in: "ours", or a file in `peers/`
    build: Callable[[int], Stepper]
    batches: tuple[int, ...] = (1,)


_ARCHERS = partial(pettingzoo, module="pettingzoo.butterfly.knights_archers_zombies_v11")
_SMAX = partial(jaxmarl, name="HeuristicEnemySMAX", smax_map="2s3z")
_LARGE, _SPREAD = (4096, 16384), (64, 1024, 16384)

SUBJECTS = {
    "vector": Subject("vector_env", "ours", our_vector, (16, 64, 256, 1024, 4096, 16384, 32768)),
    "smax": Subject("JaxMARL SMAX 2s3z", "jax", _SMAX, (4, 16, 64, 256, 1024)),
    "generated": Subject(
        "vector_env, 64 generated levels", "ours", partial(our_vector, generated=True), _LARGE
    ),
    "sb3": Subject("sb3_env", "ours", our_sb3, _LARGE),
    "grid": Subject(
        "vector_env, grid", "ours", partial(our_vector, observation="grid"), (256, 1024)
    ),
    "one-tick": Subject(
        "parallel_env, 1 tick a step", "ours", partial(our_parallel, action_repeat=1)
    ),
    "archers": Subject("Knights Archers Zombies", "plain", _ARCHERS),
    "three-ticks": Subject("parallel_env, 3 ticks a step", "ours", our_parallel),
    "pixels": Subject("parallel_env, pixels", "ours", partial(our_parallel, observation="pixels")),
    "archers-image": Subject(
        "Knights Archers Zombies, images", "plain", partial(_ARCHERS, obs_method="image")
    ),
    "escape": Subject("vector_env, an escape room", "ours", escape_vector, (256, 1024, 4096)),
    "escape-gym": Subject("gym_env, an escape room", "ours", escape_gym),
    "guild": Subject("vector_env, a dwelling", "ours", guild_vector, (256, 1024, 4096)),
    "guild-fighting": Subject(
        "vector_env, a dwelling, fighting", "ours", guild_fighting, (1024, 4096)
    ),
    "vmas": Subject("VMAS navigation", "plain", vmas, _SPREAD),
    "overcooked": Subject(
        "JaxMARL Overcooked", "jax", partial(jaxmarl, name="overcooked"), (64, 256, 1024)
    ),
    "jax-tag": Subject(
        "JaxMARL MPE simple tag", "jax", partial(jaxmarl, name="MPE_simple_tag_v3"), _SPREAD
    ),
    "xminigrid": Subject("XLand-MiniGrid DoorKey 16 x 16", "jax", xminigrid, (64, 1024, 4096)),
    "craftax": Subject("Craftax-Classic, no resets", "jax", craftax, (64, 256)),
    "tag": Subject("MPE2 simple tag", "plain", partial(pettingzoo, module="mpe2.simple_tag_v4")),
    "obstacles": Subject(
        "MiniGrid Dynamic-Obstacles 16 x 16", "plain", partial(minigrid, name="Dynamic-Obstacles")
    ),
    "doorkey": Subject("MiniGrid DoorKey 16 x 16", "plain", partial(minigrid, name="DoorKey")),
}
