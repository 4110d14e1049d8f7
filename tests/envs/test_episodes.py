"""How episodes end, what they pay and what is observed."""

import math

import numpy as np
import pytest

from support import thin_ice
from support.scenario import Scenario, level_from
from tabula_rasa import envs, levels
from tabula_rasa.sim import Move, UserError
from tabula_rasa.sim.stealth import Event, Item, Outcome

STEPS_TO_WIN = 12


def until_the_end(driver, *actions):
    steps = [driver.step(actions)]
    while not (steps[-1].terminated or steps[-1].truncated):
        steps.append(driver.step(actions))
    return steps


@pytest.mark.parametrize(
    ("limit", "is_won"), [(STEPS_TO_WIN - 1, False), (STEPS_TO_WIN, True), (100, True)]
)
def test_a_win_terminates_even_on_the_last_tick_and_a_timeout_truncates(
    drive, front, corridor, limit, is_won
):
    driver = drive(front, corridor, players=1, max_episode_steps=limit, reward="sparse")

    steps = until_the_end(driver, Move.RIGHT)

    assert len(steps) == min(limit, STEPS_TO_WIN)
    assert (steps[-1].terminated, steps[-1].truncated) == (is_won, not is_won)
    assert [step.rewards for step in steps] == [[0]] * (len(steps) - 1) + [[is_won]]


def test_a_loss_terminates_and_costs_one(drive, front):
    ambush = level_from("#######\n#gmwSs#\n#E#####\n#######")
    driver = drive(front, ambush, players=1, reward="sparse", rules={"spider_sight_angle": 360})

    last = until_the_end(driver, Move.STAY)[-1]

    assert (last.rewards, last.terminated, last.truncated) == ([-1], True, False)


def test_thin_ice_is_won_at_the_shore_and_lost_when_stranded(drive, front):
    right, down = thin_ice.Action.RIGHT, thin_ice.Action.DOWN
    won = until_the_end(drive(front, thin_ice.Pond("Ditch", 3, 1), reward="sparse"), right)[-1]
    lost = until_the_end(drive(front, thin_ice.Pond("Ditch", 3, 1), reward="sparse"), down)[-1]

    assert won[1:] == ([1], True, False)
    assert lost[1:] == ([-1], True, False)


@pytest.mark.parametrize(
    ("options", "steps", "ticks"),
    [
        ({"time_limit": 1}, 10, 30),
        ({"time_limit": 1, "action_repeat": 7}, 5, 30),
        ({"max_episode_steps": 4, "action_repeat": 7}, 4, 28),
        ({"max_episode_steps": 4, "time_limit": 1}, 4, 12),
        ({"max_episode_steps": 40, "time_limit": 1}, 10, 30),
        ({"max_episode_steps": 4, "time_limit": math.inf}, 4, 12),
    ],
    ids=str,
)
@pytest.mark.parametrize("front", ["gym", "parallel"])
def test_the_earlier_limit_ends_an_episode(drive, front, corridor, options, steps, ticks):
    driver = drive(front, corridor, players=1, **options)

    assert len(until_the_end(driver, Move.STAY)) == steps
    assert driver.env.match.state.tick[0] == ticks


@pytest.mark.parametrize(
    ("options", "steps"), [({}, 2), ({"time_limit": 3}, 6), ({"max_episode_steps": 5}, 5)], ids=str
)
def test_a_levels_own_limit_holds_unless_one_is_given(drive, options, steps):
    driver = drive("gym", thin_ice.Pond("Sea", 30, 30, time_limit=1), **options)

    assert len(until_the_end(driver, thin_ice.Action.UP)) == steps


def test_the_shaped_reward_pays_for_progress_and_adds_the_win(drive, corridor):
    steps = until_the_end(drive("gym", corridor), Move.RIGHT)

    assert all(0 < step.rewards[0] < 0.2 for step in steps[:-1])
    half_the_progress, calm_spent = 0.8 / 2, 0.05 * 0.12
    assert sum(step.rewards[0] for step in steps) == pytest.approx(
        1 + 2 * (half_the_progress - calm_spent), abs=1e-3
    )


@pytest.mark.parametrize("way", [(Move.RIGHT, Move.LEFT), (Move.UP_RIGHT, Move.DOWN_LEFT)])
def test_the_shaped_reward_cannot_be_farmed_by_looping(drive, corridor, way):
    driver = drive("gym", corridor)
    lap = [way[0]] * 6 + [way[1]] * 6 + [Move.STAY] * 10  # the rest brings the calm back

    rewards = [driver.step([move]).rewards[0] for move in lap * 5]

    assert max(rewards) > 0.01
    assert sum(rewards) == pytest.approx(0, abs=1e-9)


def test_the_shaped_reward_does_not_carry_over_a_reset(drive, front, corridor):
    driver = drive(front, corridor, players=1)
    first = until_the_end(driver, Move.RIGHT)

    driver.next_episode()

    assert [s.rewards for s in until_the_end(driver, Move.RIGHT)] == [s.rewards for s in first]


