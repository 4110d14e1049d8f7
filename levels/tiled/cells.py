"""A tile layer's data, however Tiled has packed it."""

import base64
import sys
import zlib
from array import array

import numpy as np

from ...sim.arrays import Ints
from .schema import Chunk

FLIPPED_ACROSS, FLIPPED_DOWN, TRANSPOSED = 1 << 31, 1 << 30, 1 << 29
NUMBER = (1 << 28) - 1  # the part of a gid that is no flag
CELL_BYTES = 4

_EITHER_HEADER = zlib.MAX_WBITS | 32  # zlib's or gzip's


def cells_of(chunk: Chunk, packing: str) -> Ints | None:
    """(rows, columns) of gids. None if the data is damaged, or not of the chunk's size."""
    size = chunk.width * chunk.height * CELL_BYTES
    try:
        if isinstance(chunk.data, str):
            cells = np.frombuffer(_unpacked(base64.b64decode(chunk.data), packing, size), "<u4")
        else:
            cells = np.array(array("I", chunk.data), np.uint32)
        return cells.reshape(chunk.height, chunk.width)
    except (ValueError, TypeError, OverflowError, zlib.error):
        return None


def _unpacked(packed: bytes, packing: str, size: int) -> bytes:
    """It stops one byte after `size`, however much more there would be."""
    if packing != "zstd":
        unpacker = zlib.decompressobj(_EITHER_HEADER)
        return unpacker.decompress(packed, size + 1) if packing else packed
    if sys.version_info >= (3, 14):
        from compression import zstd  # noqa: PLC0415  (few maps need it)
    else:
        from backports import zstd  # noqa: PLC0415
    try:
        return zstd.ZstdDecompressor().decompress(packed, size + 1)
    except zstd.ZstdError as error:
        raise ValueError(error) from error
