"""Training, at sizes at which it takes seconds."""

import signal

import numpy as np
import pytest
import torch
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

from support import thin_ice
from support.policies import TINY, random_policy
from tabula_rasa import levels, playtest, sim
from tabula_rasa.agents import training
from tabula_rasa.agents.coach import NO_ADVICE
from tabula_rasa.agents.policy import Policy
from tabula_rasa.agents.stealth.coach import StealthCoach
from tabula_rasa.agents.training import Settings
from tabula_rasa.agents.training.arena import Arena
from tabula_rasa.agents.training.curriculum import Curriculum
from tabula_rasa.sim.match import CALLER


@pytest.fixture(autouse=True, scope="module")
def _one_thread():
    """Other test processes have the other cores."""
    torch.set_num_threads(1)


def weights(outcome):
    return Policy.load(outcome.policy_path).layers[0][0]


def arena(**changes):
    settings = Settings(**TINY | {"games": 400} | changes)
    made = Arena(settings, Curriculum(settings), np.random.default_rng(0))
    made.league.members = [random_policy()]
    made.reset()
    return made


def test_it_learns_a_level_from_nothing(tmp_path):
    maze = str(tmp_path / "maze.toml")
    levels.save(levels.generate(1, size=8, robots=0), maze)
    changes = {"levels": maze, "games": 64, "layers": 64, "players": 2, "partners": "self"}
    changes |= {"batch_size": 512, "n_epochs": 8}
    outcome = training.train(tmp_path / "run", Settings(**TINY | changes, steps=120_000))
    report = playtest.run(maze, teams=[outcome.policy_path, "random"], players=2, episodes=4)
    assert [result.win_rate for result in report.results] == [1, 0]


def test_ppo_alone_learns_a_game_that_has_no_coach(tmp_path):
    levels.save(thin_ice.PONDS[0], tmp_path / "puddle.toml")
    changes = {"levels": str(tmp_path / "puddle.toml"), "games": 64, "learning_rate": 0.01}
    training.train(tmp_path / "run", Settings(**TINY | changes, steps=15_000))
    log = training.read_progress(tmp_path / "run")
    first, last = (next(iter(entry.win_rates.values())) for entry in (log[1], log[-1]))
    assert last > first + 0.2
    assert {entry.stage for entry in log} == {"PPO"}


def test_advice_at_every_other_decision_is_learnt(tmp_path, monkeypatch):
    def walk_left(self, world, state, strangers, intentions):
        return np.where(state.tick % 8, np.full(strangers.shape, NO_ADVICE), sim.Move.LEFT)

    monkeypatch.setattr(StealthCoach, "advise", walk_left)
    changes = {"observation": "vector", "partners": "self", "learning_rate": 0.01}
    outcome = training.train(tmp_path, Settings(**TINY | changes, imitation_steps=0, steps=4000))
    choices = Policy.load(outcome.policy_path).choose(arena(**changes).reset())
    assert (choices == sim.Move.LEFT).all()


def test_a_run_goes_through_its_stages_and_leaves_its_files(tmp_path):
    seen = []
    settings = Settings(**TINY, steps=3000, imitation_steps=500, seed=3)
    outcome = training.train(tmp_path, settings, seen.append)
    stages = list(dict.fromkeys(progress.stage for progress in seen))
    assert stages == ["other seed 1", "other seed 2", "imitation", "PPO"]
    assert training.read_progress(tmp_path) == seen
    assert (outcome.progress.share_done, outcome.was_interrupted) == (1, False)
    assert Settings.load(tmp_path / "settings.toml") == settings
    assert Policy.load(outcome.policy_path).settings["seed"] == 3
    partners = {path.name.rpartition("-")[0] for path in (tmp_path / "population").iterdir()}
    assert partners == {"seed-1", "seed-2", "own"}
    board = EventAccumulator(str(tmp_path / "tensorboard")).Reload()
    assert board.Scalars("train/value_loss")[-1].step == outcome.progress.steps


def test_the_seed_decides_the_policy(tmp_path):
    first, again, other = (
        weights(training.train(tmp_path / str(run), Settings(**TINY, steps=1200, seed=seed)))
        for run, seed in enumerate([1, 1, 2])
    )
    assert (first == again).all()
    assert (first != other).any()


def test_ctrl_c_leaves_a_run_that_resumes(tmp_path):
    def interrupt(progress):
        if progress.steps > 1500:
            signal.raise_signal(signal.SIGINT)

    stopped = training.train(tmp_path, Settings(**TINY, steps=2500, learning_rate=1e-6), interrupt)
    before, log = weights(stopped), training.read_progress(tmp_path)
    assert stopped.was_interrupted
    finished = training.resume(tmp_path)
    assert not finished.was_interrupted
    assert training.read_progress(tmp_path)[: len(log)] == log
    assert 0 < np.abs(weights(finished) - before).max() < 1e-3  # it went on from those weights
    assert training.resume(tmp_path).progress == finished.progress
    assert training.resume(tmp_path, steps=3200).progress.steps >= 3200
    with pytest.raises(sim.UserError, match="cannot change"):
        training.resume(tmp_path, layers=8, steps=9000)
    assert Settings.load(tmp_path / "settings.toml").layers == (16,)


def test_an_extended_run_goes_on_with_the_same_policy_by_ppo(tmp_path):
    first = training.train(tmp_path, Settings(**TINY, steps=1000, partners="checkpoints"))
    copies, seen = len(list((tmp_path / "population").iterdir())), []
    with pytest.raises(sim.UserError, match="past its limit"):
        training.resume(tmp_path, steps=500)
    training.resume(tmp_path, seen.append, steps=4000, partners=["checkpoints", "seeds"])
    assert {progress.stage for progress in [first.progress, *seen]} == {"PPO"}
    assert len(list((tmp_path / "population").iterdir())) >= copies + 4


