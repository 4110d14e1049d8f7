"""`tabula-rasa replay`."""

from pathlib import Path
from typing import Annotated

import typer

from .output import progress, say


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A .replay file.")],
    verify: Annotated[
        bool, typer.Option("--verify", help="Play its actions again and compare; no window.")
    ] = False,
    video: Annotated[
        Path | None, typer.Option(metavar="OUT.gif", help="Write a GIF; no window.")
    ] = None,
    size: Annotated[
        int, typer.Option(metavar="PIXELS", min=64, max=2048, help="Of the video.")
    ] = 480,
    speed: Annotated[float, typer.Option(metavar="X", min=0.1, max=16, help="Of the video.")] = 1,
) -> None:
    """Watch a recorded game, verify it, or turn it into a GIF."""
    from .. import sim

    if video is not None and video.suffix.lower() != ".gif":
        raise typer.BadParameter(f"{video} must end in .gif.", param_hint="--video")
    recording = sim.Replay(file)
    if verify:
        from .. import levels

        recording.verify(levels.of_replay(recording))
        ending = "unfinished" if recording.outcome == "playing" else recording.outcome
        say(
            f"{file}: verified; {recording.level['name']}, {ending.replace('_', ' ')} after "
            f"{recording.seconds:.1f} s, {recording.game} rules version {recording.rules_version}"
        )
    if video is not None:
        from .. import render

        with progress("Drawing") as on_progress:
            render.write_gif(recording, video, size=size, speed=speed, on_progress=on_progress)
        say(f"Wrote {video}")
    elif not verify:
        from .. import render

        render.watch(recording)
