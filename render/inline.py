"""Replays in notebooks, as videos that are stored in the page."""

from base64 import b64encode
from dataclasses import dataclass, field
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory

from ..sim import Replay
from .film import SPEEDS
from .painter import View, painters
from .video import write_video

_LONGEST_SECONDS = 60  # unless a speed is given; it bounds the wait and the notebook's size


@dataclass(frozen=True)
class InlineVideo:
    """A notebook shows it as a player."""

    caption: str
    mp4: bytes = field(repr=False)

    def _repr_html_(self) -> str:
        source = f"data:video/mp4;base64,{b64encode(self.mp4).decode()}"
        # Two classes keep MathJax 2 and 3 from reading a level's name as a formula.
        return (
            '<figure class="tex2jax_ignore mathjax_ignore" style="margin: 0">'
            f'<video controls playsinline style="max-width: 100%" src="{source}"></video>'
            f"<figcaption>{escape(self.caption)}</figcaption></figure>"
        )


def show(
    replay: Replay, *, size: int = 480, speed: float | None = None, view: View | None = None
) -> InlineVideo:
    """A player for a notebook. Without a `speed`, a long game is sped up to take a minute."""
    if speed is None:
        speed = min(max(replay.seconds / _LONGEST_SECONDS, 1), SPEEDS[1])
    with TemporaryDirectory() as folder:
        path = Path(folder, "replay.mp4")
        write_video(replay, path, size=size, speed=speed, view=view)
        pace = "" if speed == 1 else f", at {speed:.3g} times the speed"
        return InlineVideo(f"{replay.summary}{pace}", path.read_bytes())


def html_of(replay: Replay) -> str | None:
    """How a bare replay shows. For a game with no painter, the notebook falls back on text."""
    return show(replay)._repr_html_() if replay.game in painters else None