@pytest.mark.parametrize("seat", range(4))
@pytest.mark.parametrize("front", ["vector", "parallel", "aec", "sb3"])
def test_the_seat_that_scores_is_credited(drive, front, corridor, seat):
    def to_the_winner(events):
        return (events.kind == Event.WON)[:, None] & (events.actor[:, None] == np.arange(4))

    driver = drive(front, corridor, reward=to_the_winner)
    game = Scenario(driver.env.match)
    game.give(seat, Item.BABY)
    game.put_player(seat, (140, 0))
    is_scorer = [other == seat for other in range(4)]

    last = until_the_end(driver, *np.multiply(is_scorer, Move.RIGHT))[-1]

    assert last.rewards == is_scorer
    holds_baby = last.observations[:, driver.env.observation_names.index("self.holds.baby")]
    assert holds_baby.tolist() == is_scorer


def test_a_reward_function_pays_each_game_for_its_own_events(corridor):
    env = envs.vector_env(corridor, 2, players=2, reward=lambda e: 5.0 * (e.kind == Event.WON))
    env.reset(seed=0)

    for _ in range(STEPS_TO_WIN):
        _, rewards, _, _, info = env.step([[Move.STAY] * 2, [Move.RIGHT, Move.STAY]])

    assert (rewards.tolist(), info["seat_rewards"].tolist()) == ([0, 5], [[0, 0], [5, 5]])
    assert env.events.count(Event.WON, games=2).tolist() == [0, 1]
    assert info["outcome"].tolist() == [Outcome.PLAYING, Outcome.WON]
    assert info["is_success"].tolist() == [False, True]
    assert info["tick"].tolist() == [36, 36]
    assert info["seat"].tolist() == [[0, 1], [0, 1]]


def test_a_reward_function_prices_thin_ice_too(drive, front):
    driver = drive(front, thin_ice.PONDS[2], reward=lambda events: -np.ones(len(events)))

    assert driver.step([thin_ice.Action.DOWN]).rewards == [-1]


BRUTAL = {
    **{f"{kind}_sight_range": 960 for kind in ("spider", "shock", "flame")},
    **{f"{kind}_sight_angle": 360 for kind in ("spider", "shock", "flame")},
    **{f"{kind}_speed": 450 for kind in ("spider", "shock", "flame", "player", "holder")},
    "hearts": 1,
    "revive_hearts": 9,
    "calm_max": 1,
    "calm_after_cry": 1000,
    "swap_time": 0.03,
}


@pytest.mark.parametrize("players", [1, 2, 3, 4])
@pytest.mark.parametrize("rules", [{}, BRUTAL], ids=["default", "brutal"])
def test_observations_stay_in_their_space_to_the_last_tick(players, rules):
    pool = [*levels.shipped("stealth"), levels.generate(0, size=(64, 8), robots=64)]
    env = envs.vector_env(pool, 42, players=players, rules=rules, time_limit=8, action_repeat=6)
    env.action_space.seed(0)
    observations, info = env.reset(seed=0)
    played, endings = set(), 0

    for _ in range(45):
        assert observations in env.observation_space
        assert observations.dtype == np.float32
        played.update(info["level"].tolist())
        observations, _, terminated, truncated, info = env.step(env.action_space.sample())
        endings += np.count_nonzero(terminated | truncated)

    assert played == set(range(len(pool)))
    assert endings >= env.num_envs


@pytest.mark.parametrize(
    ("observation", "shape", "dtype"),
    [
        ("vector", (104,), np.float32),
        ("grid", (37, 37, 15), np.uint8),
        ("pixels", (84, 84, 3), np.uint8),
    ],
)
def test_each_kind_of_observation_is_named_and_alike_on_every_front(
    drive, front, observation, shape, dtype
):
    options = {"players": 2, "teammates": "random", "seat": 1, "observation": observation}
    driver = drive(front, **options)

    seen = driver.step([Move.DOWN]).observations

    assert (seen.shape, seen.dtype) == ((1, *shape), dtype)
    assert len(set(driver.env.observation_names)) == shape[-1]
    assert np.array_equal(seen, drive("gym", **options).step([Move.DOWN]).observations)


def test_pixels_depend_on_the_state_alone():
    options = {"level": ["stealth/1", "stealth/4"], "observation": "pixels", "players": 2}
    env = envs.vector_env(num_envs=3, rules={"gun_arc": 360, "gun_range": 960}, **options)
    env.reset(seed=0)
    shots = 0
    for _ in range(25):
        watched, *_ = env.step(np.full((3, 2), Move.DOWN_RIGHT))
        shots += env.events.count(Event.SHOT, 3).sum()
        fresh = envs.vector_env(num_envs=3, rules={"gun_arc": 360, "gun_range": 960}, **options)

        assert np.array_equal(fresh.restore(env.snapshot())[0], watched)
    assert shots
    assert not np.array_equal(watched[0, 0], watched[0, 1])


def test_a_game_without_a_grid_says_so():
    with pytest.raises(UserError, match="thin_ice has no grid observation"):
        envs.gym_env(thin_ice.PONDS, observation="grid")