def test_a_run_that_has_lost_its_checkpoint_keeps_its_policy(tmp_path):
    outcome = training.train(tmp_path, Settings(**TINY, steps=1))
    before = outcome.policy_path.read_bytes()
    (tmp_path / "checkpoint.pt").unlink()
    with pytest.raises(sim.UserError, match="is missing"):
        training.resume(tmp_path)
    assert outcome.policy_path.read_bytes() == before


def test_a_killed_run_resumes_and_logs_no_step_twice(tmp_path):
    def die(progress):
        raise MemoryError

    training.train(tmp_path, Settings(**TINY, steps=800))
    with pytest.raises(MemoryError):
        training.resume(tmp_path, die, steps=1500)
    training.resume(tmp_path)
    steps = [progress.steps for progress in training.read_progress(tmp_path)]
    assert steps == sorted(set(steps))
    assert steps[-1] >= 1500


@pytest.mark.parametrize("content", [b"", b"not torch's", None])
def test_a_damaged_checkpoint_is_named(tmp_path, content):
    (tmp_path / "settings.toml").write_text(Settings(**TINY).to_text())
    torch.save([1], tmp_path / "checkpoint.pt")
    if content is not None:
        (tmp_path / "checkpoint.pt").write_bytes(content)
    with pytest.raises(sim.UserError, match=r"checkpoint\.pt: not a checkpoint"):
        training.resume(tmp_path)


def test_a_folder_in_use_is_left_alone(tmp_path):
    (tmp_path / "policy.npz").write_text("precious")
    with pytest.raises(sim.UserError, match="new or empty folder"):
        training.train(tmp_path, Settings(**TINY, steps=1))
    assert [path.read_text() for path in tmp_path.iterdir()] == ["precious"]


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"partners": ["self", "novice"]}, "cannot go with others"),
        ({"partners": ["seeds", "novise"]}, "did you mean 'novice'"),
        ({"players": 5}, "players must be"),
        ({"difficulty": "brutal"}, "brutal"),
        ({"observation": "grid"}, "unknown observation"),
        ({"device": "abacus"}, "no device 'abacus'"),
        ({"levels": "nowhere.toml"}, "no such file"),
    ],
)
def test_mistakes_surface_before_anything_is_written(tmp_path, changes, complaint):
    with pytest.raises(sim.UserError, match=complaint):
        training.train(tmp_path / "run", Settings(**TINY | changes, steps=1))
    assert not (tmp_path / "run").exists()


def test_the_arena_mixes_team_sizes_partners_and_seats():
    made = arena(partners=["scripted", "checkpoints", "novice"])
    lineups, sizes = made.match.snapshot().lineups, made.match.state.team_size
    partners = (lineups != CALLER).sum(axis=0)
    assert made.num_envs == (sizes - partners).sum()
    assert set(zip(sizes.tolist(), partners.tolist(), strict=True)) == {
        (size, count) for size in (1, 2, 3, 4) for count in range(size)
    }
    assert (partners[sizes > 1] > 0).mean() == pytest.approx(0.75, abs=0.1)
    assert 0.6 < (lineups[0, partners > 0] != CALLER).mean() < 0.9
    names = {name for game in range(400) for name in made.match.controllers(game)}
    assert names == {"agent", "stand-in", "league", "novice"}


def test_a_short_run_plays_fewer_games_at_once():
    limits = [{}, {"minutes": 60}, {"minutes": 3}, {"steps": 10**6}, {"minutes": 3, "games": 7}]
    assert [Settings(**limit).games_at_once for limit in limits] == [8192, 8192, 2560, 2560, 7]


def test_self_play_has_no_partners():
    assert (arena(partners="Self").match.snapshot().lineups == CALLER).all()


def test_levels_that_are_lost_are_played_more():
    curriculum = Curriculum(Settings(levels=["stealth/1", "stealth/2"], generated=2))
    played = np.arange(400) % 2
    curriculum.note(played, np.full(400, 2), np.zeros(400, bool), is_won=played == 0)
    assert curriculum.review() == {"stealth/1": 1, "stealth/2": 0, "generated": None}
    drawn = [setup.level for setup in curriculum.draw(np.full(4000, 2), np.random.default_rng(0))]
    assert np.bincount(drawn) / 4000 == pytest.approx([0.01, 0.33, 0.33, 0.33], abs=0.03)


def test_a_settings_file_is_read_as_people_save_it(tmp_path):
    text = '\ufeff\r\nSeed = 4 \r\n\r\nLEVELS = " stealth/1 "\r\nsteps = 2e6\r\n'
    text += 'difficulty = "Classic"\r\n'
    (tmp_path / "mine.toml").write_bytes(text.encode())
    expected = Settings(seed=4, levels=["stealth/1"], steps=2_000_000)
    assert Settings.load(tmp_path / "mine.toml") == expected


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("learning_rat = 0.1", "mine.toml:2: learning_rat: .*did you mean 'learning_rate'"),
        ("gamma = 2", "mine.toml:2: gamma: should be less than or equal to 1, not 2"),
        ("games = true", "games: should be a number"),
        ("minutes = nan", "minutes: should be a finite number"),
        ("layers = []", "layers: .*at least 1 item"),
        ("SEED = 2", "given twice"),
        ("steps =", "not valid TOML"),
    ],
)
def test_a_wrong_setting_is_named(tmp_path, line, complaint):
    (tmp_path / "mine.toml").write_text(f"seed = 1\n{line}\n")
    with pytest.raises(sim.UserError, match=complaint):
        Settings.load(tmp_path / "mine.toml")
