"""A replay as an animated GIF, written a frame at a time."""

import math
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import BinaryIO

import numpy as np
import pygame
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

from ..sim import Replay, UserError
from ..sim.files import atomic_write
from .reel import Reel

FRAME_MS = 60  # the format counts in hundredths of a second
_LAST_FRAME_MS = 1500
_SIZES = range(64, 2049)
_SPEEDS = (0.1, 100)
_UNCHANGED = 255  # the transparent index; all below it are colours
_SAMPLES = 16  # moments that the palette is drawn from, beside one of each kind of event


def write_gif(
    replay: Replay,
    path: Path,
    *,
    size: int = 480,
    speed: float = 1.0,
    on_progress: Callable[[int, int], None] | None = None,
) -> None:
    """Write a looping GIF, `size` pixels square. `on_progress` is told the frames done and due."""
    if size not in _SIZES:
        raise UserError(f"a GIF's size is from {_SIZES[0]} to {_SIZES[-1]} pixels, not {size!r}")
    if not _SPEEDS[0] <= speed <= _SPEEDS[1]:
        raise UserError(f"a GIF's speed is from {_SPEEDS[0]} to {_SPEEDS[1]}, not {speed!r}")
    reel, canvas = Reel(replay), pygame.Surface((size, size), depth=32)

    def picture(seconds: float) -> Image.Image:
        reel.paint(canvas, seconds)
        return Image.frombytes("RGB", canvas.size, pygame.image.tobytes(canvas, "RGB"))

    step = speed * FRAME_MS / 1000
    frames = math.ceil(reel.seconds / step) + 1
    with atomic_write(path) as file:
        palette = _palette(map(picture, _sample_times(replay, reel)))
        writer = _Writer(file, palette, size)
        for done in range(1, frames + 1):
            if done < frames:
                writer.add(picture((done - 1) * step), FRAME_MS)
            else:
                writer.add(picture(reel.seconds), _LAST_FRAME_MS)
            if on_progress:
                on_progress(done, frames)
        writer.end()


def _sample_times(replay: Replay, reel: Reel) -> list[float]:
    firsts = np.unique(replay.events.kind, return_index=True)[1]
    eventful = (replay.events.tick[firsts] + 1 - replay.first_tick) / replay.ticks_per_second
    return sorted([*np.linspace(0, reel.seconds, _SAMPLES), *eventful])


def _palette(pictures: Iterable[Image.Image]) -> Image.Image:
    """One palette for the whole film, so that nothing flickers.

    A colour weighs as the root of its area, or the darkness would crowd out the small and bright.
    """
    swatches = []
    for picture in pictures:
        colours, areas = np.unique(
            np.asarray(picture.convert("RGBX")).view("<u4"), return_counts=True
        )
        swatches.append(np.repeat(colours, np.sqrt(areas).astype(np.intp)))
    pixels = np.concatenate(swatches).view(np.uint8).reshape(1, -1, 4)
    return Image.fromarray(pixels[..., :3]).quantize(_UNCHANGED, Image.Quantize.MEDIANCUT, kmeans=1)


class _Writer:
    """Stores of each frame only what differs from the last. Pillow's own would keep them all."""

    def __init__(self, file: BinaryIO, palette: Image.Image, size: int) -> None:
        self._file, self._palette = file, palette
        self._shown: NDArray[np.uint8] = np.full((size, size), _UNCHANGED, np.uint8)
        blank = Image.new("P", (size, size))
        blank.putpalette(bytes(palette.getpalette() or ()).ljust(3 * 256, b"\0"))
        header, _ = GifImagePlugin.getheader(blank, info={"loop": 0, "optimize": False})
        file.writelines(header)

    def add(self, picture: Image.Image, milliseconds: int) -> None:
        indices = np.asarray(picture.quantize(palette=self._palette, dither=Image.Dither.NONE))
        is_new = indices != self._shown
        box = Image.fromarray(is_new).getbbox() or (0, 0, 1, 1)
        changes = Image.fromarray(np.where(is_new, indices, np.uint8(_UNCHANGED))).crop(box)
        self._file.writelines(
            GifImagePlugin.getdata(
                changes, box[:2], duration=milliseconds, transparency=_UNCHANGED, disposal=1
            )
        )
        self._shown = indices

    def end(self) -> None:
        self._file.write(b";")
