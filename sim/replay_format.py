"""The records of a replay file: gzipped JSON lines, a header and then chunks of ticks.

Each record is a gzip member of its own, so a file that is cut short loses only its last.
"""

import gzip
import json
import math
import os
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from .arrays import Ints
from .errors import UserError

FORMAT = 1
SUFFIX = ".replay"
MAX_RECORD_BYTES = 2**25  # after decompression
MAX_SERIES_VALUES = 2**24

Record = dict[str, Any]


def append_record(path: Path, record: Record, *, is_first: bool = False) -> None:
    """The first record makes the file, which must not exist. For the others it must."""
    line = json.dumps(record, separators=(",", ":"), default=lambda array: array.tolist()) + "\n"
    with path.open("xb" if is_first else "r+b") as file:
        file.seek(0, os.SEEK_END)
        file.write(gzip.compress(line.encode(), compresslevel=6, mtime=0))


def read_records(path: Path) -> Iterator[Record]:
    """Every whole record. A file that ends in mid-record ends there; a damaged one is refused."""
    try:
        with gzip.open(path) as file:
            while (line := file.readline(MAX_RECORD_BYTES)).endswith(b"\n"):
                yield json.loads(line)
            if len(line) == MAX_RECORD_BYTES:
                raise UserError(
                    f"{path}: a record is over the limit of {MAX_RECORD_BYTES >> 20} MB"
                )
    except EOFError:
        return
    except (
        gzip.BadGzipFile,
        zlib.error,
        json.JSONDecodeError,
        UnicodeError,
        RecursionError,
    ) as error:
        raise UserError(f"{path}: not a replay file, or a damaged one") from error
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}") from error


def pack_series(series: Ints) -> Record:
    """An array whose last axis is time, as its first moment and the changes from there."""
    rows = series.reshape(-1, series.shape[-1]).astype(np.int64)
    changes = np.diff(rows)
    changing = np.flatnonzero(changes.any(axis=1))
    return {
        "shape": series.shape[:-1],
        "first": rows[:, 0],
        "changing": changing,
        "changes": changes[changing],
    }


def unpack_series(record: Record, moments: int) -> Ints:
    """The inverse of `pack_series`, as a read-only int32 array."""
    shape = (*record["shape"], moments)
    if not 0 <= math.prod(shape) <= MAX_SERIES_VALUES:
        raise ValueError(f"an array of shape {shape}")
    first = np.array(record["first"], np.int32)[:, None]
    rows: Ints = np.broadcast_to(first, (len(first), moments))
    if record["changing"]:
        rows = rows.copy()
        rows[record["changing"], 1:] += np.cumsum(record["changes"], axis=1, dtype=np.int32)
        rows.flags.writeable = False
    return rows.reshape(shape)
