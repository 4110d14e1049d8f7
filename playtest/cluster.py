"""A Dask scheduler as an executor."""

from collections.abc import Iterator
from concurrent.futures import CancelledError, Executor
from contextlib import contextmanager
from typing import Any

from ..sim import UserError

PATIENCE_SECONDS = 10  # for the scheduler, and for its first worker


@contextmanager
def connect(address: str) -> Iterator[tuple[Executor, int]]:
    """The executor, and how many tasks it can run at once. Dask redoes a dead worker's tasks."""
    try:
        import distributed  # noqa: PLC0415
    except ImportError as error:
        raise UserError('a cluster needs the extra: pip install ".[cluster]"') from error
    dask: Any = distributed
    if not address.strip():
        raise UserError("the cluster's address is empty; give one such as tcp://127.0.0.1:8786")
    try:
        client = dask.Client(address.strip(), timeout=PATIENCE_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise UserError(f"cannot reach a Dask scheduler at {address}: {error}") from error
    with client:
        try:
            client.wait_for_workers(1, timeout=PATIENCE_SECONDS)
        except TimeoutError as error:
            raise UserError(f"the cluster at {address} has no worker; run `dask worker`") from error
        try:
            yield client.get_executor(pure=False), sum(client.nthreads().values())
        except dask.KilledWorker as error:
            raise UserError(f"the workers at {address} keep dying; see their logs") from error
        except CancelledError as error:
            raise UserError(f"the scheduler at {address} dropped the work; see its log") from error
