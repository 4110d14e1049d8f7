"""Replays as Minari datasets."""

import json
import math
import os
import signal
from concurrent.futures import ThreadPoolExecutor

import minari
import numpy as np
import pytest

from support import thin_ice
from tabula_rasa import cli, envs, levels
from tabula_rasa.sim import Match, Move, Setup, UserError
from tabula_rasa.sim.replay_format import SUFFIX

ID = "lab/people/tests-v0"
TAPS = [Move.RIGHT, Move.STAY, Move.UP, Move.UP, Move.LEFT, Move.DOWN, Move.STAY] * 3


@pytest.fixture(autouse=True)
def datasets(monkeypatch, tmp_path):
    monkeypatch.setenv("MINARI_DATASETS_PATH", str(tmp_path / "datasets"))
    return tmp_path / "datasets"


@pytest.fixture
def played(tmp_path):
    """Records a person in seat 0, as the viewer does."""

    def record(level="stealth/1", actions=TAPS, seats=(None, "novice"), seed=2**63 - 1):
        setup = Setup(players=len(seats))
        match = Match(
            [levels.load(level)], [setup], [seed], seats, time_limit=math.inf, caller="human"
        )
        path = tmp_path / "replays" / f"{len(list(tmp_path.glob('replays/*')))}{SUFFIX}"
        match.record(0, path)
        for action in actions:
            match.advance(np.full((match.game.seats, 1), action, np.int16))
        match.stop_recording()
        return path

    return record


def test_every_tick_of_every_seat_is_kept(played):
    envs.export([played()], ID)

    dataset = minari.load_dataset(ID)
    person, bot = dataset
    assert person.actions.tolist() == TAPS
    assert np.array_equal(person.infos["team_actions"][:-1, 1], bot.actions)
    assert len(person.observations) == len(person.infos["tick"]) == len(person.rewards) + 1
    assert person.truncations.tolist() == [False] * 20 + [True]
    assert not person.terminations.any()
    assert (dataset.total_episodes, dataset.total_steps) == (2, 42)


@pytest.mark.parametrize(
    ("level", "seats", "observation"),
    [
        *(("stealth/2", (None, "novice"), kind) for kind in ("vector", "grid", "pixels")),
        (thin_ice.PONDS[2], (None,), "vector"),
    ],
)
def test_the_stored_seed_and_actions_reproduce_the_stored_episode(
    played, level, seats, observation
):
    envs.export(played(level, [1, 2, 2, 1, 2, 3], seats), ID, observation=observation)
    dataset = minari.load_dataset(ID)

    stored = dataset.storage.get_episode_metadata(range(len(seats)))
    for episode, metadata in zip(dataset, stored, strict=True):
        options, agent = metadata["options"], f"player_{metadata['options']['seat']}"
        env = envs.parallel_env(
            levels.from_document(json.loads(options["level"])),
            players=options["players"],
            difficulty=options["difficulty"],
            rules=json.loads(options["rules"]),
            observation=observation,
            action_repeat=1,
        )
        first, _ = env.reset(seed=metadata["seed"])
        steps = [
            env.step(dict(zip(env.agents, actions, strict=False)))
            for actions in episode.infos["team_actions"][:-1]
        ]
        assert np.array_equal(episode.observations, [first[agent], *(s[0][agent] for s in steps)])
        assert episode.rewards.tolist() == [step[1][agent] for step in steps]
        assert dataset.observation_space == env.observation_space(agent)


def test_a_win_terminates_and_pays(played, corridor):
    (episode,) = envs.export(played(corridor, [Move.RIGHT] * 36, [None]), ID, reward="sparse")

    assert episode.rewards.tolist() == episode.terminations.tolist() == [False] * 35 + [True]
    assert not episode.truncations.any()


