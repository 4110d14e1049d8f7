"""The background playtest and the tuner, and what the editor makes of them."""

import multiprocessing
import subprocess
import sys
import time
from contextlib import closing
from functools import partial

import pytest

from tabula_rasa import levels, playtest
from tabula_rasa.levels.verdicts import Failure, Progress, Proposal, Trial, Verdict
from tabula_rasa.playtest.background import Background
from tabula_rasa.playtest.critic import Playtester
from tabula_rasa.playtest.estimate import estimate


def test_each_change_is_judged_once_it_is_made_and_can_be_played(designer, room):
    asked = designer.open(room).critic.asked
    assert asked[-1] == Trial(levels.load(room), 2, "classic", "rush")
    asked.clear()
    designer.fill("Name", "No difference")
    designer.drag((3, 2), (2, 2), releases=False)
    assert asked == []
    designer.drag((2, 2))
    designer.click("rush")
    assert [(trial.level.rows[2], trial.bot) for trial in asked] == [
        ("#.##..#", "rush"),
        ("#.##..#", "random"),
    ]
    designer.drag((4, 3))
    assert asked[-1] is None


def test_a_verdict_and_its_map_are_shown_until_a_change_and_again_after_an_undo(designer, room):
    plain = designer.open(room).colour_at((2, 3))
    designer.critic.due.append(Verdict("61%", maps={"Lost": {(2, 3): 9}}, is_final=True))
    assert "61%" in designer.words
    assert designer.colour_at((2, 3)) != plain == designer.colour_at((3, 3))
    assert not designer.screen.update(1)
    designer.drag((3, 2))
    assert "was 61%" in designer.words
    assert designer.colour_at((2, 3)) == plain
    designer.press("ctrl+z")
    assert designer.critic.asked[-1] is None
    assert designer.colour_at((2, 3)) != plain
    designer.press("m")
    assert designer.colour_at((2, 3)) == plain


def test_tuning_shows_progress_and_can_be_cancelled_or_undone(designer, room):
    before, critic = designer.open(room).level, designer.critic
    designer.fill("Target", "45%")
    designer.click("Tune all")
    trial, aim = critic.asked[-1]
    assert (aim.win_rate, aim.is_for_every_size) == (0.45, True)
    critic.due.append(Progress(0.5, "halfway"))
    designer.drag((1, 4))
    assert "halfway" in designer.words
    designer.press("escape")
    assert critic.asked[-2:] == [None, trial]
    designer.press("ctrl+t")
    critic.due.append(Proposal(before | {"time_limit": 99}, ["All is well."], True))
    assert "All is well." in designer.words
    assert designer.level["time_limit"] == 99
    designer.press("return", "ctrl+z")
    assert designer.level == before


def test_a_failure_is_told_and_can_be_tried_again(designer, room):
    critic = designer.open(room).critic
    critic.due.append(Failure("The bot fell over."))
    critic.asked.clear()
    assert "fell over" in designer.words
    designer.click("Try again")
    assert len(critic.asked) == 1
    assert "fell over" not in designer.words


def test_an_estimate_is_honest_on_its_way_and_ends_as_the_playtest_does():
    level, told = levels.load("stealth/1"), []
    estimate(Trial(level, 2, "hard", "rush"), told.append)
    (result,) = playtest.run(level, teams=["rush"], players=2, difficulty="hard").results
    *early, last = told
    assert last.is_final
    assert last.headline == f"{result.win_rate:.0%}"
    assert last.lines[1] == f"{result.wins} won, {200 - result.wins} lost of 200 games"
    assert sum(last.maps["Lost"].values()) == 200 - result.wins - result.outcomes["out_of_time"]
    assert not any(level.walls[y, x] for x, y in last.maps["Lost"])
    first_loss = next(verdict for verdict in early if verdict.bad)
    low, high = map(int, first_loss.headline.removesuffix("%").split("-"))
    assert first_loss.good == 0
    assert low <= 100 * result.win_rate <= high
    assert not any(verdict.is_final for verdict in early)


def test_real_bots_judge_and_tune_in_the_background(designer, room):
    designer.open(room, critic=Playtester(bot="rush", check_games=200))
    designer.wait_for("of 200 games")
    designer.fill("Target", "80")
    designer.click("Tune")
    designer.wait_for("checked in 200 fresh games")
    tuned, (one, two, *rest) = designer.level, designer.level["difficulty"]["classic"]["spider"]
    assert (one, rest) == (1, [1.5, 2])
    assert two != 1
    assert f"with {two:g} spider" in designer.words
    assert tuned["difficulty"]["hard"]["spider"] == [2] * 4


def test_the_frame_serves_another_game(designer):
    designer.open("pond.toml", game="thin_ice", critic=Playtester())
    designer.drag((3, 2), (1, 1))
    designer.fill("Width", "3")
    designer.wait_for("of 200 games")
    assert "Tune" not in designer.words
    designer.open("pond.toml", game="thin_ice").press("return", "ctrl+s")
    pond = levels.load("pond.toml")
    assert (pond.width, pond.height) == (3, 2)
    designer.fill("Width", "98")
    designer.press("ctrl+z", "f5", "escape")
    assert "Paused" in designer.words
    assert designer.level == pond.document()


def first_news(background):
    deadline = time.monotonic() + 40
    while not (news := background.news()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return news[0]


def test_a_new_task_replaces_an_endless_one_and_outlives_a_killed_process():
    level, others = levels.load("stealth/1"), set(multiprocessing.active_children())
    endless = partial(estimate, Trial(level, 1, "classic", "rush"), episodes=5000)
    mistaken = partial(estimate, Trial(level, 1, "classic", "nobody"))
    with closing(Background()) as background:
        background.start(endless)
        assert not first_news(background).is_final
        background.start(mistaken)
        assert "unknown bot" in first_news(background).words
        background.start(endless)
        (worker,) = set(multiprocessing.active_children()) - others
        worker.kill()
        worker.join()
        assert "killed" in background.news()[-1].words
        background.start(mistaken)
        assert "unknown bot" in first_news(background).words


@pytest.mark.parametrize("last_words", ["os._exit(9)", "pass"], ids=["killed", "never closed"])
def test_the_process_ends_with_its_owner(last_words):
    """Until it does, it holds the output open."""
    script = f"""if True:
        import functools, os, time
        from tabula_rasa import levels
        from tabula_rasa.levels.verdicts import Trial
        from tabula_rasa.playtest.critic import Playtester, estimate
        playtester = Playtester(judge=functools.partial(estimate, episodes=20_000))
        playtester.judge(Trial(levels.load("stealth/6"), 4, "classic", "average"))
        while not playtester.news():
            time.sleep(0.01)
        {last_words}
    """
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, timeout=30, check=False
    )
    assert (done.stdout, done.stderr) == (b"", b"")
