"""Playtests and their statistics."""

from collections import Counter
from dataclasses import replace

import pytest

from support.cases import STEALTH, THIN_ICE, on_every_game, play_out
from tabula_rasa import levels, playtest, sim
from tabula_rasa.playtest import jobs, schedule


def brief(case):
    return [replace(level, time_limit=12) for level in case.levels[:2]]


@pytest.mark.parametrize(
    ("wins", "episodes", "interval"),
    [
        (50, 100, (0.4038, 0.5962)),
        (0, 10, (0, 0.2775)),
        (10, 10, (0.7225, 1)),
        (1, 1000, (0.0002, 0.0056)),
    ],
)
def test_the_interval_is_wilsons(wins, episodes, interval):
    assert playtest.wilson_interval(wins, episodes) == pytest.approx(interval, abs=5e-5)


@on_every_game
def test_a_result_counts_what_its_games_give_one_by_one(case):
    level, bot = brief(case)[0], case.bots[:2][-1]
    (result,) = playtest.run(level, teams=[bot], players=1, episodes=8, seed=3).results
    endings, winning_ticks = Counter(), []
    for seed in jobs.episode_seeds(3, range(8)):
        match = sim.Match([level], [sim.Setup()], [seed], [bot])
        play_out(match)
        endings[case.game.outcomes.names()[match.state.outcome[0]]] += 1
        winning_ticks += match.state.tick[match.state.outcome == sim.Outcome.WON].tolist()
    assert result.outcomes == endings
    assert result.win_rate == len(winning_ticks) / 8 > 0
    assert result.seconds_to_win * case.game.ticks_per_second * result.wins == pytest.approx(
        sum(winning_ticks)
    )


def test_a_game_that_runs_out_of_time_is_not_won():
    level = replace(levels.load("stealth/1"), time_limit=1)
    (result,) = playtest.run(level, teams=["expert"], players=2, episodes=5).results
    assert (result.win_rate, result.losses, result.seconds_to_win) == (0, {"out_of_time": 5}, None)


@on_every_game
def test_results_do_not_depend_on_how_the_work_is_split(case, monkeypatch):
    options = {"teams": ["random"], "episodes": 6, "players": 1}
    whole = playtest.run(brief(case), **options)
    monkeypatch.setattr(schedule, "JOB_GAMES", 4)
    assert playtest.run(brief(case), **options) == whole


def test_worker_processes_give_the_same_results_and_report_progress(monkeypatch):
    monkeypatch.setattr(schedule, "JOB_GAMES", 16)
    options, progress = {"teams": ["rush"], "episodes": 8, "players": [1, 4]}, []
    shared = playtest.run(
        brief(STEALTH), workers=2, on_progress=lambda *p: progress.append(p), **options
    )
    assert shared == playtest.run(brief(STEALTH), **options)
    assert progress[-1] == (32, 32)


def test_two_seeds_share_no_games():
    assert len({*jobs.episode_seeds(0, range(500)), *jobs.episode_seeds(1, range(500))}) == 1000


def test_one_playtest_can_hold_two_games_and_several_teams():
    asked = [brief(STEALTH)[0], THIN_ICE.levels[0]]
    report = playtest.run(asked, teams=["random", ["random"]], episodes=2)
    cells = [(result.name, result.players) for result in report.results]
    assert cells == [
        *[("Awakening", n) for n in (1, 2, 3, 4)],
        ("Puddle", 1),
        ("Awakening", 1),
        ("Puddle", 1),
    ]


def test_ctrl_c_keeps_the_finished_batches(monkeypatch):
    def interrupt(done, total):
        if done > 20:
            raise KeyboardInterrupt

    monkeypatch.setattr(schedule, "JOB_GAMES", 20)
    report = playtest.run(THIN_ICE.levels[:2], episodes=30, on_progress=interrupt)
    assert report.was_interrupted
    assert (
        report.results == playtest.run(THIN_ICE.levels[:2], teams=["random"], episodes=10).results
    )


@on_every_game
def test_every_game_is_recorded_under_a_safe_name_and_nothing_is_overwritten(case, tmp_path):
    level = replace(case.levels[0], name="../Up: <b>", time_limit=3)
    for _ in range(2):
        playtest.run(level, teams=["random"], players=1, episodes=2, record=tmp_path / "games")
    paths = sorted(tmp_path.rglob("*.replay"))
    assert len(paths) == 4
    assert paths[1] == tmp_path / "games" / "up-b-1p-0000-random.replay"
    for replay in map(sim.Replay, paths):
        replay.verify(levels.of_replay(replay))