def test_an_agents_replay_exports_at_its_own_step_length(drive, tmp_path):
    driver = drive("gym", record=tmp_path / "agent", time_limit=11 / 30)
    steps = [driver.step([move]) for move in TAPS[:4]]

    (episode,) = envs.export((tmp_path / "agent").iterdir(), ID, action_repeat=3)

    assert episode.actions.tolist() == TAPS[:4]
    assert episode.infos["tick"].tolist() == [0, 3, 6, 9, 11]
    assert np.array_equal(episode.observations[1:], [step.observations[0] for step in steps])
    assert episode.rewards.tolist() == [step.rewards[0] for step in steps]


class Statue:
    def __init__(self, game):
        pass

    def __call__(self, observations):
        return np.zeros(len(observations), int)


@pytest.mark.parametrize(("only", "actions"), [("human", TAPS), ("Statue", [0] * len(TAPS))])
def test_the_command_exports_one_controllers_seats_from_a_folder(played, capsys, only, actions):
    played(seats=["rush"])
    folder = played(seats=[None, Statue]).parent

    status = cli.main(["export", str(folder), "--dataset", ID, "--only", only])

    assert status == 0
    assert capsys.readouterr().out.endswith("1 episodes, 21 steps\n")
    assert [episode.actions.tolist() for episode in minari.load_dataset(ID)] == [actions]


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"action_repeat": 3}, "seat 0 changes its action within a step of 3 ticks, at tick 2"),
        ({"action_repeat": 0}, "action_repeat must be"),
        ({"only": "expert"}, "no seat in these replays was played by expert"),
        ({"observation": "sound"}, "unknown observation"),
        ({"reward": "dense"}, "shaped or sparse"),
        ({"dataset_id": "no-version"}, "is no dataset id"),
        ({"dataset_id": "../outside-v0"}, "is no dataset id"),
        ({"replays": []}, "no replays"),
    ],
    ids=str,
)
def test_a_refusal_leaves_nothing_behind(played, datasets, options, complaint):
    with pytest.raises(UserError, match=complaint):
        envs.export(**{"replays": [played()], "dataset_id": ID, **options})

    assert list(datasets.glob("*")) == []


def test_a_bad_later_replay_leaves_only_what_was_there_before(played, datasets, tmp_path):
    envs.export(played(), "lab/earlier-v0")
    before = set(datasets.rglob("*"))
    (tmp_path / "damaged").write_text("not a replay")

    for bad in tmp_path / "damaged", tmp_path / "missing", played(thin_ice.PONDS[2], [1], [None]):
        with pytest.raises(UserError, match=bad.name):
            envs.export([played(), bad], ID)
        assert set(datasets.rglob("*")) == before


def test_an_existing_dataset_is_refused_and_kept(played):
    envs.export(played(), ID)

    with pytest.raises(UserError, match="is already in"):
        envs.export(played(seats=[None]), ID)

    assert minari.load_dataset(ID).total_episodes == 2


def test_ctrl_c_in_mid_write_keeps_whole_replays(played, monkeypatch):
    write = minari.MinariDataset.update_dataset_from_buffer

    def interrupted_write(dataset, episodes):
        write(dataset, episodes[:1])
        signal.raise_signal(signal.SIGINT)
        write(dataset, episodes[1:])

    monkeypatch.setattr(minari.MinariDataset, "update_dataset_from_buffer", interrupted_write)

    assert cli.main(["export", str(played()), str(played()), "--dataset", ID]) == 130
    assert [len(episode) for episode in minari.load_dataset(ID)] == [21, 21]


def test_ctrl_c_before_any_episode_leaves_nothing_behind(played, datasets):
    def interrupt(done, total):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        envs.export([played(seats=["rush"]), played()], ID, only="human", on_progress=interrupt)

    assert list(datasets.glob("*")) == []


def test_the_datasets_path_may_be_relative(played, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MINARI_DATASETS_PATH", "here")

    envs.export(played(), ID)

    assert minari.load_dataset(ID).total_episodes == 2
    assert os.environ["MINARI_DATASETS_PATH"] == "here"


def test_export_works_outside_the_main_thread(played):
    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(envs.export, played(), ID).result().total_episodes == 2
