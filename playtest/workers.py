"""Plays jobs in this process or in several, and reports progress either way."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import FIRST_COMPLETED, CancelledError, ProcessPoolExecutor, wait
from contextlib import closing
from typing import Any

from threadpoolctl import threadpool_limits

from ..sim.interrupts import ctrl_c_goes_to
from .jobs import Job, Tally, play

POLL_SECONDS = 0.2

_shared: dict[str, Any] = {}  # in a worker: the count of finished games, and the order to stop


def gather(
    jobs: Sequence[Job],
    workers: int,
    on_tallies: Callable[[int, list[Tally]], None],
    on_progress: Callable[[int, int], None] | None,
) -> bool:
    """Play the jobs, and hand each one's position and tallies on. True if Ctrl-C cut that short."""
    over, in_all = 0, sum(job.size for job in jobs)

    def on_finished(games: int) -> None:
        nonlocal over
        over += games
        if on_progress:
            on_progress(over, in_all)

    try:
        with closing(play_all(jobs, workers, on_finished)) as finished:
            for number, tallies in finished:
                on_tallies(number, tallies)
    except KeyboardInterrupt:
        return True
    return False


def play_all(
    jobs: Sequence[Job], workers: int, on_finished: Callable[[int], None]
) -> Generator[tuple[int, list[Tally]]]:
    """Each job's position and tallies, as it finishes. Closing this stops the workers."""
    if min(workers, len(jobs)) <= 1:
        for number, job in enumerate(jobs):
            yield number, play(job, on_finished)
        return

    context = multiprocessing.get_context("spawn")
    finished, stop = context.Value("q"), context.Event()
    with ProcessPoolExecutor(min(workers, len(jobs)), context, _join, (finished, stop)) as pool:
        try:
            with ctrl_c_goes_to(signal.SIG_IGN):  # workers that start meanwhile ignore it for good
                pending = {pool.submit(_play_in_worker, job): n for n, job in enumerate(jobs)}
            reported = 0
            while pending:
                done, _ = wait(pending, POLL_SECONDS, FIRST_COMPLETED)
                count = finished.value
                on_finished(count - reported)
                reported = count
                for future in done:
                    yield pending.pop(future), future.result()
        finally:
            stop.set()
            pool.shutdown(cancel_futures=True)


def _join(finished: Any, stop: Any) -> None:
    threadpool_limits(1)  # each worker has one core
    _shared.update(finished=finished, stop=stop)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A killed playtest gives no order to stop."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _play_in_worker(job: Job) -> list[Tally]:
    def on_finished(games: int) -> None:
        if _shared["stop"].is_set():
            raise CancelledError
        with _shared["finished"].get_lock():
            _shared["finished"].value += games

    return play(job, on_finished)
