"""A process that works on the latest task that it was given, and tells of it as it goes."""

import atexit
import multiprocessing
import os
import pickle
import signal
import threading
import time
import traceback
from collections.abc import Callable
from concurrent.futures import CancelledError
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, TypeAlias

from ..levels.verdicts import Failure, News, Tell
from ..sim import UserError
from ..sim.interrupts import ctrl_c_goes_to

GRACE_SECONDS = 1.0  # for a task to wind up once its owner has gone

Task: TypeAlias = Callable[[Tell], None]  # it is dropped by an exception from its `tell`


class Background:
    """The process starts at once, sleeps between tasks, and ends with its owner."""

    def __init__(self) -> None:
        self._number = 0  # of the latest task
        self._is_wanted = False
        self._launch()
        atexit.register(self.close)

    def start(self, task: Task | None) -> None:
        """Drop the task in hand, and begin this one, if any."""
        if self._pipe.closed or not self._process.is_alive():
            self._pipe.close()
            self._launch()
        self._number, self._is_wanted = self._number + 1, task is not None
        with suppress(OSError):  # `news` tells of a death
            self._pipe.send((self._number, pickle.dumps(task)))

    def news(self) -> list[News]:
        """All that the latest task has told since the last call."""
        told: list[News] = []
        try:
            while not self._pipe.closed and self._pipe.poll():
                number, news = self._pipe.recv()
                if number == self._number and news is None:
                    self._is_wanted = False
                elif number == self._number:
                    told.append(news)
        except (EOFError, OSError):
            self._pipe.close()
            told += [Failure("The background process was killed.")] * self._is_wanted
        return told

    def close(self) -> None:
        atexit.unregister(self.close)
        self._pipe.close()

    def _launch(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(theirs,))
        with ctrl_c_goes_to(signal.SIG_IGN):  # which it then ignores for good
            self._process.start()
        theirs.close()


def _serve(pipe: Any) -> None:
    tasks: SimpleQueue[tuple[int, bytes] | None] = SimpleQueue()
    threading.Thread(target=_listen, args=(pipe, tasks), daemon=True).start()

    def tell(news: News | None) -> None:
        if not tasks.empty():
            raise CancelledError
        with suppress(OSError):  # the listener hears of it too
            pipe.send((number, news))

    while order := tasks.get():
        number, task = order
        if tasks.empty():
            with suppress(CancelledError):
                _run(task, tell)
                tell(None)


def _run(pickled: bytes, tell: Tell) -> None:
    try:
        if task := pickle.loads(pickled):
            task(tell)
    except CancelledError:
        raise
    except UserError as error:
        tell(Failure(str(error)))
    except Exception as error:  # a user's own bot can raise anything
        traceback.print_exc()
        tell(Failure(f"{type(error).__name__}: {error}"))


def _listen(pipe: Any, tasks: "SimpleQueue[tuple[int, bytes] | None]") -> None:
    """The pipe closes however its owner ends."""
    with suppress(EOFError, OSError):
        while True:
            tasks.put(pipe.recv())
    tasks.put(None)
    time.sleep(GRACE_SECONDS)
    os._exit(0)
