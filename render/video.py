"""Writes a replay as a GIF or an MP4. It needs neither a display nor a sound device."""

from os import PathLike
from pathlib import Path

from ..sim import Replay, UserError
from ..sim.files import atomic_write
from . import gif
from .film import Film, OnProgress
from .painter import View


def write_video(
    replay: Replay,
    path: str | PathLike[str],
    *,
    size: int = 480,
    speed: float = 1.0,
    view: View | None = None,
    on_progress: OnProgress | None = None,
) -> None:
    """Write a GIF or an MP4, as the path ends, `size` pixels square.

    `on_progress` is told the frames done and due. It can raise to cancel, which leaves no file.
    """
    suffix = Path(path).suffix.lower()
    if suffix == ".gif":
        write_gif(replay, path, size=size, speed=speed, view=view, on_progress=on_progress)
    elif suffix == ".mp4":
        from . import mp4  # noqa: PLC0415  (it loads the codecs)

        film = Film("MP4", replay, size, speed, view)
        with atomic_write(Path(path)) as file:
            mp4.write(film, Path(file.name), on_progress)
    else:
        raise UserError(f"{path}: a video's name must end in .gif or .mp4")


def write_gif(
    replay: Replay,
    path: str | PathLike[str],
    *,
    size: int = 480,
    speed: float = 1.0,
    view: View | None = None,
    on_progress: OnProgress | None = None,
) -> None:
    """As `write_video`, but always a looping GIF, however the path ends."""
    film = Film("GIF", replay, size, speed, view)
    with atomic_write(Path(path)) as file:
        gif.write(film, file, on_progress)
