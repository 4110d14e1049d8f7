"""Results are the same wherever the games are played, and whatever becomes of a worker."""

import pickle
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import psutil
import pytest
from distributed import LocalCluster

from support.designs import YARD
from support.fatal_bot import Fatal
from tabula_rasa import levels, playtest, sim
from tabula_rasa.playtest import cluster as connection
from tabula_rasa.playtest import jobs, parcels, schedule

POLICY = Path(__file__).parents[1] / "stored" / "policy-1-tactical-1.npz"
LEVEL = replace(levels.parse(YARD), time_limit=9.0)
LOOPBACK = {
    "host": "127.0.0.1",
    "dashboard_address": "127.0.0.1:0",
    "worker_dashboard_address": "127.0.0.1:0",
}


@pytest.fixture(autouse=True)
def small_jobs(monkeypatch):
    monkeypatch.setattr(schedule, "SMALL_JOB_GAMES", 8)


@pytest.fixture(scope="module")
def cluster():
    with LocalCluster(n_workers=2, threads_per_worker=1, silence_logs=50, **LOOPBACK) as own:
        yield own.scheduler_address


def deaths(folder, count):
    for number in range(count):
        (folder / str(number)).touch()
    return Fatal(folder)


def test_a_cluster_gives_the_serial_report_and_replays_and_listens_on_loopback(cluster, tmp_path):
    def study(folder, **options):
        teams = ["novice", ["rush", POLICY]]
        found = playtest.study(
            LEVEL, teams=teams, players=2, episodes=12, styles=False, record=folder, **options
        )
        return found.to_json(), {path.name: path.read_bytes() for path in folder.iterdir()}

    assert study(tmp_path / "far", cluster=cluster) == study(tmp_path / "here")
    family = [psutil.Process(), *psutil.Process().children(recursive=True)]
    sockets = [s for process in family for s in process.net_connections() if s.status == "LISTEN"]
    assert {socket.laddr.ip for socket in sockets} == {"127.0.0.1"}


@pytest.mark.parametrize("where", ["cores", "cluster"])
def test_a_worker_that_dies_changes_nothing(where, tmp_path, request):
    bot, progress = deaths(tmp_path, 1), []
    options = {"teams": [bot], "players": [1, 4], "episodes": 16}
    place = {"workers": 2} if where == "cores" else {"cluster": request.getfixturevalue("cluster")}
    shared = playtest.run(LEVEL, on_progress=lambda *p: progress.append(p), **options, **place)
    assert not any(tmp_path.iterdir())
    assert shared == playtest.run(LEVEL, **options)
    assert progress[-1] == (32, 32)


def test_workers_that_always_die_are_an_error(tmp_path):
    with pytest.raises(sim.UserError, match="keep dying"):
        playtest.run(LEVEL, teams=[deaths(tmp_path, 9)], players=1, episodes=16, workers=2)


def test_a_second_ctrl_c_does_not_hang_the_command():
    script = """if __name__ == "__main__":
        import signal
        from tabula_rasa import playtest
        from tabula_rasa.playtest.workers import ProcessPoolExecutor as Pool

        def interrupt(*_):
            signal.raise_signal(signal.SIGINT)

        shutdown = Pool.shutdown
        Pool.shutdown = lambda pool, **options: (interrupt(), shutdown(pool, **options))
        print(playtest.run("stealth/6", workers=2, on_progress=interrupt).was_interrupted)
    """
    assert (
        subprocess.check_output([sys.executable, "-c", script], text=True, timeout=100) == "True\n"
    )


def test_a_cluster_without_workers_is_an_error(monkeypatch):
    monkeypatch.setattr(connection, "PATIENCE_SECONDS", 1)
    with (
        LocalCluster(n_workers=0, silence_logs=50, **LOOPBACK) as idle,
        pytest.raises(sim.UserError, match="has no worker"),
    ):
        playtest.run(LEVEL, cluster=idle.scheduler_address)


def test_a_parcel_needs_no_file_and_is_refused_by_another_version(tmp_path):
    bot = parcels.portable("stealth", shutil.copy(POLICY, tmp_path / "mine.npz"))
    job = jobs.Job([jobs.Lot(LEVEL, (bot, "rush"), 3, range(5, 9))])
    parcel = pickle.loads(pickle.dumps(parcels.pack(job)))
    (tmp_path / "mine.npz").unlink()
    assert [*parcel["levels"].values()] == [LEVEL.document()]
    assert parcels.play_parcel(parcel, int)[0].tally == jobs.play(job, int)[0].tally
    with pytest.raises(sim.UserError, match=r"not tabula-rasa 9\.9"):
        parcels.play_parcel(parcel | {"versions": "tabula-rasa 9.9"}, int)


@pytest.mark.parametrize("workers", [1, 2, 3, 16])
def test_every_episode_is_dealt_once_and_a_policys_jobs_ignore_the_workers(workers):
    teams = [("rush",), ("novice", "novice"), ("trained",), ("trained", "rush")]
    lots = [jobs.Lot(LEVEL, team, 0, range(7, 20 + 90 * n), cell=n) for n, team in enumerate(teams)]

    def of_policy(dealt):
        return [job for job in dealt if "trained" in job[0].team]

    dealt = [*schedule.deal(lots, workers)]
    for lot in lots:
        own = [n for job in dealt for part in job if part.cell == lot.cell for n in part.episodes]
        assert sorted(own) == [*lot.episodes]
    assert of_policy(dealt) == of_policy(schedule.deal(lots, 1))
