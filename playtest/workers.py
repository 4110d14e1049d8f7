"""Plays jobs in this process or in several, and reports progress either way."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import FIRST_COMPLETED, CancelledError, ProcessPoolExecutor, wait
from typing import Any

from ..sim.interrupts import ctrl_c_goes_to
from .jobs import Job, Tally, play

POLL_SECONDS = 0.2

_shared: dict[str, Any] = {}  # in a worker: the count of finished games, and the order to stop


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
