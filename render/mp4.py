"""A film as an MP4 that browsers play: H.264 and AAC, with the index at the front."""

from itertools import count
from pathlib import Path

import av
from av.video.reformatter import ColorRange, Colorspace, VideoReformatter

from .film import Film, OnProgress
from .soundtrack import Soundtrack, has_sound
from .synth import RATE

FPS = 30
_PIXELS = "yuv420p"  # one colour for each square of four, so a side must be even
_H264 = {
    "preset": "veryfast",
    "crf": "21",
    # Players guess at colours unless they are told.
    "colorspace": "bt709",
    "color_primaries": "bt709",
    "color_trc": "iec61966-2-1",
    "color_range": "tv",
}
_SAMPLES_A_FRAME = RATE // FPS
_AUDIO_BITS_A_SECOND = 96_000


def write(film: Film, path: Path, on_progress: OnProgress | None) -> None:
    """It takes a path, not a file, since moving the index opens the file a second time."""
    side = film.size = film.size + film.size % 2
    with av.open(f"file:{path}", "w", format="mp4", options={"movflags": "faststart"}) as mp4:
        video = mp4.add_stream("libx264", FPS, _H264, width=side, height=side, pix_fmt=_PIXELS)
        audio, soundtrack = None, Soundtrack(film)
        if has_sound(film):
            audio = mp4.add_stream("aac", RATE, layout="stereo", bit_rate=_AUDIO_BITS_A_SECOND)
        numbers, reformatter = count(), VideoReformatter()
        for picture, seconds in film.frames(1 / FPS, on_progress):
            frame = reformatter.reformat(
                av.VideoFrame.from_image(picture),
                format=_PIXELS,
                dst_colorspace=Colorspace.ITU709,
                dst_color_range=ColorRange.MPEG,
            )
            for _ in range(round(seconds * FPS)):
                frame.pts = number = next(numbers)
                mp4.mux(video.encode(frame))
                if audio:
                    piece = av.AudioFrame.from_ndarray(soundtrack.read(_SAMPLES_A_FRAME), "fltp")
                    piece.sample_rate, piece.pts = RATE, number * _SAMPLES_A_FRAME
                    mp4.mux(audio.encode(piece))
        mp4.mux(video.encode(None))
        if audio:
            mp4.mux(audio.encode(None))
