"""Where the viewer's games are recorded."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .options import data_dir
from .output import say


@contextmanager
def recording_in(folder: Path | None) -> Iterator[Path]:
    """Gives the folder for the viewer's replays, and then prints those that are new."""
    from ..sim.replay_format import SUFFIX

    folder = folder or data_dir() / "replays"
    before = set(folder.glob(f"*{SUFFIX}"))
    yield folder
    for path in sorted(set(folder.glob(f"*{SUFFIX}")) - before):
        say(f"Recorded {path}")
