"""The option `record`."""

from copy import deepcopy

import pytest

from tabula_rasa import envs, levels
from tabula_rasa.sim import Replay, UserError


def verified(folder):
    replays = [Replay(path) for path in folder.iterdir()]
    for replay in replays:
        replay.verify(levels.of_replay(replay))
    return replays


def test_each_played_episode_leaves_one_replay_that_verifies(drive, front, game, tmp_path):
    driver = drive(front, record=tmp_path, **game)
    driver.reset(1)  # the first episode is never played

    log = driver.play(17)
    driver.env.close()

    openings = {replay.seed: replay.hashes[0] for replay in verified(tmp_path)}
    assert openings == {seed: digest for seed, tick, digest, *_ in log if tick == 0}
    assert sum(replay.last_tick for replay in verified(tmp_path)) == 17 * (
        driver.env.match.game.action_repeat
    )


def test_every_game_of_a_batch_is_recorded_with_its_controllers(tmp_path):
    env = envs.vector_env(
        num_envs=3, teammates=["rush"], seat=1, max_episode_steps=2, record=str(tmp_path)
    )
    env.reset(seed=0)

    for _ in range(5):
        env.step([1, 2, 3])

    replays = verified(tmp_path)
    assert sorted(replay.actions[1].tolist() for replay in replays) == [
        [action] * 6 for action in (1, 1, 2, 2, 3, 3)
    ]
    assert {replay.outcome for replay in replays} == {"out_of_time"}
    assert all(replay.controllers == {0: ["rush", "agent"]} for replay in replays)


def test_a_restore_begins_a_replay_of_its_own(drive, front, game, tmp_path):
    driver = drive(front, record=tmp_path, **game)
    driver.play(1)
    snapshot = driver.env.snapshot()
    driver.play(1)

    driver.env.restore(snapshot)
    driver.play(1)
    driver.env.close()

    ticks = driver.env.match.game.action_repeat
    spans = {(replay.first_tick, replay.last_tick) for replay in verified(tmp_path)}
    assert spans == {(0, 2 * ticks), (ticks, 2 * ticks)}


def test_a_copy_and_a_new_limit_each_begin_a_replay_of_their_own(drive, tmp_path):
    driver = drive("parallel", record=tmp_path)
    driver.play(2)

    twin = type(driver)(deepcopy(driver.env))
    twin.play(1)
    twin.env.close()
    driver.env.max_cycles = 4
    driver.play(2)

    spans = {(replay.first_tick, replay.last_tick) for replay in verified(tmp_path)}
    assert spans == {(0, 6), (6, 9), (6, 12)}


def test_a_folder_that_cannot_be_written_stops_the_step(drive, tmp_path):
    (tmp_path / "file").touch()
    driver = drive("gym", record=tmp_path / "file" / "replays")

    with pytest.raises(UserError, match="cannot record to"):
        driver.step([0])
    assert driver.env.match.state.tick[0] == 0
