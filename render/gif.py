"""A film as an animated GIF, written a frame at a time."""

from collections.abc import Iterable
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

from .film import Film, OnProgress

_FRAME_SECONDS = 0.06  # the format counts in hundredths
_UNCHANGED = 255  # the transparent index; all below it are colours
_SAMPLES = 16  # moments that the palette is drawn from, beside one of each kind of event


def write(film: Film, file: BinaryIO, on_progress: OnProgress | None) -> None:
    writer = _Writer(file, _palette(map(film.picture, _sample_times(film))), film.size)
    for picture, seconds in film.frames(_FRAME_SECONDS, on_progress):
        writer.add(picture, round(seconds * 1000))
    writer.end()


def _sample_times(film: Film) -> list[float]:
    replay = film.replay
    firsts = np.unique(replay.events.kind, return_index=True)[1]
    eventful = (replay.events.tick[firsts] + 1 - replay.first_tick) / replay.ticks_per_second
    return sorted([*np.linspace(0, film.seconds, _SAMPLES), *eventful])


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
