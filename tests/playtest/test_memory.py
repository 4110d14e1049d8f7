"""Apart from the clusters' tests: a scheduler's threads allocate in this process all the time."""

import tracemalloc

from support.cases import THIN_ICE
from tabula_rasa import playtest
from tabula_rasa.playtest import jobs, schedule


def test_memory_does_not_grow_with_the_episodes(monkeypatch):
    monkeypatch.setattr(schedule, "JOB_GAMES", 500)
    monkeypatch.setattr(jobs, "_LARGE_BLOCK", 0)

    def peak(episodes):
        tracemalloc.start()
        try:
            playtest.study(THIN_ICE.levels[:2], episodes=episodes, films=False)
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    peak(10)  # imports
    assert peak(10_000) < 1.5 * peak(1000)
