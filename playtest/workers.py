"""Runs work in this process, on the machine's cores or on a Dask cluster."""

import multiprocessing
import os
import pickle
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import (
    FIRST_COMPLETED,
    BrokenExecutor,
    CancelledError,
    Executor,
    Future,
    ProcessPoolExecutor,
    wait,
)
from contextlib import ExitStack
from itertools import chain, islice
from typing import Any, Self, TypeAlias, TypeVar

from ..sim import UserError
from ..sim.errors import whole_number
from ..sim.interrupts import ctrl_c_goes_to
from .jobs import Job, Yield, play
from .parcels import pack, play_parcel

POLL_SECONDS = 0.2
QUEUED = 2  # tasks that are out at once, for each worker
MOST_DEATHS = 3  # in a row, with no task finished in between

Task = TypeVar("Task")
Answer = TypeVar("Answer")
Tell: TypeAlias = Callable[[int], None]  # how many more games are over

_shared: dict[str, Any] = {}  # in a local worker: each slot's finished games, and the order to stop


class Workers:
    """Use it in a `with` block. Processes start when they are first needed, and are kept."""

    def __init__(self, count: int = 1, cluster: str | None = None) -> None:
        self.count, self._cluster = whole_number("workers", count, 1), cluster
        self._executor: Executor | None = None
        self._stack = ExitStack()
        if cluster is not None:
            from .cluster import connect  # noqa: PLC0415  (an extra)

            self._executor, self.count = self._stack.enter_context(connect(cluster))
        # Without locks, which a killed worker could take with it.
        self._context = multiprocessing.get_context("spawn")
        self._finished = self._context.RawArray("q", self.count * QUEUED)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: Any) -> None:
        with ctrl_c_goes_to(signal.SIG_IGN):  # a second one would leave the workers waiting
            self._stack.__exit__(*error)

    def play(self, jobs: Iterable[Job], on_finished: Tell) -> Iterator[tuple[Job, list[Yield]]]:
        """Each job and its yields, as it finishes."""
        jobs, is_shared = self._share(jobs)
        if not is_shared:
            yield from ((job, play(job, on_finished)) for job in jobs)
            return
        done = told = 0

        def tell() -> None:
            nonlocal told
            more = max(done + sum(self._finished) - told, 0)  # a job that is redone counts once
            told += more
            on_finished(more)

        for job, yields in self._run(play_parcel, jobs, pack, tell):
            done += job.size
            yield job, yields
        tell()

    def map(
        self, function: Callable[[Task, Tell], Answer], tasks: Iterable[Task]
    ) -> Iterator[tuple[Task, Answer]]:
        """Each task, which is plain data, and its answer, as it finishes."""
        tasks, is_shared = self._share(tasks)
        if is_shared:
            return self._run(function, tasks, lambda task: task, lambda: None)
        return ((task, function(task, lambda _: None)) for task in tasks)

    def _share(self, tasks: Iterable[Task]) -> tuple[Iterator[Task], bool]:
        """The tasks, and whether they are worth sending away."""
        rest = iter(tasks)
        first = [*islice(rest, 2)]
        return chain(first, rest), self._cluster is not None or min(self.count, len(first)) > 1

    def _run(
        self,
        function: Callable[[Any, Tell], Answer],
        tasks: Iterator[Task],
        wrap: Callable[[Task], object],
        tell: Callable[[], None],
    ) -> Iterator[tuple[Task, Answer]]:
        out: dict[Future[Answer], tuple[Task, int]] = {}
        free, again, deaths = deque(range(len(self._finished))), deque[Task](), 0
        while True:
            for task in islice(chain(_drained(again), tasks), len(free)):
                slot = free.popleft()
                out[self._submit(function, wrap(task), slot)] = task, slot
            if not out:
                return
            done, _ = wait(out, POLL_SECONDS, FIRST_COMPLETED)
            if any(map(_is_broken, done)):  # a pool goes down with any one of its workers
                done, _ = wait(out)
                self._stack.close()
                deaths += 1
            for future in done:
                task, slot = out.pop(future)
                self._finished[slot] = 0
                free.append(slot)
                if _is_broken(future):
                    again.append(task)
                else:
                    deaths = 0
                    yield task, future.result()
            if deaths == MOST_DEATHS:
                raise UserError("the worker processes keep dying; if memory is short, use fewer")
            tell()

    def _submit(self, function: Callable[..., Answer], task: object, slot: int) -> Future[Answer]:
        executor = self._executor or self._start_pool()
        try:
            with ctrl_c_goes_to(signal.SIG_IGN):  # workers that start meanwhile ignore it for good
                return executor.submit(_work, function, pickle.dumps(task), slot)
        except BrokenExecutor as error:
            failed: Future[Answer] = Future()
            failed.set_exception(error)
            return failed

    def _start_pool(self) -> Executor:
        stop = self._context.RawValue("b")
        pool = ProcessPoolExecutor(self.count, self._context, _join, (self._finished, stop))

        def close() -> None:
            stop.value, self._executor = 1, None
            pool.shutdown(cancel_futures=True)

        self._stack.callback(close)
        self._executor = pool
        return pool


def _drained(queue: deque[Task]) -> Iterator[Task]:
    while queue:
        yield queue.popleft()


def _is_broken(future: Future[Any]) -> bool:
    return isinstance(future.exception(), BrokenExecutor)


def _join(finished: Any, stop: Any) -> None:
    _shared.update(finished=finished, stop=stop)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A killed playtest gives no order to stop."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _work(function: Callable[[Any, Tell], Answer], task: bytes, slot: int) -> Answer:
    """The task comes as bytes, which Dask passes on without looking for tasks inside."""

    def on_finished(games: int) -> None:
        if _shared:
            if _shared["stop"].value:
                raise CancelledError
            _shared["finished"][slot] += games

    return function(pickle.loads(task), on_finished)
